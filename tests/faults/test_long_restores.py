"""A long export is stored while another process checks it, and shows only if it holds."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from infra.app.transfer import ahead, restoring
from infra.errors import Unavailable
from infra.log import follower
from infra.store import unfinished
from tests.api.http.leagues.harbour import Harbour, found, gain, gaining, make, rows
from tests.infra.proof.forging import Export, stranger
from tests.infra.views.test_following import of_campaign
from tests.support.server import Client, Server, forked_with, problem, sql, until
from tests.support.views import VIEW_TABLES

GAINS = {"commands": [gaining("Ash", 1)] * 500}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """Its corrections, erasures and names reach across the parts that a restore is stored in."""
    folder = tmp_path_factory.mktemp("source")
    with Harbour(folder, str(folder / "ledger.db")) as harbour:
        make(gm := found(league := harbour.league()), "Ash", "Ann")
        early = [gm.do("journal", text=f"A wombat {word}")["seq"] for word in ("stays", "goes")]
        gm.do("secret_roll", dice="d6", note="A sealed wombat")
        slips = [gain(gm, "Ash", by) for by in (7, 9)]
        before_erasure = Export(gm.get("/export"))
        gm.post("/entries/batch", GAINS)
        gm.correct({slips[0]: []})
        gm.do("erase_text", entry=early[1])
        gm.do("rename_player", player="Ann", name="Quentin")
        gm.post("/entries/batch", GAINS)
        gm.correct({slips[1]: [gaining("Ash", 2)]})
        gm.do("reveal_roll")
        make(gm, "Bryn", "Bo")
        yield gm, league, gm.get("/export", sealed=True), before_erasure


@pytest.fixture
def harbour(tmp_path, database, monkeypatch):
    monkeypatch.setattr(restoring, "LONG", 1_000)
    monkeypatch.setattr(ahead, "FOLLOW_EVERY", 500)
    monkeypatch.setattr(follower, "BATCH", 100)
    with Harbour(tmp_path, database) as harbour:
        yield harbour


def traces(harbour):
    tables = ["entries", "cursors", "unfinished", *set(VIEW_TABLES) - {"search_blocks"}]
    words = sql(harbour.database, "SELECT prose FROM search_blocks")
    words += sql(harbour.database, "SELECT body FROM texts")
    left = [table for table in tables if sql(harbour.database, f"SELECT 1 FROM {table} LIMIT 1")]
    return left + [each for each in map(repr, words) if "wombat" in each]


def test_twins_restore_it_once_and_as_it_was(harbour, source):
    gm, league, export, before_erasure = source
    # It may hold a text that its log erases, and one that no entry has.
    stray = {"ref": f"text:{'0' * 64}", "salt": "1" * 32, "text": "A stray wombat"}
    texts = Export(export).files["texts.jsonl"] + before_erasure.files["texts.jsonl"]
    padded = Export(export).zipped(**{"texts.jsonl": texts + json.dumps(stray).encode()})
    organiser = Client(harbour, harbour.restore(league.get("/export")), league.path)
    assert rows(organiser) == []
    with ThreadPoolExecutor() as pool:
        [token] = filter(None, pool.map(harbour.restore, [padded] * 2))
    restored = Client(harbour, token, gm.path)
    assert of_campaign(restored) == of_campaign(gm)
    assert rows(organiser) == rows(league) != []
    assert Export(restored.get("/export", sealed=True)).lines == Export(export).lines
    held = repr(sql(harbour.database, "SELECT body FROM texts"))
    held += repr(sql(harbour.database, "SELECT prose FROM search_blocks"))
    assert "stays" in held and "goes" not in held and "stray" not in held


def test_nothing_shows_or_stays_of_one_that_fails(harbour, source, monkeypatch):
    gm, _, export, _ = source
    forged = Export(export).edit(1_005, lambda entry: entry["events"][0].update(by=99))
    seen = []

    def look(done, _):
        listed = harbour.host.get("/streams")["streams"]
        seen.append((done, listed, sql(harbour.database, "SELECT min(seq) FROM cursors")))

    steps = ahead.Ahead.steps
    monkeypatch.setattr(ahead.Ahead, "steps", lambda self, _: steps(self, look))
    refused = harbour.host.request("POST", "/restore", content=forged.sign(stranger()).zipped())
    assert "Entry 1005" in problem(refused, "export_fails_proof")["detail"]
    assert seen == [(500, [], [(500,)]), (1_000, [], [(1_000,)])]
    assert not traces(harbour)

    def die(*_):
        monkeypatch.setattr(unfinished, "end", end)
        raise Unavailable("storage_unavailable", "Gone.")

    end = unfinished.end
    monkeypatch.setattr(unfinished, "end", die)
    problem(harbour.host.request("POST", "/restore", content=export), "storage_unavailable")
    assert not traces(harbour)
    assert Client(harbour, harbour.restore(export), gm.path).seq == gm.seq


def test_what_stops_the_other_process_is_told(harbour, source, monkeypatch):
    damaged = Export(source[2]).zipped(**{"receipts.jsonl": b"no receipt " * 9})
    refused = harbour.host.request("POST", "/restore", content=damaged)
    assert "is not a receipt" in problem(refused, "bad_export")["detail"]
    steps = ahead.Ahead.steps

    def killed(self, progress):
        self._verifying._process.kill()
        return steps(self, progress)

    monkeypatch.setattr(ahead.Ahead, "steps", killed)
    problem(harbour.host.request("POST", "/restore", content=source[2]), "busy", 503)
    assert not traces(harbour)


def test_kill_9_while_its_views_follow(tmp_path, database, source):
    gm, _, export, _ = source
    command = forked_with(infra__app__transfer__restoring__LONG=0, infra__log__follower__BATCH=1)
    with Server(tmp_path, database, command=command) as server, ThreadPoolExecutor() as pool:
        sent = pool.submit(server.host.request, "POST", "/restore", content=export)
        until(lambda: sql(database, "SELECT 1 FROM cursors WHERE seq > 0"))
        server.kill()
        assert sent.exception() and sql(database, "SELECT * FROM unfinished")
        server.start()
        assert server.host.get("/streams")["streams"] == []
        until(lambda: not sql(database, "SELECT * FROM unfinished"))
        assert not traces(server)
        token = server.host.post("/restore", content=export)["token"]
        assert of_campaign(Client(server, token, gm.path)) == of_campaign(gm)
