"""From a campaign's gains to its places on a league's boards."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from domain.league.results import Result, Share
from domain.league.state import Adjustment
from domain.league.terms import Terms
from projections.league.cast import Roster
from projections.league.counting import Counting
from projections.league.tallies import Gain

Board = Literal["people", "players", "characters", "parties"]


class Place(NamedTuple):
    """A row of a board. `subject` is a seat, a character, or empty for the party."""

    board: Board
    subject: str
    score: int
    raw: int
    seat: str | None = None
    character: str | None = None
    dead: bool = False
    retired: bool = False
    # How many of the party's characters it stands for, if it is a character's or the party's.
    in_party: int = 0


NO_PARTY = Place("parties", "", 0, 0)

# By date played: the amount, how many gains make it up, and how many of those found the character
# at the table. It is all that scoring needs of them.
Days = dict[str, tuple[int, int, int]]
# By character, then seat.
Sums = dict[str, dict[str, Days]]


def add(sums: Sums, gains: Iterable[Gain], sign: int = 1, *, dated: bool = True) -> Sums:
    """Adds the gains to `sums`, or with a `sign` of -1 takes them out again."""
    for gain in gains:
        days = sums.setdefault(gain.character, {}).setdefault(gain.seat, {})
        day = str(gain.played_on) if dated else ""
        amount, count, present = days.pop(day, (0, 0, 0))
        if count + sign:
            days[day] = (amount + sign * gain.amount, count + sign, present + sign * gain.present)
    return sums


def by_date(sums: Sums, character: str, seat: str | None = None) -> dict[str, int]:
    """All that a character gained, or only while that seat played them."""
    found: dict[str, int] = {}
    for days in (days for s, days in sums.get(character, {}).items() if seat in (None, s)):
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
    terms, found = counting.terms, []
    for result, ranked in _entered(roster, sums, terms):
        id = result.character
        played = {*ranked, *(seat for seat, days in sums.get(id, {}).items() if days)}
        made = [each for each in counting.adjustments if each.character == id]
        shares = []
        for seat in sorted(ranked) if len(played) > 1 else ():
            own = [each for each in made if falls_to(each, roster, result, played) == seat]
            shares.append(Share(seat=seat, **_scored(by_date(sums, id, seat), own, terms)))
        whole = _scored(by_date(sums, id), made, terms)
        found.append(result.model_copy(update={**whole, "shares": tuple(shares)}))
    return found


def _scored(
    days: dict[str, int], adjustments: Iterable[Adjustment], terms: Terms | None
) -> dict[str, int]:
    adjusted = sum(each.by for each in adjustments)
    return {"score": counted(days.values(), terms) + adjusted, "raw": sum(days.values())}


def falls_to(
    adjustment: Adjustment, roster: Roster, result: Result, played: Collection[str]
) -> str:
    """The seat whose share it is part of. Handing a character over is no way out of a penalty."""
    seat = adjustment.seat or roster.first_seats.get(result.character)
    return seat if seat and seat in played else result.seat


def results_of(roster: Roster, gains: Sequence[Gain], counting: Counting) -> list[Result]:
    return results(roster, add({}, counting.counted(gains)), counting)


def _entered(roster: Roster, sums: Sums, terms: Terms | None) -> Iterator[tuple[Result, set[str]]]:
    """Each character who is ranked, with the seats that are ranked for them.

    In a season, only those who took part: an old character's 0 must not stand in for a new one's
    loss.
    """
    if terms is None:
        for result in roster.characters:
            seats = sums.get(result.character, {})
            yield result, {result.seat, *(seat for seat, days in seats.items() if days)}
        return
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
        ranked = {
            seat: (max(days), seat == result.seat, seat)
            for seat, days in sums.get(result.character, {}).items()
            if days and len(attended[seat]) >= (terms.min_attendance or 0)
        }
        if ranked:
            # The character's row names whoever played them last in this season.
            yield result.model_copy(update={"seat": max(ranked.values())[2]}), set(ranked)


def best(results: Iterable[Result]) -> list[Result]:
    """Each player's best character, living or dead, with what they gained for that player."""
    found: dict[str, Result] = {}
    shares = (share for result in results for share in result.by_player())
    for result in sorted(shares, key=lambda result: -result.score):
        found.setdefault(result.seat, result)
    return list(found.values())


def party(results: Sequence[Result]) -> list[Result]:
    """The players' best characters, each once, so that changing hands gets round no cap."""
    whole = {result.character: result for result in results}
    return list({r.character: whole[r.character] for r in best(results)}.values())


def places(results: Sequence[Result], rest: Place = NO_PARTY) -> Iterator[Place]:
    """If the results are only one circle's, `rest` is what all others add to the party's row."""
    members = {r.character: r for r in party(results)}
    for r in results:
        about = r.score, r.raw, r.seat, r.name, r.dead, r.retired
        yield Place("characters", r.character, *about, in_party=int(r.character in members))
    for r in best(results):
        yield Place("players", r.seat, r.score, r.raw, r.seat, r.name, r.dead, r.retired)
    if count := rest.in_party + len(members):
        score, raw = sum(r.score for r in members.values()), sum(r.raw for r in members.values())
        yield Place("parties", "", rest.score + score, rest.raw + raw, in_party=count)
