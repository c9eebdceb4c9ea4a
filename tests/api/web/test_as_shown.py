"""What a form records is what it showed, however the table has moved meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.api.web.people import link_for, party, tap, win_loot

LEFT = [{"type": "leave_dungeon"}]
CHANGED = "Something changed just before you tapped"
DUEL = {"type": "open_pvp", "sides": [["Ash"], ["Bram"]], "rolls": {"Ash": {"dice": 2, "hits": 1}}}
BETRAYAL = {"type": "break_bond", "character": "Ash", "victim": "Bram", "description": "Kin"}
TELLING = {"type": "report_betrayal", "traitor": "Ash", "victim": "Bram"}
END = {"type": "end_campaign"}


def ruling(character, **change):
    [(field, by)] = change.items()
    return {"type": "adjust", "character": character, "field": field, "by": by, "reason": "Fate"}


@pytest.fixture
def gm(site):
    gm = site.campaign()
    party(gm, "Ash", "Bram", "Cora")
    gm.do("start_session")
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    return gm


def phone_of(gm, person, name):
    return person(link_for(gm.invite("player", f"{name}'s player")))


def lag(phone):
    """From now on the page hears nothing of what others do."""
    phone.page.route(phone.home + "*", lambda route: route.abort())


def shop(gm, loot=10):
    win_loot(gm, "Ash", loot)
    win_loot(gm, "Bram", loot)
    gm.do("adjust", character="Cora", field="kind", by=-1, reason="A fall")
    gm.do("finish_dungeon")
    gm.do("begin_recovery")


def test_a_basket_keeps_its_other_lines_when_somebody_else_heals(gm, person):
    shop(gm)
    ash = phone_of(gm, person, "Ash")
    ash.tap("5 RENOWN: more")
    ash.tap("Heal Cora's kind die: more")
    ash.page.get_by_label("Where to cache what is left").fill("The well")
    ash.sees("The well", ".forecast")
    gm.do("heal", character="Cora", payer="Bram", stat="kind", dice=1)
    ash.sees("No longer possible: Heal Cora's kind die")
    ash.sees("7 LOOT", ".forecast")
    ash.record("Buy")
    assert {"renown": 25, "loot": 0, "cached": 7}.items() <= gm.character("Ash").items()


def test_a_price_that_rose_unseen_is_shown_before_it_is_paid(gm, person):
    shop(gm)
    ash = phone_of(gm, person, "Ash")
    ash.tap("5 RENOWN: more")
    ash.sees("for 3 LOOT", ".forecast")
    lag(ash)
    seq = gm.do("adjust", character="Ash", field="renown", by=-30, reason="Scandal")["seq"]
    ash.tap("Buy")
    ash.sees(CHANGED)
    ash.sees("for 6 LOOT", ".forecast")
    assert gm.seq == seq


def test_spending_everything_with_a_cache_named_buys_it_and_one_undo_takes_it_back(gm, person):
    shop(gm, loot=6)
    ash, table = phone_of(gm, person, "Ash"), person(link_for(gm))
    ash.page.get_by_label("5 RENOWN", exact=True).fill("2")
    ash.page.get_by_label("Where to cache what is left").fill("The well")
    ash.record("Buy")
    assert {"renown": 30, "loot": 0, "cached": 0}.items() <= gm.character("Ash").items()
    table.sees("Ash bought", "#latest")
    table.tap("Undo")
    table.sees("Undone: Ash bought 5 RENOWN", "dialog")
    table.record("Undo it")
    ash.sees("Undone: Ash bought 5 RENOWN", "#latest")
    assert {"renown": 20, "loot": 6}.items() <= gm.character("Ash").items()


def test_a_chosen_loss_does_not_move_when_a_treasure_changes_hands(gm, person):
    for name, thing in (("Ash", "Idol"), ("Bram", "Crown")):
        gm.do("grant", character=name, thing=thing, treasure=True, reason="Found")
    gm.do("open_challenge", gm={"dice": 2, "hits": 2}, rolls={"Cora": {"dice": 1, "hits": 0}})
    phone = person(link_for(gm))
    first, second = (phone.page.get_by_label(f"Consequence {n}", exact=True) for n in (1, 2))
    first.select_option(label="Bram loses Crown")
    second.select_option(label="Ash loses Idol")
    gm.do("give", character="Ash", to="Cora", treasure="Idol")
    phone.sees("No longer possible: Ash loses Idol")
    expect(first.locator(":checked")).to_have_text("Bram loses Crown")
    second.select_option(label="Cora loses Idol")
    phone.sees("Cora − Idol", ".forecast")
    phone.record("Resolve")
    assert [gm.character(name)["treasures"] for name in ("Bram", "Cora")] == [[], []]


def test_typed_hits_stay_with_their_character_when_somebody_leaves(gm, person):
    phone = person(link_for(gm))
    for label in ("GM: 2 hits", "Bram: 1 hit", "Cora: 4 hits"):
        phone.tap(phone.page.get_by_label(label))
    gm.do("depart", character="Ash")
    expect(phone.page.get_by_label("Ash's dice", exact=True)).to_have_count(0)
    phone.record("Roll for all")
    pools = gm.get("/party")["challenge"]["pools"]
    assert {pool["character"]: pool["hits"] for pool in pools} == {"Bram": 1, "Cora": 4}


def test_nobody_means_nobody_whatever_was_bid(gm, person):
    gm.do("open_challenge", gm={"dice": 1, "hits": 1}, rolls={"Ash": {"dice": 4, "hits": 3}})
    gm.do("bid", character="Ash", cancel=1, success=True)
    phone = person(link_for(gm))
    phone.page.get_by_label("Nobody spends a hit on success").check()
    phone.sees("Failure", ".forecast")
    phone.record("Resolve")
    phone.sees("Failure", "#latest .headline")


def test_one_with_spare_hits_can_be_killed_by_the_consequences(gm, person):
    for stat, by in (("kind", -1), ("primary", -3), ("secondary", -2)):
        gm.do("adjust", character="Cora", field=stat, by=by, reason="A long fall")
    gm.do("open_challenge", gm={"dice": 6, "hits": 6}, rolls={"Cora": {"dice": 5, "hits": 5}})
    phone = person(link_for(gm))
    phone.page.get_by_label("Cora cancels", exact=True).fill("3")
    for number, stat in enumerate(("kind", "primary", "secondary"), 1):
        consequence = phone.page.get_by_label(f"Consequence {number}", exact=True)
        consequence.select_option(label=f"Cora loses a {stat} die (of 1)")
    expect(phone.page.get_by_label("LOOT for Cora")).to_have_value("1")
    phone.record("Record it anyway")
    phone.sees("Cora died", "#latest .headline")


def test_enter_in_a_challenges_title_rolls_nothing(gm, person):
    phone, before = person(link_for(gm)), gm.seq
    phone.page.get_by_label("Title").fill("Ghouls")
    phone.page.keyboard.press("Enter")
    phone.record("Players roll")
    assert gm.seq == before + 1 and gm.get("/party")["challenge"]["pools"] == []


@pytest.mark.parametrize(
    ("before", "command", "cost"),
    [
        (
            LEFT,
            {"type": "enter_dungeon", "dungeon": "Well", "reward": 5},
            "This gives up Salt Crypt",
        ),
        (
            LEFT,
            {"type": "enter_dungeon", "dungeon": "Salt Cript", "reward": 5},
            "Did you mean Salt",
        ),
        ([], {"type": "begin_recovery"}, "Salt Crypt is unfinished"),
        (
            [{"type": "open_challenge", "gm": {"dice": 0}}],
            {"type": "resolve_challenge"},
            "Nobody has rolled yet",
        ),
        (
            [
                ruling("Ash", stories=2),
                {"type": "finish_dungeon"},
                {"type": "begin_recovery"},
            ],
            {"type": "end_recovery"},
            "Ash loses 2 untold STORIES",
        ),
        ([{"type": "finish_dungeon"}], {"type": "begin_recovery"}, None),
        ([DUEL], {"type": "begin_pvp"}, "Bram has not rolled"),
        ([*LEFT, BETRAYAL], {**TELLING, "teller": "Ash"}, "Ash is the traitor, and loses 3 RENOWN"),
        ([*LEFT, BETRAYAL], {**TELLING, "teller": "Bram"}, None),
        ([ruling("Ash", renown=2), ruling("Bram", stories=3)], END, "Bram has 3 untold STORIES"),
        ([ruling("Ash", renown=2), ruling("Bram", stories=2)], END, "would tie for the win"),
        ([ruling("Ash", renown=2), ruling("Bram", stories=1)], END, None),
    ],
)
def test_a_cost_is_said_first_and_only_when_there_is_one(gm, before, command, cost):
    for each in before:
        gm.post("/entries", each)
    seq = gm.seq
    reply = tap(gm, command)
    assert gm.seq == seq + (cost is None)
    if cost:
        assert cost in reply.text
        tap(gm, command, confirmed=seq)
        assert gm.seq == seq + 1


def test_a_ruling_that_only_takes_back_another_offers_to_void_it(gm, person):
    slip = gm.post("/entries", ruling("Ash", renown=100))["seq"]
    win_loot(gm, "Ash", 2)
    phone = person(link_for(gm))
    phone.sheet("Ash")
    phone.tap("Ash: Overrule a number")
    phone.fill(field="RENOWN", by=-100, reason="A slip")
    expect(phone.find("dialog").get_by_role("button", name="Keep both rulings")).to_be_visible()
    phone.record("Void that ruling instead")
    assert gm.entries()[-1]["command"]["changes"] == [{"entry": slip, "replace": []}]
    assert {"renown": 10, "loot": 2}.items() <= gm.character("Ash").items()


def test_a_dry_run_names_the_ruling_that_is_taken_back_only_if_voiding_it_does_the_same(gm):
    def named(character, **change):
        return gm.post("/entries", ruling(character, **change), dry_run=True).get("takes_back")

    slip = gm.post("/entries", ruling("Ash", renown=100))["seq"]
    assert named("Ash", renown=-100) == slip
    assert {named("Ash", renown=-99), named("Ash", renown=100), named("Bram", renown=-100)} == {
        None
    }
    gm.correct({slip: [ruling("Ash", renown=50)]})
    assert (named("Ash", renown=-100), named("Ash", renown=-50)) == (None, slip)

    seq = gm.seq
    assert "Void that ruling instead" in tap(gm, ruling("Ash", renown=-50)).text
    tap(gm, ruling("Ash", renown=-50), confirmed=seq)
    assert gm.seq == seq + 1
    assert named("Ash", renown=-50) is None

    # The LOOT was needed for the gift, so its ruling cannot be voided.
    gm.post("/entries", ruling("Bram", loot=5))
    gm.do("give", character="Bram", to="Cora", loot=5)
    win_loot(gm, "Bram", 5)
    assert named("Bram", loot=-5) is None
