"""Links into the past lead somewhere, and what is quoted there is no more than may be read."""

import re
from html import unescape

import httpx
import pytest

from tests.api.web.people import HTML, link_for, party, signed_in
from tests.support.server import checked


@pytest.fixture
def gm(server):
    gm = server.campaign()
    party(gm, "Ash", "Bram")
    return gm


def stranger(server):
    return httpx.Client(
        base_url=server.url, headers={"Origin": server.url, **HTML}, trust_env=False
    )


def hidden(page):
    return {k: unescape(v) for k, v in re.findall(r'"hidden" name="(\w+)" value="(.*?)"', page)}


def test_a_link_to_a_step_survives_signing_in_or_taking_a_seat(gm, server):
    step = f"{gm.path}/replay?step=2&as=corrected"
    invitation = gm.post("/invitations", {"role": "player", "player": "Cy"})["url"]
    for pasted in (gm.token, link_for(gm), invitation):
        browser = stranger(server)
        [way_in] = re.findall(r'href="(/signin.*?)"', browser.get(step).text)
        form = hidden(browser.get(unescape(way_in)).text)
        reply = browser.post("/signin", data={**form, "token": pasted})
        if pasted == invitation:
            page, _, code = reply.headers["location"].partition("#")
            form = hidden(browser.get(page).text)
            form = hidden(browser.post("/invitation", data={**form, "code": code}).text)
            reply = browser.post("/join", data=form)
        assert reply.headers["location"] == step
    for to in ("//elsewhere.test", "/../../host", f"/campaigns/{'0' * 16}/log", "/log\r\nA: b"):
        reply = stranger(server).post("/signin", data={"token": gm.token, "to": to})
        assert reply.headers["location"] == gm.path


def test_any_whole_link_may_be_pasted_on_join(gm, server):
    def paste(text):
        return stranger(server).post("/invitation", data={"code": text})

    url = gm.post("/invitations", {"role": "spectator"})["url"]
    for text in (
        url,
        f"Come in: <{url}>.",
        url.partition("//")[2],
        url.replace("#", "?league=e30#"),
    ):
        assert "You are invited to" in paste(text).text
    assert paste(link_for(gm)).headers["location"] == gm.path
    assert paste(f"{server.url}{gm.path}/log?at=2").headers["location"] == f"{gm.path}/log?at=2"
    assert "That link is for other.test" in paste(f"https://other.test/join#{'a' * 32}").text


def test_every_link_on_the_sheet_of_an_undone_import_leads_somewhere(gm):
    sheet = b"Date,Player,Character,LOOT\n2026-03-07,Cy,Cora,5\n"
    checked(gm.request("POST", "/import", content=sheet), 201)
    step, cora = gm.seq, gm.character("Cora")["id"]
    gm.do("undo")
    browser, _ = signed_in(gm)
    sheets = browser.get(f"{gm.path}/replay?step={step}").text.partition('id="sheets"')[2]
    links = {unescape(link) for link in re.findall(r'href="(/campaigns.*?)"', sheets)}
    assert f"{gm.path}/history?character=character-2&with=Cora" in links
    links |= {f"{gm.path}/characters/{cora}", f"{gm.path}/statement?character={cora}"}
    for link in links:
        reply = browser.get(link, follow_redirects=True)
        assert reply.status_code == 200, link
        assert ("Cora (voided)" in reply.text) == ("Cora" in link or cora in link), link


def test_the_gm_rules_from_pages_that_have_the_deed_and_every_note(gm):
    seq = gm.do("adjust", character="Ash", field="loot", by=5, reason="Found")["seq"]
    bram = gm.invite("player", "Bram's player")
    dispute = bram.do("open_dispute", entry=seq, reason="Mine", note="See the photo")["seq"]
    bram.do("add_statement", dispute=dispute, text="Truly", note="Cy saw it")
    browser, _ = signed_in(gm)
    for page in ("/audit", f"/entries/{seq}", f"/entries/{dispute}"):
        thread = browser.get(gm.path + page).text.partition(f'id="dispute-{dispute}"')[2]
        for words in ("Ash gained 5 LOOT", "Mine", "See the photo", "Truly", "Cy saw it"):
            assert words in thread.partition("Rule on it")[0], page


def test_what_is_sealed_or_erased_is_not_given_away_by_being_quoted(gm):
    player = gm.invite("player", "Ash's player")
    goal = gm.do("enter_dungeon", dungeon="Crypt", reward=5, goal="Xylophone", secret=True)["seq"]
    journal = player.do("journal", text="Zither")["seq"]
    disputes = [player.do("open_dispute", entry=s, reason="Why")["seq"] for s in (goal, journal)]
    checked(gm.correct({goal: []}), 201)
    gm.do("undo")

    def read(client):
        browser, _ = signed_in(client)
        pages = ("", "?open=earlier", "/log", "/audit", *(f"/entries/{s}" for s in disputes))
        return "".join(browser.get(gm.path + page).text for page in pages) + str(client.entries())

    def found(client, word):
        return [entry["seq"] for entry in client.entries(q=word)]

    assert disputes[0] in found(gm, "xylophone") and found(player, "zither")[-1] == disputes[1]
    player.do("erase_text", entry=journal)
    assert "Xylophone" in read(gm) and "Zither" not in read(gm)
    assert not re.search("Xylophone|Zither|(text|sealed):[0-9a-f]", read(player))
    assert found(player, "xylophone") == found(gm, "zither") == []


def test_the_chronicle_opens_the_corrected_replay_and_a_replay_the_last_session_with_play(gm):
    gm.do("start_session", title="The crypt", played_on="2026-03-07")
    gm.do("adjust", character="Ash", field="renown", by=5, reason="Fame")
    gm.do("start_session", played_on="2026-03-14")
    browser, _ = signed_in(gm)
    for page in ("/log?session=1", "/sessions"):
        assert "replay?session=1&amp;as=corrected" in browser.get(gm.path + page).text
    page = browser.get(f"{gm.path}/replay").text
    assert "<h1>Session 1: The crypt</h1>" in page
    assert "Ash took the lead" in page.partition('id="billing"')[2].partition('id="shot"')[0]
    assert "<span>Session 2</span> <small>14\xa0Mar\xa02026</small>" in page
