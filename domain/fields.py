"""The field types of commands. Those marked with a `Ref` are swapped before `decide`."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, Field, GetJsonSchemaHandler, ValidationInfo
from pydantic.fields import FieldInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from domain import limits
from domain.checks import Between, Length, Reading, as_rule
from domain.names import ID, folded
from domain.refusal import Malformed
from domain.texts import REFERENCE, is_player

M = TypeVar("M", bound=BaseModel)

# Control characters, and the overrides that would let a name reverse the sentence around it.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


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


@dataclass(frozen=True)
class Trait:
    """Says something of a whole field, to the rules and, through its schema, to forms."""

    key: str

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {**handler(schema), self.key: True}


# It reports a real roll or draw. Left empty, the server rolls.
REAL_DICE = Trait("x-real-dice")
# Filling it in takes the command out of a player's hands.
GM_ONLY = Trait("x-gm-only")


@cache
def fields_with(trait: Trait, model: type[BaseModel]) -> Mapping[str, FieldInfo]:
    return {name: field for name, field in model.model_fields.items() if trait in field.metadata}


def choices(labels: dict[str, Any]) -> Any:
    """What a form calls each of a field's values."""
    return Field(json_schema_extra={"x-choices": labels})


def _keypad(keys: range) -> Any:
    return Field(json_schema_extra={"x-keypad": [*keys]})


def _prose(text: str) -> str:
    if _UNPRINTABLE.search(text):
        raise ValueError("must not hold control characters")
    if not (text := text.strip()):
        raise ValueError("must not be blank")
    return text


def _label(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(_prose(name).split()))
    if not folded(name):
        raise ValueError("must not be blank")
    return name


def _name(name: str) -> str:
    if ID.fullmatch(name) or REFERENCE.search(name):
        raise ValueError("must not look like one of the ledger's own ids")
    return name


def _character_name(name: str, info: ValidationInfo) -> str:
    is_stored = isinstance(info.context, Reading)
    if info.context is Reading.TO_LOAD or (
        is_stored and is_player(name) and REFERENCE.fullmatch(name)
    ):
        return name
    return _name(name)


_NAME_LENGTH = Length(limits.NAME, least=1)
# A name or an id, for finding something that exists.
# Normalising lengthens some letters, so the length is checked on both sides of it.
Label = Annotated[str, _NAME_LENGTH, as_rule(_label), _NAME_LENGTH]
# A name within the fiction, given to something new. It stays in the entry.
Name = Annotated[Label, as_rule(_name)]
# As stored, it may be a player's reference: see `campaign/namesakes.py`.
CharacterName = Annotated[Label, AfterValidator(_character_name)]
Text = Annotated[str, Length(limits.TEXT, least=1), as_rule(_prose), Ref("text")]
Player = Annotated[Label, Ref("player")]
KnownPlayer = Annotated[Label, Ref("known_player")]
CharacterRef = Annotated[Label, Ref("character")]
PersonRef = Annotated[Label, Ref("person")]

Count = Annotated[int, Between(0, limits.AMOUNT)]
Amount = Annotated[int, Between(1, limits.AMOUNT)]
SignedAmount = Annotated[int, Between(-limits.AMOUNT, limits.AMOUNT)]
Seq = Annotated[int, Between(1, limits.SEQ)]
RealFaces = Annotated[
    Annotated[tuple[SignedAmount, ...], Length(limits.DICE)] | None,
    REAL_DICE,
    Field(title="Faces", description="if you rolled real dice"),
    _keypad(range(1, 7)),
]
RealFace = Annotated[
    SignedAmount | None,
    REAL_DICE,
    Field(title="Face", description="if you rolled a real die"),
    _keypad(range(1, 7)),
]
RealHits = Annotated[
    SignedAmount | None,
    REAL_DICE,
    Field(title="Hits", description="if you rolled real dice"),
    _keypad(range(12)),
]


class Mention(NamedTuple):
    """One marked string of a command."""

    kind: str
    value: str
    field: str
    owner: str | None


def rewrite(model: M, swap: Callable[[Mention], str]) -> M:
    """A copy of `model` with each marked string swapped, however deeply it is nested."""
    swapped: dict[str, object] = {}
    for field, ref in _refs(type(model)).items():
        value = getattr(model, field)
        if value is not None and (ref or not isinstance(value, (str, int))):
            owner = swapped.get(ref.owner) if ref and ref.owner else None
            owner = owner if isinstance(owner, str) else None
            swapped[field] = _rewritten(value, swap, field, ref, owner)
    return model.model_copy(update=swapped)


def _rewritten(
    value: object, swap: Callable[[Mention], str], field: str, ref: Ref | None, owner: str | None
) -> object:
    if isinstance(value, str) and ref:
        return swap(Mention(ref.kind, value, field, owner))
    if isinstance(value, tuple):
        return tuple(_rewritten(item, swap, field, ref, owner) for item in value)
    if isinstance(value, dict):
        keyed = {
            _rewritten(k, swap, field, ref, owner): _rewritten(v, swap, field, None, None)
            for k, v in value.items()
        }
        if len(keyed) < len(value):
            raise Malformed("named_twice", f"`{field}` names one and the same twice.")
        return keyed
    return rewrite(value, swap) if isinstance(value, BaseModel) else value


@cache
def _refs(model: type[BaseModel]) -> Mapping[str, Ref | None]:
    def search(*parts: object) -> Ref | None:
        found = (part if isinstance(part, Ref) else search(*get_args(part)) for part in parts)
        return next(filter(None, found), None)

    return {name: search(*f.metadata, f.annotation) for name, f in model.model_fields.items()}
