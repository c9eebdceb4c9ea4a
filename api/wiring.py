"""The one place where the parts are put together."""

from contextlib import AbstractContextManager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from api.common.limits import Limits
from api.common.middleware import RequestMiddleware
from api.common.service import Service
from api.common.turns import TurnsMiddleware
from api.games import GAMES
from api.http import routes
from api.http.shortcut import AppendShortcut
from api.settings import Settings
from api.web import assets
from api.web import routes as pages
from infra.app import hosting
from infra.app.application import Application


def open_application(
    settings: Settings, *, adopt_key: bool = False, create: bool = True
) -> AbstractContextManager[Application]:
    host_token = settings.host_token.get_secret_value() if settings.host_token else None
    return hosting.open_application(
        settings.database, settings.key_path, GAMES, host_token, adopt_key=adopt_key, create=create
    )


def create_site(app: Application, settings: Settings, *, compress: bool = False) -> FastAPI:
    """The API and the pages, as one ASGI application. Only a network needs `compress`."""
    site = FastAPI(
        title="Delvebook",
        version=version("delvebook"),
        description=routes.DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    site.state.service = service = Service(app, Limits(on=settings.rate_limit), settings.public_url)
    routes.install(site)
    assets.install(site)
    pages.install(site)
    # From the inside out.
    site.add_middleware(AppendShortcut)
    if compress:
        site.add_middleware(GZipMiddleware, minimum_size=1_400, compresslevel=5)
    site.add_middleware(TurnsMiddleware, service)
    site.add_middleware(RequestMiddleware)
    return site
