"""A night at one table of a large club, from "Who is here?" on."""

from playwright.sync_api import expect

from tests.api.http.play import batch, hero
from tests.api.web.people import link_for
from tests.support.server import checked


def test_people_are_ticked_or_scan_the_tables_qr_and_come_and_go(site, person):
    api = site.campaign()
    checked(batch(api, *(hero(f"Hero {n}", f"Member {n}") for n in range(60))), 201)
    api.do("start_session", present=["Hero 1", "Hero 2"], played_on="2024-05-01")

    def here():
        return {c["name"] for c in api.get("/party", present=True)["characters"]}

    gm = person(link_for(api))
    gm.tap("Start tonight's session")
    gm.sees("Hero 1 and Hero 2", "#same-party")
    gm.find("#finder input").fill("member 47")
    expect(gm.find("#names li:visible")).to_have_count(1)
    gm.find("#names li:visible input").check()
    gm.tap("Show the table's QR")
    qr = gm.page.get_by_label("The link").input_value()
    gm.tap("Close")

    zoe = person(qr)
    zoe.page.get_by_label("Your name").fill("Zoe")
    zoe.tap("Take your seat")
    zoe.fill("#sit-down", name="Wren", kind="Elf", primary="Mage", secondary="Cook")
    zoe.tap("Sit down")
    zoe.sees("Wren will be in the next session")

    # What was ticked and typed outlasts the news.
    gm.sees("Wren", "#waiting")
    expect(gm.find("#names li:visible")).to_have_count(1)
    gm.wait_until_ready()
    gm.lose_a_reply()
    gm.tap("Start with 2")
    gm.sees("Tap again")
    gm.tap(gm.find(".dock .primary"))
    gm.sees("At the table: Hero 47 and Wren.", "#latest")
    assert (here(), api.get("/party")["session"]["number"]) == ({"Hero 47", "Wren"}, 2)
    assert "Wren" in api.get("/sessions")["sessions"][1]["absent"]

    gm.tap("2 here")
    gm.record("Hero 9 arrives")
    gm.record("Wren leaves")
    assert here() == {"Hero 9", "Hero 47"}
    zoe.page.goto(qr)
    zoe.tap("Sit down as Wren")
    zoe.sees("Wren is here.", "#latest")
    assert len(api.get("/members")["members"]) == 2

    gm.tap("Hero 30 Member 30")
    gm.sees("Hand to another player", "#party")
    expect(gm.find(".member-row.away")).to_have_count(1)

    gm.visit("/people?find=member+59")
    expect(gm.find("#rename button")).to_have_text(["Rename Member 59…"])

    # A correction's form keeps a roll call one, even with no name left on it.
    [start], [sat, _] = api.entries(type="start_session")[1:], api.entries(type="sit_down")
    gm.visit(f"/correct?entry={start['seq']}")
    gm.page.get_by_label("Hero 47").uncheck()
    gm.page.get_by_label("Reason, for everyone").fill("He was not there")
    gm.tap("Preview")
    expect(gm.find("ins").first).to_contain_text("At the table: Wren.")
    gm.visit(f"/correct?entry={sat['seq']}")
    gm.sees("Wren sat down for the next session.")

    # The one tap takes along whoever is ticked.
    gm.visit("/start")
    gm.page.get_by_label("Hero 33").check()
    gm.tap("Start with last session's party")
    gm.sees("Session 3 began", "#latest")
    assert here() == {"Hero 9", "Hero 33", "Hero 47", "Wren"}
