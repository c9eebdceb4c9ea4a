"""Giving a command from a page: its form in a dialog, and its way to the write path."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.common.inputs import write_options
from api.web.browser import Form, options_of, recorded, text, validated
from api.web.forms import decoding, lines
from api.web.forms import fields as forms
from api.web.forms.posted_form import PostedForm
from api.web.forms.schemas import schema_of
from api.web.league.roster import ask_about
from api.web.rendering import inside
from domain.campaign.state import Campaign
from domain.campaign.undo import Undo
from domain.fields import GM_ONLY, Seq, fields_with
from domain.model import Command, Input
from domain.play.characters import Adjust
from domain.play.house_rules import ChangeOption
from domain.play.sessions import Arrive, StartSession
from domain.play.story import Story
from domain.refusal import Malformed
from infra.app.access.admission import Access
from infra.app.commands import record
from infra.app.leagues import people
from infra.app.leagues.organising import ScoresWouldMove
from infra.app.writing import forms as table_forms
from infra.app.writing import taking_back, unsent
from projections.game import Choice
from projections.table import moves
from projections.table.forecasts import Forecast
from projections.viewer import Viewer

router = APIRouter()
campaign_router = APIRouter()

_PEOPLE = ("person", "merged_person")
Short = Annotated[str, Query(max_length=2_000)]


class _Void(Input):
    """The earlier ruling to void, in place of the one that the form holds."""

    void: Seq


def chooser(access: Access, story: Story, among: Collection[str] | None = None) -> forms.Chooser:
    open_kinds = ("player", *access.game.views.open_kinds)
    return lambda kind: (
        moves.choices(access.game, access.campaign, story, kind, among),
        kind in open_kinds,
    )


def playable(campaign: Campaign, fields: list[forms.Field]) -> list[forms.Field]:
    return forms.without_real_dice(fields) if campaign.story.options.dice == "server" else fields


def _narrowed(access: Access, given: dict[str, Any], field: forms.Field) -> forms.Field:
    """Nobody can be picked as their own counterpart, and a player acts as their own."""
    barred = [given.get("character"), given.get("npc")]
    if field.name == "c/character" and access.by.role == "player":
        barred += [c.id for c in access.campaign.story.party() if c.player != access.by.player]
    return replace(
        field,
        choices=[choice for choice in field.choices if choice.value not in barred],
        fields=[
            _narrowed(access, given, each)
            for each in field.fields
            if each.name.rpartition("/")[2] not in barred
        ],
    )


def _pickable(story: Story, command: type[Command], given: dict[str, Any]) -> Collection[str]:
    """Those who are here, and the one whom the form is about, as their things can be picked."""
    if command in (StartSession, Arrive):
        return dict.fromkeys(c.id for c in story.characters.values() if c.in_play)
    own = given.get("character")
    named = [own] if isinstance(own, str) and own in story.characters else []
    return dict.fromkeys((*story.here_ids(), *named))


def _for_option(story: Story, name: object, field: forms.Field) -> forms.Field:
    now = story.options.every()
    if field.name != "c/value" or not isinstance(name, str) or name not in now:
        return field
    return forms.for_option(schema_of(type(story.options)).properties[name], field, now[name])


def _nothing(_: str) -> tuple[Sequence[Choice], bool]:
    return (), True


def _from_roster(roster: Mapping[str, Sequence[Choice]], besides: object) -> forms.Chooser:
    return lambda kind: (
        [c for c in roster.get(kind, ()) if c.value != besides],
        kind not in roster,
    )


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
    choose: forms.Chooser = _nothing
    if isinstance(state, Campaign):
        choose = chooser(access, state.story, _pickable(state.story, command, settled))
    elif any(node.properties[f].names in _PEOPLE for f in asked if f in node.properties):
        choose = _from_roster(await people.choices(access), settled.get("person"))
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


async def send(
    request: Request,
    access: Access,
    form: PostedForm,
    commands: Sequence[Command],
    *,
    is_bare: bool = False,
) -> Response:
    """Shows what the form would record, or records it if that is what it showed."""
    page, waits = lines.page_of(access.head.decider, form), bool(text(form, "waits"))
    action = table_forms.Action(commands, page, is_bare, waits)

    async def show(forecast: Forecast, viewer: Viewer, asks: str | None) -> Response:
        found = {"forecast": forecast, "asks": asks, "waits": waits}
        return await inside(request, access, "forecast.html", viewer, None, **found)

    if text(form, "look"):
        outlook = await table_forms.preview(access, action)
        return await show(outlook.forecast, outlook.viewer, None)
    # The button that confirms a forecast has the last entry that the forecast took in.
    confirmed = text(form, "confirmed")
    seen = write_options({"expect": confirmed or text(form, "seen") or "0"})["expect"]
    try:
        done, along = await table_forms.submit(
            access,
            action,
            seen=seen,
            confirmed=bool(confirmed),
            dropping=form.getlist("dropping"),
            expect=options_of(form).get("expect"),
        )
    except table_forms.Unconfirmed as held:
        return await show(held.forecast, held.viewer, "changed" if held.changed else "costly")
    return recorded(request, access, done.entries[-1].seq, along=along, waits=waits)


@router.post("/do")
async def give_command(request: Request, access: Member, form: Form) -> Response:
    fields = decoding.fields_of(access.head.decider, form, "c")
    is_bare = fields == decoding.given(text(form, "c"))
    fields.pop(text(form, "omit"), None)
    command = decoding.to_command(access.head.decider, fields)
    if isinstance(command, Adjust) and (void := text(form, "void")) and not text(form, "look"):
        command = taking_back.voiding(validated(_Void, void=decoding.number(void)).void, command)
    if isinstance(access.state, Campaign) and _is_at_table(access, type(command)):
        return await send(request, access, form, [command], is_bare=is_bare)
    if text(form, "look"):
        raise Malformed("malformed", "This form has no preview.")
    try:
        await record(access, command, **options_of(form), confirmed=bool(text(form, "confirmed")))
    except ScoresWouldMove as held:
        return await ask_about(request, access, held)
    return recorded(request, access)


@campaign_router.post("/basket")
async def check_out(request: Request, access: Member, form: Form) -> Response:
    """Several commands as one act, each some number of `times`."""
    decider = access.head.decider
    commands = lines.commands_of(decider, lines.lines_of(decider, form))
    if not commands or not all(_is_at_table(access, type(each)) for each in commands):
        raise Malformed("nothing_chosen", "Choose something first.")
    return await send(request, access, form, commands)


@campaign_router.put("/unsent", status_code=204)
async def note_unsent(access: Member, form: Form) -> None:
    await unsent.note(access, lines.page_of(access.head.decider, form))
