"""Disputes and league ties, as people read them."""

from collections.abc import Sequence
from typing import assert_never

from pydantic import AwareDatetime

from domain.campaign import disputes, league_ties
from domain.campaign.state import Campaign, Dispute
from domain.entry import By, Entry
from domain.texts import seat_id
from projections.game import View
from projections.wording.members import who


class DisputeStatementView(View):
    seq: int
    by: str
    text: str
    note: str | None


class DisputeView(View):
    seq: int
    entry: int
    by: str
    reason: str
    note: str | None
    # The latest, where a campaign's disputes have very many. `statement_count` counts them all.
    statements: list[DisputeStatementView]
    statement_count: int


class Verdict(View):
    seq: int
    upheld: bool
    reason: str


class Thread(DisputeView):
    ruling: Verdict | None
    ruling_note: str | None


class AppealThread(View):
    """Its texts are the league's."""

    league: str
    seq: int
    entry: int
    # Every entry that is its evidence.
    concerns: list[int]
    # The appellant's, if they are a player.
    seat: str | None
    reason: str | None
    # Whether the reason is still there to be erased.
    erasable: bool
    ruling: Verdict | None
    ruled_at: AwareDatetime | None
    struck: bool

    def is_by(self, by: By) -> bool:
        return by.role in ("gm", "player") and self.seat == (by.player and seat_id(by.player))


def open_disputes(campaign: Campaign) -> list[DisputeView]:
    return list(map(_dispute, campaign.disputes.values()))


def _dispute(dispute: Dispute) -> DisputeView:
    return DisputeView(
        seq=dispute.seq,
        entry=dispute.entry,
        by=who(dispute.by),
        reason=dispute.reason,
        note=dispute.note,
        statements=[
            DisputeStatementView(seq=s.seq, by=who(s.by), text=s.text, note=s.note)
            for s in dispute.statements
        ],
        statement_count=dispute.statement_count,
    )


def thread(entries: Sequence[Entry], statement_count: int) -> Thread:
    """From a dispute's entries in order, of which any statement may be left out."""
    opening, statements, ruling = entries[0], [], None
    assert isinstance(opening.command, disputes.OpenDispute), opening
    for entry in entries:
        if isinstance(said := entry.command, disputes.AddStatement):
            statements.append(
                DisputeStatementView(
                    seq=entry.seq, by=who(entry.by), text=said.text, note=said.note
                )
            )
        elif isinstance(said, disputes.RuleDispute):
            ruling = Verdict(seq=entry.seq, upheld=said.upheld, reason=said.reason)
    return Thread(
        seq=opening.seq,
        entry=opening.command.entry,
        by=who(opening.by),
        reason=opening.command.reason,
        note=opening.command.note,
        statements=statements,
        statement_count=statement_count,
        ruling=ruling,
        ruling_note=entries[-1].command.note if ruling else None,
    )


def sentence(campaign: Campaign, event: disputes.Event | league_ties.Event) -> str:
    match event:
        case disputes.DisputeOpened():
            return f"A dispute was opened: “{event.reason}”."
        case disputes.StatementAdded():
            return f"Said in a dispute: “{event.text}”."
        case disputes.DisputeRuled():
            ruling = "upheld" if event.upheld else "dismissed"
            return f"A dispute was {ruling}: “{event.reason}”."
        case league_ties.LeagueJoined():
            where = ", which is on another server and keeps a copy of it" if event.witness else ""
            return f"The campaign joined the league {event.name}{where}."
        case league_ties.LeagueLeft():
            how = "was excluded from" if event.excluded else "left"
            why = f": “{event.reason}”" if event.reason else ""
            return f"The campaign {how} its league{why}."
        case league_ties.TimeZoneFollowed():
            return f"Play is now dated in {event.time_zone}, as the league changed its time zone."
        case _:
            assert_never(event)
