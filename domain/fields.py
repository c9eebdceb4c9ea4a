"""The field types of commands. Those marked with a `Ref` are swapped before `decide`."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, TypeVar, get_args
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, Field, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from domain import limits
from domain.names import ID, folded
from domain.refusal import Malformed
from domain.texts import REFERENCE

M = TypeVar("M", bound=BaseModel)

# Control characters, and the overrides that would let a name reverse the sentence around it.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_time_zones = cache(available_timezones)


@dataclass(frozen=True)
class Ref:
    """Marks a string (or a mapping's keys) as naming a `kind` of thing.

    `owner` is the field beside it, declared earlier, that names whose thing it is.
    """

    kind: str
    owner: str | None = None

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        owner = {"x-owner": self.owner} if self.owner else {}
        return {**handler(schema), "x-names": self.kind, **owner}


def _prose(text: str) -> str:
    if _UNPRINTABLE.search(text):
        raise ValueError("must not hold control characters")
    if not (text := text.strip()):
        raise ValueError("must not be blank")
    return text


def _label(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(_prose(name).split()))
    # Normalising lengthens some letters, and what is stored must pass this check when it is read.
    if len(name) > limits.NAME:
        raise ValueError(f"must have at most {limits.NAME} characters")
    if not folded(name):
        raise ValueError("must not be blank")
    return name


def _name(name: str) -> str:
    if ID.fullmatch(name) or REFERENCE.search(name):
        raise ValueError("must not look like one of the ledger's own ids")
    return name


def _time_zone(name: str) -> str:
    if name not in _time_zones():
        raise ValueError("must be a time zone such as Europe/Berlin")
    return name


# A name or an id, for finding something that exists.
Label = Annotated[str, Field(min_length=1, max_length=limits.NAME), AfterValidator(_label)]
# A name within the fiction, given to something new. It stays in the entry.
Name = Annotated[Label, AfterValidator(_name)]
Text = Annotated[
    str, Field(min_length=1, max_length=limits.TEXT), AfterValidator(_prose), Ref("text")
]
Player = Annotated[Label, Ref("player")]
KnownPlayer = Annotated[Label, Ref("known_player")]
CharacterRef = Annotated[Label, Ref("character")]
TimeZone = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_time_zone)]

Count = Annotated[int, Field(ge=0, le=limits.AMOUNT)]
Amount = Annotated[int, Field(ge=1, le=limits.AMOUNT)]
SignedAmount = Annotated[int, Field(ge=-limits.AMOUNT, le=limits.AMOUNT)]
Seq = Annotated[int, Field(ge=1, le=limits.SEQ)]
Faces = Annotated[tuple[SignedAmount, ...], Field(max_length=limits.DICE)]


@dataclass(frozen=True)
class Mention:
    """One marked string of a command."""

    kind: str
    value: str
    field: str
    owner: str | None


def rewrite(model: M, swap: Callable[[Mention], str]) -> M:
    """A copy of `model` with each marked string swapped, however deeply it is nested."""
    swapped: dict[str, object] = {}

    def visit(value: object, field: str, ref: Ref | None) -> object:
        if isinstance(value, str) and ref:
            owner = swapped.get(ref.owner) if ref.owner else None
            return swap(Mention(ref.kind, value, field, owner if isinstance(owner, str) else None))
        if isinstance(value, tuple):
            return tuple(visit(item, field, ref) for item in value)
        if isinstance(value, dict):
            keyed = {visit(k, field, ref): visit(v, field, None) for k, v in value.items()}
            if len(keyed) < len(value):
                raise Malformed("named_twice", f"`{field}` names one and the same twice.")
            return keyed
        return rewrite(value, swap) if isinstance(value, BaseModel) else value

    for field, ref in _refs(type(model)).items():
        if (value := getattr(model, field)) is not None:
            swapped[field] = visit(value, field, ref)
    return model.model_copy(update=swapped)


@cache
def _refs(model: type[BaseModel]) -> Mapping[str, Ref | None]:
    def search(*parts: object) -> Ref | None:
        found = (part if isinstance(part, Ref) else search(*get_args(part)) for part in parts)
        return next(filter(None, found), None)

    return {name: search(*f.metadata, f.annotation) for name, f in model.model_fields.items()}
