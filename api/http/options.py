"""The options of a write. They are read here, as FastAPI would spend a fifth of an append on it."""

from typing import Annotated, Any

from fastapi import Request
from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from api.http.problems import malformed
from domain import limits
from domain.refusal import Malformed

_KEY = "Idempotency-Key"


class WriteOptions(TypedDict, total=False):
    dry_run: Annotated[bool, Field(description="Check and show it, but write and roll nothing.")]
    expect: Annotated[
        int, Field(ge=0, le=limits.SEQ, description="The `seq` that you believe is the last.")
    ]
    key: Annotated[
        str, Field(alias=_KEY, pattern=r"^[ -~]{1,255}$", description="Makes a retry safe.")
    ]


_OPTIONS = TypeAdapter(WriteOptions)

# For a route's `openapi_extra`.
WRITE_PARAMETERS: dict[str, Any] = {
    "parameters": [
        {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}},
        *(
            {
                "name": name,
                "in": "header" if name == _KEY else "query",
                "description": schema["description"],
                "schema": schema,
            }
            for name, schema in _OPTIONS.json_schema()["properties"].items()
        ),
    ]
}


def check_query(request: Request, *known: str) -> None:
    """A misspelt `dry_run` must not write."""
    if unknown := request.query_params.keys() - known:
        only = f", only: {', '.join(known)}" if known else ""
        raise Malformed(
            "unknown_parameter", f"There is no parameter {min(unknown)[:100]} here{only}."
        )


def write_options(request: Request) -> WriteOptions:
    given = {}
    if request.scope["query_string"]:
        check_query(request, "dry_run", "expect")
        given = dict(request.query_params)
    if (key := request.headers.get(_KEY)) is not None:
        given[_KEY] = key[1:-1] if len(key) > 2 and key[0] == key[-1] == '"' else key
    try:
        return _OPTIONS.validate_python(given)
    except ValidationError as error:
        raise malformed(error.errors(include_url=False, include_input=False)) from None
