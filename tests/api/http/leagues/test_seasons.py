"""What a season counts. Every date is in March, and the season runs from the 2nd to the 20th."""

import pytest

from tests.api.http.leagues.harbour import (
    bring,
    evening,
    found,
    gain,
    gaining,
    kill,
    leave,
    make,
    march,
    opened,
    rows,
    scores,
    season,
)
from tests.support.server import checked, problem


def table(league, **terms):
    season(league, **terms)
    gm = found(league)
    make(gm, "Ash", "Ann")
    make(gm, "Bryn", "Bo")
    return gm


def spring(league, **query):
    return scores(league, season="Spring", **query)


def test_a_season_counts_gains_on_its_dates_and_no_starting_renown(league):
    gm = table(league)
    for day, by in ((1, 1), (2, 20), (20, 300), (21, 4000)):
        evening(gm, day, Ash=by)
        if day == 2:
            make(gm, "Cole", "Cy")

    assert spring(league) == {"Ash": 320, "Bryn": 0, "Cole": 0}
    assert scores(league) == {"Ash": 4331, "Bryn": 10, "Cole": 10}


def test_only_what_is_recorded_while_in_the_league_counts(harbour, league):
    season(league)
    gm = harbour.campaign()
    make(gm, "Ash", "Ann")
    [before] = evening(gm, 3, Ash=1)
    bring(league, gm)
    evening(gm, 4, Ash=20)
    leave(gm)
    evening(gm, 5, Ash=300)
    assert spring(league) == {}
    bring(league, gm)
    evening(gm, 6, Ash=4000)
    checked(gm.correct({before: [gaining("Ash", 2)]}), 201)

    assert spring(league) == {"Ash": 4020}
    assert scores(league) == {"Ash": 4332}


def test_a_character_with_no_part_in_the_season_hides_no_loss(harbour, league):
    gm = table(league)
    kill(gm, "Ash")
    make(gm, "Ash II", "Ann")
    evening(gm, 3, absent=["Bryn"], **{"Ash II": -3})
    evening(gm, 21)
    make(gm, "Ash III", "Ann")

    assert spring(league) == spring(league, board="characters") == {"Ash II": -3}


def test_the_cap_holds_each_date_and_five_sessions_in_an_evening_are_one(league):
    gm = table(league, cap=15)
    for _ in range(5):
        evening(gm, 3, Ash=10)
    evening(gm, 4, Ash=5, Bryn=-40)

    assert rows(league, "character", "score", "raw", season="Spring") == [
        ("Ash", 20, 55),
        ("Bryn", -40, -40),
    ]


def test_the_best_dates_are_chosen_after_the_cap(league):
    gm = table(league, cap=15, best_dates=2)
    for day, by in ((3, 95), (4, -5), (5, 4), (5, 4), (6, 7)):
        evening(gm, day, Ash=by)

    assert rows(league, "score", "raw", season="Spring", limit=1) == [(23, 105)]


def test_attendance_counts_a_players_dates_whichever_character_came(league):
    gm = table(league, min_attendance=3)
    for _ in range(5):
        evening(gm, 3, Ash=1, Bryn=1)
    evening(gm, 4, absent=["Bryn"], Bryn=50)
    kill(gm, "Ash")
    assert spring(league) == {}
    evening(gm, 5)
    make(gm, "Ash II", "Ann")
    assert spring(league) == {"Ash": 5}

    evening(gm, 6, absent=["Bryn"])
    assert spring(league) == {"Ash": 5}
    gm.do("arrive", character="Bryn")
    assert spring(league) == {"Ash": 5, "Bryn": 55}


def test_making_a_character_is_not_everybodys_attendance(harbour, league):
    gm = table(league, min_attendance=1)
    harbour.on(3)
    make(gm, "Cole", "Cy")

    assert spring(league) == {"Cole": 0}


def test_a_session_put_in_by_a_correction_dates_only_what_follows_it(harbour, league):
    gm = table(league, cap=10)
    [entry] = evening(gm, 3, Ash=9)
    harbour.on(8)
    forgotten = [gaining("Ash", 9), {"type": "start_session", "played_on": march(5)}]
    checked(gm.correct({entry: [*forgotten, gaining("Ash", 8)]}), 201)

    row = rows(league, season="Spring")[0]
    assert opened(league, row, season="Spring")["course"] == [
        {"date": march(3), "gained": 9, "score": 9},
        {"date": march(5), "gained": 8, "score": 17},
    ]


@pytest.mark.parametrize(
    ("zone", "hour", "today"), [("Pacific/Auckland", 19, 21), ("America/Los_Angeles", 3, 19)]
)
def test_dates_are_the_leagues_own_and_never_in_the_future(harbour, zone, hour, today):
    league = harbour.league(time_zone=zone)
    season(league, ends=19)
    season(league, starts=21, ends=25, name="Later")
    gm = found(league, time_zone="Europe/Berlin")
    make(gm, "Ash", "Ann")
    harbour.on(20, hour)

    gm.refused("date_in_future", "start_session", played_on=march(today + 1))
    assert gm.do("start_session")["command"]["played_on"] == march(today)
    gain(gm, "Ash", 5)
    assert scores(league, season="Later" if today == 21 else "Spring") == {"Ash": 5}


def test_late_entries_count_until_the_deadline_in_the_leagues_time_zone(harbour):
    league = harbour.league(time_zone="Asia/Tokyo")
    gm = table(league, deadline=march(22))
    harbour.on(22, hour=14)
    gm.do("start_session", played_on=march(20))
    gain(gm, "Ash", 5)
    harbour.on(22, hour=15)
    gain(gm, "Ash", 60)

    assert spring(league)["Ash"] == 5
    assert scores(league)["Ash"] == 75


def test_terms_are_fixed_before_the_season_starts(harbour, league):
    dates = {"starts": march(2), "ends": march(20)}
    season(league, cap=5)
    league.do("amend_season", season="spring", **dates, best_dates=3)
    harbour.on(2)
    league.refused("season_started", "amend_season", season="Spring", **dates, cap=9)
    harbour.on(3)
    for term in ("cap", "best_dates", "min_attendance"):
        league.refused("season_started", "create_season", name="Late", **dates, **{term: 1})
    league.refused("name_taken", "create_season", name="SPRING", **dates)
    league.refused("dates_out_of_order", "create_season", name="Odd", **dates, deadline=march(19))

    [planned] = league.get("")["seasons"]
    assert planned["status"] == "running"
    assert planned["terms"] == {
        **dates,
        **{"deadline": march(27), "cap": None, "best_dates": 3, "min_attendance": None},
    }
    problem(league.request("GET", "/leaderboard", season="Sprung"), "unknown_season", 404)


def test_a_plain_season_may_be_drawn_round_past_play(league):
    gm = table(league, starts=10)
    evening(gm, 3, Ash=7)
    season(league, starts=2, ends=5, name="Warm-up")
    assert scores(league, season="Warm-up") == {"Ash": 7, "Bryn": 0}

    assert spring(league) == {}
    league.do("amend_season", season="Spring", starts=march(2), ends=march(20))
    assert spring(league) == {"Ash": 7, "Bryn": 0}


def test_closing_a_season_makes_room_for_another(harbour, league):
    for n in range(10):
        season(league, name=f"Week {n}")
    dates = {"starts": march(2), "ends": march(3)}
    league.refused("too_many_seasons", "create_season", name="Extra", **dates)
    harbour.on(28)
    league.do("close_season", season="Week 0")
    season(league, name="Extra")

    assert [each["status"] for each in league.get("")["seasons"]] == ["closed", *["ended"] * 10]


def notices(league, **query):
    return [each["text"] for each in league.get("/notices", **query)["notices"]]


def test_a_season_mistyped_to_end_in_2072_is_mended_in_the_open(harbour, league):
    league.do("create_season", name="Spring", starts=march(2), ends="2072-03-20")
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 3, Ash=20)
    evening(gm, 22, Ash=300)
    terms = {"season": "Spring", "starts": march(2), "ends": march(20), "cap": 15}
    league.refused("season_started", "amend_season", **terms)

    league.do("amend_season", **terms, reason="A slip of the thumb")

    assert spring(league) == {"Ash": 15}
    assert notices(league, season="Spring") == [
        "Spring was amended (end from 20 Mar 2072 to 20 Mar 2025; deadline from 27 Mar 2072 to "
        "27 Mar 2025; cap from none to 15): “A slip of the thumb”."
    ]
    league.refused("no_change", "amend_season", **terms, reason="Again")
    league.do("amend_season", **{**terms, "starts": march(10)}, reason="Later")
    assert spring(league) == {}
    harbour.on(28)
    league.do("close_season", season="Spring")
    league.refused("season_closed", "amend_season", **terms, reason="Too late")
    league.refused("season_closed", "cancel_season", season="Spring", reason="Too late")


def test_a_cancelled_season_leaves_a_notice_and_frees_its_name(harbour, league):
    gm = table(league)
    evening(gm, 3, Ash=20)
    league.do("cancel_season", season="Spring", reason="The hall flooded")
    gain(gm, "Ash", 1)

    assert league.get("")["seasons"] == league.get("/leaderboard")["seasons"] == []
    problem(league.request("GET", "/leaderboard", season="Spring"), "unknown_season", 404)
    assert notices(league) == ["Spring was cancelled: “The hall flooded”."]
    season(league, starts=4)
    evening(gm, 4, Ash=5)
    harbour.rebuild()
    assert spring(league) == {"Ash": 5, "Bryn": 0}
