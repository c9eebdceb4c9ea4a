"""A group on a laptop of its own, and its league, from their pages."""

import pytest
from playwright.sync_api import expect

from tests.api.http.leagues.harbour import gain, leave
from tests.api.web.people import link_for, party
from tests.api.web.test_every_page import check
from tests.support.server import HOST_TOKEN, Server, delvebook, until


@pytest.fixture
def laptop(tmp_path):
    with Server(tmp_path, "ledger.db", outbound_allow="127.0.0.1") as laptop:
        yield laptop


def paste(gm, url):
    gm.visit("/people")
    gm.tap("Join a league…")
    gm.page.get_by_label("The link that its organiser").fill(url)
    gm.tap("Look at it")
    gm.sees("Sealed texts and tokens never leave this server", "dialog")
    check(gm)
    gm.tap("Join it")


def go_back(laptop, *, resume=True):
    laptop.stop()
    for command in (("go-back", "backup"), ("resume-posting",))[: 1 + resume]:
        assert delvebook(laptop.folder, *command, "--database", "ledger.db").returncode == 0


def test_a_group_joins_appeals_loses_entries_and_has_a_new_history_accepted(site, laptop, person):
    league, api = site.league(), laptop.campaign(name="Cellar")
    party(api, "Ash")
    gm, ash = person(link_for(api)), person(link_for(api.invite("player", "Ash's player")))
    paste(gm, league.post("/invitations")["url"])
    gm.sees("Harbour League has witnessed all 4 entries")
    assert delvebook(laptop.folder, "backup", "backup", "--database", "ledger.db").returncode == 0

    ruling = gain(api, "Ash", 30)
    ash.tap("League")
    expect(ash.find("tr.you")).to_contain_text("own server")
    expect(ash.find("tr.you .score")).to_have_text("40")
    check(ash)
    ash.find("tr.you a").click()
    ash.sees("Played on the group's own server")
    ash.visit("/audit")
    ash.sees("Harbour League has witnessed all 5 entries")
    check(ash)

    go_back(laptop, resume=False)
    laptop.start()
    host = person(f"{laptop.url}/signin#{HOST_TOKEN}")
    host.sees("It is sending nothing to 1 receiver")
    check(host)
    assert not api.get("/league")["lost"]
    host.tap("Resume posting")
    until(lambda: api.get("/league")["lost"])
    gm.visit()
    gm.tap("Take them back")
    gm.sees("This server has lost 1 entry")
    gm.record("Take them back")
    assert api.character("Ash")["renown"] == 40

    organiser = person(link_for(league), width=1280)
    organiser.visit("/desk")
    ash.visit(f"/entries/{ruling}")
    ash.page.get_by_text("Appeal this").click()
    ash.page.get_by_label("Why?").fill("Thirty?")
    ash.tap("Appeal")
    ash.sees("The organiser has yet to rule")
    organiser.command("Rule on it", upheld="No", reason="It stands")

    go_back(laptop)
    laptop.start()
    gain(api, "Ash", 2)
    organiser.sees("Ash: 40 → 12.")
    check(organiser)
    gm.visit("/league")
    gm.sees("ask the organiser to accept the new history")
    organiser.command("Accept the new history…", reason="Their disk died")
    gm.tap("Send now")
    expect(gm.find("#trouble")).to_have_count(0)
    gm.sees("Their disk died")
    expect(gm.find("tbody .score")).to_have_text("12")

    site.stop()
    try:
        gm.page.reload()
        gm.sees("As last heard")
        expect(gm.find("tbody .score")).to_have_text("12")
    finally:
        site.start()


def test_a_group_with_no_network_uploads_its_exports(site, laptop, person):
    league, api = site.league(), laptop.campaign(name="Attic")
    party(api, "Ash")
    phone, gm = person(league.post("/invitations")["url"]), person(link_for(api))
    phone.page.get_by_text("We play on a server of our own").click()
    check(phone)
    paste(gm, phone.page.get_by_label("Paste this longer link").input_value())

    def carry(label, button="Upload it"):
        with gm.page.expect_download() as download:
            gm.tap("Download the export for the league")
        phone.page.get_by_label(label).set_input_files(download.value.path())
        phone.tap(button)

    carry("Download the export for the league there")
    phone.sees("witnessed all 3 entries")
    phone.tap("See the standings")
    gain(api, "Ash", 5)
    carry("The export for the league")
    expect(phone.find("tbody .score")).to_have_text("15")

    with phone.page.expect_download() as download:
        phone.tap("Download the copy, with its receipts")
    gm.page.get_by_label("Bring back the league's copy").set_input_files(download.value.path())
    gm.tap("Check it and take them")
    gm.sees("has witnessed all 4 entries")
    phone.tap("Read the league's copy")
    phone.sees("This is the league's copy")

    leave(api)
    phone.page.goto(phone.origin + league.path)
    gm.page.reload()
    carry("The export for the league")
    phone.sees("left the league")
    api.do("erase_text", player="Ash's player")
    phone.page.reload()
    check(phone)
    carry("The export for the league", "Pass on the erasures")
    phone.sees("1 more text erased")
