import pytest

from tests.domain.games.speed_dungeon.delve import SHEET, lost, rolled
from tests.support.table import types


def test_a_new_character_is_third_level_with_eleven_dice_and_ten_renown(town):
    ash = town["Ash"]
    assert {stat: (n["dice"], n["max"]) for stat, n in ash["stats"].items()} == {
        "kind": (2, 2),
        "primary": (4, 4),
        "secondary": (3, 3),
        "gear": (2, 2),
    }
    assert (ash["level"], ash["rerolls"], ash["renown"], ash["pool"]) == (3, 3, 10, 11)
    assert (ash["loot"], ash["cached"], ash["exp"], ash["stories"]) == (0, 0, 0, 0)
    assert (ash["condition"], ash["reviled"]) == ("able", False)


def test_a_later_character_has_undescribed_bonds_with_everyone_living(town):
    town.kill("Bram")
    town.create("Dov", "East")
    assert [(b["with"], b["description"]) for b in town["Dov"]["bonds"]] == [
        ("Ash", None),
        ("Cora", None),
    ]
    assert not town.bond("Ash", "Dov")["broken"]


def test_a_character_made_inside_a_dungeon_has_rerolls_and_has_been_in_it(crypt):
    crypt.create("Dov", "West")
    assert crypt["Dov"]["rerolls"] == 3
    crypt.do("begin_recovery")
    assert crypt["Dov"]["renown"] == 9


def test_a_second_character_of_one_name_is_refused(town):
    town.refused("name_taken", "create_character", name="ASH", player="West", **SHEET)


def test_a_sheet_can_be_reworded_in_part(town):
    town.do("describe_character", sender="North", character="Ash", gear="A rope", kind="Half-elf")
    assert [town["Ash"][f] for f in ("kind", "primary", "gear")] == ["Half-elf", "Mage", "A rope"]
    town.refused("no_change", "describe_character", character="Ash")


@pytest.mark.parametrize(
    ("dice", "condition"),
    [
        ({"gear": 2}, "able"),
        ({"kind": 1, "primary": 3, "secondary": 2}, "able"),
        ({"kind": 2}, "incapacitated"),
        ({"primary": 4, "gear": 2}, "incapacitated"),
        ({"kind": 2, "secondary": 3}, "dying"),
        ({"kind": 2, "primary": 4, "secondary": 3}, "dead"),
    ],
)
def test_condition_follows_the_stats_at_zero_and_gear_does_not_count(town, dice, condition):
    town.hurt("Ash", **dice)
    assert town["Ash"]["condition"] == condition


def test_a_stat_cannot_go_below_zero(town):
    town.challenge(3)
    town.refused("stat_at_zero", "resolve_challenge", consequences=lost("Ash", gear=3))


def test_only_the_able_roll(town):
    town.hurt("Ash", kind=2)
    town.refused("character_not_able", "open_challenge", gm=rolled(1), rolls={"Ash": rolled(1)})


def test_death_is_final(town):
    town.kill("Ash")
    town.recover()
    town.set("Bram", loot=5)
    town.refused("character_dead", "heal", character="Ash", stat="kind", dice=1, payer="Bram")
    town.refused("character_dead", "adjust", character="Ash", field="kind", by=1, reason="Pity")
    town.challenge(1)
    town.refused("character_dead", "resolve_challenge", consequences=lost("Ash", gear=1))


def test_what_the_dead_carry_stays_on_the_body_until_the_gm_hands_it_on(inn):
    inn.set("Ash", loot=4)
    inn.kill("Ash")
    inn.do("end_recovery")
    assert (inn["Ash"]["loot"], inn["Ash"]["cached"]) == (4, 0)
    inn.refused("character_dead", "give", sender="North", character="Ash", to="Bram", loot=4)
    entry = inn.do("give", character="Ash", to="Bram", loot=4)
    assert entry["text"] == "Bram took 4 LOOT from Ash's body."
    assert inn.each("loot") == [0, 4, 0]


def test_a_player_scores_with_their_best_character_living_or_dead_and_ties_share_a_rank(town):
    town.set("Ash", renown=30)
    town.set("Bram", renown=30)
    town.kill("Ash")
    town.create("Dov", "North")
    assert [(row["rank"], row["character"], row["score"]) for row in town.leaderboard] == [
        (1, "Ash", 30),
        (1, "Bram", 30),
        (3, "Cora", 10),
    ]


def test_the_most_renown_wins_the_campaign_even_from_the_grave(town):
    town.set("Cora", renown=11)
    town.kill("Cora")
    assert town.party["winners"] == []
    assert types(town.do("end_campaign")) == ["campaign_ended"]
    assert town.party["winners"] == ["Cora"]
    town.refused("campaign_ended", "enter_dungeon", dungeon="Salt Crypt", reward=10)


def test_a_tie_at_the_end_has_several_winners(town):
    town.set("Bram", renown=9)
    assert town.do("end_campaign")["text"] == "The campaign ended. Ash and Cora won."
