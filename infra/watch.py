"""Wakes whoever waits on a stream. It carries no entries: feeds read the log by cursor."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from infra.errors import Unavailable
from infra.store.database import Database, translated

POLL_SECONDS = 0.2
_PAGE = 1_000


class Watch:
    def __init__(self, database: Database) -> None:
        self.closing = False
        self._database = database
        self._bells: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._polling: asyncio.Task[None] | None = None

    @contextmanager
    def bell(self, stream: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the stream may have grown, and when the server stops."""
        bell = asyncio.Event()
        self._bells[stream].add(bell)
        if self._database.shared and (self._polling is None or self._polling.done()):
            self._polling = asyncio.create_task(self._poll())
        try:
            yield bell
        finally:
            self._bells[stream].discard(bell)
            if not self._bells[stream]:
                del self._bells[stream]

    def ring(self, stream: str) -> None:
        for bell in self._bells.get(stream, ()):
            bell.set()

    def close(self) -> None:
        self.closing = True
        for stream in self._bells:
            self.ring(stream)

    async def _poll(self) -> None:
        """Follows other processes' writes in the notification log: one query for all feeds."""
        position: int | None = None
        while self._bells and not self.closing:
            with suppress(Unavailable):
                position, grown = await asyncio.to_thread(self._since, position)
                for stream in list(self._bells) if grown is None else grown:
                    self.ring(stream)
            await asyncio.sleep(POLL_SECONDS)

    def _since(self, position: int | None) -> tuple[int, set[str] | None]:
        """The new position, and the streams that grew. None means that any may have."""
        log = self._database.log
        with translated():
            if position is not None:
                new = log.select_notifications(position + 1, _PAGE)
                if len(new) < _PAGE:
                    return new[-1].id if new else position, {str(n.originator_id) for n in new}
            return log.max_notification_id() or 0, None
