"""One row of the people board, opened: each result, its points, and whether it counts."""

from collections.abc import Container, Sequence
from datetime import date
from fractions import Fraction

from domain.league.state import League
from projections.game import View
from projections.league import points
from projections.league.breakdown import Point
from projections.league.points import Kind, LeftOut, NightResult, PeopleTerms, Valued

# A chart has no room for more.
_POINTS = 30
# Each by its campaign and the entry that began it.
Sessions = Container[tuple[str, int]]


class ResultView(View):
    kind: Kind
    # Each is None for an adjustment, and a person's own has no campaign either.
    played_on: date | None
    campaign: str | None
    campaign_id: str | None
    seat: str | None
    # The campaign's entry that began the session. It is None for an imported date.
    entry: int | None
    place: int | None
    # How many took part.
    field: int | None
    gain: int
    points: int | float
    counts: bool
    left_out: LeftOut | None
    # It was played on paper, and reported afterwards.
    reported: bool


class Results(View):
    person: str
    subject: str
    # Only for a seat that is a row of its own.
    campaign_id: str | None
    campaign: str | None
    season: str | None
    of: str
    # None for somebody who is not ranked.
    rank: int | None
    score: int | float | None
    results: list[ResultView]
    # The `before` that gives the results ahead of these, if there are any.
    earlier: int | None


def result_view(league: League, valued: Valued, reported: Sessions = ()) -> ResultView:
    result = valued.result
    campaign = result.campaign or None
    return ResultView(
        kind=result.kind,
        played_on=None if result.played_on == date.min else result.played_on,
        campaign=campaign and league.campaigns[campaign].name,
        campaign_id=campaign,
        seat=campaign and result.seat,
        entry=result.session or None,
        place=result.place or None,
        field=result.field or None,
        gain=result.gain,
        points=points.shown(points.hundredths(valued.points)),
        counts=not valued.left_out,
        left_out=valued.left_out,
        reported=(result.campaign, result.session) in reported,
    )


def listed(results: Sequence[NightResult], board: PeopleTerms) -> list[Valued]:
    """In the order of play. A night at which they were away and gained nothing is no result."""
    valued = points.valued(points.that_count(results, board.terms), board)
    return [v for v in valued if v.result.gain or v.result.kind in points.THERE]


def attended(league: League, results: Sequence[NightResult]) -> list[ResultView]:
    """Each session that they played in or ran, whatever it paid."""
    return [result_view(league, Valued(r, Fraction())) for r in results if r.kind in points.THERE]


def course(results: Sequence[NightResult], board: PeopleTerms) -> list[Point]:
    """Before adjustments."""
    played = [r for r in points.that_count(results, board.terms) if r.played_on != date.min]
    days, found, last = sorted({each.played_on for each in played}), [], date.min
    for day in days[:: -(len(days) // _POINTS + 1)][::-1]:
        so_far = points.valued((each for each in played if each.played_on <= day), board)
        gained = sum(each.gain for each in played if last < each.played_on <= day)
        score = points.shown(points.hundredths(points.total(so_far)))
        found.append(Point(date=day, gained=gained, score=score))
        last = day
    return found
