"""What the rest of `infra` needs of a database. SQL is written once, with `?` for parameters."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Protocol

from eventsourcing.persistence import (
    AggregateRecorder,
    ApplicationRecorder,
    IntegrityError,
    InterfaceError,
    InternalError,
    OperationalError,
    StoredEvent,
)

from infra.errors import Conflict, Unavailable

Row = tuple[Any, ...]


class Reads(Protocol):
    def query(self, sql: str, *params: object) -> list[Row]: ...


class Transaction(Reads, Protocol):
    """A write. It holds the database's one write lock, so what it reads cannot change under it."""

    def execute(self, sql: str, *params: object) -> None: ...

    def execute_many(self, sql: str, rows: Sequence[Row]) -> None: ...

    def insert(self, table: str, rows: Sequence[Row]) -> None: ...


# Work to do in the same transaction as some entries. If it raises, none of them is stored.
Effect = Callable[[Transaction], None]


class Database(ABC):
    # Whether other processes may be writing to it too.
    shared: bool
    dialect: Mapping[str, str]
    log: ApplicationRecorder
    snapshots: AggregateRecorder

    @abstractmethod
    def query(self, sql: str, *params: object) -> list[Row]: ...

    @abstractmethod
    def write(self, entries: Sequence[StoredEvent] = ()) -> AbstractContextManager[Transaction]:
        """Appends `entries`, and commits them durably with whatever is done inside."""

    @abstractmethod
    def scrub(self) -> None:
        """Clears overwritten rows out of the database's files, where the database allows it.

        It never raises: it follows a commit, which must not be taken for a failure and repeated.
        """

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
    # A PostgreSQL standby's refusal to write is an `InternalError`.
    except (OperationalError, InterfaceError, InternalError) as error:
        raise Unavailable(
            "storage_unavailable", "The database cannot be reached or written just now."
        ) from error


def marks(values: Sequence[object]) -> str:
    return ",".join("?" * len(values))
