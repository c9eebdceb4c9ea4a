"""The log: the bytes of every entry."""

from collections.abc import Iterator

from eventsourcing.persistence import Notification, StoredEvent

from infra.store.database import PAGE, Database, Reads, Transaction

# For `max`, PostgreSQL would read all of a stream that is newer than its statistics.
_LAST_STORED = """SELECT originator_version FROM entries WHERE originator_id = ?
    ORDER BY originator_version DESC LIMIT 1"""
_LAST_INDEXED = "SELECT seq FROM entry_index WHERE stream = ? ORDER BY seq DESC LIMIT 1"
LAST_INDEXED = f"coalesce(({_LAST_INDEXED}), 0)"
LAST_SEQ = f"coalesce((SELECT seq FROM unfinished WHERE stream = ?), ({_LAST_STORED}), 0)"
# Each stream's `id`, and a last NULL. It leaps from one to the next, past all their entries.
STREAMS = """WITH RECURSIVE ids (id) AS (SELECT min(originator_id) FROM entries UNION ALL
    SELECT (SELECT min(originator_id) FROM entries WHERE originator_id > id)
    FROM ids WHERE id IS NOT NULL)"""
_TOPIC = "SELECT topic FROM entries WHERE originator_id = ? AND originator_version = 1"
# The streams that a long write has begun, and has yet to show.
UNSEEN = "(SELECT stream FROM unfinished WHERE seq = 0)"
# A place in the notification log. It is the whole row, as SQLite gives a deleted row's id again.
Position = Notification | None


def line_of(table: str) -> str:
    """SQL for the bytes of the entry that a row of `table` names by its `stream` and `seq`.

    Views look rows up like this rather than join them. PostgreSQL takes a stream that is newer than
    its statistics for a single row, and for a join would then read all of it for each row wanted.
    """
    where = f"originator_id = {table}.stream AND originator_version = {table}.seq"
    return f"(SELECT state FROM entries WHERE {where})"


def last_seq(reads: Reads, stream: str) -> int:
    return int(reads.query(f"SELECT {LAST_SEQ}", stream, stream)[0][0])


def last_stored(reads: Reads, stream: str) -> int:
    """With those of a long write that is not finished."""
    return next((seq for (seq,) in reads.query(_LAST_STORED, stream)), 0)


def delete_after(stream: str, seq: int, transaction: Transaction) -> None:
    """The database itself refuses this, but for a copy and for a write that was not finished."""
    sql = "DELETE FROM entries WHERE originator_id = ? AND originator_version > ?"
    transaction.execute(sql, stream, seq)


def lines(reads: Reads, stream: str, first: int, last: int) -> Iterator[bytes]:
    where = "originator_id = ? AND originator_version BETWEEN ? AND ?"
    sql = f"SELECT state FROM entries WHERE {where} ORDER BY originator_version"
    for start in range(first, last + 1, PAGE):
        yield from (
            line for (line,) in reads.query(sql, stream, start, min(start + PAGE - 1, last))
        )


def is_stored(reads: Reads, entry: StoredEvent) -> bool:
    sql = "SELECT state FROM entries WHERE originator_id = ? AND originator_version = ?"
    return reads.query(sql, entry.originator_id, entry.originator_version) == [(entry.state,)]


def topics(reads: Reads) -> dict[str, str]:
    """Every stream, with the name of its decider."""
    seen = f"ids WHERE id IS NOT NULL AND id NOT IN {UNSEEN}"
    return dict(reads.query(f"{STREAMS} SELECT id, ({_TOPIC.replace('?', 'id')}) FROM {seen}"))


def topic(reads: Reads, stream: str) -> str:
    return str(reads.query(_TOPIC, stream)[0][0])


def grown_since(
    database: Database, position: Position, most: int = 0
) -> tuple[Position, set[str] | None]:
    """The notification log's new position, and the streams that grew. None means any may have.

    It gives up at a page of entries, or at `most` if that is more.
    """
    select, most = database.log.select_notifications, max(most, PAGE)
    if position and (new := select(position.id, most))[:1] == [position] and len(new) < most:
        return new[-1], {str(each.originator_id) for each in new[1:]}
    return next(iter(select(database.log.max_notification_id(), 1)), None), None
