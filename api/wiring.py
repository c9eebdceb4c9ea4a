"""The one place where the parts are put together."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import FastAPI

from api.http import openapi, routes
from api.http.envelope import Envelope
from api.http.limits import Limits
from api.http.service import Service
from api.settings import Settings
from api.web import routes as pages
from infra.ledger import Ledger
from infra.proof.signing import open_signer
from infra.store.opening import open_database


@contextmanager
def open_ledger(settings: Settings, *, adopt_key: bool = False) -> Iterator[Ledger]:
    database = open_database(settings.database)
    try:
        signer = open_signer(database, settings.key_path, adopt=adopt_key)
    except BaseException:
        database.close()
        raise
    host_token = settings.host_token.get_secret_value() if settings.host_token else None
    ledger = Ledger(database, signer, host_token)
    try:
        yield ledger
    finally:
        ledger.close()


def create_app(ledger: Ledger, settings: Settings) -> FastAPI:
    app = FastAPI(docs_url=None, redoc_url=None)
    app.state.service = Service(ledger, Limits(on=settings.rate_limit), settings.public_url)
    routes.install(app)
    pages.install(app)
    openapi.install(app)
    app.add_middleware(Envelope)
    return app
