"""Where the table's QR code or a card leads: pick a character, or make one."""

import secrets
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from api.common import auth
from api.common.inputs import Code, ShownCard
from api.common.parameters import OptionalName
from api.common.service import app_of
from api.web.browser import Form, go, home_of, seat, seats, text, validated
from api.web.forms import decoding
from api.web.forms import fields as forms
from api.web.forms.posted_form import PostedForm
from api.web.forms.schemas import schema_of
from api.web.rendering import render
from domain.decider import AnyDecider
from domain.play.characters import NewCharacter
from domain.refusal import Forbidden, Malformed, NotFound
from infra.app.access.admission import Access, as_spectator
from infra.app.leagues import cards, seating
from infra.app.leagues.seating import Pick
from infra.app.membership import sitting
from infra.app.membership.invitations import Invitation
from projections.table.tonight import is_in_session

router = APIRouter()

_MAKE = "create_character"


def address(code: str) -> str:
    """Its query is new each time, as a browser does not load the address that it is at."""
    return f"/join?{secrets.token_hex(2)}#{code}"


async def person_for(request: Request, invitation: Invitation) -> Access | None:
    """The browser's person, unless it has a place at that table which it would lose for good."""
    person = await auth.person_for(request, invitation)
    held = (await seats(request)).get(invitation.stream)
    if person and held and held.by.role != "spectator":
        is_linked = person.league.whose(invitation.stream, held.by.seat or "")
        return person if held.by.role == "player" and is_linked else None
    return person


async def _draw(request: Request, table: Access, code: str, **context: Any) -> Response:
    node = schema_of(decoding.command_type(table.head.decider, _MAKE))
    asked = [field for field in node.schema["required"] if field != "player"]
    as_self = table.game.rules.players_play_themselves
    known = {"name": context["who"]} if as_self and not context["characters"] else {}
    return await render(
        request,
        "door.html",
        table.viewer,
        table={"id": table.state.id, "name": table.state.name},
        code=code,
        given={"type": _MAKE, "player": sitting.WHOEVER_SITS},
        fields=forms.draw(node, "c", known, lambda _: ((), True), asked),
        as_self=as_self,
        **context,
    )


async def show(request: Request, access: Access, invitation: Invitation, code: str) -> Response:
    if not (sitting.is_for_a_table(invitation) and sitting.has_yet_to_sit(access)):
        return go(request, home_of(access))
    own = sitting.characters_of(access.campaign, access.by.player)
    characters = [{"campaign_id": access.state.id, "character": c.id, "name": c.name} for c in own]
    return await _draw(
        request, access, code, who=access.by.player, characters=characters, away=home_of(access)
    )


async def show_to(request: Request, person: Access, invitation: Invitation, code: str) -> Response:
    """A person gets their seat only when they sit down."""
    app, league, id = person.app, person.league, person.person or ""
    held = await auth.seat_held(request, invitation)
    if held and league.whose(held.state.id, held.by.seat or "") != id:
        held = None
    if held and not sitting.has_yet_to_sit(held):
        return go(request, home_of(held))
    table = await as_spectator(app, invitation.stream)
    return await _draw(
        request,
        table,
        code,
        who=await app.show(person.viewer, league.people[id].name, str),
        characters=await seating.characters_for(app, league, id, table.campaign),
        away=home_of(held or person),
    )


def _pick(decider: AnyDecider, form: PostedForm) -> Pick:
    campaign, _, character = text(form, "character").rpartition("/")
    if character:
        fields = {"campaign": campaign, "character": character, "name": text(form, "name")}
        picked = validated(ShownCard, code=text(form, "code"), **fields)
        return Pick(character, picked.campaign, picked.name)
    made = decoding.to_command(decider, decoding.fields_of(decider, form, "c"))
    if not isinstance(made, NewCharacter) or made.type != _MAKE:
        raise Malformed("malformed", "Pick a character, or make one.")
    return Pick(made)


@router.post("/sit-down")
async def sit_down(request: Request, form: Form) -> Response:
    invitation = await auth.invitation(request, validated(Code, code=text(form, "code")).code)
    await auth.invitee(request, invitation)
    if person := await person_for(request, invitation):
        sitting.check_for_a_table(invitation, invitation.stream)
        pick = _pick((await as_spectator(person.app, invitation.stream)).head.decider, form)
        seated = await seating.come_in(person, invitation)
        access = await auth.seat_of(request, seated)
        await seating.sit_down(person, access, invitation, pick)
        return await seat(request, seated)
    access = await auth.enter(request, invitation.stream, "campaign")
    await sitting.sit_down(access, invitation, _pick(access.head.decider, form).character)
    return go(request, home_of(access))


@router.get("/card")
async def ask_for_card(request: Request, table: OptionalName = None) -> Response:
    """Its code comes after the `#`, as an invitation's does."""
    return await render(request, "card_shown.html", table=table or "")


@router.post("/card")
async def show_card(request: Request, form: Form) -> Response:
    code = validated(Code, code=text(form, "code").rpartition("#")[2]).code
    held = (await seats(request)).values()
    own = [a for a in held if a.by.role == "gm" and text(form, "table") in ("", a.state.id)]
    if not own:
        message = "Only a GM can use a card, and this browser is no GM's. Show it at a table."
        raise Forbidden("gm_only", message)
    found = []
    with auth.guessing(request):
        for gm in own:
            with suppress(NotFound):
                if not (gm.state.archived or gm.campaign.story.ended):
                    found.append((gm, await cards.holder(gm, code)))
        if not found:
            raise cards.bad_card()
    (gm, holder), tables = found[0], {gm.state.id: gm.state.name for gm, _ in found}
    if found[1:]:
        return await render(request, "card_tables.html", code=code, who=holder.name, tables=tables)
    shown = {"who": holder.name, "characters": holder.characters, "away": home_of(gm)}
    return await _draw(request, gm, code, by_card=True, fetches=holder.fetches, **shown)


@router.post("/card/seat")
async def seat_by_card(request: Request, form: Form) -> Response:
    code = validated(Code, code=text(form, "code")).code
    gm = await auth.enter(request, text(form, "table"), "campaign")
    with auth.guessing(request):
        await cards.holder(gm, code)
    await cards.seat(gm, code, _pick(gm.head.decider, form))
    has_begun = is_in_session(gm.campaign, app_of(request).now(gm.state))
    return go(request, f"{home_of(gm)}/{'here' if has_begun else 'start'}")
