"""What a stored view is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from domain.campaign.corrected_history import CorrectedEntry, corrected_since, reach, taken_back
from domain.campaign.decider import CampaignDecider
from domain.decider import AnyDecider, Decision
from domain.entry import Entry
from domain.pending_history import PendingHistory
from domain.play.story import Story
from domain.stream import Stream
from infra.store.database import Transaction
from infra.store.pending import PendingWrite


@dataclass(frozen=True)
class NewEntry:
    """An entry on its way into the views."""

    entry: Entry
    line: bytes
    # The Merkle subtrees that it completes, by height.
    hashes: Sequence[bytes]
    # The stream, which ends with this entry.
    history: PendingHistory
    # None unless it was decided just now, and so for a restore or a rebuild.
    decision: Decision[Stream] | None
    # Whether it is news, be it decided here or delivered to a copy.
    is_news: bool = False

    @cached_property
    def rewritten(self) -> tuple[Story, Iterable[CorrectedEntry]] | None:
        """For a correction: the story before its reach, and the entries that may change."""
        decider, first = self.history.decider, reach([self.entry])
        if first is None or not isinstance(decider, CampaignDecider):
            return None
        short = taken_back(decider.game, self.history, self.entry)
        return short or corrected_since(decider.game, self.history, first, self.entry.seq)


@dataclass(frozen=True)
class Table:
    """Words in braces are each database's own, as in the migrations."""

    name: str
    # The column that names the stream whose log a row is made from.
    owner: str
    columns: str
    # Each as it follows `CREATE INDEX`.
    indexes: tuple[str, ...] = ()

    def create(self, transaction: Transaction, dialect: Mapping[str, str]) -> None:
        columns = self.columns.format_map(dialect)
        transaction.execute(f"CREATE TABLE IF NOT EXISTS {self.name} {columns}")
        for index in self.indexes:
            transaction.execute(f"CREATE INDEX IF NOT EXISTS {index}")

    def clear(self, transaction: Transaction, stream: str) -> None:
        transaction.execute(f"DELETE FROM {self.name} WHERE {self.owner} = ?", stream)


class StoredView(ABC):
    """It holds nothing that the log does not, and commits with the entries that change it."""

    name: str
    # Raise it when the same entries would give other rows. Changed tables are noticed unaided.
    version: int
    tables: tuple[Table, ...]

    @abstractmethod
    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        """Adds to `write` what one entry changes. It reads no table, except within an effect."""

    def clear(self, transaction: Transaction, stream: str) -> None:
        for table in self.tables:
            table.clear(transaction, stream)

    def resume(self, load: Callable[[str], tuple[AnyDecider, Stream]]) -> Iterator[PendingWrite]:
        """What writes left for afterwards, and their process did not live to do."""
        return iter(())

    def stored_types(self) -> Sequence[object]:
        """The JSON schema of whatever it stores in a serialised form."""
        return ()

    @cached_property
    def shape(self) -> str:
        """A view that was built in another shape is built again before it is read."""
        described = repr((self.version, self.tables, self.stored_types()))
        return sha256(described.encode()).hexdigest()[:16]

    def drop(self, transaction: Transaction) -> None:
        for table in self.tables:
            transaction.execute(f"DROP TABLE IF EXISTS {table.name}")

    def create(self, transaction: Transaction, dialect: Mapping[str, str]) -> None:
        for table in self.tables:
            table.create(transaction, dialect)
