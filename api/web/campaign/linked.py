"""A campaign's League page: joining by a link, and a league that is on another server."""

from fastapi import APIRouter, Request, Response

from api.common import auth
from api.common.auth import Keeper, Member
from api.common.inputs import LeagueInvitation
from api.common.parameters import Cursor, Name, OptionalName
from api.web.accounts.founding import check_options
from api.web.browser import Form, Keyed, form_with_export, go, home_of, recorded, text, validated
from api.web.league.standings import row_page
from api.web.rendering import inside
from domain.league.entrants import check_campaign_fits
from infra.app.federation.group import joining, reading, taking_back
from infra.app.federation.group.joining import InvitationLink
from infra.app.membership import entering
from projections.league.between_servers import SHARED, SHARED_ELSEWHERE
from projections.league.scoring import Board

router = APIRouter(prefix="/league")


@router.get("")
async def show_league(
    request: Request,
    access: Member,
    season: OptionalName = None,
    board: Board | None = None,
    after: Cursor = None,
    mine: bool = False,
) -> Response:
    link, tie = await reading.link_of(access), access.campaign.league
    if tie and not link:
        return go(request, f"/leagues/{tie.league}")
    page = await reading.page(access, season, board, after, mine=mine) if tie else None
    paged = bool(after or mine)
    return await inside(
        request, access, "league/linked.html", link=link, page=page, paged=paged, mine=mine
    )


@router.get("/row")
async def show_row(
    request: Request, access: Member, campaign_id: Name, subject: Name, season: OptionalName = None
) -> Response:
    row, found = await reading.breakdown(access, campaign_id, subject, season)
    return await row_page(request, access, access.game, subject, row, found, table=None)


@router.post("/look")
async def look(request: Request, access: Keeper, form: Form) -> Response:
    given = validated(LeagueInvitation, url=text(form, "url"))
    found = await auth.league_invitation(request, given)
    if isinstance(found, InvitationLink):
        check_options(details := await joining.details(access, found), access.campaign)
        await joining.check(access, details)
        name, link = details.name, found
    else:
        check_options(league := await entering.inviting(access.app, found), access.campaign)
        check_campaign_fits(league, access.campaign)
        name, link = league.name, None
    shared = [*SHARED, *(SHARED_ELSEWHERE if link else ())]
    return await inside(
        request, access, "league/joining.html", url=given.url, name=name, link=link, shared=shared
    )


@router.post("/join")
async def join(request: Request, access: Keeper, form: Form) -> Response:
    given = validated(LeagueInvitation, url=text(form, "url"))
    await auth.join_league(request, access, given)
    return go(request, f"{home_of(access)}/league")


@router.post("/send")
async def send_now(request: Request, access: Keeper) -> Response:
    await reading.send_now(access)
    return recorded(request, access)


@router.post("/take-back")
async def take_back(request: Request, access: Keeper, _: Keyed) -> Response:
    await taking_back.from_league(access)
    return recorded(request, access)


@router.post("/copy")
async def take_from_file(request: Request, access: Keeper) -> Response:
    async with form_with_export(request) as (_, upload):
        await taking_back.from_file(access, upload())
    return recorded(request, access)
