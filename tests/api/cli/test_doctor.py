"""`delvebook doctor`. Its checks of a name and a certificate are tried in test_domain.py."""

import re
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from api.cli import doctor
from infra.proof.signing import create_key
from tests.api.cli.terminal import run
from tests.support.postgres import free_port
from tests.support.server import Server, sql


@pytest.fixture(autouse=True)
def _a_clock_that_is_kept_right(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)


def faults(**settings):
    return dict(re.findall(r"^FIX  (\w+): (.*)", run("doctor", status=1, **settings), re.M))


def test_a_sound_server_and_then_each_fault(database, tmp_path, monkeypatch):
    key = tmp_path / "key"
    with Server(tmp_path, database) as server:
        own = {"database": database, "key_file": key, "port": server.port}
        said = run("doctor", **own)
        assert len(re.findall(r"^ok ", said, re.M)) == 8
        assert re.search(r"Database: (SQLite 3|PostgreSQL \d+)\.\d", said)

        assert list(faults(**own, host_token="password")) == ["Key"]
        create_key(other := tmp_path / "other")
        assert "is not the signing key" in faults(**{**own, "key_file": other})["Key"]
        assert "is not at" in faults(**{**own, "key_file": tmp_path / "lost"})["Key"]
        key.chmod(0o644)
        assert "chmod 600" in faults(**own)["Key"]
        key.chmod(0o600)
    sql(database, "UPDATE settings SET value = '2020-01-01T00:00+00:00' WHERE name = 'last_ran'")
    monkeypatch.setattr(doctor, "_ROOM_MIB", 2**40)
    found = faults(**own)
    assert list(found) == ["Ports", "Clock", "Disk"] and "trust-clock" in found["Clock"]


def test_a_backup_that_is_missing_or_old(tmp_path):
    with Server(tmp_path, database := tmp_path / "ledger.db") as server:
        server.campaign()
    own = {"database": database, "key_file": tmp_path / "key", "port": server.port}
    shutil.rmtree(shelf := Path(f"{database}.backups"), ignore_errors=True)
    assert "none yet" in faults(**own)["Backup"]
    run("backup", made := shelf / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-daily", **own)
    assert "Backup" not in faults(**own)
    old = made.rename(shelf / f"{datetime.now(UTC) - timedelta(days=2):%Y-%m-%d-%H%M%S}-daily")
    assert str(old) in faults(**own)["Backup"]


def test_with_no_ledger_it_makes_none(tmp_path):
    found = faults(database=tmp_path / "ledger.db", port=free_port())
    assert "no ledger at" in found["Database"] and list(tmp_path.iterdir()) == []
    away = f"postgresql://u:hunter2@127.0.0.1:{free_port()}/db"
    found = faults(database=away, key_file=tmp_path / "key", port=free_port())
    assert "Database" in found and "hunter2" not in str(found)
