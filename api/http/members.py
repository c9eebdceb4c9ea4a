"""The members of a campaign or a league, their devices, and open invitations."""

from types import NoneType
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from api.common import auth
from api.common.auth import Member, once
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
from api.http.keys import Key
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
async def remove_member(request: Request, access: Member, member: NumberInPath, key: Key) -> None:
    """Leave, or as the GM remove anyone. All their tokens stop working."""
    await once(request, key, None, NoneType, removal.remove_member(access, member))


@router.post("/name", **NO_CONTENT)
async def take_name(request: Request, access: Member, new: JsonBody[NewName], key: Key) -> None:
    """Say what to call you. A player goes by their seat's name."""
    await once(request, key, new, NoneType, members.take_name(access, new.name))


@router.post("/devices", status_code=201)
async def add_device(
    request: Request, access: Member, key: Key, new: JsonBody[NewDevice] = _UNNAMED
) -> Token:
    """Another token for your own seat. With the `scope` of `read`, it can write nothing."""
    adding = members.add_device(access, new.name, read_only=new.scope == "read")
    return Token(token=await once(request, key, new, str, adding))


@router.delete("/devices/{device}", **NO_CONTENT)
async def revoke_device(request: Request, access: Member, device: NumberInPath, key: Key) -> None:
    """Revoke one token: your own, or as the GM anyone's."""
    await once(request, key, None, NoneType, removal.revoke_device(access, device))


async def _invite(request: Request, access: Access, key: str | None, new: BaseModel) -> Response:
    inviting = invitations.invite(access, **dict(new))
    code, invitation = await once(request, key, new, invitations.NewlyInvited, inviting)
    invited = Invited(**dict(invitation), code=code, url=link(request, f"/join#{code}"))
    return await reply(access, invited, 201)


@campaign_router.post("/invitations", status_code=201, response_model=Invited)
async def invite(
    request: Request, access: Member, new: JsonBody[NewInvitation], key: Key
) -> Response:
    """For the GM: a code that seats one person, once."""
    return await _invite(request, access, key, new)


@league_router.post("/invitations", status_code=201, response_model=Invited)
async def invite_to_league(
    request: Request, access: Member, key: Key, new: JsonBody[NewLeagueInvitation] = _FOR_A_CAMPAIGN
) -> Response:
    """For the organiser: a code with which a GM creates a campaign here, or brings one."""
    return await _invite(request, access, key, new)


@router.get("/invitations", response_model=Invitations)
async def list_invitations(access: Member) -> Response:
    return await reply(access, Invitations(invitations=await invitations.open_invitations(access)))


@router.delete("/invitations/{invitation}", **NO_CONTENT)
async def withdraw_invitation(request: Request, access: Member, invitation: str, key: Key) -> None:
    await once(request, key, None, NoneType, invitations.withdraw(access, invitation))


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
    key: Key,
    lost: JsonBody[Recovery] = _FIRST_KEEPER,
) -> Token:
    """A new token for a member, in place of all their others: a GM's by the host, else the GM."""
    app, kind = app_of(request), request.state.kind
    recovering = members.recover_access(app, id, lost.member, keeper, kind=kind)
    return Token(token=await once(request, key, lost, str, recovering))
