"""What the rest of `infra` needs of a database. SQL is written once, with `?` for parameters."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from eventsourcing.persistence import (
    AggregateRecorder,
    ApplicationRecorder,
    IntegrityError,
    InterfaceError,
    InternalError,
    OperationalError,
    ProgrammingError,
    StoredEvent,
)

from infra.errors import Conflict, Unavailable, views_missing

if TYPE_CHECKING:
    from infra.store.shelf import Shelf

T = TypeVar("T")
Row = tuple[Any, ...]
# Each stream that another process has moved on, with its new entries. None if they are many, or
# if the stream is shorter than was thought, as it is after going back to a backup.
Moved = Mapping[str, Sequence[bytes] | None]

PAGE = 500
_UNDEFINED_TABLE = "42P01"
_INSUFFICIENT_PRIVILEGE = "42501"


class Reads(Protocol):
    def query(self, sql: str, *params: object) -> list[Row]: ...


class Transaction(ABC):
    """A write. It holds the database's one write lock, so what it reads cannot change under it."""

    @abstractmethod
    def query(self, sql: str, *params: object) -> list[Row]: ...

    @abstractmethod
    def execute(self, sql: str, *params: object) -> None: ...

    @abstractmethod
    def execute_many(self, sql: str, rows: Sequence[Row]) -> None: ...

    @abstractmethod
    def append(self, entries: Sequence[StoredEvent]) -> None:
        """Adds to the log, through the library's recorder."""

    @abstractmethod
    def insert(self, table: str, rows: Sequence[Row]) -> None:
        """Many rows to a statement: each call into a driver queues for the interpreter's lock."""


# Work to do in the same transaction as some entries. If it raises, none of them is stored.
Effect = Callable[[Transaction], object]


class Database(ABC):
    # Whether other processes may be writing to it too.
    shared: bool
    # Where it is, for its host to read. It holds no password.
    place: str
    # It differs in a database that was made from a backup of this one.
    home: str
    # The backups that are made unasked, where any are.
    shelf: "Shelf | None" = None
    # How often what `write_views` took has been lost again.
    losses = 0
    dialect: Mapping[str, str]
    log: ApplicationRecorder
    snapshots: AggregateRecorder

    @abstractmethod
    def query(self, sql: str, *params: object) -> list[Row]: ...

    @abstractmethod
    def write(self) -> AbstractContextManager[Transaction]:
        """Commits durably whatever is done inside."""

    def write_views(self) -> AbstractContextManager[Transaction]:
        """For what can be worked out again. It may raise `Overtaken`, to be given it once more."""
        return self.write()

    def alone(self) -> AbstractContextManager[object]:
        """Keeps any other process from starting, or from doing what is done inside."""
        return nullcontext()

    def moved(self, reads: Reads, heads: Mapping[str, int], free: Collection[str] = ()) -> Moved:
        """Which of these streams no longer end at these entries. Alone, none can have moved.

        One that must be `free` and is claimed has moved too, if only by no entry. The rest of those
        cannot be claimed until the transaction ends.
        """
        return {}

    def claim(self, streams: Collection[str]) -> AbstractContextManager[object]:
        """Waits its turn for these streams, and then keeps other processes from writing to them."""
        return nullcontext()

    @abstractmethod
    def scrub(self) -> None:
        """Clears overwritten rows out of the database's files, where the database allows it.

        It never raises: it follows a commit, which must not be taken for a failure and repeated.
        """

    def finish_scrub(self) -> None:  # noqa: B027
        """After a long read, which may have been in the way of one."""

    @abstractmethod
    def close(self) -> None: ...

    def ping(self) -> None:
        self.query("SELECT count(*) FROM migrations")


@contextmanager
def translated() -> Iterator[None]:
    """Turns the library's errors into ours."""
    try:
        yield
    except IntegrityError as error:
        raise Conflict from error
    except ProgrammingError as error:
        state = getattr(error.__cause__, "sqlstate", None)
        if state == _UNDEFINED_TABLE:
            raise views_missing() from error
        if state == _INSUFFICIENT_PRIVILEGE:
            message = f"The database's role lacks a right: {str(error).splitlines()[0]}."
            raise Unavailable("storage_unavailable", message) from error
        raise
    # A PostgreSQL standby's refusal to write is an `InternalError`.
    except (OperationalError, InterfaceError, InternalError) as error:
        # SQLite has no code of its own for this.
        if str(error).startswith("no such table"):
            raise views_missing() from error
        raise Unavailable(
            "storage_unavailable", "The database cannot be reached or written just now."
        ) from error


def as_rows(entries: Sequence[StoredEvent]) -> list[Row]:
    return [(e.originator_id, e.originator_version, e.topic, e.state) for e in entries]


def pages(values: Sequence[T]) -> Iterator[Sequence[T]]:
    """As many as one statement may take as parameters."""
    return (values[start : start + PAGE] for start in range(0, len(values), PAGE))


def marks(values: Sized) -> str:
    return ",".join("?" * len(values))


def by_key(
    reads: Reads, table: str, stream: str, key: str, wanted: Iterable[str | int], *columns: str
) -> Iterator[Row]:
    """Each that the stream has a row for, with these columns, of which the first is never NULL.

    For `IN`, PostgreSQL would read all of a stream that is newer than its statistics.
    """
    where = f"FROM {table} WHERE stream = ? AND {key} = column1"
    found = ", ".join(f"(SELECT {column} {where})" for column in columns)
    for page in pages(sorted(set(wanted))):
        sql = f"SELECT column1, {found} FROM (VALUES {','.join(['(?)'] * len(page))}) AS wanted"
        rows = reads.query(sql, *[stream] * len(columns), *page)
        yield from (row for row in rows if row[1] is not None)


def inserting(table: str, rows: Sequence[Row]) -> tuple[str, Row]:
    """One statement for them all, and its parameters."""
    values = ",".join([f"({marks(rows[0])})"] * len(rows))
    return f"INSERT INTO {table} VALUES {values}", (*chain.from_iterable(rows),)
