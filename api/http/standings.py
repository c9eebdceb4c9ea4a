"""A league, its standings, and what lies behind them."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from api.common.auth import Looking, LookingFromAnywhere, Member
from api.common.parameters import (
    Cursor,
    Name,
    OptionalName,
    OptionalPosition,
    PageSize,
)
from api.http.downloads import CSV, csv_file, one_page
from api.http.replies import gives, reply, reply_to
from api.http.routing import ApiRoute
from infra.app.access.admission import Access
from infra.app.federation.group import reading
from infra.app.leagues import champions, desk, passports, people, referee, season_tables, standings
from infra.app.leagues.passports import Passport
from projections.league.breakdown import Breakdown
from projections.league.champions import Champions
from projections.league.flags import Flags
from projections.league.notices import Notices
from projections.league.overview import LeagueView
from projections.league.roster import People
from projections.league.scoring import Board
from projections.league.standings import Standings
from projections.league.waiting import PendingRevisions
from projections.viewer import outsider

router = APIRouter(tags=["Standings"], route_class=ApiRoute)

_OPEN_TO_ALL: dict[str, object] = {"security": [{}]}
_COLUMNS = ("rank", "player", "character", "campaign", "score", "raw", "retired", "rolled_by")
_OF_PEOPLE = ("rank", "person", "campaign", "score", "raw", "results", "decided_by")


@router.get("", response_model=LeagueView)
async def get_league(access: Member) -> Response:
    """Its terms, seasons, campaigns and open appeals."""
    return await reply(access, standings.overview(access.app, access.league))


@router.get("/leaderboard", openapi_extra=_OPEN_TO_ALL)
async def get_standings(
    onlooker: LookingFromAnywhere,
    season: OptionalName = None,
    board: Board = "players",
    limit: PageSize = 100,
    after: Cursor = None,
    mine: Annotated[bool, Query(description="Start at your own row.")] = False,
) -> Standings:
    """Ties share a rank. With no `season`, the score is each campaign's own."""
    if isinstance(onlooker, Access):
        return await reading.standings(onlooker, season, board, limit, after, mine=mine)
    return await standings.page(onlooker, season, board, limit, after, mine=mine)


@router.get(
    "/leaderboard.csv", response_class=Response, responses=gives(CSV), openapi_extra=_OPEN_TO_ALL
)
async def download_standings(
    onlooker: Looking, season: OptionalName = None, board: Board = "players"
) -> Response:
    rows = await standings.whole_board(onlooker, season, board)
    cells = ({**dict(row), "retired": "yes" if row.retired else None} for row in rows)
    return csv_file(
        onlooker.league.name, board, _OF_PEOPLE if board == "people" else _COLUMNS, one_page(cells)
    )


@router.get("/notices", response_model=Notices, openapi_extra=_OPEN_TO_ALL)
async def get_notices(onlooker: Looking, season: OptionalName = None) -> Response:
    """The organiser's changes to one board, each with its reason."""
    found = await standings.board_notices(onlooker, season)
    return await reply_to(onlooker.app, outsider(onlooker.league), found)


@router.get("/breakdown", response_model=Breakdown)
async def get_breakdown(
    access: Member, campaign_id: Name, subject: Name, season: OptionalName = None
) -> Response:
    """One row's score by source, and its course over time."""
    return await reply(access, await standings.row_breakdown(access, campaign_id, subject, season))


@router.get("/people")
async def get_people(access: Member) -> People:
    """The roster, with each person's seats."""
    return await people.everybody(access)


@router.get("/results")
async def get_passport(
    access: Member,
    subject: Name,
    campaign_id: OptionalName = None,
    season: OptionalName = None,
    limit: PageSize = 100,
    before: OptionalPosition = None,
) -> Passport:
    """What lies behind a row of the people board: a person's, or with its campaign a seat's."""
    return await passports.passport(access, subject, campaign_id or None, season, limit, before)


async def _tidy(access: Access, season: str | None, table: season_tables.Table) -> Response:
    lines = await season_tables.lines(access, season, table)
    return csv_file(access.league.name, table, season_tables.COLUMNS[table], one_page(lines))


@router.get("/results.csv", response_class=Response, responses=gives(CSV))
async def download_results(access: Member, season: OptionalName = None) -> Response:
    """A line for each result, with its points and whether it counts."""
    return await _tidy(access, season, "results")


@router.get("/people.csv", response_class=Response, responses=gives(CSV))
async def download_people(access: Member, season: OptionalName = None) -> Response:
    """A line for each person, and for each seat that is nobody's."""
    return await _tidy(access, season, "people")


@router.get("/attendance.csv", response_class=Response, responses=gives(CSV))
async def download_attendance(access: Member, season: OptionalName = None) -> Response:
    """A line for each session that each person played in or ran."""
    return await _tidy(access, season, "attendance")


@router.get("/champions", openapi_extra=_OPEN_TO_ALL)
async def get_champions(onlooker: Looking) -> Champions:
    """Who won each closed season, on the board that its page opens on."""
    return await champions.champions(onlooker)


@router.get("/flags")
async def get_flags(access: Member, season: OptionalName = None) -> Flags:
    """For the organiser: what stands out in each campaign's play, in a season or in all of it."""
    return await referee.league_flags(access, season)


@router.get("/revisions")
async def get_revisions(access: Member, season: Name) -> PendingRevisions:
    """For the organiser: what would change in a season if it were accepted."""
    return await desk.pending_revisions(access, season)
