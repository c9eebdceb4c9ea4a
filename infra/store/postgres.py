"""PostgreSQL, which any number of processes may share."""

import selectors
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from time import monotonic
from typing import Any, cast
from weakref import WeakKeyDictionary

import psycopg
from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import (
    ConnectionPool,
    PostgresAggregateRecorder,
    PostgresApplicationRecorder,
    PostgresDatastore,
)
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row, tuple_row
from psycopg.sql import Identifier
from psycopg.types.composite import CompositeInfo, register_composite

from domain.limits import SEQ
from infra.errors import NoLedger, SetupError, Unreachable
from infra.store.database import (
    Database,
    Moved,
    Reads,
    Row,
    Transaction,
    as_rows,
    inserting,
    translated,
)
from infra.store.migrations import MIGRATIONS, migrate

_Connection = psycopg.Connection[Any]
_DIALECT = {
    # Ids and references are compared as bytes, whatever the cluster's locale.
    "text": 'TEXT COLLATE "C"',
    "blob": "BYTEA",
    "notification_id": ", notification_id BIGSERIAL UNIQUE",
    "clustered": "",
    "position": "strpos",
    "log_setup": """CREATE TYPE stored_event_text AS
            (originator_id TEXT, originator_version BIGINT, topic TEXT, state BYTEA);
        CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE EXCEPTION 'the log is append-only'; END $$;
        CREATE TRIGGER entries_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()""",
    "copies_setup": """DROP TRIGGER entries_append_only ON entries;
        CREATE TRIGGER entries_append_only BEFORE UPDATE OR TRUNCATE ON entries
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
        CREATE FUNCTION is_copy(id TEXT) RETURNS boolean LANGUAGE sql STABLE AS
            $$ SELECT EXISTS (SELECT 1 FROM copies WHERE stream = id) $$;
        CREATE TRIGGER entries_kept BEFORE DELETE ON entries FOR EACH ROW
            WHEN (NOT is_copy(OLD.originator_id)) EXECUTE FUNCTION refuse_change()""",
    "unfinished_setup": """DROP TRIGGER entries_kept ON entries;
        CREATE FUNCTION is_unfinished(id TEXT, version BIGINT) RETURNS boolean LANGUAGE sql STABLE
            AS $$ SELECT EXISTS (SELECT 1 FROM unfinished WHERE stream = id AND seq < version) $$;
        CREATE TRIGGER entries_kept BEFORE DELETE ON entries FOR EACH ROW WHEN (NOT (
            is_copy(OLD.originator_id) OR is_unfinished(OLD.originator_id, OLD.originator_version)))
            EXECUTE FUNCTION refuse_change()""",
}
_STARTING_LOCK = int.from_bytes(b"delve")
_CATCH_UP = 50
# So many rows are stored sooner by COPY, although that takes two more round trips.
_WORTH_COPYING = 100
# Each stream's entries from a given one on. Of that one, it is enough to know that it is there,
# and is indexed: a rebuild empties the index.
_SINCE = f"""
    SELECT id, later.* FROM unnest(?::text[], ?::bigint[]) AS heads (id, head), LATERAL (
        SELECT originator_version, CASE WHEN originator_version > head THEN state END FROM entries
        WHERE originator_id = id AND originator_version >= head
        AND originator_version <= coalesce((SELECT seq FROM unfinished WHERE stream = id), {SEQ})
        AND (SELECT true FROM entry_index WHERE stream = id AND seq = head)
        ORDER BY originator_version LIMIT {_CATCH_UP}) AS later"""
# Nothing is left on a connection between transactions, be it a setting, a lock or a prepared
# statement, as behind PgBouncer the next transaction may get another.
_WRITE = """BEGIN;
    SET LOCAL lock_timeout = '30s'; SET LOCAL idle_in_transaction_session_timeout = '60s';
    LOCK TABLE migrations IN EXCLUSIVE MODE"""
_CLAIMED = """ UNION ALL SELECT id, 0, NULL FROM unnest(?::text[]) AS id
    WHERE NOT pg_try_advisory_xact_lock_shared(hashtextextended(id, 0))"""
_IS_A_LEDGER = """
    SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'migrations'"""
_MAY_NUMBER_ENTRIES = """SELECT
    has_sequence_privilege(pg_get_serial_sequence('entries', 'notification_id'), 'USAGE, UPDATE')"""
# A dump that is restored gets new ones. A standby, and `pg_upgrade`, keep the table's.
_HOME = "SELECT current_database() || '/' || 'entries'::regclass::oid"
# Claims need `hashtextextended`.
OLDEST_POSTGRES = 11
WAIT_SECONDS = 3
# A process that has frozen loses its claim after this long.
CLAIM_SECONDS = 300
# Unless the URL says otherwise, a server that has gone silent is noticed within seconds.
_CONNECTION = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10}
_UNPREPARED = {"prepare_threshold": None}
_SOUND_SECONDS = 1
# The default would open and close a descriptor for each look.
_Selector = getattr(selectors, "PollSelector", selectors.DefaultSelector)


def _has_news(connection: _Connection) -> bool:
    """A server says nothing on an idle connection, unless it is closing it."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))


class _Datastore(PostgresDatastore):
    """Gives the library's recorders our pool, and lends them the connection of a transaction."""

    def __init__(self, params: Mapping[str, Any], schema: str) -> None:
        super().__init__(*[""] * 5, schema=schema, originator_id_type="text")
        self._lent: ContextVar[_Connection | None] = ContextVar("lent", default=None)
        self._sound_until: WeakKeyDictionary[_Connection, float] = WeakKeyDictionary()
        # The library's own pool takes no URL.
        self.pool = ConnectionPool(
            kwargs={**params, "row_factory": dict_row, "autocommit": True},
            min_size=2,
            max_size=10,
            open=False,
            check=self._check,
            timeout=WAIT_SECONDS,
            # Give up soon and start afresh on demand, rather than back off for minutes.
            reconnect_timeout=WAIT_SECONDS,
        )

    def register_type_adapters(self) -> None:
        """The library's own leaves the schema's name unquoted, and so cannot find `Games`."""
        for name in self.db_type_names - self.psycopg_type_adapters.keys():
            with self.get_connection() as connection:
                info = CompositeInfo.fetch(connection, Identifier(self.schema, name))
                assert info, name
                register_composite(info, connection)
            self.psycopg_type_adapters[name] = info
            self.psycopg_python_types[name] = info.python_type

    def _check(self, connection: _Connection) -> None:
        """A check costs as much as a query, so one that was sound a moment ago is believed."""
        if monotonic() < self._sound_until.get(connection, 0) and not _has_news(connection):
            return
        try:
            self.pool.check_connection(connection)
        except psycopg.Error:
            # One dead connection means many, and the pool would back off between finding each.
            self.pool.check()
            raise
        self._sound_until[connection] = monotonic() + _SOUND_SECONDS

    @contextmanager
    def get_connection(self) -> Iterator[_Connection]:
        """The recorders retry the library's errors ten times. None of those gets out of here."""
        if lent := self._lent.get():
            yield lent
        else:
            with translated(), super().get_connection() as connection:
                yield connection

    @contextmanager
    def lending(self, connection: _Connection) -> Iterator[None]:
        token = self._lent.set(connection)
        try:
            yield
        finally:
            self._lent.reset(token)


@lru_cache(512)
def _numbered(sql: str) -> str:
    """In PostgreSQL's own form, as the driver would parse a long statement afresh each time."""
    first, *rest = sql.split("?")
    return first + "".join(f"${nth}{part}" for nth, part in enumerate(rest, 1))


def _array(values: Iterable[str | int]) -> str:
    """Every read and write sends one, and the driver is slow at it. No id needs quoting."""
    return f"{{{','.join(map(str, values))}}}"


class _Transaction(Transaction):
    def __init__(
        self, connection: _Connection, log: PostgresAggregateRecorder | None = None
    ) -> None:
        self._log = log
        self._cursor = psycopg.RawCursor(connection, row_factory=tuple_row)

    def query(self, sql: str, *params: object) -> list[Row]:
        # As text, each byte of an entry would be sent as two.
        return self._cursor.execute(_numbered(sql), params or None, binary=True).fetchall()

    def execute(self, sql: str, *params: object) -> None:
        self._cursor.execute(_numbered(sql), params or None)

    def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        self._cursor.executemany(_numbered(sql), rows)

    def insert(self, table: str, rows: Sequence[Row]) -> None:
        if len(rows) >= _WORTH_COPYING:
            self._copy(table, rows)
        elif rows:
            sql, values = inserting(table, rows)
            self.execute(sql, *values)

    def _copy(self, table: str, rows: Sequence[Row]) -> None:
        self.execute(f"SELECT * FROM {table} LIMIT 0")
        columns = (self._cursor.description or [])[: len(rows[0])]
        names = ", ".join(f'"{column.name}"' for column in columns)
        with self._cursor.copy(f"COPY {table} ({names}) FROM STDIN BINARY") as copy:
            copy.set_types([column.type_code for column in columns])
            for row in rows:
                copy.write_row(row)

    def append(self, entries: Sequence[StoredEvent]) -> None:
        assert self._log
        with cast(_Datastore, self._log.datastore).lending(self._cursor.connection):
            self._log.insert_events(entries)


class _Appender(PostgresAggregateRecorder):
    """The log's own recorder would send a NOTIFY, lock the log, and spell each byte out in text."""

    def _insert_stored_events(
        self, curs: psycopg.Cursor[Any], stored_events: Sequence[StoredEvent], **_: Any
    ) -> None:
        _Transaction(curs.connection, self).insert(self.events_table_name, as_rows(stored_events))


def _parameters(url: str) -> dict[str, Any]:
    try:
        return {**_CONNECTION, **conninfo_to_dict(url), **_UNPREPARED}
    except psycopg.Error:
        # Its own message would repeat the URL, password and all.
        raise SetupError("That is not a valid PostgreSQL URL.") from None


@contextmanager
def _connected(params: Mapping[str, Any]) -> Iterator[_Connection]:
    try:
        with psycopg.connect(**params) as connection:
            if connection.info.server_version < OLDEST_POSTGRES * 10_000:
                raise SetupError(
                    f"{_version(connection)} is too old. Delvebook needs PostgreSQL "
                    f"{OLDEST_POSTGRES} or later."
                )
            yield connection
    except psycopg.Error as error:
        kind = Unreachable if isinstance(error, psycopg.OperationalError) else SetupError
        raise kind(f"Cannot open the PostgreSQL database: {error}") from error


def _version(connection: _Connection) -> str:
    said = connection.info.parameter_status("server_version") or ""
    return f"PostgreSQL {said.partition(' ')[0]}"


def version(url: str) -> str:
    with _connected(_parameters(url)) as connection:
        return _version(connection)


def peek(url: str, setting: str) -> str | None:
    with _connected(_parameters(url)) as connection:
        if not connection.execute(_IS_A_LEDGER).fetchall():
            return None
        rows = connection.execute("SELECT value FROM settings WHERE name = %s", [setting])
        return next((value for (value,) in rows), None)


class Postgres(Database):
    shared = True
    dialect = _DIALECT

    def __init__(self, url: str, *, create: bool = True) -> None:
        self._params = _parameters(url)
        with self.alone() as transaction:
            if transaction.query("SELECT getdatabaseencoding() = 'UTF8'") != [(True,)]:
                raise SetupError("The PostgreSQL database must have the encoding UTF8.")
            [(name, schema)] = transaction.query("SELECT current_database(), current_schema()")
            if schema is None or "%" in schema or schema != schema.strip():
                raise SetupError(
                    "The search path must name a schema that exists and that this role may use, "
                    "with no % in its name and no space at either end."
                )
            host = self._params.get("host", "its default host")
            self.place = f"the schema {schema} of the PostgreSQL database {name} on {host}"
            self._migrate(transaction, create)
            [(self.home,)] = transaction.query(_HOME)
        self._datastore = _Datastore(self._params, schema)
        self.log = PostgresApplicationRecorder(self._datastore, events_table_name="entries")
        self.snapshots = PostgresAggregateRecorder(self._datastore, events_table_name="snapshots")
        self._appender = _Appender(self._datastore, events_table_name="entries")

    def _migrate(self, transaction: Transaction, create: bool) -> None:
        """Only if there is need, as a role may have rights to the data and none to make tables."""
        exists = transaction.query(_IS_A_LEDGER)
        if not exists and not create:
            raise NoLedger(self.place)
        if not exists or transaction.query("SELECT count(*) FROM migrations") != [
            (len(MIGRATIONS),)
        ]:
            migrate(transaction, _DIALECT)
        if transaction.query(_MAY_NUMBER_ENTRIES) != [(True,)]:
            raise SetupError("The database's role lacks a right: USAGE on the ledger's sequence.")

    def query(self, sql: str, *params: object) -> list[Row]:
        with self._datastore.get_connection() as connection:
            return _Transaction(connection).query(sql, *params)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        # The pool commits, or rolls back, when it is given the connection back.
        with self._datastore.get_connection() as connection:
            # Writers take turns, so notification ids commit in order. They lock a table that needs
            # no vacuuming: a lock on the log would wait for its vacuum, and then cancel it.
            (transaction := _Transaction(connection, self._appender)).execute(_WRITE)
            yield transaction

    @contextmanager
    def alone(self) -> Iterator[Transaction]:
        """On a connection of its own, as the pool's may not stay idle in a transaction."""
        with _connected(self._params) as connection:
            transaction = _Transaction(connection)
            transaction.execute("SELECT pg_advisory_xact_lock(?)", _STARTING_LOCK)
            yield transaction

    @contextmanager
    def claim(self, streams: Collection[str]) -> Iterator[None]:
        """A transaction that only holds locks. PostgreSQL grants them in the order of asking."""
        with self._datastore.transaction(commit=False) as cursor:
            cursor.execute(f"SET LOCAL idle_in_transaction_session_timeout = '{CLAIM_SECONDS}s'")
            for stream in sorted(streams):
                cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [stream])
            yield

    def moved(self, reads: Reads, heads: Mapping[str, int], free: Collection[str] = ()) -> Moved:
        found: dict[str, list[Row]] = {stream: [] for stream in heads}
        sql, arrays, claimed = _SINCE, [_array(heads), _array(heads.values())], {}
        if free:
            sql, arrays = sql + _CLAIMED, [*arrays, _array(free)]
        for stream, seq, line in reads.query(sql, *arrays) if heads else ():
            if seq:
                found[stream].append((seq, line))
            else:
                claimed[stream] = list[bytes]()
        return claimed | {
            stream: [line for _, line in sorted(rows)[1:]] if 1 < len(rows) < _CATCH_UP else None
            for stream, rows in found.items()
            if len(rows) != 1
        }

    def scrub(self) -> None:
        """PostgreSQL reclaims old row versions itself, and keeps its own write-ahead log."""

    def close(self) -> None:
        self._datastore.close()
