"""The organiser's desk, and the dialogs that show more than a command's own form."""

from fastapi import APIRouter, Request, Response

from api.common.auth import Keeper
from api.common.parameters import Name, OptionalName
from api.common.service import is_local, link
from api.web.league.standings import season_shown
from api.web.rendering import inside
from infra.app.federation.league import forks
from infra.app.leagues import desk, referee, standings
from infra.zones import zone_names
from projections.league.overview import board_label, decisions, first_board

router = APIRouter(prefix="/desk")

_DECISIONS = 100


@router.get("")
async def show_desk(request: Request, access: Keeper, season: OptionalName = None) -> Response:
    league, today = access.league, access.app.today(access.league)
    shown, url = season_shown(league, today, season), link(request, f"/leagues/{league.id}")
    begun = [each for each in league.calendar() if each.terms.starts <= today]
    flags = await referee.league_flags(access, shown.id if shown else None)
    forked, decided = (await forks.forks_of(access)).forks, decisions(league)[:_DECISIONS]
    return await inside(
        request,
        access,
        "league/desk.html",
        league=standings.overview(access.app, league),
        today=today,
        season=shown,
        url=url,
        local=is_local(url),
        flags=flags,
        forks=forked,
        witness_key=access.ledger.signer.witness_key(league.id),
        quoted=await desk.in_words(access, flags, forked, decided),
        appealed={appeal.seq: appeal.about for appeal in league.appeals.values()},
        disputes=await desk.open_disputes(access),
        revisions=(waiting := await desk.pending_in(access, begun)),
        accepted={
            each.campaign_id: league.campaigns[each.campaign_id].accepted
            for own in waiting.values()
            for each in own
        },
        left_out=await desk.left_out(access),
        decisions=decided,
        lost_finals=await desk.lost_finals(access),
    )


@router.get("/close")
async def show_closing(request: Request, access: Keeper, season: Name) -> Response:
    league, found = access.league, standings.find_season(access.league, season)
    assert found
    return await inside(
        request,
        access,
        "league/desk/closing.html",
        season=found,
        of=board_label(access.sole_game, found, first_board(league, found.id)),
        top=await desk.top_rows(access, found),
        appeals=standings.overview(access.app, league).appeals,
        disputes=await desk.open_disputes(access),
        revisions=(await desk.pending_in(access, [found]))[found.id],
        flags=await referee.league_flags(access, found.id),
        forks=(await forks.forks_of(access)).forks,
        lost_final=(await desk.lost_finals(access)).get(found.id),
        excluded=[each.name for each in league.campaigns.values() if each.status == "excluded"],
    )


@router.get("/time-zone")
async def show_time_zone(request: Request, access: Keeper) -> Response:
    zone, zones = access.league.time_zone, sorted(zone_names())
    return await inside(request, access, "league/desk/time_zone.html", zone=zone, zones=zones)
