"""A real `delvebook serve` process, and a client for it."""

import json
import os
import sqlite3
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import quote

import httpx
import psycopg

from tests.support import processes
from tests.support.postgres import free_port
from tests.support.programs import ROOT

HOST_TOKEN = "the-host's-token"
# The path of an installed `delvebook`, to test in place of the checkout.
INSTALLED = os.environ.get("INSTALLED")
DELVEBOOK = [INSTALLED] if INSTALLED else [sys.executable, "-m", "api"]
OWN = DELVEBOOK if INSTALLED else None
# For clients of plain HTTP. It trusts nobody, where each would load every authority's certificate.
NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def environment(folder, **settings):
    settings = {
        "host_token": HOST_TOKEN,
        "rate_limit": "off",
        "key_file": folder / "key",
        "new_ledger": "on",
        **settings,
    }
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("DELVEBOOK_")}
    own = {f"DELVEBOOK_{name.upper()}": str(value) for name, value in settings.items()}
    return {**inherited, **own, "PYTHONPATH": "" if INSTALLED else str(ROOT), "COLUMNS": "200"}


def delvebook(folder, *arguments, **settings):
    """Runs the command line to its end. Its output and errors are both in `stdout`."""
    with NamedTemporaryFile() as file:
        log = Path(file.name)
        process = processes.start(OWN, arguments, environment(folder, **settings), folder, log)
        return subprocess.CompletedProcess(arguments, _ended(process, 600), log.read_text())


def _ended(process, seconds):
    process.join(seconds)
    code = process.exitcode
    process.kill()
    process.join()
    assert code is not None, "timed out"
    return code


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


def together(*calls):
    """Runs them all at once, and returns their results in order."""
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def connect(database):
    """A connection of the test's own, behind the server's back."""
    if "://" in str(database):
        return psycopg.connect(database, autocommit=True)
    return closing(sqlite3.connect(database, isolation_level=None, timeout=60))


def sql(database, statement):
    with connect(database) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def ledger_bytes(file):
    """Of a SQLite ledger and every file beside it that is named for it. Backups are in a folder."""
    files = [each for each in Path(file).parent.glob(f"{Path(file).name}*") if each.is_file()]
    assert files
    return b"".join(each.read_bytes() for each in files)


def forked_with(**values):
    """As `with_constants`, but quicker. It is only for those that nothing reads on import."""
    return {tuple(path.replace("__", ".").rsplit(".", 1)): value for path, value in values.items()}


def with_constants(**values):
    """The command line with some constants changed, as in `domain__limits__NAME=5`."""
    lines = ["from importlib import import_module"]
    for (module, name), value in forked_with(**values).items():
        lines.append(f"import_module({module!r}).{name} = {value!r}")
    return [sys.executable, "-c", "\n".join([*lines, "from api.cli.main import app; app()"])]


class Server:
    def __init__(self, folder, database, *flags, command=OWN, **settings):
        self.folder, self.database, self.port = folder, str(database), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self.http = httpx.Client(base_url=self.url, timeout=120, verify=NO_TLS, trust_env=False)
        self.host = Client(self, HOST_TOKEN)
        self._command = command
        self.arguments = ["serve", "--port", self.port, "--database", self.database, *flags]
        self.environment = environment(folder, **settings)

    def launch(self):
        self.log.touch()
        self.process = processes.start(
            self._command, self.arguments, self.environment, self.folder, self.log
        )

    def is_serving(self):
        assert self.process.is_alive(), self.log.read_text()
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def start(self):
        self.launch()
        until(self.is_serving)
        return self

    def stop(self):
        self.process.terminate()
        return _ended(self.process, 30)

    def kill(self):
        self.process.kill()
        self.process.join()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    def campaign(self, game="speed-dungeon", name="Tuesdays", **fields):
        made = self.host.post("/campaigns", {"name": name, "game": game, **fields})
        return Client(self, made["token"], f"/campaigns/{made['id']}")

    def league(self, game="speed-dungeon", name="Harbour League", **fields):
        made = self.host.post("/leagues", {"name": name, "game": game, **fields})
        return Client(self, made["token"], f"/leagues/{made['id']}")


class Client:
    """Somebody with a token. Paths are below their campaign or league."""

    def __init__(self, server, token, path=""):
        self.server, self.token, self.path = server, token, path
        self.id = path.rpartition("/")[2]

    def at(self, other):
        """The same person, at another campaign's or league's door."""
        return Client(self.server, self.token, other.path)

    def via(self, server):
        return Client(server, self.token, self.path)

    def request(self, method, path, json=None, *, headers=None, content=None, **params):
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.server.http.request(
            method,
            f"/api/v1{self.path}{path}",
            json=json,
            content=content,
            params=params or None,
            headers={**token, **(headers or {})},
        )

    def get(self, path, **params):
        return checked(self.request("GET", path, **params), 200)

    def post(self, path, json=None, **params):
        status = 200 if params.get("dry_run") else 201
        return checked(self.request("POST", path, json, **params), status)

    def send(self, type, /, **fields):
        return self.request("POST", "/entries", {"type": type, **fields})

    def do(self, type, /, **fields):
        return checked(self.send(type, **fields), 201)

    def refused(self, code, type, /, **fields):
        before = self.seq
        found = problem(self.send(type, **fields), code)
        assert self.seq == before
        return found

    def correct(self, changes, **params):
        """`changes` maps an entry to the commands that replace it."""
        listed = [{"entry": entry, "replace": replace} for entry, replace in changes.items()]
        command = {"type": "correct", "reason": "A slip", "changes": listed}
        return self.request("POST", "/entries", command, **params)

    @property
    def seq(self):
        return self.get("/entries", newest_first=True, limit=1)["entries"][0]["seq"]

    def character(self, name, **params):
        return self.get(f"/characters/{quote(name, safe='')}", **params)

    def statement(self, name, of):
        return self.get(f"/characters/{quote(name, safe='')}/statement", of=of)

    def entries(self, **params):
        """Every entry that passes the filters, however many pages that takes."""
        found, page = [], {"next": 0}
        while "next" in page:
            page = self.get("/entries", after=page["next"], limit=1000, **params)
            found += page["entries"]
        return found

    @contextmanager
    def feed(self, headers=None, **params):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        url = f"/api/v1{self.path}/feed"
        with self.server.http.stream("GET", url, headers=headers, params=params) as reply:
            assert reply.status_code == 200, reply.read()
            yield Feed(reply)

    def invite(self, role="player", player=None):
        code = self.post("/invitations", {"role": role, **({"player": player} if player else {})})
        seated = Client(self.server, None).post("/join", {"code": code["code"]})
        return Client(self.server, seated["token"], self.path)


class Feed:
    def __init__(self, reply):
        self._entries = self._read(reply)

    def _read(self, reply):
        fields, pings = {}, 0
        for line in reply.iter_lines():
            name, _, fields[name] = line.partition(": ")
            # Pings would keep the client's own timeout from ever running out.
            pings += line == ": ping"
            assert pings < 8, "timed out"
            if not line and "data" in fields:
                entry = json.loads(fields.pop("data"))
                assert fields.pop("id") == str(entry["seq"])
                yield entry

    def take(self, count):
        return list(islice(self._entries, count))

    def to_its_end(self):
        return list(self._entries)


def checked(reply, status):
    assert reply.status_code == status, reply.text
    return reply.json() if "json" in reply.headers.get("content-type", "") else reply.content


def problem(reply, code, status=None):
    assert reply.headers["content-type"] == "application/problem+json", reply.text
    found = reply.json()
    assert found["code"] == code, found
    assert found["status"] == reply.status_code == (status or reply.status_code)
    return found
