"""Requests take turns. Each member and each table has a few under way, and the rest wait here."""

import asyncio
from contextlib import suppress

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.common import auth, cookies, limits
from api.common.limits import Throttled
from api.common.problems import respond
from api.common.service import Service
from infra.app.access.fairness import Asker, Turns, asker, asker_of
from infra.app.access.tokens import hashed

# The connection puts this in the scope of a request that has all arrived.
ARRIVED = "arrived"
_PIECE = 64 * 1024


class TurnsMiddleware:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service
        self._turns = Turns("request")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, allowed = Request(scope), self._service.limits
        who, in_turn = self._asker(request), False

        def end_turn() -> None:
            nonlocal in_turn
            if in_turn:
                in_turn = False
                # Not yet, or a thousand that arrive together would each find the line empty.
                asyncio.get_running_loop().call_soon(self._turns.end, who)

        async def receiving() -> Message:
            if ARRIVED in scope or not in_turn or scope["method"] == "GET":
                return await receive()
            # A phone that has gone silent halfway through a body must not keep its turn.
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.READ_SECONDS):
                    return await receive()
            return {"type": "http.disconnect"}

        async def sending(message: Message) -> None:
            # A reply is read at its reader's pace, which is no reason for others to wait.
            end_turn()
            if len(message.get("body", b"")) <= _PIECE:
                await send(message)
            else:
                await self._send_in_pieces(who, message, send)

        # A file is made as it is read, so it holds memory for longer than its turn.
        held = allowed.downloads if scope["path"].endswith(("/export", ".csv")) else allowed.open
        charged = asker.set(who)
        try:
            held.count(who)
            try:
                await self._turns.wait(who)
                in_turn = True
                allowed.unread.check(who)
                await self._app(scope, receiving, sending)
            finally:
                end_turn()
                held.add(who, -1)
        except Throttled as refusal:
            await (await respond(request, refusal))(scope, receive, send)
        finally:
            asker.reset(charged)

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
