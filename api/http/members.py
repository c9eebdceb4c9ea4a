"""The members of a campaign or a league, their devices, and open invitations."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from api.common import auth
from api.common.auth import Member
from api.common.inputs import (
    NewDevice,
    NewInvitation,
    NewLeagueInvitation,
    NewName,
    Recovery,
)
from api.common.parameters import (
    NumberInPath,
    StreamId,
)
from api.common.service import app_of, link
from api.http.replies import NO_CONTENT, reply
from api.http.routing import ApiRoute, JsonBody
from domain.refusal import Forbidden
from infra.app.access.admission import Access
from infra.app.membership import invitations, members, removal
from projections.game import View
from projections.wording.members import InvitationView, Members

router = APIRouter(tags=["Members"], route_class=ApiRoute)
campaign_router = APIRouter(tags=["Campaigns"], route_class=ApiRoute)
league_router = APIRouter(tags=["Leagues"], route_class=ApiRoute)

_FOR_A_CAMPAIGN, _FIRST_KEEPER, _UNNAMED = NewLeagueInvitation(), Recovery(), NewDevice()


class Invitations(View):
    invitations: list[InvitationView]


class Invited(InvitationView):
    code: str
    url: str


class Token(BaseModel):
    token: str


@router.get("/members", response_model=Members)
async def list_members(access: Member) -> Response:
    return await reply(access, await members.members_of(access))


@router.delete("/members/{member}", **NO_CONTENT)
async def remove_member(access: Member, member: NumberInPath) -> None:
    """Leave, or as the GM remove anyone. All their tokens stop working."""
    await removal.remove_member(access, member)


@router.post("/name", **NO_CONTENT)
async def take_name(access: Member, new: JsonBody[NewName]) -> None:
    """Say what to call you. A player goes by their seat's name."""
    await members.take_name(access, new.name)


@router.post("/devices", status_code=201)
async def add_device(access: Member, new: JsonBody[NewDevice] = _UNNAMED) -> Token:
    """Another token for your own seat. With the `scope` of `read`, it can write nothing."""
    return Token(token=await members.add_device(access, new.name, read_only=new.scope == "read"))


@router.delete("/devices/{device}", **NO_CONTENT)
async def revoke_device(access: Member, device: NumberInPath) -> None:
    """Revoke one token: your own, or as the GM anyone's."""
    await removal.revoke_device(access, device)


async def _invite(request: Request, access: Access, new: BaseModel) -> Response:
    code, invitation = await invitations.invite(access, **dict(new))
    invited = Invited(**dict(invitation), code=code, url=link(request, f"/join#{code}"))
    return await reply(access, invited, 201)


@campaign_router.post("/invitations", status_code=201, response_model=Invited)
async def invite(request: Request, access: Member, new: JsonBody[NewInvitation]) -> Response:
    """For the GM: a code that seats one person, or as many as its `uses`."""
    return await _invite(request, access, new)


@league_router.post("/invitations", status_code=201, response_model=Invited)
async def invite_to_league(
    request: Request, access: Member, new: JsonBody[NewLeagueInvitation] = _FOR_A_CAMPAIGN
) -> Response:
    """For the organiser: a code that admits a GM's campaign, or people to the roster."""
    return await _invite(request, access, new)


@router.get("/invitations", response_model=Invitations)
async def list_invitations(access: Member) -> Response:
    return await reply(access, Invitations(invitations=await invitations.open_invitations(access)))


@router.delete("/invitations/{invitation}", **NO_CONTENT)
async def withdraw_invitation(access: Member, invitation: str) -> None:
    await invitations.withdraw(access, invitation)


async def _host_or_keeper(request: Request, id: StreamId, _: auth.Token) -> Access | None:
    try:
        await auth.check_host(request)
    except Forbidden:
        return await auth.enter(request, id, request.state.kind)
    return None


@router.post("/recovery", status_code=201)
async def recover_access(
    request: Request,
    id: StreamId,
    keeper: Annotated[Access | None, Depends(_host_or_keeper)],
    lost: JsonBody[Recovery] = _FIRST_KEEPER,
) -> Token:
    """A new token for a member, in place of all their others: a GM's by the host, else the GM."""
    app, kind = app_of(request), request.state.kind
    return Token(token=await members.recover_access(app, id, lost.member, keeper, kind=kind))
