import pytest

from tests.support.table import event, types

SWAP = {"character": "Ash", "with": "Bram", "treasure": "wand", "for_loot": 2}
REROLL = {"character": "Ash", "bond_from": "Bram", "description": "Cousins", "sender": "East"}


@pytest.fixture
def market(crypt):
    crypt.win("Ash", treasures=["wand"])
    crypt.win("Bram", loot=3)
    return crypt


@pytest.fixture
def estranged(inn):
    inn.betray("Ash", "Bram")
    inn.set("Ash", exp=10)
    inn.do("level_up", sender="North", character="Ash", reforge="Bram", description="Made up")
    return inn


def test_a_players_swap_waits_for_the_other_player(market):
    assert types(market.do("swap", sender="North", **SWAP)) == ["offer_made"]
    [offer] = market.open("offer")
    assert (offer["text"], offer["who"]) == ("Ash offers Bram wand for 2 LOOT.", ["East"])
    answer = {"offer": offer["id"]}
    market.refused("offer_for_another", "accept_offer", sender="North", character="Ash", **answer)
    market.refused("not_yours", "accept_offer", sender="North", character="Bram", **answer)
    market.refused("no_roll_needed", "accept_offer", character="Bram", hits=1, **answer)
    market.do("accept_offer", sender="East", character="Bram", **answer)
    assert (market.each("loot"), market.treasures("Bram")) == ([2, 1, 0], ["wand"])
    market.refused("unknown_offer", "accept_offer", character="Bram", **answer)


def test_the_gm_or_a_player_of_both_characters_needs_no_consent(market):
    market.do("swap", **SWAP)
    market.create("Dov", "East")
    market.set("Dov", loot=2)
    market.do("swap", sender="East", **{**SWAP, "character": "Bram", "with": "Dov"})
    assert (market.treasures("Dov"), market.open("offer")) == (["wand"], [])


def test_a_swap_has_two_sides_that_both_hold_their_part(market):
    market.refused("one_sided_swap", "swap", **{**SWAP, "for_loot": None})
    market.refused("not_enough_loot", "swap", sender="North", **{**SWAP, "for_loot": 4})
    market.do("swap", sender="North", **SWAP)
    market.do("give", character="Ash", to="Cora", treasure="wand")
    market.refused("unknown_treasure", "accept_offer", character="Bram", offer=market.offer)


@pytest.mark.parametrize(("character", "how"), [("Bram", "declined"), ("Ash", "withdrawn")])
def test_an_offer_is_declined_or_withdrawn(market, character, how):
    market.do("swap", sender="North", **SWAP)
    market.refused("offer_for_another", "decline_offer", character="Cora", offer=market.offer)
    entry = market.do("decline_offer", character=character, offer=market.offer)
    assert (event(entry, "offer_closed")["how"], market.open("offer")) == (how, [])


def test_new_terms_cannot_be_accepted_by_mistake_for_the_old(market):
    market.do("swap", sender="North", **SWAP)
    old = market.offer
    market.do("swap", sender="North", **{**SWAP, "for_loot": 3})
    assert market.offer != old
    market.refused("unknown_offer", "accept_offer", character="Bram", offer=old)


@pytest.mark.parametrize("name", ["Ash", "Bram"])
@pytest.mark.parametrize("fate", ["dies", "goes home"])
def test_an_offer_lapses_when_either_character_is_gone(market, name, fate):
    market.do("swap", sender="North", **SWAP)
    entry = market.kill(name) if fate == "dies" else market.do("depart", character=name)
    assert (event(entry, "offer_closed")["how"], market.open("offer")) == ("lapsed", [])


def test_a_bonds_reroll_is_rolled_and_spent_only_when_accepted(crypt):
    crypt.challenge(2, Ash=1)
    assert crypt.do("reroll", **REROLL)["dice"] == {}
    assert crypt.bond("Bram", "Ash")["reroll"]
    crypt.do("accept_offer", sender="North", character="Ash", offer=crypt.offer, hits=3)
    assert crypt.party["challenge"]["pools"][0]["hits"] == 3
    assert not crypt.bond("Bram", "Ash")["reroll"]


@pytest.mark.parametrize(
    ("report", "shown"), [({"hits": 0}, "0 hits"), ({"faces": [1, 3, 5, 1]}, "1, 3, 5, 1")]
)
def test_dice_that_the_giver_reported_are_shown_before_they_are_accepted(crypt, report, shown):
    crypt.challenge(2, Ash=1)
    crypt.do("reroll", **REROLL, **report)
    assert crypt.open("offer")[0]["text"].endswith(f"re-roll (reported: {shown}).")
    crypt.do("accept_offer", character="Ash", offer=crypt.offer)
    assert crypt.party["challenge"]["pools"][0]["hits"] == 0


def test_an_offered_reroll_lapses_with_the_challenge_or_the_bond(crypt):
    for ending in (lambda: crypt.do("resolve_challenge"), lambda: crypt.betray("Ash", "Bram")):
        crypt.challenge(0, Ash=1)
        crypt.do("reroll", **REROLL)
        assert event(ending(), "offer_closed")["how"] == "lapsed"


def test_the_level_is_gained_at_once_and_the_bond_is_reforged_on_consent(estranged):
    assert (estranged["Ash"]["level"], estranged.bond("Ash", "Bram")["broken"]) == (4, True)
    estranged.do("accept_offer", sender="East", character="Bram", offer=estranged.offer)
    assert estranged.bond("Ash", "Bram")["description"] == "Made up"
    assert not estranged.bond("Bram", "Ash")["broken"]


def test_an_offer_to_reforge_lapses_with_the_recovery(estranged):
    estranged.do("end_recovery")
    assert estranged.open("offer") == []


def test_an_offer_to_reforge_lapses_once_the_bond_is_whole(estranged):
    estranged.set("Bram", exp=10)
    estranged.do("level_up", character="Bram", reforge="Ash")
    assert estranged.open("offer") == []
