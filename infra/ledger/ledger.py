"""The write path: lock, decide on cached state, commit, publish. Everything is written here."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from time import monotonic
from typing import TypeVar
from weakref import WeakValueDictionary

from domain.dice import Kept
from domain.refusal import NotFound, Refusal
from infra.cache import Cache, Kind
from infra.errors import AlsoNeeds, Conflict, Overtaken, TooEarly, Unavailable, ViewFailed
from infra.ledger.clock import ClockWatch
from infra.ledger.draft import Draft
from infra.ledger.long_writes import clearing
from infra.ledger.notifier import Notifier
from infra.ledger.quotas import Usage
from infra.ledger.text_filter import TextFilter
from infra.ledger.threads import for_play
from infra.ledger.writer import Writer
from infra.log import index
from infra.log.follower import Follower
from infra.log.index import Index
from infra.log.repository import STATE_BYTES, Head, Repository
from infra.proof.signing import Signer
from infra.store import unfinished
from infra.store.batch import Batch
from infra.store.database import Moved

T = TypeVar("T")

PENDING_WRITES = 1_000
# With fewer writes under way, waiting for others would only slow each.
_RUSH = 3
ATTEMPTS = 20
# Each holds one of the database's connections.
CLAIMS = 4
_LONG_AGO = datetime.min.replace(tzinfo=UTC)

# A head is only ever replaced under its stream's lock. Each of these says how far it goes.
_HEADS: Kind[Head] = Kind(lambda _: STATE_BYTES)
_USAGE: Kind[Usage] = Kind(lambda _: 1_000)


class Ledger:
    def __init__(
        self, streams: Repository, follower: Follower, cache: Cache, signer: Signer
    ) -> None:
        self.clock: Callable[[], datetime] = partial(datetime.now, UTC)
        self.database = database = streams.database
        self.clock_watch = ClockWatch(database)
        self.cache = cache
        self.follower = follower
        self.signer = signer
        self.streams = streams
        self.texts = TextFilter(database, cache)
        self.notifier = Notifier(database)
        # Each stream whose views are behind what this process has written, and since when.
        self.behind: dict[str, float] = {}
        self.written = asyncio.Event()
        self.written_at = 0.0
        self._writer = Writer(database)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._claims = asyncio.Semaphore(CLAIMS)
        self._pending = 0

    def close(self) -> None:
        self._writer.close()

    async def head(self, stream: str, *, fresh: bool = True) -> Head:
        """The stream now, including other processes' writes unless `fresh` is off."""
        head = self.cached(stream)
        moved = await self._moved([head]) if head and fresh else {}
        if head and not moved:
            return head
        async with self._lock(stream):
            if (cached := self.cached(stream)) and fresh:
                # Even one that was loaded while we waited may predate a write that we must show.
                self._catch_up(moved if cached is head else await self._moved([cached]))
            return await self._load(stream)

    def cached(self, stream: str) -> Head | None:
        """The stream as this process last saw it, if that takes no reading."""
        return self.cache.get(_HEADS, stream)

    async def holds(self, stream: str) -> bool:
        return bool(self.cached(stream)) or await for_play(self.streams.last_seq, stream) > 0

    def scratch(self, head: Head) -> Draft:
        """A draft that takes no lock and is never stored, for trying a command out."""
        return Draft(
            self.streams, self.follower, self.signer, {head.state.id: head}, [], self.clock(), {}
        )

    async def transact(
        self,
        streams: Iterable[str],
        work: Callable[[Draft], T],
        *,
        slow: bool = True,
        dry_run: bool = False,
        earlier: Callable[[], T | None] | None = None,
        ahead: Iterator[Batch] | None = None,
    ) -> T:
        """Runs `work` on a draft of these streams, and commits it atomically.

        A stream that does not exist is locked too, and `work` may begin it.
        `work` runs again if another process wrote first, or if it reaches for more streams, so it
        must change nothing but the draft.
        It runs off the event loop unless it is known not to be `slow`. `earlier` finds the result
        of the same request sent before. It is asked only when this one is refused or collides,
        which any repeat must do, so that a first attempt costs no look-up.
        `ahead` has the steps of a long write, to be stored first, under the same locks.
        """
        if self._pending >= PENDING_WRITES:
            raise Unavailable("busy", "Too many writes are waiting.")
        self._pending += 1
        try:
            ids = sorted(set(streams))
            if dry_run:
                # It stores nothing, so it takes no lock.
                heads = await _existing(self.head, ids)
                return await asyncio.to_thread(work, await self._draft(heads, [], _LONG_AGO))
            while True:
                try:
                    async with AsyncExitStack() as held:
                        for id in ids:
                            await held.enter_async_context(self._lock(id))
                        return await self._attempts(ids, work, slow, earlier, ahead, held)
                except AlsoNeeds as also:
                    # Locks are taken in one order, so all are given up first.
                    ids = sorted({*ids, *also.streams})
        finally:
            self._pending -= 1

    async def abreast(self) -> None:
        """In a rush of writes, lets all that came together get this far before any goes on.

        The same code then runs many times over while the processor has it cached.
        """
        if self._pending >= _RUSH:
            await asyncio.sleep(0)

    async def check_writable(self) -> None:
        await self.clock_watch.check()
        await self._writer.check()

    async def clear_unfinished(self, stream: str) -> None:
        async with self._lock(stream), self._claim([stream]):
            await self._store_each(clearing(self.database, self.follower, stream))

    async def _draft(self, heads: dict[str, Head], kept: Kept, not_before: datetime) -> Draft:
        await self.clock_watch.check()
        usage = {id: await self._used(head) for id, head in heads.items()}
        now = max(self.clock(), not_before)
        return Draft(self.streams, self.follower, self.signer, heads, kept, now, usage)

    async def _attempts(
        self,
        ids: list[str],
        work: Callable[[Draft], T],
        slow: bool,
        earlier: Callable[[], T | None] | None,
        ahead: Iterator[Batch] | None,
        held: AsyncExitStack,
    ) -> T:
        kept: Kept = []
        not_before, lost, claims = _LONG_AGO, 0, False

        async def claim() -> None:
            nonlocal claims
            if not claims:
                await held.enter_async_context(self._claim(ids))
                claims = True

        if ahead:
            await claim()
            await self._store_each(ahead)
        for _ in range(ATTEMPTS):
            # One loss only shows that another process wrote since we last looked. After a second,
            # or a slow one, the others must wait, or they might never leave a long enough gap.
            if lost >= (1 if slow else 2):
                await claim()
            heads = await _existing(self._load, ids)
            draft, refusal = await self._draft(heads, kept, not_before), None
            await self.abreast()
            try:
                result = await for_play(_run, work, draft) if slow else _run(work, draft)
                if draft.long_write:
                    await claim()
                draft.write.claims = claims
                await self._commit(draft)
                return result
            except Overtaken as overtaken:
                kept, lost = draft.rolled, lost + 1
                self._catch_up(overtaken.moved)
                continue
            except TooEarly as early:
                kept, not_before = draft.rolled, early.not_before
                continue
            except Conflict:
                kept = draft.rolled
                # With the claim, we know that whoever began it is no longer at it.
                for stream in set(ids) & await for_play(unfinished.streams, self.database):
                    await claim()
                    await self._store_each(clearing(self.database, self.follower, stream))
            except Refusal as error:
                # Whether it stands depends on a head that we have not checked yet.
                if self._catch_up(await self._moved(heads.values())):
                    lost += 1
                    continue
                refusal = error
            if earlier and (repeat := await for_play(earlier)) is not None:
                return repeat
            if refusal:
                raise refusal
        raise Unavailable("busy", "Other servers keep writing to this campaign first.")

    @asynccontextmanager
    async def _claim(self, ids: list[str]) -> AsyncIterator[None]:
        """Only under the streams' locks. Inside, they are up to date, and ours alone to write."""
        async with self._claims:
            claim = ExitStack()
            taking = asyncio.ensure_future(for_play(claim.enter_context, self.database.claim(ids)))
            try:
                # Even if we are cancelled, the thread goes on to take it, and it must be given up.
                await asyncio.shield(taking)
                self._catch_up(await self._moved(filter(None, map(self.cached, ids))))
                yield
            finally:
                await asyncio.wait([taking])
                # A connection that is lost has given it up already, and the write may be stored.
                with suppress(Unavailable):
                    await for_play(claim.close)

    async def _commit(self, draft: Draft) -> None:
        try:
            if draft.long_write:
                await self._store_each(draft.long_write.steps(draft.write))
            else:
                await self._writer.commit(draft.write)
        except Overtaken:
            raise
        except BaseException:
            # It may or may not be stored, so the next reader asks the database.
            for id in draft.extensions:
                self.cache.drop(_HEADS, id)
                self._publish(id)
            raise
        for id in draft.extensions:
            self.texts.remember(id, draft.texts(id).written)
            self.streams.written(head := draft.head(id))
            if id in draft.copies:
                self.cache.drop(_HEADS, id)
            else:
                self.cache.put(_HEADS, id, head)
            self.cache.put(_USAGE, id, draft.usage.get(id) or Usage())
            self._publish(id)
        # Views need not wait for a lull in deliveries, which no table is waiting on.
        if not draft.copies:
            self.written_at = monotonic()

    def _publish(self, stream: str) -> None:
        self.notifier.notify(stream)
        self.behind.setdefault(stream, monotonic())
        self.written.set()

    async def _store_each(self, batches: Iterator[Batch]) -> None:
        while batch := await for_play(next, batches, None):
            await self._writer.commit(batch)

    def _lock(self, stream: str) -> asyncio.Lock:
        if (lock := self._locks.get(stream)) is None:
            lock = self._locks[stream] = asyncio.Lock()
        return lock

    async def _load(self, stream: str) -> Head:
        """Only under the stream's lock, so that a slow load can't overwrite a newer commit."""
        if (head := self.cached(stream)) is None:
            head = await for_play(self._read_head, stream)
            # Another process could replace a copy's history with one of the same length.
            if not head.copy:
                self.cache.put(_HEADS, stream, head)
        return head

    def _read_head(self, stream: str) -> Head:
        try:
            return self.streams.head(stream)
        except Unavailable as error:
            if error.code != "views_missing":
                raise
        # Only a rebuild leaves the index behind.
        try:
            self.follower.catch_up(stream, Index)
        except ViewFailed:
            # If a later release wrote it, loading says so.
            with suppress(ValueError):
                self.streams.load(stream, self.streams.last_seq(stream))
            raise
        return self.streams.head(stream)

    async def _used(self, head: Head) -> Usage:
        stream, seq = head.state.id, head.state.seq
        usage = self.cache.get(_USAGE, stream)
        if usage is None or usage.seq > seq:
            usage = Usage()
        if usage.seq < seq:
            added = await for_play(index.bytes_by_member, self.database, stream, usage.seq, seq)
            usage = self.cache.put(_USAGE, stream, usage.extended(seq, added))
        return usage

    async def _moved(self, heads: Iterable[Head]) -> Moved:
        if not self.database.shared:
            return {}
        known = {head.state.id: head.state.seq for head in heads}
        return await for_play(self.database.moved, self.database, known)

    def _catch_up(self, moved: Moved) -> bool:
        """Only under the streams' locks. Says whether any of them had moved."""
        for stream, lines in moved.items():
            old = self.cached(stream)
            self.cache.drop(_HEADS, stream)
            if old and (new := self.streams.caught_up(old, lines)):
                self.cache.put(_HEADS, stream, new)
        return bool(moved)


async def _existing(load: Callable[[str], Awaitable[Head]], ids: list[str]) -> dict[str, Head]:
    heads = {}
    for id in ids:
        with suppress(NotFound):
            heads[id] = await load(id)
    return heads


def _run(work: Callable[[Draft], T], draft: Draft) -> T:
    result = work(draft)
    draft.finish()
    return result
