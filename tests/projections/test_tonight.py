from datetime import timedelta

from projections.table.tonight import needs_session
from tests.support.table import NOW, Table


def test_a_session_is_offered_on_a_later_day_but_not_just_past_midnight():
    table = Table("speed-dungeon")

    def offered(hours):
        return needs_session(table.campaign, NOW + timedelta(hours=hours))

    assert not offered(200)
    table.do("start_session")
    assert [offered(hours) for hours in (0, 5, 9, 10, 200)] == [False, False, False, True, True]
    table.do("end_campaign")
    assert not offered(200)
