"""Giving a command from a page: its form in a dialog, and its way to the write path."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.common.inputs import write_options
from api.web.browser import Form, options_of, recorded, text
from api.web.forms import decoding
from api.web.forms import fields as forms
from api.web.forms.posted_form import PostedForm
from api.web.forms.schemas import schema_of
from api.web.rendering import inside
from domain import limits
from domain.campaign.state import Campaign
from domain.campaign.undo import Undo
from domain.fields import GM_ONLY, fields_with
from domain.model import Command
from domain.play.house_rules import ChangeOption
from domain.play.story import Story
from domain.refusal import Malformed
from infra.app.access.admission import Access
from infra.app.commands import record
from infra.app.writing import forms as table_forms
from projections.game import Choice
from projections.table import moves

router = APIRouter()
campaign_router = APIRouter()

Short = Annotated[str, Query(max_length=2_000)]


def chooser(access: Access, story: Story) -> forms.Chooser:
    open_kinds = ("player", *access.game.views.open_kinds)
    return lambda kind: (
        moves.choices(access.game, access.campaign, story, kind),
        kind in open_kinds,
    )


def playable(campaign: Campaign, fields: list[forms.Field]) -> list[forms.Field]:
    return forms.without_real_dice(fields) if campaign.story.options.dice == "server" else fields


def _narrowed(access: Access, given: dict[str, Any], field: forms.Field) -> forms.Field:
    """Only those who are here can be picked, nobody as their own counterpart."""
    everyone = access.campaign.story.characters.values()
    barred = [given.get("character"), given.get("npc")]
    barred += [c.id for c in everyone if c.dead or (c.absent and field.name != "c/absent")]
    if field.name == "c/character" and access.by.role == "player":
        barred += [c.id for c in everyone if c.player != access.by.player]
    return replace(
        field,
        choices=[choice for choice in field.choices if choice.value not in barred],
        fields=[
            _narrowed(access, given, each)
            for each in field.fields
            if each.name.rpartition("/")[2] not in barred
        ],
    )


def _for_option(story: Story, name: object, field: forms.Field) -> forms.Field:
    now = story.options.every()
    if field.name != "c/value" or not isinstance(name, str) or name not in now:
        return field
    return forms.for_option(schema_of(type(story.options)).properties[name], field, now[name])


def _nothing(_: str) -> tuple[Sequence[Choice], bool]:
    return (), True


def _not_for_players(command: type[Command], given: dict[str, Any]) -> set[str]:
    """The GM's own fields, and any that would make it another character's command."""
    others = command.sender.acts_as if command.actor_in(given) else ()
    return {*fields_with(GM_ONLY, command), *others}


def _is_at_table(access: Access, command: type[Command]) -> bool:
    return command is Undo or command.tag() in moves.play_commands(access.game.rules)


@router.get("/form")
async def show_form(
    request: Request, access: Member, given: Short, label: Short = "", ask: Short = ""
) -> Response:
    settled, state = decoding.given(given), access.state
    command = decoding.command_type(access.head.decider, settled.get("type"))
    node = schema_of(command)
    asked = [*ask.split(","), "note"] if ask else [f for f in node.properties if f not in settled]
    choose = chooser(access, state.story) if isinstance(state, Campaign) else _nothing
    if access.by.role == "player":
        barred = _not_for_players(command, settled)
        asked = [field for field in asked if field not in barred]
    fields = forms.draw(node, "c", settled, choose, asked)
    if isinstance(state, Campaign):
        fields = [_narrowed(access, settled, field) for field in playable(state, fields)]
        if command is ChangeOption:
            fields = [_for_option(state.story, settled.get("option"), field) for field in fields]
    return await inside(
        request,
        access,
        "command.html",
        label=label,
        about=node.schema.get("description", "").partition("\n")[0].replace("`", ""),
        given=settled,
        fields=fields,
        previews=isinstance(state, Campaign) and _is_at_table(access, command),
    )


async def _send(
    request: Request, access: Access, form: PostedForm, commands: Sequence[Command]
) -> Response:
    """Shows what the form would record, or records it if that is what it showed."""
    if text(form, "look"):
        _, forecast, viewer = await table_forms.preview(access, commands)
        return await inside(request, access, "forecast.html", viewer, forecast=forecast, asks=None)
    # The button that confirms a forecast has the last entry that the forecast took in.
    confirmed = text(form, "confirmed")
    seen = write_options({"expect": confirmed or text(form, "seen") or "0"})["expect"]
    expect = options_of(form).get("expect")
    try:
        done = await table_forms.submit(
            access, commands, seen=seen, confirmed=bool(confirmed), expect=expect
        )
    except table_forms.Unconfirmed as held:
        asks = "changed" if held.changed else "costly"
        return await inside(
            request, access, "forecast.html", held.viewer, forecast=held.forecast, asks=asks
        )
    return recorded(request, access, done.entries[-1].seq)


@router.post("/do")
async def give_command(request: Request, access: Member, form: Form) -> Response:
    fields = decoding.fields_of(access.head.decider, form, "c")
    fields.pop(text(form, "omit"), None)
    command = decoding.to_command(access.head.decider, fields)
    if isinstance(access.state, Campaign) and _is_at_table(access, type(command)):
        return await _send(request, access, form, [command])
    if text(form, "look"):
        raise Malformed("malformed", "This form has no preview.")
    await record(access, command, **options_of(form))
    return recorded(request, access)


@campaign_router.post("/basket")
async def check_out(request: Request, access: Member, form: Form) -> Response:
    """Several commands as one act, each some number of `times`."""
    decider, commands = access.head.decider, []
    for line in form.members("basket"):
        name = f"basket/{line}"
        fields = decoding.fields_of(decider, form, name)
        # A line with no count is in the basket once anything has been typed into it.
        times = decoding.number(text(form, f"{name}/times"))
        typed = fields != decoding.given(text(form, name))
        count = min(times, limits.BATCH + 1) if isinstance(times, int) else int(typed)
        commands += [decoding.to_command(decider, fields)] * count if count > 0 else []
        if len(commands) > limits.BATCH:
            raise Malformed("too_many", f"The limit is {limits.BATCH} things at once.")
    if not commands or not all(_is_at_table(access, type(each)) for each in commands):
        raise Malformed("nothing_chosen", "Choose something first.")
    return await _send(request, access, form, commands)
