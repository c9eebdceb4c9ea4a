"""The directory: every campaign and league on this server, for its host."""

from functools import partial
from typing import NamedTuple

from domain.stream import Stream
from infra.store.database import Reads, Transaction
from infra.store.pending import PendingWrite
from infra.views.view import NewEntry, StoredView, Table


class Listing(NamedTuple):
    id: str
    # A campaign's game, or `league`.
    kind: str
    name: str
    archived: bool


class Directory(StoredView):
    name = "directory"
    version = 1
    tables = (
        Table(
            "streams",
            "stream",
            "(stream {text} PRIMARY KEY, kind TEXT, name TEXT, archived INTEGER)",
        ),
    )

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        if before is None:
            write.rows["streams"].append((after.id, new.history.decider.name, after.name, 0))
        elif (before.name, before.archived) != (after.name, after.archived):
            write.last[self.name, after.id] = partial(_update, after)


def _update(stream: Stream, transaction: Transaction) -> None:
    sql = "UPDATE streams SET name = ?, archived = ? WHERE stream = ?"
    transaction.execute(sql, stream.name, +stream.archived, stream.id)


def listings(reads: Reads, after: str, limit: int, archived: bool | None = None) -> list[Listing]:
    """Those that are `archived`, those that are not, or else all."""
    only = "" if archived is None else f"AND archived = {+archived}"
    sql = f"SELECT * FROM streams WHERE stream > ? {only} ORDER BY stream LIMIT ?"
    rows = reads.query(sql, after, limit)
    return [Listing(id, kind, name, bool(flag)) for id, kind, name, flag in rows]
