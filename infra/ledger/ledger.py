"""The write path: lock, decide on cached state, commit, publish. Everything is written here."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from domain.dice import Kept
from domain.refusal import Refusal
from infra.cache import Cache
from infra.errors import Conflict, Overtaken, TooEarly, Unavailable
from infra.ledger.draft import Draft
from infra.ledger.notifier import Notifier
from infra.ledger.quotas import Usage
from infra.ledger.text_filter import TextFilter
from infra.ledger.threads import for_play
from infra.ledger.writer import Writer
from infra.proof.signing import Signer
from infra.store.database import Moved
from infra.store.pending import PendingWrite
from infra.views.streams import Head, Streams
from infra.views.view import StoredView

T = TypeVar("T")

CACHED_STREAMS = 2_000
PENDING_WRITES = 1_000
ATTEMPTS = 20
# Each holds one of the database's connections.
CLAIMS = 4
_LONG_AGO = datetime.min.replace(tzinfo=UTC)

_log = logging.getLogger("delvebook")


class Ledger:
    def __init__(self, streams: Streams, views: Sequence[StoredView], signer: Signer) -> None:
        self.clock: Callable[[], datetime] = partial(datetime.now, UTC)
        self.database = database = streams.database
        self.cache = Cache()
        self.signer = signer
        self.streams = streams
        self.texts = TextFilter(database)
        self.notifier = Notifier(database)
        self._views = views
        self._writer = Writer(database)
        self._heads: LRUCache[str, Head] = LRUCache(CACHED_STREAMS)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._usage: LRUCache[str, Usage] = LRUCache(CACHED_STREAMS)
        self._claims = asyncio.Semaphore(CLAIMS)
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

    def cached(self, stream: str) -> Head | None:
        """The stream as this process last saw it, if that takes no reading."""
        return self._heads.get(stream)

    async def holds(self, stream: str) -> bool:
        return stream in self._heads or await for_play(self.streams.last_seq, stream) > 0

    async def bytes_of(self, stream: str) -> int:
        return (await self._used(await self.head(stream))).by_member.total()

    def scratch(self, head: Head) -> Draft:
        """A draft that takes no lock and is never stored, for trying a command out."""
        return Draft(self.streams, (), self.signer, {head.state.id: head}, [], self.clock(), {})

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
            ids = sorted(set(streams))
            if dry_run:
                # It stores nothing, so it takes no lock, and no view need follow it.
                heads = {id: await self.head(id) for id in ids}
                return await asyncio.to_thread(work, await self._draft(heads, (), [], _LONG_AGO))
            async with AsyncExitStack() as held:
                for id in ids:
                    await held.enter_async_context(self._lock(id))
                result, write = await self._attempts(ids, work, slow, earlier, held)
            if write and write.afterwards:
                await self._follow_up(write)
            return result
        finally:
            self._pending -= 1

    async def _draft(
        self, heads: dict[str, Head], views: Sequence[StoredView], kept: Kept, not_before: datetime
    ) -> Draft:
        usage = {id: await self._used(head) for id, head in heads.items()}
        now = max(self.clock(), not_before)
        return Draft(self.streams, views, self.signer, heads, kept, now, usage)

    async def _attempts(
        self,
        ids: list[str],
        work: Callable[[Draft], T],
        slow: bool,
        earlier: Callable[[], T | None] | None,
        held: AsyncExitStack,
    ) -> tuple[T, PendingWrite | None]:
        kept: Kept = []
        not_before, lost, claims = _LONG_AGO, 0, False
        for _ in range(ATTEMPTS):
            # One loss only shows that another process wrote since we last looked. After a second,
            # or a slow one, the others must wait, or they might never leave a long enough gap.
            if not claims and lost >= (1 if slow else 2):
                await held.enter_async_context(self._claim(ids))
                claims = True
            heads = {id: await self._load(id) for id in ids}
            draft = await self._draft(heads, self._views, kept, not_before)
            draft.write.claims = claims
            refusal = None
            try:
                result = await for_play(_run, work, draft) if slow else _run(work, draft)
                await self._commit(draft)
                return result, draft.write
            except Overtaken as overtaken:
                kept, lost = draft.rolled, lost + 1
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
                    lost += 1
                    continue
                refusal = error
            if earlier and (repeat := await for_play(earlier)) is not None:
                return repeat, None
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
                self._catch_up(await self._moved(filter(None, map(self._heads.get, ids))))
                yield
            finally:
                await asyncio.wait([taking])
                # A connection that is lost has given it up already, and the write may be stored.
                with suppress(Unavailable):
                    await for_play(claim.close)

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
            self._heads[id] = head = projector.head
            if id in draft.copies:
                del self._heads[id]
            # What a restore appends is not counted in `added`, and is read when it is needed.
            if id in draft.added and id in draft.usage:
                self._usage[id] = draft.usage[id].extended(head.state.seq, draft.added[id])
            self.notifier.notify(id)

    async def _follow_up(self, write: PendingWrite) -> None:
        """The write is stored whatever happens here, and the next start does what is left."""
        steps = write.steps()
        try:
            while step := await for_play(next, steps, None):
                await self._writer.commit(step)
        except Exception:
            _log.exception("following up a write failed")

    def _lock(self, stream: str) -> asyncio.Lock:
        if (lock := self._locks.get(stream)) is None:
            lock = self._locks[stream] = asyncio.Lock()
        return lock

    async def _load(self, stream: str) -> Head:
        """Only under the stream's lock, so that a slow load can't overwrite a newer commit."""
        if (head := self._heads.get(stream)) is None:
            head = await for_play(self.streams.head, stream)
            # Another process could replace a copy's history with one of the same length.
            if not head.copy:
                self._heads[stream] = head
        return head

    async def _used(self, head: Head) -> Usage:
        stream, seq = head.state.id, head.state.seq
        usage = self._usage.get(stream)
        if usage is None or usage.seq > seq:
            usage = Usage()
        if usage.seq < seq:
            usage = usage.extended(
                seq, await for_play(self.streams.written, stream, usage.seq, seq)
            )
            self._usage[stream] = usage
        return usage

    async def _moved(self, heads: Iterable[Head]) -> Moved:
        if not self.database.shared:
            return {}
        known = {head.state.id: head.state.seq for head in heads}
        return await for_play(self.database.moved, self.database, known)

    def _catch_up(self, moved: Moved) -> bool:
        """Only under the streams' locks. Says whether any of them had moved."""
        for stream, lines in moved.items():
            if (old := self._heads.pop(stream, None)) and (
                new := self.streams.caught_up(old, lines)
            ):
                self._heads[stream] = new
        return bool(moved)


def _run(work: Callable[[Draft], T], draft: Draft) -> T:
    result = work(draft)
    draft.finish()
    return result
