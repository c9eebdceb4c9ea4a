"""Makes any write safe to repeat with its key, even one that hands out a token.

The token is not kept for the repeat. It is worked out, each time, from the key and the asker's own
credential, and the ledger holds neither. Commands have their own keys: see `recording`.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

from domain.refusal import Malformed, Refusal
from infra.app.access.tokens import SECRET_BYTES, hashed, new_secret
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.store import answers

T = TypeVar("T")
# After this, whoever has come by an old invitation and its key still gets no token.
REPEAT_HOURS = 24
_BLANK = b"\\u0000secret"


@dataclass(frozen=True)
class Retry:
    # What the asker got in with: a token or an invitation's code.
    credential: str
    key: str
    # What was asked, in any form that is the same each time.
    request: object


@dataclass(frozen=True)
class _Attempt:
    id: bytes
    request: bytes
    secret: str
    earlier: Callable[[], Any]


_attempt: ContextVar[_Attempt | None] = ContextVar("attempt", default=None)


async def once(
    ledger: Ledger, retry: Retry | None, answer: type[T], write: Coroutine[Any, Any, T]
) -> T:
    """Awaits `write`, unless it was done before. Its answer is that of its `transact`."""
    if retry is None:
        return await write
    digest = ledger.signer.digest
    id, secret = (digest(to_json([use, retry.credential, retry.key])) for use in ("id", "secret"))
    request, token = digest(to_json(retry.request)), secret[:SECRET_BYTES].hex()

    def earlier() -> tuple[T] | None:
        if (found := answers.find(ledger.database, id)) is None:
            return None
        if found.request != request:
            raise Malformed("key_reused", "This idempotency key was used for another request.")
        if _BLANK in found.answer and _now(ledger) - found.given_at > REPEAT_HOURS * 3600:
            raise Refusal("key_expired", "That was done over a day ago, and is not done again.")
        return (TypeAdapter(answer).validate_json(found.answer.replace(_BLANK, token.encode())),)

    mark = _attempt.set(_Attempt(id, request, token, earlier))
    try:
        if done := await asyncio.to_thread(earlier):
            return done[0]
        try:
            return await write
        except Refusal:
            # A twin that was sent at the same moment may have used the invitation up.
            if done := await asyncio.to_thread(earlier):
                return done[0]
            raise
    finally:
        write.close()
        _attempt.reset(mark)


def secret() -> str:
    """For the token or the code that this write hands out."""
    return attempt.secret if (attempt := _attempt.get()) else new_secret()


def key_for_others() -> str:
    """An idempotency key for a write that another server does for this one."""
    return hashed(secret())


async def transact(ledger: Ledger, streams: Iterable[str], work: Callable[[Draft], T]) -> T:
    """`Ledger.transact`. Within `once`, the answer is stored with the write."""
    if (attempt := _attempt.get()) is None:
        return await ledger.transact(streams, work)
    # `work` runs on another thread, where `secret` must still find this attempt.
    context = copy_context()

    def answered(draft: Draft) -> tuple[T]:
        result = context.run(work, draft)
        blanked = to_json(result).replace(attempt.secret.encode(), _BLANK)
        answers.add(draft.write, answers.Answer(attempt.id, attempt.request, _now(ledger), blanked))
        return (result,)

    return (await ledger.transact(streams, answered, earlier=attempt.earlier))[0]


def _now(ledger: Ledger) -> int:
    return int(ledger.clock().timestamp())
