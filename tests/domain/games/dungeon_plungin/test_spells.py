import pytest

from tests.support.table import event, types

JOLT = {"character": "Pell", "spell": "Jolt"}


@pytest.fixture
def duel(fight):
    """Pell's Jolt has a total of 7, and the Ghoul resists with 6."""
    fight.do("set_skill", character="Pell", skill="Jolt", rank=2)
    fight.do("define_spell", name="Jolt", cost=1, damage=[2, 2, 3, 3, 5, 7, 9])
    return fight


def staminas(table):
    return table["Pell"]["stamina"], table.party["enemies"][0]["stamina"]


def test_a_spell_costs_its_stamina_whether_or_not_it_works(town):
    town.do("set_skill", character="Pell", skill="Jolt", rank=2)
    town.refused("no_cost", "cast", **JOLT)
    assert "skill_ticked" not in types(town.do("cast", **JOLT, cost=2, faces=[4, 4]))
    assert "skill_ticked" in types(town.do("cast", **JOLT, faces=[3, 4]))
    assert (town["Pell"]["stamina"], town["Pell"]["spells"]) == (16, {"Jolt": 2})
    assert event(town.do("cast", **JOLT, faces=[6, 6], oops=[2, 5]), "oops_rolled")["oops"] == 25
    assert town.refused("unknown_spell", "cast", character="Pell", spell="Jlot").facts == {
        "suggestion": "Jolt"
    }
    town.refused("not_enough_stamina", "cast", **JOLT, cost=15)
    town.refused("impossible_face", "cast", **JOLT, oops=[7, 1])


def test_against_the_unwilling_it_is_a_roll_versus_that_takes_the_turn(duel):
    duel.do("cast", **JOLT, target="Ghoul", faces=[3, 3], target_faces=[3, 3])
    duel.do("deal_damage", character="Pell", die=5)
    assert staminas(duel) == (19, 25)
    duel.refused("not_their_turn", "cast", **JOLT)


def test_a_target_who_resists_does_not_hit_back_and_double_one_is_an_oops(duel):
    entry = duel.do("cast", **JOLT, target="Ghoul", faces=[1, 1], target_faces=[1, 2], oops=[6, 1])
    assert (event(entry, "oops_rolled")["oops"], staminas(duel)) == (61, (19, 30))


def test_a_caster_who_spends_their_last_stamina_still_hits(duel):
    duel.faces = [6]
    duel.do("cast", **JOLT, cost=20, target="Ghoul", faces=[6, 6], target_faces=[3, 3])
    assert (duel["Pell"]["condition"], staminas(duel)) == ("dying", (0, 16))


def test_a_harmful_spell_needs_a_turn_or_the_drop_and_only_the_gm_aims_it_at_a_friend(duel):
    duel.refused("gm_only", "cast", sender="North", **JOLT, target="Quill")
    duel.do("end_fight")
    duel.do("add_enemy", name="Ghoul")
    duel.refused("no_drop", "cast", **JOLT, target="Ghoul")
    duel.do("check_surprise", faces=[1, 2])
    duel.do("test_awareness", character="Pell", faces=[1, 2])
    duel.do("cast", **JOLT, target="Ghoul", faces=[3, 4], die=5)
    assert staminas(duel) == (19, 21)
