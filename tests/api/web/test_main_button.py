"""The main button drops nothing that was entered, on its own page or another, without saying so."""

import json
import re
from collections import Counter
from random import Random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.api.web.people import link_for, party, signed_in, tap, win_loot
from tests.support.server import Server, sql

NAMES = ("Ash", "Bram", "Cora")
MAIN = "#main-action button:not([type])"
END = {"type": "end_recovery"}
# How many forms the server has been told of.
LISTEN = """() => {
    const send = window.fetch;
    window.told = 0;
    window.fetch = async (url, asking) => {
        const reply = await send(url, asking);
        if (asking?.method === "PUT") window.told = asking.body.getAll("unsent").length;
        return reply;
    };
}"""
# Each form, with what it holds.
ENTERED = """() => [...document.querySelectorAll(".table form, dialog[open] form")].map((form) => {
    const fields = [...new FormData(form)].filter(([name]) => /^(c|basket)/.test(name));
    return [form.id, Object.fromEntries(fields)];
})"""


def delve(site):
    gm = site.campaign()
    party(gm, *NAMES)
    gm.do("start_session")
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    return gm


def shop(gm):
    win_loot(gm, "Ash", 9)
    gm.do("finish_dungeon")
    gm.do("begin_recovery")


def brawl(site):
    gm = site.campaign("dungeon-plungin")
    for name in NAMES:
        gm.do(
            "create_character", name=name, player=f"{name}'s player", ability=5, stamina=90, luck=9
        )
    gm.do("start_session")
    gm.do("enter_dungeon", dungeon="Mint")
    gm.do("add_enemy", name="Goblin", ability=5, stamina=90)
    gm.do("start_fight")
    return gm


def test_pools_go_with_a_bare_button_and_before_a_form_that_needs_them(site, person):
    gm = delve(site)
    gm.do("open_pvp", sides=[["Ash"], ["Bram"]])
    phone = person(link_for(gm))
    for label in ("Ash: 4 hits", "Bram: 2 hits"):
        phone.tap(phone.page.get_by_label(label))
    phone.record("Begin the turns")
    assert [side["rolled"] for side in gm.get("/party")["pvp"]["sides"]] == [4, 2]

    for _ in range(2):
        gm.do("undo")
    gm.do("open_challenge", gm={"dice": 6, "hits": 3})
    phone.sees("A challenge is open")
    phone.page.get_by_label("Ash's dice", exact=True).fill("11")
    for label in ("Ash: 10 hits", "Bram: 2 hits"):
        phone.tap(phone.page.get_by_label(label))
    phone.wait_until_ready()
    phone.tap("Resolve")
    phone.sees("“Roll for Ash”, “Roll for Bram”", "[data-asks]")
    phone.record("Record what I filled in first")
    phone.page.get_by_label("Treasure for Ash").fill("Idol")
    phone.page.get_by_label("Treasure 2 for Ash").fill("Crown")
    gm.do("free_roll", dice="d6")
    phone.sees("d6", "#latest")
    phone.record("Resolve")
    assert [each["name"] for each in gm.character("Ash")["treasures"]] == ["Idol", "Crown"]


def test_one_button_bids_and_buys_for_both_of_a_players_characters(site, person):
    gm = delve(site)
    gm.do("hand_over", character="Bram", player="Ash's player")
    pools = {name: {"dice": 5, "hits": 4} for name in NAMES[:2]}
    gm.do("open_challenge", gm={"dice": 5, "hits": 5}, rolls=pools)
    phone = person(link_for(gm.invite("player", "Ash's player")))
    phone.record("Bid for both")
    gm.do("resolve_challenge", rewards={"Ash": {"loot": 1}, "Bram": {"loot": 1}})
    gm.do("begin_recovery")
    for name in ("Bram", "Ash"):
        phone.tap(
            phone.find("details").filter(has_text=f"{name}'s basket").get_by_label("1 RENOWN: more")
        )
    phone.record("Buy")
    assert [gm.character(name)["loot"] for name in NAMES[:2]] == [0, 0]


def test_after_a_lost_reply_the_button_stays_and_tap_again_is_in_sight(site, person):
    gm = brawl(site)
    phone = person(link_for(gm))
    for label, then in (("Draw initiative", None), ("Ash attacks Goblin", "Ash")):
        if then:
            gm.do("undo")
            gm.do("draw_initiative", token=then)
        expect(phone.find(MAIN)).to_have_text(label)
        before = int(phone.wait_until_ready())
        phone.lose_a_reply()
        phone.tap(phone.find(MAIN))
        expect(phone.find("#live")).to_have_attribute("data-seq", str(before + 1))
        expect(phone.find(".unanswered")).to_be_in_viewport(ratio=1)
        expect(phone.find(MAIN)).to_have_text(label)
        phone.wait_until_ready()
        phone.tap(phone.find(MAIN))
        expect(phone.find(".unanswered, [data-main]")).to_have_count(0)
        assert gm.seq == before + 1


def test_the_dock_points_to_what_waits_and_keeps_undo_after_the_end(site):
    gm = delve(site)
    bram = signed_in(gm.invite("player", "Bram's player"))[0]
    gm.do("adjust", character="Ash", field="stories", by=2, reason="Deeds")
    assert "Nothing waits for you" in bram.get(gm.path).text
    gm.do("begin_recovery")
    assert 'form="stories"' in bram.get(gm.path).text
    gm.do("tell_stories", character="Ash", teller="Bram")
    gm.do("break_bond", character="Ash", victim="Bram", description="Kin")
    assert "See what waits for you" in bram.get(gm.path).text
    gm.do("end_campaign")
    assert ">Undo<" in signed_in(gm)[0].get(gm.path).text
    assert ">Undo<" not in bram.get(gm.path).text


def begin_a_basket(player, times, page="tab"):
    line = {"type": "buy_renown", "character": player.character("Ash")["id"], "renown": 5}
    form = urlencode({"form": "basket", "basket/a": json.dumps(line), "basket/a/times": times})
    reply = signed_in(player)[0].put(f"{player.path}/unsent", data={"page": page, "unsent": form})
    assert reply.status_code == 204


def test_a_basket_that_was_begun_on_one_server_is_known_to_another(cluster, tmp_path):
    database = cluster.new_database()
    with Server(tmp_path, database) as one, Server(tmp_path, database) as other:
        shop(gm := delve(one))
        ash, seq = gm.invite("player", "Ash's player").via(other), gm.seq
        for page in range(6):
            begin_a_basket(ash, 1, page)
        # A word that was given before the basket was begun does not cover it.
        held = tap(gm, END, confirmed=seq).text
        assert "Ash&#39;s player is filling in “Buy RENOWN for Ash”" in held and gm.seq == seq
        # Only a device's latest four pages are kept.
        for page in range(2, 6):
            begin_a_basket(ash, 0, page)
        assert tap(gm, END).status_code == 204


def test_a_phone_that_has_died_is_asked_after_once_and_not_for_long(site):
    shop(gm := delve(site))
    ash = gm.invite("player", "Ash's player")
    begin_a_basket(ash, 1)
    [drop] = re.findall(r'name="dropping" value="(\w+)"', tap(gm, END).text)
    assert tap(gm, END, confirmed=gm.seq, dropping=drop).status_code == 204
    gm.do("undo")
    assert tap(gm, END).status_code == 204
    gm.do("undo")

    def minutes_pass(minutes):
        aged = f"UPDATE unsent SET noted_at = noted_at - {minutes * 60} WHERE stream = '{gm.id}'"
        sql(site.database, aged)

    for _ in range(2):
        begin_a_basket(ash, 1)
        minutes_pass(20)
    assert "is filling in" in tap(gm, END).text
    minutes_pass(11)
    assert tap(gm, END).status_code == 204


def test_what_would_be_dropped_is_named_once(site):
    gm = brawl(site)
    gm.do("draw_initiative", token="Ash")
    attack = {"type": "attack", "character": gm.character("Ash")["id"]}
    attack["target"] = gm.get("/party")["enemies"][0]["id"]
    begun = urlencode({"form": "dialog-form", "c": json.dumps(attack), "c/faces": "5"})
    held = tap(gm, {"type": "end_fight"}, page="tab", unsent=begun).text
    assert "You have filled in “Ash attacks Goblin”. This would drop it." in held


def a_duel(gm, random):
    gm.do("open_pvp", sides=[["Ash"], random.sample(NAMES[1:], random.randint(1, 2))])


def a_challenge(gm, random):
    rolls = {name: {"dice": 5, "hits": 3} for name in random.sample(NAMES, random.randint(0, 2))}
    gm.do("open_challenge", gm={"dice": 4, "hits": 2}, rolls=rolls)


def a_recovery(gm, random):
    win_loot(gm, "Bram", random.randint(1, 9))
    shop(gm)


def a_turn(gm, random):
    gm.do("draw_initiative", token=random.choice(["Ash", "enemy"]))


def a_hit(gm, random):
    gm.do("draw_initiative", token="Ash")
    gm.do("attack", character="Ash", target="Goblin", faces=[6, 5], target_faces=[1, 2])


def half_fill(phone, random):
    """A few taps on whatever takes input. Returns the forms that differ for it, by id."""
    page, blank = phone.page, dict(phone.page.evaluate(ENTERED))
    page.evaluate(LISTEN)
    for fold in page.locator("#doing details.card:not([open]) > summary").all()[::-1]:
        fold.dispatch_event("click")
    inputs = page.locator("#doing :is([data-step='1'], .picks [aria-label]):visible")
    if not inputs.count() and (real := page.locator("#live .split .side:visible")).count():
        real.nth(random.randrange(real.count())).click()
        inputs = page.locator("dialog[open] .keypad:first-of-type [data-key='3']")
        expect(inputs.first).to_be_visible()
        blank = dict(page.evaluate(ENTERED))
    for _ in range(random.randint(1, 3) if inputs.count() else 0):
        inputs.nth(random.randrange(inputs.count())).dispatch_event("click")
    entered = {id: fields for id, fields in page.evaluate(ENTERED) if fields != blank[id]}
    page.wait_for_function("(forms) => window.told === forms", arg=len(entered))
    return entered


def is_answer(reply):
    return reply.request.method == "POST" and "look=" not in reply.request.post_data


def stands_for(fields):
    """The type and the character of each command that was entered."""
    lines = (name for name in fields if name == "c" or fields.get(f"{name}/times", "0") != "0")
    commands = [json.loads(fields[name]) for name in lines]
    commands += [
        json.loads(fields[name]) for name in fields if f"{name}/cancel" in fields and name != "c"
    ]
    return {(each["type"], each.get("character")) for each in commands}


@pytest.mark.parametrize(
    ("table", "scenes", "fates"),
    [
        (delve, (a_duel, a_challenge, a_recovery), {"recorded", "announced"}),
        (brawl, (a_turn, a_hit), {"announced"}),
    ],
)
def test_in_random_half_filled_states_nothing_is_dropped_unannounced(
    site, person, table, scenes, fates
):
    gm, random, met = table(site), Random(1), Counter()
    phones = {"You have": person(link_for(gm))}
    phones["Ash's player is"] = person(link_for(gm.invite("player", "Ash's player")))
    table = phones["You have"]
    for scene in scenes * 2:
        calm = gm.seq
        scene(gm, random)
        before = gm.seq
        for phone in phones.values():
            phone.visit()
            phone.wait_until_ready()
        entered = {who: half_fill(phone, random) for who, phone in phones.items()}
        # An open dialog covers the dock, and closing it is its owner's own choice.
        if entered["You have"].pop("dialog-form", None):
            table.page.keyboard.press("Escape")
        said = ""
        for button in (MAIN, "[data-asks] [name=confirmed]"):
            if gm.seq == before and table.find(button).count():
                said = " ".join(table.find("[data-asks] .drop").all_inner_texts())
                table.wait_until_ready()
                with table.page.expect_response(is_answer):
                    table.tap(table.find(button))
                expect(table.find(".htmx-request")).to_have_count(0)
        new = gm.get("/entries", after=before)["entries"]
        recorded = {(e["command"]["type"], e["command"].get("character")) for e in new}
        for who, phone in phones.items():
            expect(phone.find("#live")).to_have_attribute("data-seq", str(before + len(new)))
            after = dict(phone.page.evaluate(ENTERED))
            for id, fields in entered[who].items():
                is_kept = id in after and fields.items() <= after[id].items()
                if who in said:
                    met["announced"] += 1
                elif phone is table and stands_for(fields) <= recorded:
                    met["recorded"] += 1
                else:
                    assert is_kept, (scene.__name__, who, id, fields)
                    # A dialog stays open whatever happens, so it must also still be of use.
                    if id == "dialog-form" and new:
                        assert json.loads(fields["c"])["type"] in phone.page.inner_html("#live")
        while gm.do("undo")["events"][0]["back_to"] > calm:
            pass
    assert fates <= met.keys(), met
