"""The organiser's desk, and the pages that used to lead nowhere."""

import re
from datetime import date
from time import time

from api.web.charts.scores import chart
from infra.app.access.admission import as_spectator
from infra.app.federation.group import calling, delivering
from projections.league.breakdown import Point
from tests.api.http.leagues.harbour import found, gain, gaining, make, page, scores, season
from tests.api.http.leagues.laptop import play, sends
from tests.api.http.leagues.test_closing import close, played, verifies
from tests.support.server import checked, problem


def test_closing_names_the_season_its_top_rows_by_source_and_what_is_open(league):
    one, two, entry = played(league)
    one.post("/appeals", {"entry": entry, "reason": "Thirty?"})
    two.do("open_dispute", entry=3, reason="Wrong Kind")
    checked(one.correct({entry: [gaining("Ash", 3)]}), 201)
    shown = page(league, "/desk/close?season=Spring")
    top, open = shown.split("Still open")
    assert top.startswith("Close Spring") and open.endswith("Close Spring")
    assert re.search(r"1\. Bo .* 40 RENOWN Rulings \+95 Season's cap .* -55 2\. Ann", top)
    for words in (
        "Tuesdays has scores that wait",
        "An appeal from Tuesdays",
        "1 dispute in Fridays",
    ):
        assert words in open


def test_an_excluded_groups_appeal_can_be_read_and_ruled_on(league):
    one, _, entry = played(league)
    appeal = one.post("/appeals", {"entry": entry, "reason": "Thirty?"})["appeal"]
    league.do("exclude_campaign", campaign=one.id, reason="Cheats")
    one.do("rename", character="Ash", name="Secret Agent")
    desk = page(league, "/desk")
    assert "The GM's reason Earned The appeal Thirty?" in desk
    assert "Ash" in desk and "Agent" not in desk
    headers = {"Authorization": f"Bearer {league.token}"}
    assert one.path not in league.server.http.get(f"{league.path}/desk", headers=headers).text
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="It was too much")
    assert "It was too much" in page(one, f"/entries/{entry}")


def test_jumping_to_a_row_that_is_not_there_shows_the_board_and_says_so(league, group):
    play(group, 3, Ash=4)
    shown = page(group.invite("player", "Cy"), "/league?mine=true")
    assert "You have no row here yet" in shown and "Ann" in shown
    assert "As last heard" not in shown

    gm = league.server.campaign()
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    cy = gm.invite("player", "Cy")
    shown = page(cy, "?mine=true", league)
    assert "You have no row here yet" in shown and "Ann" in shown
    assert "Jump to my row" not in shown + page(cy, "", league)


def test_a_cancelled_seasons_screen_says_so_and_shows_another_board(league):
    played(league)
    [spring] = league.get("")["seasons"]
    league.do("cancel_season", season="Spring", reason="Flood")
    for wanted in (spring["id"], "Spring"):
        shown = page(league, f"/screen?season={wanted}")
        assert "Spring was cancelled. All time" in shown and "Bryn" in shown
    season(league)
    assert "cancelled" not in page(league, "/screen?season=Spring")


def test_the_time_zone_is_shown_and_can_be_mended(harbour, league, group, tmp_path):
    make(gm := found(league), "Bryn", "Bo")
    found(league, "Sleepers").do("archive")
    assert "Dates are in UTC" in page(league) and "time zone UTC" in page(league, "/desk")
    why = {"reason": "We are in Denver"}
    problem(league.send("change_time_zone", time_zone="Denver", **why), "malformed", 422)
    league.refused("no_change", "change_time_zone", time_zone="UTC", **why)

    league.do("change_time_zone", time_zone="America/Denver", **why)

    assert "Dates are in America/Denver" in (shown := page(league)) and "We are in Denver" in shown
    # The last evening of the season is the next day in UTC.
    harbour.on(21, hour=2)
    assert league.get("")["seasons"][0]["status"] == "running"
    assert "now dated in America/Denver" in gm.entries()[-1]["text"]
    gm.do("start_session")
    gain(gm, "Bryn", 7)
    play(group, 3, arrives=22, Ash=4)
    harbour.on(29)
    close(league)
    assert scores(league, season="Spring") == {"Bryn": 7, "Ash": 4}
    verifies(tmp_path, league, gm, group)


def test_an_outside_group_keeps_asking_for_the_verdict_on_an_open_appeal(
    league, group, monkeypatch
):
    [ruling], laptop, link = play(group, 3, Ash=50), group.server, delivering.LeagueLink()
    subscription = laptop.call(calling.subscription_of, laptop.app, group.id, league.id)

    def asks_within_a_minute():
        with monkeypatch.context() as patch:
            patch.setattr(delivering, "time", lambda: time() + 60)
            reader = laptop.call(as_spectator, laptop.app, group.id)
            return bool(laptop.call(link.due, reader, subscription))

    # Days after the last entry, a group seldom asks for news.
    laptop.on(9)
    sends(group)
    assert not asks_within_a_minute()
    appeal = group.post("/appeals", {"entry": ruling, "reason": "Fifty?"})["appeal"]
    assert asks_within_a_minute()
    league.do("rule_appeal", appeal=appeal, upheld=False, reason="It stands")
    sends(group)
    assert "It stands" in page(group, f"/entries/{ruling}") and not asks_within_a_minute()


def test_equal_lines_on_the_chart_are_drawn_side_by_side():
    course = [Point(date=date(2025, 3, day), gained=5, score=day) for day in (3, 9)]
    lines = chart([(name, course, 9) for name in "ABC"]).lines
    [alone] = chart([("A", course, 9)]).lines
    for nth, (x, y) in enumerate(alone.points):
        assert [line.points[nth] for line in lines] == [(x, y - 5), (x, y), (x, y + 5)]
