"""A league's pages: the standings, one row, the big screen, and the organiser's desk."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.http.auth import Member, StreamId
from api.http.entries import NameInQuery
from api.http.service import ledger_of
from api.http.standings import Id, board_reader, onlooker
from api.web.chart import Chart, chart
from api.web.rendering import inside, render
from domain.entry import By
from domain.league.state import League
from domain.refusal import NotFound
from infra.access import Access
from infra.leagues import reports
from infra.leagues.standings import Standings, season_id
from infra.texts import Viewer
from projections.league.overview import SeasonView, league_view, score_label, season_view
from projections.league.scoring import Board

router = APIRouter()

# In a page's address it asks for no season, where giving none means the one that is running.
_ALL_TIME = "all"
_PAGE = 50
_SCREEN_ROWS = 10
_CHARTED = 5


def _seasons(
    request: Request, league: League, wanted: str | None
) -> tuple[list[SeasonView], str | None]:
    """Every season, and the id of the one to show."""
    today = league.day_of(ledger_of(request).clock())
    seasons = [season_view(season, today) for season in league.seasons.values()]
    if wanted:
        return seasons, None if wanted == _ALL_TIME else season_id(league, wanted)
    return seasons, next((season.id for season in seasons if season.status == "running"), None)


def _chart(access: Access, standings: Standings, season: str | None) -> Chart | None:
    courses = []
    for row in standings.rows[:_CHARTED]:
        # The row may have gone since the page was read.
        with suppress(NotFound):
            course = reports.row_breakdown(access, row.campaign_id, row.subject, season).course
            courses.append((row.character or row.campaign, course))
    return chart(courses)


async def _show(
    request: Request, league: League, access: Access | None, template: str, **context: Any
) -> Response:
    if access:
        return await inside(request, access, template, **context)
    url = f"/leagues/{league.id}"
    stream = {"id": league.id, "name": league.name, "game": league.game, "url": url}
    public = Viewer(league, By(role="spectator"))
    return await render(request, template, public, 200, stream=stream, me=None, **context)


@router.get("")
async def show_standings(
    request: Request,
    id: StreamId,
    season: NameInQuery = None,
    board: Board = "players",
    after: Annotated[str | None, Query(max_length=500)] = None,
    mine: bool = False,
) -> Response:
    league, access = await onlooker(request, id)
    seasons, shown = _seasons(request, league, season)
    standings = await asyncio.to_thread(
        lambda: board_reader(request, league, access, shown, board).page(_PAGE, after, mine=mine)
    )
    return await _show(
        request,
        league,
        access,
        "league/standings.html",
        standings=standings,
        seasons=seasons,
        season=shown,
        notices=await asyncio.to_thread(reports.board_notices, ledger_of(request), league, shown),
        paged=bool(after or mine),
        chart=await asyncio.to_thread(_chart, access, standings, shown) if access else None,
    )


@router.get("/screen")
async def show_screen(
    request: Request, id: StreamId, season: NameInQuery = None, board: Board = "players"
) -> Response:
    league, access = await onlooker(request, id)
    _, shown = _seasons(request, league, season)
    standings = await asyncio.to_thread(
        lambda: board_reader(request, league, access, shown, board).page(_SCREEN_ROWS)
    )
    return await _show(request, league, access, "league/screen.html", standings=standings)


@router.get("/row")
async def show_row(
    request: Request, access: Member, campaign_id: Id, subject: Id, season: NameInQuery = None
) -> Response:
    row = await asyncio.to_thread(reports.row_breakdown, access, campaign_id, subject, season)
    return await inside(
        request,
        access,
        "league/row.html",
        row=row,
        title=row.campaign if subject == "party" else row.characters[0],
        of=score_label(access.league),
        season=access.league.seasons.get(season_id(access.league, season)),
        chart=chart([("Score", row.course)]),
    )


@router.get("/desk")
async def show_desk(request: Request, access: Member) -> Response:
    league = access.league

    def look() -> dict[str, Any]:
        closed = [season.id for season in league.seasons.values() if season.records]
        return {
            "flags": reports.league_flags(access),
            "revisions": {id: reports.pending_revisions(access, id).revisions for id in closed},
        }

    today = league.day_of(access.ledger.clock())
    return await inside(
        request,
        access,
        "league/desk.html",
        league=league_view(league, today),
        today=today,
        **await asyncio.to_thread(look),
    )
