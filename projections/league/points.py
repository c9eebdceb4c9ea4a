"""What a person's results come to on a board. Points are exact, and rounded only to be shown."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from fractions import Fraction
from functools import cache, partial
from math import floor
from typing import Literal, NamedTuple, Self

from domain.league.nights import Night, is_gm_seat
from domain.league.results import Finals, Result
from domain.league.state import Adjustment, League, Season
from domain.league.terms import Terms, TieBreak
from domain.model import Model
from projections.league import scoring

Points = Fraction | int
Kind = Literal["played", "absent", "ran", "adjusted"]
THERE: tuple[Kind, ...] = ("played", "ran")
# Why a result adds nothing to the score.
LeftOut = Literal["absent", "final", "later_that_date", "gm_limit", "not_among_best"]

# Far more than it takes to tell any two sums of points apart.
_DECIMALS = 10**24
# A key must fit in an index. No table is large enough for more to matter.
_PLACES_COUNTED_BACK = 200
_NO_PLACE = "~"
# What an adjustment has for a campaign where it is a person's, and for its night.
NO_CAMPAIGN, NO_NIGHT = "", (date.min, 0)


class NightResult(NamedTuple):
    """One seat's part in one night, with all that its points depend on. Or else an adjustment."""

    campaign: str
    seat: str
    kind: Kind
    gain: int
    played_on: date = date.min
    session: int = 0
    at: int = 0
    final: bool = False
    place: int = 0
    # How many of the table were ahead, shared the place, and took part.
    ahead: int = 0
    tied: int = 0
    field: int = 0


class PeopleTerms(Model):
    """All that a league has said about one board of people."""

    # None where results are only added up.
    terms: Terms | None = None
    entered: frozenset[str] = frozenset()


class Valued(NamedTuple):
    result: NightResult
    points: Points
    left_out: LeftOut | None = None


class _Rival(NamedTuple):
    """What competes to be among the best: one result, or those of one date, by their positions."""

    worth: Points
    results: list[int]


class Score(NamedTuple):
    score: Points
    # The sum of the gains, whatever they were worth.
    raw: int
    results: int
    # Rows stand in the order of these, and share a rank where they are equal.
    key: str


def who(campaign: str, seat: str, person: str | None) -> str:
    """Whose row a seat's results make: a person's, or else its own."""
    return person or f"{campaign}/{seat}"


def row_of(who: str) -> tuple[str, str]:
    """Its campaign and its subject."""
    campaign, _, subject = who.rpartition("/")
    return campaign, subject


def terms_of(league: League, season: Season | None) -> PeopleTerms:
    if season is None or not season.has_nights:
        return PeopleTerms()
    return PeopleTerms(terms=season.terms, entered=league.entered(season))


def results_of(campaign: str, nights: Iterable[Night]) -> Iterator[NightResult]:
    for night in nights:
        sharing = Counter(part.place for part in night.parts if part.place)
        field = sharing.total()
        for seat, gain, at, place in night.parts:
            kind: Kind = "played" if place else "ran" if is_gm_seat(seat) else "absent"
            ahead = sum(count for other, count in sharing.items() if other < (place or 0))
            standing = night.final, place or 0, ahead, sharing[place or 0], field
            yield NightResult(
                campaign, seat, kind, gain, night.played_on, night.session, at, *standing
            )


def _by_seat(campaign: str, kind: Kind, amounts: Iterable[tuple[str, int]]) -> list[NightResult]:
    sums = Counter[str]()
    for seat, amount in amounts:
        sums[seat] += amount
    return [NightResult(campaign, seat, kind, amount) for seat, amount in sums.items()]


def adjustments_of(
    campaign: str, adjustments: Iterable[Adjustment], characters: Iterable[Result]
) -> list[NightResult]:
    """What is added to a character's score is added to its player's."""
    seats = {each.character: each.seat for each in characters}
    made = ((each.seat or seats.get(each.character), each.by) for each in adjustments)
    return _by_seat(campaign, "adjusted", ((seat, by) for seat, by in made if seat))


def own_adjustments(league: League, season: str | None) -> list[NightResult]:
    """Those of people, each of whom stands for a seat here."""
    made = ((id, each) for id, person in league.people.items() for each in person.adjustments)
    return _by_seat(NO_CAMPAIGN, "adjusted", ((id, a.by) for id, a in made if a.season == season))


def on_record(recorded: Finals, adjustments: Iterable[Adjustment]) -> list[NightResult]:
    """A record with no nights has only its characters' scores, which are added up as they are."""
    campaign = recorded.campaign
    if recorded.nights is not None:
        played = results_of(campaign, recorded.nights)
        return [*played, *adjustments_of(campaign, adjustments, recorded.results)]
    shares = [share for result in recorded.results for share in result.by_player()]
    return [
        *_by_seat(campaign, "absent", ((each.seat, each.raw) for each in shares)),
        *_by_seat(campaign, "adjusted", ((each.seat, each.score - each.raw) for each in shares)),
    ]


def for_place(terms: Terms, place: int, ahead: int, tied: int, field: int) -> Fraction:
    """With the points for attending."""
    attending = Fraction(terms.attendance_points or 0)
    if terms.points != "field":
        return attending + Fraction(sum((terms.points or ())[place - 1 : place - 1 + tied]), tied)
    if field == 1:
        return attending
    # By those who are at the table, so that no invented last place swells the field.
    mean_place = ahead + Fraction(tied + 1, 2)
    return attending + 100 * Fraction(field + 5, field + 6) * (field - mean_place) / (field - 1)


def valued(results: Iterable[NightResult], board: PeopleTerms) -> list[Valued]:
    """In the order of play."""
    found, rivals = _rated(results, board.terms)
    rivals.sort(key=lambda rival: _best_first(rival.worth))
    for rival in rivals[_best(board.terms, len(rivals)) :]:
        for n in rival.results:
            found[n] = Valued(*found[n][:2], "not_among_best")
    return found


def _best_first(points: Points) -> float:
    """Fractions are slow to compare, and no two lie closer than a float can tell."""
    return -points if isinstance(points, int) else -float(points)


def _best(terms: Terms | None, of: int) -> int:
    return min(filter(None, (terms.best_dates, terms.best_results) if terms else ()), default=of)


def _rated(
    results: Iterable[NightResult], terms: Terms | None
) -> tuple[list[Valued], list[_Rival]]:
    """Before the best are picked. An imported date has no time of its own, and comes last in it."""
    ordered = sorted(results, key=lambda r: (r.played_on, not r.session, r.at, r.kind, r))
    return _by_place(ordered, terms) if terms and terms.points else _by_gain(ordered, terms)


def _by_place(results: Sequence[NightResult], terms: Terms) -> tuple[list[Valued], list[_Rival]]:
    found, on_date, credits = list[Valued](), Counter[date](), 0
    worth = cache(partial(for_place, terms))
    for each in results:
        why: LeftOut | None = None
        points: Points
        if each.kind == "adjusted":
            points = each.gain
        elif each.kind == "absent":
            points, why = 0, "absent"
        else:
            ran = each.kind == "ran"
            points = terms.gm_points or 0 if ran else worth(*each[-4:])
            if each.final:
                why = "final"
            elif ran and credits >= (terms.gm_results or len(results)):
                why = "gm_limit"
            elif on_date[each.played_on] >= (terms.results_per_date or 1):
                why = "later_that_date"
            else:
                on_date[each.played_on] += 1
                credits += ran
        found.append(Valued(each, points, why))
    competing = (n for n, v in enumerate(found) if not v.left_out and v.result.kind != "adjusted")
    return found, [_Rival(found[n].points, [n]) for n in competing]


def _by_gain(
    results: Sequence[NightResult], terms: Terms | None
) -> tuple[list[Valued], list[_Rival]]:
    """With no points, a date is what competes. What passes its cap comes off its last result."""
    found, dates = list[Valued](), defaultdict[date, list[int]](list)
    for nth, each in enumerate(results):
        found.append(Valued(each, each.gain, "final" if each.final else None))
        if each.kind != "adjusted" and not each.final:
            dates[each.played_on].append(nth)
    rivals = []
    for own in dates.values() if terms else ():
        gained, last = sum(results[n].gain for n in own), found[own[-1]]
        rivals.append(_Rival(worth := scoring.counted([gained], terms), own))
        found[own[-1]] = last._replace(points=last.points + worth - gained)
    return found, rivals


def that_count(results: Iterable[NightResult], terms: Terms | None) -> list[NightResult]:
    """Running a table is a result only in a season that pays for it."""
    pays_gms = terms is not None and terms.points and terms.gm_points
    return [each for each in results if each.kind != "ran" or pays_gms]


def total(values: Iterable[Valued]) -> Points:
    return sum(each.points for each in values if not each.left_out)


@dataclasses.dataclass
class Totals:
    """All that a row needs of its results. It is a sum over dates, so a date can be taken out."""

    raw: int = 0
    # The points that need not be among the best to count.
    sure: int = 0
    # How many results there are of each kind, and on how many dates they attended.
    kinds: Counter[Kind] = dataclasses.field(default_factory=Counter)
    dates: int = 0
    # How many of those that compete are worth each number of points, which is written out.
    worth: Counter[str] = dataclasses.field(default_factory=Counter)
    places: Counter[int] = dataclasses.field(default_factory=Counter)
    places_in_finals: Counter[int] = dataclasses.field(default_factory=Counter)

    def add(self, results: Iterable[NightResult], terms: Terms | None, sign: int = 1) -> Self:
        """All the results of some dates. A `sign` of -1 takes them out again."""
        found, rivals = _rated(that_count(results, terms), terms)
        competing = {n for rival in rivals for n in rival.results}
        for rival in rivals:
            self.worth[str(rival.worth)] += sign
        for n, (result, points, left_out) in enumerate(found):
            self.kinds[result.kind] += sign
            self.raw += sign * result.gain * (result.kind != "adjusted")
            if not left_out and n not in competing:
                self.sure += sign * int(points)
            if result.kind == "played" and left_out in (None, "final"):
                (self.places_in_finals if left_out else self.places)[result.place] += sign
        self.dates += sign * len({v.result.played_on for v in found if v.result.kind in THERE})
        return self

    def ties_dates_together(self, terms: Terms | None) -> bool:
        """A limit on a GM's results goes by the order of them all, so then it is no such sum."""
        return bool(terms and terms.gm_results and self.kinds["ran"])


def score(who: str, results: Sequence[NightResult], board: PeopleTerms) -> Score | None:
    return score_of(who, Totals().add(results, board.terms), board)


def score_of(who: str, totals: Totals, board: PeopleTerms) -> Score | None:
    """None for somebody who is not ranked."""
    terms = board.terms
    if (
        totals.kinds.total() == totals.kinds["adjusted"]
        or (terms and terms.points and not totals.dates)
        or (terms and terms.by_entry and who not in board.entered)
        or totals.dates < ((terms and terms.min_attendance) or 0)
    ):
        return None
    worth = {Fraction(points): count for points, count in (+totals.worth).items()}
    scored, room = Fraction(totals.sure), _best(terms, totals.worth.total())
    for points in sorted(worth, reverse=True):
        scored += points * (taken := min(worth[points], room))
        room -= taken
    in_final = min(+totals.places_in_finals, default=None)
    breaks = {"countback": _counted_back(+totals.places), "total": _highest_first(totals.raw)}
    parts = (
        f"{in_final:07}" if in_final else _NO_PLACE,
        _highest_first(floor(scored * _DECIMALS), 45),
        *(breaks[each] for each in (terms and terms.tie_breaks) or ()),
    )
    return Score(scored, totals.raw, totals.kinds["played"], " ".join(parts))


def key_of(score: int) -> str:
    """For a board that goes by a whole score alone."""
    return _highest_first(score)


def _highest_first(number: int, digits: int = 20) -> str:
    return f"{5 * 10 ** (digits - 1) - number:0{digits}}"


def _counted_back(places: Mapping[int, int]) -> str:
    best = sorted(places.items())[:_PLACES_COUNTED_BACK]
    return "".join(f"{place:04}{_highest_first(count, 6)}" for place, count in best) + _NO_PLACE


def level_with(first: str, last: str) -> tuple[str, str]:
    """Between these lie the keys of all who have the score of either row, or one in between."""
    return " ".join(first.split()[:2]), " ".join(last.split()[:2]) + _NO_PLACE


def decided_by(
    key: str, neighbours: Iterable[str], terms: Terms | None
) -> Literal["final"] | TieBreak | None:
    """What parts a row from those beside it, where the score does not. Of two, the later one."""
    own, found = key.split(), -1
    if own[0] != _NO_PLACE:
        return "final"
    for other in (each.split() for each in neighbours):
        if other[:2] == own[:2] and other != own:
            found = max(found, next(n for n, part in enumerate(own) if part != other[n]))
    return terms.tie_breaks[found - 2] if found > 1 and terms and terms.tie_breaks else None


def hundredths(points: Points) -> int:
    """Halves go up, as people round them."""
    return floor(points * 100 + Fraction(1, 2))


def shown(hundredths: int) -> int | float:
    return hundredths / 100 if hundredths % 100 else hundredths // 100
