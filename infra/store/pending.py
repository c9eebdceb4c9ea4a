"""A write that is yet to be stored: entries, and all that commits with them."""

import pickle
import zlib
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from eventsourcing.persistence import StoredEvent

from domain.entry import Entry
from infra.store.database import Effect, Row, Transaction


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
    # The last entry of each stream that it was decided on.
    heads: dict[str, int] = field(default_factory=dict)
    # Whether its own process holds the claim on those streams.
    claims: bool = False

    def append(self, entry: Entry, topic: str, line: bytes) -> None:
        self.entries.append(StoredEvent(entry.stream, entry.seq, topic, line))

    def pack(self) -> None:
        self.packed.append(zlib.compress(pickle.dumps((self.entries, self.rows)), 1))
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
        for packed in write.packed:
            _insert(transaction, *pickle.loads(zlib.decompress(packed)))
        for table, new in write.rows.items():
            rows[table] += new
    _insert(transaction, [entry for write in writes for entry in write.entries], rows)
    for write in writes:
        for effect in (*write.effects, *write.last.values()):
            effect(transaction)
