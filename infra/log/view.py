"""What a stored view is: some tables, and a function from one entry to their rows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import ClassVar, NamedTuple, Self

from domain.decider import AnyDecider
from domain.entry import Entry
from domain.pending_history import PendingHistory
from domain.stream import Stream
from infra.store.batch import Batch
from infra.store.database import Reads, Transaction
from projections.audit.changes import Change
from projections.game import Game, Games
from projections.log.index import tags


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
        transaction.execute(f"DROP TABLE IF EXISTS {self.name}")
        transaction.execute(f"CREATE TABLE {self.name} {self.columns.format_map(dialect)}")
        for index in self.indexes:
            transaction.execute(f"CREATE INDEX {index}")


class NewEntry(NamedTuple):
    entry: Entry
    line: bytes
    before: Stream | None
    after: Stream
    tags: str
    # Whether a snapshot of `after` is due.
    is_kept: bool

    @classmethod
    def of(cls, entry: Entry, line: bytes, before: Stream | None, history: PendingHistory) -> Self:
        """Of the entry that `history` has just been given."""
        after = history.state
        assert after
        is_kept = bool(history.snapshots) and history.snapshots[-1] is after
        return cls(entry, line, before, after, tags([entry], line), is_kept)


@dataclass
class View:
    """One batch of a view's work on one stream. Its rows commit with its cursor.

    What it answers must not depend on where batches end. So it takes everything from the entry
    and the state beside it, and reads its own tables only in an effect.
    """

    stream: str
    games: Games
    # It goes at least as far as the entry that is being followed.
    history: PendingHistory
    reads: Reads
    batch: Batch

    name: ClassVar[str]
    # Raise it when the same entries would give other rows. Changed tables are noticed unaided.
    version: ClassVar[int]
    tables: ClassVar[tuple[Table, ...]]
    # It begins to follow a campaign only once a league asks after that campaign.
    only_for_leagues: ClassVar[bool] = False
    # Only such a view holds anything that is not in the log.
    reads_texts: ClassVar[bool] = False

    @cached_property
    def game(self) -> Game:
        assert self.history.state
        return self.games[self.history.state.game]

    def follow(self, new: NewEntry) -> None:
        """Each entry, as it was recorded."""

    def change(self, change: Change, by: NewEntry) -> None:
        """Each change that an entry makes to a campaign's story."""

    def finish(self) -> None:
        """After the batch's last entry, and before its transaction."""

    def next(self) -> Self:
        """For the batch after this one, which may begin before this one is stored."""
        return type(self)(self.stream, self.games, self.history, self.reads, Batch())

    @classmethod
    def clear(cls, transaction: Transaction, stream: str) -> None:
        for table in cls.tables:
            transaction.execute(f"DELETE FROM {table.name} WHERE {table.owner} = ?", stream)

    @classmethod
    def erase(cls, transaction: Transaction, stream: str, refs: Collection[str]) -> None:
        """Takes out what it made of these texts, in the transaction that erases them."""

    @classmethod
    def stored_types(cls, deciders: Iterable[AnyDecider]) -> Sequence[object]:
        """The JSON schema of whatever it stores in a serialised form."""
        return ()

    @classmethod
    def shape(cls, deciders: Iterable[AnyDecider]) -> str:
        """A view that was built in another shape starts again from nothing."""
        described = repr((cls.version, cls.tables, cls.stored_types(deciders)))
        return sha256(described.encode()).hexdigest()[:16]
