"""An export brought into another ledger."""

import re

import pytest

from tests.api.cli.terminal import as_member, run
from tests.api.http.audit.crypt import LAST, THEFT, play, views
from tests.benchmarks.play import campaign_of
from tests.infra.proof.forging import Export
from tests.support.server import HOST_TOKEN, Client, Server, problem, sql


@pytest.fixture(scope="module")
def other(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("other"), new_database()) as server:
        yield server


def bring(client, to):
    done = to.host.post("/restore", content=client.get("/export"))
    return done, Client(to, done["token"], client.path)


def token_in(printed):
    return re.search(r"token: (\w+)", printed)[1]


def test_by_the_command_line_into_another_database(server, database, tmp_path):
    crypt, file = play(server), tmp_path / "export.zip"
    crypt.put_right()
    assert f"Wrote {file}" in run("export", file, **as_member(crypt.gm))
    assert "exists" in run("export", file, status=1, **as_member(crypt.gm))
    printed = run("restore", file, "--database", database, key_file=tmp_path / "key")
    assert f"{LAST + 1} entries, {LAST + 1} of them new here" in printed and "lacked" not in printed
    with Server(tmp_path, database) as restored:
        gm = Client(restored, token_in(printed), crypt.gm.path)
        assert views(gm) == views(crypt.gm)
        problem(crypt.gm.via(restored).request("GET", "/party"), "bad_token", 401)


def test_through_a_server_and_the_texts_that_it_lacked(server, other, tmp_path):
    crypt, file = play(server), tmp_path / "export.zip"
    crypt.gm.do("end_recovery")
    sealed = crypt.gm.do("enter_dungeon", dungeon="Well", reward=1, goal="A frog", secret=True)
    crypt.gm.post("/entries/batch", {"commands": [{"type": "journal", "text": "On"}] * 32})
    file.write_bytes(crypt.north.get("/export"))
    problem(Client(other, "guess").request("POST", "/restore", content=b"PK"), "bad_token", 401)
    printed = run("restore", file, "--server", other.url, host_token=HOST_TOKEN)
    assert f"The export lacked a sealed text of entry {sealed['seq']}." in printed
    gm = Client(other, token_in(printed), crypt.gm.path)
    assert "[withheld]" in str(gm.entries())

    done, _ = bring(crypt.gm, other)
    assert (done["added"], done["lacking"]) == (0, [])
    assert views(gm) == views(crypt.gm)
    assert [entry["seq"] for entry in gm.entries(q="frog")] == [sealed["seq"]]
    assert bring(crypt.north, other)[0]["lacking"] == []


def test_it_extends_a_prefix_and_refuses_a_fork(server, other):
    crypt = play(server)
    old = crypt.gm.get("/export")
    _, gm = bring(crypt.gm, other)
    crypt.put_right()
    assert bring(crypt.gm, other)[0]["added"] == 1
    assert other.host.post("/restore", content=old)["added"] == 0
    assert views(gm) == views(crypt.gm)

    gm.do("end_recovery")
    crypt.gm.do("end_recovery")
    before = views(gm)
    reply = other.host.request("POST", "/restore", content=crypt.gm.get("/export"))
    assert problem(reply, "fork", 409)["entry"] == LAST + 2
    assert views(gm) == before


def test_restoring_a_campaign_that_is_here_gives_the_host_no_seat(server):
    crypt = play(server)
    before = crypt.gm.get("/members")["members"], crypt.gm.seq
    tokens = "SELECT count(*) FROM tokens"
    issued = sql(server.database, tokens)

    done, _ = bring(crypt.north, server)

    assert (done["token"], done["added"]) == ("", 0)
    assert sql(server.database, tokens) == issued
    assert (crypt.gm.get("/members")["members"], crypt.gm.seq) == before


def test_it_never_revives_an_erased_text(server, other):
    crypt = play(server)
    old = crypt.gm.get("/export")
    _, gm = bring(crypt.gm, other)
    assert b"Sorry" in gm.get("/entries.csv")
    crypt.gm.do("erase_text", entry=THEFT)
    crypt.gm.do("erase_text", player="South")
    assert bring(crypt.gm, other)[0]["lacking"] == []
    for client in (gm, crypt.gm):
        client.server.host.post("/restore", content=old)
        left = repr([views(client), Export(client.get("/export")).files])
        assert "Sorry" not in left and "South" not in left


def test_the_new_key_is_recorded_with_the_first_write(server, other, tmp_path):
    crypt, file, kept = play(server), tmp_path / "export.zip", tmp_path / "kept"
    kept.write_bytes(crypt.north.get("/checkpoint"))
    done, gm = bring(crypt.gm, other)
    key = gm.get("/key").decode().strip()
    assert done["key"] == crypt.gm.get("/key").decode().strip() != key
    file.write_bytes(gm.get("/export"))
    assert "The log records another" in run("verify", file, "--checkpoint", kept)

    gm.do("end_recovery")
    change, _ = gm.get("/entries", after=LAST)["entries"]
    assert (change["by"], change["events"]) == (
        {"role": "host"},
        [{"type": "key_changed", "key": key}],
    )
    file.write_bytes(gm.get("/export"))
    assert f"The first {LAST} are unchanged" in run(
        "verify", file, "--checkpoint", kept, "--key", key
    )


@pytest.mark.parametrize("league_first", [True, False])
def test_a_league_and_its_campaign_in_either_order(server, other, league_first):
    organiser, gm = server.league(), play(server).gm
    gm.post("/league", {"code": organiser.post("/invitations")["code"]})
    order = (organiser, gm) if league_first else (gm, organiser)
    restored = {client: bring(client, other)[1] for client in order}
    rows = restored[organiser].get("/leaderboard")["rows"]
    assert len(rows) == 3 and rows == organiser.get("/leaderboard")["rows"]


def test_a_long_log_is_restored_whole(tmp_path):
    with Server(tmp_path, "here.db") as server, Server(tmp_path, "elsewhere.db") as elsewhere:
        gm = campaign_of(server, 2_100)
        restored = elsewhere.host.post("/restore", content=gm.get("/export"))
        there = Client(elsewhere, restored["token"], gm.path)
        for path in ("/characters/Dov/statement", "/sessions", "/entries?after=1990&limit=20"):
            assert there.get(path) == gm.get(path)
        assert there.get("/checkpoint").split()[:3] == gm.get("/checkpoint").split()[:3]
