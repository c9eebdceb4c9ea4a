"""One SQLite file, written by one process."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from pathlib import Path
from threading import Lock
from typing import Any, cast

from eventsourcing.persistence import (
    InterfaceError,
    PersistenceError,
    StoredEvent,
)
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteCursor,
    SQLiteDatastore,
)
from filelock import FileLock, Timeout

from infra.errors import InUse, NoLedger, SetupError, Unavailable
from infra.store.database import Database, Row, Transaction, translated
from infra.store.migrations import migrate

_DIALECT = {
    "text": "TEXT",
    "blob": "BLOB",
    "notification_id": "",
    "clustered": " WITHOUT ROWID",
    "position": "instr",
    "log_setup": ";\n".join(
        f"CREATE TRIGGER entries_no_{change.lower()} BEFORE {change} ON entries "
        "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        for change in ("UPDATE", "DELETE")
    ),
    "copies_setup": "DROP TRIGGER entries_no_delete;\n"
    "CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries "
    "WHEN OLD.originator_id NOT IN (SELECT stream FROM copies) "
    "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
    "unfinished_setup": "DROP TRIGGER entries_no_delete;\n"
    "CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries "
    "WHEN OLD.originator_id NOT IN (SELECT stream FROM copies UNION ALL "
    "SELECT stream FROM unfinished WHERE seq < OLD.originator_version) "
    "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
}
_IS_A_LEDGER = "SELECT 1 FROM sqlite_master WHERE name = 'migrations'"
_SCRUB_SECONDS = 2
# On macOS, an ordinary sync leaves the data in the drive's own cache.
DURABLE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"


class _Datastore(SQLiteDatastore):
    """Gives the library's recorders our connections, and lends them an open transaction.

    Its own pool leaves `synchronous` unset, caches a single statement, and never frees its
    writer's lock if connecting fails.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(str(path), originator_id_type="text")
        self._path = path
        self._idle: list[SQLiteConnection] = []
        self._lent: ContextVar[SQLiteCursor | None] = ContextVar("lent", default=None)

    def _connect(self) -> SQLiteConnection:
        try:
            raw = sqlite3.connect(self._path, check_same_thread=False, isolation_level=None)
            raw.executescript(f"PRAGMA journal_mode=WAL; {DURABLE}; PRAGMA secure_delete=ON")
        except sqlite3.Error as error:
            raise InterfaceError(error) from error
        raw.row_factory = sqlite3.Row
        return SQLiteConnection(raw, max_age=None)

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        with translated():
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                # A COMMIT that fails may leave its transaction open.
                with suppress(sqlite3.Error):
                    connection.rollback()
                self._idle.append(connection)

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[SQLiteCursor]:
        lent = self._lent.get()
        with nullcontext(lent) if lent else super().transaction(commit=commit) as cursor:
            yield cursor

    @contextmanager
    def lending(self, cursor: SQLiteCursor) -> Iterator[None]:
        token = self._lent.set(cursor)
        try:
            yield
        finally:
            self._lent.reset(token)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


class _Appender(SQLiteAggregateRecorder):
    """Many entries to a statement. One by one, each would queue for the interpreter's lock."""

    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **_: Any
    ) -> None:
        rows = [(e.originator_id, e.originator_version, e.topic, e.state) for e in stored_events]
        _Transaction(c, self).insert(self.events_table_name, rows)


class _Transaction(Transaction):
    def __init__(self, cursor: SQLiteCursor, log: SQLiteAggregateRecorder) -> None:
        self._cursor = cursor
        self._log = log

    def query(self, sql: str, *params: object) -> list[Row]:
        self._cursor.execute(sql, params)
        return [tuple(row) for row in self._cursor.fetchall()]

    def execute(self, sql: str, *params: object) -> None:
        self._cursor.execute(sql, params)

    def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        self._cursor.executemany(sql, rows)

    def append(self, entries: Sequence[StoredEvent]) -> None:
        with cast(_Datastore, self._log.datastore).lending(self._cursor):
            self._log.insert_events(entries)


class SQLite(Database):
    shared = False
    dialect = _DIALECT

    def __init__(self, path: Path, *, create: bool = True) -> None:
        # Resolved, so that a link to the file leads to the same lock.
        self._path = path = path.resolve()
        self.place = str(path)
        if not create and not path.exists():
            raise NoLedger(self.place)
        self._writing = Lock()
        self._lock = FileLock(f"{path}.lock", thread_local=False)
        self._datastore = _Datastore(path)
        self.log = SQLiteApplicationRecorder(self._datastore, "entries")
        self._appender = _Appender(self._datastore, "entries")
        self.snapshots = SQLiteAggregateRecorder(self._datastore, "snapshots")
        try:
            self._lock.acquire(blocking=False)
            if not path.exists():
                # It will hold sealed goals, so it is for its owner's eyes.
                path.touch(mode=0o600)
            with self._transaction(commit=True) as transaction:
                if not create and not transaction.query(_IS_A_LEDGER):
                    raise NoLedger(self.place)
                migrate(transaction, _DIALECT)
        except NoLedger:
            self.close()
            raise
        except Timeout:
            raise InUse(
                f"Another Delvebook process has {path} open. A SQLite ledger is written by one "
                "process: stop that one first, or use PostgreSQL."
            ) from None
        except (OSError, PersistenceError, SetupError, Unavailable) as error:
            self.close()
            raise SetupError(f"Cannot open {path}: {error.__cause__ or error}") from error
        # The last process may have died between an erasure and its scrub.
        self._unscrubbed = not self._checkpoint(0)

    @contextmanager
    def _transaction(self, *, commit: bool) -> Iterator[Transaction]:
        with self._datastore.transaction(commit=commit) as cursor:
            yield _Transaction(cursor, self._appender)

    def query(self, sql: str, *params: object) -> list[Row]:
        with self._transaction(commit=False) as transaction:
            return transaction.query(sql, *params)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._writing, self._transaction(commit=True) as transaction:
            yield transaction
        if self._unscrubbed:
            self._unscrubbed = not self._checkpoint(0)

    def scrub(self) -> None:
        """If a long read such as a backup is in the way, each later write tries again."""
        self._unscrubbed = not self._checkpoint(_SCRUB_SECONDS)

    def _checkpoint(self, seconds: float) -> bool:
        """Empties the write-ahead log, in which old pages live on, and says whether it could."""
        try:
            with self._writing, closing(sqlite3.connect(self._path, timeout=seconds)) as raw:
                raw.executescript(DURABLE)
                return not raw.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        except sqlite3.Error:
            return False

    def close(self) -> None:
        self._datastore.close()
        self._lock.release()
