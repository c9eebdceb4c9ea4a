"""Getting in: the first page, signing in, and accepting an invitation."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode, urlsplit

from fastapi import APIRouter, Request, Response

from api.common import auth, cookies
from api.common.inputs import (
    Code,
    Joining,
    checked_key,
)
from api.common.parameters import (
    AfterStream,
)
from api.common.service import app_of, link
from api.web.accounts import door
from api.web.accounts.founding import check_options, new_campaign, option_fields, options_in_words
from api.web.accounts.links import Pasted, page_in
from api.web.browser import Form, go, home_of, seat, seats, text, validated
from api.web.forms.posted_form import PostedForm
from api.web.rendering import render
from domain.league.state import League
from domain.refusal import Forbidden, NotFound, Refusal, Unauthenticated
from domain.stream import Stream
from infra.app import hosting, upkeep
from infra.app.access import retries
from infra.app.access.admission import Access, admit
from infra.app.access.tokens import hashed
from infra.app.federation.group import joining
from infra.app.federation.league import enrolling
from infra.app.leagues import seating
from infra.app.membership import entering, founding, invitations, members, sitting
from projections.league.between_servers import SHARED
from projections.wording.members import name_of

router = APIRouter()


def _card(access: Access) -> dict[str, Any]:
    state = access.state
    return {
        "id": state.id,
        "name": state.name,
        "url": home_of(access),
        "game": state.game,
        "is_league": isinstance(state, League),
        "role": "the league's copy" if access.head.copy else access.by.role,
        "archived": state.archived,
    }


@router.get("/")
async def show_home(
    request: Request, after: AfterStream = "", archived_after: AfterStream = ""
) -> Response:
    held, is_host = await seats(request), await auth.browsers_host_token(request)
    app, cards = app_of(request), sorted(map(_card, held.values()), key=lambda card: card["name"])
    return await render(
        request,
        "home.html",
        seats=[card for card in cards if not card["archived"]],
        archived_seats=[card for card in cards if card["archived"]],
        hosted=await hosting.hosted(app, after) if is_host else None,
        archived=await hosting.hosted(app, archived_after, archived=True) if is_host else [],
        care=await upkeep.care(app) if is_host else None,
        options=option_fields(),
    )


@router.get("/signin")
async def show_sign_in(request: Request, to: str = "") -> Response:
    """A link carries its token after the `#`, which browsers send to no server and no log."""
    return await render(request, "signin.html", to=to)


def _link_by_hand(request: Request, state: Stream, code: str) -> str | None:
    """None unless it is a league that takes groups from other servers."""
    if not isinstance(state, League) or state.rolls_all_dice():
        return None
    return link(request, joining.path_by_hand(enrolling.details(app_of(request), state), code))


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
    return await _follow(request, form, Pasted.read(text(form, "token"), "signin"), on="signin")


async def _follow(request: Request, form: PostedForm, pasted: Pasted, *, on: str) -> Response:
    """Does what opening the link would, on whichever page it was pasted."""
    to = text(form, "to") or pasted.to
    try:
        if pasted.kind == "signin":
            return await _sign_in(request, pasted.secret, to, text(form, "confirmed"))
        if pasted.kind == "page":
            return go(request, pasted.to)
        code = validated(Code, code=pasted.secret).code
        if on == "join":
            return await _invitation(request, code, to)
        await auth.invitation(request, code)
        return go(request, f"/join?{urlencode({'to': to})}#{code}" if to else f"/join#{code}")
    except (Unauthenticated, NotFound) as unknown:
        # One server may have several addresses, so the link was tried first.
        if pasted.host in ("", request.url.netloc, urlsplit(link(request, "")).netloc):
            raise
        message = f"That link is for {pasted.host}, and does not work here. Open it in a browser."
        raise type(unknown)("other_server", message) from None


async def _sign_in(request: Request, token: str, to: str, confirmed: str) -> Response:
    try:
        grant = await auth.grant_of(request, token)
    except Forbidden:
        await auth.check_host(request, token)
        return await cookies.keep(request, go(request, "/"), [hashed(token)])
    access = await admit(app_of(request), grant, grant.stream)
    await _check_vacant(request, grant.stream, confirmed, access.by.member)
    seated = members.Admitted(access.state.kind, grant.stream, token)
    return await seat(request, seated, page_in(seated, to))


@router.post("/signout")
async def sign_out(request: Request, form: Form) -> Response:
    if stream := text(form, "stream"):
        held = await auth.browsers_grants(request)
        # The seats that a person's sign-in opened go with it.
        gone = {stream} | {
            id
            for id, access in (await seats(request)).items()
            if (way := access.state.through.get(access.grant.device)) and way.league == stream
        }
        leaving = [hash for hash, grant in held.items() if grant.stream in gone]
    else:
        leaving = [await auth.browsers_host_token(request) or ""]
    return await cookies.keep(request, go(request, "/"), drop=leaving)


@router.get("/join")
async def open_invitation(request: Request, to: str = "") -> Response:
    """Its code comes after the `#`, so the page's script asks for what it opens."""
    return await render(request, "join.html", to=to)


@router.post("/invitation")
async def show_invitation(request: Request, form: Form) -> Response:
    return await _follow(request, form, Pasted.read(text(form, "code"), "join"), on="join")


async def _invitation(request: Request, code: str, to: str) -> Response:
    """Looking uses nothing up."""
    invitation = await auth.invitation(request, code)
    viewer = await auth.invitee(request, invitation)
    person = await door.person_for(request, invitation)
    if person and sitting.is_for_a_table(invitation):
        return await door.show_to(request, person, invitation, code)
    if held := await auth.seat_held(request, invitation):
        return await door.show(request, held, invitation, code)
    invitations.check_use_left(invitation)
    state = viewer.state
    player = name_of(state, invitation.issuer) if invitation.device else invitation.player
    if player and invitation.role == invitations.PERSON and isinstance(state, League):
        player = state.people[player].name
    theirs = (a for a in (await seats(request)).values() if a.by.role == "gm")
    return await render(
        request,
        "invitation.html",
        viewer,
        code=code,
        to=to,
        name=state.name,
        game=state.game,
        role=invitation.role,
        player=player,
        as_person=bool(person),
        by_hand=_link_by_hand(request, state, code),
        for_one=bool(invitation.role == "campaign" and invitation.player),
        shared=SHARED,
        required=options_in_words(state) if isinstance(state, League) else (),
        campaigns=[
            _card(access)
            for access in theirs
            if not (access.campaign.league or access.state.archived)
        ],
    )


@router.post("/join")
async def take_seat(request: Request, form: Form) -> Response:
    new = validated(Joining, **{name: text(form, name) for name in Joining.model_fields})
    if text(form, "joining"):
        # It is the same person, however they spell their name the second time.
        auth.keyed(request, checked_key(text(form, "joining")), None, new.code)
    # A repeat finds the invitation used, and is then answered by its key.
    onward = ""
    with suppress(NotFound):
        found = await auth.invitation(request, new.code)
        onward = door.address(new.code) if sitting.is_for_a_table(found) else ""
        if person := await door.person_for(request, found):
            await auth.invitee(request, found)
            return await seat(request, await seating.come_in(person, found), onward=onward)
        if held := await auth.seat_held(request, found):
            return go(request, onward or home_of(held))
        member = found.issuer if found.device else None
        await _check_vacant(request, found.stream, text(form, "confirmed"), member)
    seated = await auth.take_seat(request, new)
    return await seat(request, seated, page_in(seated, text(form, "to")), onward=onward)


@retries.once
async def _found(request: Request, code: str, form: PostedForm) -> members.Admitted:
    invitation = await auth.invitation(request, code)
    new = new_campaign(form)
    return await founding.create_campaign(app_of(request), **new, invitation=invitation)


@retries.once
async def _bring(request: Request, code: str, access: Access) -> str:
    invitation = await auth.invitation(request, code)
    league = (await auth.invitee(request, invitation)).state
    if isinstance(league, League):
        check_options(league, access.campaign)
    return await entering.join(access, invitation)


@router.post("/join-league")
async def join_league(request: Request, form: Form) -> Response:
    """With a new campaign, or with the one that is named."""
    code = validated(Code, code=text(form, "code")).code
    if not (campaign := text(form, "campaign")):
        return await seat(request, await _found(request, code, form))
    access = await auth.enter(request, campaign, "campaign")
    return go(request, f"/leagues/{await _bring(request, code, access)}")
