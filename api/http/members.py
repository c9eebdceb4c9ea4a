"""The members of a campaign or a league, their devices, and open invitations."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from api.common.auth import HOST_ONLY, Member
from api.common.inputs import (
    NewInvitation,
    NewLeagueInvitation,
    Recovery,
)
from api.common.parameters import (
    NumberInPath,
    StreamId,
)
from api.common.service import app_of, link
from api.http.replies import NO_CONTENT, reply
from api.http.routing import ApiRoute, JsonBody
from infra.app import (
    invitations,
    members,
)
from projections.game import View
from projections.members import InvitationView, Members, members_view

router = APIRouter(tags=["Members"], route_class=ApiRoute)
campaign_router = APIRouter(tags=["Campaigns"], route_class=ApiRoute)
league_router = APIRouter(tags=["Leagues"], route_class=ApiRoute)

_FOR_A_CAMPAIGN, _FIRST_KEEPER = NewLeagueInvitation(), Recovery()


class Invitations(View):
    invitations: list[InvitationView]


class Invited(InvitationView):
    code: str
    url: str


class Token(BaseModel):
    token: str


def _invited(request: Request, code: str, invitation: InvitationView) -> Invited:
    return Invited(**dict(invitation), code=code, url=link(request, f"/join/{code}"))


@router.get("/members", response_model=Members)
async def list_members(access: Member) -> Response:
    return await reply(access, members_view(access.state, access.by))


@router.delete("/members/{member}", **NO_CONTENT)
async def remove_member(access: Member, member: NumberInPath) -> None:
    """Leave, or as the GM remove anyone. All their tokens stop working."""
    await members.remove(access, member)


@router.post("/devices", status_code=201)
async def add_device(access: Member) -> Token:
    """Another token for your own seat."""
    return Token(token=(await members.add_device(access)).token)


@router.delete("/devices/{device}", **NO_CONTENT)
async def revoke_device(access: Member, device: NumberInPath) -> None:
    """Revoke one token: your own, or as the GM anyone's."""
    await members.revoke_device(access, device)


@campaign_router.post("/invitations", status_code=201, response_model=Invited)
async def invite(request: Request, access: Member, new: JsonBody[NewInvitation]) -> Response:
    """For the GM: a code that seats one person, once."""
    return await reply(
        access, _invited(request, *await invitations.invite(access, **dict(new))), 201
    )


@league_router.post("/invitations", status_code=201)
async def invite_to_league(
    request: Request, access: Member, new: JsonBody[NewLeagueInvitation] = _FOR_A_CAMPAIGN
) -> Invited:
    """For the organiser: a code with which a GM creates a campaign here, or brings one."""
    return _invited(request, *await invitations.invite(access, **dict(new)))


@router.get("/invitations", response_model=Invitations)
async def list_invitations(access: Member) -> Response:
    return await reply(access, Invitations(invitations=await invitations.open_invitations(access)))


@router.delete("/invitations/{invitation}", **NO_CONTENT)
async def withdraw_invitation(access: Member, invitation: str) -> None:
    await invitations.withdraw(access, invitation)


@router.post("/recovery", status_code=201, dependencies=[HOST_ONLY])
async def recover_access(
    request: Request, id: StreamId, lost: JsonBody[Recovery] = _FIRST_KEEPER
) -> Token:
    """For the host: a new token for a GM or organiser, in place of all their others."""
    made = await members.recover_access(app_of(request), id, lost.member, request.state.kind)
    return Token(token=made.token)
