"""Every page of the demo, and every form, in light and dark and at both widths."""

import json
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.games import DECIDERS

CAMPAIGN = (
    *("", "/log", "/entries/30", "/replay?step=30", "/audit", "/people", "/history"),
    *("/import", "/correct?entry=30"),
)


def check(phone):
    page = phone.page
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    violations = Axe().run(page).response["violations"]
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert [(page.url, v["id"], v["nodes"][0]["html"][:200]) for v in serious] == []


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1280, "dark")])
def test_no_page_overflows_or_has_a_serious_accessibility_fault(demo, person, width, scheme):
    for who, paths in {
        "gm": CAMPAIGN,
        "plungin": ("", "/replay"),
        "organiser": ("", "/log", "/desk", "/people", "/screen"),
        "host": ("", "signin"),
        "public": ("",),
    }.items():
        phone = person(demo[who], width=width, scheme=scheme)
        for path in paths:
            phone.visit(path)
            expect(phone.find("h1")).not_to_contain_text(["Nothing is here"])
            check(phone)

    organiser = person(demo["organiser"], width=width, scheme=scheme)
    organiser.find("tbody a").first.click()
    organiser.sees("Where it came from")
    check(organiser)
    gm, player = (person(demo[who], width=width, scheme=scheme) for who in ("gm", "player"))
    for action in (["Roll for all"], ["Begin a recovery", "Record it anyway"]):
        for *taps, last in (action, ["Undo", "Undo it"]):
            for each in taps:
                gm.tap(each)
            gm.record(last)
            player.visit()
            check(gm)
            check(player)
    gm.unfold("#more")
    gm.tap("Open a challenge")
    expect(gm.find("dialog")).to_be_visible()
    check(gm)
    player.find("#own summary").first.click()
    expect(player.find("#own .sheet")).to_be_visible()
    check(player)
    player.find("a.number").first.click()
    player.sees("Statement")
    check(player)


@pytest.mark.parametrize(
    ("who", "decider"),
    [("gm", "speed-dungeon"), ("plungin", "dungeon-plungin"), ("organiser", "league")],
)
def test_every_command_has_a_form_with_all_its_fields(demo, person, who, decider):
    phone = person(demo[who])
    for command in DECIDERS[decider].commands():
        type = command.model_fields["type"].default
        if type == "correct":
            continue
        phone.visit("/form?" + urlencode({"given": json.dumps({"type": type})}))
        drawn = phone.page.eval_on_selector_all(
            "[name^='c/'], [data-name]",
            "all => all.map(e => (e.name || e.dataset.name).split('/')[1])",
        )
        fields = set(command.model_json_schema()["properties"])
        assert set(drawn) | {"offer"} == fields - {"type"} | {"offer"}, type


@pytest.mark.parametrize("who", ["gm", "plungin"])
def test_a_recorded_command_comes_back_unchanged_through_its_form(demo, person, who):
    phone = person(demo[who])
    api = phone.home.replace("/campaigns", "/api/v1/campaigns")
    entries = phone.page.evaluate(f"fetch('{api}/entries?limit=1000').then(r => r.json())")[
        "entries"
    ]
    plain = (e for e in entries if e["correctable"] and "status" not in e)
    latest = {entry["command"]["type"]: entry for entry in plain}
    assert len(latest) > 12
    for entry in latest.values():
        phone.visit(f"/correct?entry={entry['seq']}")
        phone.page.get_by_label("Reason, for everyone").fill("Only looking")
        phone.tap("Preview")
        expect(phone.find("ins").first).to_have_text(entry["text"])
        phone.sees("No number ends up different")


def test_the_api_reference_needs_no_other_host(demo, person):
    person(demo["reference"], width=1280).sees("/api/v1/campaigns/{id}/entries/batch")
