"""Reads a form back into a command's JSON. A field's name is its path: `c/gm/dice`.

What cannot be read is passed on as typed, so that validation names it like any other mistake.
"""

import re
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json

from api.common.bodies import parse
from api.common.limits import BODY_VALUES
from api.web.browser import text
from api.web.forms.posted_form import PostedForm
from api.web.forms.schemas import Node, schema_of
from domain.decider import AnyDecider
from domain.model import Command
from domain.play.sessions import SitDown
from domain.refusal import Malformed
from infra.bounded_json import bounded

# As the value of any field of a character's row, it leaves the row out.
SKIP = "skip"

_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_NUMBER_LAST = re.compile(r"(?P<name>.*?)[\s:=]*(?P<number>[+-]?[0-9]+)?")
_NUMBER_FIRST = re.compile(r"(?P<number>[+-]?[0-9]+)\s+(?P<name>.*[^0-9])")


def given(encoded: str) -> dict[str, Any]:
    """What a page had already settled, which it carries as JSON."""
    with suppress(ValueError):
        found = from_json(bounded(encoded.encode() or b"{}", BODY_VALUES), allow_inf_nan=False)
        if isinstance(found, dict):
            return found
    raise Malformed("malformed", "This form is damaged. Load the page again.")


def number(typed: str) -> int | str:
    typed = typed.replace("−", "-")
    return int(typed) if _NUMBER.fullmatch(typed) else typed


def numbers(typed: str) -> list[int | str]:
    return [number(word) for word in re.split(r"[\s,.;]+", typed) if word]


def decode(node: Node, form: PostedForm, name: str) -> Any:
    """None for whatever was left empty."""
    typed = text(form, name)
    if node.is_mapping and not node.names:
        lines = filter(None, map(str.strip, typed.splitlines()))
        pairs = (_NUMBER_FIRST.fullmatch(line) or _NUMBER_LAST.fullmatch(line) for line in lines)
        return {pair["name"]: number(pair["number"] or "") for pair in pairs if pair} or None
    if node.is_mapping:
        kept = (key for key in form.members(name) if not _skipped(form, f"{name}/{key}"))
        return _filled({key: decode(node.item, form, f"{name}/{key}") for key in kept}) or None
    if node.kind == "object":
        fields = {key: decode(each, form, f"{name}/{key}") for key, each in node.properties.items()}
        # A field that the form shows speaks for itself, even when it has been emptied.
        shown = set(form.members(name))
        settled = {key: value for key, value in given(typed).items() if key not in shown}
        return {**settled, **_filled(fields)} or None
    if node.kind == "array":
        return _items(node.item, form, name) or None
    if not typed:
        return None
    if node.kind == "boolean":
        return typed != "no"
    return number(typed) if node.kind == "integer" else typed


def _items(item: Node, form: PostedForm, name: str) -> list[Any]:
    if item.kind in ("object", "array"):
        rows = (decode(item, form, f"{name}/{index}") for index in form.members(name))
        return [row for row in rows if row is not None]
    if item.kind == "integer":
        return numbers(text(form, name))
    lines = (line.strip() for value in form.getlist(name) for line in str(value).splitlines())
    return [line for line in lines if line]


def _skipped(form: PostedForm, name: str) -> bool:
    return any(text(form, f"{name}/{key}") == SKIP for key in form.members(name))


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def command_type(decider: AnyDecider, type: object) -> type[Command]:
    # Nobody can post this one, but a correction may hold it.
    if type == SitDown.tag():
        return SitDown
    for command in decider.commands():
        if command.tag() == type:
            return command
    raise Malformed("malformed", "This form is for no command. Load the page again.")


def fields_of(decider: AnyDecider, form: PostedForm, name: str) -> dict[str, Any]:
    model = command_type(decider, given(text(form, name)).get("type"))
    fields: dict[str, Any] = decode(schema_of(model), form, name)
    return fields


def to_command(decider: AnyDecider, fields: dict[str, Any]) -> Command:
    return parse(decider.posted.validate_json, to_json(fields))
