"""Whatever announces a result names the right winners, and counts those whom it leaves out."""

import re

import pytest

from tests.api.http.leagues.test_ties import page, preview, seat
from tests.api.http.play import award


@pytest.fixture
def gm(server):
    return server.campaign()


def test_the_end_is_told_in_one_order_everywhere(gm, receiver, hook):
    hook(gm, receiver, "discord", posts=["recaps"])
    seat(gm, 6, 10)
    gm.do("hand_over", character="Hero 0", player="West")
    gm.post("/entries", award(10, "Hero 0", "renown"))
    gm.do("end_campaign")

    assert "The campaign has ended: West won, with Hero 0</h1>" in (table := page(gm))
    assert re.findall(r'"name"><b>(.*?)</b>', table.partition('id="board"')[2]) == [
        "West",
        "Player 1",
    ]
    assert "`1` West, with Hero 0: 26\n`2` Player 1" in receiver.reads("signed checkpoint")
    assert "| 1 | West | Hero 0 | 26 |\n| 2 | Player 1" in gm.get("/sessions/0/recap").decode()
    assert [row["score"] for row in gm.get("/leaderboard")["rows"]] == [20, 16, 10]


def test_four_joint_leaders_are_all_named(gm, league, receiver, hook):
    hook(league, receiver, "discord", posts=["top"])
    seat(gm, 5, 5, 5, 5, 1)
    for told in (
        receiver.reads("a change at the top"),
        preview(league),
        preview(league, "/screen"),
    ):
        assert sorted(re.findall(r"Player (\d)", told)) == ["0", "1", "2", "3"]
        assert "more" not in told


def test_a_tie_for_third_is_counted(gm, league, receiver, hook):
    hook(league, receiver, "discord", posts=["top"])
    seat(gm, 9, 8, 5, 5, 5, 1)
    assert receiver.reads("a change at the top").endswith(": 15 RENOWN\n`3` and 2 more tied")
    assert preview(league).endswith(", 15 RENOWN · and 2 more tied")


def test_one_more_who_joins_a_long_tie_for_first_is_news(server, gm, league, receiver, hook):
    seat(gm, *[5] * 20)
    other = server.campaign()
    other.post("/league", {"code": league.post("/invitations")["code"]})
    hook(league, receiver, "discord", posts=["top"])
    seat(other, 5, 1)
    assert receiver.reads("`1` and 1 more tied").count(": 15 RENOWN") == 20
    other.post("/entries", award(4, "Hero 1", "renown"))
    receiver.reads("`1` and 2 more tied")
