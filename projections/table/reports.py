"""Reports at the table: who can be put in one, and what one says of a player."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date

from domain.campaign import agreements
from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.state import Campaign, Dispute, RuledDispute
from domain.names import ordinal
from domain.play.reports import ReportSession, ResultReported
from domain.texts import seat_id
from projections.game import Game, View


class Candidate(View):
    """A living character, or a player who has none."""

    name: str | None
    player: str
    # What names them in a report's row.
    row: dict[str, str]


def candidates(game: Game, campaign: Campaign) -> Iterator[Candidate]:
    playing = [c for c in campaign.story.characters.values() if c.in_play]
    plays = Counter(c.player for c in playing)
    for c in playing:
        # A row that names the player still stands if the report that made the character is voided.
        by_player = game.rules.players_play_themselves and plays[c.player] == 1
        row = {"player": seat_id(c.player)} if by_player else {"character": c.id}
        yield Candidate(name=c.name, player=c.player, row=row)
    for player in sorted(campaign.players() - campaign.erased - plays.keys()):
        yield Candidate(name=None, player=player, row={"player": seat_id(player)})


class Slip(View):
    entry: int
    played_on: date | None
    title: str | None


def slips(reports: Iterable[CorrectedEntry]) -> Iterator[Slip]:
    """Those that an organiser entered."""
    for report in (each for each in reports if each.entry.by.role == "organiser"):
        said = next(s.command for s in report.steps if isinstance(s.command, ReportSession))
        yield Slip(entry=report.entry.seq, played_on=said.played_on, title=said.title)


class Told(View):
    """What a report that waits for a player's answer says of them."""

    entry: int
    by_organiser: bool
    played_on: date | None
    title: str | None
    # By the name of each of their characters.
    rows: dict[str, list[str]]


def unanswered(game: Game, campaign: Campaign, report: CorrectedEntry, player: str) -> Told | None:
    seq, since = report.entry.seq, agreements.worded_at(report)
    disputes: list[Dispute | RuledDispute] = [*campaign.disputes.values(), *campaign.ruled_disputes]
    if player in agreements.agreed(campaign, report) or any(
        d.entry == seq and d.by.player == player and d.seq > since for d in disputes
    ):
        return None
    story, rows, said = campaign.story, dict[str, list[str]](), None
    for step in report.steps:
        if isinstance(command := step.command, ReportSession):
            results = [event for event in step.events if isinstance(event, ResultReported)]
            for row, result in zip(command.rows, results, strict=True):
                if result.player == player:
                    said, words = command, rows.setdefault(campaign.name_of(result.character), [])
                    words += [f"{ordinal(row.place)} of {len(results)}"] if row.place else []
                    words += (
                        f"{'+' if by > 0 else '−'}{abs(by)} {game.label_for(story, field, by)}"
                        for field, by in (row.changes or {}).items()
                        if by
                    )
                    words += [*(f"found {thing}" for thing in row.found), *["died"] * row.died]
    if said is None:
        return None
    return Told(
        entry=seq,
        by_organiser=report.entry.by.role == "organiser" and since == seq,
        played_on=said.played_on,
        title=said.title,
        rows=rows,
    )
