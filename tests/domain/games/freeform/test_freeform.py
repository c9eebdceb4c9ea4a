import pytest

from domain.refusal import Refusal
from tests.support.table import Table


@pytest.fixture
def table():
    table = Table("freeform", counters=["XP", "Gold"])
    table.do("create_character", name="Ash", player="Ana")
    table.do("create_character", name="Bree", player="Ben", sender="Ben")
    return table


def test_only_the_score_goes_below_zero(table):
    entry = table.do("award", characters=["Ash", "Bree"], by=-2)
    assert entry["text"] == "Ash and Bree each lost 2 XP."
    table.refused("below_zero", "award", characters=["Ash"], counter="gold", by=-1)
    table.refused("below_zero", "adjust", character="Ash", field="Gold", by=-1, reason="Tax")
    table.refused("unknown_field", "award", characters=["Ash"], counter="Gould", by=1)
    assert (table["Ash"]["score"], table["Ash"]["counters"]) == (-2, {"XP": -2, "Gold": 0})


def test_players_pay_anything_but_the_score(table):
    table.do("award", characters=["Ash"], counter="Gold", by=5)
    paying = {"sender": "Ana", "character": "Ash", "counter": "Gold"}
    table.do("pay", **paying, amount=3, to="Bree")
    table.do("pay", **paying, amount=1)
    assert [table[name]["counters"]["Gold"] for name in ("Ash", "Bree")] == [1, 3]
    table.refused("below_zero", "pay", **paying, amount=2)
    table.refused("same_character", "pay", **paying, amount=1, to="Ash")
    table.refused("score_not_paid", "pay", **{**paying, "counter": "XP"}, amount=1, to="Bree")
    table.refused("gm_only", "award", sender="Ana", characters=["Ash"], by=1)


def test_counters_are_added_and_renamed(table):
    added = table.do("add_counter", name="Fmae")
    table.do("award", characters=["Ash"], counter="Fmae", by=4)
    table.correct({added["seq"]: [{"type": "add_counter", "name": "Fame"}]})
    table.do("rename_counter", counter="XP", name="Glory")
    table.do("change_option", option="dice", value="server")

    assert table["Ash"]["counters"] == {"Glory": 0, "Gold": 0, "Fame": 4}
    assert table.party["options"]["counters"] == ["Glory", "Gold", "Fame"]
    assert table.replayed() == table.campaign
    table.refused("name_taken", "add_counter", name="gold")
    table.refused("name_taken", "rename_counter", counter="Gold", name="Score")
    table.refused("unknown_option", "change_option", option="counters", value="Gold")
    for n in range(9):
        table.do("add_counter", name=f"Clock {n}")
    table.refused("too_many_counters", "add_counter", name="One more")


@pytest.mark.parametrize("counters", [[], ["XP", "xp"], ["XP", "Score"], "XP"])
def test_counters_that_cannot_be_told_apart(counters):
    with pytest.raises(Refusal, match="Option counters"):
        Table("freeform", counters=counters)


def test_items_change_hands_and_outlast_their_holders(table):
    table.do("add_item", character="Ash", name="Brass key")
    table.do("give", sender="Ana", character="Ash", item="brass key", to="Bree")
    table.refused("unknown_item", "lose_item", character="Ash", item="Brass key")
    table.do("declare_dead", character="Bree")
    taking = {"character": "Bree", "item": "Brass key", "to": "Ash"}
    table.refused("character_dead", "give", sender="Ben", **taking)
    table.do("give", **taking)
    assert [item["name"] for item in table["Ash"]["items"]] == ["Brass key"]
    table.do("lose_item", sender="Ana", character="Ash", item="Brass key")
    assert table["Ash"]["items"] == table["Bree"]["items"] == []
