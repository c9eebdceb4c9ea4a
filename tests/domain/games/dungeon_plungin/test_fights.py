import pytest

from tests.support.table import event, types

# Stamina lost to a damage die of 1 to 7+, the slots taken, and whether 1 armour is ignored.
TABLES = """
sword 4 6 6 6 6 8 10 1 no
axe 2 2 6 6 8 10 12 1 no
knife 2 2 2 2 4 8 10 1 no
staff 2 4 4 4 4 6 8 1 no
hammer 1 2 4 6 8 10 12 1 yes
spear 4 4 6 6 8 8 10 1 no
longsword 4 6 8 8 10 12 14 1 no
mace 2 4 4 6 6 8 10 1 yes
polearm 2 4 4 8 12 14 18 2 yes
maul 1 2 3 6 12 13 14 2 yes
greatsword 2 4 8 10 12 14 18 2 no
club 1 1 2 3 6 8 10 1 no
unarmed 1 1 1 2 2 3 4 1 no
shield 2 2 2 4 4 6 8 1 no
fusil 2 4 4 6 12 18 24 2 yes
bow 2 4 6 8 8 10 12 2 no
crossbow 4 4 6 8 8 8 10 2 no
pistolet 2 2 4 4 6 12 16 1 yes
small_beast 2 2 3 3 4 5 6 1 no
modest_beast 4 6 6 8 8 10 12 1 no
large_beast 4 6 8 10 12 14 16 1 yes
gigantic_beast 4 8 12 12 16 18 24 1 yes
"""


def attack(table, faces, target_faces, **fields):
    return table.do(
        "attack", character="Pell", target="Ghoul", faces=faces, target_faces=target_faces, **fields
    )


def staminas(table):
    return table["Pell"]["stamina"], table.party["enemies"][0]["stamina"]


@pytest.mark.parametrize("row", TABLES.strip().splitlines())
def test_damage_is_a_d6_on_the_weapons_row(town, row):
    weapon, *lost, slots, pierces = row.split()
    town.do("add_enemy", name="Dummy", ability=0, stamina=1000, armour=1)

    def damage(modifier):
        entry = town.do("hurt", target="Dummy", weapon=weapon, die=1, modifier=modifier)
        return event(entry, "npc_hurt")["stamina"]

    armour = pierces == "no"
    assert [damage(armour + n) for n in range(-1, 8)] == [int(n) for n in (lost[0], *lost, lost[6])]
    town.do("add_item", character="Pell", name="Thing", kind=weapon)
    assert town["Pell"]["items"][-1]["slots"] == int(slots)


@pytest.mark.parametrize(("worn", "off"), [("Light", 1), ("Modest", 2), ("Heavy", 3)])
def test_armour_and_a_shield_come_off_the_die(town, worn, off):
    town.do("add_item", character="Quill", name=f"{worn} armour")
    town.do("add_item", character="Quill", name="Shield")
    entry = town.do("hurt", target="Quill", weapon="unarmed", die=6)
    assert event(entry, "damage_rolled")["column"] == 6 - off - 1
    assert town["Quill"]["slots"] == 4 + 2 * off + 1


def test_the_combat_stack_has_two_a_character_one_a_henchman_and_the_enemies_initiative(table):
    table.do("add_henchman", name="Mule", ability=3, stamina=6)
    table.do("add_enemy", name="Rat", ability=3, stamina=2, initiative=2, count=3)
    table.do("start_fight")
    stack = {"Pell": 2, "Quill": 2, "Mule": 1, "enemy": 6, "end_of_round": 1}
    assert table.party["fight"]["stack"] == stack
    table.refused("fight_open", "draw_token")


def test_end_of_round_puts_back_all_but_the_tokens_of_the_dead_and_brings_no_encounter(fight):
    fight.do("add_enemy", name="Rat", ability=3, stamina=2, initiative=2)
    fight.do("add_henchman", name="Mule", ability=3, stamina=6)
    assert fight.party["fight"]["stack"]["enemy"] == 5
    for name, stamina in (("Rat", 2), ("Mule", 6), ("Quill", 16)):
        fight.do("hurt", target=name, stamina=stamina)
    assert "nobody acts" in fight.do("draw_initiative", token="Mule")["text"]
    entry = fight.do("draw_initiative", token="End of Round")
    assert fight["Quill"]["condition"] == "dead"
    assert fight.party["fight"]["stack"] == {"Pell": 2, "enemy": 3, "end_of_round": 1}
    assert "encounter_began" not in types(entry)
    fight.refused("token_not_in_stack", "draw_initiative", token="Quill")


def test_in_a_fight_the_dying_can_be_healed_until_end_of_round(fight):
    fight.do("hurt", target="Quill", stamina=16)
    fight.do("revive", character="Pell", patient="Quill", faces=[6, 5])
    assert fight["Quill"]["condition"] == "dying"
    fight.refused("not_their_turn", "revive", character="Pell", patient="Quill")
    fight.do("heal", character="Quill", stamina=99)
    fight.do("draw_initiative", token="end_of_round")
    assert (fight["Quill"]["condition"], fight["Quill"]["stamina"]) == ("able", 16)


def test_each_token_is_one_attack(fight):
    fight.refused("not_their_turn", "npc_attack", npc="Ghoul", target="Pell")
    attack(fight, [3, 4], [3, 3], die=1)
    fight.refused("not_their_turn", "attack", character="Pell", target="Ghoul")


def test_the_higher_deals_damage_whether_attacker_or_defender(fight):
    attack(fight, [3, 3], [3, 4], target_die=3)
    assert staminas(fight) == (14, 30)
    fight.do("draw_initiative", token="enemy")
    fight.do("npc_attack", npc="Ghoul", target="Pell", faces=[3, 3], target_faces=[3, 4])
    fight.refused("damage_pending", "draw_initiative")
    fight.do("deal_damage", sender="North", character="Pell", die=1)
    assert staminas(fight) == (14, 26)
    assert fight["Pell"]["skills"]["Sword Fighting"]["ticked"]


def test_a_tie_hurts_nobody(fight):
    attack(fight, [3, 4], [2, 5])
    fight.do("draw_initiative", token="Quill")
    assert staminas(fight) == (20, 30)
    fight.refused("no_tie", "break_tie", character="Pell")


def test_luck_can_win_a_tie(fight):
    attack(fight, [3, 4], [2, 5])
    fight.refused("no_hit", "deal_damage", character="Pell")
    fight.do("break_tie", character="Pell", faces=[2, 2])
    fight.do("deal_damage", character="Pell", die=2)
    assert (staminas(fight), fight["Pell"]["luck"]) == ((20, 24), 8)


@pytest.mark.parametrize(("faces", "left"), [([2, 2], 20), ([6, 5], 24)])
def test_luck_can_add_two_to_the_damage_die(fight, faces, left):
    attack(fight, [5, 4], [2, 5])
    fight.refused("impossible_face", "deal_damage", character="Pell", test_luck=True, die=7)
    fight.do("deal_damage", character="Pell", test_luck=True, faces=faces, die=5)
    assert (staminas(fight), fight["Pell"]["luck"]) == ((20, left), 8)


def test_double_six_wins_and_doubles_the_stamina_lost(fight):
    attack(fight, [6, 6], [6, 5], modifier=-9, die=2)
    assert staminas(fight) == (20, 18)


def test_two_double_sixes_shatter_the_weapons(fight):
    attack(fight, [6, 6], [6, 6])
    assert staminas(fight) == (20, 30)
    assert (fight["Pell"]["weapon"], fight.party["enemies"][0]["weapon"]) == ("Club", "unarmed")


def test_double_one_loses_and_gives_the_foe_one_on_the_die(fight):
    attack(fight, [1, 1], [1, 2], modifier=9, target_die=2)
    assert staminas(fight) == (14, 30)


def test_two_double_ones_hit_each_at_plus_one(fight):
    attack(fight, [1, 1], [1, 1], die=6, target_die=6)
    assert staminas(fight) == (8, 20)


def test_a_missed_unaware_target_does_not_hit_back(fight):
    entry = fight.do("attack", character="Pell", target="Ghoul", unaware=True, faces=[3, 4])
    assert types(entry) == ["unaware_attacked"]


def test_eighteen_slots_count_as_unaware(fight):
    fight.do("add_item", character="Quill", name="Anvil", slots=14)
    fight.do("draw_initiative", token="Ghoul")
    fight.do("npc_attack", npc="Ghoul", target="Quill", faces=[3, 3], die=1)
    assert fight["Quill"]["stamina"] == 10


def test_a_player_attacks_an_enemy_but_never_reports_its_dice(fight):
    own = {"sender": "North", "character": "Pell"}
    fight.refused("gm_only", "attack", **own, target="Ghoul", target_faces=[1, 1])
    fight.refused("gm_only", "attack", **own, target="Ghoul", unaware=True)
    fight.refused("gm_only", "attack", **own, target="Quill")
    fight.refused("not_a_weapon", "attack", **own, target="Ghoul", weapon="Torch")
    fight.refused("impossible_face", "attack", **own, target="Ghoul", die=7)
    assert "versus_rolled" in types(fight.do("attack", **own, target="Ghoul"))


def test_the_gm_can_end_a_fight_whatever_is_pending(fight):
    attack(fight, [5, 4], [2, 5])
    fight.do("end_fight")
    assert [matter["kind"] for matter in fight.party["open"]] == ["exhaustion", "exhaustion"]


def test_a_fight_waits_while_everyone_is_away(fight):
    fight.do("start_session", absent=["Pell", "Quill"])
    fight.refused("nobody_here", "draw_initiative", token="end_of_round")
    fight.do("arrive", character="Quill")
    fight.do("draw_initiative", token="end_of_round")
    assert fight.party["fight"]["stack"] == {"Quill": 2, "enemy": 3, "end_of_round": 1}


def test_the_last_death_ends_the_fight_and_the_delve(fight):
    fight.do("declare_dead", character="Quill")
    fight.do("hurt", target="Pell", stamina=99)
    assert (fight.party["fight"], fight.party["dungeon"]) == (None, None)


def test_a_fight_on_paper_records_only_its_result(table):
    table.refused("below_zero", "record_fight", luck={"Pell": 10})
    table.do("record_fight", fighters=["Pell"], stamina={"Pell": 7}, luck={"Pell": 2})
    assert (table["Pell"]["stamina"], table["Pell"]["luck"]) == (13, 7)
    assert [matter["who"] for matter in table.party["open"]] == [["North"]]
    table.do("roll_exhaustion", character="Pell")
    assert table.party["open"] == []
