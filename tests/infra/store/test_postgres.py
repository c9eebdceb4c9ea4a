"""PostgreSQL's own settings and hazards."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from eventsourcing.persistence import StoredEvent

from infra.errors import SetupError, Unavailable
from infra.store.postgres import Postgres
from tests.support.server import sql, together, until

WAITING = """SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'"""


def test_every_parameter_of_the_url_reaches_the_pool(cluster):
    query = "sslmode=disable&application_name=ledger&options=-c%20work_mem%3D7MB&connect_timeout=9"
    with closing(Postgres(f"{cluster.new_database()}?{query}")) as store:
        with store.log.datastore.get_connection() as connection:
            parameters = connection.info.get_parameters()
        assert (parameters["sslmode"], parameters["connect_timeout"]) == ("disable", "9")
        assert store.query("SHOW application_name") == [("ledger",)]
        assert store.query("SHOW work_mem") == [("7MB",)]


@pytest.mark.parametrize(
    ("query", "why"), [("sslmode=require", "SSL"), ("nonsense=1", "not a valid PostgreSQL URL")]
)
def test_a_url_that_cannot_be_honoured_is_refused_without_its_password(cluster, query, why):
    url = cluster.url().replace("postgres@", "postgres:hunter2@")
    with pytest.raises(SetupError, match=why) as refused:
        Postgres(f"{url}?{query}")
    assert "hunter2" not in str(refused.value)


def test_a_ledger_can_live_in_a_schema_of_its_own(cluster):
    url = cluster.new_database()
    sql(url, "CREATE SCHEMA games")
    with closing(Postgres(f"{url}?options=-csearch_path%3Dgames")) as store:
        with store.write() as transaction:
            transaction.append([StoredEvent("a", 1, "speed-dungeon", b"line")])
        assert len(store.log.select_events("a")) == 1
    assert sql(url, "SELECT count(*) FROM games.entries") == [(1,)]


def test_a_database_that_cannot_hold_every_name_is_refused(cluster):
    sql(cluster.url(), "CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'")
    with pytest.raises(SetupError, match="UTF8"):
        Postgres(cluster.url("latin"))


def test_even_a_write_with_no_entries_holds_the_one_write_lock(cluster):
    url = cluster.new_database()
    with closing(Postgres(url)) as store, ThreadPoolExecutor(1) as pool:

        def write():
            with store.write() as transaction:
                transaction.append([StoredEvent("a", 1, "speed-dungeon", b"line")])

        with store.write():
            second = pool.submit(write)
            until(lambda: sql(url, WAITING))
            assert not store.log.select_events("a")
        second.result()
        assert len(store.log.select_events("a")) == 1


def test_a_write_does_not_wait_for_the_log_to_be_vacuumed(cluster):
    url = cluster.new_database()
    with closing(Postgres(url)) as store, psycopg.connect(url) as vacuum:
        vacuum.execute("LOCK TABLE entries IN SHARE UPDATE EXCLUSIVE MODE")
        with store.write() as transaction:
            transaction.append([StoredEvent("a", 1, "speed-dungeon", b"line")])
        assert len(store.log.select_events("a")) == 1


def test_one_dead_connection_clears_the_pool_of_them_all(cluster):
    url = cluster.new_database()
    with closing(Postgres(url)) as store:
        pool = store.log.datastore.pool
        pool.timeout = 60
        together(*[lambda: store.query("SELECT pg_sleep(0.5)")] * 8)
        # A connection that is still being made would be ended, but not counted as lost.
        until(lambda: (stats := pool.get_stats())["pool_available"] == stats["pool_size"])
        others = "datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL"
        ended = sql(
            url, f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE {others}"
        )
        assert store.query("SELECT 1") == [(1,)]
        assert pool.get_stats()["connections_lost"] == len(ended) > 1


def test_the_library_never_retries_on_a_dead_connection(cluster, monkeypatch):
    url, naps = cluster.new_database(), []
    monkeypatch.setattr("eventsourcing.utils.sleep", naps.append)
    with closing(Postgres(url)) as store:
        with pytest.raises(Unavailable), store.write() as transaction:
            [(pid,)] = transaction.query("SELECT pg_backend_pid()")
            sql(url, f"SELECT pg_terminate_backend({pid}, 60000)")
            transaction.append([StoredEvent("a", 1, "speed-dungeon", b"line")])
        store.log.datastore.pool.close()
        with pytest.raises(Unavailable):
            store.log.select_events("a")
    assert naps == []


def test_a_read_only_database_is_unavailable_rather_than_broken(cluster):
    with (
        closing(Postgres(cluster.new_database())) as store,
        pytest.raises(Unavailable),
        store.write() as transaction,
    ):
        transaction.execute("SET TRANSACTION READ ONLY")
        transaction.insert("settings", [("a", "b")])
