"""Getting in: the first page, signing in, and accepting an invitation."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from api.common import auth
from api.common.inputs import (
    Joining,
)
from api.common.parameters import (
    AfterStream,
)
from api.common.service import app_of
from api.web.browser import Form, go, home_of, keep, seat, text, validated
from api.web.founding import new_campaign, option_fields, options_in_words
from api.web.rendering import render
from domain.league.state import League
from domain.refusal import Forbidden, NotFound, Refusal, Unauthenticated
from infra.app import (
    founding,
    hosting,
    invitations,
    leagues,
    members,
)
from infra.app.access import Access, admit

router = APIRouter()


async def seats(request: Request) -> dict[str, Access]:
    """The seats whose tokens this browser holds, and that are still good."""
    app, found = app_of(request), {}
    for token in auth.seat_cookies(request).values():
        if grant := await app.tokens.grant(token):
            with suppress(Unauthenticated, NotFound):
                found[grant.stream] = await admit(app, grant, grant.stream)
    return found


def _card(access: Access) -> dict[str, Any]:
    state = access.state
    return {
        "id": state.id,
        "name": state.name,
        "url": home_of(access),
        "game": state.game,
        "is_league": isinstance(state, League),
        "role": access.by.role,
    }


@router.get("/")
async def show_home(request: Request, after: AfterStream = "") -> Response:
    held, hosted = await seats(request), None
    if auth.HOST_COOKIE in request.cookies:
        with suppress(Unauthenticated, Forbidden):
            await auth.check_host(request)
            hosted = await hosting.hosted(app_of(request), after)
    return await render(
        request,
        "home.html",
        seats=list(map(_card, held.values())),
        hosted=hosted,
        options=option_fields(),
    )


@router.get("/signin")
async def show_sign_in(request: Request) -> Response:
    """A link carries its token after the `#`, which browsers send to no server and no log."""
    return await render(request, "signin.html")


async def _check_vacant(request: Request, stream: str, confirmed: str, member: int | None) -> None:
    """A browser holds one token for a campaign, and must not lose it to a stray link."""
    held = (await seats(request)).get(stream)
    if held and held.by.member != member and not confirmed:
        raise Refusal(
            "seat_held",
            f"This browser is already in {held.state.name}, as {held.by.role.replace('gm', 'GM')}. "
            "Going on replaces that sign-in, and you would need its link or token to get it back.",
            confirm="Replace it",
        )


@router.post("/signin")
async def sign_in(request: Request, form: Form) -> Response:
    token = text(form, "token").rpartition("/signin#")[2]
    try:
        grant = await auth.grant_of(request, token)
    except Forbidden:
        await auth.check_host(request, token)
        return keep(request, go(request, "/"), auth.HOST_COOKIE, token)
    access = await admit(app_of(request), grant, grant.stream)
    await _check_vacant(request, grant.stream, text(form, "confirmed"), access.by.member)
    return seat(request, members.Admitted(access.state.kind, grant.stream, token))


@router.post("/signout")
async def sign_out(request: Request, form: Form) -> Response:
    response, stream = go(request, "/"), text(form, "stream")
    response.delete_cookie(
        auth.SEAT_COOKIE + stream if stream in auth.seat_cookies(request) else auth.HOST_COOKIE
    )
    return response


@router.get("/join/{code}")
async def show_invitation(request: Request, code: str) -> Response:
    """Looking uses nothing up: chat apps fetch every link that they see."""
    invitation = await auth.invitation(request, code)
    viewer = await auth.invitee(request, invitation)
    state = viewer.state
    theirs = (a for a in (await seats(request)).values() if a.by.role == "gm")
    return await render(
        request,
        "join.html",
        viewer,
        name=state.name,
        game=state.game,
        role=invitation.role,
        player=invitation.player,
        required=options_in_words(state) if isinstance(state, League) else (),
        campaigns=[_card(access) for access in theirs if not access.campaign.league],
    )


@router.post("/join/{code}")
async def accept_invitation(request: Request, code: str, form: Form) -> Response:
    app, invitation = app_of(request), await auth.invitation(request, code)
    state = (await auth.invitee(request, invitation)).state
    if invitation.role != invitations.CAMPAIGN:
        await _check_vacant(request, state.id, text(form, "confirmed"), None)
        player = validated(Joining, code=code, player=text(form, "player")).player
        return seat(request, await members.take_seat(app, invitation, player))
    if campaign := text(form, "campaign"):
        await leagues.join(await auth.enter(request, campaign, "campaign"), invitation)
        return go(request, f"/leagues/{state.id}")
    made = await founding.create_campaign(app, **new_campaign(form), invitation=invitation)
    return seat(request, made)
