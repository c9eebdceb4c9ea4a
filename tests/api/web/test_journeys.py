"""A player takes their character to another table, from their phone."""

from playwright.sync_api import expect

from tests.api.http.leagues.harbour import found, gain, make
from tests.api.web.people import link_for
from tests.api.web.test_every_page import check


def test_a_player_travels_and_both_tables_see_it(site, person):
    league = site.league()
    east, west = found(league, "East"), found(league, "West")
    make(east, "Ash", "Ann"), make(west, "Ash", "Al")
    award = gain(east, "Ash", 5, "loot")
    ann, old, new = (person(link_for(who)) for who in (east.invite(player="Ann"), east, west))

    ann.sheet("Ash")
    ann.tap("Take Ash to another table")
    ann.find("#journey select").select_option(label="West")
    ann.tap("Travel")
    ann.sees("There is already a character called Ash")
    ann.page.get_by_label("Another name").fill("Ashe")
    ann.lose_a_reply()
    ann.tap("Travel")
    ann.sees("Tap again")
    ann.tap("Travel")
    ann.sees("Ashe is at West")
    ann.sees("To play there")
    assert len(west.entries(type="take_in")) == 1
    check(ann)

    new.sees("Ashe arrived from East")
    west.do("give", character="Ashe", to="Ash", loot=4)
    old.sees("Ash left for West")
    old.unfold(".away-list")
    old.sheet("Ash")
    old.tap("Follow Ash to West")
    old.sees("Ashe is at West")
    expect(old.find("#journey")).to_have_count(0)

    old.visit()
    old.tap("Undo earlier")
    old.sees("At West: Ashe has 1 loot left", within="dialog")
    old.visit(f"/correct?entry={award}")
    old.page.get_by_label("Change (+ or −)").fill("3")
    old.page.get_by_label("Reason, for everyone").fill("Too much")
    old.tap("Preview")
    old.sees("At West: Ashe has 1 loot left")
    organiser = person(link_for(league))
    organiser.visit(f"/journeys?campaign={east.id}&character=Ash&of=loot")
    expect(organiser.find(".stay td b")).to_have_text(["5", "5", "1"])
