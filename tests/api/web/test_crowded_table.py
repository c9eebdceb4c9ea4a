"""Phones fill in forms while others act, replies are lost and the server restarts."""

from collections import Counter
from random import Random

from playwright.sync_api import expect

from tests.api.web.people import link_for, party

NAMES = ("Ash", "Bram", "Cora")
TURNS = 14
# What a form's forecast said at the very moment of the tap.
WITNESS = """addEventListener("htmx:beforeRequest", ({detail: {elt}}) => {
    if (!elt.matches("form")) return;
    window.shown = [...elt.querySelectorAll(".forecast .lines li")].map((li) => li.textContent);
    window.answered = false;
});
addEventListener("htmx:afterRequest", ({detail: {elt}}) => {
    window.answered ||= elt.matches("form");
})"""


def fill_a_basket(phone, name, random):
    for _ in range(random.randint(1, 3)):
        choices = phone.find(".basket [data-step='1']").all()
        cheap = [each for each in choices if "00" not in each.get_attribute("aria-label")]
        phone.tap(random.choice(cheap))
    return "[data-previews].basket", "Buy"


def fill_in_a_gift(phone, name, random):
    phone.sheet(name)
    phone.tap(f"{name}: Give LOOT")
    phone.fill(
        to=random.choice([each for each in NAMES if each != name]), loot=random.randint(1, 5)
    )
    return "dialog form", "Record"


def meddle(gm, name, random):
    """Something that may alter a price, or take away what a form has chosen."""
    sheet = gm.character(who := random.choice([name, *NAMES]))
    wounds = [stat for stat, dice in sheet["stats"].items() if dice["dice"] < dice["max"]]
    if random.random() < 0.6:
        by = 5 - sheet["renown"] if sheet["reviled"] else -5 - sheet["renown"]
        gm.do("adjust", character=who, field="renown", by=by, reason="Rumour")
    else:
        field, by = (wounds[0], 1) if wounds else ("primary", -1)
        gm.do("adjust", character=who, field=field, by=by, reason="Fate")


def send(phone, form, button, mishaps):
    """Taps until it is recorded. Returns what the form showed at the tap that recorded it."""
    page, shown = phone.page, None
    for _ in range(6):
        asking = phone.find(f"{form} [name=confirmed]")
        is_repeat = phone.find(".unanswered").count() > 0
        page.evaluate("window.answered = null")
        phone.tap(asking if asking.count() and not is_repeat else button)
        if page.evaluate("window.answered") is None:
            # The forecast changed under the finger, and the page held the tap back.
            continue
        page.wait_for_function("() => window.answered")
        shown = shown if is_repeat else page.evaluate("window.shown")
        if phone.find(".unanswered").count():
            mishaps.pop()() if mishaps else None
        elif phone.find(f"{form} [data-asks]").count() == 0:
            return shown
    raise AssertionError("It was never recorded.")


def test_each_entry_is_what_its_page_showed_and_is_there_once(site, person):
    random, gm, seen = Random(1), site.campaign(), Counter()
    party(gm, *NAMES)
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    gm.do("finish_dungeon")
    gm.do("begin_recovery")
    phones = {}
    for name in NAMES:
        gm.do("adjust", character=name, field="loot", by=900, reason="A dragon")
        gm.do("adjust", character=name, field="secondary", by=-2, reason="The dragon")
        phones[name] = person(link_for(gm.invite("player", f"{name}'s player")))
        phones[name].page.evaluate(WITNESS)

    def restart():
        site.stop()
        site.start()

    def fill(name):
        filled[name] = random.choice([fill_a_basket, fill_a_basket, fill_in_a_gift])(
            phones[name], name, random
        )

    filled = {}
    for name in NAMES:
        fill(name)
    for turn in range(TURNS):
        phone = phones[name := random.choice(NAMES)]
        form, button = filled[name]
        expect(phone.find("#live")).to_have_attribute("data-seq", str(gm.seq))
        if form != "dialog form":
            # Whatever else has gone from the basket, this is still in it.
            phone.tap("5 RENOWN: more")
        expect(phone.find(f"{form} .forecast:not(.stale)")).to_have_attribute(
            "data-seen", str(gm.seq)
        )

        lags = random.random() < 0.6
        if lags:
            phone.page.route(phone.home + "*", lambda route: route.abort())
        meddle(gm, name, random)
        mishaps = [restart] if turn == TURNS // 2 else []
        if mishaps or random.random() < 0.4:
            phone.lose_a_reply()
            seen["lost"] += 1
        before, taps = gm.seq, phone.taps
        shown = send(phone, form, button, mishaps)
        phone.page.unroute(phone.home + "*")

        entries = gm.get(f"/entries?after={before}")["entries"]
        card = phone.find(f'#latest [data-card="{gm.seq}"]')
        expect(card.locator(".lines li")).to_have_text(shown)
        [undone, *_] = gm.post("/entries", {"type": "undo"}, dry_run=True)["events"]
        assert (undone.get("first") or undone["entry"]) == before + 1, "It is more than one act."
        assert entries and {entry["by"]["player"] for entry in entries} == {f"{name}'s player"}
        seen["again"] += phone.taps - taps - 1
        expect(phone.find("#live")).to_have_attribute("data-seq", str(gm.seq))
        fill(name)
    # Some taps were repeated because a reply was lost, and some because a forecast had changed.
    assert seen["again"] > seen["lost"] > 1
