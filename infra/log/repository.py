"""Loads stored streams: their entries, and their state at any entry."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from eventsourcing.application import AggregateNotFoundError
from eventsourcing.application import Repository as Loader
from eventsourcing.persistence import EventStore, JSONTranscoder, Mapper, StoredEvent

from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from domain.entry import Entry
from domain.refusal import Malformed, NotFound, Refusal
from domain.stream import STREAM_ID, Stream
from infra.cache import Cache, Kind
from infra.errors import Unavailable, views_missing
from infra.log import index, snapshots
from infra.log.snapshots import UnreadableSnapshot
from infra.proof import merkle
from infra.store import copies, cursors, entries
from infra.store.database import Database
from projections.game import Games, deciders_of

# Roughly what a state takes in memory.
STATE_BYTES = 40_000

log = logging.getLogger("delvebook")


@dataclass(frozen=True)
class Head:
    """A stream as far as it is known to be committed."""

    decider: AnyDecider
    state: Stream
    frontier: merkle.Frontier
    # Whether it is played on another server, so that nothing is decided for it here.
    copy: bool = False


def _weight(head: Head) -> int:
    state = head.state
    return STATE_BYTES + 3_000 * len(state.cast if isinstance(state, Campaign) else state.members)


# The latest few of each stream. Those that were written share nearly all with its head.
_WRITTEN: Kind[tuple[Head, ...]] = Kind(lambda heads: len(heads) * _weight(heads[-1]) // 20)
_READ: Kind[tuple[Head, ...]] = Kind(lambda heads: len(heads) * _weight(heads[-1]))
_KEPT = {_WRITTEN: 8, _READ: 3}


@dataclass(frozen=True)
class _Loaded:
    """An entry or a snapshot, in the shape that the library's repository expects."""

    originator_id: str
    originator_version: int
    decider: str
    value: Entry | Stream


class _Mapper(Mapper[str]):
    """Reads only. An entry's bytes are made once, by the write path, which also hashes them."""

    def __init__(self, read: Callable[[StoredEvent], tuple[str, Entry | Stream]]) -> None:
        super().__init__(JSONTranscoder())
        self._read = read

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        id, seq = str(stored_event.originator_id), stored_event.originator_version
        return _Loaded(id, seq, *self._read(stored_event))


def no_such_stream() -> NotFound:
    return NotFound("not_found", "There is no such campaign or league for this token.")


class Repository:
    def __init__(self, database: Database, games: Games, cache: Cache | None = None) -> None:
        self._cache = cache or Cache()
        self.database, self.games, self.deciders = database, games, deciders_of(games)
        log = EventStore(_Mapper(self._read), database.log)
        snapshot_store = EventStore(_Mapper(self._read_snapshot), database.snapshots)
        self._from_snapshot: Loader[str] = Loader(log, snapshot_store=snapshot_store)
        self._from_start: Loader[str] = Loader(log)

    def decider(self, name: str) -> AnyDecider:
        if name not in self.deciders:
            message = f"This Delvebook does not know the game {name}. Upgrade it."
            raise Malformed("game_from_the_future", message)
        return self.deciders[name]

    def _read(self, stored: StoredEvent) -> tuple[str, Entry]:
        return stored.topic, self.decider(stored.topic).parse(stored.state)

    def _read_snapshot(self, stored: StoredEvent) -> tuple[str, Stream]:
        if (name := stored.topic.partition("@")[0]) not in self.deciders:
            raise UnreadableSnapshot
        return name, snapshots.read(self.deciders[name], stored)

    def load(self, stream: str, seq: int | None = None) -> tuple[AnyDecider, Stream]:
        """The state as it stood after entry `seq`, or after the last."""
        if not STREAM_ID.fullmatch(stream) or not (seq := seq or self._indexed_size(stream)):
            raise no_such_stream()
        # The same hashes mean the same log up to there, whatever has befallen it since.
        frontier = self._frontier(stream, seq)
        for kind in _KEPT:
            for head in self._cache.get(kind, stream) or ():
                if head.frontier == frontier:
                    return head.decider, head.state
        decider, state = self._fold(stream, seq)
        if frontier and frontier == self._frontier(stream, seq):
            self._keep(_READ, Head(decider, state, frontier))
        return decider, state

    def _frontier(self, stream: str, seq: int) -> merkle.Frontier | None:
        try:
            return index.frontier(self.database, stream, seq)
        except Unavailable as error:
            if error.code != "views_missing":
                raise
            return None

    def written(self, head: Head) -> None:
        """An undo goes back to one of these, and a form is checked against the one that it saw."""
        self._keep(_WRITTEN, head)

    def _keep(self, kind: Kind[tuple[Head, ...]], head: Head) -> None:
        earlier = self._cache.get(kind, head.state.id) or ()
        self._cache.put(kind, head.state.id, (*earlier, head)[-_KEPT[kind] :])

    def _fold(self, stream: str, seq: int) -> tuple[AnyDecider, Stream]:
        def fold(_: object, events: Iterable[Any]) -> Any:
            loaded: list[_Loaded] = list(events)
            if not loaded:
                return None
            decider, first = self.decider(loaded[0].decider), loaded[0].value
            later = [each.value for each in loaded if isinstance(each.value, Entry)]
            base = first if isinstance(first, Stream) else None
            return decider, decider.fold(base, later, StoredHistory(self, stream, decider))

        found: Any
        try:
            found = self._from_snapshot.get(stream, version=seq, projector_func=fold)
        except UnreadableSnapshot:
            log.warning("unreadable snapshot", extra={"stream": stream})
            found = self._from_start.get(stream, version=seq, projector_func=fold)
        except AggregateNotFoundError:
            raise no_such_stream() from None
        decider, state = found
        return decider, state

    def _indexed_size(self, stream: str) -> int:
        last, at = cursors.positions(self.database, stream)
        if at[cursors.INDEX].seq < last:
            raise views_missing()
        return last

    def head(self, stream: str) -> Head:
        decider, state = self.load(stream)
        frontier = index.frontier(self.database, stream, state.seq)
        return Head(decider, state, frontier, copies.find(self.database, stream) is not None)

    def caught_up(self, head: Head, lines: Sequence[bytes] | None) -> Head | None:
        """The head after another process's entries. None if that takes a fresh load."""
        try:
            later = [head.decider.parse(line) for line in lines or ()]
        except (ValueError, Refusal):
            return None
        if lines is None or any(map(head.decider.rewrites_from, later)):
            return None
        frontier = head.frontier
        for size, line in enumerate(lines, head.state.seq):
            frontier, _ = merkle.append(frontier, size, merkle.leaf_hash(line))
        history = StoredHistory(self, head.state.id, head.decider)
        state = head.decider.fold(head.state, later, history)
        # Another process may have made a restored campaign into a copy.
        outside = isinstance(state, Campaign) and state.league and state.league.witness
        if outside and copies.find(self.database, state.id):
            return None
        return Head(head.decider, state, frontier)

    def last_seq(self, stream: str) -> int:
        return entries.last_seq(self.database, stream)

    def lines(self, stream: str, first: int, last: int) -> Iterator[bytes]:
        return entries.lines(self.database, stream, first, last)


@dataclass(frozen=True)
class StoredHistory:
    repository: Repository
    stream: str
    decider: AnyDecider

    def entries(self, first: int, last: int) -> Iterator[Entry]:
        return map(self.decider.parse, self.repository.lines(self.stream, first, last))

    def corrections(self, first: int, last: int) -> list[Entry]:
        database = self.repository.database
        return index.corrections_between(database, self.decider, self.stream, first, last)

    def state_at(self, seq: int) -> Any:
        return self.repository.load(self.stream, seq)[1]
