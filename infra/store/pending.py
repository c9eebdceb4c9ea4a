"""A write that is yet to be stored: entries, and all that commits with them."""

import pickle
import zlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from eventsourcing.persistence import StoredEvent

from domain.entry import Entry
from infra.store.database import Effect, Row, Transaction


def packed(rows: object) -> bytes:
    """For rows that wait in memory."""
    return zlib.compress(pickle.dumps(rows), 1)


def unpacked(rows: bytes) -> Any:
    return pickle.loads(zlib.decompress(rows))


@dataclass
class PendingWrite:
    """Stored together or not at all, in the order of these fields."""

    first: list[Effect] = field(default_factory=list)
    # The earlier entries and rows of a long write, which would take five times the memory.
    packed: list[bytes] = field(default_factory=list)
    entries: list[StoredEvent] = field(default_factory=list)
    rows: dict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))
    effects: list[Effect] = field(default_factory=list)
    # Of these, only the latest under each key is run, however many entries asked for it.
    last: dict[Hashable, Effect] = field(default_factory=dict)
    erases: bool = False
    # Each gives further writes, to be stored one by one after this one. Reads do without them.
    afterwards: list[Callable[[], Iterator["PendingWrite"]]] = field(default_factory=list)
    # The last entry of each stream that it was decided on.
    heads: dict[str, int] = field(default_factory=dict)
    # Whether its own process holds the claim on those streams.
    claims: bool = False

    def append(self, entry: Entry, topic: str, line: bytes) -> None:
        self.entries.append(StoredEvent(entry.stream, entry.seq, topic, line))

    def steps(self) -> Iterator["PendingWrite"]:
        """Only once it is stored. Each must be stored before the next is asked for."""
        for steps in self.afterwards:
            yield from steps()

    def pack(self) -> None:
        self.packed.append(packed((self.entries, self.rows)))
        self.entries, self.rows = [], defaultdict(list)


def _insert(
    transaction: Transaction, entries: Sequence[StoredEvent], rows: Mapping[str, Sequence[Row]]
) -> None:
    transaction.append(entries)
    for table, new in rows.items():
        transaction.insert(table, new)


def store(transaction: Transaction, writes: Sequence[PendingWrite]) -> None:
    rows: dict[str, list[Row]] = defaultdict(list)
    for write in writes:
        for effect in write.first:
            effect(transaction)
        for some in write.packed:
            _insert(transaction, *unpacked(some))
        for table, new in write.rows.items():
            rows[table] += new
    _insert(transaction, [entry for write in writes for entry in write.entries], rows)
    for write in writes:
        for effect in (*write.effects, *write.last.values()):
            effect(transaction)
