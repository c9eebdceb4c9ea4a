"""Every route of the API, under its prefix."""

import asyncio

from fastapi import APIRouter, Depends, FastAPI, Request

from api.http import (
    audit,
    campaigns,
    entries,
    leagues,
    members,
    proofs,
    spreadsheets,
    standings,
    views,
)
from api.http.options import check_query
from api.http.service import ledger_of
from infra.errors import stopping

API = "/api/v1"

health = APIRouter(tags=["Server"])


@health.get("/healthz", openapi_extra={"security": []})
async def is_serving() -> dict[str, str]:
    """Answers once the server serves."""
    return {"status": "ok"}


@health.get("/readyz", openapi_extra={"security": []})
async def is_ready(request: Request) -> dict[str, str]:
    """Answers 200 only while the database does, and the server is not stopping."""
    ledger = ledger_of(request)
    if ledger.watch.closing:
        raise stopping()
    await asyncio.to_thread(ledger.database.ping)
    return {"status": "ready"}


async def _no_parameters(request: Request) -> None:
    """Only entries and imports have dry runs. Any other write must not ignore a `dry_run`."""
    if request.method != "GET" and not request.scope["path"].endswith("/entries"):
        check_query(request)


def install(app: FastAPI) -> None:
    campaign = f"{API}/campaigns/{{id}}"
    plain = [Depends(_no_parameters)]
    # Routes are tried in order: the busiest first, and a statement before a name with a slash.
    for router in (entries.writes, audit.router, spreadsheets.router, views.router):
        app.include_router(router, prefix=campaign)
    for prefix in (campaign, f"{API}/leagues/{{id}}"):
        for router in (entries.reads, members.router, proofs.router):
            app.include_router(router, prefix=prefix, dependencies=plain)
    for router in (campaigns.router, leagues.router, standings.router, proofs.restoring):
        app.include_router(router, prefix=API, dependencies=plain)
    app.include_router(health)
