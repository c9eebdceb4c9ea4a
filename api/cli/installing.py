"""`delvebook install-service`: a systemd unit, with a user, a folder and settings of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from time import monotonic, sleep
from typing import Annotated

import typer

from api.cli import caddy, reaching, service, serving
from api.cli.common import fail, out, plain_errors, validated
from api.settings import Settings
from infra.app import hosting
from infra.errors import SetupError

_START_SECONDS = 60
# -P keeps the folder that the service can write to out of its imports.
_DELVEBOOK = (sys.executable, "-P", "-m", "api")
_UNIT = """{mark}
# That command writes it again, so add to it with `systemctl edit delvebook`.
[Unit]
Description=Delvebook
After=network-online.target postgresql.service
Wants=network-online.target

[Service]
ExecStart={command} serve
EnvironmentFile={settings}
User={user}
WorkingDirectory={folder}
ReadWritePaths={folder}
UMask=0077
AmbientCapabilities=CAP_NET_BIND_SERVICE
CapabilityBoundingSet=CAP_NET_BIND_SERVICE
NoNewPrivileges=yes
ProtectSystem=strict
ProtectHome=read-only
PrivateTmp=yes
KillMode=mixed
Restart=always
RestartSec=5

[Install]
WantedBy=multi-user.target
"""


def install_service(
    domain: serving.DomainOption = None,
    public_url: Annotated[str | None, typer.Option(help="The address behind a proxy.")] = None,
) -> None:
    """Serve from now on, and after each reboot. Run it again to upgrade or to change the name."""
    if not shutil.which("systemctl"):
        fail("This machine has no systemd. Have its own supervisor run `delvebook serve`.")
    if not service.is_root():
        fail("Installing a service needs root. Run this again with sudo.")
    upgrading = service.is_installed()
    if service.UNIT.exists() and not upgrading:
        fail(
            f"{service.UNIT} was written by hand, and still works. To replace it and keep its "
            f"ledger, run `systemctl disable --now {service.NAME}`, delete it, and try again."
        )
    with plain_errors():
        values = _chosen({"domain": domain, "public_url": public_url})
        settings = validated(values)
        if settings.domain:
            caddy.program()
        _run("systemctl", "daemon-reload")
        _make_user_and_folder()
        if upgrading:
            _run("systemctl", "stop", service.NAME)
        try:
            url = _prepare(settings)
            service.save(values)
            _write_unit()
        finally:
            service.hand_over()
            # Even after a refusal, so that a service that was running still is.
            if service.is_installed():
                _run("systemctl", "daemon-reload")
                _run("systemctl", "enable", "--now", service.NAME)
        _await_start(settings)
        out.print(f"Delvebook is a service, at {url}. Its settings are in {service.SETTINGS}.")
    if Path(service.LEDGER).exists() and not service.FOLDER.samefile("."):
        out.print(f"It serves the ledger in {service.FOLDER}, and not the one in this folder.")
    out.print("If the address does not open within a minute, run `sudo delvebook doctor`.")


def _chosen(flags: dict[str, str | None]) -> dict[str, str]:
    """Flags, then variables, then what was saved before."""
    ledger = service.FOLDER / service.LEDGER
    values = {"database": str(ledger), "key_file": f"{ledger}.key", **service.saved()}
    for name in Settings.model_fields.keys() - {"new_ledger"}:
        if value := os.environ.get(f"{service.PREFIX}{name.upper()}"):
            values[name] = value
    if any(flags.values()):
        values = {name: value for name, value in values.items() if name not in flags}
    values |= {name: value for name, value in flags.items() if value}
    files = ["key_file"] if hosting.is_postgres(values["database"]) else ["database", "key_file"]
    for name in files:
        if not Path(values[name]).is_relative_to(service.FOLDER):
            raise SetupError(
                f"The service can write only in {service.FOLDER}. Move {values[name]} there, and "
                f"change or unset {service.PREFIX}{name.upper()}."
            )
    return values


def _run(*command: str) -> None:
    ran = subprocess.run(command, capture_output=True, text=True, cwd="/")
    if ran.returncode:
        raise SetupError(f"`{' '.join(command)}` failed: {ran.stderr.strip()}")


def _make_user_and_folder() -> None:
    user, folder = service.USER, service.FOLDER
    try:
        _run("id", user)
    except SetupError:
        _run("useradd", "--system", "-U", "-d", str(folder), "-s", "/usr/sbin/nologin", user)
    try:
        _run("runuser", "-u", user, "--", *_DELVEBOOK, "--version")
    except SetupError as error:
        raise SetupError(
            f"The user {user} cannot run this copy of Delvebook. Install it where every user can, "
            f"such as /opt/delvebook, with the system's Python. {error}"
        ) from None
    # A unit with DynamicUser leaves a link here, to a place that other users cannot enter.
    if folder.is_symlink() and (private := folder.resolve()).parent.name == "private":
        folder.unlink()
        private.rename(folder)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _run("chown", f"{user}:", str(folder))


def _prepare(settings: Settings) -> str:
    """Does a first start's work here, so that its faults and its link are seen and not logged."""
    if settings.domain:
        caddy.check_ports(settings)
    listener, _, url = serving.listen(caddy.behind(settings))
    listener.close()
    with serving.opened(settings) as app:
        if not settings.host_token and (token := hosting.first_host_token(app)):
            out.print(serving.host_greeting(url, token))
    return url


def _write_unit() -> None:
    command = " ".join(f'"{word}"' if " " in word else word for word in _DELVEBOOK)
    places = {"settings": service.SETTINGS, "folder": service.FOLDER}
    text = _UNIT.format(mark=service.MARK, command=command, user=service.USER, **places)
    service.UNIT.write_text(text.replace("%", "%%"))
    service.UNIT.chmod(0o644)


def _await_start(settings: Settings) -> None:
    deadline = monotonic() + _START_SECONDS
    while not reaching.is_serving(settings):
        if monotonic() > deadline:
            raise SetupError(
                f"The service does not answer. `sudo journalctl -u {service.NAME}` says why."
            )
        sleep(0.1)
