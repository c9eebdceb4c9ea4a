"""The members of a campaign or a league, their devices, and open invitations."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel

from api.http.auth import Member, StreamId, check_host, check_kind
from api.http.openapi import takes
from api.http.service import ledger_of, link, read, reply
from domain import limits, members
from domain.entry import By
from domain.fields import Seq
from domain.model import Input
from infra import membership
from infra.posting import post
from projections.game import View

router = APIRouter(tags=["Members"])

Number = Annotated[int, Path(ge=1, le=limits.SEQ)]


class MemberView(By):
    you: bool
    devices: list[int]


class Members(View):
    members: list[MemberView]


class InvitationView(View):
    id: str
    role: str
    player: str | None
    expires_at: datetime


class Invitations(View):
    invitations: list[InvitationView]


class Invited(InvitationView):
    code: str
    url: str


class Token(BaseModel):
    token: str


class Recovery(Input):
    member: Seq | None = None


def invitation_view(invitation: membership.Invitation) -> InvitationView:
    return InvitationView.model_validate(invitation, from_attributes=True)


def invited(request: Request, code: str, invitation: membership.Invitation) -> Invited:
    url = link(request, f"/join/{code}")
    return Invited(**dict(invitation_view(invitation)), code=code, url=url)


def members_view(state: members.Stream, you: By) -> Members:
    return Members(
        members=[
            MemberView(
                **dict(member),
                you=id == you.member,
                devices=[device for device, owner in state.devices.items() if owner == id],
            )
            for id, member in state.members.items()
        ]
    )


@router.get("/members", response_model=Members)
async def list_members(request: Request, access: Member) -> Response:
    return await reply(request, access.viewer, members_view(access.state, access.by))


@router.delete("/members/{member}", status_code=204)
async def remove_member(access: Member, member: Number) -> None:
    """Leave, or as the GM remove anyone. All their tokens stop working."""
    await post(access, [members.RemoveMember(member=member)])


@router.post("/devices", status_code=201)
async def add_device(access: Member) -> Token:
    """Another token for your own seat."""
    return Token(token=(await membership.add_device(access)).token)


@router.delete("/devices/{device}", status_code=204)
async def revoke_device(access: Member, device: Number) -> None:
    """Revoke one token: your own, or as the GM anyone's."""
    await post(access, [members.RevokeDevice(device=device)])


@router.get("/invitations", response_model=Invitations)
async def list_invitations(request: Request, access: Member) -> Response:
    found = list(map(invitation_view, await membership.open_invitations(access)))
    return await reply(request, access.viewer, Invitations(invitations=found))


@router.delete("/invitations/{invitation}", status_code=204)
async def withdraw_invitation(access: Member, invitation: str) -> None:
    await membership.withdraw_invitation(access, invitation)


@router.post("/recovery", status_code=201, openapi_extra=takes(Recovery, required=False))
async def recover_access(request: Request, id: StreamId) -> Token:
    """For the host: a new token for a GM or organiser, in place of all their others."""
    await check_host(request)
    check_kind(request, (await ledger_of(request).head(id)).state)
    member = (await read(request, Recovery)).member
    return Token(token=(await membership.recover_access(ledger_of(request), id, member)).token)
