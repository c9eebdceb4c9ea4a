"""Members, their devices and invitations, for a campaign or a league."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.common.inputs import (
    NewInvitation,
    NewLeagueInvitation,
    NewName,
)
from api.common.parameters import (
    NumberInPath,
)
from api.common.service import is_local, link
from api.web.browser import Form, Keyed, go, recorded, text, validated, whole
from api.web.rendering import inside, render
from domain.campaign.state import Campaign
from domain.stream import KEEPERS
from domain.texts import seat_id
from infra.app.membership import entering, invitations, members, removal
from infra.app.webhooks import managing
from projections.wording.members import InvitationView

router = APIRouter()


@router.get("/people")
async def show_people(
    request: Request, access: Member, find: Annotated[str, Query(max_length=200)] = ""
) -> Response:
    state = access.state
    is_keeper = access.by.role in KEEPERS and access.at_home is None
    invited = await invitations.open_invitations(access) if is_keeper else []
    seated = {member.player for member in state.members.values()}
    return await inside(
        request,
        access,
        "people.html",
        people=await members.members_of(access),
        device=access.grant.device,
        is_keeper=is_keeper,
        find=find.strip(),
        read_only=sorted(state.read_only),
        webhooks=(await managing.webhooks_of(access)).webhooks,
        invitations=invited,
        players=[
            {
                "name": ref,
                "seat": seat_id(ref),
                "seated": ref in seated,
                "you": ref == access.by.player,
            }
            for ref in sorted(state.players() - state.erased)
        ],
    )


async def show_link(
    request: Request, code: str, purpose: str, invitation: InvitationView | None = None
) -> Response:
    url = link(request, f"/join#{code}")
    response = await render(
        request, "link.html", url=url, purpose=purpose, local=is_local(url), invitation=invitation
    )
    response.headers["HX-Trigger"] = "changed"
    return response


@router.post("/invite")
async def invite(request: Request, access: Member, form: Form) -> Response:
    model = NewInvitation if isinstance(access.state, Campaign) else NewLeagueInvitation
    fields: dict[str, object] = {name: text(form, name) for name in model.model_fields}
    new = validated(model, **fields | {name: whole(form, name) for name in ("uses", "hours")})
    code, made = await invitations.invite(access, **dict(new))
    purpose = "group" if made.role == invitations.CAMPAIGN else "invitation"
    return await show_link(request, code, purpose, made)


@router.post("/name")
async def take_name(request: Request, access: Member, form: Form) -> Response:
    name = validated(NewName, name=text(form, "name")).name
    await members.take_name(access, name)
    return recorded(request, access)


@router.post("/devices")
async def add_device(request: Request, access: Member, _: Keyed) -> Response:
    code = await members.add_device(access, as_link=True)
    return await show_link(request, code, "device")


@router.post("/tokens")
async def make_token(request: Request, access: Member, form: Form) -> Response:
    name = validated(NewName, name=text(form, "name")).name
    read_only = bool(text(form, "read_only"))
    token = await members.add_device(access, name, read_only=read_only)
    response = await render(request, "token.html", token=token, read_only=read_only)
    response.headers["HX-Trigger"] = "changed"
    return response


@router.post("/devices/{device}/revoke")
async def revoke_device(
    request: Request, access: Member, device: NumberInPath, _: Keyed
) -> Response:
    await removal.revoke_device(access, device)
    return go(request, "/") if device == access.grant.device else recorded(request, access)


@router.post("/members/{member}/recover")
async def let_back_in(request: Request, access: Member, member: NumberInPath, _: Keyed) -> Response:
    code = await members.recover_access(access.app, access.state.id, member, access, as_link=True)
    return await show_link(request, code, "return")


@router.post("/members/{member}/remove")
async def remove_member(
    request: Request, access: Member, member: NumberInPath, _: Keyed
) -> Response:
    await removal.remove_member(access, member)
    return go(request, "/") if member == access.by.member else recorded(request, access)


@router.post("/invitations/{invitation}/withdraw")
async def withdraw(request: Request, access: Member, invitation: str, _: Keyed) -> Response:
    await invitations.withdraw(access, invitation)
    return recorded(request, access)


@router.post("/leave-league")
async def leave_league(request: Request, access: Member, _: Keyed) -> Response:
    await entering.leave(access)
    return recorded(request, access)
