import pytest
from pydantic import ValidationError

from tests.domain.games.speed_dungeon.delve import Delve, lost, rolled
from tests.support.table import event, types

NOISE = {"text": "Something heard that"}


def test_even_faces_are_hits_on_dice_of_any_size(town):
    rolls = {"Ash": {"dice": 3, "sides": 7, "faces": [7, 6, 1]}, "Bram": {"dice": 0}}
    town.do("open_challenge", gm={"dice": 6, "faces": [1, 2, 3, 4, 5, 6]}, rolls=rolls)
    contest = town.party["challenge"]
    assert (contest["gm_hits"], contest["to_cancel"]) == (3, 2)
    assert [pool["hits"] for pool in contest["pools"]] == [1, 0]


def test_each_roll_says_whether_the_server_rolled_it(town):
    town.faces = [2, 3, 4]
    opened = town.do("open_challenge", gm={"dice": 3, "sides": 7})
    assert opened["dice"] == {"gm": {"source": "server", "dice": 3, "sides": 7, "faces": [2, 3, 4]}}
    assert town.do("roll", character="Ash", **rolled(2))["dice"]["pool"]["source"] == "reported"


@pytest.mark.parametrize(
    "roll",
    [
        {"dice": 9_999_999},
        {"dice": -1},
        {"dice": 3, "sides": 0},
        {"dice": 3, "sides": 1},
        {"dice": 1, "faces": [2], "source": "server"},
    ],
)
def test_absurd_dice_are_refused_before_any_rule(town, roll):
    with pytest.raises(ValidationError):
        town.do("open_challenge", gm=roll)


@pytest.mark.parametrize(
    ("code", "report"),
    [
        ("impossible_hits", {"hits": 3}),
        ("impossible_hits", {"hits": -1}),
        ("impossible_face", {"faces": [2, 7]}),
        ("wrong_number_of_faces", {"faces": [2]}),
        ("faces_and_hits", {"faces": [2, 2], "hits": 2}),
    ],
)
def test_an_impossible_report_is_refused_before_the_server_rolls_for_anyone(town, code, report):
    town.faces = [6]
    rolls = {"Ash": {"dice": 1}, "Bram": {"dice": 2, **report}}
    town.refused(code, "open_challenge", gm={"dice": 1}, rolls=rolls)
    assert town.faces == [6]


def test_the_option_dice_server_forbids_reported_rolls():
    table = Delve(dice="server")
    table.refused("server_dice_only", "open_challenge", gm=rolled(1))
    table.do("open_challenge", gm={"dice": 2})
    table.refused("server_dice_only", "roll", character="Ash", dice=1, faces=[2])


def test_a_pool_is_at_most_the_dice_left_and_one_for_each_treasure(crypt):
    crypt.win("Ash", treasures=["wand", "ring"])
    crypt.hurt("Ash", gear=1)
    crypt.challenge(1)
    assert crypt.refused("pool_too_large", "roll", character="Ash", dice=13).facts == {"most": 12}
    crypt.do("roll", character="Ash", dice=12)
    crypt.refused("already_rolled", "roll", character="Ash", dice=1)


@pytest.mark.parametrize(
    "command", [("roll", {"dice": 1}), ("bid", {"cancel": 0}), ("reroll", {})], ids=str
)
def test_nobody_rolls_or_bids_without_a_challenge(crypt, command):
    crypt.refused("no_challenge", command[0], character="Ash", **command[1])


def test_an_open_challenge_holds_the_party_where_it_is(town):
    def held(*types, **fields):
        town.challenge(0)
        for type in types:
            town.refused("challenge_open", type, **fields)
        town.do("resolve_challenge")

    held("enter_dungeon", dungeon="Salt Crypt", reward=10)
    town.enter()
    held("leave_dungeon", "finish_dungeon", "begin_recovery")
    held("open_challenge", gm=rolled(0))
    held("open_pvp", sides=[["Ash"], ["Bram"]])
    town.do("begin_recovery")
    held("end_recovery")


def test_four_hits_against_five_succeed_with_two_consequences_and_no_reward(town):
    town.challenge(5, Ash=2, Bram=2)
    spent = {"cancel": {"Ash": 2, "Bram": 1}, "success_by": "Bram", "consequences": [NOISE] * 2}
    town.refused("rewards_exceed_hits", "resolve_challenge", **spent, rewards={"Bram": {"exp": 1}})
    entry = town.do("resolve_challenge", **spent)
    assert types(entry) == ["challenge_resolved", "consequence_narrated", "consequence_narrated"]
    assert event(entry, "challenge_resolved")["success"]
    assert town.party["challenge"] is None


def test_three_hits_against_five_cannot_succeed(town):
    town.challenge(5, Ash=3)
    town.refused("too_few_cancelled", "resolve_challenge", cancel={"Ash": 2}, success_by="Ash")
    town.refused("not_enough_hits", "resolve_challenge", cancel={"Ash": 3}, success_by="Ash")


def test_cancelling_exactly_half_is_enough(town):
    town.challenge(4, Ash=3)
    entry = town.do(
        "resolve_challenge", cancel={"Ash": 2}, success_by="Ash", consequences=[NOISE] * 2
    )
    assert event(entry, "challenge_resolved")["success"]


def test_success_costs_a_hit_even_against_none(town):
    town.challenge(0, Ash=0)
    town.refused("not_enough_hits", "resolve_challenge", success_by="Ash")
    town.refused("not_rolled", "resolve_challenge", success_by="Bram")
    assert not event(town.do("resolve_challenge"), "challenge_resolved")["success"]


def test_nobody_cancels_more_hits_than_the_gm_has(town):
    town.challenge(1, Ash=2, Bram=2)
    town.refused("too_many_cancelled", "resolve_challenge", cancel={"Ash": 1, "Bram": 1})
    town.refused("too_many_cancelled", "bid", character="Ash", cancel=2)


@pytest.mark.parametrize("count", [1, 3])
def test_there_is_exactly_one_consequence_for_each_uncancelled_hit(town, count):
    town.challenge(2)
    code = "wrong_number_of_consequences"
    refusal = town.refused(code, "resolve_challenge", consequences=[NOISE] * count)
    assert refusal.facts["needed"] == 2


def test_a_consequence_takes_a_die_or_a_treasure_from_anyone_whether_they_rolled_or_not(crypt):
    crypt.win("Bram", treasures=["wand"])
    crypt.challenge(2, Ash=0)
    taken = [*lost("Cora", primary=1), {"character": "Bram", "treasure": "wand"}]
    crypt.do("resolve_challenge", consequences=taken)
    assert crypt["Cora"]["stats"]["primary"] == {"dice": 3, "max": 4}
    assert crypt.treasures("Bram") == []


@pytest.mark.parametrize(
    "consequence", [{}, {"stat": "gear"}, {"character": "Ash", "stat": "gear", "text": "Ouch"}]
)
def test_a_consequence_is_one_loss_of_one_character(town, consequence):
    town.challenge(1)
    with pytest.raises(ValidationError):
        town.do("resolve_challenge", consequences=[consequence])


def test_spare_hits_buy_exp_loot_and_stories_at_one_and_a_treasure_at_three(crypt):
    crypt.challenge(1, Ash=7, Bram=2)
    spent = {"cancel": {"Bram": 1}, "success_by": "Bram"}
    reward = {"exp": 2, "loot": 1, "stories": 1, "treasures": ["wand"]}
    for greedy in ({"Ash": {**reward, "loot": 2}}, {"Bram": {"exp": 1}}, {"Cora": {"exp": 1}}):
        crypt.refused("rewards_exceed_hits", "resolve_challenge", **spent, rewards=greedy)
    crypt.do("resolve_challenge", **spent, rewards={"Ash": reward})
    assert [crypt["Ash"][field] for field in ("exp", "loot", "stories")] == [2, 1, 1]
    assert crypt.treasures("Ash") == ["wand"]


def test_consequences_land_first_and_the_dead_get_no_reward(town):
    town.hurt("Ash", kind=1, primary=3, secondary=2)
    town.challenge(6, Ash=1, Bram=4)
    town.refused(
        "character_dead",
        "resolve_challenge",
        cancel={"Bram": 3},
        success_by="Bram",
        consequences=lost("Ash", kind=1, primary=1, secondary=1),
        rewards={"Ash": {"loot": 1}},
    )


def test_failure_gives_no_reward_unless_the_option_says_so(town):
    kept = {"consequences": [NOISE], "rewards": {"Ash": {"loot": 2}}}
    town.challenge(1, Ash=2)
    town.refused("no_rewards_on_failure", "resolve_challenge", **kept)
    generous = Delve(rewards_on_failure=True)
    generous.challenge(1, Ash=2)
    generous.do("resolve_challenge", **kept)
    assert generous["Ash"]["loot"] == 2


def test_a_challenge_in_a_recovery_gives_no_reward(inn):
    inn.challenge(0, Ash=2)
    won = {"success_by": "Ash", "rewards": {"Ash": {"loot": 1}}}
    inn.refused("no_rewards_in_recovery", "resolve_challenge", **won)


def test_resolving_uses_the_bids_and_hands_back_hits_beyond_the_gms(town):
    town.challenge(3, Ash=2, Bram=4)
    town.refused("not_enough_hits", "bid", character="Ash", cancel=2, success=True)
    town.do("bid", sender="North", character="Ash", cancel=2)
    town.do("bid", sender="East", character="Bram", cancel=3, success=True)
    entry = town.do("resolve_challenge", rewards={"Bram": {"loot": 2}})
    resolved = event(entry, "challenge_resolved")
    assert resolved["cancel"] == {town["Ash"]["id"]: 2, town["Bram"]["id"]: 1}
    assert resolved["success_by"] == town["Bram"]["id"]


def test_a_hit_bid_for_success_is_not_enough_by_itself(town):
    town.challenge(3, Ash=2)
    town.do("bid", character="Ash", cancel=1, success=True)
    entry = town.do("resolve_challenge", consequences=[NOISE] * 2)
    assert not event(entry, "challenge_resolved")["success"]


def test_the_gms_own_cancel_replaces_the_bids(town):
    town.challenge(1, Ash=1, Bram=1)
    town.do("bid", character="Ash", cancel=1)
    entry = town.do("resolve_challenge", cancel={"Bram": 1})
    assert event(entry, "challenge_resolved")["cancel"] == {town["Bram"]["id"]: 1}


def test_the_dead_do_not_bid(town):
    town.challenge(1, Ash=1)
    for stat, dice in {"kind": 2, "primary": 4, "secondary": 3}.items():
        town.do("adjust", character="Ash", field=stat, by=-dice, reason="A falling block")
    town.refused("character_dead", "bid", character="Ash", cancel=1)


def test_the_party_view_says_who_has_yet_to_roll(town):
    town.hurt("Cora", kind=2)
    town.do("open_challenge", title="The bridge", gm=rolled(1), rolls={"Ash": rolled(1)})
    [waiting] = town.party["open"]
    assert waiting["text"] == "A challenge is open: The bridge. Yet to roll: Bram."
    assert (waiting["kind"], waiting["who"]) == ("challenge", ["East", "GM"])
