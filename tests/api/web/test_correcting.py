"""A correction loses nothing on its way, and the pages that explain it keep up."""

from playwright.sync_api import expect

from tests.api.web.people import link_for, party


def awarded(site):
    api = site.campaign()
    party(api, "Ash", "Bram", "Cora")
    pool = {"dice": 8, "hits": 6}
    api.do("open_challenge", gm={"dice": 0}, rolls={"Bram": pool, "Cora": pool})
    won = api.do("resolve_challenge", success_by="Cora", rewards={"Cora": {"loot": 5}})
    return api, won["seq"]


def test_it_survives_back_a_reload_and_a_lost_connection(site, person):
    api, award = awarded(site)
    gm = person(link_for(api))
    gm.visit(f"/entries/{award}")
    gm.tap("Correct this")

    def loot(id):
        return gm.find(f'[name="x/{award}/0/rewards/character-{id}/loot"]')

    def order():
        return gm.find("[name$='/loot']").evaluate_all("all => all.map(each => each.name)")

    loot(4).fill("")
    loot(3).fill("5")
    drawn = order()
    gm.unfold("details:has([name$='/note'])")
    gm.find(f'[name="x/{award}/0/note"]').fill("Bram found it")
    gm.page.get_by_label("Reason, for everyone").fill("Wrong name")
    gm.page.context.set_offline(True)
    gm.tap("Preview")
    gm.sees("The server did not answer")
    gm.page.context.set_offline(False)
    gm.tap("Preview")
    gm.sees("Bram found it", "ins")
    assert order() == drawn

    gm.page.go_back()
    gm.sees(f"#{award}", "main header")
    gm.page.go_forward()
    gm.page.reload()
    expect(gm.find("#resumed")).to_be_visible()
    expect(loot(3)).to_have_value("5")
    assert order() == drawn
    gm.tap("Preview")
    gm.lose_a_reply()
    gm.tap("Apply the correction")
    gm.sees("The server did not answer")
    gm.tap("Apply the correction")
    gm.page.wait_for_url(f"**/entries/{award + 1}")
    assert (api.seq, api.character("Bram")["loot"]) == (award + 1, 5)
    gm.visit(f"/entries/{award}")
    gm.sees("Bram found it")
    gm.visit(f"/correct?entry={award}")
    expect(gm.page.get_by_label("Reason, for everyone")).to_have_value("")


def test_an_imported_row_keeps_its_mark_out_of_sight(site, person):
    api = site.campaign()
    sheet = "date,character,player,loot\n2024-01-31,Ash,North,10\n"
    api.post("/import", content=sheet)
    [row] = api.get("/entries", type="import_row")["entries"]
    gm = person(link_for(api))
    gm.visit(f"/correct?entry={row['seq']}")
    expect(gm.find("[name$='/row']")).to_have_count(0)
    gm.find("[name$='/changes']").fill("loot: 7")
    gm.page.get_by_label("Reason, for everyone").fill("A typo")
    gm.tap("Preview")
    gm.tap("Apply the correction")
    gm.sees("The GM corrected")
    [step] = api.get("/entries", after=api.seq - 1)["entries"][0]["events"][0]["steps"]
    assert (step["command"]["row"], api.character("Ash")["loot"]) == (row["command"]["row"], 7)


def test_an_open_statement_and_the_audit_page_show_what_a_correction_took(site, person):
    api, award = awarded(site)
    cora, onlooker = person(link_for(api.invite("player", "Cora's player"))), person(link_for(api))
    cora.tap(cora.number("Cora", "LOOT"))
    cora.sees("Cora: 5 LOOT", "h1")
    onlooker.visit("/audit")
    api.correct({award: []})
    cora.sees("Cora: 0 LOOT", "h1")
    expect(cora.find(".taken-away del").last).to_have_text("+5")
    expect(cora.find("main")).not_to_contain_text("never changed")
    cora.tap("taken away")
    cora.sees("The GM voided")
    onlooker.sees("The GM voided")
