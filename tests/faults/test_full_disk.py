"""No room to write: 503 while it lasts, reads all along, and recovery without a restart."""

import resource
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.load import Load, campaigns
from tests.support.server import Server, sql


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
        load.advance()


def test_sqlite(tmp_path):
    with small_disk() as disk, Server(tmp_path, (disk or tmp_path) / "ledger.db") as server:
        survives(server, filled(disk) if disk else files_cannot_grow(server))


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
