import pytest
from pydantic import ValidationError

from tests.domain.games.speed_dungeon.delve import SHEET, rolled
from tests.support.table import event


def conflicts(table, changes):
    listed = [{"entry": entry, "replace": replace} for entry, replace in changes.items()]
    before = table.campaign
    refusal = table.refused("correction_conflicts", "correct", reason="A slip", changes=listed)
    assert table.campaign == before
    return refusal.facts["conflicts"]


def revised(entry):
    return {each["entry"]: each["how"] for each in entry["events"]}


def amended(entry, **fields):
    return {entry["seq"]: [{**entry["command"], **fields}]}


def character(name, player="West", **fields):
    return {"type": "create_character", "name": name, "player": player, **SHEET, **fields}


def test_a_later_theft_takes_what_the_victim_should_have_had(table):
    award = table.set("Ash", loot=6)
    table.set("Cora", exp=1)
    theft = table.betray("Cora", "Bram", steal="loot")
    correction = table.correct(amended(award, character="Bram"))
    assert table.each("loot") == [0, 0, 6]
    assert revised(correction) == {award["seq"]: "amended", theft["seq"]: "redecided"}


def test_voiding_an_award_since_spent_lists_every_purchase_as_a_conflict(table):
    award = table.set("Ash", loot=4)
    table.recover()
    bought = [table.do("buy_renown", character="Ash", renown=n)["seq"] for n in (5, 1)]
    found = conflicts(table, {award["seq"]: []})
    assert [(c["entry"], c["code"]) for c in found] == [(seq, "not_enough_loot") for seq in bought]
    table.correct({seq: [] for seq in (award["seq"], *bought)})
    assert (table["Ash"]["loot"], table["Ash"]["renown"]) == (0, 10)


def test_voiding_a_reviled_purchase_of_fifteen_renown_returns_twelve_loot(table):
    table.set("Ash", renown=-1, loot=12)
    table.recover()
    table.correct({table.do("buy_renown", character="Ash", renown=15)["seq"]: []})
    assert [table["Ash"][field] for field in ("loot", "renown", "reviled")] == [12, -1, True]


def test_a_conflict_names_a_voided_character(table):
    table.set("Cora", loot=1)
    [conflict] = conflicts(table, {4: []})
    assert conflict["detail"] == "There is no character called Cora."


@pytest.mark.parametrize("slip", ["Dvo", "West", "Mage"])
def test_amending_a_characters_name_conflicts_with_nothing(table, slip):
    made = table.create(slip, "West")
    table.win(slip, loot=2)
    assert revised(table.correct(amended(made, name="Dov"))) == {made["seq"]: "amended"}
    assert table["Dov"]["loot"] == 2


def test_amending_a_dungeons_name_conflicts_with_nothing(table):
    entered = table.enter("Slat Crypt", goal="Bring out the bell", secret=True)
    table.go_to("Slat Crypt", 10)
    table.do("reveal_goal", dungeon="Slat Crypt")
    table.do("finish_dungeon")
    table.correct(amended(entered, dungeon="Salt Crypt"))
    assert [(d["name"], d["finished"]) for d in table.party["dungeons"]] == [("Salt Crypt", True)]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (("wnad", "ring"), ("wand", "ring")),
        (("ring", "wnad"), ("ring", "wand")),
        (("wnad", "wand"), ("wand", "wand")),
        (("wand", "wand"), ("wand", "ring")),
    ],
)
def test_amending_a_treasures_name_conflicts_with_nothing(table, wrong, right):
    def rewards(names):
        return {"Ash": {"treasures": [names[0]]}, "Bram": {"treasures": [names[1]]}}

    table.challenge(0, Ash=4, Bram=3)
    won = table.do("resolve_challenge", success_by="Ash", rewards=rewards(wrong))
    table.do("give", character="Ash", to="Cora", treasure=wrong[0])
    table.do("give", character="Bram", to="Ash", treasure=wrong[1])
    table.correct(amended(won, rewards=rewards(right)))
    assert (*table.treasures("Cora"), *table.treasures("Ash")) == right


def test_a_character_inserted_before_another_does_not_take_their_place(table):
    table.set("Cora", loot=1)
    table.correct({4: [character("Dov"), character("Cora", "South")]})
    assert (table["Cora"]["loot"], table["Dov"]["loot"]) == (1, 0)


def test_a_name_can_be_put_right_after_an_earlier_correction_dropped_its_neighbour(table):
    table.correct({4: [character("Cora", "South"), character("Dvo")]})
    table.set("Dvo", loot=1)
    table.correct({4: [character("Dvo")]})
    table.correct({4: [character("Dov")]})
    assert table["Dov"]["loot"] == 1


def test_a_correction_may_call_a_character_by_a_name_given_since(table):
    award = table.set("Ash", loot=1)
    table.do("rename", character="Bram", name="Bramble")
    table.correct(amended(award, character="Bramble"))
    assert table.each("loot") == [0, 1, 0]


def test_correcting_an_entry_again_supersedes_the_earlier_correction(table):
    award = table.set("Ash", loot=1)
    table.correct(amended(award, by=5))
    table.correct({award["seq"]: []})
    assert table["Ash"]["loot"] == 0
    table.correct(amended(award, by=2))
    assert table["Ash"]["loot"] == 2
    assert table.replayed() == table.campaign


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_corrections_add_up_whichever_reaches_further_back(table, order):
    awards = [table.set("Ash", loot=1), table.set("Bram", loot=2)]
    table.betray("Cora", "Ash", steal="loot")
    table.correct(amended(awards[order[0]], by=10))
    last = table.betray("Cora", "Bram", steal="loot")
    table.correct(amended(awards[order[1]], by=20))
    assert table.each("loot") == [0, 0, 30]
    # This one starts after the awards, but must still find them as corrected.
    table.correct(amended(last, character="Ash"))
    assert sorted(table.each("loot")) == [0, 10, 20]
    assert table.replayed() == table.campaign


def test_only_play_can_be_corrected(table):
    dispute = table.do("open_dispute", entry=2, reason="Ash is a dwarf")["seq"]
    correction = table.correct({4: []})["seq"]
    for seq in (1, dispute, correction):
        changes = [{"entry": seq, "replace": []}]
        refusal = table.refused("not_correctable", "correct", reason="No", changes=changes)
        assert refusal.facts == {"entry": seq}
    with pytest.raises(ValidationError):
        table.correct({2: [{"type": "undo"}]})


def test_a_correction_is_the_gms_and_names_each_existing_entry_once(table):
    void = {"entry": 2, "replace": []}
    table.refused("gm_only", "correct", sender="North", reason="No", changes=[void])
    table.refused("named_twice", "correct", reason="No", changes=[void, void])
    table.refused("unknown_entry", "correct", reason="No", changes=[{**void, "entry": 5}])


def test_a_correction_after_the_end_can_change_the_winner(table):
    award = table.set("Ash", renown=20)
    table.do("end_campaign")
    table.correct(amended(award, character="Bram"))
    assert table.party["winners"] == ["Bram"]


class TestDice:
    @pytest.fixture
    def roll(self, table):
        """Ash's roll of 2, 4, 5 by the server. Any later die of the server's would be a 6."""
        table.enter()
        table.challenge(1)
        table.faces = [2, 4, 5, 6, 6, 6]
        return table.do("roll", character="Ash", dice=3)

    def shown(self, table):
        pools = table.party["challenge"]["pools"]
        return [(p["character"], p["roll"]["source"], p["roll"]["faces"]) for p in pools]

    def test_an_amendment_inherits_the_dice_with_their_source(self, table, roll):
        table.correct(amended(roll, character="Bram"))
        assert self.shown(table) == [("Bram", "server", [2, 4, 5])]

    def test_a_correction_never_rolls(self, table, roll):
        twice = [roll["command"], {**roll["command"], "character": "Bram"}]
        for changes in (amended(roll, dice=4), amended(roll, sides=8), {roll["seq"]: twice}):
            assert [c["code"] for c in conflicts(table, changes)] == ["dice_do_not_fit"]
        assert table.faces == [6, 6, 6]

    def test_reported_faces_settle_a_later_roll_that_no_longer_fits(self, table, roll):
        again = table.do("reroll", character="Ash")
        smaller = amended(roll, dice=2, faces=[2, 4])
        assert [c["entry"] for c in conflicts(table, smaller)] == [again["seq"]]
        table.correct(smaller | amended(again, faces=[6, 6]))
        assert self.shown(table) == [("Ash", "reported", [6, 6])]

    def test_typed_dice_never_pass_for_the_servers(self, table, roll):
        table.correct(amended(roll, faces=[2, 4, 5]))
        assert self.shown(table) == [("Ash", "reported", [2, 4, 5])]
        table.correct(amended(roll, dice=2, faces=[6, 6]))
        table.correct(amended(roll, dice=2))
        assert self.shown(table) == [("Ash", "reported", [6, 6])]

    def test_a_voided_roll_stays_on_record_and_comes_back_the_same(self, table, roll):
        table.correct(amended(roll, faces=[6, 6, 6]))
        table.correct({roll["seq"]: []})
        assert self.shown(table) == []
        assert table.entries()[roll["seq"] - 1].dice["pool"].faces == (2, 4, 5)
        table.correct(amended(roll))
        assert self.shown(table) == [("Ash", "server", [2, 4, 5])]

    def test_twin_rolls_in_one_entry_keep_their_own_dice_when_decided_again(self, table):
        first = table.set("Ash", loot=1)
        free = table.do("free_roll", dice="1d6", faces=[1])
        plain = {"type": "free_roll", "dice": "1d6"}
        table.correct({free["seq"]: [{**plain, "faces": [3]}, {**plain, "faces": [4]}]})
        table.correct({free["seq"]: [plain, plain]})
        assert event(table.correct(amended(first, by=2)), "entry_revised")["entry"] == first["seq"]

    def test_a_server_only_campaign_takes_no_typed_dice_by_correction(self, table):
        strict = type(table)(dice="server")
        opened = strict.do("open_challenge", gm={"dice": 2})
        assert conflicts(strict, amended(opened, gm=rolled(2)))[0]["code"] == "server_dice_only"


def test_an_offer_inserted_before_another_does_not_take_its_answer(table):
    for name in ("Ash", "Bram", "Cora"):
        table.set(name, loot=5)
    swap = {"character": "Ash", "loot": 1, "for_loot": 2}
    made = table.do("swap", sender="North", **swap, **{"with": "Bram"})
    table.do("accept_offer", character="Bram", offer=event(made, "offer_made")["id"])
    other = {**made["command"], "with": "Cora"}
    table.correct({made["seq"]: [other, made["command"]]})
    assert [table[name]["loot"] for name in ("Ash", "Bram", "Cora")] == [6, 4, 5]
