"""A club night, from the QR code on the wall to the board."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.api.http.leagues.harbour import found, gain, make
from tests.api.http.leagues.test_people import add, link
from tests.api.web.people import link_for


def test_people_join_by_the_wall_sit_where_there_is_room_and_are_ranked(site, person):
    league = site.league()
    east, west = found(league, "East"), found(league, "West")
    make(west, "Bryn", "Bo", renown=1)
    link(league, add(league, "Bo"), west, "Bo")

    organiser = person(link_for(league))
    organiser.visit("/desk")
    organiser.tap("QR for the wall")
    organiser.tap("Make a poster")
    wall = organiser.page.get_by_label("The link", exact=True).input_value()

    # Her reply is lost, so she scans again, and spells her name another way.
    ann = person(wall)
    ann.page.get_by_label("Your name").fill("Ann")
    ann.lose_a_reply()
    ann.tap("Join")
    ann.sees("Tap again")
    ann.page.context.clear_cookies()
    ann.page.reload()
    ann.page.get_by_label("Your name").fill("Annie")
    ann.tap("Join")
    ann.sees("scan the QR at a table")
    ann.page.goto(wall)
    ann.sees("A league of")
    organiser.sees("1 of 200 joined", "#posted")
    assert [each["name"] for each in league.get("/people")["people"]] == ["Bo", "Ann"]

    organiser.visit("/cards")
    expect(organiser.find(".club-cards .card")).to_have_count(1)
    code = organiser.find(".club-cards code").inner_text()
    organiser.visit("/tonight")
    organiser.sees("Ann", "#yet-to-sit > p:first-of-type")

    at_west = west.post("/invitations", {"role": "player", "uses": 9})["code"]
    ann.page.goto(urljoin(wall, f"/join#{at_west}"))
    ann.fill("#sit-down", name="Wren", kind="Elf", primary="Mage", secondary="Cook")
    ann.tap("Sit down")
    ann.sees("Wren")
    organiser.sees("Wren", f"#table-{west.id}")

    # East has more room, and she takes Wren there in one tap.
    gm = person(link_for(east))
    gm.visit("/start")
    gm.tap("Show the table's QR")
    ann.page.goto(gm.page.get_by_label("The link").input_value())
    ann.tap("Sit down as Wren, from West")
    ann.sees("Wren will be in the next session")
    organiser.sees("Wren", f"#table-{east.id}")

    ann.page.goto(card := urljoin(wall, f"/card#{code}"))
    ann.sees("Only a GM can use a card")
    gm.page.goto(card)
    gm.tap("Seat them as Bryn, from West")
    gm.sees("Bryn", "#waiting")
    gm.tap("Start with 2")
    organiser.sees("Session 1 · 2 here", f"#table-{east.id}")
    organiser.sees("Nobody", "#yet-to-sit > p:first-of-type")
    organiser.tap("Bo", "#by-card")
    organiser.tap("Fetched a character from West")
    organiser.sees("Take Bryn to another table")

    gain(east, "Wren", 70)
    ann.page.go_back()
    ann.tap("League")
    expect(ann.find("tbody tr")).to_contain_text(["Ann", "Bo"])
    expect(ann.find("tbody tr.you")).to_contain_text("Ann")
    ann.tap("Back to my table")
    ann.sees("East", ".top .where")

    organiser.visit("/people")
    organiser.sees("The poster 199 of 200 uses left")
    organiser.visit("/wall")
    organiser.tap("Withdraw")
    expect(organiser.find("#posted li")).to_have_count(0)
    gm.page.goto(wall)
    gm.sees("unknown, expired, cancelled")

    # Signing out of the league signs her out of its tables too.
    ann.page.goto(urljoin(wall, f"{league.path}/people"))
    ann.tap("Sign out of this browser")
    ann.sees("You have no seat yet")
