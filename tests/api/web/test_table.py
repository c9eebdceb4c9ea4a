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
    expect(ash.find("#actions-character-3")).to_have_count(0)
    ash.unfold("#actions-character-2")
    ash.tap("Ash: Give")
    ash.fill(to="Bram", loot=6)
    ash.tap("Record")
    expect(ash.find('.field:has([name="c/loot"]) + .refusal')).to_have_text(
        "That takes 6 LOOT; Ash has 5."
    )
    expect(ash.find('[name="c/loot"]')).to_have_value("6")
    ash.fill(loot=2)
    ash.record("Record")
    assert gm.character("Bram")["loot"] == 2


@pytest.mark.parametrize("gap", [0, 250])
def test_a_double_tap_records_once(gm, person, gap):
    phone, before = person(link_for(gm)), gm.seq
    box = phone.page.get_by_role("button", name="Undo").bounding_box()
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


def test_a_retry_after_a_lost_reply_records_once(gm, person):
    phone, before = person(link_for(gm)), gm.seq
    phone.unfold("#more")
    phone.tap("Roll any dice")
    phone.fill(dice="2d6")
    phone.page.evaluate(
        "addEventListener('htmx:beforeOnLoad', (reply) => reply.preventDefault(), {once: true})"
    )
    phone.record("Record")
    phone.tap("Record")
    expect(phone.find("dialog")).to_be_hidden()
    assert gm.seq == before + 1


def test_a_lethal_entry_warns_first(gm, person):
    for stat, by in (("kind", -2), ("primary", -4), ("secondary", -2)):
        gm.do("adjust", character="Bram", field=stat, by=by, reason="A long fall")
    gm.do("open_challenge", gm={"dice": 1, "hits": 1})
    phone = person(link_for(gm))
    phone.page.get_by_label("Consequence 1", exact=True).select_option(
        label="Bram loses a secondary die (of 1)"
    )
    phone.tap("Resolve")
    phone.sees("This kills Bram")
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
    ash.tap("Give Bram a re-roll", "#contest")
    ash.fill(description="Cellmates")
    ash.record("Record")
    bram.record(bram.find("#answers form button").filter(has_text="Accept"))
    ash.sees("Ash gave Bram their bond's re-roll")


def test_a_spreadsheet_is_previewed_and_then_imported(site, person, tmp_path):
    gm, sheet = site.campaign(), tmp_path / "log.csv"
    phone = person(link_for(gm))
    phone.tap("import the spreadsheet")
    sheet.write_text("date;character;player;loot\n03/04/2026;Zoë;North;6\n")
    phone.find("[name=file]").set_input_files(sheet)
    phone.tap("Preview")
    expect(phone.find(".field:has([name=date_order]) + .refusal")).to_contain_text("03/04/2026")
    phone.find("[name=date_order]").select_option("dmy")
    phone.tap("Preview")
    phone.sees("Session 1 began on 2026-04-03")
    assert gm.seq == 1
    phone.tap("Import")
    phone.sees_number("Zoë", "LOOT", 6)
