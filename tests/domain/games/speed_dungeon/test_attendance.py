import pytest

from tests.domain.games.speed_dungeon.delve import lost, rolled


def test_the_absent_neither_roll_nor_suffer_nor_trade(town):
    town.set("Ash", loot=1)
    town.do("start_session", absent=["Cora"])
    town.challenge(1)
    for type, fields in {
        "roll": {"character": "Cora", "dice": 1},
        "resolve_challenge": {"consequences": lost("Cora", gear=1)},
        "break_bond": {"character": "Ash", "victim": "Cora", "description": "Kin"},
        "give": {"character": "Ash", "to": "Cora", "loot": 1},
    }.items():
        town.refused("character_absent", type, **fields)
    assert town.open("challenge")[0]["who"] == ["North", "East", "GM"]


def test_the_absent_miss_penalties_and_rewards_alike(crypt):
    crypt.do("start_session", absent=["Cora"])
    crypt.do("begin_recovery")
    crypt.do("end_recovery")
    crypt.enter("Gallows Mine", 30)
    crypt.do("finish_dungeon")
    assert crypt.each("renown") == [29, 29, 10]


def test_the_absent_keep_their_loot_on_hand_and_their_stories(inn):
    inn.set("Cora", loot=3, stories=2)
    inn.do("depart", character="Cora")
    assert inn.party["open"] == []
    inn.do("end_recovery")
    assert [inn["Cora"][field] for field in ("loot", "cached", "stories")] == [3, 0, 2]


def test_one_who_dies_while_away_is_treated_as_dead_and_not_as_absent(inn):
    inn.set("Cora", stories=2)
    inn.do("depart", character="Cora")
    for stat, dice in {"kind": 2, "primary": 4, "secondary": 3}.items():
        inn.do("adjust", character="Cora", field=stat, by=-dice, reason="The plague")
    assert len(inn.open("stories")) == 1
    inn.do("end_recovery")
    assert inn["Cora"]["stories"] == 0


def test_a_treasure_lapses_with_the_partys_travels_even_if_its_holder_is_absent(crypt):
    crypt.win("Cora", treasures=["wand"])
    crypt.do("depart", character="Cora")
    crypt.go_to("Gallows Mine")
    assert crypt.treasures("Cora") == []


@pytest.mark.parametrize("comeback", [("arrive", {"character": "Cora"}), ("start_session", {})])
def test_arriving_late_inside_a_new_dungeon_counts_as_entering_it(crypt, comeback):
    crypt.do("leave_dungeon")
    crypt.do("start_session", absent=["Cora"])
    crypt.enter("Gallows Mine")
    assert crypt["Cora"]["rerolls"] == 0
    crypt.do(comeback[0], **comeback[1])
    assert crypt["Cora"]["rerolls"] == 3
    crypt.do("begin_recovery")
    assert crypt["Cora"]["renown"] == 9


def test_coming_back_inside_a_dungeon_that_one_has_been_in_loses_the_rerolls(crypt):
    crypt.do("start_session", absent=["Cora"])
    crypt.do("start_session")
    assert crypt.each("rerolls") == [3, 3, 0]


def test_nobody_leaves_with_a_part_in_what_is_open(inn):
    inn.set("Bram", cached=2)
    inn.do("end_recovery")
    inn.recover()
    inn.do("open_challenge", gm=rolled(0), rolls={"Ash": rolled(1)}, caches=["Bram"])
    inn.refused("in_open_contest", "depart", character="Ash")
    inn.refused("in_open_contest", "start_session", absent=["Bram"])
    inn.do("resolve_challenge")
    inn.do("open_pvp", sides=[["Ash"], ["Bram"]])
    inn.refused("in_open_contest", "depart", character="Bram")
    inn.do("depart", character="Cora")
