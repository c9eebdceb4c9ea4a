"""A league whose campaigns rename, retire, hand over, import and archive."""

from tests.api.http.leagues.harbour import (
    Harbour,
    code,
    evening,
    found,
    gain,
    leave,
    make,
    opened,
    rows,
    scores,
    season,
)
from tests.api.http.leagues.test_closing import close, pending, played, verifies
from tests.support.server import problem

SPRING = {"season": "Spring"}


def players(league, **query):
    return dict(rows(league, "player", "score", **query))


def test_every_board_follows_renames_and_a_closed_season_still_verifies(harbour, league, tmp_path):
    one, two, _ = played(league)
    league.do("adjust_score", campaign=one.id, character="Ash", by=1, reason="Kind", **SPRING)
    close(league)
    renaming = {"commands": [{"type": "rename_campaign", "name": "Mondays"}]}
    renaming["commands"].append({"type": "free_roll", "dice": "1d6"})
    for _ in range(2):
        one.post("/entries/batch", renaming, headers={"Idempotency-Key": "once"})
    one.do("rename_player", player="Ann", name="Anne")
    league.do("rename_league", name="Harbor League")
    assert [entry["text"] for entry in league.entries()[-2:]] == [
        "Tuesdays is now called Mondays.",
        "Harbour League is now called Harbor League.",
    ]

    def check(league):
        for query in ({}, SPRING):
            shown = rows(league, "player", "campaign", **query)
            assert shown == [("Bo", "Fridays"), ("Anne", "Mondays")]
        assert league.get("/leaderboard")["league"] == "Harbor League"
        assert "Ash of Mondays" in league.get("/notices", **SPRING)["notices"][0]["text"]
        assert pending(league) == []

    check(league)
    harbour.rebuild()
    check(league)
    verifies(tmp_path, league, one, two)
    with Harbour(tmp_path, str(tmp_path / "other.db")) as other:
        token, *_ = [other.restore(each.get("/export")) for each in (league, one, two)]
        moved = league.via(other)
        moved.token = token
        check(moved)
    one.do("erase_text", player="Anne")
    assert players(league, **SPRING) == {"Bo": 40, "[erased]": 31}


def test_the_retired_are_marked_on_every_board(harbour, league, tmp_path):
    one, two, _ = played(league)
    one.do("retire", character="Ash")
    close(league)
    for query in ({}, SPRING, {"board": "characters"}, {"board": "characters", **SPRING}):
        assert rows(league, "character", "retired", **query) == [("Bryn", False), ("Ash", True)]
    assert opened(league, rows(league)[1])["retired"] == ["Ash"]
    lines = league.get("/leaderboard.csv").decode().splitlines()
    assert lines[1:] == ["1,Bo,Bryn,Fridays,105,105,,league", "2,Ann,Ash,Tuesdays,40,40,yes,league"]
    one.do("unretire", character="Ash")
    assert rows(league, "retired") == [(False,), (False,)]
    assert pending(league) == []
    verifies(tmp_path, league, one, two)


def test_gains_stay_with_whoever_played_the_character_then(harbour, league, tmp_path):
    season(league)
    gm = found(league)
    make(gm, "Ash", "Ann")
    [first] = evening(gm, 3, Ash=30)
    league.do("adjust_score", campaign=gm.id, character="Ash", by=-4, reason="Soft", **SPRING)
    gm.do("hand_over", character="Ash", player="Bo")
    assert players(league, **SPRING) == {"Ann": 26}
    evening(gm, 4, Ash=7)
    ann = rows(league, **SPRING)[0]
    adjusting = {"campaign": gm.id, "character": "Ash", "reason": "Fair", **SPRING}
    league.do("adjust_score", by=1, seat=ann["subject"], **adjusting)
    league.do("adjust_score", by=2, **adjusting)
    league.refused("unknown_player", "adjust_score", by=1, seat="seat_0", **adjusting)

    def check():
        assert players(league) == {"Ann": 40, "Bo": 7}
        assert players(league) == dict(rows(gm, "player", "score"))
        assert players(league, **SPRING) == {"Ann": 27, "Bo": 9}
        assert players(league, board="characters", **SPRING) == {"Bo": 36}
        boards = (rows(league, board=board, **SPRING) for board in ("players", "parties"))
        behind = [opened(league, row, **SPRING) for board in boards for row in board]
        assert [(b["sources"], [p["gained"] for p in b["course"]]) for b in behind] == [
            ({"rulings": 30, "adjustments": -3}, [30]),
            ({"rulings": 7, "adjustments": 2}, [7]),
            ({"rulings": 37, "adjustments": -1}, [30, 7]),
        ]

    check()
    harbour.on(28)
    close(league)
    harbour.rebuild()
    check()
    gm.do("hand_over", character="Ash", player="Cy")
    assert pending(league) == []
    assert gm.correct({first: []}).status_code == 201
    league.do("accept_revision", campaign=gm.id, reason="Agreed", **SPRING)
    assert players(league, **SPRING) == {"Bo": 9, "Ann": -3}
    verifies(tmp_path, league, gm)


def test_changing_hands_gets_round_no_cap_and_earns_no_attendance(league):
    season(league, cap=10, best_dates=1)
    season(league, name="Keen", min_attendance=2)
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 3, Ash=8)
    evening(gm, 4, Ash=30)
    gm.do("hand_over", character="Ash", player="Bo")
    evening(gm, 5, Ash=30)
    assert players(league, **SPRING) == {"Ann": 10, "Bo": 10}
    assert rows(league, "score", board="parties", **SPRING) == [(10,)]
    assert players(league, season="Keen") == {"Ann": 38}


def test_a_character_who_is_handed_back(league):
    gm = found(league)
    make(gm, "Ash", "Ann", 15)
    for player, by in (("Bo", 4), ("Ann", 2)):
        gm.do("hand_over", character="Ash", player=player)
        gain(gm, "Ash", by)
    assert players(league) == dict(rows(gm, "player", "score")) == {"Ann": 17, "Bo": 4}


def test_an_imported_row_counts_on_its_own_date_and_totals_on_none(harbour, league, tmp_path):
    season(league, starts=5)
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 10, Ash=1)
    gm.post("/import", content=b"date,character,renown\n2025-03-03,Ash,20\n2025-03-06,Ash,4\n")
    totals = b"character,player,renown\nAsh,Ann,100\nBryn,Bo,500\n"
    gm.post("/import", content=totals, **{"as": "totals"})
    assert scores(league) == {"Bryn": 500, "Ash": 100}
    assert scores(league, **SPRING) == {"Ash": 5}
    course = opened(league, rows(league, **SPRING)[0], **SPRING)["course"]
    assert [(p["date"], p["gained"]) for p in course] == [("2025-03-06", 4), ("2025-03-10", 1)]
    assert opened(league, rows(league)[0])["sources"] == {"starting score": 10, "imports": 490}
    harbour.on(28)
    close(league)
    assert scores(league, **SPRING) == {"Ash": 5}
    verifies(tmp_path, league, gm)


def test_archiving_dodges_no_appeal_and_no_closing(harbour, league, tmp_path):
    one, two, entry = played(league)
    ann = one.invite(player="Ann")
    one.do("archive")
    league.refused("season_open", "archive")
    close(league)
    assert scores(league, **SPRING) == {"Bryn": 40, "Ash": 30}
    league.do("archive")
    league.refused("archived", "create_season", name="May", starts="2025-05-01", ends="2025-05-31")
    league.refused("archived", "adjust_score", campaign=one.id, character="Ash", by=1, reason="So")
    problem(harbour.campaign().request("POST", "/league", {"code": code(league)}), "archived")

    appeal = ann.post("/appeals", {"entry": entry, "reason": "Too much"})["appeal"]
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="It was")
    assert scores(league, **SPRING)["Bryn"] == 40
    assert not scores(league, **SPRING).get("Ash")
    two.do("rename_campaign", name="Saturdays")
    leave(two)
    league.do("unarchive")
    appeal = ann.post("/appeals", {"entry": entry, "reason": "Once more"})["appeal"]
    league.refused("appeal_open", "archive")
    league.do("exclude_campaign", campaign=one.id, reason="Gone")
    assert one.get("/party")["league"] is None
    verifies(tmp_path, league, one, two)
