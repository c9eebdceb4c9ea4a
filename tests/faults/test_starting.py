"""What a server does at its start, and the set-ups that it refuses."""

import re
import socket
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from api.cli.serving import listen
from api.settings import Settings
from api.wiring import open_application
from infra.app import upkeep
from infra.errors import SetupError
from infra.store.opening import open_database
from tests.api.cli.terminal import run
from tests.faults.test_backups import AS_HOST, home
from tests.faults.test_hosting import counted
from tests.support.postgres import Cluster
from tests.support.server import DELVEBOOK, Client, Server, delvebook, problem, sql, until

# Python runs this as it starts. It holds each worker back for as long as the file is there.
GATE = """import os, sys, time
while "--multiprocessing-fork" in sys.orig_argv and os.path.exists(__file__):
    time.sleep(0.05)"""


def refusal(folder, database, *flags, **settings):
    ran = delvebook(folder, "serve", "--port", 0, "--database", database, *flags, **settings)
    assert ran.returncode == 1, ran.stdout
    assert "Traceback" not in ran.stdout
    return ran.stdout


def test_the_first_start_alone_prints_the_hosts_link(tmp_path, database):
    with Server(tmp_path, database, host_token="") as server:
        [token] = re.findall(rf"{server.url}/signin#(\w+)", server.log.read_text())
        problem(server.host.request("GET", "/streams"), "bad_token", 401)
        server.stop()
        server.log.unlink()
        server.start()
        assert "signin" not in server.log.read_text()
        assert Client(server, token).get("/streams") == {"streams": []}


def test_the_default_address_is_loopback(monkeypatch):
    monkeypatch.delenv("DELVEBOOK_HOST", raising=False)
    assert Settings().host == "127.0.0.1"
    listener, _, url = listen(Settings(port=0, public_url=None))
    with listener:
        assert url == "http://{}:{}".format(*listener.getsockname())
        assert url.startswith("http://127.0.0.1:")


def test_another_signing_key_is_refused(tmp_path, cluster):
    url = cluster.new_database()
    with (
        open_application(
            Settings(database=f"{tmp_path}/other.db", key_file=tmp_path / "other.key")
        ),
        open_application(Settings(database=url, key_file=tmp_path / "key")),
    ):
        assert "different keys" in refusal(tmp_path, url, key_file=tmp_path / "other.key")
        assert "signing key is not at" in refusal(tmp_path, url, key_file=tmp_path / "none.key")
    assert not (tmp_path / "none.key").exists()


def test_sqlite_is_served_by_one_process(tmp_path):
    database = tmp_path / "ledger.db"
    assert "Several --workers need PostgreSQL" in refusal(tmp_path, database, "--workers", 2)
    with Server(tmp_path, database) as server:
        assert "Another Delvebook process" in refusal(tmp_path, database)
        assert server.campaign().seq == 1


def test_a_port_in_use_and_a_bad_setting_get_a_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in refusal(tmp_path, "a.db", "--port", taken.getsockname()[1])
    assert "public_url is wrong" in refusal(tmp_path, "a.db", "--public-url", "no address")


@pytest.mark.parametrize("token", ["password", "password" * 4, "1234567890" * 2, "x9$kq2!vB7"])
def test_a_weak_host_token_is_refused(tmp_path, token):
    said = run("serve", "--port", 0, database=tmp_path / "a.db", host_token=token, status=1)
    assert "too easy to guess" in said and token not in said and not list(tmp_path.iterdir())


def test_too_old_a_database_is_refused_by_name(database, monkeypatch):
    version = upkeep.database_version(database)
    assert re.fullmatch(r"(SQLite|PostgreSQL) [\d.]+", version)
    monkeypatch.setattr("infra.store.sqlite.OLDEST_SQLITE", (9, 0))
    monkeypatch.setattr("infra.store.postgres.OLDEST_POSTGRES", 99)
    with pytest.raises(SetupError, match=f"{version}.* too old"):
        open_database(database)


def test_a_clock_that_is_far_ahead_records_nothing_until_the_host_confirms_it(tmp_path, database):
    def last_ran(days_ago):
        server.stop()
        then = (datetime.now(UTC) - timedelta(days=days_ago)).isoformat()
        sql(database, f"UPDATE settings SET value = '{then}' WHERE name = 'last_ran'")

    with Server(tmp_path, database) as server:
        gm = server.campaign()
        until(lambda: sql(database, "SELECT 1 FROM settings WHERE name = 'last_ran'"))
        last_ran(59)
        assert upkeep.clock_trouble(database) is None
        last_ran(365)
        server.start()
        assert upkeep.clock_trouble(database) in server.log.read_text()
        gm.refused("clock_ahead", "start_session")
        problem(server.http.get("/readyz"), "clock_ahead", 503)
        assert "The date is right" in home(server)
        server.http.post("/host/trust-clock", headers=AS_HOST)
        assert gm.do("start_session")["seq"] == 2
        last_ran(365)
    run("trust-clock", database=database, key_file=tmp_path / "key")
    assert upkeep.clock_trouble(database) is None


def test_a_new_ledger_is_announced_and_is_refused_where_a_key_shows_an_older(
    tmp_path, new_database
):
    first, second = new_database(), new_database()
    with Server(tmp_path, first, new_ledger="") as server:
        assert re.search(f"new, empty ledger, at .*{first.split('/')[-1]}", server.log.read_text())
        server.campaign()
        server.stop()
        server.start()
        assert server.log.read_text().count("empty ledger") == 1
    for _ in range(2):
        assert "shows that there was one" in refusal(tmp_path, second, new_ledger="")
    with Server(tmp_path, second, "--new-ledger", new_ledger="") as server:
        assert "new, empty ledger" in server.log.read_text()


def test_workers_wait_for_a_database_that_restarts_as_they_start(tmp_path):
    with Cluster() as own, ExitStack() as stack:
        server = Server(tmp_path, own.new_database(), "--workers", "2", command=DELVEBOOK)
        (gate := tmp_path / "sitecustomize.py").write_text(GATE)
        server.environment["PYTHONPATH"] += f":{tmp_path}"
        server.launch()
        stack.push(server)
        stack.callback(gate.unlink, missing_ok=True)
        until(lambda: "empty ledger" in server.log.read_text())
        own.stop()
        gate.unlink()
        until(lambda: "waiting for the database" in server.log.read_text())
        own.start()
        until(lambda: server.log.read_text().count('"serving"') == 2)
        server.http.headers["Connection"] = "close"
        for _ in range(10):
            server.campaign()
        assert counted(server, "/campaigns") == 10
