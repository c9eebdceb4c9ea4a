"""Renaming, retiring, handing over, the journal and archiving, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.api.http.leagues.harbour import found
from tests.api.web.people import crawl, link_for, party, signed_in


def test_a_group_mends_its_names_and_its_seats(site, person):
    league = site.league(name="Harbor Leage")
    gm = found(league, "Teusdays")
    party(gm, "Ash", "Bram")
    phone, player = person(link_for(gm)), person(link_for(gm.invite(player="Ash's player")))

    player.visit("/people")
    player.unfold("#rename")
    player.tap("Rename Ash's player")
    player.fill(name="Bram's player")
    player.tap("Record", "dialog")
    player.sees("There is already a player called Bram's player.", "dialog")
    player.fill(name="North")
    player.record("Record", "dialog")
    player.sees("North", ".top .me")
    player.visit("/log")
    player.command("Write in the journal", text="The ferryman knew our names.")
    player.sees("The ferryman knew our names.", ".is-journal")

    phone.sheet("Bram")
    phone.command("Bram: Hand to another player", player="West")
    phone.sheet("Ash")
    phone.command("Ash: Retire")
    phone.sees("Ash retired.", "#latest")
    expect(phone.find("#latest .shifts")).to_have_count(0)
    phone.visit("/people")
    phone.lose_a_reply()
    phone.tap("Rename the campaign")
    phone.fill(name="Tuesdays")
    phone.tap("Record", "dialog")
    player.sees("Tuesdays", ".top .where")
    assert len(league.entries(type="rename_entrant")) == 1

    organiser = person(link_for(league))
    organiser.visit("/desk")
    organiser.command("Rename the league", name="Harbour League")
    organiser.visit()
    organiser.sees("Harbour League", "h1")
    organiser.sees("Ash (retired) · Tuesdays", "table.standings")
    organiser.tap("North")
    organiser.sees("Ash has retired")
    organiser.command("Adjust Ash…", by=2, reason="A fine farewell")


def test_archiving_and_bringing_back(site, person):
    gm = site.campaign(name="Winter")
    party(gm, "Ash")
    phone = person(link_for(gm))
    phone.visit("/people")
    phone.command("Archive the campaign")
    phone.visit()
    phone.sees("This campaign is archived")
    expect(phone.find("#dock")).to_have_count(0)
    phone.page.goto(f"{phone.origin}/signin#{site.host.token}")
    expect(phone.find("#archived-streams")).to_contain_text("Winter")
    expect(phone.find("a.seat")).to_be_hidden()
    phone.unfold("#archived-seats")
    phone.unfold("#archived-streams")
    phone.tap(phone.find("a.seat"))
    phone.record("Bring it back")
    expect(phone.find("#archived")).to_have_count(0)
    expect(phone.find("#dock")).to_be_visible()


@pytest.mark.parametrize("characters", [[], ["Ash"]])
def test_an_archived_campaign_offers_no_import_or_correction(site, characters):
    gm = site.campaign()
    party(gm, *characters)
    gm.do("archive")
    assert [url for url in crawl(gm) if "/import" in url or "/correct" in url] == []
    assert signed_in(gm)[0].get(f"{gm.path}/import").status_code == 409
