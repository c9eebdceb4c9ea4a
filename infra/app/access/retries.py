"""Makes any write safe to repeat with its key, even one that hands out a token.

The door says which key came with the request, in `current`. The key commits with the write, beside
an answer from which the reply can be made again. For commands that is their entries' numbers, so
no text is kept. Nor is a token: it is worked out, each time, from the key and the asker's own
credential, and the ledger holds neither.
"""

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextvars import ContextVar, copy_context
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar, get_type_hints

from pydantic import TypeAdapter
from pydantic_core import to_json

from domain.refusal import Malformed, Refusal
from infra.app.access.admission import Access
from infra.app.access.tokens import SECRET_BYTES, hashed, new_secret
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.log import index
from infra.store import answers
from infra.store.batch import Batch
from projections.log.entries import EntryView, entry_view
from projections.viewer import Viewer

P = ParamSpec("P")
T = TypeVar("T")
# After this, whoever has come by an old invitation and its key still gets no token.
REPEAT_HOURS = 24
_BLANK = b"\\u0000secret"


class Retry(NamedTuple):
    ledger: Ledger
    key: str
    # What the asker got in with: a token or an invitation's code.
    credential: str = ""
    # What was asked, in any form that is the same each time.
    request: object = None

    def derived(self, use: str) -> bytes:
        return self.ledger.signer.digest(to_json([use, self.credential, self.key]))


current: ContextVar[Retry | None] = ContextVar("retry", default=None)


class Key(NamedTuple):
    """A key as it is stored, with the digest of the request that it came with."""

    ledger: Ledger
    owner: bytes
    key: str
    request: bytes

    def keep(self, draft: Draft, answer: bytes) -> None:
        at = int(draft.now.timestamp())
        answers.add(draft.write, answers.Answer(self.owner, self.key, self.request, at, answer))

    def find(self) -> answers.Answer | None:
        return answers.find(self.ledger.database, self.owner, self.key)

    def answer(self, found: answers.Answer) -> bytes:
        if found.request != self.request:
            raise Malformed("key_reused", "This idempotency key was used for another request.")
        age = self.ledger.clock().timestamp() - found.given_at
        if _BLANK in found.answer and age > REPEAT_HOURS * 3600:
            raise Refusal("key_expired", "That was done over a day ago, and is not done again.")
        return found.answer


def members_key(access: Access, request: Callable[[], bytes]) -> Key | None:
    """For commands. The key is their member's, on all devices."""
    if (retry := current.get()) is None:
        return None
    owner = f"{access.state.id}/{access.by.member or 0}".encode()
    return Key(retry.ledger, owner, retry.key, retry.ledger.signer.digest(request()))


def keep_entries(key: Key | None, draft: Draft, entries: Sequence[EntryView]) -> None:
    if key:
        key.keep(draft, b"[%d,%d]" % (entries[0].seq, entries[-1].seq))


def entries_again(access: Access, key: Key) -> tuple[list[EntryView], Viewer] | None:
    """What the same commands recorded when they were sent before, as it reads now."""
    if (found := key.find()) is None:
        return None
    decider, state = access.ledger.streams.load(access.state.id)
    viewer = Viewer(state, access.member_in(state))
    first, last = json.loads(key.answer(found))
    rows = index.search(access.ledger.database, decider, state, after=first - 1, before=last + 1)
    # Not the entries that followed a traveller.
    own = (each for each in rows if each.entry.by.role != "host")
    return [entry_view(access.sole_game, state, *each, access.history) for each in own], viewer


def _credentials_key() -> Key | None:
    """For any other write. The key is hidden in its owner, as it is half of what gives a token."""
    if (retry := current.get()) is None or not retry.credential:
        return None
    request = retry.ledger.signer.digest(to_json(retry.request))
    return Key(retry.ledger, retry.derived("id"), "", request)


def once(use_case: Callable[P, Coroutine[Any, Any, T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Marks a use case that returns what its `transact` does. A repeat gets that, and no more."""

    def earlier(key: Key) -> tuple[T] | None:
        if (found := key.find()) is None:
            return None
        answer = key.answer(found).replace(_BLANK, secret().encode())
        return (TypeAdapter(get_type_hints(use_case)["return"]).validate_json(answer),)

    @wraps(use_case)
    async def at_most_once(*args: P.args, **kwargs: P.kwargs) -> T:
        if (key := _credentials_key()) is None:
            return await use_case(*args, **kwargs)
        if done := await asyncio.to_thread(earlier, key):
            return done[0]
        try:
            return await use_case(*args, **kwargs)
        except Refusal:
            # A twin that was sent at the same moment may have taken the key, or the invitation.
            if done := await asyncio.to_thread(earlier, key):
                return done[0]
            raise

    return at_most_once


async def transact(
    ledger: Ledger,
    streams: Iterable[str],
    work: Callable[[Draft], T],
    ahead: Iterator[Batch] | None = None,
) -> T:
    """`Ledger.transact`, which stores the request's key and what `work` returns with the write."""
    if (key := _credentials_key()) is None:
        return await ledger.transact(streams, work, ahead=ahead)
    # `work` runs on another thread, where `secret` must still find the key.
    context, token = copy_context(), secret().encode()

    def answered(draft: Draft) -> T:
        result = context.run(work, draft)
        key.keep(draft, to_json(result).replace(token, _BLANK))
        return result

    def refuse_twin() -> None:
        if key.find():
            raise Refusal("key_reused", "A request with this key has just been answered.")

    return await ledger.transact(streams, answered, earlier=refuse_twin, ahead=ahead)


def is_for(request: object) -> None:
    """Says what was asked where the door could not, as for a file that it does not read."""
    if retry := current.get():
        current.set(retry._replace(request=request))


def secret() -> str:
    """For the token or the code that this write hands out."""
    if (retry := current.get()) and retry.credential:
        return retry.derived("secret")[:SECRET_BYTES].hex()
    return new_secret()


def key_for_others() -> str:
    """An idempotency key for a write that another server does for this one."""
    return hashed(secret())
