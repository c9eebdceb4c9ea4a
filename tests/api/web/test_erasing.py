"""The pages erase one text at a time, and no form brings it back."""

import pytest
from playwright.sync_api import expect

from tests.api.web.people import link_for
from tests.infra.proof.forging import Export

SHEET = {"kind": "Elf", "primary": "Mage", "secondary": "Cook"}


@pytest.mark.parametrize("resumed", [True, False])
def test_a_correction_under_way_loses_what_is_erased_meanwhile(site, person, resumed):
    api = site.campaign()
    ash = {"name": "Ash", "player": "Bartholomew", "gear": "A rope", "note": "At 4 Elm Street"}
    seq = api.do("create_character", **ash, **SHEET)["seq"]
    gm = person(link_for(api))
    gm.visit(f"/correct?entry={seq}")
    gm.find(f'[name="x/{seq}/0/name"]').fill("Asha")
    gm.page.get_by_label("Reason, for everyone").fill("A typo")
    gm.tap("Preview")
    gm.sees("What would change")
    api.do("erase_text", entry=seq, field="note")
    api.do("erase_text", player="Bartholomew")

    if resumed:
        gm.page.reload()
        expect(gm.find("#resumed")).to_be_visible()
    else:
        gm.tap("Preview")
    expect(gm.find(f'[name="x/{seq}/0/note"]')).to_have_value("[erased]")
    gm.tap("Preview")
    gm.tap("Apply the correction")
    gm.sees("The GM corrected")

    texts = Export(api.get("/export")).files["texts.jsonl"]
    assert (texts.count(b"\n"), b"A rope" in texts, b"A typo" in texts) == (2, True, True)
    assert api.character("Asha")["player"] == "[erased]"
    assert "Elm" not in gm.page.evaluate("JSON.stringify(sessionStorage)")


def test_each_row_of_an_entry_has_its_own_button(site, person):
    api, header = site.campaign(), "date,character,player,loot,note\n"
    rows = ["2024-01-31,Ash,North,1,The crypt\n", "2024-01-31,Ash,North,2,Sold to Dave\n"]
    api.post("/import", content=header + "".join(rows))
    seq = api.seq
    rows.insert(1, "2024-01-31,Ash,North,3,A purse\n")
    api.post("/import", content=header + "".join(rows), **{"as": "update"})
    gm = person(link_for(api))
    gm.visit(f"/entries/{seq}")
    gm.unfold("#erase")
    gm.find("#erase li").filter(has_text="Dave").get_by_role("button").click()
    expect(gm.find("main")).not_to_contain_text("Dave")
    expect(gm.find("#erase li")).to_contain_text("A purse")
