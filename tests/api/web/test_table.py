"""The table under a real evening's mishaps."""

import pytest
from playwright.sync_api import expect

from tests.api.web.people import link_for, party, win_loot


@pytest.fixture
def gm(site):
    gm = site.campaign()
    party(gm, "Ash", "Bram")
    gm.do("start_session")
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    return gm


def test_a_refusal_stands_beside_its_field_and_keeps_what_was_typed(gm, person):
    win_loot(gm, "Ash", 5)
    ash = person(link_for(gm.invite("player", "Ash's player")))
    expect(ash.sheet("Bram")).to_contain_text("RENOWN")
    expect(ash.sheet("Bram").get_by_role("button")).to_have_count(0)
    ash.sheet("Ash")
    ash.tap("Ash: Give LOOT")
    ash.fill(to="Bram", loot=6)
    ash.tap("Record")
    beside = ash.find('.field:has([name="c/loot"]) + .refusal')
    expect(beside).to_have_text("That takes 6 LOOT; Ash has 5.")
    gm.do("give", character="Ash", to="Bram", loot=1)
    expect(beside).to_have_text("That takes 6 LOOT; Ash has 4.")
    expect(ash.find('[name="c/loot"]')).to_have_value("6")
    ash.fill(loot=2)
    ash.record("Record")
    assert gm.character("Bram")["loot"] == 3


@pytest.mark.parametrize("gap", [0, 250])
def test_a_double_tap_records_once(gm, person, gap):
    gm.do("begin_recovery")
    phone, before = person(link_for(gm)), gm.seq
    box = phone.find("#main-action button").first.bounding_box()
    # Timed by the page, so that a busy machine cannot stretch the gap into a second thought.
    phone.page.evaluate(
        """([x, y, gap]) => new Promise((done) => {
            const tap = () => document.elementFromPoint(x, y).click();
            const until = performance.now() + gap;
            const again = () => performance.now() < until ? setTimeout(again, 5)
                : done(performance.now() < until + 150 && tap());
            tap();
            again();
        })""",
        [box["x"] + 10, box["y"] + 10, gap],
    )
    phone.sees("In town")
    phone.page.wait_for_timeout(700)
    assert gm.seq == before + 1


def test_a_lethal_entry_warns_first(gm, person):
    for stat, by in (("kind", -2), ("primary", -4), ("secondary", -2)):
        gm.do("adjust", character="Bram", field=stat, by=by, reason="A long fall")
    gm.do("open_challenge", gm={"dice": 1, "hits": 1})
    phone = person(link_for(gm))
    phone.page.get_by_label("Consequence 1", exact=True).select_option(
        label="Bram loses a secondary die (of 1)"
    )
    phone.sees("This kills Bram")
    phone.tap("Resolve")
    expect(phone.find("[data-asks]")).to_contain_text("This kills Bram")
    assert gm.character("Bram")["condition"] == "dying"
    phone.record("Record it anyway")
    assert gm.character("Bram")["condition"] == "dead"


def test_it_catches_up_after_a_dropped_connection_and_keeps_a_half_filled_form(site, gm, person):
    phone = person(link_for(gm))
    phone.page.get_by_label("Title").fill("Ghouls")
    phone.tap(phone.page.get_by_label("GM: 3 hits"))
    phone.page.context.set_offline(True)
    site.stop()
    phone.sees("Not connected")
    site.start()
    gm.do("adjust", character="Ash", field="loot", by=7, reason="Found")
    phone.page.context.set_offline(False)
    phone.sees_number("Ash", "LOOT", 7)
    expect(phone.find("#offline")).to_be_hidden()
    expect(phone.page.get_by_label("Title")).to_have_value("Ghouls")
    expect(phone.page.get_by_label("GM: 3 hits")).to_be_checked()


def test_a_bond_reroll_is_offered_by_one_phone_and_accepted_on_another(gm, person):
    gm.do("open_challenge", gm={"dice": 4, "hits": 2}, rolls={"Bram": {"dice": 5, "hits": 0}})
    ash, bram = (person(link_for(gm.invite("player", f"{n}'s player"))) for n in ("Ash", "Bram"))
    ash.tap("Ash gives Bram a re-roll", "#contest")
    ash.fill(description="Cellmates")
    ash.record("Record")
    bram.record(bram.find("#open form button").filter(has_text="Accept"))
    ash.sees("Ash gave Bram their bond's re-roll")


def test_the_first_screen_has_the_result_what_waits_my_numbers_and_the_main_action(gm, person):
    party(gm, "Cora", "Dov", "Grum'shar the Unpronounceable")
    phones = [person(link_for(each)) for each in (gm, gm.invite("player", "Ash's player"))]
    places = [phone.find("#main-action").bounding_box() for phone in phones]
    phones[0].record("Roll for all")
    phones[1].sees("against the party's", "#latest")
    for phone, place, numbers in zip(phones, places, ("#strip", "#own"), strict=True):
        assert phone.is_on_first_screen("#latest") and phone.is_on_first_screen(numbers)
        assert phone.find("#main-action").bounding_box()["y"] == pytest.approx(place["y"], abs=8)
        assert phone.find("#latest svg.die.even").count() > 0
    assert phones[0].is_on_first_screen("#open")


def test_a_theft_takes_four_taps_and_its_victim_sees_what_was_stolen(gm, person):
    win_loot(gm, "Bram", 6)
    ash, bram = (person(link_for(gm.invite("player", f"{n}'s player"))) for n in ("Ash", "Bram"))
    ash.sheet("Ash")
    ash.tap("Steal Bram's LOOT")
    ash.fill(description="Cellmates")
    ash.sees("Bram −6 LOOT", "dialog")
    ash.record("Record")
    assert ash.taps <= 4
    bram.sees("Ash stole 6 LOOT from Bram", "#latest .headline")
    assert ash.is_on_first_screen("#latest")


def test_the_dead_and_the_absent_are_folded_away(gm, person):
    gm.do("start_session", absent=["Bram"])
    phone = person(link_for(gm))
    expect(phone.row("Bram")).to_have_count(0)
    phone.tap(phone.page.get_by_text("1 absent"))
    phone.sees_number("Bram", "RENOWN", 10)


def test_a_proxys_error_page_is_never_put_into_a_form(gm, person):
    phone = person(link_for(gm))
    gateway = {"status": 502, "content_type": "text/html", "body": "<h1>Bad Gateway</h1>"}
    phone.page.route("**/do", lambda route: route.fulfill(**gateway), times=1)
    phone.tap("Roll for all")
    phone.sees("Tap again")
    assert "Bad Gateway" not in phone.page.content()
    phone.record("Roll for all")


def test_on_a_new_day_the_gm_is_offered_a_new_session(gm, person):
    phone = person(link_for(gm))
    expect(phone.find("#open")).to_have_count(0)
    gm.do("start_session", played_on="2024-05-01")
    phone.tap("Start tonight's session")
    phone.tap("Start with last session's party")
    phone.sees("Session 3 began")
    expect(phone.find("#open")).to_have_count(0)


def test_a_baskets_price_is_in_sight_while_it_is_filled(gm, person):
    win_loot(gm, "Ash", 9)
    gm.do("finish_dungeon")
    gm.do("begin_recovery")
    ash = person(link_for(gm.invite("player", "Ash's player")))
    ash.tap("5 RENOWN: more")
    ash.sees("−3 LOOT", "#dock")
    ash.tap("50 RENOWN: more")
    ash.sees("Ash has 6", "#dock")


def test_long_names_many_dice_and_a_hoard_push_nothing_off_the_screen(gm, person):
    party(gm, "Bartholomew Featherstonehaugh")
    gm.do("adjust", character="Ash", field="loot", by=888_888, reason="A dragon")
    phone = person(link_for(gm), width=320)
    phone.sees("Featherstonehaugh", "#board")
    phone.page.get_by_label("GM's dice", exact=True).fill("28")
    phone.sees_number("Ash", "LOOT", 888_888)
    overflows = "all => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert phone.page.locator("html, .picks, a.number").evaluate_all(overflows) == 0


def test_a_card_counts_one_of_a_thing_as_one_and_says_a_lapse_once(gm, person):
    gm.do("open_challenge", gm={"dice": 0}, rolls={"Ash": {"dice": 5, "hits": 0}})
    gm.do("reroll", character="Ash", hits=1)
    ash = person(link_for(gm.invite("player", "Ash's player")), width=1280)
    expect(ash.find("#latest .shifts")).to_have_text("Ash −1 re-roll (2)")
    expect(ash.find("#own .sheet")).to_be_visible()
    gm.do("resolve_challenge")
    assert "Ash and Bram each lost all unused re-rolls" in gm.do("leave_dungeon")["text"]


def test_a_row_that_is_opened_again_while_the_page_loads_keeps_its_sheet(gm, person):
    phone, waiting = person(link_for(gm)), []
    phone.sees_number("Ash", "LOOT", 0)
    phone.tap(phone.row("Ash").locator("> summary"))
    phone.page.route(phone.home, lambda route: waiting.append(route))
    with phone.page.expect_request(phone.home):
        gm.do("adjust", character="Ash", field="loot", by=7, reason="Found")
    phone.sheet("Ash")
    waiting.pop().continue_()
    phone.sees_number("Ash", "LOOT", 7)


def test_a_preview_that_comes_late_does_not_replace_the_answer_to_a_tap(gm, person):
    gm.do("open_challenge", gm={"dice": 1, "hits": 1})
    phone, waiting = person(link_for(gm)), []
    phone.sees("Nobody has rolled yet", ".forecast")
    phone.page.route("**/do", lambda route: waiting.append(route), times=1)
    with phone.page.expect_request("**/do"):
        phone.page.get_by_label("Consequence 1", exact=True).select_option(index=2)
    phone.tap("Resolve")
    expect(phone.find("[data-asks]")).to_be_visible()
    with phone.page.expect_request_finished():
        waiting.pop().continue_()
    phone.page.wait_for_timeout(100)
    assert phone.find("[data-asks]").count() == 1
