"""Members, their devices and invitations, for a campaign or a league."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from api.common.auth import Member
from api.common.inputs import (
    NewInvitation,
    NewLeagueInvitation,
)
from api.common.parameters import (
    NumberInPath,
)
from api.common.service import link
from api.web.browser import Form, go, recorded, text, validated
from api.web.rendering import inside
from domain.campaign.state import Campaign
from domain.stream import KEEPERS
from domain.texts import seat_id
from infra.app import (
    invitations,
    leagues,
    members,
)
from infra.app.access import Access
from projections.members import members_view

router = APIRouter()


@router.get("/people")
async def show_people(request: Request, access: Member) -> Response:
    state = access.state
    is_keeper = access.by.role in KEEPERS and access.at_home is None
    invited = await invitations.open_invitations(access) if is_keeper else []
    seated = {member.player for member in state.members.values()}
    return await inside(
        request,
        access,
        "people.html",
        members=members_view(state, access.by).members,
        device=access.grant.device,
        is_keeper=is_keeper,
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


async def _show_link(request: Request, access: Access, path: str, about: str) -> Response:
    url = link(request, path)
    host = urlsplit(url).hostname or ""
    local = host in ("localhost", "::1") or host.startswith("127.")
    return await inside(request, access, "link.html", url=url, about=about, local=local)


@router.post("/invite")
async def invite(request: Request, access: Member, form: Form) -> Response:
    role, player = text(form, "role"), None
    if isinstance(access.state, Campaign):
        player = validated(NewInvitation, role=role, player=text(form, "player")).player
    else:
        validated(NewLeagueInvitation, role=role)
    code, _ = await invitations.invite(access, role, player)
    about = "It works once, within a week. Opening it does not use it up; accepting does."
    response = await _show_link(request, access, f"/join/{code}", about)
    response.headers["HX-Trigger"] = "changed"
    return response


@router.post("/devices")
async def add_device(request: Request, access: Member) -> Response:
    token = (await members.add_device(access)).token
    about = "Whoever has this link is you, until you revoke its device. Keep it to yourself."
    return await _show_link(request, access, f"/signin#{token}", about)


@router.post("/devices/{device}/revoke")
async def revoke_device(request: Request, access: Member, device: NumberInPath) -> Response:
    await members.revoke_device(access, device)
    return go(request, "/") if device == access.grant.device else recorded(request, access)


@router.post("/members/{member}/remove")
async def remove_member(request: Request, access: Member, member: NumberInPath) -> Response:
    await members.remove(access, member)
    return go(request, "/") if member == access.by.member else recorded(request, access)


@router.post("/invitations/{invitation}/withdraw")
async def withdraw(request: Request, access: Member, invitation: str) -> Response:
    await invitations.withdraw(access, invitation)
    return recorded(request, access)


@router.post("/leave-league")
async def leave_league(request: Request, access: Member) -> Response:
    await leagues.leave(access)
    return recorded(request, access)
