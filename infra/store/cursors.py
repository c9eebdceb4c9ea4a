"""How far each view has followed each stream, and the shape that its tables were made in."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

from infra.store.database import Reads, Transaction
from infra.store.entries import LAST_INDEXED, LAST_SEQ

# The index is written with the entries, so it needs no cursor: it is as far as its last row.
INDEX = "index"
_POSITIONS = f"""SELECT view, seq, epoch FROM cursors WHERE stream = ?
    UNION ALL SELECT '{INDEX}', {LAST_INDEXED}, ''
    UNION ALL SELECT '', {LAST_SEQ}, ''"""


class Cursor(NamedTuple):
    seq: int
    # It changes whenever work that is under way must be thrown away.
    epoch: str


def positions(reads: Reads, stream: str) -> tuple[int, Mapping[str, Cursor]]:
    """The stream's last entry, and the cursor of each view that has begun to follow it."""
    rows = reads.query(_POSITIONS, *[stream] * 4)
    found = {view: Cursor(seq, epoch) for view, seq, epoch in rows}
    return found.pop("").seq, found


def has_reached(reads: Reads, stream: str, view: str, cursor: Cursor) -> bool:
    sql = "SELECT 1 FROM cursors WHERE stream = ? AND view = ? AND seq >= ? AND epoch = ?"
    return bool(reads.query(sql, stream, view, *cursor))


def start() -> Cursor:
    return Cursor(0, secrets.token_hex(8))


def move(transaction: Transaction, stream: str, cursors: Mapping[str, Cursor]) -> None:
    if rows := [(stream, view, *cursor) for view, cursor in cursors.items() if view != INDEX]:
        transaction.execute(
            f"INSERT INTO cursors VALUES {','.join(['(?, ?, ?, ?)'] * len(rows))} "
            "ON CONFLICT (stream, view) DO UPDATE SET seq = excluded.seq, epoch = excluded.epoch",
            *(value for row in rows for value in row),
        )


def interrupt(transaction: Transaction, stream: str, view: str) -> None:
    """A batch that has been worked out, and not yet stored, is worked out again."""
    sql = "UPDATE cursors SET epoch = ? WHERE stream = ? AND view = ?"
    transaction.execute(sql, start().epoch, stream, view)


def forget(transaction: Transaction, stream: str, view: str) -> None:
    transaction.execute("DELETE FROM cursors WHERE stream = ? AND view = ?", stream, view)


def shapes(reads: Reads) -> dict[str, str]:
    return dict(reads.query("SELECT name, shape FROM views"))


def start_again(transaction: Transaction, view: str, shape: str | None) -> None:
    """For a view whose tables are now empty, or gone."""
    transaction.execute("DELETE FROM cursors WHERE view = ?", view)
    transaction.execute("DELETE FROM views WHERE name = ?", view)
    transaction.insert("views", [(view, shape)] if shape else [])
