"""Reading a request's body, within its limits."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from typing import TypeVar

from fastapi import Request
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from api.common.limits import BODY_BYTES, BODY_VALUES, CORRECTION_VALUES
from api.common.problems import malformed
from domain.entry import By
from domain.refusal import Malformed, TooLarge
from infra.bounded_json import bounded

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
    """As `chunks`, but whole. It is in every append's way, so it starts no generators."""
    check_size(int(request.headers.get("content-length", 0)), limit)
    data, more = bytearray(), True
    while more:
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        data += message.get("body", b"")
        check_size(len(data), limit)
        more = message.get("more_body", False)
    return bytes(data)


def parse(validate: Callable[[bytes], T], data: bytes, most_values: int = BODY_VALUES) -> T:
    try:
        return validate(bounded(data, most_values))
    except ValidationError as error:
        if (count := error.error_count()) > BODY_VALUES:
            raise Malformed("malformed", f"{count:,} values in this body are wrong.") from None
        raise malformed(error.errors(include_url=False, include_input=False)) from None


async def parse_command(validate: Callable[[bytes], T], data: bytes, by: By) -> T:
    """A GM's correction may be larger than any other body."""
    if by.role == "gm" and len(data) > BODY_VALUES and b'"correct"' in data:
        return await asyncio.to_thread(parse, validate, data, CORRECTION_VALUES)
    check_size(len(data), BODY_BYTES)
    return parse(validate, data)
