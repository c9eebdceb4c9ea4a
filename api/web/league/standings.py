"""A league's pages: the standings, one row, the big screen, and the organiser's desk."""

from datetime import date
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from api.common.auth import Looking, Member
from api.common.parameters import (
    Cursor,
    Name,
    OptionalName,
)
from api.common.service import link
from api.web.charts.scores import Chart, chart
from api.web.rendering import inside, render
from domain.league.state import League
from infra.app.access.admission import Access
from infra.app.federation.league import enrolling, forks
from infra.app.leagues import desk, referee, standings
from projections.league import ties
from projections.league.forks import pressing
from projections.league.overview import SeasonView, featured, score_label, season_view
from projections.league.scoring import Board
from projections.league.standings import Standing, Standings
from projections.viewer import outsider

router = APIRouter()

# In a page's address it asks for no season, where giving none means the latest to have begun.
_ALL_TIME = "all"
_PAGE = 50
_SCREEN_ROWS = 10
_CHARTED = 5
# A chat cuts a link's preview short after a few lines.
_UNFURLED = 6


def _season(league: League, today: date, wanted: str | None) -> SeasonView | None:
    if wanted == _ALL_TIME:
        return None
    season = standings.find_season(league, wanted) or featured(league, today)
    return season_view(season, today) if season else None


async def _chart(access: Access, page: Standings, season: str | None) -> Chart | None:
    rows = page.rows
    courses = zip(rows, await standings.courses(access, rows, season), strict=True)
    return chart([(_name(page, row), course, row.score) for row, course in courses])


def _name(page: Standings, row: Standing) -> str:
    name = row.player if page.board == "players" else row.character
    return f"{name} ({row.campaign})" if name and page.board != "parties" else row.campaign


def _table(access: Access | None) -> str | None:
    """The way back, for somebody who came from their own campaign."""
    return f"/campaigns/{access.grant.stream}" if access and access.at_home else None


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
    league, today = onlooker.league, onlooker.app.today(onlooker.league)
    current = _season(league, today, season)
    shown = current.id if current else None
    page = await standings.page(onlooker, shown, board, _PAGE, after, mine=mine)
    charted = ties.first_rows(page, _CHARTED)
    return await _show(
        request,
        onlooker,
        "league/standings.html",
        standings=page,
        leaders=ties.leaders(page, _UNFURLED),
        seasons=[season_view(each, today) for each in league.calendar()],
        season=current,
        groups=any(map(league.playing, league.campaigns)),
        table=_table(onlooker.access),
        notices=await standings.board_notices(onlooker, shown),
        paged=bool(after or mine),
        chart=await _chart(onlooker.access, charted, shown) if onlooker.access else None,
        uncharted=charted.more_tied,
    )


@router.get("/screen")
async def show_screen(
    request: Request, onlooker: Looking, season: OptionalName = None, board: Board = "players"
) -> Response:
    shown = _season(onlooker.league, onlooker.app.today(onlooker.league), season)
    page = await standings.page(onlooker, shown.id if shown else None, board, _SCREEN_ROWS)
    leaders = ties.leaders(page, _UNFURLED)
    return await _show(
        request, onlooker, "league/screen.html", standings=page, leaders=leaders, season=shown
    )


@router.get("/row")
async def show_row(
    request: Request, access: Member, campaign_id: Name, subject: Name, season: OptionalName = None
) -> Response:
    row = await standings.row_breakdown(access, campaign_id, subject, season)
    found = standings.find_season(access.league, season)
    accepted = access.league.campaigns[campaign_id].accepted
    return await inside(
        request,
        access,
        "league/row.html",
        row=row,
        seat=subject if subject.startswith("seat_") else None,
        title=row.campaign if subject == "party" else row.characters[0],
        of=score_label(access.game),
        season=found,
        accepted=accepted.get(found.id, 1) if found else None,
        table=_table(access),
        chart=chart([("Score", row.course, row.score)]),
    )


@router.get("/desk")
async def show_desk(request: Request, access: Member, season: OptionalName = None) -> Response:
    league, today = access.league, access.app.today(access.league)
    shown, url = _season(league, today, season), link(request, f"/leagues/{league.id}")
    begun = [each for each in league.calendar() if each.terms.starts <= today]
    host = urlsplit(url).hostname or ""
    flags = await referee.league_flags(access, shown.id if shown else None)
    refused = await forks.forks_of(access)
    return await inside(
        request,
        access,
        "league/desk.html",
        league=standings.overview(access.app, league),
        today=today,
        season=shown,
        url=url,
        local=host in ("localhost", "::1") or host.startswith("127."),
        flags=flags,
        forks=refused,
        pressing=pressing(league, refused, flags),
        witness_key=enrolling.witness_key(access.app, league),
        disputes=await desk.open_disputes(access),
        revisions=await desk.pending_in(access, begun),
    )
