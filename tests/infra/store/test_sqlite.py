"""SQLite's own settings and hazards."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from infra.errors import SetupError, Unavailable
from infra.ledger.writer import Writer
from infra.store.batch import Batch
from infra.store.sqlite import SQLite
from tests.support.server import connect


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ledger.db"


@pytest.fixture
def store(path):
    with closing(SQLite(path)) as store:
        yield store


def test_commits_are_synced_in_a_private_file(store, path):
    with store.write() as transaction:
        pragmas = ("synchronous", "journal_mode", "secure_delete")
        assert [transaction.query(f"PRAGMA {name}")[0][0] for name in pragmas] == [2, "wal", 1]
    assert path.stat().st_mode & 0o077 == 0


def test_a_link_is_no_way_past_the_lock(store, path):
    (link := path.with_name("link.db")).symlink_to(path)
    with pytest.raises(SetupError, match="Another Delvebook process"):
        SQLite(link)


def test_another_kind_of_file_is_refused_and_left_alone(path):
    path.write_text("My campaign notes. " * 100)
    with pytest.raises(SetupError, match="not a database"):
        SQLite(path)
    assert path.read_text() == "My campaign notes. " * 100


def cannot_connect(*_, **__):
    raise sqlite3.OperationalError("unable to open database file")


def test_writing_resumes_after_a_failure_to_connect(store, monkeypatch):
    with store.log.datastore.get_connection(commit=False), monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cannot_connect)
        with pytest.raises(Unavailable), store.write():
            pass
    with store.write() as transaction:
        transaction.insert("settings", [("a", "b")])
    assert store.query("SELECT * FROM settings") == [("a", "b")]


def erase(store):
    change = Batch(erases=True)
    change.effects.append(lambda transaction: transaction.execute("DELETE FROM settings"))
    with closing(Writer(store)) as writer:
        asyncio.run(writer.commit(change))
    assert store.query("SELECT * FROM settings") == []


@pytest.mark.parametrize("obstacle", ["a reader", "an error"])
def test_a_scrub_that_fails_fails_no_commit_and_is_done_later(store, path, monkeypatch, obstacle):
    def on_disk():
        return b"xylophone" in path.read_bytes() + path.with_suffix(".db-wal").read_bytes()

    with store.write() as transaction:
        transaction.insert("settings", [("secret", "xylophone")])
    with connect(path) as reader, monkeypatch.context() as patch:
        if obstacle == "a reader":
            reader.execute("BEGIN").execute("SELECT * FROM settings").fetchall()
        else:
            patch.setattr(sqlite3, "connect", cannot_connect)
        erase(store)
    assert on_disk()
    with store.write():
        pass
    assert not on_disk()
