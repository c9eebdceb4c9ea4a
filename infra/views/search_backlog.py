"""The entries that the full-text index lacks, or has as they no longer are.

Each has an owner: the write that will index it once it has committed. A later write that changes
what entries say takes the whole backlog over, so that nothing read before it is stored after it.
"""

from collections.abc import Collection, Sequence

from infra.store.database import Reads, Transaction
from infra.views.view import Table

TABLE = Table(
    "search_backlog",
    "stream",
    "(stream {text}, seq BIGINT, owner TEXT NOT NULL, PRIMARY KEY (stream, seq)){clustered}",
)


def add(transaction: Transaction, stream: str, seqs: Collection[int], owner: str) -> None:
    transaction.insert(TABLE.name, [(stream, seq, owner) for seq in seqs])


def take_over(transaction: Transaction, stream: str, owner: str) -> list[int]:
    transaction.execute("UPDATE search_backlog SET owner = ? WHERE stream = ?", owner, stream)
    return of(transaction, stream)


def of(reads: Reads, stream: str) -> list[int]:
    sql = "SELECT seq FROM search_backlog WHERE stream = ? ORDER BY seq"
    return [seq for (seq,) in reads.query(sql, stream)]


def take(transaction: Transaction, stream: str, seqs: Sequence[int], owner: str) -> bool:
    """Takes these off it, unless they have another owner by now. They are in order."""
    sql = "DELETE FROM search_backlog WHERE stream = ? AND seq BETWEEN ? AND ? AND owner = ?"
    return bool(transaction.query(f"{sql} RETURNING seq", stream, seqs[0], seqs[-1], owner))


def streams(reads: Reads) -> list[str]:
    return [stream for (stream,) in reads.query("SELECT DISTINCT stream FROM search_backlog")]
