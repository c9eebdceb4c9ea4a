"""PostgreSQL, which any number of processes may share."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from inspect import unwrap
from typing import Any

import psycopg
from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import (
    PostgresAggregateRecorder,
    PostgresApplicationRecorder,
    PostgresDatastore,
)
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row, tuple_row

from infra.errors import SetupError
from infra.store.database import Database, Moved, Reads, Row, Transaction, translated
from infra.store.migrations import migrate

_DIALECT = {
    # Ids and references are compared as bytes, whatever the cluster's locale.
    "text": 'TEXT COLLATE "C"',
    "blob": "BYTEA",
    "notification_id": ", notification_id BIGSERIAL UNIQUE",
    "clustered": "",
    "log_setup": """CREATE TYPE stored_event_text AS
            (originator_id TEXT, originator_version BIGINT, topic TEXT, state BYTEA);
        CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE EXCEPTION 'the log is append-only'; END $$;
        CREATE TRIGGER entries_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()""",
}
_MIGRATION_LOCK = int.from_bytes(b"delve")
_CATCH_UP = 50
# Each stream's entries from a given one on. Of that one, it is enough to know that it is there.
_SINCE = f"""
    SELECT id, later.* FROM unnest(?::text[], ?::bigint[]) AS heads (id, seq), LATERAL (
        SELECT originator_version, CASE WHEN originator_version > seq THEN state END FROM entries
        WHERE originator_id = id AND originator_version >= seq
        ORDER BY originator_version LIMIT {_CATCH_UP}) AS later"""
_WAIT_SECONDS = 3
# Unless the URL says otherwise, a server that has gone silent is noticed within seconds.
_CONNECTION = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10}


# The library retries a read ten times. We would rather answer 503 at once than hang.
class _Snapshots(PostgresAggregateRecorder):
    select_events = unwrap(PostgresAggregateRecorder.select_events)


class _Log(PostgresApplicationRecorder):
    select_events = unwrap(PostgresApplicationRecorder.select_events)
    select_notifications = unwrap(PostgresApplicationRecorder.select_notifications)
    max_notification_id = unwrap(PostgresApplicationRecorder.max_notification_id)


class _Transaction(Transaction):
    def __init__(self, connection: psycopg.Connection[Any], log: _Log | None = None) -> None:
        self._log = log
        self._cursor = connection.cursor(row_factory=tuple_row)

    def query(self, sql: str, *params: object) -> list[Row]:
        self.execute(sql, *params)
        return self._cursor.fetchall()

    def execute(self, sql: str, *params: object) -> None:
        self._cursor.execute(sql.replace("?", "%s"), params or None)

    def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        self._cursor.executemany(sql.replace("?", "%s"), rows)

    def append(self, entries: Sequence[StoredEvent]) -> None:
        # Not `insert_events`: it retries a lost COMMIT, and then takes its own rows for a conflict.
        # Nor the log's own override, which would take again the lock that `write` holds.
        if self._log and entries:
            cursor = self._cursor.connection.cursor()
            PostgresAggregateRecorder._insert_stored_events(self._log, cursor, entries)


class Postgres(Database):
    shared = True
    dialect = _DIALECT

    def __init__(self, url: str) -> None:
        try:
            params: dict[str, Any] = {**_CONNECTION, **conninfo_to_dict(url)}
        except psycopg.Error:
            # Its own message would repeat the URL, password and all.
            raise SetupError("That is not a valid PostgreSQL URL.") from None
        try:
            with psycopg.connect(**params) as connection:
                transaction = _Transaction(connection)
                if transaction.query("SELECT getdatabaseencoding() = 'UTF8'") != [(True,)]:
                    raise SetupError("The PostgreSQL database must have the encoding UTF8.")
                transaction.execute("SELECT pg_advisory_xact_lock(?)", _MIGRATION_LOCK)
                migrate(transaction, _DIALECT)
                [(schema,)] = transaction.query("SELECT current_schema()")
        except psycopg.Error as error:
            raise SetupError(f"Cannot open the PostgreSQL database: {error}") from error
        self._datastore = PostgresDatastore(
            *[""] * 5,
            schema=schema,
            connect_timeout=_WAIT_SECONDS,
            idle_in_transaction_session_timeout=60,
            pool_size=2,
            max_overflow=8,
            originator_id_type="text",
        )
        # The datastore takes no URL, so its pool is given every parameter of ours.
        self._datastore.pool.kwargs = {**params, "row_factory": dict_row}
        # Give up soon and start afresh on demand, rather than back off for minutes.
        self._datastore.pool.reconnect_timeout = _WAIT_SECONDS
        self._datastore.pool._check = self._check
        with translated():
            self._log = self.log = _Log(self._datastore, events_table_name="entries")
            self.snapshots = _Snapshots(self._datastore, events_table_name="snapshots")

    def _check(self, connection: psycopg.Connection[Any]) -> None:
        """One dead connection means many, and the pool would back off between finding each."""
        try:
            self._datastore.pool.check_connection(connection)
        except psycopg.Error:
            self._datastore.pool.check()
            raise

    def query(self, sql: str, *params: object) -> list[Row]:
        with translated(), self._datastore.get_connection() as connection:
            return _Transaction(connection).query(sql, *params)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with translated(), self._datastore.transaction(commit=True) as cursor:
            # The library's lock: writers take turns, so notification ids commit in order.
            cursor.execute("SET LOCAL lock_timeout = '30s'; LOCK TABLE entries IN EXCLUSIVE MODE")
            yield _Transaction(cursor.connection, self._log)

    def moved(self, reads: Reads, heads: Mapping[str, int]) -> Moved:
        found: dict[str, list[Row]] = {stream: [] for stream in heads}
        for stream, *row in reads.query(_SINCE, list(heads), list(heads.values())) if heads else ():
            found[stream].append(tuple(row))
        return {
            stream: [line for _, line in sorted(rows)[1:]] if 1 < len(rows) < _CATCH_UP else None
            for stream, rows in found.items()
            if len(rows) != 1
        }

    def scrub(self) -> None:
        """PostgreSQL reclaims old row versions itself, and keeps its own write-ahead log."""

    def close(self) -> None:
        self._datastore.close()
