"""The log: the bytes of every entry."""

from collections.abc import Iterator

from eventsourcing.persistence import StoredEvent

from infra.store.database import PAGE, Database, Reads


def line_of(table: str) -> str:
    """SQL for the bytes of the entry that a row of `table` names by its `stream` and `seq`.

    Views look rows up like this rather than join them. PostgreSQL takes a stream that is newer than
    its statistics for a single row, and for a join would then read all of it for each row wanted.
    """
    where = f"originator_id = {table}.stream AND originator_version = {table}.seq"
    return f"(SELECT state FROM entries WHERE {where})"


def last_seq(reads: Reads, stream: str) -> int:
    sql = "SELECT max(originator_version) FROM entries WHERE originator_id = ?"
    return reads.query(sql, stream)[0][0] or 0


def lines(database: Database, stream: str, first: int, last: int) -> Iterator[bytes]:
    for start in range(first, last + 1, PAGE):
        page = database.log.select_events(stream, gt=start - 1, lte=min(start + PAGE - 1, last))
        yield from (stored.state for stored in page)


def is_stored(reads: Reads, entry: StoredEvent) -> bool:
    sql = "SELECT state FROM entries WHERE originator_id = ? AND originator_version = ?"
    return reads.query(sql, entry.originator_id, entry.originator_version) == [(entry.state,)]


def topics(reads: Reads) -> dict[str, str]:
    """Every stream, with the name of its decider."""
    sql = "SELECT originator_id, topic FROM entries WHERE originator_version = 1"
    return dict(reads.query(sql))


def count(reads: Reads) -> int:
    return int(reads.query("SELECT count(*) FROM entries")[0][0])


def grown_since(database: Database, position: int | None) -> tuple[int, set[str] | None]:
    """The notification log's new position, and the streams that grew. None means any may have."""
    if position is not None:
        new = database.log.select_notifications(position + 1, PAGE)
        if len(new) < PAGE:
            return new[-1].id if new else position, {str(each.originator_id) for each in new}
    return database.log.max_notification_id() or 0, None
