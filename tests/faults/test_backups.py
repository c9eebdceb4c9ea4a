"""Backups that are made unasked, the ways back to one, and copies that are made by hand."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest

from infra.errors import SetupError
from infra.store import backup
from infra.store.shelf import Shelf
from infra.store.sqlite import SQLite
from tests.api.cli.terminal import run
from tests.api.http.leagues.harbour import page
from tests.api.http.play import award, hero
from tests.support.programs import ROOT
from tests.support.receiver import Receiver
from tests.support.server import HOST_TOKEN, Server, forked_with, sql, until

AT_ONCE = forked_with(infra__app__upkeep__FIRST_LOOK_SECONDS=0)
AS_HOST = {"Authorization": f"Bearer {HOST_TOKEN}", "Sec-Fetch-Site": "same-origin"}


def home(server):
    """The host's page, which only a browser is shown."""
    server.http.post("/signin", data={"token": HOST_TOKEN}, headers=AS_HOST)
    return server.http.get("/").text


def dated(shelf, days_ago, reason="daily"):
    at = datetime.now(UTC) - timedelta(days=days_ago)
    (folder := shelf.folder / f"{at:%Y-%m-%d-%H%M%S}-{reason}").mkdir(parents=True)
    return folder


def test_a_ledger_backs_itself_up_and_goes_back_with_one_command(tmp_path):
    ledger, shelf = tmp_path / "ledger.db", Shelf(tmp_path / "ledger.db")
    own = {"database": ledger, "key_file": tmp_path / "key"}
    server = Server(tmp_path, ledger, command=AT_ONCE, outbound_allow="127.0.0.1")
    with Receiver() as old, Receiver() as new, server:
        assert "There is no backup yet" in home(server) and not shelf.folder.exists()
        gm = server.campaign()
        gm.post("/entries", hero("Ash", "Ana") | {"note": "Short"})
        assert "backups keep it for 7 more days" in page(gm, "/entries/2")
        hook = gm.post("/webhooks", {"url": old.url, "format": "json"})["id"]
        expired, kept = dated(shelf, 7.1), dated(shelf, 1.1)
        server.stop()
        server.start()
        until(lambda: not expired.exists())
        assert [each.folder for each in shelf.all()] == [kept, shelf.last().folder]
        assert "The last backup was made and checked" in home(server)
        gm.post("/entries", award(1))
        old.takes(1)
        download = server.http.get("/host/backup")
        assert zipfile.ZipFile(BytesIO(download.content)).testzip() is None
        (tmp_path / "copy.zip").write_bytes(download.content)
        gm.post("/entries", award(1))
        old.takes(2)
        assert "Another Delvebook process" in run("go-back", status=1, **own)
        server.kill()

        assert kept.name in run("go-back", "yesterday", status=1, **own)
        assert "not one" in run("go-back", kept.name, status=1, **own)
        run("go-back", shelf.all()[1].folder.name, **own)
        # What it replaced is whole, with the entries that were only in the write-ahead log.
        aside = next(each.folder for each in shelf.all() if not each.is_checked)
        assert sql(ledger, "SELECT count(*) FROM entries") == [(2,)]
        run("go-back", aside, **own)
        assert sql(ledger, "SELECT count(*) FROM entries") == [(4,)]
        (tmp_path / "key").unlink()
        run("go-back", tmp_path / "copy.zip", **own)

        server.start()
        assert gm.seq == 3 and "started from a backup" in server.log.read_text()
        gm.post("/webhooks", {"url": new.url, "format": "json"})
        gm.post("/entries", award(2))
        new.takes(1)
        assert "started from a backup" in gm.request("POST", f"/webhooks/{hook}/test").text
        assert len(old.calls) == 2 and "1 receiver of the original" in home(server)
        assert server.http.post("/host/resume-posting", headers=AS_HOST).status_code == 303
        old.takes(3)
        assert "started from a backup" not in home(server)
        server.http.cookies.clear()
        headers = AS_HOST | {"Authorization": f"Bearer {gm.token}"}
        for call in ("GET backup", "POST resume-posting", "POST trust-clock"):
            method, path = call.split()
            reply = server.http.request(method, f"/host/{path}", headers=headers)
            assert reply.status_code == 403


def test_a_restored_dump_posts_to_nobody_until_the_host_says_so(tmp_path, cluster):
    live, new, dump = cluster.new_database(), cluster.new_database(), tmp_path / "dump"
    with Receiver() as receiver, Server(tmp_path, live, outbound_allow="127.0.0.1") as server:
        server.campaign().post("/webhooks", {"url": receiver.url, "format": "json"})
    cluster.client("pg_dump", "--format=custom", f"--file={dump}", live)
    cluster.client("pg_restore", f"--dbname={new}", dump)
    for database, waiting in ((live, "0 receivers"), (new, "1 receiver"), (new, "0 receivers")):
        assert waiting in run("resume-posting", database=database, key_file=tmp_path / "key")


def test_an_upgrade_waits_for_a_backup_that_the_older_release_can_open(tmp_path, monkeypatch):
    ledger = shutil.copy(ROOT / "tests/formats/2/ledger.db", tmp_path / "ledger.db")
    with monkeypatch.context() as patch:
        patch.setattr("infra.store.shelf.SPARE_BYTES", 2**60)
        with pytest.raises(SetupError, match=r"only once it is backed up.*MiB more room"):
            SQLite(ledger)
        patch.setattr("infra.store.sqlite._HAS_FTS5", "SELECT 1 WHERE false")
        with pytest.raises(SetupError, match="only by a SQLite with FTS5"):
            SQLite(ledger)
    for _ in range(2):
        SQLite(ledger).close()
    [made] = Shelf(ledger).all()
    assert made.reason == "before-upgrade"
    assert sql(made.folder / "ledger.db", "SELECT max(number) FROM migrations") == [(2,)]
    every = "SELECT * FROM entries"
    assert sql(made.folder / "ledger.db", every) == sql(ledger, every) != []


@pytest.fixture
def store(tmp_path):
    with closing(SQLite(tmp_path / "ledger.db")) as store:
        yield store


def put(store, name, value=""):
    with store.write() as transaction:
        transaction.insert("settings", [(name, value)])


def names(ledger):
    with closing(SQLite(ledger)) as store:
        return {name for (name,) in store.query("SELECT name FROM settings")} - {"home"}


def test_a_week_is_kept_and_always_the_last(store):
    shelf = store.shelf
    last, ahead, own = dated(shelf, 30), dated(shelf, -400), shelf.folder / "keep-this"
    own.mkdir()
    dated(shelf, 31), dated(shelf, 8, "before-going-back")
    shelf.thin_out()
    assert shelf.is_due() and set(shelf.folder.iterdir()) == {last, ahead, own}
    week = [dated(shelf, days + 0.5) for days in range(7)]
    shelf.make("download", None)
    download = shelf.make("download", None)
    shelf.thin_out()
    assert not shelf.is_due() and set(shelf.folder.iterdir()) == {*week, download, own}


def test_a_damaged_ledger_fails_its_backups_check(store, tmp_path):
    put(store, "xylophone")
    store.close()
    file = tmp_path / "ledger.db"
    file.write_bytes(file.read_bytes().replace(b"xylophone", b"xylophony", 1))
    with pytest.raises(SetupError, match="is damaged"):
        store.shelf.make("daily", None)
    assert "is damaged" in store.shelf.failure and not list(store.shelf.folder.iterdir())


def crashed(store, folder):
    """Its files as a kill would leave them."""
    folder.mkdir()
    for ending in ("", "-wal", "-shm"):
        shutil.copy(store.place + ending, folder)
    return folder / "ledger.db"


@pytest.mark.parametrize("made", ["by Delvebook", "while stopped", "by SQLite"])
def test_a_backup_that_is_copied_over_a_crashed_ledger_is_not_undone(tmp_path, made):
    live, old = tmp_path / "ledger.db", tmp_path / "old.db"
    with closing(SQLite(live)) as store:
        put(store, "early")
        if made == "by SQLite":
            with closing(sqlite3.connect(live)) as source, closing(sqlite3.connect(old)) as target:
                source.backup(target)
    if made == "while stopped":
        shutil.copy(live, old)
    with closing(SQLite(live)) as store:
        if made == "by Delvebook":
            old = backup.back_up(live, None, None, tmp_path / "backup")
        put(store, "late")
        untouched, overwritten = crashed(store, tmp_path / "a"), crashed(store, tmp_path / "b")
    shutil.copy(old, overwritten)
    assert (names(untouched), names(overwritten)) == ({"early", "late"}, {"early"})
    assert [each.reason for each in Shelf(overwritten).all()] == ["stray-log"]


def test_a_log_is_never_taken_for_a_stray_after_a_crash(store, tmp_path):
    for step in range(12):
        # Large enough for SQLite to move the log into the file by itself, and to begin it again.
        put(store, str(step), "x" * (step % 3) * 2_200_000)
        if step == 7:
            store.scrub()
        copy = crashed(store, tmp_path / str(step))
        if step % 2:
            # Another program opens it first, and so removes the log.
            sql(copy, "SELECT count(*) FROM settings")
        assert len(names(copy)) == step + 1
        shutil.rmtree(copy.parent)


def test_a_plain_copy_of_a_young_ledger_is_refused(store, tmp_path):
    put(store, "early")
    copy = shutil.copy(store.place, tmp_path / "copy.db")
    for _ in range(2):
        with pytest.raises(SetupError, match="copied while a server had it open"):
            SQLite(copy)
    shutil.copy(f"{store.place}-wal", f"{copy}-wal")
    assert names(copy) == {"early"}
