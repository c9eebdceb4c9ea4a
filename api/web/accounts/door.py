"""Where the table's QR code leads a player who has a seat: pick a character, or make one."""

import secrets

from fastapi import APIRouter, Request, Response

from api.common import auth
from api.common.inputs import Code
from api.web.browser import Form, go, home_of, text, validated
from api.web.forms import decoding
from api.web.forms import fields as forms
from api.web.forms.schemas import schema_of
from api.web.rendering import inside
from domain.play.characters import NewCharacter
from domain.refusal import Malformed
from domain.texts import seat_id
from infra.app.access.admission import Access
from infra.app.membership import sitting
from infra.app.membership.invitations import Invitation

router = APIRouter()

_MAKE = "create_character"


def address(code: str) -> str:
    """Its query is new each time, as a browser does not load the address that it is at."""
    return f"/join?{secrets.token_hex(2)}#{code}"


async def show(request: Request, access: Access, invitation: Invitation, code: str) -> Response:
    if not (sitting.is_for_a_table(invitation) and sitting.has_yet_to_sit(access)):
        return go(request, home_of(access))
    node = schema_of(decoding.command_type(access.head.decider, _MAKE))
    asked = [field for field in node.schema["required"] if field != "player"]
    own = sitting.characters_of(access.campaign, access.by.player)
    return await inside(
        request,
        access,
        "door.html",
        code=code,
        characters={c.id: c.name for c in own},
        given={"type": _MAKE, "player": seat_id(access.by.player or "")},
        fields=forms.draw(node, "c", {}, lambda _: ((), True), asked),
    )


@router.post("/sit-down")
async def sit_down(request: Request, form: Form) -> Response:
    invitation = await auth.invitation(request, validated(Code, code=text(form, "code")).code)
    await auth.invitee(request, invitation)
    access = await auth.enter(request, invitation.stream, "campaign")
    character: str | NewCharacter = text(form, "character")[:200]
    if not character:
        decider = access.head.decider
        made = decoding.to_command(decider, decoding.fields_of(decider, form, "c"))
        if not isinstance(made, NewCharacter) or made.type != _MAKE:
            raise Malformed("malformed", "Pick a character, or make one.")
        character = made
    await sitting.sit_down(access, invitation, character)
    return go(request, home_of(access))
