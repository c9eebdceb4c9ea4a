"""Names as people really write them."""

import unicodedata
from urllib.parse import quote

import pytest

from domain import limits
from tests.api.http.play import award, gift, hero, seqs
from tests.support.server import checked, problem

ODD = [
    'Jinx "Chef" III',
    "Grum’shar",
    "Zoë 🐉",
    "AC/DC",
    "/Slash//Slash/",
    "100% Orc",
    "Half%2FElf",
    "Bank/statement",
    "Bank/statement.csv",
    "Who? #1 & co+",
    "back\\slash",
    "<b>{0}</b>",
]


@pytest.mark.parametrize("name", ODD)
def test_an_odd_name_works_everywhere(gm, name):
    gm.post("/entries", hero(name, name))
    player = gm.invite("player", name)
    gm.post("/entries", award(5, name))
    for spelling in (name, name.upper(), unicodedata.normalize("NFD", name)):
        assert name in player.post("/entries", gift(1, spelling))["text"]
        sheet = player.character(spelling)
        assert (sheet["name"], sheet["player"]) == (name, name)
        assert player.statement(spelling, "loot")["lines"][-1]["balance"] == sheet["loot"]
    assert seqs(gm.entries(character=name)) == [4, 6, 7, 8, 9]
    assert name in [row["character"] for row in gm.get("/leaderboard")["rows"]]
    csv = gm.get(f"/characters/{quote(name, safe='')}/statement.csv", of="loot")
    assert name.replace('"', '""') in csv.decode()


def test_a_slash_need_not_be_escaped(gm):
    gm.post("/entries", hero("AC/DC", "Cy"))
    assert gm.get("/characters/AC/DC")["name"] == "AC/DC"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Bob", "Bob"),
        ("Bob", " bOB "),
        ("Bob", "Bo\u200bb"),
        ("Zo\u00eb", "Zoe\u0308"),
        ("Grum'shar", "Grum’shar"),
        ('Jinx "Chef"', "Jinx “Chef”"),
    ],
)
def test_a_second_bob_gets_a_clear_answer(gm, first, second):
    gm.post("/entries", hero(first, "Cy"))
    taken = problem(gm.request("POST", "/entries", hero(second, "Di")), "name_taken", 409)
    assert f"already a character called {first}." in taken["detail"]
    gm.refused("name_taken", "rename", character="Ash", name=second)
    assert gm.character(second)["name"] == first


@pytest.mark.parametrize(
    "name",
    ["", "  ", "\u200b", "a\x00b", "\u202eboB", "character-2", "x" * (limits.NAME + 1)],
)
def test_what_is_no_name_is_refused(gm, name):
    problem(gm.request("POST", "/entries", hero(name, "Cy")), "malformed", 422)


def test_a_name_that_grows_when_normalised_never_makes_the_log_unreadable(gm):
    qa = "\u0958"
    problem(gm.request("POST", "/entries", hero(qa * limits.NAME, "Cy")), "malformed", 422)
    made = gm.post("/entries", hero(qa * (limits.NAME // 2), "Cy"))
    assert gm.entries()[-1] == made


def test_a_player_is_not_named_for_a_hidden_text(gm):
    problem(gm.request("POST", "/entries", hero("Cato", "[erased]")), "reserved_name", 422)


def test_an_unknown_name_suggests_the_nearest(gm):
    unknown = gm.refused("unknown_character", "depart", character="Ahs")
    assert unknown["detail"] == "There is no character called Ahs. Did you mean Ash?"
    assert checked(gm.request("GET", "/characters/Brin"), 404)["suggestion"] == "Bryn"
    assert gm.refused("unknown_character", "depart", character="Quux")["suggestion"] is None
    assert gm.refused("unknown_player", "erase_text", player="Anna")["suggestion"] == "Ana"
    assert "The nearest is buy_renown" in gm.refused("malformed", "buy_renwon")["detail"]


@pytest.mark.parametrize(
    ("reason", "told"), [("A slip", "“A slip”."), ("A slip.", "“A slip.”"), ("Why?", "“Why?”")]
)
def test_a_quoted_text_that_ends_a_sentence_gets_one_stop(gm, reason, told):
    entry = gm.do("adjust", character="Ash", field="exp", by=1, reason=reason)
    assert entry["text"].endswith(told) and entry["command"]["reason"] == reason
