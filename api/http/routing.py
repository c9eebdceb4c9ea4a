"""How a route of the API reads a request."""

from collections.abc import Callable, Collection, Coroutine
from functools import partial, wraps
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar

from fastapi import Body, Depends, Header, Request, Response
from fastapi.routing import APIRoute
from pydantic import GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from api.common import auth
from api.common.bodies import body, parse
from api.common.inputs import KEY, KEY_PATTERN, Code
from domain.refusal import Malformed

T = TypeVar("T")
Endpoint = Callable[..., Any]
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


def unquoted(key: str | None) -> str | None:
    return key[1:-1] if key and len(key) > 2 and key[0] == key[-1] == '"' else key


def check_query(request: Request, known: Collection[str]) -> None:
    """A misspelt `dry_run`, or one where there are no dry runs, must not write."""
    if request.scope["query_string"] and (unknown := request.query_params.keys() - known):
        only = f", only: {', '.join(known)}" if known else ""
        raise Malformed(
            "unknown_parameter", f"There is no parameter {min(unknown)[:100]} here{only}."
        )


async def _door(
    request: Request,
    key: Annotated[
        str | None,
        Header(alias=KEY, pattern=KEY_PATTERN.pattern, description="Makes a retry safe."),
    ] = None,
) -> tuple[Request, str | None]:
    return request, unquoted(key)


class ApiRoute(APIRoute):
    """FastAPI's own. A write has a key, a limit on its body, and no parameter that is not known."""

    def __init__(self, path: str, endpoint: Endpoint, **options: Any) -> None:
        reads = set(options["methods"]) == {"GET"}
        super().__init__(path, endpoint if reads else self._with_key(endpoint), **options)

    def _with_key(self, endpoint: Endpoint) -> Endpoint:
        @wraps(endpoint)
        async def keyed(door: tuple[Request, str | None], **given: Any) -> Any:
            # The key is for the route's body, or else for its parameter.
            inputs = (*self.dependant.body_params, *self.dependant.query_params)
            asked = given[inputs[0].name] if inputs else None
            auth.keyed(*door, asked, asked.code if isinstance(asked, Code) else None)
            return await endpoint(**given)

        own = signature(endpoint)
        door = Parameter("door", Parameter.KEYWORD_ONLY, default=Depends(_door))
        vars(keyed)["__signature__"] = own.replace(parameters=[*own.parameters.values(), door])
        return keyed

    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()
        known = [parameter.alias for parameter in self.dependant.query_params]

        async def write(request: Request) -> Response:
            check_query(request, known)
            if not self.body_field:
                return await handle(request)
            read = _ReadRequest(request.scope, request.receive)
            read.data = await body(request)
            return await handle(read)

        return handle if self.methods == {"GET"} else write
