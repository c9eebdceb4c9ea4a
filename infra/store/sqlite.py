"""One SQLite file, written by one process."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock

from eventsourcing.persistence import InterfaceError, PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)
from filelock import FileLock, Timeout

from infra.errors import SetupError
from infra.store.database import Database, Row, Transaction, translated
from infra.store.migrations import migrate

_DIALECT = {
    "text": "TEXT",
    "blob": "BLOB",
    "notification_id": "",
    "clustered": " WITHOUT ROWID",
    "log_setup": ";\n".join(
        f"CREATE TRIGGER entries_no_{change.lower()} BEFORE {change} ON entries "
        "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        for change in ("UPDATE", "DELETE")
    ),
}
_SCRUB_SECONDS = 2


class _Pool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        # The library's own connections leave `synchronous` unset and cache a single statement.
        try:
            raw = sqlite3.connect(self.db_name, check_same_thread=False, isolation_level=None)
            raw.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            )
        except sqlite3.Error as error:
            raise InterfaceError(error) from error
        raw.row_factory = sqlite3.Row
        return SQLiteConnection(raw, max_age=None)

    def get_connection(
        self, timeout: float | None = None, *, is_writer: bool | None = None
    ) -> SQLiteConnection:
        # The library never frees its writer's lock if connecting fails, so `SQLite` has its own.
        return super().get_connection(timeout)

    def put_connection(self, conn: SQLiteConnection) -> None:
        # A COMMIT that fails may leave its transaction open.
        with suppress(sqlite3.Error):
            conn.rollback()
        super().put_connection(conn)


class _Transaction(Transaction):
    def __init__(self, cursor: SQLiteCursor, log: SQLiteApplicationRecorder) -> None:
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
        self._log._insert_events(self._cursor, entries)


class SQLite(Database):
    shared = False
    dialect = _DIALECT

    def __init__(self, path: Path) -> None:
        # Resolved, so that a link to the file leads to the same lock.
        self._path = path = path.resolve()
        self._writing = Lock()
        self._lock = FileLock(f"{path}.lock", thread_local=False)
        self._datastore = SQLiteDatastore(str(path), originator_id_type="text")
        self._datastore.pool = _Pool(db_name=str(path), pool_size=16, max_overflow=48)
        self._log = self.log = SQLiteApplicationRecorder(self._datastore, "entries")
        self.snapshots = SQLiteAggregateRecorder(self._datastore, "snapshots")
        try:
            self._lock.acquire(blocking=False)
            if not path.exists():
                # It will hold sealed goals, so it is for its owner's eyes.
                path.touch(mode=0o600)
            with self._datastore.transaction(commit=True) as cursor:
                migrate(_Transaction(cursor, self._log), _DIALECT)
        except Timeout:
            raise SetupError(
                f"Another Delvebook process has {path} open. A SQLite ledger is written by one "
                "process: stop that one first, or use PostgreSQL."
            ) from None
        except (OSError, sqlite3.Error, PersistenceError, SetupError) as error:
            self.close()
            raise SetupError(f"Cannot open {path}: {error}") from error
        # The last process may have died between an erasure and its scrub.
        self._unscrubbed = not self._checkpoint(0)

    def query(self, sql: str, *params: object) -> list[Row]:
        with translated(), self._datastore.transaction(commit=False) as cursor:
            return _Transaction(cursor, self._log).query(sql, *params)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._writing, translated(), self._datastore.transaction(commit=True) as cursor:
            yield _Transaction(cursor, self._log)
        if self._unscrubbed:
            self._unscrubbed = not self._checkpoint(0)

    def scrub(self) -> None:
        """If a long read such as a backup is in the way, each later write tries again."""
        self._unscrubbed = not self._checkpoint(_SCRUB_SECONDS)

    def _checkpoint(self, seconds: float) -> bool:
        """Empties the write-ahead log, in which old pages live on, and says whether it could."""
        try:
            with self._writing, closing(sqlite3.connect(self._path, timeout=seconds)) as raw:
                return not raw.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        except sqlite3.Error:
            return False

    def close(self) -> None:
        self._datastore.close()
        self._lock.release()
