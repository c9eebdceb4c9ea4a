"""What the third rules decide otherwise than the second, each played under both."""

import pytest

from domain.refusal import Refusal
from tests.domain.games.dungeon_plungin.delver import GAME
from tests.support.games import DECIDERS
from tests.support.table import event, types

LOSES = {"faces": [1, 2], "target_faces": [6, 5]}


@pytest.fixture(params=[2, 3], autouse=True)
def third(request, monkeypatch):
    versions = {n: version for n, version in GAME.versions.items() if n <= request.param}
    monkeypatch.setattr(DECIDERS[GAME.id], "versions", versions)
    return request.param == 3


@pytest.fixture
def barred(third):
    """The second rules allow it, and the third refuse it with this code."""

    def check(table, code, type, **fields):
        return table.refused(code, type, **fields) if third else table.do(type, **fields)

    return check


def test_a_known_enemys_blank_fields_come_from_its_kind(table, third):
    table.do("define_enemy", name="Guard", ability=5, stamina=6, armour=2, weapon="spear")
    table.do("add_enemy", name="Guard", ability=8, stamina=12)
    table.do("add_enemy", name="Guard", ability=8, stamina=12, armour=0)
    met = [(e["ability"], e["armour"], e["weapon"]) for e in table.party["enemies"]]
    assert met == ([(8, 2, "spear"), (8, 0, "spear")] if third else [(8, 0, "unarmed")] * 2)


@pytest.mark.parametrize("how", ["shot", "dropped", "given"])
def test_a_bow_does_not_shoot_once_its_counted_arrows_are_gone(fight, barred, how):
    pell = {"character": "Pell"}
    fight.do("add_item", **pell, name="Bow, 1 Arrow")
    fight.do("wield", **pell, item="Bow")
    if how == "shot":
        fight.do("attack", **pell, target="Ghoul", **LOSES)
        fight.do("draw_initiative", token="Pell")
    elif how == "dropped":
        fight.do("drop_item", **pell, item="Arrow")
    else:
        fight.do("give", **pell, item="Arrow", to="Quill")
    barred(fight, "no_ammunition", "attack", **pell, target="Ghoul", **LOSES)
    for token in ("end_of_round", "Pell"):
        fight.do("draw_initiative", token=token)
    fight.do("add_item", **pell, name="Quiver")
    fight.do("attack", **pell, target="Ghoul", **LOSES)


@pytest.mark.parametrize(
    ("items", "weapon", "total"),
    [("Bow, Shield, Knife", "knife", 17), ("Bow, Shield", "shield", 16), ("Bow", "unarmed", 16)],
)
def test_an_archer_meets_a_blow_with_what_else_they_have(fight, third, items, weapon, total):
    skills = {"Archery": 4, "Knife Fighting": 1}
    fight.do("create_character", name="Fen", player="S", ability=5, skills=skills, items=[items])
    fight.do("draw_initiative", token="enemy")
    entry = fight.do("npc_attack", npc="Ghoul", target="Fen", **LOSES, target_die=3)
    met = event(entry, "damage_rolled")["weapon"], event(entry, "versus_rolled")["target_total"]
    assert met == ((weapon, total) if third else ("bow", 20))


def test_an_enemy_archer_meets_a_blow_unarmed(fight, third):
    fight.do("add_enemy", name="Sniper", ability=6, stamina=5, weapon="crossbow")
    entry = fight.do("attack", character="Pell", target="Sniper", **LOSES, target_die=3)
    assert event(entry, "damage_rolled")["weapon"] == ("unarmed" if third else "crossbow")


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("revive", {"patient": "Quill"}),
        ("roll_versus", {"target": "Quill"}),
        ("roll_versus", {"target": "Rat"}),
        ("cast", {"spell": "Strength", "cost": 1, "target": "Quill"}),
        ("cast", {"spell": "Strength", "cost": 1, "target": "Rat"}),
    ],
)
def test_nothing_is_done_across_the_threshold(table, barred, type, fields):
    table.do("leave_dungeon", character="Pell")
    table.do("hurt", target="Quill", stamina=16)
    table.do("add_enemy", name="Rat", ability=1, stamina=1)
    barred(table, "not_together", type, character="Pell", **fields)


def test_what_the_dead_carried_lies_inside(table, barred):
    table.do("create_character", name="Rook", player="South")
    for name in ("Idol", "Crown"):
        table.do("award_treasure", character="Pell", silver=40, name=name)
    table.do("leave_dungeon", character="Quill")
    table.do("declare_dead", character="Pell")
    for gift in ({"item": "Idol"}, {"item": "Club"}, {"silver": 1}):
        barred(table, "not_together", "give", character="Pell", to="Quill", **gift)
    table.do("leave_dungeon")
    table.do("give", character="Pell", to="Quill", item="Sword")
    barred(table, "not_together", "give", character="Pell", to="Quill", item="Crown")


def test_only_the_gm_lets_anyone_escape_from_an_encounter(table, barred):
    table.do("roll_escape", sender="East", character="Quill", face=4)
    table.do("draw_token", token="end_of_round")
    barred(table, "encounter_open", "resolve_escape", sender="East", character="Quill")
    barred(table, "encounter_open", "roll_escape", sender="North", character="Pell")
    table.do("create_character", name="Rook", player="South")
    table.do("roll_escape", character="Rook")


def test_only_the_gm_writes_down_a_spell(town, barred, third):
    barred(town, "not_a_spell", "cast", sender="North", character="Pell", spell="Strength", cost=1)
    assert town["Pell"]["spells"] == ({} if third else {"Strength": 1})


def test_the_gm_takes_things_off_the_list(town, third):
    town.do("define_spell", name="Strength", cost=1)
    if not third:
        with pytest.raises(Refusal, match="no such thing"):
            town.do("remove_lore", name="Strength")
        return
    town.refused("gm_only", "remove_lore", sender="North", name="Strength")
    town.do("define_weapon", name="Strength", damage=[1] * 7)
    town.do("define_enemy", name="Ox", ability=1, stamina=1, weapon="Strength")
    town.refused("unknown_lore", "remove_lore", name="Strength")
    town.refused("in_use", "remove_lore", name="Strength (weapon)")
    for name in ("Strength (spell)", "ox", "Strength"):
        town.do("remove_lore", name=name)
    assert not any(town.party["lore"].values())
    town.do("undo")
    assert [weapon["name"] for weapon in town.party["lore"]["weapons"]] == ["Strength"]


def test_the_second_rules_know_no_more_names_and_mark_no_turning_points(table, barred, third):
    entry = table.do("add_item", character="Quill", name="Plate, Sling, Potion, 20 silver")
    kinds = [item["kind"] for item in table["Quill"]["items"][4:]]
    assert kinds == (["heavy_armour", "bow", "plain"] if third else ["plain"] * 4)
    assert ("burden_changed" in types(entry)) == third
    table.do("light", character="Quill")
    assert ("darkness_fell" in types(table.do("depart", character="Quill"))) == third
