"""Reading a request's body, within its limits."""

from collections.abc import AsyncGenerator, Callable
from typing import TypeVar

from fastapi import Request
from pydantic import ValidationError

from api.common.limits import BODY_BYTES, BODY_VALUES
from api.common.problems import malformed
from domain.refusal import TooLarge

T = TypeVar("T")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge("body_too_large", f"The limit here is {limit // 1024:,} KiB.", limit=limit)


async def chunks(request: Request, limit: int) -> AsyncGenerator[bytes, None]:
    """The body, refused as soon as it is known to be over `limit`."""
    check_size(int(request.headers.get("content-length", 0)), limit)
    size = 0
    async for chunk in request.stream():
        check_size(size := size + len(chunk), limit)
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
