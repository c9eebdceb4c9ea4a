"""Every write is safe to repeat with its key, even one that hands out a token."""

from pathlib import Path

import pytest

from tests.api.http.play import hero
from tests.api.http.test_who_gets_in import HOST, LET_IN, request_for, routes
from tests.support.server import Client, Server, checked, problem, together

KEY = {"Idempotency-Key": "5f1c7d0e9b"}
NEW = {"name": "Tuesdays", "game": "speed-dungeon"}


def twice(client, method, path, body=None, **more):
    headers = {"Idempotency-Key": method + path}
    first, second = (client.request(method, path, body, headers=headers, **more) for _ in range(2))
    assert first.is_success, first.text
    assert (second.status_code, second.content) == (first.status_code, first.content)
    return first.json() if first.content else None


@pytest.mark.parametrize("path", ["/campaigns", "/leagues"])
def test_the_host_creates_one(server, path):
    before = len(server.host.get("/streams", limit=1000)["streams"])
    made = twice(server.host, "POST", path, NEW)
    assert len(server.host.get("/streams", limit=1000)["streams"]) == before + 1
    assert Client(server, made["token"]).get("/me")["id"] == made["id"]


def test_each_write_about_members_is_done_once(server):
    gm, league = server.campaign(), server.league()
    code = twice(gm, "POST", "/invitations", {"role": "player", "player": "North"})["code"]
    assert len(gm.get("/invitations")["invitations"]) == 1
    north = Client(server, twice(Client(server, ""), "POST", "/join", {"code": code})["token"])
    member = north.get("/me")["member"]
    device = Client(server, twice(gm, "POST", "/devices")["token"]).get("/me")["device"]
    twice(gm, "DELETE", f"/devices/{device}")
    twice(gm, "POST", "/name", {"name": "Referee"})
    twice(gm, "POST", "/recovery", {"member": member})
    twice(gm, "POST", "/league", {"code": league.post("/invitations")["code"]})
    twice(gm, "DELETE", "/league")
    twice(gm, "DELETE", f"/members/{member}")
    types = [entry["command"]["type"] for entry in gm.get("/entries")["entries"]]
    assert len(types) == len(set(types)) == 9


def test_every_route_that_writes_answers_a_repeat_as_it_did_at_first(server):
    gm, league = server.campaign(), server.league()
    gm.post("/entries", hero("Ash", "Ana"))
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    paths = dict(routes(server))
    for route in (route for route, who in LET_IN.items() if who and not route.startswith("GET")):
        home, (values, parts) = league if " L" in route else gm, request_for(route, gm, league)
        token = server.host.token if LET_IN[route] == HOST else home.token
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": route}
        method, url, outcomes = route.split()[0], paths[route].format(**values), []
        for _ in range(2):
            reply = server.http.request(method, url, headers=headers, **parts)
            assert reply.is_success, (route, reply.text)
            if route.endswith("/recovery"):
                home.token = reply.json()["token"]
            # An import's repeat has nothing left to preview.
            answer = reply.json()["entries"] if route.endswith("/import") else reply.content
            outcomes.append((answer, gm.seq, league.seq))
        assert outcomes[0] == outcomes[1], route


def test_a_key_does_not_stay_with_its_connection(server):
    gm = server.campaign()
    tokens = [twice(gm, "POST", "/devices"), gm.post("/devices"), gm.post("/devices")]
    assert len({each["token"] for each in tokens}) == 3


def test_twins_that_arrive_together_get_one_seat(server):
    gm = server.campaign()
    joining = {"code": gm.post("/invitations", {"role": "spectator"})["code"]}
    replies = together(
        *[lambda: Client(server, "").request("POST", "/join", joining, headers=KEY)] * 6
    )
    assert len({checked(reply, 201)["token"] for reply in replies}) == 1
    assert gm.seq == 2
    other = {"Idempotency-Key": "another"}
    problem(Client(server, "").request("POST", "/join", joining, headers=other), "bad_invitation")


def test_a_key_is_for_one_request_and_one_sender(server):
    one, other = server.campaign(), server.campaign()
    tokens = {twice(gm, "POST", "/devices")["token"] for gm in (one, other)}
    assert len(tokens) == 2
    headers = {"Idempotency-Key": "POST/devices"}
    problem(one.request("POST", "/devices", {"name": "Bot"}, headers=headers), "key_reused")


def test_a_restore_gives_its_token_again_after_a_restart_and_stores_it_nowhere(server, tmp_path):
    export = server.campaign().get("/export")
    with Server(tmp_path, tmp_path / "ledger.db") as other:
        first = checked(other.host.request("POST", "/restore", content=export, headers=KEY), 201)
        other.stop()
        other.start()
        again = checked(other.host.request("POST", "/restore", content=export, headers=KEY), 201)
    assert first == again and first["token"]
    stored = b"".join(map(Path.read_bytes, filter(Path.is_file, tmp_path.iterdir())))
    assert first["token"].encode() not in stored and bytes.fromhex(first["token"]) not in stored
