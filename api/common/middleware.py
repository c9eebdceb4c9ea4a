"""What goes around every request: safe headers, one line of log, and names that hold a slash."""

import asyncio
import logging
from collections.abc import Awaitable
from time import perf_counter
from urllib.parse import unquote

from anyio import BrokenResourceError, CancelScope
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.common import metrics
from api.common.logs import log
from api.common.problems import respond
from infra.app.access import retries
from infra.errors import stopping

# A route sets one of these in its request's scope, to open its reply to other sites.
FRAMEABLE = "frameable"
FETCHABLE = "fetchable"

_POLICY = b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
_ALWAYS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_NO_STORE = (b"cache-control", b"no-store")
_HEADERS = [
    (b"content-security-policy", _POLICY + b"form-action 'self'; frame-ancestors 'none'"),
    *_ALWAYS,
]
_PRIVATE = [*_HEADERS, _NO_STORE]
_FRAMEABLE = [(b"content-security-policy", _POLICY + b"form-action 'none'"), *_ALWAYS, _NO_STORE]
# A browser never gives another site a reply to its cookies under this header.
_FETCHABLE = [*_PRIVATE, (b"access-control-allow-origin", b"*")]


def _headers(scope: Scope, status: int) -> list[tuple[bytes, bytes]]:
    # A static file says for itself how long it may be kept.
    if status < 400 and scope["path"].startswith("/static/"):
        return _HEADERS
    return _FRAMEABLE if FRAMEABLE in scope else _FETCHABLE if FETCHABLE in scope else _PRIVATE


class HeadMiddleware:
    """HEAD is a GET that ends with its headers, so that no feed or download runs on unread."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (self._head if scope.get("method") == "HEAD" else self._app)(scope, receive, send)

    async def _head(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                await send(message)
                await send({"type": "http.response.body"})
                rest.cancel()

        with CancelScope() as rest:
            # A copy, as the server must still know that it is to send no body.
            await self._app({**scope, "method": "GET"}, receive, sending)


class RequestMiddleware:
    """Plain ASGI, as `BaseHTTPMiddleware` would cost half of the server's speed."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        if b"%" in scope["raw_path"]:
            # An escaped slash stays escaped until the route is found: it is part of a name.
            parts = map(unquote, scope["raw_path"].decode("latin-1").split("/"))
            scope["path"] = "/".join(p.replace("%", "%25").replace("/", "%2F") for p in parts)
        started, answered = perf_counter(), False

        async def sending(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                if message["status"] == 204:
                    # FastAPI calls the empty body JSON, and clients then try to parse it.
                    message["headers"] = [h for h in message["headers"] if h[0] != b"content-type"]
                own = message.get("headers", ())
                message["headers"] = [*own, *_headers(scope, message["status"])]
                _log(scope, message["status"], perf_counter() - started)
            await send(message)

        metrics.OPEN.inc()
        # A request may inherit its context from the one before it, and must not inherit its key.
        unkeyed = retries.current.set(None)
        try:
            await self._app(scope, receive, sending)
        except asyncio.CancelledError:
            # Its time to drain ran out. Uvicorn would send a bare 500, which no client retries.
            if answered:
                raise
            response = await respond(Request(scope), stopping())
            await response(scope, receive, sending)
        except Exception as error:
            # FastAPI's feed fails in this way if its reader hangs up between two messages.
            if isinstance(error, ExceptionGroup) and not error.split(BrokenResourceError)[1]:
                return
            # The 500 is sent from further out, where nothing knows the route.
            _log(scope, 500, perf_counter() - started)
            raise
        finally:
            retries.current.reset(unkeyed)
            metrics.OPEN.dec()


def _log(scope: Scope, status: int, seconds: float) -> None:
    route = getattr(scope.get("route"), "path", None)
    metrics.requests(scope["method"], route, status).observe(seconds)
    level = logging.WARNING if status >= 500 else logging.INFO if status >= 400 else logging.DEBUG
    if log.isEnabledFor(level):
        viewer = scope.get("viewer")
        facts = {
            "method": scope["method"],
            "route": route,
            "stream": viewer.state.id if viewer else None,
            "status": status,
            "ms": round(seconds * 1000, 1),
        }
        log.log(level, "request", extra=facts)
