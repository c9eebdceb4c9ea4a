import pytest
from pydantic import ValidationError

from domain.games.speed_dungeon.belongings import TREASURES_EACH
from tests.domain.games.speed_dungeon.delve import Delve

PARTINGS = [("give", {"to": "Bram"}), ("cache_loot", {"place": "The well"})]


@pytest.mark.parametrize(("type", "fields"), PARTINGS)
def test_nobody_gives_or_caches_six_of_five_loot(inn, type, fields):
    inn.set("Ash", loot=5)
    refusal = inn.refused("not_enough_loot", type, character="Ash", loot=6, **fields)
    assert refusal.facts == {"needed": 6, "held": 5}
    inn.do(type, character="Ash", loot=5, **fields)
    assert inn["Ash"]["loot"] == 0


@pytest.mark.parametrize("loot", [-1, 0, 1.5, True, "1"])
@pytest.mark.parametrize(("type", "fields"), PARTINGS)
def test_loot_is_a_positive_whole_number(inn, type, fields, loot):
    inn.set("Ash", loot=5)
    with pytest.raises(ValidationError):
        inn.do(type, character="Ash", loot=loot, **fields)


def test_a_gift_needs_only_the_giver_at_any_time(crypt):
    crypt.win("Ash", loot=2, treasures=["wand"])
    crypt.challenge(1)
    crypt.do("give", sender="North", character="Ash", to="Bram", loot=1, treasure="Wand")
    assert (crypt.each("loot"), crypt.treasures("Bram")) == ([1, 1, 0], ["wand"])
    assert crypt.each("pool") == [11, 12, 11]


def test_a_gift_is_something_for_somebody_else_who_is_alive(town):
    town.set("Ash", loot=2)
    town.kill("Bram")
    town.refused("nothing_given", "give", character="Ash", to="Cora")
    town.refused("same_character", "give", character="Ash", to="Ash", loot=1)
    town.refused("character_dead", "give", character="Ash", to="Bram", loot=1)


def test_a_found_treasure_outlasts_a_recovery_but_not_another_dungeon(crypt):
    crypt.win("Ash", treasures=["wand"])
    crypt.do("begin_recovery")
    crypt.do("end_recovery")
    crypt.enter()
    assert crypt.treasures("Ash") == ["wand"]
    crypt.go_to("Gallows Mine")
    assert crypt.treasures("Ash") == []


def test_a_treasure_found_before_any_dungeon_belongs_to_the_first(town):
    town.win("Ash", treasures=["wand"])
    town.enter()
    assert town.treasures("Ash") == ["wand"]
    town.go_to("Gallows Mine")
    assert town.treasures("Ash") == []


@pytest.mark.parametrize(("permanent", "left"), [(False, []), (True, ["wand"])])
def test_a_bought_treasure_costs_seven_and_lasts_one_dungeon_or_by_option_for_good(permanent, left):
    table = Delve(bought_treasure_permanent=permanent)
    table.recover()
    table.set("Ash", loot=7)
    table.do("buy_treasure", character="Ash", treasure="wand")
    assert table["Ash"]["loot"] == 0
    table.do("end_recovery")
    table.enter()
    assert table.treasures("Ash") == ["wand"]
    table.go_to("Gallows Mine")
    assert table.treasures("Ash") == left


def test_three_loot_in_a_recovery_keep_a_treasure_for_good_whoever_then_holds_it(crypt):
    crypt.win("Ash", loot=6, treasures=["wand"])
    crypt.refused("not_in_recovery", "keep_treasure", character="Ash", treasure="wand")
    crypt.do("begin_recovery")
    crypt.do("keep_treasure", character="Ash", treasure="wand")
    assert crypt["Ash"]["loot"] == 3
    crypt.refused("already_permanent", "keep_treasure", character="Ash", treasure="wand")
    crypt.do("give", character="Ash", to="Bram", treasure="wand")
    crypt.do("end_recovery")
    crypt.enter("Gallows Mine")
    assert crypt.treasures("Bram") == ["wand"]


def test_of_two_treasures_with_one_name_the_fleeting_one_is_meant(inn):
    inn.set("Ash", loot=3)
    for permanent in (True, False):
        terms = {"treasure": True, "permanent": permanent, "reason": "An heirloom"}
        inn.do("grant", character="Ash", thing="wand", **terms)
    inn.do("keep_treasure", character="Ash", treasure="wand")
    assert [treasure["permanent"] for treasure in inn["Ash"]["treasures"]] == [True, True]


def test_there_is_a_limit_to_the_treasures_that_one_can_carry(town):
    granted = {"character": "Ash", "thing": "pebble", "treasure": True, "reason": "A hoard"}
    for _ in range(TREASURES_EACH):
        town.do("grant", **granted)
    town.refused("too_many_treasures", "grant", **granted)
