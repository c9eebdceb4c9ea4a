from domain.league.results import Result
from domain.league.state import Adjustment, Entrant
from projections.league import scoring
from projections.league.cast import Roster
from projections.league.counting import counting_for


def test_an_adjustment_from_the_first_release_stays_with_the_first_player():
    ash = Result(character="ash", name="Ash", seat="bo", score=37, raw=37, dead=False)
    entrant = Entrant("", adjustments=(Adjustment(seq=2, character="ash", by=-4, reason="Soft"),))
    sums = {"ash": {"ann": {"": (30, 1, 1)}, "bo": {"": (7, 1, 1)}}}
    counting = counting_for("", False, entrant, None, None)
    results = scoring.results(Roster([ash], {}, {"ash": "ann"}), sums, counting)
    assert [(each.seat, each.score) for each in scoring.best(results)] == [("ann", 26), ("bo", 7)]
