"""The one place where the parts are put together."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from typing import get_args

from fastapi import Depends, FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.datastructures import State

from api.common.auth import of_kind
from api.common.limits import Limits
from api.common.middleware import HeadMiddleware, RequestMiddleware
from api.common.service import Service
from api.common.turns import TurnsMiddleware
from api.games import GAMES
from api.http import commands, routes
from api.http.shortcut import AppendShortcut
from api.settings import Settings
from api.web import assets, webhooks
from api.web import routes as pages
from api.web.browser import check_origin
from api.web.campaign import table
from api.web.league import embed
from domain.stream import Kind
from infra.app import hosting
from infra.app.access.application import Application
from infra.app.federation.group import calling
from infra.app.federation.group.delivering import LeagueLink
from infra.app.webhooks import managing
from infra.app.webhooks.sending import Sender
from infra.outbound.caller import Caller


@contextmanager
def open_application(
    settings: Settings, *, adopt_key: bool = False, create: bool = True
) -> Iterator[Application]:
    host_token = settings.host_token.get_secret_value() if settings.host_token else None
    with hosting.open_application(
        settings.database, settings.key_path, GAMES, host_token, adopt_key=adopt_key, create=create
    ) as app:
        yield replace(app, caller=Caller(settings.outbound_allow or ()))


def create_sender(app: Application) -> Sender:
    return Sender(app, {**managing.FORMATS, calling.FORMAT: LeagueLink()})


@cache
def routed() -> FastAPI:
    """The routes, which know no ledger. A process's sites share them, as each is slow to build."""
    site = FastAPI(
        title="Delvebook",
        version=version("delvebook"),
        description=routes.DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # Routes are tried in order, and every phone fetches the table after every entry.
    site.include_router(table.router, include_in_schema=False)
    routes.install(site)
    assets.install(site)
    pages.install(site)
    site.include_router(embed.router, prefix="/leagues/{id}", include_in_schema=False)
    for kind in get_args(Kind):
        site.include_router(
            webhooks.router,
            prefix=f"/{kind}s/{{id}}",
            include_in_schema=False,
            dependencies=[Depends(check_origin), of_kind(kind)],
        )
    return site


def create_site(app: Application, settings: Settings, *, compress: bool = False) -> FastAPI:
    """The API and the pages, as one ASGI application. Only a network needs `compress`."""
    service = Service(app, Limits(on=settings.rate_limit), settings.public_url)
    site = copy(routed())
    site.state, site.user_middleware = State({"service": service}), []
    # From the inside out.
    site.add_middleware(AppendShortcut, commands.append_batch)
    if compress:
        site.add_middleware(GZipMiddleware, minimum_size=1_400, compresslevel=5)
    # One entry is too short to be worth compressing.
    site.add_middleware(AppendShortcut, commands.append_entry)
    site.add_middleware(TurnsMiddleware, service)
    site.add_middleware(RequestMiddleware)
    site.add_middleware(HeadMiddleware)
    return site
