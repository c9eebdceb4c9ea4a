"""Changing one of a campaign's options, on the record."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from domain import model, names
from domain.fields import Label, Text
from domain.frozen import replace
from domain.play.act import Act
from domain.play.story import OptionValue, Story
from domain.play.versions import require
from domain.refusal import Malformed, Refusal
from domain.senders import GM

S = TypeVar("S", bound=Story)


class ChangeOption(model.Command):
    """Play by another rule from here on. What was played before stands."""

    type: Literal["change_option"] = "change_option"
    option: Annotated[Label, Field(json_schema_extra={"x-names": "option"})]
    value: Label | bool | int
    reason: Text | None = None

    sender = GM
    mark = "ruling"


class OptionChanged(model.Event):
    type: Literal["option_changed"] = "option_changed"
    option: str
    value: OptionValue
    former: OptionValue


def decide(act: Act[S], command: ChangeOption) -> None:
    require(act.shared.has_house_rules)
    options, name, value = act.state.options, command.option, command.value
    now = options.every()
    if name not in now:
        raise names.unknown("option", name, now)
    title = type(options).model_fields[name].title
    try:
        # One field serves every option, so a form sends a number or a yes as words.
        if isinstance(value, str):
            value = TypeAdapter(type(now[name])).validate_python(value)
        value = options.model_validate({**dict(options), name: value}).every()[name]
    except ValidationError as error:
        fault = error.errors()[0]["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise Malformed("bad_option", f"“{title}” {fault}.", field="value") from None
    if value == now[name]:
        raise Refusal("no_change", f"“{title}” is that already.")
    act.emit(OptionChanged(option=name, value=value, former=now[name]))


def evolve(story: S, event: OptionChanged) -> S:
    return replace(story, options=story.options.model_copy(update={event.option: event.value}))
