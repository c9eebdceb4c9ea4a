"""Takes an append, the busiest request, past FastAPI to the endpoint that FastAPI describes.

Finding the route and solving its dependencies would add a third or more to the work.
"""

import re
from collections.abc import Awaitable

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from api.common import auth
from api.common.bodies import body
from api.common.inputs import KEY, WriteOptions, checked_key, write_options
from api.common.limits import BODY_BYTES, CORRECTION_BYTES
from api.common.problems import respond
from api.common.service import app_of
from api.http import commands
from api.http.routes import API
from api.http.routing import Endpoint, check_query, unquoted
from domain.refusal import Refusal
from infra.app.access.admission import Access
from infra.errors import Unavailable


class AppendShortcut:
    def __init__(self, app: ASGIApp, endpoint: Endpoint) -> None:
        self._app, self._endpoint = app, endpoint
        [self._route] = (
            route
            for route in commands.router.routes
            if isinstance(route, APIRoute) and route.name == endpoint.__name__
        )
        self._path = re.compile(f"{API}/campaigns/([0-9a-f]+){self._route.path}")

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope.get("method") == "POST" and (found := self._path.fullmatch(scope["path"])):
            scope["route"] = self._route
            return self._append(Request(scope, receive), found[1], send)
        return self._app(scope, receive, send)

    async def _append(self, request: Request, stream: str, send: Send) -> None:
        ledger = app_of(request).ledger
        try:
            access, data, options = await self._read(request, stream)
            await ledger.abreast()
            response: Response = await self._endpoint(access, data, **options)
        except (Refusal, Unavailable, ClientDisconnect) as error:
            response = await respond(request, error)
        await ledger.abreast()
        await response(request.scope, request.receive, send)

    async def _read(self, request: Request, stream: str) -> tuple[Access, bytes, WriteOptions]:
        access = await auth.enter(request, stream, "campaign", fresh=False)
        check_query(request, ("dry_run", "expect"))
        options = write_options(dict(request.query_params)) if request.scope["query_string"] else {}
        auth.keyed(request, checked_key(unquoted(request.headers.get(KEY))))
        data = await body(request, CORRECTION_BYTES if access.by.role == "gm" else BODY_BYTES)
        return access, data, options
