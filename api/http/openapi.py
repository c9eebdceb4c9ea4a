"""The OpenAPI document. Routes read their own bodies, so their schemas are gathered here."""

import json
import re
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from api.http.problems import MEDIA_TYPE, Problem
from projections.game_list import VIEWS

_REF = "#/components/schemas/{model}"
_bodies: list[Any] = []

_DESCRIPTION = """An event-sourced campaign ledger for tabletop games.

Send `Authorization: Bearer TOKEN`. Every error is an RFC 9457 problem with a stable `code`.
A 4xx writes nothing. After a 503, retry a write with the same `Idempotency-Key`."""


def takes(*types: Any, required: bool = True) -> dict[str, Any]:
    """A route's `openapi_extra` for a JSON body that is any one of these types."""
    indexes = range(len(_bodies), len(_bodies) + len(types))
    _bodies.extend(types)
    content = {"application/json": {"schema": {"x-bodies": list(indexes)}}}
    return {"requestBody": {"required": required, "content": content}}


def takes_file(*media_types: str) -> dict[str, Any]:
    content = {type: {"schema": {"type": "string", "format": "binary"}} for type in media_types}
    return {"requestBody": {"required": True, "content": content}}


def gives(*media_types: str) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`, where the reply is a file or text."""
    return {200: {"content": {type: {} for type in media_types}}}


def install(app: FastAPI) -> None:
    app.openapi = cache(lambda: _document(app))  # type: ignore[method-assign]


def _merge(schemas: dict[str, Any], new: dict[str, Any], users: list[Any], suffix: str) -> Any:
    """Adds `new` under names that are free and hold no Python path. Returns `users` to match."""
    text = json.dumps([new, users])
    names: dict[str, str] = {}
    for old, schema in new.items():
        # Pydantic tells the games' namesakes apart as `domain__speed_dungeon__belongings__Give`.
        parts = old.split("__")
        name = "".join(part.title().replace("_", "") for part in parts[1:-1][:1]) + parts[-1]
        while name in names.values() or _fields(schemas.get(name, schema)) != _fields(schema):
            name += suffix
        names[old] = name
    refs = {_REF.format(model=old): _REF.format(model=name) for old, name in names.items()}
    new, users = json.loads(re.sub(r'#/components/[^"]+', lambda ref: refs[ref[0]], text))
    for old, schema in new.items():
        schemas.setdefault(names[old], schema)
    return users


def _fields(schema: dict[str, Any]) -> set[str]:
    return set(schema.get("properties", ()))


def _document(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(
        title="Delvebook", version=version("delvebook"), description=_DESCRIPTION, routes=app.routes
    )
    schemas = document["components"]["schemas"]
    sheets: list[Any] = [
        t for views in VIEWS.values() for t in (views.character_type, views.party_type)
    ]
    bodies, shared = TypeAdapter.json_schemas(
        [(n, "validation", TypeAdapter(type)) for n, type in enumerate(_bodies)], ref_template=_REF
    )
    _, shown = TypeAdapter.json_schemas(
        [(type, "serialization", TypeAdapter(type)) for type in [*sheets, Problem]],
        ref_template=_REF,
    )
    for schema in shared["$defs"].values():
        if "const" in schema.get("properties", {}).get("type", {}):
            schema["required"] = ["type", *schema.get("required", ())]
    _merge(schemas, shown["$defs"], [], "View")
    body_schemas = _merge(
        schemas, shared["$defs"], [bodies[n, "validation"] for n in range(len(_bodies))], "Input"
    )
    for name in ("HTTPValidationError", "ValidationError"):
        schemas.pop(name, None)
    problem = {"content": {MEDIA_TYPE: {"schema": {"$ref": _REF.format(model="Problem")}}}}
    for operation in (op for path in document["paths"].values() for op in path.values()):
        operation["responses"].pop("422", None)
        operation["responses"]["4XX"] = {"description": "Refused. Nothing is written.", **problem}
        operation["responses"]["503"] = {"description": "Try again after a moment.", **problem}
        for content in operation.get("requestBody", {}).get("content", {}).values():
            if indexes := content["schema"].get("x-bodies"):
                # Games share tags, so one body may fit several: `anyOf`, not `oneOf`.
                options = [body_schemas[n] for n in indexes]
                content["schema"] = {"anyOf": options} if options[1:] else options[0]
    document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"token": []}]
    return document
