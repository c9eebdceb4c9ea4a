"""Logs are JSON, and hold no token, code or text."""

import json

from tests.api.http.play import ROLL, hero, keyed
from tests.faults.test_overload import refuse_to_store
from tests.support.server import HOST_TOKEN, Client, Server, problem, sql, until


def test_even_at_debug_and_in_a_crash(tmp_path, database):
    with Server(tmp_path, database, log_level="debug") as server:
        gm = server.campaign(name="xylophone")
        gm.post("/entries", hero("xylophone", "xylophone"))
        code = gm.post("/invitations", {"role": "gm"})["code"]
        server.http.get(f"/nowhere/{code}")
        token = Client(server, None).post("/join", {"code": code})["token"]
        gm.character("xylophone")
        gm.request("GET", "/characters/xylophones", token=token)
        gm.refused("malformed", "xylophone")
        if "://" in database:
            # PostgreSQL's message quotes the value.
            sql(database, "ALTER TABLE retries ADD CHECK (key::int > 0)")
        else:
            refuse_to_store(database, "xylophone")
        crashed = keyed(gm, "xylophone", ROLL)
        assert "xylophone" not in str(problem(crashed, "internal_error", 500))
        gm.post("/entries", ROLL)
        until(lambda: "frames" in server.log.read_text())
    text = server.log.read_text()
    assert [
        secret for secret in ("xylophone", gm.token, token, code, HOST_TOKEN) if secret in text
    ] == []
    greeting, _, *rest = text.splitlines()
    assert greeting == f"Delvebook is serving at {server.url}"
    lines = list(map(json.loads, rest))
    assert all({"time", "level", "message"} <= line.keys() for line in lines)
    [failed] = [line for line in lines if line.get("status") == 500]
    assert failed["route"].endswith("/entries")
    assert failed["stream"] == gm.id
