"""Whatever is typed into an address or a form, the answer is a page or a refusal."""

import json
from urllib.parse import quote

import pytest

from tests.api.web.people import party, signed_in

ODD = ("\0", "9" * 30, "-1", "0", "²", "2", "", "character-2", "entry-1")
PAGES = (
    *("", "/log?type=@", "/log?before=@", "/log?session=@", "/log?character=@", "/entries/@"),
    *("/statement?character=@", "/statement?character=Ash&of=@", "/history?treasure=@"),
    *("/history?character=Ash&with=@", "/replay?step=@", "/replay?session=@", "/correct?entry=@"),
    *(
        "?open=@",
        "/audit",
        "/import",
        "/people",
        "/desk",
        "?season=@",
        "?after=@",
        "/screen?season=@",
    ),
    *("/row?campaign_id=@&subject=@", "/form?given=@"),
)
GIVEN = (
    {"type": "give", "character": ["x"]},
    {"type": "reroll", "character": {}, "bond_from": []},
    {"type": "give", "character": "@", "_fields_set": 1, "cls": 1},
    {"type": "create_character", "player": "@"},
    {"type": "correct"},
)
FORMS = (
    ("/do", {"c": '{"type": "free_roll"}', "c/dice": "@", "expect": "@", "key": "@"}),
    ("/do", {"c": '{"type": "erase_text"}', "c/entry": "@", "omit": "@"}),
    ("/basket", {"basket/a": '{"type": "undo"}', "basket/a/times": "@"}),
    ("/basket", {"basket/a": '{"type": "erase_text", "entry": 2}', "basket/a/times": "@"}),
    ("/correct", {"x/@/how": "void", "action": "preview", "reason": "@"}),
    ("/correct", {"x/2/how": "@", "x/2/insert": "@", "action": "before:2"}),
    ("/correct", {"x/2/how": "amend", "x/2/0": '{"type": "@"}', "action": "preview"}),
    ("/correct", {"action": "include", "another": "@"}),
    ("/invite", {"role": "player", "player": "@"}),
    ("/import", {"file": "@"}),
    *((path, {"reason": "@"}) for path in ("/entries/@/appeal", "/invitations/@/withdraw")),
    *((path, {}) for path in ("/devices/@/revoke", "/leave-league", "/members/@/recover")),
    *((path, {"name": "@", "key": "@"}) for path in ("/name", "/tokens")),
    ("/do", {"c": '{"type": "start_session"}', "seen": "@"}),
    ("/do", {"c": '{"type": "undo"}', "confirmed": "@", "look": "@"}),
)
DOORS = (
    ("/signin", {"token": "@"}),
    *((path, {"code": "@", "campaign": "@"}) for path in ("/invitation", "/join", "/join-league")),
    ("/host/recover/@/@", {}),
    ("/host/restore", {"file": "@"}),
    ("/host/campaigns", {"name": "A", "game": "speed-dungeon", "time_zone": "@"}),
    ("/host/leagues", {"name": "A", "game": "speed-dungeon", "speed-dungeon/dice": "@"}),
    ("/host/leagues", {"name": "A", "game": "speed-dungeon", "speed-dungeon": '{"cls": "@"}'}),
)


def crashes(browser, base, pages, forms):
    asked = [(path, None) for path in pages] + list(forms)
    found = []
    for path, form in asked:
        for odd in ODD if "@" in f"{path}{form}" else ODD[:1]:
            url = base + path.replace("@", quote(odd))
            data = {k.replace("@", odd): v.replace("@", odd) for k, v in (form or {}).items()}
            reply = browser.get(url) if form is None else browser.post(url, data=data)
            if reply.status_code >= 500:
                found.append((url, data))
    return found


@pytest.mark.parametrize("door", ["campaigns", "leagues"])
@pytest.mark.parametrize("who", ["gm", "player", "organiser"])
def test_no_page_of_a_campaign_or_a_league_crashes(server, who, door):
    client = server.league() if who == "organiser" else server.campaign()
    if who != "organiser":
        party(client, "Ash", "Bryn")
    if who == "player":
        client = client.invite("player", "Ash's player")
    forms = [f"/form?given={quote(json.dumps(given), safe='@')}" for given in GIVEN]
    browser, _ = signed_in(client)
    assert crashes(browser, f"/{door}/{client.id}", (*PAGES, *forms), FORMS) == []


def test_no_way_in_crashes(server):
    browser, _ = signed_in(server.host)
    assert (
        crashes(
            browser,
            "",
            ("/?after=@", "/host/recover/@", "/campaigns/@", "/leagues/@"),
            DOORS,
        )
        == []
    )
