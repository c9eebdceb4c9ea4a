"""Draws any command's form from its schema, so that every command has a page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from api.web.forms.schemas import Node
from domain.fields import REAL_DICE
from projections.game import Choice

# The things of a kind that a field may name, and whether it may also name a new one.
Chooser = Callable[[str], tuple[Sequence[Choice], bool]]

_SPARE_ROWS = 8
_YES_NO = [Choice("yes", "Yes"), Choice("no", "No")]


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    # text, prose, lines, number, numbers, date, select, checkbox, checks, group or rows
    control: str
    required: bool = False
    value: Any = ""
    hint: str = ""
    placeholder: str = ""
    choices: Sequence[Choice] = ()
    limits: Mapping[str, int] = field(default_factory=dict)
    fields: Sequence["Field"] = ()
    # A blank row of a list, shown only when another is asked for.
    spare: bool = False
    real_dice: bool = False
    # What a keypad offers for it.
    keys: Sequence[int] = ()
    # An option that most groups leave as the book has it.
    house_rule: bool = False


def without_real_dice(fields: Sequence[Field]) -> list[Field]:
    """The same form for a campaign in which only the server rolls and draws."""
    return [
        replace(each, fields=without_real_dice(each.fields))
        for each in fields
        if not each.real_dice
    ]


def draw(
    node: Node,
    name: str,
    values: Mapping[str, Any],
    choose: Chooser,
    only: Sequence[str] | None = None,
) -> list[Field]:
    """An object's fields, or `only` some in that order, filled with `values`. The note is last."""
    drawn = []
    properties = node.properties
    keys = dict.fromkeys(key for key in (properties if only is None else only) if key in properties)
    for key in sorted(keys, key=lambda key: key == "note"):
        each = properties[key]
        # Whether a command is an offer, or comes of an import, is for the ledger to work out.
        automatic = key == "type" or (
            key in ("offer", "imported") and each.kind == "boolean" and not values.get(key)
        )
        if automatic:
            continue
        value = values.get(key)
        required = key in node.schema.get("required", ())
        blank = Field(
            f"{name}/{key}",
            each.label,
            "text",
            required,
            hint=each.hint,
            real_dice=each.has(REAL_DICE),
            keys=each.schema.get("x-keypad", ()),
        )
        owner = values.get(each.schema.get("x-owner", ""))
        drawn.append(_field(each, blank, value, choose, each.names, owner))
    return drawn


def for_option(option: Node, blank: Field, now: object) -> Field:
    """A field that may hold any option's value, as the control for this one."""
    plain = option.at({key: each for key, each in option.schema.items() if key != "default"})
    return _field(plain, replace(blank, label=option.label), now, lambda _: ((), True), None)


def _field(
    node: Node, blank: Field, value: Any, choose: Chooser, kind: str | None, owner: object = None
) -> Field:
    schema, default = node.schema, node.schema.get("default")
    if node.is_mapping:
        return _mapping(node, blank, value if isinstance(value, dict) else {}, choose)
    if node.kind == "object":
        fields = draw(node, blank.name, value if isinstance(value, dict) else {}, choose)
        # A row that may be left out must be able to stay empty.
        fields = [replace(each, required=each.required and blank.required) for each in fields]
        return replace(blank, control="group", fields=fields)
    if node.kind == "array":
        return _array(node, blank, value if isinstance(value, list) else [], choose)
    if node.kind == "boolean" and default is False:
        return replace(blank, control="checkbox", value=bool(value))
    if node.kind == "boolean":
        chosen = {"True": "yes", "False": "no"}.get(str(default if value is None else value), "")
        return replace(blank, control="select", choices=_YES_NO, value=chosen)
    typed = "" if value is None or value == default else str(value)
    blank = replace(blank, value=typed, placeholder="" if default is None else str(default))
    if options := schema.get("enum") or schema.get("examples"):
        choices = [Choice(str(o), node.label_of(o)) for o in options if o != default]
        usual = "" if default is None else node.label_of(default)
        return replace(blank, control="select", choices=choices, placeholder=usual)
    if node.kind == "integer":
        limits = {end[:3]: schema[end] for end in ("minimum", "maximum") if end in schema}
        return replace(blank, control="number", limits=limits)
    if schema.get("format") == "date":
        return replace(blank, control="date")
    if kind == "text":
        return replace(blank, control="prose")
    return _named(blank, choose, kind, owner) if kind else blank


def _named(blank: Field, choose: Chooser, kind: str, owner: object) -> Field:
    choices, is_open = choose(kind)
    if is_open:
        known = {choice.value: choice.label for choice in choices}
        return replace(blank, choices=choices, value=known.get(blank.value, blank.value))
    owners = {choice.value: choice.label for choice in choose("character")[0]}
    if owner:
        choices = [choice for choice in choices if choice.owner in (None, owner)]
    else:
        choices = [
            replace(c, label=f"{c.label} ({owners[c.owner]})") if c.owner else c for c in choices
        ]
    if blank.value and all(choice.value != blank.value for choice in choices):
        choices = [*choices, Choice(blank.value, blank.value)]
    if usual := next((c for c in choices if c.value == blank.placeholder), None):
        blank, choices = replace(blank, placeholder=usual.label), [c for c in choices if c != usual]
    return replace(blank, control="select", choices=choices)


def _mapping(node: Node, blank: Field, value: dict[str, Any], choose: Chooser) -> Field:
    if not node.names:
        lines = "\n".join(f"{key}: {number}" for key, number in value.items())
        return replace(blank, control="lines", value=lines, hint="One on each line, as Name: 2")
    keys = {**{key: key for key in value}, **{c.value: c.label for c in choose(node.names)[0]}}
    fields = [
        _field(node.item, Field(f"{blank.name}/{key}", label, "text"), value.get(key), choose, None)
        for key, label in keys.items()
    ]
    return replace(blank, control="group", fields=fields, value=bool(value), hint="folded")


def _array(node: Node, blank: Field, value: list[Any], choose: Chooser) -> Field:
    item = node.item
    if item.kind in ("object", "array"):
        shown = max(len(value), node.schema.get("minItems", 0))
        rows = [
            _field(
                item,
                Field(f"{blank.name}/{n}", f"{n + 1}", "text", spare=n >= shown),
                row,
                choose,
                None,
            )
            for n, row in enumerate([*value, *[None] * _SPARE_ROWS])
        ]
        return replace(blank, control="rows", fields=rows)
    if item.kind == "integer":
        typed = " ".join(map(str, value))
        return replace(blank, control="numbers", value=typed, placeholder="such as 3 5")
    if values := item.schema.get("enum"):
        choices = [Choice(each, item.label_of(each)) for each in values]
        return replace(blank, control="checks", choices=choices, value=value)
    if item.names and item.names != "text":
        return replace(blank, control="checks", choices=choose(item.names)[0], value=value)
    return replace(
        blank,
        control="lines",
        value="\n".join(map(str, value)),
        hint=", ".join(filter(None, ("One on each line", blank.hint))),
    )
