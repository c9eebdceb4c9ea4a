"""Every page of the demo, and every form, in light and dark and at both widths."""

import json
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.games import DECIDERS

CAMPAIGN = (
    *("", "/log", "/entries/30", "/replay?step=30", "/audit", "/people", "/history"),
    *("/log?session=8", "/log?q=crown+ash", "/sessions", "/characters/Ash"),
    *("/import", "/correct?entry=30", "/start", "/here"),
)
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => [id, nodes[0].html.slice(0, 200)])"""
DRAWN = """async (url) => {
    const form = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    const fields = [...form.querySelectorAll("[name^='c/'], [data-name]")];
    return fields.map((each) => (each.name || each.dataset.name).split("/")[1]);
}"""


def check(phone):
    page = phone.page
    expect(phone.find("body")).to_be_visible()
    if page.evaluate("window.axe === undefined"):
        page.evaluate(Axe().axe_script)
    for width, scheme in ((1280, "dark"), (320, "light")):
        page.set_viewport_size({"width": width, "height": 720})
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
        assert page.evaluate(SERIOUS) == [], (page.url, width)


def test_the_demo_has_an_outside_group(demo, person):
    gm = person(demo["outside"])
    gm.sees("The Harbour League has witnessed all")
    expect(gm.find("tbody tr").first).to_be_visible()
    expect(gm.find("#old")).to_have_count(0)
    expect(person(demo["public"]).find(".own-server").first).to_be_visible()


def test_no_page_overflows_or_has_a_serious_accessibility_fault(demo, person):
    phones = {}
    for who, paths in {
        "gm": CAMPAIGN,
        "plungin": ("", "/log", "/replay"),
        "paper": ("", "/report"),
        "organiser": (
            "",
            "/log",
            "/desk",
            "/tonight",
            "/wall",
            "/cards",
            "/roster",
            "/people",
            "/screen",
        ),
        "host": ("", "signin", "help", "help/guides/night", "help/people"),
        "public": ("",),
    }.items():
        phones[who] = phone = person(demo[who], width=320)
        for path in paths:
            phone.visit(path)
            expect(phone.find("h1")).not_to_contain_text(["Nothing is here"])
            check(phone)

    organiser, gm = phones["organiser"], phones["gm"]
    organiser.visit()
    organiser.find("tbody a").first.click()
    expect(organiser.find("#results")).to_be_visible()
    check(organiser)
    organiser.visit("?board=players")
    gm.visit()
    organiser.find("tbody a").first.click()
    organiser.sees("Where it came from")
    check(organiser)
    player = person(demo["player"], width=320)
    for action in (["Roll for all"], ["Begin a recovery", "Record it anyway"]):
        for *taps, last in (action, ["Undo", "Undo it"]):
            for each in taps:
                gm.tap(each)
            gm.record(last)
            seq = gm.find("#live").get_attribute("data-seq")
            expect(player.find("#live")).to_have_attribute("data-seq", seq)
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
    [
        ("gm", "speed-dungeon"),
        ("plungin", "dungeon-plungin"),
        ("paper", "freeform"),
        ("organiser", "league"),
    ],
)
def test_every_command_has_a_form_with_all_its_fields(demo, person, who, decider):
    phone = person(demo[who])
    for command in DECIDERS[decider].commands():
        type = command.model_fields["type"].default
        if type == "correct":
            continue
        asked = urlencode({"given": json.dumps({"type": type})})
        drawn = phone.page.evaluate(DRAWN, f"{phone.home}/form?{asked}")
        fields = set(command.model_json_schema()["properties"])
        # The server sets these itself.
        unasked = {"offer", "imported"}
        assert set(drawn) | unasked == fields - {"type"} | unasked, type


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
