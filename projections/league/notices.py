"""What the organiser has done to a board, and why. Whoever may see the board may see this."""

from datetime import date, tzinfo
from typing import Literal

from domain.decider import History
from domain.league.entrants import ScoreAdjusted
from domain.league.seasons import StandingsRecorded
from domain.league.state import League, Season
from projections.game import Game, View
from projections.league.overview import sentence


class Notice(View):
    seq: int
    date: date
    kind: Literal["adjustment", "revision"]
    text: str
    # An adjustment made since its season closed waits for a revision.
    pending: bool


class Notices(View):
    notices: list[Notice]


def notices(
    game: Game, league: League, season: Season | None, history: History[League], zone: tzinfo
) -> Notices:
    """Oldest first. On an open board, only those of the campaigns that are on it."""
    records = season.records if season else ()
    closed, revisions = min(records, default=None), records[1:]
    adjustments = [
        adjustment.seq
        for id, entrant in league.campaigns.items()
        for adjustment in entrant.adjustments
        if adjustment.season == (season.id if season else None) and (closed or league.playing(id))
    ]
    revised: set[str] = set()
    found = []
    for seq in sorted([*adjustments, *revisions], reverse=True):
        [entry] = history.entries(seq, seq)
        [event] = entry.events
        pending = False
        if isinstance(event, StandingsRecorded):
            revised.update(finals.campaign for finals in event.finals)
        elif isinstance(event, ScoreAdjusted):
            pending = closed is not None and seq > closed and event.campaign not in revised
        found.append(
            Notice(
                seq=seq,
                date=entry.recorded_on(zone),
                kind="revision" if seq in revisions else "adjustment",
                text=sentence(game, league, event),
                pending=pending,
            )
        )
    return Notices(notices=found[::-1])
