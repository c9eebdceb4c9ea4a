"""The receipts of campaigns in a league on another server. Both servers keep them."""

from collections.abc import Iterable, Iterator

from infra.proof.notes import witness_name
from infra.proof.receipts import Receipt
from infra.store.database import PAGE, Reads, Transaction

# Only the last of each quarter of an hour is kept. Every time zone's days end with one.
_SLOT_SECONDS = 15 * 60
_SELECT = "SELECT size, note, key FROM receipts WHERE stream = ?"


def add(stream: str, receipts: Iterable[Receipt], transaction: Transaction) -> None:
    transaction.execute_many(
        "INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (stream, witness, slot) "
        "DO UPDATE SET size = excluded.size, note = excluded.note, key = excluded.key "
        "WHERE excluded.size >= receipts.size",
        [
            (
                stream,
                r.witness,
                int(r.at.timestamp()) // _SLOT_SECONDS,
                r.checkpoint.size,
                r.note,
                r.key,
            )
            for r in receipts
        ],
    )


def latest(reads: Reads, stream: str, league: str | None = None) -> Receipt | None:
    """The one that covers the most entries: of this league's, or of any."""
    condition, only = ("AND witness = ?", [witness_name(league)]) if league else ("", [])
    sql = f"{_SELECT} {condition} ORDER BY size DESC, slot DESC LIMIT 1"
    return next((Receipt.read(*row[1:]) for row in reads.query(sql, stream, *only)), None)


def up_to(reads: Reads, stream: str, most: int, after: int = 0) -> Iterator[tuple[str, str]]:
    """Each note and its key, in the order of the log."""
    sql = f"{_SELECT} AND size > ? AND size <= ? ORDER BY size, slot LIMIT {PAGE}"
    while page := reads.query(sql, stream, after, most):
        yield from (row[1:] for row in page)
        after = page[-1][0]


def delete_past(stream: str, size: int, transaction: Transaction) -> None:
    transaction.execute("DELETE FROM receipts WHERE stream = ? AND size > ?", stream, size)
