"""Wakes whoever follows a stream or a league. It carries no entries: they read by cursor."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import suppress
from time import monotonic
from weakref import WeakValueDictionary

from domain.league.state import League
from infra.errors import Unavailable
from infra.ledger.threads import for_play
from infra.log.repository import Head
from infra.store import entries
from infra.store.database import Database

POLL_SECONDS = 0.2
# In case a wake-up is ever missed, and to notice access that was lost elsewhere.
LOOK_AGAIN_SECONDS = 15
# However busy its tables are, each who follows a league is woken no more often than this.
LEAGUE_SECONDS = 1
# They are woken one by one and this far apart, so that no crowd of them holds up play.
APART_SECONDS = 0.025


async def wait(event: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


class _Followed:
    """It lasts as long as anybody follows it."""

    def __init__(self) -> None:
        self.next_change = asyncio.Event()
        self.campaigns: Collection[str] = ()
        self.turn = asyncio.Lock()

    def wake(self) -> None:
        self.next_change.set()
        self.next_change = asyncio.Event()


class Notifier:
    def __init__(self, database: Database) -> None:
        self.closing = False
        self._database = database
        self._streams: WeakValueDictionary[str, _Followed] = WeakValueDictionary()
        self._leagues: WeakValueDictionary[str, _Followed] = WeakValueDictionary()
        self._polling: asyncio.Task[None] | None = None

    async def follow(
        self,
        stream: str,
        head: Callable[[str], Awaitable[Head]] | None = None,
        *,
        look_again: float = LOOK_AGAIN_SECONDS,
        gather: float = 0,
    ) -> AsyncIterator[None]:
        """Yields now, and whenever it may have changed since the last time, until the server stops.

        Given `head` to find them by, a league changes with each of its campaigns too.
        """
        whole = head and isinstance((await head(stream)).state, League)
        followed = (self._leagues if whole else self._streams).setdefault(stream, _Followed())
        if self._database.shared and (self._polling is None or self._polling.done()):
            self._polling = asyncio.create_task(self._poll())
        while not self.closing:
            changed, began = followed.next_change, monotonic()
            if whole and head and isinstance(league := (await head(stream)).state, League):
                followed.campaigns = league.campaigns
            yield
            await wait(changed, look_again)
            await asyncio.sleep(gather)
            if whole and not self.closing:
                await asyncio.sleep(began + LEAGUE_SECONDS - monotonic())
                async with followed.turn:
                    await asyncio.sleep(0 if self.closing else APART_SECONDS)

    def notify(self, stream: str) -> None:
        if followed := self._streams.get(stream):
            followed.wake()
        for id, league in self._leagues.items() if self._leagues else ():
            if stream == id or stream in league.campaigns:
                league.wake()

    def close(self) -> None:
        self.closing = True
        for stream in [*self._streams, *self._leagues]:
            self.notify(stream)

    async def _poll(self) -> None:
        """Follows other processes' writes in the notification log: one query for all feeds."""
        position: entries.Position = None
        while (self._streams or self._leagues) and not self.closing:
            with suppress(Unavailable):
                position, grown = await for_play(entries.grown_since, self._database, position)
                for stream in [*self._streams, *self._leagues] if grown is None else grown:
                    self.notify(stream)
            await asyncio.sleep(POLL_SECONDS)
