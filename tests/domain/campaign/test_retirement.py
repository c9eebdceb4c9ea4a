"""Characters who retire, change hands or change their names."""

from tests.domain.games.speed_dungeon.delve import SHEET
from tests.support.table import Table, event


def board(table):
    return {row["player"]: (row["character"], row["score"]) for row in table.leaderboard}


def test_the_retired_do_not_come_back_with_a_session_and_earn_nothing(table):
    assert table.do("retire", character="Cora")["text"] == "Cora retired."
    assert "Cora" not in table.do("start_session")["text"]
    table.enter()
    table.do("finish_dungeon")
    assert (table.each("renown"), table.each("retired")) == ([20, 20, 10], [False, False, True])
    assert [row["retired"] for row in table.leaderboard] == [False, False, True]
    for command in ("arrive", "depart", "retire"):
        table.refused("character_retired", command, character="Cora")
    table.refused("character_retired", "rename", character="Cora", name="Cor", sender="South")


def test_retiring_frees_the_player_and_can_be_reversed(table):
    new = {"name": "Dov", "player": "South", "sender": "South", **SHEET}
    table.refused("gm_only", "create_character", **new)
    table.refused("gm_only", "retire", character="Cora", sender="South")
    table.do("retire", character="Cora")
    table.do("create_character", **new)
    table.do("unretire", character="Cora")
    table.refused("no_change", "unretire", character="Cora")
    table.enter()
    table.do("finish_dungeon")
    assert table.each("renown") == [20] * 4
    assert table.replayed() == table.campaign


def test_nobody_retires_out_of_an_open_challenge_or_once_dead(table):
    table.enter()
    table.kill("Bram")
    table.refused("character_dead", "retire", character="Bram")
    table.refused("character_dead", "hand_over", character="Bram", player="West")
    table.challenge(2, Ash=1)
    table.refused("in_open_contest", "retire", character="Ash")


def test_retiring_in_dungeon_plungin():
    table = Table("dungeon-plungin")
    for name in ("Wick", "Pell"):
        table.do("import_character", name=name, player=name)
    table.do("retire", character="Pell")
    table.do("start_session")
    went_in = event(table.do("enter_dungeon", dungeon="Pit"), "went_in")
    assert went_in["characters"] == [table["Wick"]["id"]]


def test_gains_stay_with_whoever_played_the_character(table):
    table.set("Bram", renown=25)
    table.refused("gm_only", "hand_over", character="Bram", player="West", sender="East")
    handed = table.do("hand_over", character="Bram", player="West")
    assert handed["text"] == "Bram passed from East to West."
    table.refused("no_change", "hand_over", character="Bram", player="West")
    table.refused("not_yours", "rename", character="Bram", name="Bran", sender="East")
    table.do("rename", character="Bram", name="Bran", sender="West")
    table.set("Bran", renown=28)
    assert (board(table)["East"], board(table)["West"]) == (("Bran", 25), ("Bran", 3))
    table.do("hand_over", character="Bran", player="East")
    table.set("Bran", renown=30)
    assert (board(table)["East"], board(table)["West"]) == (("Bran", 27), ("Bran", 3))
    table.correct({5: []})
    assert (board(table)["East"], board(table)["West"]) == (("Bran", 12), ("Bran", 3))


def test_an_old_name_finds_its_character_until_it_is_somebody_elses(table):
    for name in ("Ash the Bold", "Ash the Old"):
        table.do("rename", character="Ash", name=name)
    table.set("ash the bold", loot=2)
    assert table["Ash"]["loot"] == 2
    table.do("rename", character="Bram", name="Ash")
    assert table["Ash"]["loot"] == 0
    table.do("rename", character="Ash", name="Bram")
    table.refused("unknown_character", "rename", character="Ash", name="Either")
