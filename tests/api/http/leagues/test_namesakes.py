"""A character who is called as their player is, in every place where a name is shown or kept."""

import io
import json
import re
from zipfile import ZipFile

import pytest

from infra.spreadsheets.matching import spelling
from tests.api.http.leagues.harbour import Harbour, found, march, rows, season
from tests.api.http.leagues.laptop import join, sends
from tests.api.http.leagues.test_closing import close, verifies
from tests.api.http.leagues.test_erasing_outside import files, tab
from tests.support.server import checked, problem

NAME, LATER = "Wilhelmina", "Zenobia"


@pytest.fixture
def harbour(tmp_path):
    """On SQLite, so that its bytes can be read."""
    with Harbour(tmp_path, str(tmp_path / "ledger.db")) as harbour:
        yield harbour


def report(gm, day, **scores):
    rows = [{"player": name, "changes": {"Score": by}} for name, by in scores.items()]
    return gm.do("report_session", played_on=march(day), rows=rows)["seq"]


def names(gm):
    return {c["name"]: c["score"] for c in gm.get("/party")["characters"]}


def everything(league, gm, id):
    """What each address answers, with an export unpacked."""
    ours = [{"campaign_id": gm.id, "subject": s} for s in (id, gm.character(id)["seat"], "party")]
    boards = [
        {"board": board, **when}
        for board in ("people", "players", "characters", "parties")
        for when in ({}, {"season": "Spring"})
    ]
    spring, own = [{"season": "Spring"}], f"/characters/{id}"
    api = {
        gm: {
            **dict.fromkeys(
                ("/party", "/entries", "/entries.csv", "/leaderboard", "/export"), ({},)
            ),
            **dict.fromkeys((own, f"{own}/statement", f"{own}/statement.csv"), ({},)),
            **dict.fromkeys(("/sessions", "/sessions/1/recap", "/replay"), ({},)),
        },
        league: {
            **dict.fromkeys(("", "/entries", "/export", "/people", "/champions"), ({},)),
            **dict.fromkeys(("/notices", "/flags", "/revisions"), spring),
            **dict.fromkeys(("/results.csv", "/people.csv", "/attendance.csv"), spring),
            **dict.fromkeys(("/leaderboard", "/leaderboard.csv"), boards),
            "/breakdown": [each | spring[0] for each in ours],
            "/journeys": [{"campaign": gm.id, "character": id}],
        },
    }
    pages = {
        gm: ("", "/log", "/log?session=1", "/sessions", "/replay", "/people", "/audit", own),
        league: ("", "?board=characters", "?board=players", "/log", "/desk", "/screen"),
    }
    pages[gm] += ("/here", "/report", "/start", "/correct?entry=3", "/entries/3")
    pages[league] += (
        f"/row?campaign_id={gm.id}&subject={id}",
        f"/journeys?campaign={gm.id}&character={id}",
    )
    said = {}
    for client, asked in api.items():
        for path, query in ((each, query) for each in asked for query in asked[each]):
            body = client.request("GET", path, **query).raise_for_status().content
            if path == "/export":
                with ZipFile(io.BytesIO(body)) as export:
                    body = b"".join(map(export.read, export.namelist()))
            said[f"{client.path}{path} {query}"] = body.decode()
    for client, paths in pages.items():
        headers = {"Authorization": f"Bearer {client.token}", "Accept": "text/html"}
        for path in paths:
            reply = client.server.http.get(client.path + path, headers=headers)
            said[f"page {client.path}{path}"] = reply.raise_for_status().text
    return said


def having(said, pattern):
    return [where for where, text in said.items() if re.search(pattern, text, re.I)]


def test_the_name_follows_its_player_and_goes_with_them(harbour, tmp_path):
    league = harbour.league("freeform")
    gm = found(league, game="freeform")
    season(league, points=[3, 1])
    harbour.on(9)
    first = report(gm, 3, Wilhelmina=5, Bo=2, Cy=1)
    report(gm, 4, Wilhelmina=1, Bo=3)
    gm.do("report_session", played_on=march(5), rows=[{"player": NAME, "name": NAME.lower()}])
    gm.do("award", characters=[NAME], by=2)
    id = gm.character(NAME)["id"]
    assert names(gm) == {NAME: 8, "Bo": 5, "Cy": 1}
    assert [e["seq"] for e in gm.entries(character=NAME)][:1] == [first]
    assert first in [e["seq"] for e in gm.entries(q="wilhel")]
    gm.refused("name_taken", "create_character", name=NAME, player="Di")
    gm.refused("name_taken", "rename", character="Bo", name=NAME)
    assert f"Did you mean {NAME}?" in gm.send("declare_dead", character="Wilhelmna").text
    league.do("adjust_score", campaign=gm.id, character=NAME, by=1, season="Spring", reason="Wit")
    harbour.on(27)
    close(league)

    said = everything(league, gm, id)
    unread = having(said, r"player\\?:[0-9a-f]|\[withheld\]")
    assert [where for where in unread if "/export" not in where] == []
    assert NAME in league.get("/notices", season="Spring")["notices"][0]["text"]
    assert rows(league, "character", board="characters", season="Spring")[0] == (NAME,)

    gm.do("rename_player", player=NAME, name=LATER)
    assert gm.character(NAME)["name"] == gm.character(LATER)["name"] == LATER
    assert rows(league, "character", "player", board="players", season="Spring")[0] == (LATER,) * 2
    assert not having(
        {k: v for k, v in everything(league, gm, id).items() if league.path in k}, NAME
    )

    gm.do("erase_text", player=LATER)
    assert having(everything(league, gm, id), f"{NAME}|{LATER}") == []
    assert gm.entries(q="wilhel") == gm.entries(q="zenob") == []
    assert not re.search(f"{NAME}|{LATER}".encode(), files(harbour), re.I)
    assert rows(league, "character", board="characters", season="Spring")[0] == ("[erased]",)
    verifies(tmp_path, league, gm)
    verifies(tmp_path, gm)

    gm.do("rename", character=id, name="Ash")
    assert names(gm) == {"Ash": 8, "Bo": 5, "Cy": 1}
    gm.refused("name_taken", "report_session", rows=[{"player": "Ash"}])


@pytest.mark.parametrize(
    ("heading", "who", "answers"),
    [
        ("Character,Player", f"{NAME},{NAME}", {}),
        ("Player", NAME, {"character": f"{NAME}={NAME}"}),
        ("Character", NAME, {"player": f"{NAME}={NAME}"}),
    ],
)
def test_a_spreadsheet_leaves_neither_the_name_nor_its_hash(harbour, heading, who, answers):
    gm, sheet = harbour.campaign("freeform"), f"Date,{heading},Score\n2025-02-01,{who},4\n"
    gm.post("/import", content=sheet, **answers)
    assert gm.post("/import", content=sheet + f"2025-02-08,{who},3\n")["skipped"] == 1
    gm.post("/import", content=f"{heading},Score\n{who},10\n", **{"as": "totals"})
    report(gm, 1, Wilhelmina=1)
    assert names(gm) == {NAME: 11}

    gm.do("erase_text", player=NAME)
    assert not re.search(f"{NAME}|{spelling(NAME)}".encode(), files(harbour), re.I)


def test_one_who_gives_their_own_name_at_the_door_can_be_amended_once_it_is_erased(harbour):
    gm = harbour.campaign("freeform")
    code = gm.post("/invitations", {"role": "player", "uses": 2})["code"]

    def post(client, path, fields):
        headers = {"Authorization": f"Bearer {client.token}", "Origin": "http://harbour.test"}
        checked(harbour.http.post(path, data=fields, headers=headers), 303)

    player, new = (
        gm.invite("player", NAME),
        json.dumps({"type": "create_character", "player": NAME}),
    )
    for _ in range(2):
        post(player, "/sit-down", {"code": code, "c": new, "c/name": NAME})
    made = gm.entries(type="create_character")[0]["seq"]
    assert names(gm) == {NAME: 0}

    seat = gm.character(NAME)["seat"]
    gm.do("erase_text", player=NAME)
    form = harbour.http.get(
        f"{gm.path}/correct?entry={made}", headers={"Authorization": f"Bearer {gm.token}"}
    )
    assert f'name="x/{made}/0/name" value="{seat}"' in form.text
    amended = {"type": "create_character", "name": seat, "player": seat, "note": "Came late"}
    checked(gm.correct({made: [amended]}), 201)
    assert names(gm) == {"[erased]": 0} and NAME.encode() not in files(harbour)


def test_a_traveller_is_called_as_their_new_seat_is(harbour, tmp_path):
    league = harbour.league("freeform")
    east, west = (found(league, name, "freeform") for name in ("East", "West"))
    first = report(east, 1, Wilhelmina=5)
    went = league.post("/journeys", {"campaign": east.id, "character": NAME, "to": west.id})
    assert went["name"] == NAME and names(west) == {NAME: 5}
    amended = [{"player": NAME, "changes": {"Score": 7}}]
    checked(east.correct({first: [{"type": "report_session", "rows": amended}]}), 201)
    assert names(west) == {NAME: 7}

    west.do("erase_text", player=NAME)
    assert names(west) == {"[erased]": 7} and NAME not in str(west.entries())
    problem(west.request("GET", f"/characters/{NAME}"), "unknown_character")
    league.post("/journeys", {"campaign": west.id, "character": went["character"], "to": east.id})
    assert names(east) == {NAME: 7}
    verifies(tmp_path, league, east, west)


def test_an_outside_group_and_its_league_both_forget_it(harbour, laptop):
    league = harbour.league("freeform")
    season(league, starts=1)
    gm = join(league, laptop.campaign("freeform"))
    report(gm, 1, Wilhelmina=5)
    sends(gm)
    assert rows(league, "character", board="characters") == [(NAME,)]

    gm.do("erase_text", player=NAME)
    assert rows(gm.at(league), "character", board="characters") == [("[erased]",)]
    laptop.network.down = True
    assert NAME not in tab(gm) and NAME.encode() not in files(laptop)
    laptop.network.down = False
    sends(gm)
    assert rows(league, "character", board="characters") == [("[erased]",)]
    assert NAME.encode() not in files(harbour)
