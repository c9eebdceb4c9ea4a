"""The table's invitation, from a program and in each game."""

import json
from contextlib import closing

import pytest

from tests.api.http.play import hero
from tests.api.web.people import signed_in
from tests.benchmarks.measuring import verify
from tests.support.server import Client, checked, problem


def test_the_tables_invitation_seats_a_players_own_character(gm, tmp_path):
    ana, ben = gm.invite("player", "Ana"), gm.invite("player", "Ben")
    code = gm.post("/invitations", {"role": "player", "uses": 5})["code"]

    def sit(token, character, code=code):
        joining = {"code": code, "character": character}
        return Client(gm.server, token).request("POST", "/join", joining)

    def here():
        return [c["name"] for c in gm.get("/party", present=True)["characters"]]

    gm.post("/entries", hero("Cato", "Cy"))
    gm.do("start_session", present=["Cato"], played_on="2024-05-01")
    seq = gm.seq
    for _ in range(2):
        assert checked(sit(ana.token, "ash"), 201)["token"] == ana.token
    assert (here(), gm.seq) == (["Cato"], seq + 1)
    gm.do("start_session", present=[])
    assert here() == ["Ash"]

    problem(sit(ana.token, "Bryn"), "not_yours", 403)
    problem(sit(None, "Bryn"), "not_yours", 403)
    problem(sit(ben.post("/devices", {"scope": "read"})["token"], "Bryn"), "read_only", 403)
    once = gm.post("/invitations", {"role": "player"})["code"]
    problem(sit(ben.token, "Bryn", once), "not_yours", 403)
    ben.refused("malformed", "sit_down", character="Bryn")
    checked(sit(ben.token, "Bryn"), 201)
    assert here() == ["Ash", "Bryn"]

    _, first, second = gm.get("/sessions")["sessions"]
    assert (first["absent"], second["absent"]) == (["Ash", "Bryn"], ["Cato"])
    (export := tmp_path / "export.zip").write_bytes(gm.get("/export"))
    verify(export)


@pytest.mark.parametrize("game", ["dungeon-plungin", "freeform"])
def test_a_character_is_made_at_the_door_once_and_misses_the_last_session(server, game, tmp_path):
    gm = server.campaign(game)
    gm.do("start_session", present=[], played_on="2024-05-01")
    invited = gm.post("/invitations", {"role": "player", "uses": 2})
    with closing(signed_in(gm.invite("player", "Zoe"))[0]) as browser:

        def make(name, player="Zoe"):
            new = json.dumps({"type": "create_character", "player": player})
            return browser.post("/sit-down", data={"code": code, "c": new, "c/name": name})

        code = invited["code"]
        door = browser.post("/invitation", data={"code": code}).text
        assert (
            ("Make your character" in door) == (game != "freeform") == ('value="Zoe"' not in door)
        )
        assert make("Wren", "Yan").status_code == 403
        assert [make(name).status_code for name in ("Wren", "Wren", "Pell")] == [303, 303, 403]
        assert browser.post("/invitation", data={"code": code}).headers["location"] == gm.path
        checked(gm.request("DELETE", f"/invitations/{invited['id']}"), 204)
        assert make("Wren").status_code == 404
    gm.do("start_session", present=[])
    _, first, second = gm.get("/sessions")["sessions"]
    assert (first["absent"], [c["name"] for c in second["characters"]]) == (["Wren"], ["Wren"])
    (export := tmp_path / "export.zip").write_bytes(gm.get("/export"))
    verify(export)
