"""Reads stored streams: their entries, their state at any entry, and their Merkle trees."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from eventsourcing.application import AggregateNotFoundError, Repository
from eventsourcing.persistence import EventStore, JSONTranscoder, Mapper, StoredEvent
from pydantic import TypeAdapter, ValidationError

from domain.deciders import DECIDERS, AnyDecider
from domain.entry import Entry
from domain.members import Stream
from domain.refusal import Malformed, NotFound, Refusal
from infra.errors import views_missing
from infra.proof import merkle
from infra.store.database import Database, Row, marks, translated

STREAM_ID = re.compile("[0-9a-f]{16}")
_PAGE = 500


@dataclass(frozen=True)
class Head:
    """A stream as far as it is known to be committed."""

    decider: AnyDecider
    state: Stream
    frontier: merkle.Frontier


@dataclass(frozen=True)
class _Loaded:
    """An entry or a snapshot, in the shape that the library's repository expects."""

    originator_id: str
    originator_version: int
    decider: AnyDecider
    value: Entry | Stream


@cache
def _states(decider: AnyDecider) -> TypeAdapter[Stream]:
    return TypeAdapter(decider.state_type)


def snapshot_row(decider: AnyDecider, state: Stream) -> Row:
    return state.id, state.seq, decider.name, zlib.compress(_states(decider).dump_json(state), 1)


class _Mapper(Mapper[str]):
    """Reads only. An entry's bytes are made once, by the write path, which also hashes them."""

    def __init__(self, *, snapshots: bool) -> None:
        super().__init__(JSONTranscoder())
        self._snapshots = snapshots

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        if stored_event.topic not in DECIDERS:
            raise Malformed(
                "game_from_the_future",
                f"This Delvebook does not know the game {stored_event.topic}. Upgrade it.",
            )
        decider, data = DECIDERS[stored_event.topic], stored_event.state
        value: Entry | Stream
        if self._snapshots:
            try:
                value = _states(decider).validate_json(zlib.decompress(data))
            except (ValidationError, zlib.error):
                raise views_missing() from None
        else:
            value = decider.parse(data)
        id, version = str(stored_event.originator_id), stored_event.originator_version
        return _Loaded(id, version, decider, value)


def no_such_stream() -> NotFound:
    return NotFound("not_found", "There is no such campaign or league for this token.")


class Streams:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._repository: Repository[str] = Repository(
            EventStore(_Mapper(snapshots=False), database.log),
            snapshot_store=EventStore(_Mapper(snapshots=True), database.snapshots),
        )

    def load(self, stream: str, seq: int | None = None) -> tuple[AnyDecider, Stream]:
        """The state as it stood after entry `seq`, or after the last."""
        if not STREAM_ID.fullmatch(stream):
            raise no_such_stream()

        def project(_: object, events: Iterable[Any]) -> Any:
            loaded: list[_Loaded] = list(events)
            if not loaded:
                return None
            decider, first = loaded[0].decider, loaded[0].value
            entries = [each.value for each in loaded if isinstance(each.value, Entry)]
            base = first if isinstance(first, Stream) else None
            return decider, decider.fold(base, entries, StoredHistory(self, stream, decider))

        try:
            with translated():
                found: Any = self._repository.get(stream, version=seq, projector_func=project)
        except AggregateNotFoundError:
            raise no_such_stream() from None
        decider, state = found
        return decider, state

    def head(self, stream: str) -> Head:
        decider, state = self.load(stream)
        return Head(decider, state, tuple(self._hashes(stream, merkle.nodes((0, state.seq)))))

    def caught_up(self, head: Head, lines: Sequence[bytes] | None) -> Head | None:
        """The head after another process's entries. None if that takes a fresh load."""
        try:
            entries = [head.decider.parse(line) for line in lines or ()]
        except (ValueError, Refusal):
            return None
        if not lines or any(map(head.decider.rewrites_from, entries)):
            return None
        frontier = head.frontier
        for size, line in enumerate(lines, head.state.seq):
            frontier, _ = merkle.append(frontier, size, merkle.leaf_hash(line))
        history = StoredHistory(self, head.state.id, head.decider)
        return Head(head.decider, head.decider.fold(head.state, entries, history), frontier)

    def last_seq(self, stream: str) -> int:
        sql = "SELECT max(originator_version) FROM entries WHERE originator_id = ?"
        return self.database.query(sql, stream)[0][0] or 0

    def lines(self, stream: str, first: int, last: int) -> Iterator[bytes]:
        for start in range(first, last + 1, _PAGE):
            with translated():
                end = min(start + _PAGE - 1, last)
                page = self.database.log.select_events(stream, gt=start - 1, lte=end)
            yield from (stored.state for stored in page)

    def span_hashes(self, stream: str, spans: Sequence[merkle.Span]) -> list[bytes]:
        wanted = [merkle.nodes(span) for span in spans]
        flat = [node for nodes in wanted for node in nodes]
        hashes = dict(zip(flat, self._hashes(stream, flat), strict=True))
        return [merkle.root([hashes[node] for node in nodes]) for nodes in wanted]

    def leaves(self, stream: str, last: int) -> Iterator[bytes]:
        for start in range(1, last + 1, _PAGE):
            seqs = range(start, min(start + _PAGE, last + 1))
            yield from self._hashes(stream, [(seq, 0) for seq in seqs])

    def _hashes(self, stream: str, nodes: Sequence[merkle.Node]) -> list[bytes]:
        if not nodes:
            return []
        seqs = list({seq for seq, _ in nodes})
        sql = f"SELECT seq, hashes FROM entry_index WHERE stream = ? AND seq IN ({marks(seqs)})"
        rows: dict[int, bytes] = dict(self.database.query(sql, stream, *seqs))
        if len(rows) < len(seqs):
            raise views_missing()
        size = merkle.HASH_BYTES
        return [rows[seq][height * size : (height + 1) * size] for seq, height in nodes]


@dataclass(frozen=True)
class StoredHistory:
    streams: Streams
    stream: str
    decider: AnyDecider

    def entries(self, first: int, last: int) -> Iterator[Entry]:
        return map(self.decider.parse, self.streams.lines(self.stream, first, last))

    def state_at(self, seq: int) -> Any:
        return self.streams.load(self.stream, seq)[1]
