"""From a campaign's gains to its places on a league's boards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from domain.league.seasons import Result
from domain.league.state import Adjustment, Terms
from projections.league.tallies import Gain

Board = Literal["players", "characters", "parties"]


class Place(NamedTuple):
    """A row of a board. `subject` is a seat, a character, or empty for the party."""

    board: Board
    subject: str
    score: int
    raw: int
    seat: str | None = None
    character: str | None = None
    dead: bool = False


def in_season(gains: Iterable[Gain], terms: Terms) -> list[Gain]:
    """What a season counts. What a new character starts with is no gain."""
    return [
        gain._replace(amount=0) if gain.source == "start" else gain
        for gain in gains
        if gain.in_league
        and terms.starts <= gain.played_on <= terms.ends
        and gain.recorded_on <= terms.deadline
    ]


def by_date(gains: Iterable[Gain]) -> dict[date, int]:
    days: Counter[date] = Counter()
    for gain in gains:
        days[gain.played_on] += gain.amount
    return dict(sorted(days.items()))


def counted(days: Iterable[int], terms: Terms | None) -> int:
    """The sum of the dates that count, each held to the cap. A loss is never capped."""
    if terms is None:
        return sum(days)
    capped = (min(day, terms.cap) if terms.cap else day for day in days)
    return sum(sorted(capped, reverse=True)[: terms.best_dates])


def season_results(roster: Sequence[Result], gains: Iterable[Gain], terms: Terms) -> list[Result]:
    """Only for those who took part: an old character's 0 must not stand in for a new one's loss."""
    seats = {result.character: result.seat for result in roster}
    own: dict[str, list[Gain]] = defaultdict(list)
    # Attendance is the player's, so that losing a character does not cost them their place.
    attended: dict[str, set[date]] = defaultdict(set)
    for gain in in_season(gains, terms):
        own[gain.character].append(gain)
        if gain.present:
            attended[seats[gain.character]].add(gain.played_on)
    results = []
    for result in roster:
        if result.character in own and len(attended[result.seat]) >= (terms.min_attendance or 0):
            days = by_date(own[result.character]).values()
            scored = {"score": counted(days, terms), "raw": sum(days)}
            results.append(result.model_copy(update=scored))
    return results


def adjusted(
    results: Iterable[Result], adjustments: Iterable[Adjustment], season: str | None
) -> list[Result]:
    by: Counter[str] = Counter()
    for adjustment in adjustments:
        by[adjustment.character] += adjustment.by if adjustment.season == season else 0
    return [r.model_copy(update={"score": r.score + by[r.character]}) for r in results]


def best(results: Iterable[Result]) -> list[Result]:
    """Each player's best character, living or dead."""
    found: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: -result.score):
        found.setdefault(result.seat, result)
    return list(found.values())


def places(results: Sequence[Result]) -> Iterator[Place]:
    for r in results:
        yield Place("characters", r.character, r.score, r.raw, r.seat, r.name, r.dead)
    players = best(results)
    for r in players:
        yield Place("players", r.seat, r.score, r.raw, r.seat, r.name, r.dead)
    if players:
        yield Place("parties", "", sum(r.score for r in players), sum(r.raw for r in players))
