"""Seasons of reported sessions, and two real ones with their published standings."""

import json
from datetime import date, timedelta

import pytest

from tests.api.http.leagues.harbour import evening, found, make, march, season
from tests.api.http.leagues.test_closing import close, verifies
from tests.api.http.leagues.test_people import board
from tests.support.programs import shared
from tests.support.server import checked


def report(gm, day, **places):
    rows = [{"player": player, "place": place} for player, place in places.items()]
    return gm.do("report_session", played_on=str(day), rows=rows, another=True)["seq"]


@pytest.mark.parametrize("name", ["f1-1988.json", "f1-2008.json"])
def test_a_real_season_gives_its_published_standings(harbour, name, tmp_path):
    real = json.loads(shared("seasons", name).read_text())
    league = harbour.league("freeform")
    gm = found(league, game="freeform")
    harbour.on(27)
    season(league, starts=1, **real["terms"])
    for day, table in enumerate(real["tables"]):
        report(gm, date(2025, 3, 1) + timedelta(days=day), **table)

    def check():
        rows = {row[0]: row[1:] for row in board(league, "person", "score", "rank")}
        for each in real["standings"]:
            score, rank = rows[each["person"]]
            assert (score, rank) == (each["score"], each.get("rank", rank)), each

    check()
    close(league)
    check()
    verifies(tmp_path, league, gm)


def test_a_late_report_is_a_night_of_its_own_and_only_its_rows_attend(league):
    season(league, points=[3, 1], attendance_points=10)
    gm = found(league)
    for name, player in (("Ash", "Ann"), ("Bryn", "Bo"), ("Cole", "Cy")):
        make(gm, name, player)
    evening(gm, 5, absent=["Bryn"], Ash=1)
    late = report(gm, march(3), Bo=1, Ann=2)
    gm.do("adjust", character="Cole", field="renown", by=5, reason="Still the fifth")

    assert sorted(board(league, "person", "score")) == [("Ann", 22), ("Bo", 13), ("Cy", 13)]
    checked(gm.correct({late: []}), 201)
    assert board(league) == [(1, "Cy", 13), (2, "Ann", 11)]


def test_a_league_of_server_dice_makes_a_report_wait(harbour):
    league = harbour.league(options={"dice": "server"})
    season(league, points=[3, 1])
    gm = found(league)
    make(gm, "Ash", "Ann")
    make(gm, "Bryn", "Bo")
    harbour.on(4)
    seq = report(gm, march(3), Bo=1, Ann=2)
    assert board(league) == []

    [waiting] = league.get("/revisions", season="Spring")["revisions"]
    assert [item["entry"] for item in waiting["items"]] == [seq]
    league.do("accept_revision", season="Spring", campaign=gm.id, entry=seq, reason="I saw it")
    assert board(league) == [(1, "Bo", 3), (2, "Ann", 1)]


def test_a_session_begun_only_to_seat_people_gives_way_to_their_report(league, tmp_path):
    season(league, points=[3, 1])
    gm = found(league)
    make(gm, "Ash", "Ann")
    make(gm, "Bryn", "Bo")
    evening(gm, 3)
    assert board(league, "score") == [(2,), (2,)]

    league.server.on(3, hour=22)
    report(gm, march(3), Ann=1, Bo=2)
    assert board(league) == [(1, "Ann", 3), (2, "Bo", 1)]
    league.server.on(28)
    close(league)
    assert board(league) == [(1, "Ann", 3), (2, "Bo", 1)]
    verifies(tmp_path, league, gm)
