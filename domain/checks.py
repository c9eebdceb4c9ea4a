"""Checks on a command's fields, and when each is run.

What people send gets them all. `verify` runs those that are rules of the game, such as that a gift
is not negative. Loading runs none, so that a tighter check never makes history unreadable.
"""

from collections.abc import Callable, Sized
from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import Any, TypeVar

from pydantic import AfterValidator, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticKnownError, SchemaValidator, core_schema

T = TypeVar("T")
_SIZED = {"string": "Length", "array": "Items", "object": "Properties"}


class Reading(Enum):
    """Why stored bytes are being read. It is passed to pydantic as the `context`."""

    TO_LOAD = "load"
    TO_VERIFY = "verify"
    # From another server, whose people are held to the limits that ours are.
    TO_ADMIT = "admit"


def without_checks(schema: CoreSchema) -> SchemaValidator:
    """Reads as `TO_LOAD` does, but without calling each check only to be let through."""

    def bare(part: Any) -> Any:
        if isinstance(part, list):
            return [*map(bare, part)]
        if not isinstance(part, dict):
            return part
        if part.get("type") == "function-after":
            return bare(part["schema"] | ({"ref": part["ref"]} if "ref" in part else {}))
        return {key: bare(value) for key, value in part.items()}

    # Otherwise it would take each model's own validator, with the checks in it.
    return SchemaValidator(bare(schema), _use_prebuilt=False)


def as_rule(check: Callable[[T], T]) -> AfterValidator:
    def run(value: T, info: ValidationInfo) -> T:
        return value if info.context is Reading.TO_LOAD else check(value)

    return AfterValidator(run)


@dataclass(frozen=True)
class Between:
    """A rule: the value is from `low` to `high`."""

    low: int | date
    high: int | date

    def _check(self, value: Any, info: ValidationInfo) -> Any:
        if info.context is not Reading.TO_LOAD:
            if value < self.low:
                raise PydanticKnownError("greater_than_equal", {"ge": str(self.low)})
            if value > self.high:
                raise PydanticKnownError("less_than_equal", {"le": str(self.high)})
        return value

    def __get_pydantic_core_schema__(self, type: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(type))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        bounds = {"minimum": self.low, "maximum": self.high} if isinstance(self.low, int) else {}
        return {**handler(schema), **bounds}


@dataclass(frozen=True)
class Length:
    """A list's length is a rule. A string's is checked on input only, as no outcome rests on it."""

    most: int
    least: int = 0

    def _check(self, value: Sized, info: ValidationInfo) -> Sized:
        is_text = isinstance(value, str)
        if info.context is Reading.TO_LOAD or (is_text and info.context is Reading.TO_VERIFY):
            return value
        if len(value) < self.least:
            raise ValueError("must not be blank" if is_text else f"must list at least {self.least}")
        if len(value) > self.most:
            units = "characters" if is_text else "items"
            raise ValueError(f"must have at most {self.most} {units}")
        return value

    def __get_pydantic_core_schema__(self, type: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(type))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        described = handler(schema)
        what = _SIZED[described["type"]]
        least = {f"min{what}": self.least} if self.least else {}
        return {**described, **least, f"max{what}": self.most}
