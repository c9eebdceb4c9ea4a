"""Lets the views catch up while the server is idle, so that a read seldom has to."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

from infra.errors import Unavailable, ViewFailed
from infra.ledger.ledger import Ledger
from infra.ledger.threads import for_play
from infra.store import entries, unfinished

# The server is idle once nothing has been written for this long.
IDLE_SECONDS = 0.1
# On one that never is, a stream's views wait no longer than this.
LONGEST_WAIT_SECONDS = 15
_RETRY_SECONDS = 5

_log = logging.getLogger("delvebook")


async def keep_up(ledger: Ledger) -> None:
    """Until it is cancelled."""
    while True:
        try:
            await _take_over(ledger)
            while True:
                await ledger.written.wait()
                await _catch_up(ledger)
                ledger.written.clear()
        except Unavailable:
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            _log.exception("catching up failed")
            await asyncio.sleep(LONGEST_WAIT_SECONDS)


async def _take_over(ledger: Ledger) -> None:
    """Whatever the last process left undone."""
    for stream in await for_play(unfinished.streams, ledger.database):
        await ledger.clear_unfinished(stream)
    for stream in await for_play(entries.topics, ledger.database):
        ledger.behind.setdefault(stream, monotonic())
    ledger.written.set()


async def _catch_up(ledger: Ledger) -> None:
    """Streams take turns, a few batches at a time."""
    while ledger.behind:
        stream, since = next(iter(ledger.behind.items()))
        due = min(ledger.written_at + IDLE_SECONDS, since + LONGEST_WAIT_SECONDS)
        if (wait := due - monotonic()) > 0:
            await asyncio.sleep(wait)
            continue
        del ledger.behind[stream]
        with suppress(ViewFailed):
            if await for_play(ledger.follower.advance, stream) is not None:
                ledger.behind.setdefault(stream, since)
