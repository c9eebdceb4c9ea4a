"""`rebuild`, `backup`, `new-key` and `new-host-token`."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import version

from infra.proof.signing import create_key
from infra.store.opening import open_database
from tests.api.cli.terminal import run
from tests.api.http.audit.crypt import LAST, play, views
from tests.support.server import DELVEBOOK, Client, Server, connect, environment, problem, until
from tests.support.views import VIEW_TABLES


def test_rebuild_after_the_views_are_emptied_or_dropped(database, tmp_path):
    def stored(spoil=None):
        with closing(open_database(database)) as opened, opened.write() as transaction:
            for table in VIEW_TABLES if spoil else ():
                transaction.execute(f"{spoil} {table}")
            tables = () if spoil else ("entry_index", "streams")
            return [
                sorted(transaction.query(f"SELECT * FROM {table}"), key=repr) for table in tables
            ]

    server = Server(tmp_path, database)
    with server:
        crypt, organiser = play(server), server.league()
        crypt.gm.post("/league", {"code": organiser.post("/invitations")["code"]})
        crypt.gm.post("/entries/batch", {"commands": [{"type": "start_session"}] * 100})
        crypt.put_right()
        crypt.gm.do("erase_text", player="South")
        before = views(crypt.gm), organiser.get("/leaderboard")["rows"]
        entries = crypt.gm.seq + organiser.seq
    rows = stored()
    for spoil in (None, "DELETE FROM", "DROP TABLE"):
        stored(spoil)
        assert f"from {entries} entries in 2 logs" in run("rebuild", "--database", database)
        assert stored() == rows
    with Server(tmp_path, database) as server:
        assert (
            views(crypt.gm.via(server)),
            organiser.via(server).get("/leaderboard")["rows"],
        ) == before


def test_a_backup_of_a_live_ledger_and_the_way_back(tmp_path):
    database, folder, key = tmp_path / "ledger.db", tmp_path / "backup", tmp_path / "key"
    with Server(tmp_path, database) as server, ThreadPoolExecutor() as pool:
        crypt, busy = play(server), server.campaign()
        before, checkpoint = views(crypt.gm), crypt.gm.get("/checkpoint")
        writes = pool.map(lambda _: busy.do("start_session", note="On we go"), range(200))
        next(writes)
        printed = run("backup", folder, "--database", database, key_file=key)
        assert len(list(writes)) == 199
        crypt.put_right()
        (tmp_path / "kept").write_bytes(crypt.gm.get("/checkpoint"))
        assert "exists" in run("backup", folder, "--database", database, key_file=key, status=1)
        assert "Another Delvebook process" in run("rebuild", "--database", database, status=1)
    assert all(path.stat().st_mode & 0o077 == 0 for path in (folder, *folder.iterdir()))

    file = tmp_path / "export.zip"
    with Server(tmp_path, printed.split("--database ")[1].strip(), key_file="") as server:
        gm = crypt.gm.via(server)
        assert (views(gm), gm.get("/checkpoint")) == (before, checkpoint)
        file.write_bytes(busy.via(server).get("/export"))
        assert "lacks" not in run("verify", file)
        gm.do("end_recovery")
        file.write_bytes(gm.get("/export"))
    # To a player who kept a later checkpoint, going back is a rewrite.
    assert "rewritten" in run("verify", file, "--checkpoint", tmp_path / "kept", status=1)


def test_a_backup_that_is_killed_leaves_no_folder(tmp_path):
    database, folder = tmp_path / "ledger.db", tmp_path / "backup"
    database.touch()
    run("new-key", database=database, key_file=tmp_path / "key")
    with connect(database) as holder:
        # This keeps the copy waiting, once it has begun.
        holder.executescript("PRAGMA journal_mode=DELETE; BEGIN EXCLUSIVE")
        command = [*DELVEBOOK, "backup", folder, "--database", database]
        with subprocess.Popen(command, env=environment(tmp_path), cwd=tmp_path) as backup:
            try:
                until(lambda: list(tmp_path.glob("**/ledger.db.key")))
            finally:
                backup.kill()
    assert not folder.exists()
    assert "Backed up" in run("backup", folder, database=database, key_file=tmp_path / "key")


def test_a_key_needs_no_hard_link(tmp_path, monkeypatch):
    monkeypatch.delattr("os.link")
    create_key(key := tmp_path / "key")
    first = key.read_bytes()
    create_key(key)
    assert key.read_bytes() == first and key.stat().st_mode & 0o077 == 0


def test_narrow_output_and_a_checkpoint_saved_as_utf_16(server, tmp_path, monkeypatch):
    gm, file, kept = server.campaign(name="Łódź"), tmp_path / "export.zip", tmp_path / "kept"
    file.write_bytes(gm.get("/export"))
    kept.write_text(gm.get("/checkpoint").decode(), "utf-16", newline="\r\n")
    assert "unchanged since your checkpoint" in run("verify", file, "--checkpoint", kept)
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    ran = subprocess.run(
        [*DELVEBOOK, "restore", file], env=environment(tmp_path), cwd=tmp_path, capture_output=True
    )
    assert re.search(r"Restored \\u0141ód\\u017a .*token: \w+", ran.stdout.decode("cp1252"), re.S)


def test_the_version():
    assert run("--version") == f"Delvebook {version('delvebook')}\n"


def test_what_cannot_be_backed_up(tmp_path):
    database, folder = tmp_path / "ledger.db", tmp_path / "backup"
    assert "no ledger at" in run("backup", folder, "--database", database, status=1)
    assert "pg_dump" in run("backup", folder, database="postgresql://127.0.0.1/none", status=1)
    database.touch()
    run("new-key", database=database)
    run("new-key", database=database, key_file=tmp_path / "newer")
    assert "not this ledger's key" in run("backup", folder, database=database, status=1)
    assert "not at" in run("backup", folder, database=database, key_file=tmp_path / "no", status=1)
    assert not folder.exists()


def test_a_lost_key_and_a_lost_host_token(database, tmp_path):
    key, file, kept = tmp_path / "key", tmp_path / "export.zip", tmp_path / "kept"
    with Server(tmp_path, database) as server:
        gm = play(server).gm
        kept.write_bytes(gm.get("/checkpoint"))
        file.write_bytes(gm.get("/export"))
    key.unlink()
    assert "delvebook new-key" in run("restore", file, database=database, key_file=key, status=1)
    run("new-key", database=database, key_file=key)
    assert "is set" in run("new-host-token", database=database, host_token="mine", status=1)
    old, new = (
        re.search(r"only now: (\w+)", run("new-host-token", database=database))[1] for _ in range(2)
    )
    with Server(tmp_path, database, host_token="") as server:
        problem(Client(server, old).request("GET", "/streams"), "bad_token", 401)
        assert [each["id"] for each in Client(server, new).get("/streams")["streams"]] == [gm.id]
        gm.via(server).do("end_recovery")
        file.write_bytes(gm.via(server).get("/export"))
    assert f"change of key in entry {LAST + 1}" in run("verify", file, "--checkpoint", kept)
