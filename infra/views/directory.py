"""The directory: every campaign and league on this server, for its host."""

from typing import NamedTuple

from infra.log.view import NewEntry, Table, View
from infra.store.database import Reads
from infra.store.entries import UNSEEN


class Listing(NamedTuple):
    id: str
    # A campaign's game, or `league`.
    kind: str
    name: str
    archived: bool


class Directory(View):
    name = "directory"
    version = 1
    tables = (
        Table(
            "streams",
            "stream",
            "(stream {text} PRIMARY KEY, kind TEXT, name TEXT, archived INTEGER)",
        ),
    )

    def follow(self, new: NewEntry) -> None:
        before, state = new.before, new.after
        if before and (before.name, before.archived) == (state.name, state.archived):
            return
        self.batch.execute("DELETE FROM streams WHERE stream = ?", state.id)
        row = state.id, self.history.decider.name, state.name, +state.archived
        self.batch.insert("streams", [row])


def listings(reads: Reads, after: str, limit: int, archived: bool | None = None) -> list[Listing]:
    """Those that are `archived`, those that are not, or else all."""
    only = "" if archived is None else f"AND archived = {+archived}"
    sql = f"SELECT * FROM streams WHERE stream > ? AND stream NOT IN {UNSEEN} {only}"
    rows = reads.query(f"{sql} ORDER BY stream LIMIT ?", after, limit)
    return [Listing(id, kind, name, bool(flag)) for id, kind, name, flag in rows]
