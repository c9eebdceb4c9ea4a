"""The moves that each open page has begun and not sent. They are no part of the record."""

from typing import NamedTuple

from infra.store.database import Database, Reads

_PAGES_PER_DEVICE = 4
_KEEP = """INSERT INTO unsent VALUES (?, ?, ?, ?, ?) ON CONFLICT (stream, device, page)
    DO UPDATE SET moves = excluded.moves, noted_at = excluded.noted_at"""
_THIN_OUT = f"""DELETE FROM unsent WHERE stream = ? AND device = ? AND page NOT IN (
    SELECT page FROM unsent WHERE stream = ? AND device = ?
    ORDER BY noted_at DESC LIMIT {_PAGES_PER_DEVICE})"""


class UnsentRow(NamedTuple):
    stream: str
    device: int
    page: str
    # One on each line.
    moves: str
    # In POSIX seconds.
    noted_at: float


def since(reads: Reads, stream: str, time: float) -> list[UnsentRow]:
    sql = "SELECT * FROM unsent WHERE stream = ? AND noted_at > ? ORDER BY noted_at"
    return [UnsentRow(*row) for row in reads.query(sql, stream, time)]


def keep(database: Database, row: UnsentRow) -> None:
    owner = row.stream, row.device
    statements = (
        [(_KEEP, tuple(row)), (_THIN_OUT, owner * 2)]
        if row.moves
        else [("DELETE FROM unsent WHERE stream = ? AND device = ? AND page = ?", row[:3])]
    )
    if database.shared:
        # Each commits by itself, and so stands in no line with appends.
        for sql, params in statements:
            database.query(f"{sql} RETURNING 1", *params)
    else:
        with database.write() as transaction:
            for sql, params in statements:
                transaction.execute(sql, *params)
