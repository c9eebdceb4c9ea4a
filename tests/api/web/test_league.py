"""A league, run from its pages."""

from playwright.sync_api import expect

from tests.api.web.people import link_for, party
from tests.support.server import HOST_TOKEN, Client


def invitation(organiser):
    organiser.visit("/people")
    organiser.tap("Make an invitation")
    return organiser.page.get_by_label("The link").input_value()


def test_an_organiser_runs_a_league_and_the_big_screen_follows_play(site, person):
    organiser = person(f"{site.url}/signin#{HOST_TOKEN}", width=1280)
    organiser.find("#new-league [name=name]").fill("Harbour")
    organiser.tap("Create the league")
    organiser.sees("Nobody is ranked yet")
    organiser.home = organiser.page.url

    founder = person(invitation(organiser))
    founder.page.get_by_label("Name of a new campaign").fill("Mondays")
    founder.tap("Create it in the league")
    founder.sees("Nobody is in the party yet")
    words = {"kind": "Elf", "primary": "Mage", "secondary": "Cook"}
    founder.command("Add a character", name="Cora", player="South", **words)

    api = site.campaign(name="Tuesdays")
    party(api, "Ash")
    gm = person(link_for(api))
    gm.page.goto(invitation(organiser))
    gm.tap("Bring Tuesdays")
    gm.sees("Cora")

    passer_by = person(organiser.home)
    passer_by.sees("This is private")
    organiser.visit("/desk")
    organiser.record("Publish the standings")
    organiser.command(
        "Plan a season…", name="Winter", starts="2998-01-01", ends="2999-01-01", cap=25
    )
    screen = person(f"{organiser.home}/screen?season=all", width=1280)
    ruling = api.do("adjust", character="Ash", field="renown", by=40, reason="A ballad")["seq"]
    expect(screen.find("tbody tr").first).to_contain_text("Ash")
    expect(screen.find("tbody .score").first).to_have_text("50")

    gm.visit(f"/entries/{ruling}")
    gm.page.get_by_text("Appeal this").click()
    gm.page.get_by_label("Why?").fill("Was that too much?")
    gm.tap("Appeal")
    organiser.sees("Was that too much?")
    organiser.command("Rule on it", upheld="Yes", reason="Far too much")
    organiser.visit("?season=all")
    expect(organiser.find("svg.chart polyline")).to_have_count(2)
    organiser.tap("Ash")
    organiser.sees("Rulings+40")
    organiser.command("Adjust Ash…", by=-45, reason="On appeal")
    expect(screen.find("tbody tr").first).to_contain_text("Cora")
    passer_by.visit("?season=all")
    passer_by.sees("adjusted by -45: “On appeal”")

    organiser.visit("/desk")
    organiser.command("Exclude Mondays", reason="Never plays")
    expect(screen.find("tbody tr")).to_have_count(1)
    assert Client(site, None).get(organiser.home.removeprefix(organiser.origin) + "/leaderboard")
