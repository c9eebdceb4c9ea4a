"""Points and ranks, against a plain model with exact fractions."""

from collections import defaultdict
from datetime import date, timedelta
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from domain.league.terms import Terms
from projections.league import points
from projections.league.nights import nights
from projections.league.points import PeopleTerms
from projections.league.tallies import Gain

FIRST = date(2025, 3, 1)
DATES = {"starts": FIRST, "ends": date(2025, 4, 1), "deadline": date(2025, 4, 1)}


def maybe(most):
    return st.none() | st.integers(1, most)


TERMS = st.builds(
    Terms,
    **{name: st.just(day) for name, day in DATES.items()},
    points=st.just("field")
    | st.lists(st.integers(0, 9), min_size=1, max_size=4).map(lambda p: (*sorted(p)[::-1],)),
    attendance_points=maybe(5),
    best_results=maybe(4),
    results_per_date=maybe(2),
    min_attendance=maybe(2),
    cap=st.none(),
    best_dates=st.none(),
    tie_breaks=st.lists(st.sampled_from(["countback", "total"]), unique=True).map(tuple),
)
# Each is a day, and what everybody at the table gained.
TABLES = st.lists(
    st.tuples(
        st.integers(0, 4),
        st.dictionaries(st.sampled_from("abcdefg"), st.integers(-1, 2), min_size=1),
    ),
    max_size=12,
)


def worth(terms, place, size):
    if terms.points != "field":
        return Fraction(terms.points[place - 1] if place <= len(terms.points) else 0)
    return 100 * Fraction(size + 5, size + 6) * Fraction(size - place, size - 1) if size > 1 else 0


def model(terms, tables):
    results, gained, days = defaultdict(list), defaultdict(int), defaultdict(list)
    for day, table in sorted(tables, key=lambda each: each[0]):
        order = sorted(table.values(), reverse=True)
        for person, gain in table.items():
            shared = [n for n, other in enumerate(order, 1) if other == gain]
            paid = Fraction(sum(worth(terms, n, len(order)) for n in shared), len(shared))
            gained[person] += gain
            days[person].append(day)
            if days[person].count(day) <= (terms.results_per_date or 1):
                results[person].append((paid + (terms.attendance_points or 0), shared[0]))
    standing = {}
    for person, own in results.items():
        if len(set(days[person])) >= (terms.min_attendance or 0):
            total = sum(sorted((paid for paid, _ in own), reverse=True)[: terms.best_results])
            counted_back = [sum(place == n for _, place in own) for n in range(1, 8)]
            breaks = {"countback": counted_back, "total": gained[person]}
            standing[person] = total, *(breaks[each] for each in terms.tie_breaks)
    return {
        person: (1 + sum(other > own for other in standing.values()), own[0])
        for person, own in standing.items()
    }


def ranked(terms, gains):
    own = defaultdict(list)
    for result in points.results_of("table", nights(gains)):
        own[result.seat].append(result)
    scores = {who: points.score(who, each, PeopleTerms(terms=terms)) for who, each in own.items()}
    keys = [score.key for score in scores.values() if score]
    return {
        who: (1 + sum(key < score.key for key in keys), score.score)
        for who, score in scores.items()
        if score
    }


def gain(session, seat, amount=0, day=0, place=None):
    on = FIRST + timedelta(days=day)
    return Gain(session, seat, seat, "report", amount, on, on, "L", True, session, session, place)


@settings(max_examples=300)
@given(TERMS, TABLES)
def test_points_and_ranks_are_those_of_a_plain_model(terms, tables):
    gains = [
        gain(session, seat, amount, day)
        for session, (day, table) in enumerate(tables, 1)
        for seat, amount in table.items()
    ]

    assert ranked(terms, gains) == model(terms, tables)


def test_a_reported_place_goes_before_any_gain_and_an_invented_last_place_swells_no_field():
    gains = [gain(1, "a", place=1), gain(1, "b", 50), gain(1, "c", 9, place=900)]

    found = ranked(Terms(points="field", **DATES), gains)

    assert found == {"a": (1, Fraction(800, 9)), "c": (2, Fraction(400, 9)), "b": (3, 0)}


def test_points_are_rounded_only_to_be_shown():
    shown = [points.shown(points.hundredths(Fraction(*f))) for f in ((800, 9), (1, 8), (6, 2))]

    assert shown == [88.89, 0.13, 3]
