"""A league of any games goes by each campaign's own."""

import re
from html import unescape

import httpx
import pytest

from tests.api.http.leagues.harbour import (
    code,
    evening,
    found,
    make,
    march,
    opened,
    page,
    rows,
    season,
)
from tests.api.http.leagues.laptop import ADDRESS, join, sends
from tests.api.http.leagues.test_closing import close, verifies
from tests.api.http.leagues.test_people import board
from tests.api.http.leagues.test_reported_seasons import report
from tests.support.server import Client, problem


@pytest.fixture
def club(harbour):
    return harbour.league(None)


def test_its_tables_are_ranked_by_place_and_its_season_closes_and_verifies(club, tmp_path):
    season(club)
    dungeon, paper = found(club), found(club, "Catan", "freeform")
    make(dungeon, "Ash", "Ann")
    make(dungeon, "Bryn", "Bo")
    [ruling, _] = evening(dungeon, 3, Ash=900, Bryn=800)
    report(paper, march(3), Cy=1, Di=2, Ed=3)
    ranked = [(1, "Cy", 88.89), (2, "Ann", 87.5), (3, "Di", 44.44)]
    assert board(club)[:3] == ranked

    told = club.get("")
    assert (told["game"], told["seasons"][0]["terms"]["points"]) == ("any", "field")
    assert [each["game"] for each in told["campaigns"]] == ["speed-dungeon", "freeform"]
    assert club.entries()[0]["text"].startswith(f"{told['name']} began, a league of any games.")
    assert len(club.get("/entries", q="games")["entries"]) == 1
    assert "88.89" in page(club) and "do not compare" not in page(club)
    assert "do not compare" in page(club, "?board=players") and "do not compare" in page(
        club, "?season=all"
    )
    first = rows(club, season="Spring")[0]
    assert opened(club, first, season="Spring")["score"] == first["score"]
    assert "RENOWN" in page(club, f"/row?campaign_id={dungeon.id}&subject=party")
    assert {each["campaign"] for each in club.get("/flags")["campaigns"]} == {"Tuesdays", "Catan"}
    dungeon.post("/appeals", {"entry": ruling, "reason": "So much?"})
    assert "Ash" in page(club, "/desk")
    for path in ("/log", "/people", "/screen", "/desk/close?season=Spring"):
        assert page(club, path)

    assert club.post("/entries", {"type": "publish"}, dry_run=True)["text"]
    club.do("adjust_score", season="Spring", campaign=paper.id, character="Ed", by=1, reason="Tea")
    club.server.on(27)
    assert paper.request("DELETE", "/league").status_code == 204
    close(club)
    assert board(club) == [*ranked, (4, "Ed", 1), (5, "Bo", 0)]
    assert "The winner" in page(club) and "The winner" not in page(club, "?board=players")
    verifies(tmp_path, club, dungeon, paper)


def test_it_can_require_the_servers_dice_and_nothing_else(harbour):
    wrong = {"name": "Club", "options": {"hardcore": True}}
    problem(harbour.host.request("POST", "/leagues", json=wrong), "bad_option")
    club = harbour.league(None, options={"dice": "server"})
    [created] = found(club, game="dungeon-plungin").entries()[:1]
    assert created["command"]["options"] == {"dice": "server"}
    loose = {"name": "Loose", "game": "freeform", "options": {"dice": "any"}}
    refused = Client(harbour, code(club)).request("POST", "/campaigns", json=loose)
    problem(refused, "other_options")


def test_an_outside_group_joins_and_an_older_one_is_told_to_upgrade(club, laptop):
    season(club)
    asking = {"code": code(club), "campaign": "a" * 16, "name": "Old", "credential": "0" * 48}
    refused = club.server.stranger.request("POST", "/enrolments", json=asking)
    assert "must upgrade" in problem(refused, "game_needed")["detail"]

    gm = laptop.campaign("freeform")
    gm.post("/league", {"url": f"{ADDRESS}/join#{asking['code']}"})
    other = join(club, laptop.campaign("dungeon-plungin"))
    for server in (laptop, club.server):
        server.on(3)
    report(gm, march(3), Cy=1, Di=2)
    assert [sends(each)["witnessed"] for each in (gm, other)] == [gm.seq, other.seq]
    assert board(club) == [(1, "Cy", 87.5), (2, "Di", 0)]
    gm.do("erase_text", player="Cy")
    assert "87.5" in (shown := page(gm, "/league")) and "Cy" not in shown


def test_the_forms_found_it_and_a_table_of_any_game_even_with_no_network(harbour, laptop):
    def browser():
        transport, home = httpx.MockTransport(harbour.http.send), "http://harbour.test"
        return httpx.Client(transport=transport, base_url=home, headers={"Origin": home})

    host, guest = browser(), browser()
    host.post("/signin", data={"token": harbour.host.token})
    made = host.post("/host/leagues", data={"name": "Club", "game": "", "dice": "server"})
    told = host.get(f"/api/v1{made.headers['location']}").json()
    assert (told["game"], told["options"]) == ("any", {"dice": "server"})

    club = harbour.league(None)
    invitation = club.post("/invitations", {"uses": 2})["code"]
    shown = guest.post("/invitation", data={"code": invitation}).text
    assert "A league of any games" in shown and '<option value="freeform">' in shown
    guest.post("/join-league", data={"code": invitation, "name": "Go", "game": "freeform"})
    gm = laptop.campaign("dungeon-plungin")
    gm.post("/league", {"url": unescape(re.search(r'value="(http[^"]+)"', shown)[1])})
    export = {"file": gm.get("/export", for_league=True)}
    browser().post("/join-league/upload", data={"code": invitation}, files=export)
    assert [(each["game"], each["status"]) for each in club.get("")["campaigns"]] == [
        ("freeform", "playing"),
        ("dungeon-plungin", "playing"),
    ]
