"""The bases of everything that is written to a log."""

from collections.abc import Mapping
from functools import cache
from inspect import get_annotations
from operator import is_
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationInfo, model_validator

from domain.checks import Reading
from domain.fields import GM_ONLY, Text, fields_with
from domain.senders import Sender

Mark = Literal["ruling", "import", "report"]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)

    # Pydantic's record of which fields were given is half of a model's weight, and nothing here
    # reads it. So all count as given, and the setter is a builtin that does nothing with it.
    __pydantic_fields_set__ = property(lambda self: set(vars(self)), is_)  # type: ignore


class Input(Model):
    """What people send. Strict, so that `true`, `1.5` and `"3"` never pass for a number.

    A form labels each field with its `title`, and shows its `description` as a hint.
    """

    model_config = ConfigDict(
        strict=True, field_title_generator=lambda name, _: name.replace("_", " ").capitalize()
    )

    def check_fields(self) -> None:
        """Raises `ValueError` if the fields make no sense together."""

    @model_validator(mode="after")
    def _checked(self, info: ValidationInfo) -> Self:
        if info.context is not Reading.TO_LOAD:
            self.check_fields()
        return self


def _require_type(schema: dict[str, Any]) -> None:
    """It has a default for the code's sake, but a command cannot be read without it."""
    schema["required"] = ["type", *schema.get("required", ())]


class Command(Input):
    """An intent. It arrives with names and prose, and is stored with ids and references."""

    model_config = ConfigDict(json_schema_extra=_require_type)

    type: str
    note: Text | None = None

    sender: ClassVar[Sender]
    # Shown wherever the entry is, as its changes come from outside the rules.
    mark: ClassVar[Mark | None] = None
    # Deciding it looks up earlier entries or players' names, so it must not hold up others.
    slow: ClassVar[bool] = False

    @classmethod
    def __pydantic_init_subclass__(cls, **_: object) -> None:
        if "type" in get_annotations(cls) and "sender" not in vars(cls):
            raise TypeError(f"{cls.__name__} must say who may send it, as its `sender`.")

    @classmethod
    def tag(cls) -> str:
        return str(cls.model_fields["type"].default)

    @classmethod
    @cache
    def required(cls) -> frozenset[str]:
        """The fields that must be given, by their names in JSON."""
        return frozenset(f.alias or n for n, f in cls.model_fields.items() if f.is_required())

    @classmethod
    def needs_gm(cls, given: Mapping[str, object]) -> bool:
        """Whether these fields, which may be only some of them, settle what is the GM's to say."""
        return any(
            given.get(name, field.default) not in (field.default, {})
            for name, field in fields_with(GM_ONLY, cls).items()
        )

    @classmethod
    def actor_in(cls, given: Mapping[str, object]) -> str | None:
        """The character whose player may send it with these fields. None leaves it to the GM."""
        actor = next(filter(None, map(given.get, cls.sender.acts_as)), None)
        return str(actor) if actor and not cls.needs_gm(given) else None

    def actor(self) -> str | None:
        return self.actor_in(vars(self))

    def is_secret(self) -> bool:
        """Whether its texts are all sealed, for only the GM to read until they are revealed."""
        return False

    def with_prose_apart(self) -> Self:
        """The same, with any words that must not stay in the entry moved into one of its texts."""
        return self


class Event(Model):
    """An outcome. It holds all that folding it needs, so that loading consults no rule."""

    type: str


class Made(Event):
    """Brings a named thing into being. An amended entry hands the id on to its replacement."""

    id: str
    name: str
