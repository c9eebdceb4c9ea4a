"""Brings views up to date with the log. It blocks, so use it in a thread.

A read, an idle moment, a restore, an upgrade and a rebuild all use this one catching up.
"""

import logging
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from threading import Lock
from time import monotonic
from typing import NamedTuple, Self, TypeVar
from weakref import WeakValueDictionary

from domain.league.state import League
from domain.pending_history import PendingHistory
from domain.stream import Stream
from infra.cache import Cache, Kind
from infra.errors import Overtaken, Unavailable, ViewFailed, stopping
from infra.log.feeding import feed
from infra.log.index import Index
from infra.log.repository import STATE_BYTES, Repository, StoredHistory
from infra.log.view import View
from infra.store import cursors, entries
from infra.store.batch import Batch, store
from infra.store.cursors import Cursor
from infra.store.database import Reads, Transaction

T = TypeVar("T")
Views = Sequence[type[View]]
Cursors = Mapping[str, Cursor]

# Every write waits while a batch is stored. This many take about 20 ms.
BATCH = 1_000
# A view that is far behind takes this many before anything else gets a turn at its stream.
_IN_A_ROW = 8
# A view that has failed for a stream is left alone for this long.
RETRY_SECONDS = 60

_log = logging.getLogger("delvebook")


class _Seen(NamedTuple):
    """These campaigns were up to date when the notification log was at this position."""

    campaigns: Collection[str]
    position: entries.Position
    # Where that log was when one of them was last seen to move.
    version: Hashable = None


_STATES: Kind[Stream] = Kind(lambda _: STATE_BYTES)
# As they were last seen. A read that goes by them checks afterwards that they still stand.
_CURSORS: Kind[Cursors] = Kind(lambda at: 500 + 300 * len(at))
_SEEN: Kind[_Seen] = Kind(lambda seen: 2_000 + 100 * len(seen.campaigns))


class Follower:
    def __init__(self, repository: Repository, views: Views, cache: Cache) -> None:
        self.views: Views = (Index, *views)
        self.stopping = False
        self._sees_unfinished = False
        self._repository = repository
        self._database = repository.database
        self._cache = cache
        self._failed: dict[tuple[type[View], str], float] = {}
        # They only spare work. What keeps a batch from being stored twice is its cursor.
        self._turns: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    def of_unfinished(self) -> Self:
        """For the long write that begins a stream, which alone may follow it before it shows."""
        own = copy(self)
        own._sees_unfinished = True
        return own

    def read(self, stream: str, view: type[View], look: Callable[[], T], seq: int = 0) -> T:
        """Looks at a view once it has entry `seq`, or else every entry that the stream has now."""
        while True:
            losses = self._database.losses
            at = self._cache.get(_CURSORS, stream, losses) or {}
            if not 0 < seq <= _seq(at, view):
                at = self.catch_up(stream, view)
            try:
                found = look()
            except Unavailable:
                raise
            except Exception:
                if self._stands(stream, view, at, losses):
                    raise
            else:
                if self._stands(stream, view, at, losses):
                    return found
            seq = 0

    def _stands(self, stream: str, view: type[View], at: Cursors, losses: int) -> bool:
        """It may have been started again meanwhile, by a rebuild or for another history."""
        cursor = at.get(view.name)
        is_same = not cursor or cursors.has_reached(self._database, stream, view.name, cursor)
        return is_same and losses == self._database.losses

    def catch_up(self, stream: str, *needed: type[View]) -> Cursors:
        losses, (goal, at) = self._database.losses, cursors.positions(self._database, stream)
        while self._due(stream, needed, goal, at):
            last, at = self._advance(stream, needed, goal)
            goal = min(goal, last)
        return self._cache.put(_CURSORS, stream, at, losses)

    def catch_up_league(self, league: League, *needed: type[View]) -> Hashable:
        """With those of its campaigns that have moved. One that has gone may fail unnoticed.

        Returns a version for whatever is then read of them all.
        """
        own = self.catch_up(league.id, *needed)
        # A rebuild gives the league's own cursors new epochs, and so has them all looked at.
        epochs = frozenset(each.epoch for each in own.values())
        key, members = (league.id, _names(needed), self._database.losses), league.campaigns
        seen = self._cache.get(_SEEN, key, epochs) or _Seen((), None)
        position, grown = entries.grown_since(self._database, seen.position, len(members))
        moved = members.keys() if grown is None else members.keys() & grown
        joined = set() if members is seen.campaigns else members.keys() - seen.campaigns
        for stream in (behind := sorted(moved | joined)):
            try:
                self.catch_up(stream, *needed)
            except ViewFailed:
                if league.playing(stream):
                    raise
        version = position and position.id if behind else seen.version
        self._cache.put(_SEEN, key, _Seen(members, position, version), epochs)
        return league.seq, own[cursors.INDEX].seq, epochs, key, version

    def catch_up_all(self, *needed: type[View]) -> None:
        """Every stream that has moved, but for any that fails."""
        key = _names(needed), self._database.losses
        seen = self._cache.get(_SEEN, key) or _Seen((), None)
        position, grown = entries.grown_since(self._database, seen.position, BATCH)
        for stream in entries.topics(self._database) if grown is None else grown:
            with suppress(ViewFailed):
                self.catch_up(stream, *needed)
        self._cache.put(_SEEN, key, _Seen((), position))

    def advance(self, stream: str, *needed: type[View]) -> int | None:
        """A few batches. Returns how far the slowest view then is, or None if nothing is left."""
        losses, (last, at) = self._database.losses, self._advance(stream, needed)
        self._cache.put(_CURSORS, stream, at, losses)
        return min((_seq(at, v) for v in self._due(stream, needed, last, at)), default=None)

    def erase(self, stream: str, refs: Collection[str], transaction: Transaction) -> None:
        for view in (view for view in self.views if view.reads_texts):
            view.erase(transaction, stream, refs)
            # A batch that is being worked out may have read them.
            cursors.interrupt(transaction, stream, view.name)

    def begin(self, stream: str, views: Views, transaction: Transaction) -> Cursors:
        """They follow the stream from its first entry, even if no league has asked after it."""
        for view in views:
            view.clear(transaction, stream)
        cursors.move(transaction, stream, begun := {view.name: cursors.start() for view in views})
        return begun

    def start_again(self, stream: str, transaction: Transaction, *, texts: bool = False) -> None:
        """For a history that is replaced, or for `texts` that came later than their entries."""
        for view in (view for view in self.views if view.reads_texts or not texts):
            cursors.forget(transaction, stream, view.name)

    def interrupt(self, stream: str, transaction: Transaction) -> None:
        """Whatever was read of its views is read again."""
        for view in self.views:
            cursors.interrupt(transaction, stream, view.name)

    def _due(self, stream: str, needed: Views, goal: int, at: Cursors) -> Views:
        """With none `needed`, all that are behind. Any that can share the reading comes along."""
        behind = [
            view
            for view in self.views
            if _seq(at, view) < goal
            and (view in needed or view.name in at or not view.only_for_leagues)
        ]
        wanted = [view for view in behind if view is Index or view in needed or not needed]
        floor, since = min((_seq(at, v) for v in wanted), default=goal), monotonic() - RETRY_SECONDS
        failed = [view for view in behind if self._failed.get((view, stream), since) > since]
        for view in failed:
            if view is Index or view in needed:
                raise ViewFailed(view.name, stream)
        return [view for view in behind if view not in failed and _seq(at, view) >= floor]

    def _advance(self, stream: str, needed: Views, goal: int | None = None) -> tuple[int, Cursors]:
        """Takes a few batches, and returns the positions after them."""
        if self.stopping:
            raise stopping()
        with self._turns.setdefault(stream, Lock()):
            last, at = cursors.positions(self._database, stream)
            if self._sees_unfinished:
                last = entries.last_stored(self._database, stream)
            if not (views := self._due(stream, needed, min(last, goal or last), at)):
                return last, at
            with suppress(Overtaken):
                return last, self._take(stream, views, self._begin(stream, views, at), last)
        return last, cursors.positions(self._database, stream)[1]

    def _begin(self, stream: str, views: Views, at: Cursors) -> Cursors:
        """A cursor comes before any reading, so that whatever takes it away spoils that work."""
        if not (new := [view for view in views if view.name not in at]):
            return at
        with self._database.write_views() as transaction:
            _check_unmoved(transaction, stream, _names(views), at)
            return {**at, **self.begin(stream, new, transaction)}

    def _take(self, stream: str, views: Views, at: Cursors, last: int) -> Cursors:
        """A fault stops only the view that has it, which is found by trying each alone."""
        try:
            return self._batches(stream, views, at, last)
        except (Overtaken, Unavailable):
            raise
        except Exception:
            # Earlier batches may have been stored by now, or the history replaced.
            _check_unmoved(self._database, stream, _names(views), at)
            if len(views) == 1:
                _log.exception("view failed", extra={"view": views[0].name, "stream": stream})
                self._failed[views[0], stream] = monotonic()
                return at
        for view in views:
            at = self._take(stream, [view], at, last if view is Index else _seq(at, Index))
        return at

    def _batches(self, stream: str, views: Views, at: Cursors, last: int) -> Cursors:
        """Of several, each is worked out while the one before it is being stored."""
        start = min(at[view.name] for view in views)
        last = min(start.seq + BATCH * _IN_A_ROW, last)
        if not (views := [view for view in views if _seq(at, view) < last]):
            return at
        history, games = self._history(stream, start), self._repository.games
        running = [view(stream, games, history, self._database, Batch()) for view in views]
        with ThreadPoolExecutor(1) as storing:
            stored = None
            for end in (*range(start.seq + BATCH, last, BATCH), last):
                lines = entries.lines(self._database, stream, history.seq + 1, end)
                feed([(each, at[each.name].seq) for each in running], history, lines)
                for each in running:
                    each.finish()
                moved = {v.name: at[v.name]._replace(seq=max(_seq(at, v), end)) for v in views}
                if stored:
                    stored.result()
                if end < last:
                    stored = storing.submit(self._store, stream, running, at, moved)
                    running, at = [each.next() for each in running], {**at, **moved}
        self._store(stream, running, at, moved)
        assert history.state
        self._cache.put(_STATES, stream, history.state, min(moved.values()))
        return {**at, **moved}

    def _store(self, stream: str, done: Sequence[View], at: Cursors, moved: Cursors) -> None:
        with self._database.write_views() as transaction:
            _check_unmoved(transaction, stream, moved, at)
            store(transaction, [each.batch for each in done])
            cursors.move(transaction, stream, moved)

    def _history(self, stream: str, start: Cursor) -> PendingHistory:
        repository = self._repository
        state = self._cache.get(_STATES, stream, start)
        if state is None and start.seq:
            state = repository.load(stream, start.seq)[1]
        decider = repository.decider(entries.topic(self._database, stream))
        return PendingHistory(decider, state, StoredHistory(repository, stream, decider))


def _names(views: Views) -> tuple[str, ...]:
    return tuple(view.name for view in views)


def _seq(at: Cursors, view: type[View]) -> int:
    return at[view.name].seq if view.name in at else 0


def _check_unmoved(reads: Reads, stream: str, views: Iterable[str], at: Cursors) -> None:
    now = cursors.positions(reads, stream)[1]
    if any(now.get(view) != at.get(view) for view in views):
        raise Overtaken({})
