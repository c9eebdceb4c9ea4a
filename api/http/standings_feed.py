"""Following a league's board."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.sse import EventSourceResponse, ServerSentEvent

from api.common.auth import Looking
from api.common.parameters import OptionalName, PageSize
from api.common.service import service
from api.http.routing import ApiRoute
from infra.app.access.fairness import Asker, asker_of
from infra.app.leagues import following, standings
from projections.league.scoring import Board

router = APIRouter(tags=["Standings"], route_class=ApiRoute)

EveryChange = Annotated[
    bool, Query(description="Send it again for a change to any board, or to the league itself.")
]


async def _season(
    request: Request, onlooker: Looking, season: OptionalName = None
) -> AsyncIterator[str | None]:
    """Its id, which outlasts a renaming. Refusing inside the feed would give an empty 200."""
    found, access = standings.find_season(onlooker.league, season), onlooker.access
    # The public has an allowance of its own, so it cannot use up the members'.
    public = Asker(("public", onlooker.league.id), request.client and request.client.host)
    who = asker_of(access.app, access.grant) if access else public
    with service(request).limits.feeds.one_more(who):
        yield found.id if found else None


@router.get(
    "/leaderboard/feed", response_class=EventSourceResponse, openapi_extra={"security": [{}]}
)
async def follow_standings(
    onlooker: Looking,
    season: Annotated[str | None, Depends(_season)],
    board: Board = "players",
    limit: PageSize = 100,
    every_change: EveryChange = False,
) -> AsyncIterator[ServerSentEvent]:
    """Server-Sent Events: a board's first rows now, and again whenever they change."""
    yield ServerSentEvent(retry=1_000, comment="open")
    changing = following.follow_standings(onlooker, season, board, limit, every_change=every_change)
    async with aclosing(changing) as boards:
        async for each in boards:
            yield ServerSentEvent(data=each.model_dump())
