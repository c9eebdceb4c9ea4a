from datetime import date

import pytest

from domain.league.state import Entrant
from domain.league.terms import Terms
from projections.league.counting import counting_for
from projections.league.tallies import Gain

DAY, LATE = date(2025, 3, 3), date(2025, 4, 1)
SEASON = counting_for("L", True, Entrant(""), "S", Terms(starts=DAY, ends=DAY, deadline=DAY))


@pytest.mark.parametrize(("format", "counted"), [(1, [900, 5000]), (2, [10])])
def test_only_what_is_recorded_after_format_1_waits_for_the_organiser(format, counted):
    day, late = (DAY, LATE) if format > 1 else (None, None)
    reward = Gain(5, "Ash", "Ann", "dungeons", 10, DAY, DAY, "L", True, since=5, since_on=day)
    gains = [
        reward._replace(until=9, until_on=late),
        reward._replace(amount=900, since=9, since_on=late),
        reward._replace(seq=6, source="import", amount=5000, since=6),
    ]
    assert [gain.amount for gain in SEASON.counted(gains)] == counted
