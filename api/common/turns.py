"""Requests take turns. Each member and each table has a few under way, and the rest wait here."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.common import auth, cookies, limits
from api.common.limits import Throttled
from api.common.problems import respond
from api.common.service import Service
from infra.app.access.fairness import Asker, asker, asker_of
from infra.app.access.tokens import hashed

_PIECE = 64 * 1024


class TurnsMiddleware:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service
        self._lines: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, allowed = Request(scope), self._service.limits
        who, writes = self._asker(request), scope["method"] != "GET"
        taken: list[asyncio.Semaphore] = []

        def end_turn() -> None:
            while taken:
                taken.pop().release()

        async def receiving() -> Message:
            # A phone that has gone silent halfway through a body must not keep its turn.
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.READ_SECONDS if taken and writes else None):
                    return await receive()
            return {"type": "http.disconnect"}

        async def sending(message: Message) -> None:
            # A reply is read at its reader's pace, which is no reason for others to wait.
            end_turn()
            if len(message.get("body", b"")) <= _PIECE:
                await send(message)
            else:
                await self._send_in_pieces(who, message, send)

        charged = asker.set(who)
        try:
            # A file is made as it is read, so it holds memory for longer than its turn.
            is_file = scope["path"].endswith(("/export", ".csv"))
            with (allowed.downloads if is_file else allowed.open).one_more(who):
                for line in (
                    self._line(who, limits.AT_ONCE_PER_MEMBER),
                    self._line((who.stream,), limits.AT_ONCE_PER_STREAM),
                ):
                    await line.acquire()
                    taken.append(line)
                # Or a thousand that arrive together would each be done before the next one asked.
                await asyncio.sleep(0)
                allowed.unread.check(who)
                await self._app(scope, receiving, sending)
        except Throttled as refusal:
            await (await respond(request, refusal))(scope, receive, send)
        finally:
            end_turn()
            asker.reset(charged)

    def _line(self, key: Hashable, at_once: int) -> asyncio.Semaphore:
        if (line := self._lines.get(key)) is None:
            line = self._lines[key] = asyncio.Semaphore(at_once)
        return line

    def _asker(self, request: Request) -> Asker:
        """It goes by the token and never by the path, where anybody could name any table."""
        app = self._service.app
        token = auth.bearer(request)
        held = (hashed(token),) if token else cookies.known_tokens(request, app.tokens.browsers)
        if grants := [grant for hash in held if (grant := app.tokens.known(hash))]:
            return asker_of(app, min(grants, key=lambda each: each.stream not in request["path"]))
        stranger = request.client and request.client.host, *held[:1]
        return Asker(stranger, None)

    async def _send_in_pieces(self, who: Asker, message: Message, send: Send) -> None:
        """Handed over whole, it would lie in the server's buffer, where nothing counts it."""
        body, unread = message["body"], self._service.limits.unread
        unread.add(who, len(body))
        try:
            for start in range(0, len(body), _PIECE):
                more = start + _PIECE < len(body) or message.get("more_body", False)
                await send({**message, "body": body[start : start + _PIECE], "more_body": more})
        finally:
            unread.add(who, -len(body))
