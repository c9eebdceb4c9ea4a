import pytest

from domain.refusal import Refusal
from tests.domain.games.speed_dungeon.delve import Delve, rolled
from tests.support.table import event, types


def test_a_character_starts_as_the_house_says_whether_made_or_imported():
    town = Delve(starting_renown=0, kind_dice=1, primary_dice=5, secondary_dice=2, gear_dice=0)
    town.do("import_character", name="Dara", player="West")
    for name in ("Ash", "Dara"):
        assert (town[name]["renown"], town[name]["pool"], town[name]["condition"]) == (0, 8, "able")


def test_every_price_is_the_houses():
    prices = {"die_price": 2, "treasure_price": 4, "keeping_price": 1, "training_price": 5}
    inn = Delve(renown_bundles="10 RENOWN for 4 LOOT; 2:1", level_exp=3, **prices)
    inn.hurt("Ash", gear=1)
    inn.recover()
    inn.set("Ash", loot=20, exp=3)
    assert inn.party["options"]["renown_bundles"] == "2 for 1, 10 for 4"
    assert inn["Ash"]["prices"] == {
        **{"die": 2, "treasure": 4, "keep_treasure": 1, "training": 5},
        "renown": {"2": 1, "10": 4},
    }
    refusal = inn.refused("no_such_bundle", "buy_renown", character="Ash", renown=5)
    assert "sold as 2 or 10" in refusal.message
    assert "level_up" in {move.type for move in inn.game.views.moves(inn.story)}
    inn.do("buy_renown", character="Ash", renown=10)
    inn.do("heal", character="Ash", stat="gear", dice=1)
    inn.do("buy_treasure", character="Ash", treasure="Rope")
    inn.do("keep_treasure", character="Ash", treasure="Rope")
    assert "spent 3 EXP" in inn.do("level_up", character="Ash", train="kind")["text"]
    assert [inn["Ash"][number] for number in ("renown", "loot", "exp")] == [20, 4, 0]


@pytest.mark.parametrize("bundles", ["five", "5 for 3, 5 for 4", "5 for 0", "0 for 1", "5 for 3,"])
def test_bundles_that_make_no_sense_are_refused(town, bundles):
    town.refused("bad_option", "change_option", option="renown_bundles", value=bundles)
    with pytest.raises(Refusal, match="renown_bundles"):
        Delve(renown_bundles=bundles)


def test_the_penalties_are_the_houses():
    town = Delve(betrayal_penalty=5, unfinished_penalty=2, giving_up_penalty=False)
    town.enter()
    town.betray("Ash", "Bram")
    assert "dungeon_given_up" not in types(town.go_to("Well"))
    town.do("begin_recovery")
    town.do("report_betrayal", teller="Bram", traitor="Ash", victim="Bram")
    assert town.each("renown") == [3, 8, 8]


def test_a_penalty_of_nothing_is_not_recorded():
    town = Delve(unfinished_penalty=0)
    town.enter()
    assert "recovered_unfinished" not in types(town.do("begin_recovery"))


def test_a_change_holds_from_its_entry_on_and_is_corrected_like_play(inn):
    inn.set("Ash", loot=20)
    first = inn.do("buy_treasure", character="Ash", treasure="Rope")
    change = inn.do("change_option", option="treasure_price", value=2, reason="Too dear")
    assert change["text"].startswith("From here on, “LOOT for a Treasure” is 2. It was 7.")
    inn.do("buy_treasure", character="Ash", treasure="Pole")
    assert inn["Ash"]["loot"] == 11
    assert [(r["value"], r["by_the_book"]) for r in inn.party["house_rules"]] == [("2", "7")]

    inn.correct({change["seq"]: []})
    assert (inn["Ash"]["loot"], inn.party["house_rules"]) == (6, [])
    cheaper = {"type": "change_option", "option": "treasure_price", "value": 1}
    inn.correct({first["seq"]: [cheaper, first["command"]]})
    assert inn["Ash"]["loot"] == 18
    inn.do("undo")
    inn.do("undo")
    assert inn["Ash"]["loot"] == 11
    assert inn.replayed() == inn.campaign


def test_a_change_is_the_gms_and_must_fit_its_option(town):
    town.refused("gm_only", "change_option", sender="North", option="pvp", value=False)
    town.refused("unknown_option", "change_option", option="colour", value=1)
    town.refused("no_change", "change_option", option="level_exp", value=10)
    for option, value in [("level_exp", 0), ("level_exp", True), ("pvp", 3), ("dice", "mine")]:
        town.refused("bad_option", "change_option", option=option, value=value)
    town.do("change_option", option="dice", value="server")
    town.refused("server_dice_only", "free_roll", dice="d6", faces=[6])


def test_only_the_dying_can_be_declared_dead_and_they_stay_so(crypt):
    crypt.hurt("Ash", kind=2)
    crypt.refused("not_dying", "declare_dead", character="Ash")
    crypt.hurt("Ash", secondary=3)
    crypt.refused("gm_only", "declare_dead", sender="North", character="Ash")
    assert crypt.do("declare_dead", character="Ash")["text"] == "Ash is dead."
    crypt.set("Ash", renown=12)
    assert crypt["Ash"]["condition"] == "dead"
    crypt.refused("character_dead", "declare_dead", character="Ash")


def test_a_pool_that_names_its_stats_is_held_to_them(crypt):
    crypt.win("Ash", treasures=["Wand"])
    crypt.hurt("Ash", gear=2)
    crypt.do("open_challenge", gm=rolled(1), rolls={"Bram": {"dice": 2, "stats": ["gear"]}})
    ash = {"character": "Ash", "stats": ["primary", "kind", "kind"]}
    assert "7 dice with kind and primary" in (
        crypt.refused("pool_too_large", "roll", dice=8, **ash).message
    )
    crypt.refused("stat_at_zero", "roll", character="Ash", dice=1, stats=["gear"])
    assert "3 hits with kind and primary" in crypt.do("roll", dice=7, hits=3, **ash)["text"]
    crypt.do("reroll", character="Ash")
    assert [p["stats"] for p in crypt.party["challenge"]["pools"]] == [
        ["gear"],
        ["kind", "primary"],
    ]
    plain = crypt.do("roll", character="Cora", dice=2)
    assert "stats" not in {*plain["command"], *event(plain, "pool_rolled")}
