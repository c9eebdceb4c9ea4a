"""What both databases promise."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
from eventsourcing.persistence import StoredEvent

from infra.errors import Conflict, SetupError
from infra.store.migrations import MIGRATIONS
from infra.store.opening import open_database
from tests.support.server import Server, delvebook, problem, sql


def entry(seq, stream="a"):
    return StoredEvent(stream, seq, "speed-dungeon", b"\x00line %d" % seq)


@pytest.fixture
def store(database):
    with closing(open_database(database)) as store:
        yield store


def test_the_librarys_insert_shares_our_transaction(store):
    with store.write() as transaction:
        transaction.append([entry(1), entry(2)])
        transaction.insert("settings", [("kept", "yes")])
        assert transaction.query("SELECT count(*) FROM entries") == [(2,)]
        assert store.query("SELECT count(*) FROM entries") == [(0,)]
    with pytest.raises(ZeroDivisionError), store.write() as transaction:
        transaction.append([entry(3)])
        transaction.insert("settings", [("dropped", "yes")])
        raise ZeroDivisionError
    assert list(store.log.select_events("a")) == [entry(1), entry(2)]
    assert [n.originator_version for n in store.log.select_notifications(1, 9)] == [1, 2]
    assert store.query("SELECT name FROM settings") == [("kept",)]


def test_many_rows_are_stored_as_a_few_are(store):
    """PostgreSQL is sent them in another way."""
    many = [entry(seq) for seq in range(1, 701)]
    settings = [(f"{n:03}", "Łódź\t\\N\n") for n in range(700)]
    with store.write() as transaction:
        transaction.append(many)
        transaction.insert("settings", settings)
    assert list(store.log.select_events("a")) == many
    assert store.query("SELECT * FROM settings ORDER BY name") == settings
    with pytest.raises(Conflict), store.write() as transaction:
        transaction.append([entry(seq) for seq in range(700, 1_000)])
    assert store.log.max_notification_id() == 700


def test_a_seq_is_taken_once(store):
    with store.write() as transaction:
        transaction.append([entry(1)])
    with pytest.raises(Conflict), store.write() as transaction:
        transaction.append([entry(1, "b"), entry(1)])
    assert store.query("SELECT originator_id FROM entries") == [("a",)]


def test_the_log_refuses_to_be_changed(store, database):
    with store.write() as transaction:
        transaction.append([entry(1)])
    truncate = ["TRUNCATE entries"] if store.shared else []
    for statement in ("UPDATE entries SET topic = 'x'", "DELETE FROM entries", *truncate):
        with pytest.raises((sqlite3.Error, psycopg.Error), match="append-only"):
            sql(database, statement)
    assert list(store.log.select_events("a")) == [entry(1)]


def test_a_database_from_the_future_is_refused_by_name(tmp_path, database):
    open_database(database).close()
    sql(database, f"INSERT INTO migrations VALUES ({len(MIGRATIONS) + 1})")
    ran = delvebook(tmp_path, "serve", "--port", 0, "--database", database)
    assert ran.returncode == 1
    assert f"at migration {len(MIGRATIONS) + 1}, and this Delvebook knows only" in ran.stdout


def test_what_a_later_version_wrote_is_refused_by_name(tmp_path, database):
    with Server(tmp_path, database) as server:
        new_format, new_game = server.campaign(), server.campaign()
        server.stop()
        with closing(open_database(database)) as store:
            later = [
                StoredEvent(new_format.id, 2, "speed-dungeon", b'{"format":99,"shape":"new"}'),
                StoredEvent(new_game.id, 2, "chess", b"{}"),
            ]
            with store.write() as transaction:
                transaction.append(later)
        server.start()
        refused = problem(new_format.send("end_campaign"), "format_from_the_future")
        assert "format 99" in refused["detail"]
        assert "chess" in problem(new_game.send("end_campaign"), "game_from_the_future")["detail"]


def test_a_dropped_view_asks_for_a_rebuild(tmp_path, database):
    with Server(tmp_path, database) as server:
        gm = server.campaign()
        sql(database, "DROP TABLE entry_index")
        problem(gm.request("GET", "/entries"), "views_missing", 503)
        problem(gm.send("end_campaign"), "views_missing", 503)
        problem(gm.request("GET", "/sessions"), "views_missing", 503)


@pytest.mark.parametrize("location", ["", ":memory:", "mysql://127.0.0.1/ledger"])
def test_only_a_file_or_postgres_will_do(location):
    with pytest.raises(SetupError, match="a file's path, or a URL"):
        open_database(location)
