"""Giving a command from a page: its form in a dialog, and its way to the write path."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.web import decoding, forms
from api.web.browser import Form, options_of, recorded, text
from api.web.rendering import inside
from api.web.schemas import schema_of
from domain import limits
from domain.campaign.state import Campaign
from domain.fields import GM_ONLY, fields_with
from domain.model import Command
from domain.play.story import Story
from domain.refusal import Malformed, Refusal
from infra.app import (
    leagues,
    play,
)
from infra.app.access import Access
from infra.app.recording import record
from projections import moves
from projections.game import Choice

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
    """Nobody is their own counterpart, and a player acts only as their own characters."""
    everyone = access.campaign.story.characters.values()
    barred = [given.get("character"), given.get("npc")]
    if field.name == "c/character" and access.by.role == "player":
        barred = [c.id for c in everyone if c.player != access.by.player or c.dead]
    return replace(field, choices=[c for c in field.choices if c.value not in barred])


def _nothing(_: str) -> tuple[Sequence[Choice], bool]:
    return (), True


def _not_for_players(command: type[Command], given: dict[str, Any]) -> set[str]:
    """The GM's own fields, and any that would make it another character's command."""
    others = command.sender.acts_as if command.actor_in(given) else ()
    return {*fields_with(GM_ONLY, command), *others}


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
        asked = [field for field in asked if field not in _not_for_players(command, settled)]
    fields = forms.draw(node, "c", settled, choose, asked)
    if isinstance(state, Campaign):
        fields = [_narrowed(access, settled, field) for field in playable(state, fields)]
    return await inside(
        request,
        access,
        "command.html",
        label=label,
        about=node.schema.get("description", "").partition("\n")[0].replace("`", ""),
        given=settled,
        fields=fields,
    )


@router.post("/do")
async def give_command(request: Request, access: Member, form: Form) -> Response:
    fields = decoding.fields_of(access.head.decider, form, "c")
    fields.pop(text(form, "omit"), None)
    command = decoding.to_command(access.head.decider, fields)
    if not isinstance(access.state, Campaign):
        await leagues.record(access, command, **options_of(form))
        return recorded(request, access)
    is_play = command.type in moves.play_commands(access.game.rules)
    if is_play and not text(form, "confirmed"):
        # Refusing is left to the write path, which also knows a repeat when it sees one.
        with suppress(Refusal):
            if danger := await play.deaths(access, command):
                return await inside(request, access, "lethal.html", risk=danger)
    await record(access, [command], **options_of(form))
    return recorded(request, access)


@campaign_router.post("/basket")
async def check_out(request: Request, access: Member, form: Form) -> Response:
    """Several commands, each some number of `times`. Until it is bought, a dry run prices it."""
    decider, commands = access.head.decider, []
    for line in decoding.members(form, "basket"):
        name = f"basket/{line}"
        fields = decoding.fields_of(decider, form, name)
        # A line with no count is in the basket once anything has been typed into it.
        times = decoding.number(text(form, f"{name}/times"))
        typed = fields != decoding.given(text(form, name))
        count = min(times, limits.BATCH + 1) if isinstance(times, int) else int(typed)
        commands += [decoding.to_command(decider, fields)] * count if count > 0 else []
        if len(commands) > limits.BATCH:
            raise Malformed("too_many", f"The limit is {limits.BATCH} things at once.")
    if commands and text(form, "buy"):
        await record(access, commands, **options_of(form))
        return recorded(request, access)
    if not commands:
        return await inside(request, access, "basket.html", lines=[], changes=[])
    lines, changes = await play.price(access, commands)
    return await inside(
        request, access, "basket.html", lines.viewer, lines=lines.entries, changes=changes
    )
