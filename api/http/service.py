"""What every route starts from: the ledger, the request's body, and the filtered reply."""

from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from api.http.limits import BODY_BYTES, BODY_VALUES, Limits
from api.http.problems import malformed
from domain.refusal import TooLarge
from infra.access import Access
from infra.ledger import Ledger
from infra.texts import Viewer

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Service:
    ledger: Ledger
    limits: Limits
    public_url: str | None


def service(request: Request) -> Service:
    found: Service = request.app.state.service
    return found


def ledger_of(request: Request) -> Ledger:
    return service(request).ledger


def link(request: Request, path: str) -> str:
    """An address that other people's devices can reach."""
    return (service(request).public_url or str(request.base_url)).rstrip("/") + path


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge("body_too_large", f"The limit here is {limit // 1024:,} KiB.", limit=limit)


async def chunks(request: Request, limit: int) -> AsyncGenerator[bytes, None]:
    """The body, refused as soon as it is known to be over `limit`."""
    _check_size(int(request.headers.get("content-length", 0)), limit)
    size = 0
    async for chunk in request.stream():
        _check_size(size := size + len(chunk), limit)
        yield chunk


async def body(request: Request, limit: int = BODY_BYTES) -> bytes:
    return b"".join([chunk async for chunk in chunks(request, limit)])


def _outside_strings(json: bytes) -> bytes:
    return b"".join(json.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])


def parse(validate: Callable[[bytes], T], data: bytes) -> T:
    # Each wrong value costs the validator a kilobyte, and a small body can hold very many.
    if data.count(b",") >= BODY_VALUES and _outside_strings(data).count(b",") >= BODY_VALUES:
        message = f"The limit is {BODY_VALUES:,} values in one body."
        raise TooLarge("too_many_values", message, limit=BODY_VALUES)
    try:
        return validate(data)
    except ValidationError as error:
        raise malformed(error.errors(include_url=False, include_input=False)) from None


async def read(request: Request, model: type[M]) -> M:
    """The body as JSON. No body at all is an empty object."""
    return parse(model.model_validate_json, await body(request) or b"{}")


async def reply(
    request: Request, viewer: Viewer, view: BaseModel, status: int = 200, *, sparse: bool = False
) -> Response:
    shown = await ledger_of(request).texts.show(viewer, view.model_dump_json(exclude_none=sparse))
    return Response(shown, status, media_type="application/json")


async def as_data(access: Access, view: BaseModel, viewer: Viewer | None = None) -> Any:
    """A view as its reader would get it from the API, for a page or a file to be made from."""
    return from_json(
        await access.ledger.texts.show(viewer or access.viewer, view.model_dump_json())
    )
