"""The kinds of route that the API has, and how each reads a request."""

from collections.abc import Callable, Collection, Coroutine
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import Body, Request, Response
from fastapi.routing import APIRoute
from pydantic import GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from api.common import auth
from api.common.bodies import body, parse
from api.common.inputs import KEY, write_options
from api.common.limits import BODY_BYTES, CORRECTION_BYTES
from api.http.keys import unquoted
from domain.refusal import Malformed
from domain.stream import Kind

T = TypeVar("T")
Handler = Callable[[Request], Coroutine[Any, Any, Response]]


class _FromJson:
    """Validates the body's own bytes. Only so can a model be strict, and yet take a date."""

    def __get_pydantic_core_schema__(self, type: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            partial(parse, TypeAdapter(type).validate_json), json_schema_input_schema=handler(type)
        )


JsonBody = Annotated[T, _FromJson(), Body()]


class _ReadRequest(Request):
    """Its body is JSON whatever its `Content-Type`, as `curl -d` sends that of a form."""

    data: bytes

    async def body(self) -> bytes:
        return self.data

    async def json(self) -> bytes:
        return self.data


def _check_query(request: Request, known: Collection[str]) -> None:
    """A misspelt `dry_run`, or one where there are no dry runs, must not write."""
    if request.scope["query_string"] and (unknown := request.query_params.keys() - known):
        only = f", only: {', '.join(known)}" if known else ""
        raise Malformed(
            "unknown_parameter", f"There is no parameter {min(unknown)[:100]} here{only}."
        )


class ApiRoute(APIRoute):
    """FastAPI's own, with a limit on a write's body and no parameter that it does not know."""

    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()
        known = [parameter.alias for parameter in self.dependant.query_params]

        async def write(request: Request) -> Response:
            _check_query(request, known)
            if not self.body_field:
                return await handle(request)
            read = _ReadRequest(request.scope, request.receive)
            read.data = await body(request)
            return await handle(read)

        return handle if self.methods == {"GET"} else write


class CommandRoute(APIRoute):
    """FastAPI describes the endpoint by its signature, but its arguments are read here.

    Left to FastAPI that would take a fifth of an append. Nor could it tell which game's commands
    to expect, so the endpoint is given the body's bytes.
    """

    kind: Kind = "campaign"

    def get_route_handler(self) -> Handler:
        async def handle(request: Request) -> Response:
            access = await auth.enter(request, request.path_params["id"], self.kind, fresh=False)
            _check_query(request, ("dry_run", "expect"))
            key = unquoted(request.headers.get(KEY))
            query = dict(request.query_params) if request.scope["query_string"] else {}
            options = write_options(query, key)
            data = await body(request, CORRECTION_BYTES if access.by.role == "gm" else BODY_BYTES)
            response: Response = await self.endpoint(access, data, **options)
            return response

        return handle


class LeagueCommandRoute(CommandRoute):
    kind = "league"
