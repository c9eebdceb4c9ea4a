"""A view or snapshot whose shape has changed is rebuilt, and never misread."""

import sys

import pytest
import zstandard
from eventsourcing.persistence import StoredEvent

from domain.pending_history import SNAPSHOT_EVERY
from infra.log import snapshots
from infra.log.index import Index
from infra.log.view import Table
from infra.views.directory import Directory
from tests.api.cli.terminal import run
from tests.api.http.leagues.harbour import Harbour, found, gaining, make, scores
from tests.support.games import DECIDERS
from tests.support.server import checked, connect, sql


@pytest.fixture
def reopened(database, tmp_path):
    return lambda: Harbour(tmp_path, database)


@pytest.fixture
def played(reopened):
    """A league, and a campaign that has snapshots. Their server has stopped."""
    with reopened() as harbour:
        gm = found(league := harbour.league())
        make(gm, "Ash", "Ann")
        gm.post("/entries/batch", {"commands": [gaining("Ash", 1)] * SNAPSHOT_EVERY})
        checked(gm.correct({5: [gaining("Ash", 2)]}), 201)
        gm.post("/entries", gaining("Ash", 1))
        check_whole(harbour, league, gm)
    return league, gm


def check_whole(harbour, league, gm):
    league, gm = league.via(harbour), gm.via(harbour)
    assert gm.character("Ash")["renown"] == scores(league)["Ash"] == 112
    assert gm.character("Ash", at=SNAPSHOT_EVERY)["renown"] == 107
    assert gm.get("/entries", after=4, limit=1)["entries"][0]["status"] == "amended"
    assert len(harbour.host.get("/streams")["streams"]) == 2


def test_only_a_view_whose_version_changed_is_rebuilt(played, reopened, database, monkeypatch):
    sql(database, "UPDATE entry_index SET status = NULL")
    sql(database, "UPDATE streams SET name = 'Left alone'")
    monkeypatch.setattr(Index, "version", Index.version + 1)
    with reopened() as harbour:
        check_whole(harbour, *played)
    assert sql(database, "SELECT DISTINCT name FROM streams") == [("Left alone",)]


def test_a_changed_table_needs_no_new_version(played, reopened, database, monkeypatch):
    columns = Directory.tables[0].columns.replace("name TEXT", "name TEXT NOT NULL")
    wider = Table("streams", "stream", columns)
    sql(database, "DELETE FROM streams")
    monkeypatch.setattr(Directory, "tables", (wider,))
    with reopened() as harbour:
        check_whole(harbour, *played)


def test_nor_does_a_changed_state_class(played, reopened, database, monkeypatch):
    [(old,)] = sql(database, "SELECT DISTINCT topic FROM snapshots")
    topic = snapshots.topic
    assert "bonds_charged" in repr(snapshots._adapter(DECIDERS["speed-dungeon"]).json_schema())
    monkeypatch.setattr(snapshots, "topic", lambda decider: f"{topic(decider)}, and a new field")
    with reopened() as harbour:
        check_whole(harbour, *played)
    [(new,)] = sql(database, "SELECT DISTINCT topic FROM snapshots")
    assert new != old


def test_a_lost_table_is_made_again_at_the_start(played, reopened, database):
    sql(database, "DROP TABLE rosters")
    with reopened() as harbour:
        check_whole(harbour, *played)


def test_one_damaged_log_holds_up_no_other(played, reopened, database, monkeypatch):
    with reopened() as harbour:
        damaged = harbour.campaign().id
        with harbour.app.ledger.database.write() as transaction:
            transaction.append([StoredEvent(damaged, 2, "speed-dungeon", b"rubbish")])
    monkeypatch.setattr(Index, "version", Index.version + 1)
    with reopened() as harbour:
        assert played[1].via(harbour).character("Ash")["renown"] == 112
    assert f"could not work out the index of {damaged}" in run(
        "rebuild", "--database", database, status=1
    )


def test_a_rebuild_that_is_cut_short_begins_again(played, reopened, monkeypatch):
    monkeypatch.setattr(Index, "version", Index.version + 1)
    with monkeypatch.context() as crashing, pytest.raises(SystemExit):
        crashing.setattr(Index, "follow", lambda *_: sys.exit())
        reopened().__enter__()
    with reopened() as harbour:
        check_whole(harbour, *played)


@pytest.mark.parametrize("spoilt", ["not packed", "not a state", "another shape"])
def test_an_unreadable_snapshot_falls_back_to_the_log(played, reopened, database, spoilt):
    [(topic, state)] = sql(database, "SELECT topic, state FROM snapshots LIMIT 1")
    richer = zstandard.compress(zstandard.decompress(state).replace(b'"renown":', b'"renown":9'))
    row = {
        "not packed": (topic, b"rubbish"),
        "not a state": (topic, zstandard.compress(b"{}")),
        "another shape": ("speed-dungeon", richer),
    }[spoilt]
    mark = "%s" if "://" in database else "?"
    with connect(database) as connection:
        connection.execute(f"UPDATE snapshots SET topic = {mark}, state = {mark}", row)
    with reopened() as harbour:
        check_whole(harbour, *played)
