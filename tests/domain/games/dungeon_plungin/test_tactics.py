"""Shooting, aiming, delaying, grappling and getting an item out."""

import pytest

from tests.support.table import event, types

PELL = {"character": "Pell", "target": "Ghoul"}


@pytest.fixture
def archer(fight):
    """Pell's Archery has a total of 6, as has the Ghoul."""
    fight.do("add_item", character="Pell", name="Longbow, 2 Arrows")
    fight.do("set_skill", character="Pell", skill="Archery", rank=1)
    fight.do("wield", character="Pell", item="Longbow")
    return fight


def ghoul(table):
    return table.party["enemies"][0]


@pytest.mark.parametrize("theirs", [[6, 5], [1, 1], [6, 6]])
def test_an_archer_who_misses_is_not_hit_back(archer, theirs):
    ours = [6, 6] if theirs == [6, 6] else [1, 1]
    archer.do("attack", **PELL, faces=ours, target_faces=theirs)
    assert (archer["Pell"]["stamina"], ghoul(archer)["stamina"]) == (20, 30)
    assert (archer["Pell"]["weapon"], archer["Pell"]["attack"]["ammunition"]) == ("Longbow", 1)


def test_cover_adds_to_the_target(archer):
    rolled = event(archer.do("attack", **PELL, cover=3, target_faces=[2, 2]), "versus_rolled")
    assert rolled["target_total"] == 13


def test_a_character_is_shot_at_against_ability_or_an_evasive_skill(fight):
    fight.do("add_enemy", name="Sniper", ability=3, stamina=5, weapon="crossbow")
    fight.do("set_skill", character="Pell", skill="Dodge", rank=3)
    for skill, total in ((None, 16), ("Dodge", 19)):
        fight.do("draw_initiative", token="enemy")
        shot = {"npc": "Sniper", "target": "Pell", "faces": [1, 2], "target_faces": [5, 6]}
        entry = fight.do("npc_attack", **shot, target_skill=skill)
        assert event(entry, "versus_rolled")["target_total"] == total
        assert "blow_readied" not in types(entry)


def test_a_hit_into_a_melee_lands_on_any_of_those_in_it(archer):
    archer.refused("gm_only", "attack", sender="North", **PELL, melee=["Quill"])
    archer.faces = [2]
    archer.do("attack", **PELL, melee=["Quill"], faces=[6, 5], target_faces=[1, 2], die=2)
    assert (archer["Quill"]["stamina"], ghoul(archer)["stamina"]) == (12, 30)


def test_an_aim_is_held_past_end_of_round_and_keeps_the_better_roll(archer):
    archer.do("aim", sender="North", character="Pell")
    archer.refused("not_their_turn", "attack", **PELL)
    for token in ("end_of_round", "Pell"):
        archer.do("draw_initiative", token=token)
    entry = archer.do("attack", **PELL, faces=[1, 1], aim_faces=[4, 5], target_faces=[3, 3])
    assert (event(entry, "versus_rolled")["total"], archer["Pell"]["aiming"]) == (15, False)


def test_only_what_shoots_is_aimed_or_hindered_by_cover(fight):
    fight.refused("not_ranged", "aim", character="Pell")
    fight.refused("not_ranged", "attack", **PELL, cover=1)


def test_delaying_puts_the_token_back(fight):
    fight.do("delay", sender="North", character="Pell")
    assert (fight.party["fight"]["stack"]["Pell"], fight.party["fight"]["turn"]) == (2, None)
    fight.refused("not_their_turn", "delay", character="Pell")


def test_a_grapple_floors_the_foe_who_is_at_minus_two_until_standing_up(fight):
    fight.do("set_skill", character="Pell", skill="Wrestling", rank=3)
    fight.do("attack", **PELL, grapple="floor", faces=[3, 3], target_faces=[3, 4])
    assert [ghoul(fight)[n] for n in ("floored", "total", "stamina")] == [True, 4, 30]
    fight.do("draw_initiative", token="enemy")
    entry = fight.do(
        "npc_attack", npc="Ghoul", target="Pell", faces=[6, 5], target_faces=[1, 2], die=4
    )
    assert event(entry, "damage_rolled")["column"] == 2
    fight.do("draw_initiative", token="enemy")
    fight.do("stand_up", npc="Ghoul")
    assert (ghoul(fight)["floored"], fight.party["fight"]["turn"]) == (False, None)


def test_a_tackle_deals_unarmed_damage_and_both_go_down(fight):
    fight.do("attack", **PELL, grapple="tackle", faces=[6, 5], target_faces=[1, 2], die=6)
    assert (ghoul(fight)["stamina"], ghoul(fight)["floored"]) == (27, True)
    assert (fight["Pell"]["floored"], fight["Pell"]["attack"]["total"]) == (True, 4)
    fight.do("end_fight")
    assert not fight["Pell"]["floored"]


def test_double_six_knocks_out_for_a_d6_of_rounds(fight):
    fight.faces = [2]
    fight.do("attack", **PELL, grapple="floor", faces=[6, 6], target_faces=[3, 4])
    for _ in range(2):
        assert "nobody acts" in fight.do("draw_initiative", token="enemy")["text"]
        fight.refused("knocked_out", "npc_attack", npc="Ghoul", target="Pell")
        fight.do("draw_initiative", token="Quill")
        blow = fight.do("attack", character="Quill", target="Ghoul", faces=[6, 5])
        assert types(blow) == ["unaware_attacked"]
        fight.do("draw_initiative", token="end_of_round")
    fight.do("draw_initiative", token="enemy")
    assert ghoul(fight)["has_turn"]


@pytest.mark.parametrize(("faces", "left"), [([1, 2], 18), ([1, 1], 16)])
def test_a_grappler_who_loses_is_hit_and_doubly_on_double_one(fight, faces, left):
    fight.do("attack", **PELL, grapple="floor", faces=faces, target_faces=[3, 4], target_die=2)
    assert fight["Pell"]["stamina"] == left


def test_luck_can_win_a_tied_grapple(fight):
    fight.do("attack", **PELL, grapple="floor", faces=[4, 4], target_faces=[3, 4])
    fight.do("break_tie", character="Pell", faces=[1, 2])
    assert (ghoul(fight)["floored"], ghoul(fight)["stamina"]) == (True, 30)
    fight.do("draw_initiative")


@pytest.mark.parametrize(
    ("item", "faces", "out"),
    [
        ("Club", [1, 1], False),
        ("Club", [1, 2], True),
        ("Provisions", [1, 3], False),
        ("Provisions", [2, 3], True),
    ],
)
def test_an_item_comes_out_at_or_above_its_slot_and_a_failure_takes_the_turn(
    fight, item, faces, out
):
    fight.do("retrieve", sender="North", character="Pell", item=item, faces=faces)
    assert fight["Pell"]["has_turn"] == out
    assert fight["Pell"]["weapon"] == ("Club" if out and item == "Club" else "Sword")
