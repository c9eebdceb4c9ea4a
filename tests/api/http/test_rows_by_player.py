"""A sheet whose rows name players, and not their characters."""

import pytest

from infra.spreadsheets.matching import spelling
from tests.api.http.leagues.harbour import Harbour, make
from tests.infra.spreadsheets.sheets import xlsx
from tests.support.server import problem

NIGHTS = "Player,2025-02-03,2025-02-10\nPia,3,4\nRaf,absent,5\n"


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harbour")
    with Harbour(folder, str(folder / "ledger.db")) as harbour:
        yield harbour


@pytest.fixture
def gm(harbour):
    gm = harbour.campaign()
    make(gm, "Ivo", "Pia")
    make(gm, "Una", "Raf")
    return gm


def send(gm, content, **answers):
    return gm.request("POST", "/import", content=content, of="renown", **answers)


def bring_in(gm, content, **answers):
    return gm.post("/import", content=content, of="renown", **answers)


def asked(reply):
    questions = problem(reply, "character_needed")["reading"]["questions"]
    return [each["subject"] or [*each["choices"]] for each in questions if not each["answer"]]


def gained(gm):
    return {c["name"]: (c["player"], c["renown"] - 10) for c in gm.get("/party")["characters"]}


@pytest.mark.parametrize(
    "content",
    [
        NIGHTS,
        NIGHTS.replace("Player", "Name"),
        NIGHTS.replace("Player", "").replace("Pia", "PIA"),
        NIGHTS.replace("Raf", "Una"),
        "Date,Pia,Raf\n2025-02-03,3,-\n2025-02-10,4,5\n",
        "Date,Player,Renown,Note\n2025-02-03,Pia,7,Late\n2025-02-10,Raf,5,\n",
    ],
)
def test_a_player_with_one_character_needs_no_question(gm, content):
    done = bring_in(gm, content)
    assert gained(gm) == {"Ivo": ("Pia", 7), "Una": ("Raf", 5)}
    assert "ivo for pia" in done["reading"]["remarks"][-1].lower()
    # The log cannot forget, so it holds nothing that is made from a player's name alone.
    assert spelling("Pia") not in repr(gm.entries())
    assert bring_in(gm, content)["entries"] == []


def test_a_tab_of_many_players_is_not_a_character(gm):
    make(gm, "Cy", "Sam")
    rows = (["2025-02-03", player, 1] for player in ("Pia", "Raf", "Sam"))
    bring_in(gm, xlsx(Spring=[["Date", "Player", "Renown"], *rows]))
    assert gained(gm) == {"Ivo": ("Pia", 1), "Una": ("Raf", 1), "Cy": ("Sam", 1)}


def test_a_player_with_two_is_asked_about_new_nights_alone(gm):
    bring_in(gm, NIGHTS)
    make(gm, "Cy", "Pia")
    bring_in(gm, NIGHTS.replace("3,4", "2,4"), **{"as": "update"})
    grown = "Player,2025-02-03,2025-02-10,2025-02-17\nPia,2,4,1\nRaf,,5,\n"
    assert asked(send(gm, grown)) == [["Pia=Ivo", "Pia=Cy"]]
    bring_in(gm, grown, character="Pia=Cy")
    assert gained(gm) == {"Ivo": ("Pia", 6), "Una": ("Raf", 5), "Cy": ("Pia", 1)}
    assert bring_in(gm, grown)["entries"] == []


def test_a_player_with_none_is_asked_for_a_name(harbour):
    gm = harbour.campaign()
    assert asked(send(gm, NIGHTS)) == ["Pia", "Raf"]
    bring_in(gm, NIGHTS, character=["Pia=Ivo", "Raf=Raf"])
    assert gained(gm) == {"Ivo": ("Pia", 7), "Raf": ("Raf", 5)}
    assert bring_in(gm, NIGHTS)["entries"] == []


@pytest.mark.parametrize("heading", ["Player", "Name"])
def test_a_strange_or_erased_name_among_players_is_asked_about(gm, heading):
    gm.do("erase_text", player="Raf")
    content = NIGHTS.replace("Player", heading) + "Pai,1,\nSam,,2\n"
    assert asked(send(gm, content)) == ["Pai", "Raf", "Sam"]
    bring_in(gm, content, character=["Pai=Ivo", "Raf=Una", "Sam=Cy"])
    assert gained(gm) == {"Ivo": ("Pia", 8), "Una": ("[erased]", 5), "Cy": ("Sam", 2)}
    assert spelling("Raf") not in repr(gm.entries())


def test_each_player_of_one_character_keeps_their_own_rows(gm):
    gm.do("hand_over", character="Ivo", player="Sam")
    gm.do("rename_player", player="Pia", name="Pippa")
    bring_in(gm, "Name,2025-02-03,2025-02-10\nPia,3,\nSam,,4\n")
    board = {row["player"]: row["score"] for row in gm.get("/leaderboard")["rows"]}
    assert board == {"Pippa": 13, "Raf": 10, "Sam": 4}


def test_a_character_may_be_named_after_a_player(gm):
    bring_in(gm, "Date,Character,Player,Renown\n2025-02-03,Pia,Raf,2\n")
    bring_in(gm, "Date,Character,Renown\n2025-02-04,Pia,1\n")
    bring_in(gm, "Date,Player,Renown\n2025-02-05,Pia,4\n")
    assert gained(gm) == {"Ivo": ("Pia", 4), "Una": ("Raf", 0), "Pia": ("Raf", 3)}
