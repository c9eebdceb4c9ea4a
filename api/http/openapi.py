"""Finishes FastAPI's OpenAPI document, so that a client generated from it is whole."""

import json
import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any, get_args

from fastapi import FastAPI
from pydantic import TypeAdapter

from api.games import GAMES
from domain.campaign.corrected_history import EntryRevised
from projections.game import deciders_of

Schema = dict[str, Any]

_REF = "#/components/schemas/"
_ANY_EVENT = {"$ref": f"{_REF}AnyEvent"}
_FEEDS = {"/leaderboard/feed": "Standings", "/feed": "EntryView"}
# Pydantic's name for a class whose own name is taken: its module's path, and then its own.
_QUALIFIED = re.compile(r"\bdomain__(?:games__)?([a-z]+(?:_[a-z]+)*)__(?:\w+__)?([A-Z]\w*)")


def install(site: FastAPI) -> None:
    draft = site.openapi
    site.openapi = cache(lambda: _finished(draft()))  # type: ignore[method-assign]


def _finished(document: Schema) -> Schema:
    schemas = document["components"]["schemas"]
    schemas |= _events(schemas)
    for name in ("EntryView", "Preview", "Step"):
        schemas[name]["properties"]["events"] = _with_events(schemas[name]["properties"]["events"])
    schemas["Step"]["properties"]["command"] = schemas["EntryView"]["properties"]["command"]
    for name, schema in schemas.items():
        for part in _parts(schema):
            _plain(part)
        schema["title"] = name
    # What we send is declared as a reply, so that it is described as it is written, not as read.
    message = document["webhooks"]["message"]["post"]
    message["requestBody"] = {"content": message["responses"]["200"].pop("content")}
    for path, operations in (document["paths"] | document["webhooks"]).items():
        for operation in operations.values():
            _finish_operation(path, operation)
    return document


def _finish_operation(path: str, operation: Schema) -> None:
    for body in (operation.get("requestBody", {}), *operation["responses"].values()):
        for media_type, content in body.get("content", {}).items():
            for part in _parts(content.get("schema", {})):
                _plain(part)
            if media_type == "text/event-stream":
                name = next(name for end, name in _FEEDS.items() if path.endswith(end))
                content["itemSchema"]["properties"]["data"] |= {
                    "contentMediaType": "application/json",
                    "contentSchema": {"$ref": _REF + name},
                }


def _with_events(schema: Schema) -> Schema:
    for part in list(_parts(schema)):
        if part.get("type") == "array":
            part["items"] = _ANY_EVENT
    return schema


def _parts(schema: Any) -> Iterator[Schema]:
    """A schema, and every schema that is written out inside it."""
    if isinstance(schema, dict):
        yield schema
        listed = (part for key in ("anyOf", "oneOf", "prefixItems") for part in schema.get(key, ()))
        inner = (schema.get("items"), schema.get("additionalProperties"))
        for part in (*schema.get("properties", {}).values(), *listed, *inner):
            yield from _parts(part)


def _plain(schema: Schema) -> None:
    """Generators name a class for each title, and take a field with a default as required."""
    schema.pop("title", None)
    default = schema.pop("default", None)
    if default not in (None, [], {}) and "const" not in schema:
        said = f"It is `{json.dumps(default)}` unless given."
        schema["description"] = f"{schema.get('description', '')} {said}".strip()


def _event_types() -> Iterator[Any]:
    for decider in deciders_of(GAMES).values():
        [tagged, _] = get_args(decider.entry_type.model_fields["events"].annotation)
        for event in get_args(get_args(tagged)[0]):
            yield EntryRevised if issubclass(event, EntryRevised) else event


def _events(taken: Schema) -> Schema:
    """The schema of every event as a reply holds it, and `AnyEvent`. Games share some tags."""
    adapter: TypeAdapter[Any] = TypeAdapter(reduce(or_, _event_types()))
    text = json.dumps(adapter.json_schema(mode="serialization", ref_template=_REF + "{model}"))
    text = _QUALIFIED.sub(lambda found: found[1].title().replace("_", "") + found[2], text)
    for name in json.loads(text)["$defs"].keys() & taken.keys() - {"Roll", "Draw"}:
        text = re.sub(rf'(?<=["/]){name}"', f'Recorded{name}"', text)
    union = json.loads(text)
    schemas: Schema = union.pop("$defs")
    # The bases, which only a `Step` refers to until it is given the real ones.
    del schemas["RecordedCommand"], schemas["RecordedEvent"]
    for schema in schemas.values():
        fields = schema.get("properties", {})
        # A reply leaves out a field that is null, and never its `type`.
        given = [name for name in fields if name in ("type", *schema.get("required", ()))]
        schema["required"] = [
            n for n in given if {"type": "null"} not in fields[n].get("anyOf", ())
        ]
    return {**schemas, "AnyEvent": union}
