"""People's text stays text, secrets stay sealed, and forms come only from these pages."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.api.web.people import crawl, link_for, party, signed_in
from tests.support.server import Server

NASTY = """<script>document.title='run'</script>{{7*7}}"><img src=x>{% raw %}"""


def test_markup_in_a_name_or_a_note_stays_text(site, person):
    gm = site.campaign(name=NASTY)
    words = dict.fromkeys(("name", "player", "kind", "primary", "secondary", "gear", "note"), NASTY)
    gm.do("create_character", **words)
    gm.do("start_session", title=NASTY)
    gm.do("enter_dungeon", dungeon=NASTY, reward=1, goal=NASTY)
    gm.do("grant", character=NASTY, thing=NASTY, treasure=True, reason=NASTY)
    gm.do("open_dispute", entry=2, reason=NASTY)
    pages = crawl(gm)
    assert len(pages) > 40
    for url, text in pages.items():
        assert url.startswith("/api/") or not re.search("<script>|<img src=x", text), url
    phone = person(link_for(gm))
    expect(phone.find("h1")).to_have_text(NASTY)
    expect(phone.row(NASTY).locator(".name b")).to_have_text(NASTY)
    assert phone.page.title() == f"{NASTY} · Delvebook"


def test_a_sealed_goal_is_in_no_page_sent_to_a_player(site):
    gm = site.campaign()
    party(gm, "Ash")
    player = gm.invite("player", "Ash's player")
    entered = {"type": "enter_dungeon", "dungeon": "Crypt", "reward": 5, "secret": True}
    seq = gm.post("/entries", {**entered, "goal": "Xyzzy the first"})["seq"]
    assert gm.correct({seq: [{**entered, "goal": "Xyzzy the second"}]}).status_code == 201
    assert any("Xyzzy" in text for text in crawl(gm).values())
    assert [url for url, text in crawl(player).items() if "Xyzzy" in text] == []
    browser, _ = signed_in(player)
    assert browser.get(f"{gm.path}/correct?entry={seq}").status_code == 403


def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites(site):
    _, reply = signed_in(site.campaign())
    assert {"HttpOnly", "SameSite=lax"} <= set(reply.headers["set-cookie"].split("; "))
    policy = reply.headers["content-security-policy"]
    assert policy.startswith("default-src 'self'")
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_form_from_anywhere_else_records_nothing(site, headers):
    gm = site.campaign()
    browser, _ = signed_in(gm)
    form = {"c": json.dumps({"type": "start_session"})}
    assert browser.post(f"{gm.path}/do", data=form, headers=headers).status_code == 403
    assert browser.post(f"/api/v1{gm.path}/entries", json={"type": "undo"}).status_code == 401
    assert gm.seq == 1
    assert browser.post(f"{gm.path}/do", data=form).status_code == 303
    assert gm.seq == 2


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"c": "[]"},
        {"c": '{"type": []}'},
        {"c": '{"type": "give"}', "c/loot": "9" * 5_000},
        {"c": '{"type": "open_challenge"}', "c/gm": "{", "c/rolls/x/faces": "a b"},
        {"c": '{"type": "correct"}', "c/changes/0/replace/0/type": "undo", "expect": "9" * 18},
    ],
)
def test_a_damaged_form_is_refused_in_words(site, form):
    gm = site.campaign()
    reply = signed_in(gm)[0].post(f"{gm.path}/do", data=form, headers={"HX-Request": "true"})
    assert reply.status_code == 422
    assert 'class="refusal"' in reply.text


def test_a_link_does_not_silently_cost_the_gm_their_seat(site, person):
    gm = site.campaign()
    phone = person(link_for(gm))
    phone.page.goto(
        phone.origin + "/join#" + gm.post("/invitations", {"role": "spectator"})["code"]
    )
    phone.page.get_by_label("Your name").fill("Onlooker")
    phone.tap("Take your seat")
    phone.sees("This browser is already in Tuesdays, as GM")
    assert gm.seq == 1
    phone.tap("Replace it")
    phone.sees("Onlooker", "header.top")


def test_links_carry_the_public_address_and_no_secret_is_logged(tmp_path):
    flags = ("--public-url", "https://table.example")
    with Server(tmp_path, tmp_path / "ledger.db", *flags, log_level="debug") as server:
        gm = server.campaign()
        browser, _ = signed_in(gm)
        page = browser.post(f"{gm.path}/invite", data={"role": "spectator"}).text
        [code] = re.findall(r'value="https://table.example/join#(\w+)"', page)
        assert browser.post("/invitation", data={"code": code}).status_code == 200
    log = server.log.read_text()
    assert "/invitation" in log
    assert code not in log
    assert gm.token not in log
