"""Following a stream's entries live: each once and in order, at the pace of whoever is reading."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from domain.refusal import Refusal
from infra.app import history
from infra.app.access import Access, admit
from infra.errors import Unavailable
from projections.entries import EntryView
from projections.viewer import Viewer

_PAGE = 100
# In case a wake-up is ever missed, and to notice access that was lost elsewhere.
_LOOK_AGAIN_SECONDS = 15


async def follow(access: Access, after: int) -> AsyncGenerator[tuple[Viewer, EntryView], None]:
    """It ends when the server stops, the database is lost, or access is."""
    notifier, stream = access.ledger.notifier, access.state.id
    with notifier.subscribe(stream) as grown, suppress(Refusal, Unavailable):
        while not notifier.closing:
            grown.clear()
            access = await admit(access.app, access.grant, stream)
            if after < access.state.seq:
                for entry in await history.search(access, after=after, limit=_PAGE):
                    after = entry.seq
                    yield access.viewer, entry
            # Anything newer than this head has set the event since it was cleared.
            if after < access.state.seq:
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(grown.wait(), _LOOK_AGAIN_SECONDS)
