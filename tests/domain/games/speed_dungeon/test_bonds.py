import pytest

from tests.support.table import event

TOLD = {"traitor": "Cora", "victim": "Bram"}


def test_each_holder_describes_their_own_direction_before_breaking_it(town):
    town.do("describe_bond", character="Ash", description="Cousins", **{"with": "Bram"})
    assert town.bond("Ash", "Bram")["description"] == "Cousins"
    town.refused("bond_undescribed", "break_bond", character="Bram", victim="Ash")
    town.do("break_bond", character="Ash", victim="Bram")


def test_a_theft_takes_all_loot_on_hand_but_no_cache_and_breaks_the_bond_both_ways(town):
    town.set("Bram", loot=6, cached=4)
    town.betray("Cora", "Bram", steal="loot", sender="South")
    assert (town.each("loot"), town["Bram"]["cached"]) == ([0, 0, 6], 4)
    assert town.bond("Cora", "Bram")["broken"] and town.bond("Bram", "Cora")["broken"]
    town.refused("bond_broken", "break_bond", character="Bram", victim="Cora", description="Kin")


def test_robbing_a_pauper_still_breaks_the_bond(town):
    assert event(town.betray("Cora", "Bram", steal="loot"), "loot_moved")["loot"] == 0
    assert town.bond("Bram", "Cora")["broken"]


def test_a_theft_may_take_one_treasure_instead_even_in_the_middle_of_a_challenge(crypt):
    crypt.win("Bram", loot=2, treasures=["wand", "ring"])
    crypt.challenge(1)
    theft = {"character": "Cora", "victim": "Bram", "description": "Kin"}
    crypt.refused("treasure_not_named", "break_bond", steal="treasure", **theft)
    crypt.refused("one_theft", "break_bond", steal="loot", treasure="wand", **theft)
    crypt.refused("unknown_treasure", "break_bond", treasure="boots", **theft)
    crypt.do("break_bond", steal="treasure", treasure="wand", **theft)
    assert (crypt.treasures("Cora"), crypt.treasures("Bram")) == (["wand"], ["ring"])
    assert crypt["Bram"]["loot"] == 2


@pytest.mark.parametrize("dead", ["Cora", "Bram"])
def test_a_bond_breaks_only_between_the_living(town, dead):
    town.kill(dead)
    town.refused("character_dead", "break_bond", character="Cora", victim="Bram", description="Kin")


def test_a_betrayal_costs_three_renown_once_when_it_is_told_outside_a_dungeon(crypt):
    crypt.refused("still_in_dungeon", "report_betrayal", teller="Ash", **TOLD)
    crypt.betray("Cora", "Bram")
    crypt.refused("still_in_dungeon", "report_betrayal", teller="Ash", **TOLD)
    crypt.do("leave_dungeon")
    assert crypt["Cora"]["renown"] == 10
    crypt.refused("no_betrayal", "report_betrayal", teller="Ash", traitor="Bram", victim="Cora")
    crypt.do("report_betrayal", sender="North", teller="Ash", **TOLD)
    assert crypt.each("renown") == [10, 10, 7]
    crypt.refused("no_betrayal", "report_betrayal", teller="Bram", **TOLD)


def test_there_is_no_deadline_and_a_dead_traitor_still_loses_renown(town):
    town.betray("Cora", "Bram")
    town.kill("Cora")
    town.recover()
    town.do("end_recovery")
    town.do("report_betrayal", teller="Bram", **TOLD)
    assert town["Cora"]["renown"] == 7


def test_only_a_living_witness_can_tell(town):
    town.do("depart", character="Ash")
    town.betray("Cora", "Bram")
    town.do("arrive", character="Ash")
    town.create("Dov", "West")
    town.kill("Bram")
    town.refused("not_a_witness", "report_betrayal", teller="Ash", **TOLD)
    town.refused("not_a_witness", "report_betrayal", teller="Dov", **TOLD)
    town.refused("character_dead", "report_betrayal", teller="Bram", **TOLD)


def test_an_untold_betrayal_is_open_while_a_witness_lives(town):
    town.betray("Cora", "Bram")
    town.kill("Bram")
    [untold] = town.open("betrayal")
    assert untold["text"] == "Nobody has told how Cora betrayed Bram."
    assert untold["who"] == ["North", "South"]
    town.kill("Ash")
    town.kill("Cora")
    assert town.open("betrayal") == []


def test_a_level_reforges_a_bond_both_ways_and_refunds_nothing(inn):
    inn.set("Bram", loot=2)
    inn.set("Cora", exp=10)
    inn.refused("bond_not_broken", "level_up", character="Cora", reforge="Bram")
    inn.betray("Cora", "Bram", steal="loot")
    inn.do("report_betrayal", teller="Ash", **TOLD)
    inn.do("level_up", character="Cora", reforge="Bram", description="Forgiven, mostly")
    assert not inn.bond("Cora", "Bram")["broken"] and not inn.bond("Bram", "Cora")["broken"]
    assert inn.bond("Cora", "Bram")["description"] == "Forgiven, mostly"
    assert (inn["Cora"]["renown"], inn["Cora"]["loot"]) == (7, 2)


def test_a_bond_with_the_dead_cannot_be_reforged(inn):
    inn.betray("Cora", "Bram")
    inn.kill("Bram")
    inn.set("Cora", exp=10)
    inn.refused("character_dead", "level_up", character="Cora", reforge="Bram")


def test_a_bond_broken_twice_is_told_of_twice(inn):
    inn.set("Cora", exp=10)
    inn.betray("Cora", "Bram")
    inn.do("level_up", character="Cora", reforge="Bram")
    inn.betray("Cora", "Bram")
    for _ in range(2):
        inn.do("report_betrayal", teller="Bram", **TOLD)
    assert (inn["Cora"]["renown"], inn.open("betrayal")) == (4, [])
