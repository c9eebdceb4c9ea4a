"""Whether people can reach the server: by its name, on its ports, and with a good certificate."""

import socket
import ssl
from contextlib import suppress
from datetime import UTC, datetime
from time import time
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from api.cli import caddy, service
from api.settings import Settings
from infra.errors import SetupError

_SECONDS = 5
_LOG = f"its log says why (for a service, `sudo journalctl -u {service.NAME}`)."
# Caddy renews a certificate when a third of its life is left.
_OVERDUE = 1 / 6


class _Place(NamedTuple):
    name: str
    port: int
    is_secure: bool


def _public(settings: Settings) -> _Place | None:
    if not settings.public_url:
        return None
    url = urlsplit(settings.public_url)
    is_secure = url.scheme == "https"
    return _Place(url.hostname or "", url.port or (443 if is_secure else 80), is_secure)


def _is_healthy(connection: socket.socket, name: str) -> bool:
    connection.sendall(b"GET /healthz HTTP/1.0\r\nHost: %s\r\n\r\n" % name.encode("idna"))
    return b" 200 " in connection.recv(16)


def is_serving(settings: Settings) -> bool:
    host = caddy.behind(settings).host
    with suppress(OSError), socket.create_connection((host, settings.port), _SECONDS) as server:
        return _is_healthy(server, "localhost")
    return False


def look_up(name: str) -> list[str]:
    with suppress(OSError, UnicodeError):
        found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
        return sorted({str(each[4][0]) for each in found})
    return []


def is_own(address: str) -> bool:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    with suppress(OSError), socket.create_server((address, 0), family=family):
        return True
    return False


def check_name(settings: Settings) -> str:
    if not (place := _public(settings)):
        return "It has none, so it is not online. `--domain` gives it one."
    if not (addresses := look_up(place.name)):
        raise SetupError(
            f"{place.name} points nowhere. Where you bought the name, add an A record with this "
            "server's address. A new record can take an hour to work."
        )
    # A provider may forward an address that the machine does not know for its own.
    for address in (each for each in addresses if not is_own(each)):
        try:
            _visit(place, address)
        except OSError:
            raise SetupError(
                f"{place.name} points to {address}, where Delvebook does not answer. If that is "
                f"not this server's address, change or delete the name's "
                f"{'AAAA' if ':' in address else 'A'} record. If it is, open the firewall."
            ) from None
    return f"{place.name} points to {', '.join(addresses)}."


def check_ports(settings: Settings) -> str:
    if not is_serving(settings):
        if settings.domain:
            caddy.program()
            caddy.check_ports(settings)
        start = "Start it with `delvebook serve`."
        if service.is_installed():
            start = f"Run `sudo systemctl restart {service.NAME}`, and if it stops again, {_LOG}"
        raise SetupError(f"Delvebook does not answer on port {settings.port}. {start}")
    if not settings.domain:
        return f"Delvebook answers on port {settings.port}."
    for port in (settings.http_port, settings.https_port):
        try:
            socket.create_connection((settings.host, port), _SECONDS).close()
        except OSError:
            raise SetupError(
                f"Delvebook runs, but not Caddy, on port {port}. Restart it with its domain."
            ) from None
    return (
        f"Ports {settings.http_port} and {settings.https_port} answer on this machine. "
        "A firewall in front of it must let them through."
    )


def _visit(place: _Place, address: str) -> dict[str, Any]:
    """The certificate, if it has one."""
    with socket.create_connection((address, place.port), _SECONDS) as connection:
        if not place.is_secure:
            certificate, is_healthy = None, _is_healthy(connection, place.name)
        else:
            trust = ssl.create_default_context()
            with trust.wrap_socket(connection, server_hostname=place.name) as secure:
                certificate, is_healthy = secure.getpeercert(), _is_healthy(secure, place.name)
    if not is_healthy:
        raise OSError("something else answers there")
    return certificate or {}


def check_certificate(settings: Settings) -> str:
    if not (place := _public(settings)) or not place.is_secure:
        return "It has none, and serves plain HTTP."
    advice = "Check your proxy."
    if settings.domain:
        advice = (
            f"Caddy gets one once the name points here, and ports {settings.http_port} and "
            f"{settings.https_port} are open in every firewall. Then restart Delvebook. If that "
            f"fails, {_LOG}"
        )
    addresses = [settings.host] if settings.domain else look_up(place.name)
    if not addresses:
        raise SetupError("It cannot be checked until the name points somewhere.")
    try:
        own = place._replace(port=settings.https_port) if settings.domain else place
        certificate = _visit(own, addresses[0])
    except OSError as error:
        why = getattr(error, "verify_message", None) or "no secure answer"
        raise SetupError(f"{place.name} has none that works ({why}). {advice}") from None
    start, end = (ssl.cert_time_to_seconds(certificate[at]) for at in ("notBefore", "notAfter"))
    day = f"{datetime.fromtimestamp(end, UTC):%Y-%m-%d}"
    if end - time() < (end - start) * _OVERDUE:
        raise SetupError(f"It ends on {day}, and should have been renewed by now. {advice}")
    return f"It is good until {day}."
