"""One SQLite file, written by one process."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from pathlib import Path
from threading import Lock
from typing import Any, cast

from eventsourcing.persistence import (
    InterfaceError,
    OperationalError,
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

from infra.errors import InUse, NoLedger, Overtaken, SetupError, Unavailable, no_room
from infra.store import wal
from infra.store.database import Database, Row, Transaction, as_rows, inserting, pages, translated
from infra.store.migrations import MIGRATIONS, migrate
from infra.store.overflow import Overflow, has_room
from infra.store.shelf import Shelf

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
# Appends wait too, and the end of our own backup finishes the scrub anyway.
_SCRUB_SECONDS_IN_BACKUP = 0.2
_USES_FTS5 = "SELECT 1 FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'"
_HAS_FTS5 = "SELECT 1 FROM pragma_module_list WHERE name = 'fts5'"
# For `RETURNING`.
OLDEST_SQLITE = (3, 35)

_log = logging.getLogger("delvebook")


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

    def connect(self) -> SQLiteConnection:
        try:
            raw = sqlite3.connect(self._path, check_same_thread=False, isolation_level=None)
            raw.executescript(f"PRAGMA journal_mode=WAL; {wal.DURABLE}; PRAGMA secure_delete=ON")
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
                connection = self.connect()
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
        _Transaction(c, self).insert(self.events_table_name, as_rows(stored_events))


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

    def insert(self, table: str, rows: Sequence[Row]) -> None:
        for page in pages(rows):
            sql, values = inserting(table, page)
            # `execute` would queue for the interpreter once more, to learn the last row's id.
            self._cursor.executemany(sql, [values])

    def append(self, entries: Sequence[StoredEvent]) -> None:
        with cast(_Datastore, self._log.datastore).lending(self._cursor):
            self._log.insert_events(entries)


def version() -> str:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, which is too old. Delvebook needs "
            "SQLite {}.{} or later: use a newer Python or system.".format(*OLDEST_SQLITE)
        )
    return f"SQLite {sqlite3.sqlite_version}"


def lock(path: Path) -> FileLock:
    """Takes the ledger for this process, until it is released."""
    taken = FileLock(f"{path}.lock", thread_local=False)
    try:
        taken.acquire(blocking=False)
    except Timeout:
        raise InUse(
            f"Another Delvebook process has {path} open. A SQLite ledger is written by one "
            "process: stop that one first, or use PostgreSQL."
        ) from None
    except OSError as error:
        raise SetupError(f"Cannot open {path}: {error}") from error
    return taken


def _is_for_lack_of_room(error: BaseException | None) -> bool:
    """Past a quota or a limit on a file's size, SQLite knows only that the write failed."""
    while error and not isinstance(error, sqlite3.Error):
        error = error.__cause__
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
    )


class SQLite(Database):
    shared = False
    home = "a file"
    dialect = _DIALECT
    shelf: Shelf

    def __init__(self, path: Path, *, create: bool = True, key: Path | None = None) -> None:
        version()
        # Resolved, so that a link to the file leads to the same lock.
        self._path = path = path.resolve()
        self.place = str(path)
        self.shelf = Shelf(path, key)
        if not create and not path.exists():
            raise NoLedger(self.place)
        self._writing = Lock()
        self._overflow: Overflow | None = None
        self._datastore = _Datastore(path)
        self.log = SQLiteApplicationRecorder(self._datastore, "entries")
        self._appender = _Appender(self._datastore, "entries")
        self.snapshots = SQLiteAggregateRecorder(self._datastore, "snapshots")
        self._lock = lock(path)
        try:
            if not path.exists():
                # It will hold sealed goals, so it is for its owner's eyes.
                path.touch(mode=0o600)
            wal.check_whole(path)
            if wal.has_stray_log(path):
                aside = self.shelf.set_aside("stray-log", wal.log_of(path))
                _log.warning("set aside the log of another file", extra={"folder": str(aside)})
            if self.query(_IS_A_LEDGER):
                self._prepare_upgrade()
            elif not create:
                raise NoLedger(self.place)
            with self._transaction(commit=True) as transaction:
                migrate(transaction, _DIALECT)
        except NoLedger:
            self.close()
            raise
        except (OSError, PersistenceError, SetupError, Unavailable) as error:
            self.close()
            cause = error if isinstance(error, SetupError) else error.__cause__ or error
            raise SetupError(f"Cannot open {path}: {cause}") from error
        # The last process may have died between an erasure and its scrub.
        self._unscrubbed = not self._checkpoint(0)

    def _prepare_upgrade(self) -> None:
        if self.query(_USES_FTS5) and not self.query(_HAS_FTS5):
            raise SetupError(
                "Its old search index can be removed only by a SQLite with FTS5, which this Python "
                "lacks. Start it once with the Python that last served it."
            )
        [(done,)] = self.query("SELECT count(*) FROM migrations")
        if done < len(MIGRATIONS) and self.query("SELECT 1 FROM entries LIMIT 1"):
            try:
                self.shelf.make("before-upgrade", None)
            except SetupError as error:
                raise SetupError(f"It is upgraded only once it is backed up. {error}") from error

    @contextmanager
    def _transaction(self, *, commit: bool) -> Iterator[Transaction]:
        with self._datastore.transaction(commit=commit) as cursor:
            yield _Transaction(cursor, self._appender)

    @contextmanager
    def _in_overflow(self, overflow: Overflow) -> Iterator[Transaction]:
        with translated(), _library_errors(), overflow.step() as cursor:
            yield _Transaction(cursor, self._appender)

    def query(self, sql: str, *params: object) -> list[Row]:
        if overflow := self._overflow:
            with overflow.lock:
                if overflow is self._overflow:
                    with self._in_overflow(overflow) as transaction:
                        return transaction.query(sql, *params)
        with self._transaction(commit=False) as transaction:
            return transaction.query(sql, *params)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._writing:
            if self._overflow:
                self._store_overflow(self._overflow)
            with self._transaction(commit=True) as transaction:
                yield transaction
        self.finish_scrub()

    @contextmanager
    def write_views(self) -> Iterator[Transaction]:
        with self._writing:
            if overflow := self._overflow:
                with overflow.lock, self._in_overflow(overflow) as transaction:
                    yield transaction
                return
            try:
                with self._transaction(commit=True) as transaction:
                    yield transaction
            except Unavailable as error:
                if not _is_for_lack_of_room(error):
                    raise
                with translated():
                    self._overflow = Overflow(self._datastore.connect())
                raise Overtaken({}) from error
        self.finish_scrub()

    def _store_overflow(self, overflow: Overflow) -> None:
        if not has_room(self._path):
            raise no_room()
        with overflow.lock, closing(overflow.connection):
            try:
                overflow.connection.commit()
            except sqlite3.Error as error:
                self.losses += 1
                raise no_room() from error
            finally:
                self._overflow = None

    def scrub(self) -> None:
        """If a long read such as a backup is in the way, each later write tries again."""
        seconds = _SCRUB_SECONDS_IN_BACKUP if self.shelf.is_busy() else _SCRUB_SECONDS
        self._unscrubbed = not self._checkpoint(seconds)

    def finish_scrub(self) -> None:
        if self._unscrubbed and not self.shelf.is_busy():
            self._unscrubbed = not self._checkpoint(0)

    def _checkpoint(self, seconds: float) -> bool:
        """Empties the write-ahead log, in which old pages live on, and says whether it could."""
        try:
            with self._writing, closing(sqlite3.connect(self._path, timeout=seconds)) as raw:
                raw.executescript(wal.DURABLE)
                if emptied := wal.empty(raw):
                    wal.pair(raw)
                return emptied
        except sqlite3.Error:
            return False

    def close(self) -> None:
        if self._overflow:
            self._overflow.connection.close()
        self._datastore.close()
        self._lock.release()


@contextmanager
def _library_errors() -> Iterator[None]:
    """As the library's own transactions raise them."""
    try:
        yield
    except sqlite3.OperationalError as error:
        raise OperationalError(error) from error
