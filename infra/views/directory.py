"""The directory: every campaign and league on this server, for its host."""

from typing import NamedTuple

from domain.stream import Stream
from infra.store.database import Reads
from infra.store.pending import PendingWrite
from infra.views.view import NewEntry, StoredView, Table


class Listing(NamedTuple):
    id: str
    # A campaign's game, or `league`.
    kind: str
    name: str


class Directory(StoredView):
    name = "directory"
    version = 1
    tables = (Table("streams", "stream", "(stream {text} PRIMARY KEY, kind TEXT, name TEXT)"),)

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        if before is None:
            write.rows["streams"].append(Listing(after.id, new.history.decider.name, after.name))


def listings(reads: Reads, after: str, limit: int) -> list[Listing]:
    sql = "SELECT stream, kind, name FROM streams WHERE stream > ? ORDER BY stream LIMIT ?"
    return [Listing(*row) for row in reads.query(sql, after, limit)]
