"""From a campaign's gains to its places on a league's boards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from domain.league.seasons import Result
from domain.league.state import Terms
from projections.league.counting import Counting
from projections.league.tallies import Gain, Roster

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


# By character, then seat, then date played: the amount, how many gains make it up, and how many of
# those found the character at the table. It is all that scoring needs of them.
Sums = dict[str, dict[str, dict[str, tuple[int, int, int]]]]


def add(sums: Sums, gains: Iterable[Gain], sign: int = 1, *, dated: bool = True) -> Sums:
    """Adds the gains to `sums`, or with a `sign` of -1 takes them out again."""
    for gain in gains:
        days = sums.setdefault(gain.character, {}).setdefault(gain.seat, {})
        day = str(gain.played_on) if dated else ""
        amount, count, present = days.pop(day, (0, 0, 0))
        if count + sign:
            days[day] = (amount + sign * gain.amount, count + sign, present + sign * gain.present)
    return sums


def by_date(sums: Sums, character: str) -> dict[str, int]:
    found: dict[str, int] = {}
    for days in sums.get(character, {}).values():
        for day, (amount, _, _) in days.items():
            found[day] = found.get(day, 0) + amount
    return found


def counted(days: Iterable[int], terms: Terms | None) -> int:
    """The sum of the dates that count, each held to the cap. A loss is never capped."""
    if terms is None:
        return sum(days)
    capped = (min(day, terms.cap) if terms.cap else day for day in days)
    return sum(sorted(capped, reverse=True)[: terms.best_dates])


def results(roster: Roster, sums: Sums, counting: Counting) -> list[Result]:
    adjusted: Counter[str] = Counter()
    for adjustment in counting.adjustments:
        adjusted[adjustment.character] += adjustment.by
    terms, found = counting.terms, []
    for result in _entered(roster, sums, terms) if terms else roster.characters:
        days = by_date(sums, result.character).values()
        score = counted(days, terms) + adjusted[result.character]
        found.append(result.model_copy(update={"score": score, "raw": sum(days)}))
    return found


def results_of(roster: Roster, gains: Sequence[Gain], counting: Counting) -> list[Result]:
    return results(roster, add({}, counting.counted(gains)), counting)


def _entered(roster: Roster, sums: Sums, terms: Terms) -> Iterator[Result]:
    """Only those who took part: an old character's 0 must not stand in for a new one's loss."""
    # Attendance is the player's, so that losing a character does not cost them their place.
    attended: dict[str, set[str]] = defaultdict(set)
    for seats in sums.values() if terms.min_attendance else ():
        for seat, days in seats.items():
            attended[seat].update(day for day, (_, _, present) in days.items() if present)
    unmade = (
        Result(character=id, name=name, seat="", score=0, raw=0, dead=False)
        for id, name in roster.unmade.items()
    )
    for result in (*roster.characters, *unmade):
        seats = sums.get(result.character, {})
        # The row is theirs who played the character last in this season.
        if played := [(max(days), s == result.seat, s) for s, days in seats.items() if days]:
            seat = max(played)[2]
            if len(attended[seat]) >= (terms.min_attendance or 0):
                yield result.model_copy(update={"seat": seat})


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
