"""What every route starts from."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from fastapi import Request

from api.common.limits import Limits
from infra.app.access.application import Application


@dataclass(frozen=True)
class Service:
    app: Application
    limits: Limits
    public_url: str | None


def service(request: Request) -> Service:
    found: Service = request.app.state["service"]
    return found


def app_of(request: Request) -> Application:
    return service(request).app


def link(request: Request, path: str) -> str:
    """An address that other people's devices can reach."""
    return (service(request).public_url or str(request.base_url)).rstrip("/") + path


def is_local(url: str) -> bool:
    """Whether it works only on the server's own computer."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")
