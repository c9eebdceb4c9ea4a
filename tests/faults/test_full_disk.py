"""No room to write: 503 while it lasts, reads all along, and recovery without a restart."""

import resource
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.api.http.leagues.harbour import found, gain, make, page, scores
from tests.faults.load import Load, campaigns
from tests.support.server import HOST_TOKEN, Server, forked_with, problem, sql, until


@contextmanager
def small_disk():
    """A folder on a file system of its own, or None where mounting is not allowed."""
    with TemporaryDirectory() as folder:
        command = ["mount", "-t", "tmpfs", "-o", "size=32m,mode=700", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
            yield None
            return
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    ballast = disk / "ballast"
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        for _ in range(10_000):
            file.write(bytes(4096))
    try:
        yield
    finally:
        ballast.unlink()


@contextmanager
def files_cannot_grow(server):
    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (64 * 1024, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, limit, before)


@contextmanager
def postgres_says_disk_full(url):
    sql(
        url,
        """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE disk_full; END $$;
        CREATE TRIGGER no_room BEFORE INSERT ON texts EXECUTE FUNCTION no_room()""",
    )
    try:
        yield
    finally:
        sql(url, "DROP FUNCTION no_room CASCADE")


def survives(server, fault):
    gms = campaigns(server)
    with Load(gms * 2) as load:
        load.write(gms[0], "before")
        with fault:
            load.meet("storage_unavailable")
            assert gms[0].character("Ash")["loot"] > 0
            until(lambda: server.http.get("/readyz").status_code == 503)
        load.advance()
    until(lambda: server.http.get("/readyz").status_code == 200)


def test_sqlite(tmp_path):
    with small_disk() as disk, Server(tmp_path, (disk or tmp_path) / "ledger.db") as server:
        survives(server, filled(disk) if disk else files_cannot_grow(server))


@pytest.mark.parametrize("fault", ["no room", "a limit on files"])
def test_pages_open_with_all_that_was_recorded_and_uploads_get_503(tmp_path, fault):
    never_idle = forked_with(
        infra__ledger__keeping_up__IDLE_SECONDS=600,
        infra__ledger__keeping_up__LONGEST_WAIT_SECONDS=600,
        # With 0, each write seems to have room, and loses the views that were waiting for some.
        infra__store__overflow___ROOM_BYTES=2**20 if fault == "no room" else 0,
    )
    with small_disk() as disk:
        server = Server(tmp_path, (disk or tmp_path) / "ledger.db", command=never_idle)
        server.environment["TMPDIR"] = str(disk or tmp_path)
        with server:
            gm = found(league := server.league())
            make(gm, "Ash", "Ana")
            # Python would otherwise pass over a full folder when it first needs one.
            big, own = bytes(2**21), {"Sec-Fetch-Site": "same-origin"}
            problem(server.host.request("POST", "/restore", content=big), "bad_export")
            is_real = disk and fault == "no room"
            with filled(disk) if is_real else files_cannot_grow(server):
                ruling = {"character": "Ash", "field": "renown", "by": 1, "reason": "Earned"}
                until(lambda: gm.send("adjust", **ruling).status_code == 503)
                renown = gm.character("Ash")["renown"]
                for _ in range(2):
                    assert scores(league) == {"Ash": renown} and "Ash" in page(league)
                    assert all("Ash" in page(gm, path) for path in ("", "/log?q=Ash"))
                    assert len(server.host.get("/streams")["streams"]) == 2
                    problem(gm.send("adjust", **ruling), "storage_unavailable", 503)
                problem(server.http.get("/readyz"), "storage_unavailable", 503)
                own["Authorization"] = f"Bearer {HOST_TOKEN}"
                for upload in (
                    server.host.request("POST", "/restore", content=big),
                    server.http.post("/host/restore", files={"file": big}, headers=own),
                ):
                    problem(upload, "storage_unavailable", 503)
                if is_real:
                    server.kill()
                    server.start()
                    assert scores(league) == {"Ash": renown}
            until(lambda: server.http.get("/readyz").status_code == 200)
            gain(gm, "Ash", 5)
            assert scores(league) == {"Ash": renown + 5}


def test_postgres(tmp_path, cluster):
    url = cluster.new_database()
    with small_disk() as disk, Server(tmp_path, url) as server:
        if not disk:
            survives(server, postgres_says_disk_full(url))
            return
        [(data,)] = sql(url, "SHOW data_directory")
        shutil.chown(disk, Path(data).stat().st_uid)
        sql(url, f"CREATE TABLESPACE small LOCATION '{disk}'")
        sql(url, "ALTER TABLE entries SET TABLESPACE small")
        try:
            survives(server, filled(disk))
        finally:
            sql(url, "ALTER TABLE entries SET TABLESPACE pg_default")
            sql(url, "DROP TABLESPACE small")
