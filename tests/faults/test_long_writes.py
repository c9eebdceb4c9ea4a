"""A long write shows whole or not at all, and views catch up whenever their server is killed."""

from contextlib import contextmanager, suppress
from itertools import count

import pytest

from infra.errors import Unavailable
from infra.ledger import extension, long_writes
from infra.store import unfinished
from tests.api.http.leagues.harbour import Harbour, gain, gaining, make
from tests.api.http.leagues.laptop import Laptop, carrier, deliver, join, sends
from tests.faults.load import verify
from tests.support.server import Client, Server, forked_with, problem, sql, until

ROWS = 25
SHEET = "Date,Character,Renown,Notes\n" + "".join(
    f"2025-02-{day:02},Ash,{day},Xylophone {day}\n" for day in range(1, ROWS + 1)
)


@pytest.fixture
def harbour(tmp_path, database, monkeypatch):
    for module in (extension, long_writes):
        monkeypatch.setattr(module, "PIECE", 10)
    with Harbour(tmp_path, database) as harbour:
        yield harbour


@pytest.fixture
def dying(monkeypatch):
    """The next long write gets no further than its last step."""
    end = unfinished.end

    def die(*_):
        monkeypatch.setattr(unfinished, "end", end)
        raise Unavailable("storage_unavailable", "Gone.")

    return lambda: monkeypatch.setattr(unfinished, "end", die)


def stored(harbour, gm):
    where = f"WHERE originator_id = '{gm.id}'"
    return sql(harbour.database, f"SELECT count(*) FROM entries {where}")[0][0]


def test_half_an_import_is_never_seen_and_the_next_write_clears_it(harbour, dying):
    make(gm := harbour.campaign(), "Ash", "Ann")
    dying()
    problem(gm.request("POST", "/import", content=SHEET), "storage_unavailable", 503)
    assert stored(harbour, gm) > 20
    assert (gm.seq, gm.entries(q="xylophone")) == (2, [])
    assert gain(gm, "Ash", 1) == stored(harbour, gm) == 3
    assert "Xylophone" not in repr(sql(harbour.database, "SELECT body FROM texts"))
    gm.post("/import", content=SHEET)
    assert gm.statement("Ash", "renown")["lines"][-1]["balance"] == 11 + sum(range(ROWS + 1))
    assert len(gm.entries(q="xylophone")) == ROWS
    verify(gm)


def test_half_a_restore_is_never_seen_and_can_be_done_again(harbour, dying, tmp_path):
    (tmp_path / "other").mkdir()
    with Harbour(tmp_path / "other", str(tmp_path / "other/ledger.db")) as other:
        make(gm := other.campaign(), "Ash", "Ann")
        gm.post("/import", content=SHEET)
        early = gm.get("/export")
        gm.correct({gm.seq: []})
        gm.correct({4: []})
        gm.post("/entries/batch", {"commands": [gaining("Ash", 1)] * 30})
        exports, entries = (early, gm.get("/export")), gm.entries()
    token = ""
    for export in exports:
        shown = Client(harbour, token, gm.path).entries() if token else None
        dying()
        problem(harbour.host.request("POST", "/restore", content=export), "storage_unavailable")
        assert len(harbour.host.get("/streams")["streams"]) == bool(token)
        assert not token or Client(harbour, token, gm.path).entries() == shown
        token = harbour.restore(export) or token
    assert Client(harbour, token, gm.path).entries() == entries
    assert not sql(harbour.database, "SELECT * FROM unfinished")


def test_the_next_start_clears_what_was_left(harbour, dying, tmp_path):
    make(gm := harbour.campaign(), "Ash", "Ann")
    dying()
    problem(gm.request("POST", "/import", content=SHEET), "storage_unavailable", 503)
    harbour.__exit__()
    with Server(tmp_path, harbour.database):
        until(lambda: not sql(harbour.database, "SELECT * FROM unfinished"))
    assert stored(harbour, gm) == 2


def test_kill_9_while_the_views_catch_up(tmp_path, database):
    def reached():
        return sql(database, "SELECT min(seq) FROM cursors")[0][0] or 0

    command = forked_with(infra__log__follower__BATCH=2)
    with Server(tmp_path, database, command=command) as server:
        make(gm := server.campaign(), "Ash", "Ann")
        for _ in range(4):
            gm.post("/entries/batch", {"commands": [gaining("Ash", 1)] * 500})
        for _ in range(2):
            goal = reached() + 20
            until(lambda goal=goal: reached() > goal)
            server.kill()
            assert reached() < 2_002
            server.start()
        # Nothing has been read, so this is the idle server's own work.
        until(lambda: reached() == 2_002, 120)
        last = gm.get("/characters/Ash/statement", after=2_000)["lines"]
        assert [line["balance"] for line in last] == [2_009, 2_010]
        assert len(gm.entries(q="earned")) == 2_000


@pytest.mark.parametrize("clearing", [False, True])
def test_a_write_is_kept_wherever_a_long_one_or_its_clearing_stops(harbour, monkeypatch, clearing):
    make(gm := harbour.campaign(), "Ash", "Ann")
    ledger, commit = harbour.app.ledger, harbour.app.ledger._writer.commit

    @contextmanager
    def stopping_after(steps):
        async def some(batch):
            if next(taken) >= steps:
                raise Unavailable("storage_unavailable", "Gone.")
            await commit(batch)

        taken = count()
        with monkeypatch.context() as patch, suppress(Unavailable):
            patch.setattr(ledger._writer, "commit", some)
            yield

    for steps in count(1):
        with stopping_after(3 if clearing else steps):
            gm.request("POST", "/import", content=SHEET)
        if clearing:
            with stopping_after(steps):
                harbour.call(ledger.clear_unfinished, gm.id)
        if not sql(harbour.database, "SELECT * FROM unfinished"):
            break
        seq = gain(gm, "Ash", 1)
        harbour.call(ledger.clear_unfinished, gm.id)
        assert stored(harbour, gm) == seq == 2 + steps
    assert steps > 2


def test_half_a_delivery_is_never_seen_and_spoils_no_other_history(harbour, dying, tmp_path):
    with Laptop(tmp_path / "laptop", harbour) as laptop:
        make(group := laptop.campaign(), "Ash", "Ann")
        join(league := harbour.league(), group)
        old = laptop.backup(tmp_path / "old")

        def half_delivered():
            shown = league.at(group).entries()
            group.post("/entries/batch", {"commands": [gaining("Ash", 1)] * 25})
            dying()
            reply = deliver(carrier(league, group), group.get("/export"))
            problem(reply, "storage_unavailable", 503)
            assert stored(harbour, group) == len(shown) + 20
            assert league.at(group).entries() == shown

        half_delivered()
        assert sends(group)["witnessed"] == league.at(group).seq == group.seq
        half_delivered()
        with old:
            gain(other := group.via(old), "Ash", 2)
            assert sends(other)["trouble_code"] == "fork"
            refusal = league.get("/forks")["forks"][0]["seq"]
            league.do("accept_history", campaign=other.id, refusal=refusal, reason="A dead disk")
            assert not sql(harbour.database, "SELECT * FROM unfinished")
            assert league.at(other).get("/checkpoint") == other.get("/checkpoint")
