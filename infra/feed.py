"""A stream's entries, live: each once and in order, at the pace of whoever is reading."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from domain.refusal import Refusal
from infra import log
from infra.access import Access, admit
from infra.draft import Recorded
from infra.errors import Unavailable

_PAGE = 100
# In case a wake-up is ever missed, and to notice access that was lost elsewhere.
_LOOK_AGAIN_SECONDS = 15


async def follow(access: Access, after: int) -> AsyncGenerator[tuple[Access, list[Recorded]], None]:
    """Pages of entries. It ends when the server stops, the database is lost, or access is."""
    ledger, stream = access.ledger, access.state.id
    with ledger.watch.bell(stream) as bell, suppress(Refusal, Unavailable):
        while not ledger.watch.closing:
            bell.clear()
            access = await admit(ledger, access.grant, stream)
            if after < access.state.seq:
                page = await asyncio.to_thread(
                    log.search, ledger.streams, access.head, after=after, limit=_PAGE
                )
                after = page[-1].entry.seq
                yield access, page
            # Anything newer than this head has rung the bell since it was cleared.
            if after < access.state.seq:
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(bell.wait(), _LOOK_AGAIN_SECONDS)
