"""Takes an append, the busiest request, straight to its route and past FastAPI's search."""

import re

from fastapi import Request
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from api.common.problems import respond
from api.http import commands
from api.http.routes import API
from api.http.routing import CommandRoute
from domain.refusal import Refusal
from infra.errors import Unavailable

_APPEND = re.compile(f"{API}/campaigns/(?P<id>[0-9a-f]+)/entries")


class AppendShortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        [self._route] = (
            route
            for route in commands.router.routes
            if isinstance(route, CommandRoute) and route.endpoint is commands.append_entry
        )
        self._append = self._route.get_route_handler()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (found := _APPEND.fullmatch(scope["path"])):
            await self._app(scope, receive, send)
            return
        scope["route"], scope["path_params"] = self._route, found.groupdict()
        request = Request(scope, receive)
        try:
            response = await self._append(request)
        except (Refusal, Unavailable, ClientDisconnect) as error:
            response = await respond(request, error)
        await response(scope, receive, send)
