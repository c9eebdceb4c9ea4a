"""A write's idempotency key, as its header gives it."""

from typing import Annotated

from fastapi import Depends, Header

from api.common.inputs import KEY, KEY_PATTERN


def unquoted(key: str | None) -> str | None:
    return key[1:-1] if key and len(key) > 2 and key[0] == key[-1] == '"' else key


async def _key(
    key: Annotated[
        str | None, Header(alias=KEY, pattern=KEY_PATTERN, description="Makes a retry safe.")
    ] = None,
) -> str | None:
    return unquoted(key)


Key = Annotated[str | None, Depends(_key)]
