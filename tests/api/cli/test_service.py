"""`install-service` under a prefix. A stand-in for `systemctl` notes what it is asked."""

import os
import pwd
import re
import shlex
import subprocess
from threading import Thread

import pytest

from api.cli import installing, service
from tests.api.cli.terminal import run
from tests.support.postgres import free_port
from tests.support.programs import program
from tests.support.server import Client, Server, problem, until

# A user that every system has, so that the test makes none.
USER = pwd.getpwnam("daemon")
pytestmark = pytest.mark.skipif(not service.is_root(), reason="installing a service needs root")


@pytest.fixture
def asked(tmp_path, monkeypatch):
    """The file of what `systemctl` was asked."""
    program("systemd-analyze")
    for name in ("bin", "elsewhere"):
        (tmp_path / name).mkdir()
    for name, script in {"systemctl": f'echo "$*" >> {tmp_path}/asked', "runuser": ""}.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    monkeypatch.setattr(service, "USER", USER.pw_name)
    monkeypatch.setattr(service, "UNIT", tmp_path / "delvebook.service")
    monkeypatch.setattr(service, "SETTINGS", tmp_path / "delvebook.env")
    monkeypatch.setattr(service, "FOLDER", tmp_path / "state")
    monkeypatch.chdir(tmp_path / "elsewhere")
    (tmp_path / "asked").touch()
    return tmp_path / "asked"


@pytest.fixture
def unstarted(asked, monkeypatch):
    monkeypatch.setattr(installing, "_await_start", lambda _: None)
    return asked


def owners():
    return {file.lstat().st_uid for file in (service.FOLDER, *service.FOLDER.rglob("*"))}


def token_in(said):
    return re.search(r"https://club.test/signin#(\w+)", said)[1]


def test_the_unit_serves_and_commands_find_its_ledger(asked, tmp_path):
    server = Server(tmp_path, "unused")

    def as_systemd_would():
        until(lambda: "enable --now delvebook" in asked.read_text())
        unit = dict(re.findall(r"^(\w+)=(.*)", service.UNIT.read_text(), re.M))
        server._command, server.arguments = shlex.split(unit["ExecStart"]), []
        saved = dict(line.split("=", 1) for line in shlex.split(service.SETTINGS.read_text()))
        server.environment = {"PYTHONPATH": server.environment["PYTHONPATH"], **saved}
        server.launch()

    (systemd := Thread(target=as_systemd_would)).start()
    try:
        said = run("install-service", "--public-url", "https://club.test", port=server.port)
        verified = subprocess.run(["systemd-analyze", "verify", service.UNIT], capture_output=True)
        assert verified.returncode == 0 and b"delvebook" not in verified.stderr
        assert service.SETTINGS.stat().st_mode & 0o077 == 0
        first = server.host = Client(server, token_in(said))
        gm = server.campaign()
        assert first.token not in server.log.read_text()

        second = Client(server, token_in(run("new-host-token")))
        problem(first.request("GET", "/streams"), "bad_token", 401)
        assert [each["id"] for each in second.get("/streams")["streams"]] == [gm.id]
        assert "systemctl stop delvebook" in run("rebuild", status=1)
        run("backup", "friday")
        assert (tmp_path / "elsewhere/friday/delvebook.db").exists()
    finally:
        systemd.join()
        server.stop()
    (key := service.FOLDER / "delvebook.db.key").unlink()
    assert str(key) in run("new-key")
    assert owners() == {USER.pw_uid}

    assert "no ledger at other.db" in run("rebuild", "--database", "other.db", status=1)
    (tmp_path / "elsewhere/delvebook.db").touch()
    assert "so has the service" in run("rebuild", status=1)


def test_installing_again_keeps_the_ledger_the_link_and_the_settings(unstarted):
    service.SETTINGS.write_text("# Ours\nPGAPPNAME=x\nDELVEBOOK_TRUSTED_PROXIES=10.0.0.1, ::1\n")
    token = 'a "long" \\ token, $HOME and 100% odd'
    run("install-service", "--public-url", "https://old.test", port=free_port())
    assert "signin#" not in run("install-service", "--public-url", "https://club.test")
    assert "at https://club.test." in run("install-service", host_token=token)
    assert service.SETTINGS.read_text().startswith("# Ours\nPGAPPNAME=x\n")
    assert {token, "10.0.0.1, ::1"} < set(service.saved().values())

    (service.FOLDER / "delvebook.db.key").unlink()
    assert "signing key is not at" in run("install-service", status=1)
    assert unstarted.read_text().endswith("stop delvebook\ndaemon-reload\nenable --now delvebook\n")


def test_a_hand_written_unit_is_left_until_it_is_deleted_and_its_ledger_is_kept(unstarted):
    private = unstarted.with_name("private") / "delvebook"
    private.mkdir(parents=True)
    service.FOLDER.symlink_to(private)
    with Server(private, "delvebook.db", key_file="") as server:
        server.campaign()
    os.chown(private, 61_234, 61_234)
    (private / "delvebook.db.key").unlink()
    run("new-key", database=service.FOLDER / "delvebook.db")
    assert (private / "delvebook.db.key").stat().st_uid == 61_234

    service.UNIT.write_text("[Service]\nDynamicUser=yes\n")
    assert "written by hand" in run("install-service", status=1)
    service.UNIT.unlink()
    assert "can write only in" in run("install-service", database="/srv/ledger.db", status=1)
    run("install-service", port=free_port())
    assert not service.FOLDER.is_symlink() and owners() == {USER.pw_uid}
    assert "in 1 log" in run("rebuild")


def test_no_file_outside_the_folder_changes_hands(unstarted, tmp_path):
    run("install-service", port=free_port())
    (outside := tmp_path / "elsewhere/secret").touch()
    (service.FOLDER / "soft").symlink_to(outside)
    (service.FOLDER / "way").symlink_to(outside.parent)
    (service.FOLDER / "hard").hardlink_to(outside)
    run("rebuild")
    assert outside.stat().st_uid == outside.parent.stat().st_uid == 0
