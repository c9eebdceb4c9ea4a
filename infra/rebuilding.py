"""Makes every view again from the log."""

from contextlib import suppress
from functools import partial

from domain.deciders import DECIDERS
from domain.pending_history import PendingHistory
from infra.changes import PendingWrite, Projector
from infra.errors import Conflict, Unavailable
from infra.proof.verifying import Progress
from infra.store.database import Database, Transaction
from infra.store.migrations import VIEW_OWNERS, create_views
from infra.streams import Streams
from infra.writer import store

_ATTEMPTS = 20


def rebuild(database: Database, progress: Progress = lambda *_: None) -> tuple[int, int]:
    """A transaction for each stream, so none is seen half done. Counts streams and entries."""
    with database.write() as transaction:
        create_views(transaction, database.dialect)
    streams = Streams(database)
    found = database.query("SELECT originator_id, topic FROM entries WHERE originator_version = 1")
    [(total,)] = database.query("SELECT count(*) FROM entries")
    done = 0
    for stream, topic in found:
        for _ in range(_ATTEMPTS):
            size, change = streams.last_seq(stream), PendingWrite()
            change.first.append(partial(_clear, stream, size))
            projector = Projector(change, PendingHistory(DECIDERS[topic]))
            for line in streams.lines(stream, 1, size):
                seq = projector.project(DECIDERS[topic].parse(line), line).seq
                if seq % 500 == 0:
                    progress(done + seq, total)
            projector.finish()
            with suppress(Conflict):
                with database.write() as transaction:
                    store(transaction, [change])
                break
        else:
            raise Unavailable("busy", f"{stream} keeps being written to. Stop the servers first.")
        done += size
        progress(done, total)
    return len(found), done


def _clear(stream: str, size: int, transaction: Transaction) -> None:
    sql = "SELECT max(originator_version) FROM entries WHERE originator_id = ?"
    if transaction.query(sql, stream) != [(size,)]:
        raise Conflict
    for table, column in VIEW_OWNERS.items():
        transaction.execute(f"DELETE FROM {table} WHERE {column} = ?", stream)
