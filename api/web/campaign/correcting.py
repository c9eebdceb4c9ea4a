"""Making a correction: edit, preview, settle the conflicts, apply. The form holds all the state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import from_json, to_json

from api.common import problems
from api.common.auth import Member
from api.common.parameters import (
    Seq,
)
from api.web import wording
from api.web.browser import Form, go, home_of, options_of, text
from api.web.commands import chooser, playable
from api.web.forms import decoding
from api.web.forms import fields as forms
from api.web.forms.posted_form import PostedForm
from api.web.forms.schemas import schema_of
from api.web.rendering import inside
from domain import limits, names, texts
from domain.campaign.corrected_history import CorrectedEntry
from domain.model import Command
from domain.play.characters import ImportRow
from domain.play.story import Story
from domain.refusal import Malformed, Refusal
from domain.texts import ERASED, WITHHELD
from infra.app.access.admission import Access
from infra.app.reading import history
from infra.app.writing.recording import record
from projections.audit.differences import note_of
from projections.table.moves import play_commands
from projections.wording.narration import narrate

router = APIRouter()

_CONFLICTS_SHOWN = 10
# What a command carries that is not for people to change, by its type.
_SETTLED = {ImportRow.tag(): ("row",)}
# Beside a command's fields: handles on the texts that the form was filled in with.
_FILLED = "@"


def _handle(ref: str) -> str:
    return ref[-12:]


@dataclass
class _Edit:
    corrected: CorrectedEntry
    # The corrected story just before the entry: what its commands can name.
    story: Story
    commands: list[dict[str, Any]] = field(default_factory=list)
    # amend, void, or leave: to be decided again like any other entry.
    how: str = "amend"
    conflict: str | None = None

    def replacement(self) -> list[dict[str, Any]]:
        kept = [] if self.how == "void" else self.commands
        return [{key: value for key, value in each.items() if key != _FILLED} for each in kept]

    def erased(self, erased: frozenset[str]) -> dict[str, tuple[Command, str]]:
        """By its handle, where each of the entry's erased texts has stood: command and field."""
        return {
            _handle(ref): (step.command, key)
            for outcome in self.corrected.outcomes
            for step in outcome
            for key, value in step.command.model_dump(mode="json").items()
            for ref in erased.intersection(texts.REFERENCE.findall(to_json(value).decode()))
        }


def _as_sent(drawn: forms.Field, form: PostedForm) -> forms.Field:
    """Characters stay in the order that the form had them in, whichever of them are filled in."""
    fields = [_as_sent(each, form) for each in drawn.fields]
    if drawn.hint == "folded":
        sent = [f"{drawn.name}/{key}" for key in form.members(drawn.name)]
        fields.sort(key=lambda each: sent.index(each.name) if each.name in sent else len(sent))
    return replace(drawn, fields=fields)


class _Correction:
    def __init__(self, access: Access) -> None:
        access.keeper(access.campaign)
        self._access = access
        self._form = PostedForm()
        self.changes: dict[int, _Edit] = {}

    async def include(self, seq: object) -> _Edit:
        """Adds an entry, with the commands that now stand in its place."""
        if not isinstance(seq, int) or seq < 1 or len(self.changes) > limits.CHANGES:
            raise Malformed("unknown_entry", "Give the number of an entry.")
        if seq not in self.changes:
            found = await history.entry_to_correct(self._access, seq)
            change = self.changes[seq] = _Edit(*found)
            change.how = "amend" if change.corrected.steps else "void"
            for step in change.corrected.steps or change.corrected.outcomes[0]:
                change.commands.append(await self._shown(step.command))
        return self.changes[seq]

    async def _shown(self, command: Command) -> dict[str, Any]:
        stored = command.model_dump(mode="json", exclude_none=True)
        payload = to_json(stored).decode()
        shown: dict[str, Any] = from_json(await self._access.app.show(self._access.viewer, payload))
        rows = zip(shown.get("rows", ()), stored.get("rows", ()), strict=True)
        for seen, kept in ((shown, stored), *rows):
            for key in ("player", "name"):
                if seen.get(key) in (ERASED, WITHHELD) and texts.is_player(kept[key]):
                    seen[key] = texts.seat_id(kept[key])
        refs = set(texts.REFERENCE.findall(payload)) - self._access.campaign.erased
        return {**shown, _FILLED: sorted(map(_handle, refs))}

    async def _read(self, name: str, erased: Mapping[str, tuple[Command, str]]) -> dict[str, Any]:
        """A form that was left open, or a saved draft, may hold words that were erased since."""
        fields = decoding.fields_of(self._access.head.decider, self._form, name)
        filled = text(self._form, f"{name}/{_FILLED}").split()
        for command, key in (erased[handle] for handle in filled if handle in erased):
            if key in fields:
                fields[key] = (await self._shown(command))[key]
        return {**fields, _FILLED: [handle for handle in filled if handle not in erased]}

    async def read(self, form: PostedForm) -> None:
        self._form = form
        for seq in form.members("x"):
            name = f"x/{seq}"
            if (how := text(form, f"{name}/how")) == "leave":
                continue
            change = await self.include(decoding.number(seq))
            change.how = how
            places = [place for place in form.members(name) if place.isdigit()]
            erased = change.erased(self._access.campaign.erased)
            change.commands = [await self._read(f"{name}/{n}", erased) for n in places]

    async def edit(self, form: PostedForm) -> None:
        action, _, where = text(form, "action").partition(":")
        seq, _, place = where.partition("/")
        if action == "include":
            await self.include(decoding.number(text(form, "another")))
        elif action in ("before", "after") and (type := text(form, f"x/{seq}/insert")):
            commands = (await self.include(decoding.number(seq))).commands
            commands.insert(0 if action == "before" else len(commands), {"type": type})
        elif action == "remove":
            change = await self.include(decoding.number(seq))
            change.commands = [c for n, c in enumerate(change.commands) if str(n) != place]

    def command(self, reason: str) -> dict[str, Any]:
        if not self.changes:
            raise Malformed("no_change", "Amend or void at least one entry.")
        if not reason:
            raise Malformed("no_reason", "Give a reason.")
        changes = [
            {"entry": seq, "replace": change.replacement()}
            for seq, change in sorted(self.changes.items())
        ]
        return {"type": "correct", "reason": reason, "changes": changes}

    async def mark(self, conflicts: Any) -> None:
        for conflict in conflicts[:_CONFLICTS_SHOWN]:
            if conflict.get("journey"):
                continue
            named = conflict["entry"] in self.changes
            change = await self.include(conflict["entry"])
            change.conflict = wording.plainly("", conflict["detail"])
            change.how = change.how if named else "leave"

    def _draw(self, name: str, fields: dict[str, Any], story: Story) -> dict[str, Any]:
        access, settled = self._access, ("type", *_SETTLED.get(fields["type"], ()))
        node = schema_of(decoding.command_type(access.head.decider, fields["type"]))
        # With no name ticked, it must still be those who were present that it lists.
        roll: dict[str, list[str]] = {"present": []} if "present" in fields else {}
        unasked = (*settled, "absent") if roll else settled
        asked = [key for key in node.properties if key not in unasked]
        drawn = playable(
            access.campaign, forms.draw(node, name, fields, chooser(access, story), asked)
        )
        return {
            "filled": " ".join(fields.get(_FILLED, ())),
            "given": {key: fields.get(key) for key in settled} | roll,
            "fields": [_as_sent(each, self._form) for each in drawn],
        }

    def _block(self, seq: int, change: _Edit) -> dict[str, Any]:
        steps = change.corrected.steps or change.corrected.outcomes[0]
        return {
            "seq": seq,
            "text": narrate(self._access.game, self._access.campaign, steps),
            "note": note_of(steps),
            "how": change.how,
            "conflict": change.conflict,
            "commands": [
                self._draw(f"x/{seq}/{place}", fields, change.story)
                for place, fields in enumerate(change.commands)
            ],
        }

    def blocks(self) -> list[dict[str, Any]]:
        return [self._block(*each) for each in sorted(self.changes.items())]


async def _show(
    request: Request, access: Access, correction: _Correction, **found: Any
) -> Response:
    context = {
        "reason": "",
        "problem": None,
        "preview": None,
        "viewer": None,
        "draft": None,
        **found,
    }
    types = sorted(type for type in play_commands(access.game.rules) if "import" not in type)
    template = "correction.html" if "hx-request" in request.headers else "correct.html"
    return await inside(
        request, access, template, changes=correction.blocks(), types=types, **context
    )


@router.get("/correct")
async def begin_correction(request: Request, access: Member, entry: Seq) -> Response:
    correction = _Correction(access)
    corrected = (await correction.include(entry)).corrected
    # What the browser keeps its draft under. Once the entry is corrected, that draft is done with.
    return await _show(request, access, correction, draft=f"{entry}/{corrected.corrected_by or 0}")


@router.post("/correct")
async def continue_correction(request: Request, access: Member, form: Form) -> Response:
    correction, action, reason = _Correction(access), text(form, "action"), text(form, "reason")
    await correction.read(form)
    found: dict[str, Any] = {"reason": reason}
    try:
        await correction.edit(form)
        if action in ("preview", "apply"):
            command = decoding.to_command(access.head.decider, correction.command(reason))
            if action == "apply":
                posted = await record(access, [command], **options_of(form))
                return go(request, f"{home_of(access)}/entries/{posted.entries[0].seq}")
            posted = await record(access, [command], dry_run=True)
            found |= {"preview": posted.entries[0], "viewer": posted.viewer}
    except Refusal as refusal:
        await correction.mark(refusal.facts.get("conflicts", ()))
        problem, cast = problems.describe(refusal)[0], access.campaign.every_name()
        detail = wording.plainly(problem.code, names.without_ids(problem.detail, cast))
        found["problem"] = problem.model_copy(update={"detail": detail})
    return await _show(request, access, correction, **found)
