"""A league's pages: the standings, one row, the big screen, and the organiser's desk."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from api.common.auth import Looking, Member
from api.common.parameters import (
    Cursor,
    Name,
    OptionalName,
)
from api.web.chart import Chart, chart
from api.web.rendering import inside, render
from domain.refusal import NotFound
from infra.app import (
    standings,
)
from infra.app.access import Access
from projections.league.overview import SeasonView, score_label, season_view
from projections.league.scoring import Board
from projections.league.standings import Standings
from projections.viewer import outsider

router = APIRouter()

# In a page's address it asks for no season, where giving none means the one that is running.
_ALL_TIME = "all"
_PAGE = 50
_SCREEN_ROWS = 10
_CHARTED = 5


def _seasons(
    onlooker: standings.Onlooker, wanted: str | None
) -> tuple[list[SeasonView], str | None]:
    """Every season, and the id of the one to show."""
    today = onlooker.app.today(onlooker.league)
    seasons = [season_view(season, today) for season in onlooker.league.seasons.values()]
    if wanted:
        found = None if wanted == _ALL_TIME else standings.find_season(onlooker.league, wanted)
        return seasons, found.id if found else None
    return seasons, next((season.id for season in seasons if season.status == "running"), None)


async def _chart(access: Access, page: Standings, season: str | None) -> Chart | None:
    courses = []
    for row in page.rows[:_CHARTED]:
        # The row may have gone since the page was read.
        with suppress(NotFound):
            behind = await standings.row_breakdown(access, row.campaign_id, row.subject, season)
            courses.append((row.character or row.campaign, behind.course))
    return chart(courses)


async def _show(
    request: Request, onlooker: standings.Onlooker, template: str, **context: Any
) -> Response:
    if onlooker.access:
        return await inside(request, onlooker.access, template, **context)
    league = onlooker.league
    url = f"/leagues/{league.id}"
    stream = {"id": league.id, "name": league.name, "game": league.game, "url": url}
    return await render(request, template, outsider(league), 200, stream=stream, me=None, **context)


@router.get("")
async def show_standings(
    request: Request,
    onlooker: Looking,
    season: OptionalName = None,
    board: Board = "players",
    after: Cursor = None,
    mine: bool = False,
) -> Response:
    seasons, shown = _seasons(onlooker, season)
    page = await standings.page(onlooker, shown, board, _PAGE, after, mine=mine)
    return await _show(
        request,
        onlooker,
        "league/standings.html",
        standings=page,
        seasons=seasons,
        season=shown,
        notices=await standings.board_notices(onlooker, shown),
        paged=bool(after or mine),
        chart=await _chart(onlooker.access, page, shown) if onlooker.access else None,
    )


@router.get("/screen")
async def show_screen(
    request: Request, onlooker: Looking, season: OptionalName = None, board: Board = "players"
) -> Response:
    _, shown = _seasons(onlooker, season)
    page = await standings.page(onlooker, shown, board, _SCREEN_ROWS)
    return await _show(request, onlooker, "league/screen.html", standings=page)


@router.get("/row")
async def show_row(
    request: Request, access: Member, campaign_id: Name, subject: Name, season: OptionalName = None
) -> Response:
    row = await standings.row_breakdown(access, campaign_id, subject, season)
    return await inside(
        request,
        access,
        "league/row.html",
        row=row,
        title=row.campaign if subject == "party" else row.characters[0],
        of=score_label(access.game),
        season=standings.find_season(access.league, season),
        chart=chart([("Score", row.course)]),
    )


@router.get("/desk")
async def show_desk(request: Request, access: Member) -> Response:
    league = access.league
    closed = [season.id for season in league.seasons.values() if season.records]
    return await inside(
        request,
        access,
        "league/desk.html",
        league=standings.overview(access.app, league),
        today=access.app.today(league),
        flags=await standings.league_flags(access),
        revisions={id: (await standings.pending_revisions(access, id)).revisions for id in closed},
    )
