"""An imported row attends its own date, and no other."""

import pytest

from tests.api.http.leagues.harbour import evening, found, gain, make, opened, rows, season
from tests.api.http.leagues.test_closing import close, verifies

SPRING = {"season": "Spring"}
HEADER = "Date,Character,Player,Renown\n"


def board(league, **query):
    return rows(league, "player", "score", **query)


def came(gm):
    sessions = gm.get("/sessions")["sessions"][1:]
    return [([c["name"] for c in s["characters"] if c["present"]], s["absent"]) for s in sessions]


@pytest.mark.parametrize(
    ("game", "number"), [("speed-dungeon", "Renown"), ("dungeon-plungin", "Silver")]
)
def test_somebody_who_last_played_long_ago_meets_no_minimum(harbour, tmp_path, game, number):
    league = harbour.league(game)
    season(league, min_attendance=1)
    gm = found(league, game=game)
    harbour.on(2)
    sheet = "2025-01-01,Ivo,Pia,3\n2025-01-01,Una,Raf,3\n2025-03-02,Ivo,Pia,2\n"
    gm.post("/import", content=HEADER.replace("Renown", number) + sheet)
    assert board(league, **SPRING) == [("Pia", 2)]
    assert came(gm) == [(["Ivo", "Una"], []), (["Ivo"], ["Una"])]
    assert "At the table: Ivo." in gm.get("/sessions/2/recap").decode()

    evening(gm, 3)
    assert came(gm)[-1] == (["Ivo", "Una"], [])
    assert board(league, **SPRING) == [("Pia", 2), ("Raf", 0)]
    harbour.on(28)
    close(league)
    verifies(tmp_path, league, gm)


def test_a_former_member_is_not_in_this_season(harbour, league):
    season(league)
    gm = found(league)
    make(gm, "Ivo", "Pia")
    evening(gm, 2, Ivo=-2)
    gm.post("/import", content=HEADER + "2024-03-04,Una,Raf,3\n")
    assert board(league, **SPRING) == [("Pia", -2)]
    assert board(league) == [("Raf", 13), ("Pia", 8)]
    assert opened(league, rows(league)[0])["sources"] == {"starting score": 10, "imports": 3}


def test_a_row_with_no_gain_attends_and_so_does_playing_on_after_an_import(harbour, league):
    season(league, min_attendance=1)
    gm = found(league)
    harbour.on(2)
    old = "".join(f"2025-01-01,{who},1,\n" for who in ("Ivo,Pia", "Una,Raf", "Eli,Sam"))
    gm.post("/import", content=f"Date,Character,Player,Renown,Note\n{old}2025-03-02,Ivo,,0,Came\n")
    gain(gm, "Una", 4)
    assert board(league, **SPRING) == [("Raf", 4), ("Pia", 0)]
    assert came(gm)[-1] == (["Ivo", "Una"], ["Eli"])


def test_a_row_of_tonight_attends_tonight_until_it_is_undone(league):
    gm = found(league)
    make(gm, "Ivo", "Pia")
    make(gm, "Una", "Raf")
    evening(gm, 2, absent=["Una"])
    gm.post("/import", content=HEADER + "2025-03-02,Una,Raf,3\n")
    assert came(gm) == [(["Ivo", "Una"], [])]
    assert gm.character("Una")["absent"]
    gm.do("undo")
    assert came(gm) == [(["Ivo"], ["Una"])]


def test_an_updated_sheet_moves_attendance_with_its_rows(harbour, league):
    season(league, min_attendance=1)
    gm = found(league)
    harbour.on(9)
    old = HEADER + "2025-01-01,Ivo,Pia,3\n2025-01-01,Una,Raf,3\n"
    gm.post("/import", content=old + "2025-03-02,Ivo,Pia,2\n")
    gm.post("/import", content=old + "2025-03-04,Una,Raf,2\n", **{"as": "update"})
    assert board(league, **SPRING) == [("Raf", 2)]
    assert came(gm)[-1] == (["Una"], ["Ivo"])
