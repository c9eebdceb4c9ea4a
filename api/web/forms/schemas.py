"""A command's JSON schema, walked both to draw its form and to read that form back."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from pydantic import BaseModel

from domain.fields import Trait


@dataclass(frozen=True)
class Node:
    schema: dict[str, Any]
    definitions: dict[str, Any]

    def at(self, schema: dict[str, Any]) -> Self:
        """Looks through references and through `| None`."""
        while "$ref" in schema or "anyOf" in schema:
            reference = schema.get("$ref", "").rpartition("/")[2]
            inner = self.definitions[reference] if reference else schema["anyOf"][0]
            # A model's docstring is no hint for a field that holds one.
            inner = {k: v for k, v in inner.items() if not (reference and k == "description")}
            schema = {**inner, **{k: v for k, v in schema.items() if k not in ("$ref", "anyOf")}}
        return type(self)(schema, self.definitions)

    @property
    def kind(self) -> str:
        return str(self.schema.get("type", "string"))

    @property
    def label(self) -> str:
        return str(self.schema["title"])

    @property
    def hint(self) -> str:
        return str(self.schema.get("description", ""))

    def has(self, trait: Trait) -> bool:
        return trait.key in self.schema

    def label_of(self, value: object) -> str:
        """What to call one of this field's values."""
        if isinstance(value, bool):
            return "Yes" if value else "No"
        return str(self.schema.get("x-choices", {}).get(value) or value).replace("_", " ")

    @property
    def names(self) -> str | None:
        """The kind of thing that this string, or each key of this mapping, names."""
        names: str | None = self.schema.get("propertyNames", self.schema).get("x-names")
        return names

    @property
    def properties(self) -> dict[str, Self]:
        return {name: self.at(each) for name, each in self.schema.get("properties", {}).items()}

    @property
    def item(self) -> Self:
        """What a list or a mapping holds."""
        return self.at(self.schema.get("items") or self.schema["additionalProperties"])

    @property
    def is_mapping(self) -> bool:
        return self.kind == "object" and "properties" not in self.schema


@cache
def schema_of(model: type[BaseModel]) -> Node:
    schema = model.model_json_schema()
    return Node(schema, schema.get("$defs", {})).at(schema)
