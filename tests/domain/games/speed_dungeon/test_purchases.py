import pytest

from tests.domain.games.speed_dungeon.delve import Delve

PRICES = [
    ("heal", {"stat": "gear", "dice": 1}, 1),
    ("heal", {"stat": "gear", "dice": 2}, 2),
    ("buy_treasure", {"treasure": "ring"}, 7),
    ("keep_treasure", {"treasure": "wand"}, 3),
    ("level_up", {"train": "kind"}, 10),
    ("buy_renown", {"renown": 1}, 1),
    ("buy_renown", {"renown": 5}, 3),
    ("buy_renown", {"renown": 15}, 6),
    ("buy_renown", {"renown": 50}, 10),
]


@pytest.mark.parametrize(("renown", "times"), [(0, 1), (-1, 2)])
@pytest.mark.parametrize(("type", "fields", "usual"), PRICES)
def test_each_thing_has_its_price_in_a_recovery_and_the_reviled_pay_double(
    town, type, fields, usual, renown, times
):
    town.win("Ash", treasures=["wand"])
    town.hurt("Ash", gear=2)
    town.set("Ash", renown=renown, exp=10, loot=99)
    town.refused("not_in_recovery", type, character="Ash", **fields)
    town.recover()
    town.set("Ash", loot=usual * times - 1)
    town.refused("not_enough_loot", type, character="Ash", **fields)
    town.set("Ash", loot=usual * times)
    town.do(type, sender="North", character="Ash", **fields)
    assert town["Ash"]["loot"] == 0


def test_the_sheet_shows_todays_prices_and_a_refusal_names_the_numbers(inn):
    inn.set("Ash", renown=-1, loot=14)
    assert inn["Ash"]["prices"] == {
        "die": 2,
        "treasure": 14,
        "keep_treasure": 6,
        "training": 20,
        "renown": {"1": 2, "5": 6, "15": 12, "50": 20},
    }
    refusal = inn.refused("not_enough_loot", "buy_renown", character="Ash", renown=50)
    assert refusal.message == "50 RENOWN costs 20 LOOT while Ash is Reviled; Ash has 14."


def test_each_purchase_is_priced_as_it_is_made_and_zero_is_still_reviled(inn):
    inn.set("Ash", renown=-1, loot=14)
    seen = []
    for renown in (1, 1, 50):
        inn.do("buy_renown", character="Ash", renown=renown)
        seen.append(tuple(inn["Ash"][field] for field in ("loot", "renown", "reviled")))
    assert seen == [(12, 0, True), (10, 1, False), (0, 51, False)]


def test_the_option_reviled_at_zero_can_end_it_at_zero():
    table = Delve(reviled_at_zero=False)
    table.set("Ash", renown=-1)
    assert table["Ash"]["reviled"]
    table.set("Ash", renown=0)
    assert not table["Ash"]["reviled"]


def test_renown_is_sold_only_in_bundles_and_only_to_the_living(inn):
    inn.set("Ash", loot=20)
    inn.refused("no_such_bundle", "buy_renown", character="Ash", renown=10)
    inn.kill("Ash")
    inn.refused("character_dead", "buy_renown", character="Ash", renown=1)


@pytest.mark.parametrize(("reviled", "left"), [("Ash", 1), ("Bram", 3)])
def test_healing_is_priced_by_the_patient_whoever_pays(inn, reviled, left):
    inn.hurt("Ash", kind=2)
    inn.set(reviled, renown=-1)
    inn.set("Bram", loot=5)
    inn.do("heal", sender="East", character="Ash", stat="kind", dice=2, payer="Bram")
    assert (inn["Bram"]["loot"], inn["Ash"]["condition"]) == (left, "able")


def test_only_lost_dice_can_be_healed(inn):
    inn.hurt("Ash", primary=1)
    inn.set("Ash", loot=5)
    inn.refused("nothing_to_heal", "heal", character="Ash", stat="primary", dice=2)


def test_a_level_costs_ten_exp_and_adds_a_reroll_from_the_next_new_dungeon(inn):
    inn.set("Ash", exp=19)
    inn.refused("no_bond_named", "level_up", character="Ash", description="Friends again")
    inn.do("level_up", character="Ash")
    assert [inn["Ash"][f] for f in ("level", "exp", "rerolls", "max_rerolls")] == [4, 9, 0, 4]
    inn.refused("not_enough_exp", "level_up", character="Ash")
    inn.do("end_recovery")
    inn.enter()
    assert inn.each("rerolls") == [4, 3, 3]


@pytest.mark.parametrize(
    ("stat", "dice"), [("kind", 3), ("primary", 5), ("secondary", 4), ("gear", 3)]
)
def test_training_adds_a_die_to_any_stat_in_place_of_the_reroll(inn, stat, dice):
    inn.set("Ash", exp=10, loot=10)
    inn.do("level_up", character="Ash", train=stat)
    assert inn["Ash"]["stats"][stat] == {"dice": dice, "max": dice}
    assert (inn["Ash"]["level"], inn["Ash"]["max_rerolls"]) == (4, 3)
