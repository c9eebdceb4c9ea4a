"""Every route of the API, under its prefix."""

from fastapi import FastAPI

from api.common.auth import of_kind
from api.http import (
    club_night,
    commands,
    entries,
    history,
    journeys,
    leagues,
    members,
    metrics,
    openapi,
    party,
    proofs,
    questions,
    server,
    sessions,
    spreadsheets,
    standings,
    standings_feed,
    webhooks,
    witnessing,
)
from api.http.replies import PROBLEMS

API = "/api/v1"
DESCRIPTION = """An event-sourced campaign ledger for tabletop games.

Send `Authorization: Bearer TOKEN`. Every error is an RFC 9457 problem with a stable `code`.
A 4xx writes nothing. After a 503, retry a write with the same `Idempotency-Key`."""


def install(site: FastAPI) -> None:
    either = (entries.router, members.router, proofs.router, webhooks.router)
    # Routes are tried in order: the busiest first, and a statement before a name with a slash.
    own = (commands.router, history.router, spreadsheets.router, party.router, leagues.router)
    campaign = (*own, sessions.router, *either, members.campaign_router, club_night.campaign_router)
    league = (
        commands.league_router,
        standings.router,
        standings_feed.router,
        journeys.router,
        questions.router,
        club_night.league_router,
        *either,
        members.league_router,
        witnessing.router,
    )
    for prefix, kind, routers in (
        (f"{API}/campaigns/{{id}}", [of_kind("campaign")], campaign),
        (f"{API}/leagues/{{id}}", [of_kind("league")], league),
        (API, [], (server.router, witnessing.server_router)),
        ("", [], (server.health, metrics.router)),
    ):
        for router in routers:
            site.include_router(router, prefix=prefix, dependencies=kind, responses=PROBLEMS)
    site.webhooks.include_router(webhooks.sent)
    openapi.install(site)
