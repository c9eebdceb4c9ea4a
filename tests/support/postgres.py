"""A throwaway PostgreSQL cluster."""

import os
import pwd
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support.programs import missing


def free_port():
    """It is left in TIME_WAIT, where a server may take it but the system gives it to nobody."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as caller,
    ):
        listener.accept()[0].close()
        caller.recv(1)
        return listener.getsockname()[1]


def _binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb") or missing("PostgreSQL")
    return Path(initdb).resolve().parent


class Cluster:
    def __init__(self, *, fsync=True):
        self._fsync = fsync
        self._bin = _binaries()
        self._folder = Path(tempfile.mkdtemp(prefix="delvebook-pg-"))
        self._numbers = count(1)
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None
        if self._user:
            os.chown(self._folder, self._user, -1)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -N 200 -c fsync={self._fsync}"
        self._run("pg_ctl", "-w", "-l", self._folder / "log", "-o", options, "start")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "-w", "-m", mode, "stop")

    def require_tls(self, certificate, key):
        """From now on it takes only encrypted connections, with a password."""
        data = self._folder / "data"
        for file, name in ((certificate, "server.crt"), (key, "server.key")):
            os.chown(shutil.copy(file, data / name), self._user or -1, -1)
        (data / "postgresql.auto.conf").write_text("ssl = on")
        (data / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256")
        self.stop()
        self.start()

    def client(self, program, *arguments):
        """Runs one of this version's client programs, such as `pg_dump`."""
        subprocess.run([self._bin / program, *arguments], check=True, capture_output=True)

    def url(self, name="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"ledger_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)
