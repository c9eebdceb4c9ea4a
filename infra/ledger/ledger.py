"""The write path: lock, decide on cached state, commit, publish. Everything is written here."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from domain.dice import Kept
from domain.refusal import Refusal
from infra.errors import Conflict, Overtaken, TooEarly, Unavailable
from infra.ledger.draft import Draft
from infra.ledger.notifier import Notifier
from infra.ledger.text_filter import TextFilter
from infra.ledger.writer import Writer
from infra.proof.signing import Signer
from infra.store.database import Moved
from infra.views.streams import Head, Streams
from infra.views.view import StoredView

T = TypeVar("T")

CACHED_STREAMS = 2_000
PENDING_WRITES = 1_000
ATTEMPTS = 20
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


class Ledger:
    def __init__(self, streams: Streams, views: Sequence[StoredView], signer: Signer) -> None:
        self.clock: Callable[[], datetime] = partial(datetime.now, UTC)
        self.database = database = streams.database
        self.signer = signer
        self.streams = streams
        self.texts = TextFilter(database)
        self.notifier = Notifier(database)
        self._views = views
        self._writer = Writer(database)
        self._heads: LRUCache[str, Head] = LRUCache(CACHED_STREAMS)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._pending = 0

    def close(self) -> None:
        self._writer.close()

    async def head(self, stream: str, *, fresh: bool = True) -> Head:
        """The stream now, including other processes' writes unless `fresh` is off."""
        head = self._heads.get(stream)
        moved = await self._moved([head]) if head and fresh else {}
        if head and not moved:
            return head
        async with self._lock(stream):
            if (cached := self._heads.get(stream)) and fresh:
                # Even one that was loaded while we waited may predate a write that we must show.
                self._catch_up(moved if cached is head else await self._moved([cached]))
            return await self._load(stream)

    async def holds(self, stream: str) -> bool:
        return stream in self._heads or await asyncio.to_thread(self.streams.last_seq, stream) > 0

    def scratch(self, head: Head) -> Draft:
        """A draft that takes no lock and is never stored, for trying a command out."""
        return Draft(self.streams, (), self.signer, {head.state.id: head}, [], self.clock())

    async def transact(
        self,
        streams: Iterable[str],
        work: Callable[[Draft], T],
        *,
        slow: bool = True,
        dry_run: bool = False,
        earlier: Callable[[], T | None] | None = None,
    ) -> T:
        """Runs `work` on a draft of these streams, and commits it atomically.

        `work` runs again if another process wrote first, so it must change nothing but the draft.
        It runs off the event loop unless it is known not to be `slow`. `earlier` finds the result
        of the same request sent before. It is asked only when this one is refused or collides,
        which any repeat must do, so that a first attempt costs no look-up.
        """
        if self._pending >= PENDING_WRITES:
            raise Unavailable("busy", "Too many writes are waiting.")
        self._pending += 1
        try:
            async with AsyncExitStack() as locks:
                ids = sorted(set(streams))
                for id in ids:
                    await locks.enter_async_context(self._lock(id))
                return await self._attempts(ids, work, slow, dry_run, earlier)
        finally:
            self._pending -= 1

    async def _attempts(
        self,
        ids: list[str],
        work: Callable[[Draft], T],
        slow: bool,
        dry_run: bool,
        earlier: Callable[[], T | None] | None,
    ) -> T:
        kept: Kept = []
        not_before = _LONG_AGO
        for _ in range(ATTEMPTS):
            heads = {id: await self._load(id) for id in ids}
            # A dry run stores nothing, so no view need follow it.
            views = () if dry_run else self._views
            now = max(self.clock(), not_before)
            draft = Draft(self.streams, views, self.signer, heads, kept, now)
            refusal = None
            try:
                run = partial(_run, work, draft, dry_run)
                result = await asyncio.to_thread(run) if slow else run()
                if not dry_run:
                    await self._commit(draft)
                    return result
                if not self._catch_up(await self._moved(heads.values())):
                    return result
                continue
            except Overtaken as overtaken:
                kept = draft.rolled
                self._catch_up(overtaken.moved)
                continue
            except TooEarly as early:
                kept, not_before = draft.rolled, early.not_before
                continue
            except Conflict:
                kept = draft.rolled
            except Refusal as error:
                # Whether it stands depends on a head that we have not checked yet.
                if self._catch_up(await self._moved(heads.values())):
                    continue
                refusal = error
            if earlier and (repeat := await asyncio.to_thread(earlier)) is not None:
                return repeat
            if refusal:
                raise refusal
        raise Unavailable("busy", "Other servers keep writing to this campaign first.")

    async def _commit(self, draft: Draft) -> None:
        try:
            await self._writer.commit(draft.write)
        except Overtaken:
            raise
        except BaseException:
            # It may or may not be stored, so the next reader asks the database.
            for id in draft.projectors:
                self._heads.pop(id, None)
                self.notifier.notify(id)
            raise
        for id, own in draft.prose.items():
            self.texts.remember(id, own.written)
        for id, projector in draft.projectors.items():
            self._heads[id] = projector.head
            self.notifier.notify(id)

    def _lock(self, stream: str) -> asyncio.Lock:
        if (lock := self._locks.get(stream)) is None:
            lock = self._locks[stream] = asyncio.Lock()
        return lock

    async def _load(self, stream: str) -> Head:
        """Only under the stream's lock, so that a slow load can't overwrite a newer commit."""
        if (head := self._heads.get(stream)) is None:
            head = self._heads[stream] = await asyncio.to_thread(self.streams.head, stream)
        return head

    async def _moved(self, heads: Iterable[Head]) -> Moved:
        if not self.database.shared:
            return {}
        known = {head.state.id: head.state.seq for head in heads}
        return await asyncio.to_thread(self.database.moved, self.database, known)

    def _catch_up(self, moved: Moved) -> bool:
        """Only under the streams' locks. Says whether any of them had moved."""
        for stream, lines in moved.items():
            if (old := self._heads.pop(stream, None)) and (
                new := self.streams.caught_up(old, lines)
            ):
                self._heads[stream] = new
        return bool(moved)


def _run(work: Callable[[Draft], T], draft: Draft, dry_run: bool) -> T:
    result = work(draft)
    if not dry_run:
        draft.finish()
    return result
