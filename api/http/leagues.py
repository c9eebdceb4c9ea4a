"""Running a league, and a campaign's dealings with one."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from api.http import auth, entries
from api.http.auth import Member
from api.http.campaigns import Code, Created, Hours
from api.http.members import Invited, invited
from api.http.openapi import takes
from api.http.options import WRITE_PARAMETERS, write_options
from api.http.service import body, ledger_of, parse, read, reply
from domain.campaign.founding import OptionValues
from domain.deciders import DECIDERS
from domain.fields import Name, Seq, Text, TimeZone
from domain.game_list import GameId
from domain.model import Input
from infra import membership
from infra.leagues import writes
from infra.previews import Preview
from projections.entries import EntryView
from projections.league.overview import LeagueView, league_view

router = APIRouter(tags=["Leagues"])


class NewLeague(Input):
    """`options` are those that every campaign in it must have."""

    name: Name
    game: GameId
    options: OptionValues = Field(default_factory=dict)
    time_zone: TimeZone = "UTC"


class NewLeagueInvitation(Input):
    role: Literal["campaign", "organiser", "spectator"] = "campaign"
    hours: Hours = membership.INVITATION_HOURS


class Tied(BaseModel):
    league: str


class NewAppeal(Input):
    entry: Seq
    reason: Text


class Appealed(BaseModel):
    appeal: int


@router.post("/leagues", status_code=201, openapi_extra=takes(NewLeague))
async def create_league(request: Request) -> Created:
    """For the host. The reply holds the organiser's token."""
    await auth.check_host(request)
    made = await writes.create_league(ledger_of(request), **dict(await read(request, NewLeague)))
    return Created(id=made.stream, token=made.token)


@router.get("/leagues/{id}", response_model=LeagueView)
async def get_league(request: Request, access: Member) -> Response:
    """Its terms, seasons, campaigns and open appeals."""
    view = league_view(access.league, access.league.day_of(access.ledger.clock()))
    return await reply(request, access.viewer, view)


@router.post(
    "/leagues/{id}/invitations",
    status_code=201,
    openapi_extra=takes(NewLeagueInvitation, required=False),
)
async def invite_to_league(request: Request, access: Member) -> Invited:
    """For the organiser: a code with which a GM creates a campaign here, or brings one."""
    new = await read(request, NewLeagueInvitation)
    return invited(request, *await membership.invite(access, new.role, hours=new.hours))


@router.post(
    "/leagues/{id}/entries",
    status_code=201,
    response_model=EntryView,
    responses={200: {"model": Preview, "description": "A dry run."}},
    openapi_extra={**takes(DECIDERS["league"].command_type), **WRITE_PARAMETERS},
)
async def append_league_entry(request: Request) -> Response:
    """For the organiser: record one command."""
    access = await auth.enter(request, request.path_params["id"])
    access.keeper(access.state)
    options = write_options(request)
    command = parse(entries.commands_of(access.head.decider).validate_json, await body(request))
    posted = await writes.post_to_league(access, command, **options)
    [view] = await entries.posted_views(posted)
    return await reply(request, posted.viewer, view, 200 if posted.tail else 201, sparse=True)


@router.post("/campaigns/{id}/league", status_code=201, openapi_extra=takes(Code))
async def join_league(request: Request, access: Member) -> Tied:
    """For the GM: bring the campaign into a league. Its organiser can then read it."""
    access.keeper(access.state)
    invitation = await auth.invitation(request, (await read(request, Code)).code)
    await writes.join(access, invitation)
    return Tied(league=invitation.stream)


@router.delete("/campaigns/{id}/league", status_code=204)
async def leave_league(access: Member) -> None:
    await writes.leave(access)


@router.post("/campaigns/{id}/appeals", status_code=201, openapi_extra=takes(NewAppeal))
async def appeal(request: Request, access: Member) -> Appealed:
    """Take a GM's ruling or correction to the organiser. The whole league can read the reason."""
    new = await read(request, NewAppeal)
    return Appealed(appeal=await writes.appeal(access, new.entry, new.reason))
