"""A league's pages: the standings, one row, and the big screen."""

from datetime import date
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from api.common.auth import Looking, Member
from api.common.parameters import (
    Cursor,
    Name,
    OptionalName,
)
from api.common.service import link
from api.web.browser import home_of, seats
from api.web.charts.scores import Chart, chart
from api.web.rendering import inside, render
from domain import names
from domain.league.state import League, Season
from domain.refusal import NotFound
from infra.app.access.admission import Access
from infra.app.leagues import standings
from infra.app.leagues.champions import champions
from infra.app.membership import sitting
from projections.game import Game
from projections.league import ties
from projections.league.breakdown import Breakdown
from projections.league.overview import SeasonView, featured, first_board, score_label, season_view
from projections.league.scoring import Board
from projections.league.standings import Standing, Standings
from projections.viewer import outsider

router = APIRouter()

# In a page's address it asks for no season, where giving none means the latest to have begun.
_ALL_TIME = "all"
_PAGE = 50
_SCREEN_ROWS = 10
_CHARTED = 5
_CHAMPIONS = 5
# A chat cuts a link's preview short after a few lines.
_UNFURLED = 6
_OF_A_BOARD = ("season", "board")


def _cancelled(league: League, wanted: str | None) -> str | None:
    """Its name. A page that was left open on it goes on to the season that the link shows."""
    known = {each.id: each.name for each in (*league.calendar(), *league.seasons.values())}
    season = league.seasons.get(names.lookup(wanted or "", known) or "")
    return season.name if season and season.cancelled else None


def season_shown(league: League, today: date, wanted: str | None) -> SeasonView | None:
    if wanted == _ALL_TIME:
        return None
    named = None if _cancelled(league, wanted) else standings.find_season(league, wanted)
    season = named or featured(league, today)
    return season_view(season, today) if season else None


async def _chart(onlooker: standings.Onlooker, page: Standings, season: str | None) -> Chart | None:
    rows = page.rows
    courses = zip(rows, await standings.courses(onlooker, rows, season), strict=True)
    return chart([(_name(page, row), course, row.score) for row, course in courses])


def _name(page: Standings, row: Standing) -> str:
    if row.person:
        return f"{row.person} ({row.campaign})" if row.campaign else row.person
    name = row.player if page.board == "players" else row.character
    return f"{name} ({row.campaign})" if name and page.board != "parties" else row.campaign


def way_back(access: Access | None) -> str | None:
    """The way back, for somebody who came from their own campaign."""
    return f"/campaigns/{access.grant.stream}" if access and access.at_home else None


async def _own_table(request: Request, access: Access | None) -> str | None:
    """For a person: where they sit tonight, or else the one of their tables that played last."""
    if not (access and access.person):
        return None
    own = [each for each in (await seats(request)).values() if access.league.holds(each.state)]
    own.sort(key=lambda each: (sitting.is_seated(each), each.state.recorded_at))
    return home_of(own[-1]) if own else None


async def _show(
    request: Request, onlooker: standings.Onlooker, template: str, **context: Any
) -> Response:
    # For a link's preview. Its address names the board, and not a place in it.
    board = urlencode([each for each in request.query_params.items() if each[0] in _OF_A_BOARD])
    context |= {"origin": link(request, ""), "address": f"{request.url.path}?{board}".rstrip("?")}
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
    board: Board | None = None,
    after: Cursor = None,
    mine: bool = False,
    earlier: bool = False,
) -> Response:
    league, today = onlooker.league, onlooker.app.today(onlooker.league)
    current = season_shown(league, today, season)
    shown = current.id if current else None
    board, rowless = board or first_board(league, shown), False
    try:
        page = await standings.page(onlooker, shown, board, _PAGE, after, mine=mine)
    except NotFound:
        page, rowless, mine = await standings.page(onlooker, shown, board, _PAGE), True, False
    won = (await champions(onlooker, None if earlier else _CHAMPIONS + 1)).champions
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
        table=way_back(onlooker.access) or await _own_table(request, onlooker.access),
        notices=await standings.board_notices(onlooker, shown),
        of_people="people" in (board, first_board(league, shown)) or bool(league.people),
        champions=won if earlier else won[:_CHAMPIONS],
        earlier=not earlier and bool(won[_CHAMPIONS:]),
        person=onlooker.access and onlooker.access.person,
        paged=bool(after or mine),
        rowless=rowless,
        time_zone=league.time_zone,
        chart=await _chart(onlooker, charted, shown) if onlooker.access else None,
        uncharted=charted.more_tied,
    )


@router.get("/screen")
async def show_screen(
    request: Request, onlooker: Looking, season: OptionalName = None, board: Board | None = None
) -> Response:
    shown = season_shown(onlooker.league, onlooker.app.today(onlooker.league), season)
    id = shown.id if shown else None
    board = board or first_board(onlooker.league, id)
    page = await standings.page(onlooker, id, board, _SCREEN_ROWS)
    return await _show(
        request,
        onlooker,
        "league/screen.html",
        standings=page,
        leaders=ties.leaders(page, _UNFURLED),
        season=shown,
        cancelled=_cancelled(onlooker.league, season),
    )


@router.get("/row")
async def show_row(
    request: Request, access: Member, campaign_id: Name, subject: Name, season: OptionalName = None
) -> Response:
    row = await standings.row_breakdown(access, campaign_id, subject, season)
    found = standings.find_season(access.league, season)
    accepted = access.league.campaigns[campaign_id].accepted
    game = access.app.games[access.league.game_of(campaign_id)]
    own = {"accepted": accepted.get(found.id, 1) if found else None, "table": way_back(access)}
    return await row_page(request, access, game, subject, row, found, **own)


async def row_page(
    request: Request,
    access: Access,
    game: Game,
    subject: str,
    row: Breakdown,
    season: Season | SeasonView | None,
    **more: Any,
) -> Response:
    return await inside(
        request,
        access,
        "league/row.html",
        row=row,
        seat=subject if subject.startswith("seat_") else None,
        title=row.campaign if subject == "party" else ", ".join(row.characters),
        of=score_label(game),
        season=season,
        chart=chart([("Score", row.course, row.score)]),
        **more,
    )
