"""A league's standings, and what lies behind them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.http import auth
from api.http.auth import Member, StreamId
from api.http.downloads import CSV, csv_file, one_page
from api.http.entries import NameInQuery, PageSize
from api.http.openapi import gives
from api.http.service import ledger_of, reply, service
from domain import limits
from domain.entry import By
from domain.league.state import League
from domain.refusal import Forbidden, NotFound, Unauthenticated
from domain.texts import seat_id
from infra.access import Access
from infra.leagues import reports
from infra.leagues.standings import Asker, BoardReader, Standings
from infra.texts import Viewer
from projections.league.breakdown import Breakdown
from projections.league.flags import Flags
from projections.league.notices import Notices
from projections.league.scoring import Board

router = APIRouter(tags=["Standings"], prefix="/leagues/{id}")

Id = Annotated[str, Query(min_length=1, max_length=limits.NAME)]

_OPEN_TO_ALL: dict[str, object] = {"security": [{"token": []}, {}]}
_COLUMNS = ("rank", "player", "character", "campaign", "score", "raw")


async def onlooker(request: Request, id: str) -> tuple[League, Access | None]:
    """The league, for a member, or for anyone at all once it is published."""
    try:
        access = await auth.enter(request, id)
    except (Unauthenticated, Forbidden, NotFound) as refusal:
        service(request).limits.requests.count(request.client and request.client.host)
        try:
            league = (await ledger_of(request).head(id)).state
        except NotFound:
            raise refusal from None
        if not isinstance(league, League) or not league.published:
            raise
        return league, None
    return access.league, access


def board_reader(
    request: Request, league: League, access: Access | None, season: str | None, board: Board
) -> BoardReader:
    asker = None
    if access and (home := access.at_home):
        asker = Asker(access.grant.stream, seat_id(home.player) if home.player else None)
    ledger = ledger_of(request)
    return BoardReader(ledger.database, league, season, board, asker, ledger.signer.digest)


@router.get("/leaderboard", openapi_extra=_OPEN_TO_ALL)
async def get_standings(
    request: Request,
    id: StreamId,
    season: NameInQuery = None,
    board: Board = "players",
    limit: PageSize = 100,
    after: Annotated[str | None, Query(max_length=500)] = None,
    mine: Annotated[bool, Query(description="Start at your own row.")] = False,
) -> Standings:
    """Ties share a rank. With no `season`, the score is each campaign's own."""
    league, access = await onlooker(request, id)
    return await asyncio.to_thread(
        lambda: board_reader(request, league, access, season, board).page(limit, after, mine=mine)
    )


@router.get(
    "/leaderboard.csv", response_class=Response, responses=gives(CSV), openapi_extra=_OPEN_TO_ALL
)
async def download_standings(
    request: Request, id: StreamId, season: NameInQuery = None, board: Board = "players"
) -> Response:
    league, access = await onlooker(request, id)
    rows = await asyncio.to_thread(
        lambda: list(map(dict, board_reader(request, league, access, season, board).everything()))
    )
    return csv_file(league.name, board, _COLUMNS, one_page(rows))


@router.get("/notices", response_model=Notices, openapi_extra=_OPEN_TO_ALL)
async def get_notices(request: Request, id: StreamId, season: NameInQuery = None) -> Response:
    """The organiser's adjustments and revisions of one board, each with its reason."""
    league, _ = await onlooker(request, id)
    found = await asyncio.to_thread(reports.board_notices, ledger_of(request), league, season)
    return await reply(request, Viewer(league, By(role="spectator")), found)


@router.get("/breakdown", response_model=Breakdown)
async def get_breakdown(
    request: Request, access: Member, campaign_id: Id, subject: Id, season: NameInQuery = None
) -> Response:
    """One row's score by source, and its course over time."""
    found = await asyncio.to_thread(reports.row_breakdown, access, campaign_id, subject, season)
    return await reply(request, access.viewer, found)


@router.get("/flags")
async def get_flags(access: Member) -> Flags:
    """For the organiser: how each campaign's play compares with the league's median."""
    return await asyncio.to_thread(reports.league_flags, access)


@router.get("/revisions")
async def get_revisions(access: Member, season: Id) -> reports.Revisions:
    """For the organiser: what has changed since a season closed, and could be accepted."""
    return await asyncio.to_thread(reports.pending_revisions, access, season)
