"""Disputes and league ties, as people read them."""

from typing import assert_never

from domain.campaign import disputes, league_ties
from domain.campaign.state import Campaign, Dispute
from projections.game import View
from projections.members import who


class DisputeStatementView(View):
    seq: int
    by: str
    text: str


class DisputeView(View):
    seq: int
    entry: int
    by: str
    reason: str
    statements: list[DisputeStatementView]


def open_disputes(campaign: Campaign) -> list[DisputeView]:
    return list(map(_dispute, campaign.disputes.values()))


def _dispute(dispute: Dispute) -> DisputeView:
    return DisputeView(
        seq=dispute.seq,
        entry=dispute.entry,
        by=who(dispute.by),
        reason=dispute.reason,
        statements=[
            DisputeStatementView(seq=s.seq, by=who(s.by), text=s.text) for s in dispute.statements
        ],
    )


def sentence(campaign: Campaign, event: disputes.Event | league_ties.Event) -> str:
    match event:
        case disputes.DisputeOpened():
            return f"Entry {event.entry} is disputed: “{event.reason}”."
        case disputes.StatementAdded():
            return f"On dispute {event.dispute}: “{event.text}”."
        case disputes.DisputeRuled():
            ruling = "upheld" if event.upheld else "dismissed"
            return f"The dispute of entry {event.entry} was {ruling}: “{event.reason}”."
        case league_ties.LeagueJoined():
            return f"The campaign joined the league {event.name}."
        case league_ties.LeagueLeft():
            return f"The campaign {'was excluded from' if event.excluded else 'left'} its league."
        case _:
            assert_never(event)
