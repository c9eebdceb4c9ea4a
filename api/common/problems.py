"""Every error as an RFC 9457 problem with a stable `code`."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, JsonValue
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from api.common import faults
from api.common.limits import Throttled
from api.common.service import app_of
from domain import names
from domain.campaign.state import Campaign
from domain.refusal import Forbidden, Malformed, NotFound, Refusal, TooLarge, Unauthenticated
from domain.texts import REFERENCE, withhold
from infra.app.access.admission import current_viewer
from infra.errors import Unavailable

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 1

_STATUS: dict[type[Exception], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    Refusal: 409,
    TooLarge: 413,
    Malformed: 422,
    Throttled: 429,
}
_FAULTS_SHOWN = 10


class Problem(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    code: str


def malformed(errors: Sequence[Mapping[str, Any]]) -> Malformed:
    """Pydantic's findings in plain words. They never repeat a value, which might be a secret."""
    found = faults.in_words(errors[:_FAULTS_SHOWN])
    detail = " ".join(each.in_full for each in found)
    listed: list[JsonValue] = [{"field": each.field, "detail": each.beside} for each in found]
    where = errors[0]["loc"]
    index = {"index": where[1]} if where[:1] == ("commands",) and where[1:] else {}
    return Malformed("malformed", detail, errors=listed, **index)


def describe(error: Exception) -> tuple[Problem, dict[str, str]]:
    """The problem that an error amounts to, and the headers that go with it."""
    facts: dict[str, JsonValue] = {}
    headers: dict[str, str] = {}
    if isinstance(error, RequestValidationError):
        error = malformed([{**each, "loc": each["loc"][1:]} for each in error.errors()])
    if isinstance(error, Refusal):
        status = next(_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS)
        code, detail, facts = error.code, error.message, error.facts
    elif isinstance(error, Unavailable):
        status, code, detail = 503, error.code, error.message
    elif isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, dict(error.headers or {})
        code = HTTPStatus(status).name.lower()
    elif isinstance(error, ClientDisconnect):
        status, code, detail = 400, "incomplete_body", "The body was cut short."
    else:
        status, code, detail = 500, "internal_error", "Something went wrong in the server."
        # Uvicorn hangs up after a crash. Unwarned, a client would lose its next request.
        headers["Connection"] = "close"
    if status in (429, 503):
        headers["Retry-After"] = str(facts.get("retry_after", RETRY_SECONDS))
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    fields = {"title": HTTPStatus(status).phrase, "status": status, "detail": detail, "code": code}
    return Problem.model_validate({**facts, **fields}), headers


async def shown(request: Request, problem: Problem) -> str:
    """As JSON, through the viewer filter like all else."""
    viewer = request.scope.get("viewer")
    state = viewer and viewer.state
    cast = state.every_name() if isinstance(state, Campaign) else {}
    payload = json.dumps(problem.model_dump() | {"detail": names.without_ids(problem.detail, cast)})
    if viewer and REFERENCE.search(payload):
        app = app_of(request)
        with suppress(Unavailable, Refusal):
            if viewer := await current_viewer(app, viewer, request.scope.get("grant")):
                return await app.show(viewer, payload)
    return withhold(payload)


async def respond(request: Request, error: Exception) -> Response:
    problem, headers = describe(error)
    return Response(await shown(request, problem), problem.status, headers, MEDIA_TYPE)


HANDLED = (Refusal, Unavailable, RequestValidationError, HTTPException, ClientDisconnect, Exception)
