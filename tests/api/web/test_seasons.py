"""A season from its plan to its champion, on the organiser's phone."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.api.http.leagues.harbour import found
from tests.api.http.leagues.test_reported_seasons import report
from tests.api.web.people import link_for


def test_a_season_is_planned_amended_and_decided_by_its_final(server, person):
    league, today = server.league(None), datetime.now(UTC).date()
    start = today - timedelta(days=3)
    gm = found(league, "Catan", "freeform")
    report(gm, start, Ann=1, Bo=2, Cy=3)
    report(gm, start + timedelta(days=1), Bo=1, Ann=2)
    for name in ("Ann", "Bo", "Cy"):
        league.do("add_person", name=name)
        league.do("link_seat", person=name, campaign=gm.id, player=name)

    organiser = person(link_for(league))
    organiser.visit("/desk")
    organiser.tap("Plan a season…")
    expect(organiser.find("#worth b")).to_have_text(["98.89", "100", "101.67", "10", "10", "10"])
    organiser.find("dialog [name=scoring]").select_option("list")
    organiser.find("dialog [name=points]").fill("9 5 2")
    expect(organiser.find("#worth b")).to_have_text(["19", "19", "19", "12", "10", "10"])
    organiser.find("dialog [name=tie_breaks]").select_option("total countback")
    for fold in organiser.find("dialog summary").all():
        fold.click()
    terms = {"gm_points": 7, "gm_results": 2, "qualifiers": 2, "results_per_date": 2, "cap": 40}
    organiser.fill(deadline=today)
    organiser.fill(
        name="Spring", starts=start, ends=start + timedelta(days=1), by_entry=True, **terms
    )
    organiser.tap("Record", "dialog")
    organiser.sees("public reason", "dialog .refusal")
    organiser.fill(reason="We began late")
    organiser.record("Record", "dialog")
    planned = league.get("")["seasons"][0]["terms"]
    assert planned.items() >= {**terms, "points": [9, 5, 2], "by_entry": True}.items()
    assert planned["tie_breaks"] == ["total", "countback"]

    organiser.command("Change Spring", best_results=3, reason="Fewer nights")
    assert league.get("")["seasons"][0]["terms"] == {**planned, "best_results": 3}

    organiser.tap("Name the final of Spring")
    organiser.sees("Bo, Ann", "#sessions li:first-child")
    organiser.record(organiser.find("#sessions button").first)
    organiser.tap("Entries for Spring")
    for name in ("Ann", "Bo", "Cy"):
        organiser.record(f"Enter {name}")
    organiser.sees("3 entered")

    rival = person(link_for(found(league, "Rivals")))
    rival.page.goto(organiser.home)
    rival.tap("Cy")
    rival.tap(rival.find("#results a").last)
    rival.page.get_by_label("What looks wrong?").fill("Cy was away")
    rival.record("Ask the organiser")
    organiser.visit("/desk")
    organiser.sees("Question about Catan")
    organiser.command("Rule on it", upheld="No", reason="I saw Cy there")
    rival.sees("Dismissed. I saw Cy there")
    rival.record("Erase my reason")
    expect(rival.find("main")).not_to_contain_text("Cy was away")

    organiser.tap("Close Spring")
    organiser.sees("1. Bo", "#top-rows")
    organiser.record("Close Spring", "dialog")
    organiser.visit()
    expect(organiser.find("tr.qualifies .who b")).to_have_text(["Bo", "Ann"])
    expect(organiser.find("tr.below td").first).to_have_css("border-top-style", "dashed")
    organiser.sees("Bo", "#champions")
    organiser.sees("first in the final", "section.result")
