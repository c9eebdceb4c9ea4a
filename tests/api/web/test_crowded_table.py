"""Phones fill in forms while others act, replies are lost and the server restarts."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from random import Random

from playwright.sync_api import expect

from tests.api.web.people import link_for, party
from tests.support.server import Client

NAMES = ("Ash", "Bram", "Cora")
TURNS = 10
# What a form's forecast said at the very moment of the tap.
WITNESS = """addEventListener("htmx:beforeRequest", ({detail: {elt}}) => {
    if (!elt.matches("form")) return;
    window.shown = [...elt.querySelectorAll(".forecast .lines li")].map((li) => li.textContent);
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


def turn_opinion(gm, name):
    """Into Reviled prices, or out of them."""
    sheet = gm.character(name)
    by = 5 - sheet["renown"] if sheet["reviled"] else -5 - sheet["renown"]
    gm.do("adjust", character=name, field="renown", by=by, reason="Rumour")


def meddle(gm, name, random):
    """Something that may alter a price, or take away what a form has chosen."""
    sheet = gm.character(who := random.choice([name, *NAMES]))
    wounds = [stat for stat, dice in sheet["stats"].items() if dice["dice"] < dice["max"]]
    if random.random() < 0.6:
        turn_opinion(gm, who)
    else:
        field, by = (wounds[0], 1) if wounds else ("primary", -1)
        gm.do("adjust", character=who, field=field, by=by, reason="Fate")


def send(phone, form, button, mishaps):
    """Taps until it is recorded. Returns what the form showed at the tap that recorded it."""
    page, shown = phone.page, None
    for _ in range(6):
        asking = phone.find(f"{form} [name=confirmed]")
        is_repeat = phone.find(".unanswered").count() > 0
        page.evaluate("window.answered = false")
        phone.wait_until_ready()
        phone.tap(asking if asking.count() and not is_repeat else button)
        page.wait_for_function("() => window.answered")
        shown = shown if is_repeat else page.evaluate("window.shown")
        if phone.find(".unanswered").count():
            mishaps.pop()() if mishaps else None
        elif phone.find(f"{form} [data-asks]").count() == 0:
            return shown
    raise AssertionError("It was never recorded.")


@dataclass
class Evening:
    gm: Client
    random: Random
    seen: Counter = field(default_factory=Counter)

    def turn(self, phone, form, button, meddle, *mishaps, lags=False):
        """Sends a form that is filled in, just after `meddle`. Returns who recorded it."""
        gm, seq = self.gm, str(self.gm.seq)
        expect(phone.find("#live")).to_have_attribute("data-seq", seq)
        expect(phone.find(f"{form} .forecast:not(.stale)")).to_have_attribute("data-seen", seq)
        if lags or self.random.random() < 0.6:
            phone.page.route(phone.home + "*", lambda route: route.abort())
        meddle()
        if mishaps or self.random.random() < 0.4:
            phone.lose_a_reply()
            self.seen["lost"] += 1
        before, taps = gm.seq, phone.taps
        shown = send(phone, form, button, list(mishaps))
        phone.page.unroute(phone.home + "*")
        phone.page.dispatch_event("body", "changed")

        entries = gm.get(f"/entries?after={before}")["entries"]
        card = phone.find(f'#latest [data-card="{gm.seq}"]')
        expect(card.locator(".lines li")).to_have_text(shown)
        [undone, *_] = gm.post("/entries", {"type": "undo"}, dry_run=True)["events"]
        assert (undone.get("first") or undone["entry"]) == before + 1, "It is more than one act."
        self.seen["again"] += phone.taps - taps - 1
        return {entry["by"].get("player") for entry in entries}

    def check(self):
        """Some taps were repeated as a reply was lost, and some as a forecast had changed."""
        assert self.seen["again"] > self.seen["lost"] > 1


def witnessed(person, client):
    phone = person(link_for(client))
    phone.page.evaluate(WITNESS)
    return phone


def test_each_entry_is_what_its_page_showed_and_is_there_once(site, person):
    evening = Evening(gm := site.campaign(), random := Random(1))
    party(gm, *NAMES)
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    gm.do("finish_dungeon")
    gm.do("begin_recovery")
    phones = {}
    for name in NAMES:
        gm.do("adjust", character=name, field="loot", by=900, reason="A dragon")
        gm.do("adjust", character=name, field="secondary", by=-2, reason="The dragon")
        phones[name] = witnessed(person, gm.invite("player", f"{name}'s player"))

    def restart():
        site.stop()
        site.start()

    def fill(name):
        how = random.choice([fill_a_basket, fill_a_basket, fill_in_a_gift])
        return how(phones[name], name, random)

    filled = {name: fill(name) for name in NAMES}
    for turn in range(TURNS):
        phone = phones[name := random.choice(NAMES)]
        if is_basket := filled[name][0] != "dialog form":
            expect(phone.find("#live")).to_have_attribute("data-seq", str(gm.seq))
            # Whatever else has gone from the basket, this is still in it.
            phone.tap("5 RENOWN: more")
        mishaps = [restart] if turn == TURNS // 2 else []
        # Now and then a price is sure to move unseen.
        lags = is_basket and turn % 3 == 0
        act = partial(turn_opinion, gm, name) if lags else partial(meddle, gm, name, random)
        by = evening.turn(phone, *filled[name], act, *mishaps, lags=lags)
        assert by == {f"{name}'s player"}
        filled[name] = fill(name)
    evening.check()


def test_so_is_a_challenge_that_the_gm_resolves_while_the_players_act(site, person):
    evening = Evening(gm := site.campaign(), random := Random(3))
    party(gm, *NAMES)
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    phone = witnessed(person, gm)
    for turn in range(3):
        pools = {name: {"dice": 5, "hits": 2} for name in NAMES}
        gm.do("open_challenge", gm={"dice": 9, "hits": 7}, rolls=pools)
        victim = NAMES[turn]
        loss = phone.page.get_by_label("Consequence 1", exact=True)
        loss.select_option(label=f"{victim} loses a gear die (of 2)")

        def others_act(victim=victim):
            gm.do("reroll", character=random.choice(NAMES), hits=random.randint(3, 5))
            gm.do("bid", character=random.choice(NAMES), cancel=1)
            gm.do("rename", character=victim, name=f"{victim} the Unlucky")

        # A page that keeps up drops a resolved challenge's form, and leaves nothing to tap again.
        assert evening.turn(phone, "#resolve", "Resolve", others_act, lags=True) == {None}
        gm.do("rename", character=f"{victim} the Unlucky", name=victim)
        assert gm.character(victim)["stats"]["gear"]["dice"] == 1
    evening.check()


def test_so_is_a_test_of_luck_with_real_dice(site, person):
    evening = Evening(gm := site.campaign("dungeon-plungin"), random := Random(22))
    phones = {}
    for name in NAMES[:2]:
        gm.do("create_character", name=name, player=name, ability=5, stamina=20, luck=12)
        phones[name] = witnessed(person, gm.invite("player", name))

    def fill(name):
        phones[name].sheet(name)
        phones[name].tap(f"{name} tests Luck, with real dice or options")
        phones[name].fill(faces=f"{random.randint(3, 6)} {random.randint(3, 6)}")

    for _ in range(2):
        for name in phones:
            fill(name)
        for name, phone in phones.items():
            curse = partial(gm.do, "adjust", character=name, field="luck", by=-2, reason="A curse")
            assert evening.turn(phone, "dialog form", "Record", curse) == {name}
    evening.check()
