"""Who is here? Starting a session with them, and who comes or goes during it."""

from fastapi import APIRouter, Request, Response

from api.common.auth import Keeper, Member
from api.web.browser import Form, go, home_of
from api.web.commands import send
from api.web.forms import decoding
from api.web.forms import fields as forms
from api.web.forms.schemas import schema_of
from api.web.rendering import inside
from domain.play.sessions import StartSession
from infra.app.reading.attendance import everybody

router = APIRouter()


@router.get("/here")
async def show_who_is_here(request: Request, access: Member) -> Response:
    story = access.campaign.story
    return await inside(
        request,
        access,
        "here.html",
        everybody=await everybody(access),
        session=story.session.number,
        ended=story.ended,
    )


@router.get("/start")
async def ask_who_is_here(request: Request, access: Keeper) -> Response:
    node, asked = schema_of(StartSession), ("title", "played_on", "note")
    return await inside(
        request,
        access,
        "start.html",
        everybody=await everybody(access),
        session=access.campaign.story.session.number,
        fields=forms.draw(node, "c", {}, lambda _: ((), True), asked),
    )


@router.post("/start")
async def start_session(request: Request, access: Keeper, form: Form) -> Response:
    decider = access.head.decider
    fields = decoding.decode(schema_of(StartSession), form, "c") or {}
    # With no name ticked nobody is present, where the command alone would seat everybody.
    command = decoding.to_command(decider, {"present": [], **fields, "type": StartSession.tag()})
    answer = await send(request, access, form, [command])
    return go(request, home_of(access)) if answer.status_code == 204 else answer
