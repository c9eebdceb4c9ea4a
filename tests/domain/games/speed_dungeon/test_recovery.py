import pytest
from pydantic import ValidationError

from tests.support.table import event


def test_there_is_one_recovery_for_each_trip(town):
    town.refused("no_recovery_due", "begin_recovery")
    town.enter()
    town.do("leave_dungeon")
    town.refused("not_in_recovery", "end_recovery")
    town.do("begin_recovery")
    town.refused("no_recovery_due", "begin_recovery")
    town.refused("not_in_town", "enter_dungeon", dungeon="Salt Crypt")
    town.do("end_recovery")
    town.refused("no_recovery_due", "begin_recovery")


def test_recovering_from_inside_leaves_the_dungeon(crypt):
    crypt.do("begin_recovery")
    assert (crypt.party["place"], crypt.each("rerolls")) == ("recovery", [0, 0, 0])


def test_each_recovery_from_an_unfinished_dungeon_costs_its_living_visitors_one_renown(crypt):
    crypt.kill("Bram")
    crypt.do("leave_dungeon")
    crypt.create("Dov", "West")
    crypt.do("begin_recovery")
    assert crypt.each("renown") == [9, 10, 9, 10]
    crypt.do("end_recovery")
    crypt.enter()
    crypt.do("begin_recovery")
    assert crypt.each("renown") == [8, 10, 8, 9]


def test_recovering_from_a_finished_dungeon_is_free(crypt):
    crypt.do("finish_dungeon")
    crypt.do("begin_recovery")
    assert crypt.each("renown") == [20, 20, 20]


@pytest.mark.parametrize("voice", [{"teller": "Bram", "sender": "East"}, {"npc": "The pedlar"}])
def test_all_of_a_characters_stories_are_told_at_once_for_one_renown_each(inn, voice):
    inn.set("Ash", stories=3)
    inn.do("tell_stories", character="Ash", **voice)
    assert (inn["Ash"]["renown"], inn["Ash"]["stories"]) == (13, 0)
    inn.refused("no_stories", "tell_stories", character="Ash", **voice)


def test_stories_are_told_in_a_recovery_by_a_living_character_of_another_player(town):
    town.create("Dov", "North")
    town.set("Ash", stories=1)
    town.kill("Cora")
    town.refused("not_in_recovery", "tell_stories", character="Ash", teller="Bram")
    town.recover()
    town.refused("own_stories", "tell_stories", character="Ash", teller="Ash")
    town.refused("own_stories", "tell_stories", character="Ash", teller="Dov")
    town.refused("character_dead", "tell_stories", character="Ash", teller="Cora")


@pytest.mark.parametrize("voice", [{}, {"teller": "Bram", "npc": "The pedlar"}])
def test_stories_have_one_teller(inn, voice):
    with pytest.raises(ValidationError):
        inn.do("tell_stories", character="Ash", **voice)


def test_the_dead_can_be_spoken_of(inn):
    inn.set("Ash", stories=2)
    inn.kill("Ash")
    inn.do("tell_stories", character="Ash", teller="Bram")
    assert inn["Ash"]["renown"] == 12


def test_untold_stories_are_open_until_the_recovery_ends_and_are_then_lost(inn):
    inn.set("Ash", stories=2)
    [untold] = inn.open("stories")
    assert (untold["text"], untold["who"]) == ("Ash has 2 untold STORIES.", ["East", "South", "GM"])
    assert event(inn.do("end_recovery"), "stories_lost")["stories"] == 2
    assert (inn["Ash"]["renown"], inn["Ash"]["stories"], inn.party["open"]) == (10, 0, [])
