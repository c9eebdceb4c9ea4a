"""What the organiser has done to a board, and why. Whoever may see the board may see this."""

from datetime import date, tzinfo
from typing import Literal

from domain.decider import History
from domain.league.entrants import ScoreAdjusted
from domain.league.seasons import StandingsRecorded
from domain.league.state import League, Season
from projections.game import View
from projections.wording.league import sentence

Kind = Literal["adjustment", "revision", "strike", "season", "history"]


class Notice(View):
    seq: int
    date: date
    kind: Kind
    text: str
    # An adjustment made since its season closed waits for a revision.
    pending: bool


class Notices(View):
    notices: list[Notice]


def notices(
    league: League, season: Season | None, history: History[League], zone: tzinfo
) -> Notices:
    """Oldest first. On an open board, only those of the campaigns that are on it."""
    records, board = (season.records, season.id) if season else ((), None)
    closed = min(records, default=None)
    kinds: dict[int, Kind] = {}
    for id, entrant in league.campaigns.items():
        if closed or league.ranks(id, season):
            kinds |= {a.seq: "adjustment" for a in entrant.adjustments if a.season == board}
            kinds |= {strike.seq: "strike" for strike in entrant.strikes}
            kinds |= dict.fromkeys(entrant.lifted, "strike")
            if outside := entrant.outside:
                decided = outside.accepted + outside.declined
                kinds |= {fork.declined_by or fork.seq: "history" for fork in decided}
    for person in league.people.values():
        kinds |= {a.seq: "adjustment" for a in person.adjustments if a.season == board}
    if season:
        kinds |= dict.fromkeys((*records[1:], *season.acceptances), "revision")
        kinds |= dict.fromkeys(season.mendings, "season")
    kinds |= {seq: "season" for seq in league.former_zones if seq < (closed or seq + 1)}
    # A cancelled season has no board of its own left to say so.
    kinds |= {each.mendings[-1]: "season" for each in league.seasons.values() if each.cancelled}
    revised: set[str] = set()
    found = []
    for seq in sorted(kinds, reverse=True):
        [entry] = history.entries(seq, seq)
        event = entry.events[-1]
        pending = False
        if isinstance(event, StandingsRecorded):
            revised.update(finals.campaign for finals in event.finals)
        elif isinstance(event, ScoreAdjusted):
            pending = closed is not None and seq > closed and event.campaign not in revised
        found.append(
            Notice(
                seq=seq,
                date=entry.recorded_on(zone),
                kind=kinds[seq],
                text=sentence(None, league, event),
                pending=pending,
            )
        )
    return Notices(notices=found[::-1])
