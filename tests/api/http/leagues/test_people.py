"""The people board. Every date is in March, and the season runs from the 2nd to the 20th."""

import pytest

from tests.api.http.leagues.harbour import (
    evening,
    found,
    gain,
    gaining,
    leave,
    make,
    march,
    rows,
    season,
)
from tests.api.http.leagues.test_closing import close, verifies
from tests.api.http.leagues.test_distrust import page
from tests.support.server import checked, problem


def board(reader, *fields, season="Spring", **query):
    query |= {"season": season} if season else {}
    found = rows(reader, board="people", **query)
    return [tuple(map(row.get, fields or ("rank", "person", "score"))) for row in found]


def add(league, name):
    return league.do("add_person", name=name)["events"][0]["person"]


def link(league, person, gm, player):
    return league.do("link_seat", person=person, campaign=gm.id, player=player)


def two_tables(league, **terms):
    """Ann sits at both, as Ann and as Annie. Bo and Cy keep to one each."""
    season(league, **terms)
    east, west = found(league, "East"), found(league, "West")
    for gm, name, player in (
        (east, "Ash", "Ann"),
        (east, "Bryn", "Bo"),
        (west, "Wren", "Annie"),
        (west, "Cole", "Cy"),
    ):
        make(gm, name, player)
    add(league, "Ann Lee")
    link(league, "Ann Lee", east, "Ann")
    link(league, "ann lee", west, "Annie")
    return east, west


def test_a_person_has_one_row_and_a_seat_with_no_link_has_its_own(league):
    east, west = two_tables(league)
    evening(east, 3, Ash=10, Bryn=15)
    evening(west, 4, Wren=7, Cole=15)

    assert board(league)[0] == (1, "Ann Lee", 17)
    assert sorted(board(league)[1:]) == [(2, "Bo", 15), (2, "Cy", 15)]
    assert board(league, season=None)[0] == (1, "Ann Lee", 37)
    assert sorted(rows(league, "player", "score", season="Spring")) == [
        ("Ann", 10),
        ("Annie", 7),
        ("Bo", 15),
        ("Cy", 15),
    ]
    [ann] = league.get("/people")["people"]
    assert {(s["campaign_id"], s["player"]) for s in ann["seats"]} == {
        (east.id, "Ann"),
        (west.id, "Annie"),
    }
    player = west.invite(player="Annie").at(league)
    assert board(player, "person", "you", mine=True)[0] == ("Ann Lee", True)

    league.do("unlink_seat", campaign=west.id, player="Annie")
    assert board(league)[2:] == [(3, "Ann Lee", 10), (4, "Annie", 7)]


def test_the_cap_the_best_dates_and_attendance_go_by_the_person(league):
    east, west = two_tables(league, cap=10, best_dates=2, min_attendance=3)
    evening(east, 3, Ash=8)
    evening(west, 3, Wren=8)
    evening(east, 4, Ash=1)
    assert board(league) == []
    evening(west, 5, Wren=4)

    assert board(league, "person", "score", "raw") == [("Ann Lee", 14, 21)]
    opened = league.get("/results", subject="Ann Lee", season="Spring")
    assert [(r["campaign"], r["gain"], r["points"], r["counts"]) for r in opened["results"]] in (
        [("East", 8, 8, True), ("West", 8, 2, True), ("East", 1, 1, False), ("West", 4, 4, True)],
        [("West", 8, 8, True), ("East", 8, 2, True), ("East", 1, 1, False), ("West", 4, 4, True)],
    )


def test_two_people_share_a_name_and_a_merge_is_taken_back(league):
    east, west = two_tables(league)
    evening(east, 3, Bryn=5)
    evening(west, 4, Cole=6)
    one, other = add(league, "Sam"), add(league, "Sam")
    refusal = league.refused(
        "ambiguous_person", "link_seat", person="Sam", campaign=east.id, player="Bo"
    )
    assert refusal["people"] == [one, other]
    link(league, one, east, "Bo")
    link(league, other, west, "Cy")
    league.do("adjust_score", person=one, season="Spring", by=100, reason="Tidied up")
    apart = [(1, "Sam", 105), (2, "Sam", 6), (3, "Ann Lee", 0)]
    assert board(league) == apart

    league.do("merge_people", person=one, into=other)
    assert board(league) == [(1, "Sam", 111), (2, "Ann Lee", 0)]
    league.refused("no_change", "merge_people", person=other, into=one)
    league.do("unmerge_person", person=one)

    assert board(league) == apart
    [notice] = league.get("/notices", season="Spring")["notices"]
    assert notice["text"] == "The score of Sam in Spring was adjusted by +100: “Tidied up”."


def test_two_seats_that_sat_in_one_session_are_two_people(league):
    east, _ = two_tables(league)
    evening(east, 3)
    league.refused("sat_together", "link_seat", person="Ann Lee", campaign=east.id, player="Bo")
    link(league, add(league, "Bo B"), east, "Bo")
    league.refused("sat_together", "merge_people", person="Bo B", into="Ann Lee")
    league.refused("unknown_player", "link_seat", person="Bo B", campaign=east.id, player="Zed")
    claim = east.invite(player="Bo").at(league)
    problem(claim.send("link_seat", person="Bo B", campaign=east.id, player="Ann"), "read_only")


def test_a_closed_season_keeps_its_people_whatever_is_linked_or_corrected_since(league, tmp_path):
    east, west = two_tables(league, points=[3, 1], tie_breaks=["total"])
    [won, _] = evening(east, 3, Ash=10, Bryn=5)
    evening(west, 4, Wren=1, Cole=2)
    before = board(league)
    assert before == [(1, "Ann Lee", 4), (2, "Cy", 3), (3, "Bo", 1)]
    league.server.on(27)
    close(league)
    league.do("unlink_seat", campaign=west.id, player="Annie")
    checked(east.correct({won: [gaining("Ash", 4)]}), 201)
    leave(west)

    assert board(league) == before
    league.server.rebuild()
    assert board(league) == before
    league.do("accept_revision", season="Spring", campaign=east.id, reason="A slip")
    assert board(league) == [(1, "Bo", 3), (2, "Cy", 3), (3, "Ann Lee", 2)]
    verifies(tmp_path, league, east, west)


def test_a_late_change_that_moves_only_places_waits_and_can_be_accepted(league, tmp_path):
    east, _ = two_tables(league, points=[3, 1])
    first, second = evening(east, 3, Ash=10), evening(east, 4, Ash=1, Bryn=5)
    assert board(league) == [(1, "Ann Lee", 4), (1, "Bo", 4)]
    league.server.on(27)
    close(league)
    swapped = {first[0]: [gaining("Ash", 5)], second[0]: [gaining("Ash", 6)]}
    checked(east.correct(swapped), 201)

    [waiting] = league.get("/revisions", season="Spring")["revisions"]
    assert ("Ash's place on 4 Mar 2025", 2, 1) in [
        (each["name"], each["was"], each["now"]) for each in waiting["items"][0]["effects"]
    ]
    league.do("accept_revision", season="Spring", campaign=east.id, reason="Swapped")
    assert board(league) == [(1, "Ann Lee", 6), (2, "Bo", 2)]
    verifies(tmp_path, league, east)


def test_the_field_pays_by_place_and_a_gm_has_a_capped_credit(league):
    east, west = two_tables(
        league, points="field", attendance_points=10, gm_points=50, gm_results=1
    )
    link(league, add(league, "Gil"), east, "GM")
    evening(east, 3, Ash=2, Bryn=1)
    evening(east, 4, Ash=1, Bryn=1)
    evening(west, 5, absent=["Wren"], Cole=900)

    assert board(league, "person", "score", "results")[:2] == [
        ("Ann Lee", 151.25, 2),
        ("Bo", 63.75, 2),
    ]
    assert sorted(board(league, "person", "score")[2:]) == [
        ("Cy", 10),
        ("Gil", 50),
        ("The GM of West", 50),
    ]
    ran = league.get("/results", subject="Gil", season="Spring")["results"]
    assert [(r["kind"], r["left_out"]) for r in ran] == [("ran", None), ("ran", "gm_limit")]
    assert league.get("/leaderboard", season="Spring", board="people")["of"] == "points"


def test_the_final_decides_the_top_and_a_tie_break_says_that_it_decided(league, tmp_path):
    east, west = two_tables(league, points=[2, 1], tie_breaks=["countback", "total"], qualifiers=2)
    evening(east, 3, Ash=1, Bryn=9)
    evening(west, 4, Wren=1, Cole=5)
    fields = "person", "score", "decided_by", "qualifies"
    assert board(league, *fields) == [
        ("Bo", 2, "total", True),
        ("Cy", 2, "total", True),
        ("Ann Lee", 2, "countback", False),
    ]
    paged = league.get("/leaderboard", season="Spring", board="people", limit=2)
    assert board(league, "rank", "decided_by", after=paged["next"]) == [(3, "countback")]
    league.refused("unknown_session", "name_final", season="Spring", campaign=west.id, entry=1)
    evening(west, 10, Wren=3, Cole=2)
    league.do("name_final", season="Spring", campaign=west.id)
    crowned = [("Ann Lee", 2, "final"), ("Cy", 2, "final"), ("Bo", 2, None)]
    assert board(league, *fields[:3]) == crowned

    league.do("name_final", season="Spring", campaign=east.id)
    assert [name for name, *_ in board(league, *fields)] == ["Bo", "Ann Lee", "Cy"]
    league.do("name_final", season="Spring", campaign=west.id)
    league.server.on(27)
    close(league)
    assert board(league, *fields[:3]) == crowned
    league.refused("season_closed", "name_final", season="Spring")
    verifies(tmp_path, league, east, west)


def test_the_desk_says_when_the_final_has_been_voided(league):
    _, west = two_tables(league, points=[2, 1])
    evening(west, 4, Wren=1, Cole=5)
    began = evening(west, 10, Wren=3, Cole=2)[0] - 1
    league.do("name_final", season="Spring", campaign=west.id)

    def is_told():
        return [
            "lost its final" in page(league, at) for at in ("/desk", "/desk/close?season=Spring")
        ]

    assert is_told() == [False, False]
    checked(west.correct({began: []}), 201)
    assert is_told() == [True, True]
    league.do("name_final", season="Spring")
    assert is_told() == [False, False]


def test_a_season_can_be_for_those_who_entered(league):
    east, _ = two_tables(league, by_entry=True)
    evening(east, 3, Ash=1, Bryn=9)
    assert board(league) == []
    league.do("enter_season", season="Spring", person="Ann Lee")
    assert board(league) == [(1, "Ann Lee", 1)]
    league.do("merge_people", person="Ann Lee", into=add(league, "Ann L"))
    assert board(league) == [(1, "Ann L", 1)]
    league.do("enter_season", season="Spring", person="Ann L", entered=False)
    assert board(league) == []


def test_terms_that_are_set_once_a_season_has_begun_are_a_public_notice(harbour, league):
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 3, Ash=1)
    harbour.on(5)
    dates = {"starts": march(2), "ends": march(20)}
    league.refused("season_started", "create_season", name="Capped", cap=5, **dates)
    league.do("create_season", name="Capped", cap=5, reason="As agreed", **dates)
    league.do("create_season", name="Spring", points=[5, 3], best_results=4, **dates)
    league.do("amend_season", season="Spring", points="field", reason="Fairer", **dates)

    told = [
        [n["text"] for n in league.get("/notices", season=s)["notices"]]
        for s in ("Capped", "Spring")
    ]
    assert told == [
        ["Capped had begun when its terms were set (cap: 5): “As agreed”."],
        [
            "Spring had begun when its terms were set (points: 5, 3; best results: 4).",
            "Spring was amended (points from 5, 3 to by the field; best results from 4 to none): "
            "“Fairer”.",
        ],
    ]
    assert board(league) == [(1, "Ann", 0)]


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        ("term_needed", {"attendance_points": 1}),
        ("malformed", {"points": [1, 2]}),
        ("malformed", {"points": []}),
        ("malformed", {"tie_breaks": ["total", "total"]}),
    ],
)
def test_terms_that_make_no_sense_are_refused(league, code, terms):
    league.refused(code, "create_season", name="Spring", starts=march(2), ends=march(9), **terms)


def test_a_struck_gain_loses_its_place_on_every_board(league):
    east, _ = two_tables(league, points=[3, 1])
    evening(east, 3, Bryn=5)
    ruling = gain(east, "Ash", 50)
    appeal = east.invite(player="Bo").post("/appeals", {"entry": ruling, "reason": "Fifty?"})
    league.do("rule_appeal", appeal=appeal["appeal"], upheld=True, strike=True, reason="No")

    assert board(league) == [(1, "Bo", 3), (2, "Ann Lee", 1)]
    assert board(league, season=None)[0] == (1, "Ann Lee", 20)
    league.do("lift_strike", appeal=appeal["appeal"], reason="It was fair")
    assert board(league) == [(1, "Ann Lee", 3), (2, "Bo", 1)]
    assert board(league, season=None)[0] == (1, "Ann Lee", 70)


def test_setting_characters_up_before_the_first_session_is_no_result(league):
    season(league, points=[3, 1])
    gm = found(league)
    league.server.on(3)
    make(gm, "Ash", "Ann", renown=15)
    make(gm, "Bryn", "Bo")
    assert board(league) == []

    evening(gm, 4, Bryn=1)
    assert board(league, "person", "score", "results") == [("Bo", 3, 1), ("Ann", 1, 1)]
    assert board(league, "score", "results", season=None) == [(15, 1), (11, 1)]
