"""HTTPS for `serve --domain`: Caddy, as a child that ends with the server."""

import errno
import json
import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any

from api.common import logs
from api.settings import Settings
from infra.errors import SetupError

LOOPBACK = "127.0.0.1"
RENEWAL_CHECK = "10m"
_STOP_SECONDS = 5
_STARTED = "serving initial configuration"
_CERTIFIED = ("certificate obtained successfully", "certificate renewed successfully")
# Its input closes however the server ends, even by SIGKILL. Caddy would go on holding the ports.
_WATCH = "import os, signal, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), signal.SIGTERM)"
# Where it would leave files of its own.
_HOMES = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "STEPPATH")
_OWN_SERVICE = "sudo systemctl disable --now caddy"


def program() -> str:
    if found := shutil.which("caddy"):
        return found
    raise SetupError(
        "HTTPS for a domain needs the program Caddy. On Debian or Ubuntu, run "
        f"`sudo apt install caddy`, and then `{_OWN_SERVICE}`, as Delvebook starts its own. "
        "For other systems, see https://caddyserver.com/docs/install"
    )


def _address(settings: Settings) -> str:
    """A domain is for all to reach, so Caddy takes every address unless one was chosen."""
    return settings.host if "host" in settings.model_fields_set else ""


def check_ports(settings: Settings) -> None:
    """Caddy would share a port with another Caddy in silence, and each get half of the visits."""
    host = _address(settings)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in (settings.http_port, settings.https_port):
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            # Caddy may have a right to low ports that we lack.
            if error.errno == errno.EADDRINUSE:
                raise SetupError(
                    f"Another program has port {port}, which HTTPS needs. If that is Caddy's own "
                    f"service, run `{_OWN_SERVICE}`. `sudo ss -ltnp` says which it is."
                ) from None


def behind(settings: Settings) -> Settings:
    """The settings of the server itself, which only Caddy need reach."""
    if not settings.domain:
        return settings
    trusted = settings.trusted_proxies
    trusted = trusted if trusted == "*" else f"{trusted},{LOOPBACK}"
    return settings.model_copy(update={"host": LOOPBACK, "trusted_proxies": trusted})


def _configuration(settings: Settings, port: int, folder: str) -> dict[str, Any]:
    host, authority = _address(settings), settings.acme_url
    proxy = {"handler": "reverse_proxy", "upstreams": [{"dial": f"{LOOPBACK}:{port}"}]}
    server = {
        "listen": [f"{f'[{host}]' if ':' in host else host}:{settings.https_port}"],
        "protocols": ["h1", "h2"],
        "read_header_timeout": "60s",
        "routes": [{"match": [{"host": [settings.domain]}], "handle": [proxy]}],
    }
    # Without an issuer of its own, Caddy would fall back on other authorities.
    issuer: dict[str, Any] = {"module": "acme", "challenges": {"bind_host": host}}
    if authority:
        issuer |= {"ca": authority, "test_ca": authority}
    policy = {"subjects": [settings.domain], "issuers": [issuer]}
    return {
        "admin": {"disabled": True, "config": {"persist": False}},
        "storage": {"module": "file_system", "root": folder},
        "apps": {
            "http": {
                "http_port": settings.http_port,
                "https_port": settings.https_port,
                "grace_period": "1s",
                "servers": {"delvebook": server},
            },
            "tls": {"automation": {"policies": [policy], "renew_interval": RENEWAL_CHECK}},
        },
    }


def _records(lines: Iterable[str]) -> Iterator[dict[str, Any]]:
    for line in lines:
        try:
            yield dict(json.loads(line))
        except (TypeError, ValueError):
            yield {"level": "error", "msg": line.strip()}


def _log(record: dict[str, Any]) -> None:
    """Only what it says and why: its other fields hold a request's URL and headers."""
    level = {"error": logging.ERROR, "fatal": logging.ERROR}.get(record.get("level", ""))
    level = level or (logging.INFO if record.get("msg") in _CERTIFIED else logging.DEBUG)
    said = {"says": record.get("msg"), "cause": record.get("error")}
    logs.log.log(level, "caddy", extra={name: text for name, text in said.items() if text})


def _await_start(records: Iterator[dict[str, Any]]) -> None:
    last = ""
    for record in records:
        if (last := record.get("msg", "")) == _STARTED:
            return
    advice = " Ports below 1024 need root: use sudo, or `sudo delvebook install-service`."
    raise SetupError(f"Caddy could not start ({last}).{advice if 'bind: perm' in last else ''}")


@contextmanager
def running(settings: Settings, port: int) -> Iterator[None]:
    """Passes the domain's visitors on to `port`. If Caddy dies the server stops, for a restart."""
    check_ports(settings)
    folder = settings.key_path.with_suffix(".caddy").resolve()
    folder.mkdir(mode=0o700, exist_ok=True)
    file = folder / "caddy.json"
    file.write_text(json.dumps(_configuration(settings, port, str(folder)), indent=2))
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("DELVEBOOK_")}
    # In sessions of their own, so that Ctrl-C leaves them until the server has drained.
    caddy = subprocess.Popen(
        [program(), "run", "--config", file],
        env=inherited | dict.fromkeys(_HOMES, str(folder)),
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
        start_new_session=True,
    )
    watch = subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _WATCH, str(caddy.pid)],
        stdin=subprocess.PIPE,
        start_new_session=True,
    )
    records, stopping, died = _records(caddy.stderr or ()), Event(), Event()

    def follow() -> None:
        for record in records:
            _log(record)
        if not stopping.is_set():
            died.set()
            os.kill(os.getpid(), signal.SIGTERM)

    try:
        _await_start(records)
        Thread(target=follow, daemon=True).start()
        yield
    finally:
        stopping.set()
        watch.kill()
        watch.communicate()
        caddy.terminate()
        with suppress(subprocess.TimeoutExpired):
            caddy.wait(_STOP_SECONDS)
        caddy.kill()
        caddy.wait()
    if died.is_set():
        raise SetupError("Caddy died, so the server has stopped.")
