"""Wakes whoever waits on a stream. It carries no entries: feeds read the log by cursor."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from infra.errors import Unavailable
from infra.ledger.threads import for_play
from infra.store import entries
from infra.store.database import Database

POLL_SECONDS = 0.2


class Notifier:
    def __init__(self, database: Database) -> None:
        self.closing = False
        self._database = database
        self._events: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._polling: asyncio.Task[None] | None = None

    @contextmanager
    def subscribe(self, stream: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the stream may have grown, and when the server stops."""
        event = asyncio.Event()
        self._events[stream].add(event)
        if self._database.shared and (self._polling is None or self._polling.done()):
            self._polling = asyncio.create_task(self._poll())
        try:
            yield event
        finally:
            self._events[stream].discard(event)
            if not self._events[stream]:
                del self._events[stream]

    def notify(self, stream: str) -> None:
        for event in self._events.get(stream, ()):
            event.set()

    def close(self) -> None:
        self.closing = True
        for stream in self._events:
            self.notify(stream)

    async def _poll(self) -> None:
        """Follows other processes' writes in the notification log: one query for all feeds."""
        position: entries.Position = None
        while self._events and not self.closing:
            with suppress(Unavailable):
                position, grown = await for_play(entries.grown_since, self._database, position)
                for stream in list(self._events) if grown is None else grown:
                    self.notify(stream)
            await asyncio.sleep(POLL_SECONDS)
