"""A traveller is at one table at a time."""

import re
from contextlib import closing

import pytest

from tests.api.http.journeys.club import all_verify, send
from tests.api.web.people import signed_in
from tests.support.server import Client, checked, problem


@pytest.fixture
def league(server):
    """On a server that a browser can reach."""
    return server.league()


def here(gm):
    return [c["name"] for c in gm.get("/party", present=True)["characters"]]


def tables_qr(gm):
    return gm.post("/invitations", {"role": "player", "uses": 5})["code"]


def test_a_traveller_sits_down_by_the_new_tables_qr_and_not_by_the_old(league, tables):
    east, west = tables
    was = east.invite("player", "Ann")
    send(league, "Ash", east, west)
    ann = west.invite("player", "Ann")
    west.do("start_session", present=["Cora"])
    assert here(west) == ["Cora"]

    code = tables_qr(west)
    with closing(signed_in(ann)[0]) as browser:
        door = browser.post("/invitation", data={"code": code}).text
        [ash] = re.findall(r'value="([^"]+)">Sit down as Ash<', door)
        assert browser.post("/sit-down", data={"code": code, "character": ash}).status_code == 303
    assert here(west) == ["Cora", "Ash"]
    came = west.get("/sessions")["sessions"][-1]["characters"]
    assert [(c["name"], c["present"]) for c in came] == [("Cora", True), ("Ash", True)]

    east.do("start_session", present=["Bram"])
    joining = {"code": tables_qr(east), "character": "Ash"}
    problem(Client(east.server, was.token).request("POST", "/join", joining), "character_away")
    assert here(east) == ["Bram"]
    all_verify(league, east, west)


def test_a_character_who_is_away_cannot_be_ticked_as_present(league, tables):
    east, west = tables
    ash, bram = (east.character(name)["id"] for name in ("Ash", "Bram"))
    send(league, "Ash", east, west)
    east.refused("character_away", "start_session", present=["Ash", "Bram"])
    east.refused("character_away", "arrive", character="Ash")

    with closing(signed_in(east)[0]) as browser:
        page, seq = checked(browser.get(f"{east.path}/start"), 200).decode(), east.seq
        assert f'value="{bram}"' in page and f'value="{ash}"' not in page
        # From a page that was drawn before they left.
        reply = browser.post(f"{east.path}/start", data={"c/present": [ash, bram], "seen": seq})
        assert "Ash has left for West" in reply.text
    assert east.seq == seq
    east.do("start_session")
    assert here(east) == ["Bram"]
