"""What is yet to be stored, in one transaction."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from eventsourcing.persistence import StoredEvent

from domain.frozen import replace
from infra.store.database import Effect, Row, Transaction


@dataclass
class _Rows:
    tables: dict[str, list[Row]] = field(default_factory=partial(defaultdict, list))

    def __call__(self, transaction: Transaction) -> None:
        for table, rows in self.tables.items():
            transaction.insert(table, rows)


@dataclass
class Batch:
    """It is stored in the order of these fields."""

    first: list[Effect] = field(default_factory=list)
    entries: list[StoredEvent] = field(default_factory=list)
    rows: dict[str, list[Row]] = field(default_factory=partial(defaultdict, list))
    effects: list[Effect] = field(default_factory=list)
    # Whether old pages must then be cleared out of the database's files.
    erases: bool = False
    # The last entry of each stream that it was decided on.
    heads: dict[str, int] = field(default_factory=dict)
    # Whether its own process holds the claim on those streams.
    claims: bool = False

    def insert(self, table: str, rows: Iterable[Row]) -> None:
        """After the effects so far, so that it never matters where one batch ends."""
        if not self.effects or not isinstance(last := self.effects[-1], _Rows):
            self.effects.append(last := _Rows())
        last.tables[table] += rows

    def execute(self, sql: str, *params: object) -> None:
        self.effects.append(lambda transaction: transaction.execute(sql, *params))

    def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        if rows:
            self.effects.append(lambda transaction: transaction.execute_many(sql, rows))


def joined(write: Batch, *parts: Batch) -> Batch:
    """The write with these parts in it. Their effects come before its own."""
    whole = replace(write, entries=[], rows=defaultdict(list), effects=[])
    for part in (*parts, write):
        whole.entries += part.entries
        whole.effects += part.effects
        for table, rows in part.rows.items():
            whole.rows[table] += rows
    return whole


def store(transaction: Transaction, batches: Sequence[Batch]) -> None:
    """Their entries and rows are inserted together, which is what makes a group commit cheap."""
    rows = _Rows()
    for batch in batches:
        for effect in batch.first:
            effect(transaction)
        for table, new in batch.rows.items():
            rows.tables[table] += new
    if entries := [entry for batch in batches for entry in batch.entries]:
        transaction.append(entries)
    rows(transaction)
    for batch in batches:
        for effect in batch.effects:
            effect(transaction)
