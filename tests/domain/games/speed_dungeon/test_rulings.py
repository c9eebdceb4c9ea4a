import pytest

from tests.support.table import types


def adjust(field, by):
    return {"character": "Ash", "field": field, "by": by, "reason": "A wish"}


@pytest.mark.parametrize(
    "field", ["renown", "loot", "cached", "exp", "stories", "rerolls", "max_rerolls", "level"]
)
def test_the_gm_overrules_any_number_and_it_is_marked_as_a_ruling(town, field):
    before = town["Ash"][field]
    entry = town.do("adjust", **adjust(field, 3))
    town.do("adjust", **adjust(field, -1))
    assert town["Ash"][field] == before + 2
    assert entry["mark"] == "ruling" and entry["text"].endswith("Reason: “A wish”.")


def test_only_renown_goes_below_zero_and_that_makes_one_reviled(town):
    town.refused("below_zero", "adjust", **adjust("loot", -1))
    town.refused("unknown_field", "adjust", **adjust("luck", 1))
    assert types(town.do("adjust", **adjust("renown", -11))) == [
        "number_adjusted",
        "reviled_changed",
    ]


def test_a_stat_stays_within_its_maximum_and_the_condition_follows(town):
    town.refused("above_maximum", "adjust", **adjust("kind", 1))
    town.refused("above_maximum", "adjust", **adjust("max_kind", -1))
    town.do("adjust", **adjust("max_kind", 1))
    town.do("adjust", **adjust("kind", -2))
    assert town["Ash"]["stats"]["kind"] == {"dice": 0, "max": 3}
    assert town["Ash"]["condition"] == "incapacitated"


def test_stats_are_not_overruled_during_pvp(town):
    town.do("open_pvp", sides=[["Ash"], ["Bram"]])
    town.refused("pvp_open", "adjust", **adjust("kind", -1))


def test_the_gm_sells_anything_anywhere_at_the_price_named_even_to_the_reviled(crypt):
    crypt.set("Ash", loot=5, renown=-1)
    sale = {"character": "Ash", "thing": "a mule", "reason": "A passing drover"}
    crypt.refused("not_enough_loot", "grant", price=6, **sale)
    entry = crypt.do("grant", price=4, **sale)
    assert (entry["mark"], types(entry)) == ("ruling", ["thing_granted"])
    assert (crypt["Ash"]["loot"], crypt.treasures("Ash")) == (1, [])


def test_a_granted_treasure_belongs_to_this_dungeon_or_from_outside_to_the_next(crypt):
    gift = {"character": "Ash", "treasure": True, "reason": "A patron"}
    crypt.do("grant", thing="wand", **gift)
    crypt.do("grant", thing="crown", permanent=True, **gift)
    crypt.do("leave_dungeon")
    crypt.do("grant", thing="ring", **gift)
    crypt.enter("Gallows Mine")
    assert crypt.treasures("Ash") == ["crown", "ring"]
