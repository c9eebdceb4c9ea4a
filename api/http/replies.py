"""Replies, through the viewer filter, and how the OpenAPI document describes them."""

from typing import Any

from fastapi import Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from pydantic_core import from_json

from api.common.problems import MEDIA_TYPE, Problem
from infra.app.access.admission import Access
from infra.app.access.application import Application
from projections.viewer import Viewer

Responses = dict[int | str, dict[str, Any]]

# The one media type that generators of clients know for a file.
_BYTES = "application/octet-stream"
_FILE = {"schema": {"type": "string", "format": "binary"}}
_PROBLEM = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
PROBLEMS: Responses = {
    "4XX": {"description": "Refused. Nothing is written.", "content": _PROBLEM},
    503: {"description": "Try again after a moment.", "content": _PROBLEM},
}


class _ProblemResponse(JSONResponse):
    media_type = MEDIA_TYPE


# The only body that such a route has is a problem, so these are what define its schema.
NO_CONTENT: dict[str, Any] = {
    "status_code": 204,
    "response_class": _ProblemResponse,
    "responses": {
        status: {"description": each["description"], "model": Problem}
        for status, each in PROBLEMS.items()
    },
}


def takes_file(what: str) -> dict[str, Any]:
    """A route's `openapi_extra`, where the body is a file. Its `Content-Type` is never read."""
    return {"requestBody": {"required": True, "description": what, "content": {_BYTES: _FILE}}}


def gives(*media_types: str) -> Responses:
    """A route's `responses`, where the reply is a file or text."""
    content = {type: {"schema": {"type": "string"}} for type in media_types}
    if not all(type.startswith("text/") for type in media_types):
        content = dict.fromkeys((*media_types, _BYTES), _FILE)
    return {200: {"content": content}}


async def reply_to(
    app: Application, viewer: Viewer, view: BaseModel, status: int = 200, *, sparse: bool = False
) -> Response:
    # The sparse replies are entries.
    whole = status == 200 and not sparse
    shown = await app.show(viewer, view.model_dump_json(exclude_none=sparse), whole=whole)
    return Response(shown, status, media_type="application/json")


async def reply(access: Access, view: BaseModel, status: int = 200) -> Response:
    return await reply_to(access.app, access.viewer, view, status)


async def as_data(access: Access, view: BaseModel) -> Any:
    """A view as a spectator would get it, for a file to be made from."""
    return from_json(await access.app.show(access.audience, view.model_dump_json(), whole=True))
