"""Long writes that are under way. Until one is finished, its stream ends where it did before."""

from infra.errors import Conflict
from infra.store.database import Reads, Transaction


def hold(stream: str, seq: int, writer: str, transaction: Transaction, *, begin: bool) -> None:
    """Hides what comes after `seq`. It fails if another write is in its way, or has cleared it."""
    if begin:
        transaction.insert("unfinished", [(stream, seq, writer)])
    elif not transaction.query("SELECT 1 FROM unfinished WHERE writer = ?", writer):
        raise Conflict


def end(writer: str, transaction: Transaction) -> None:
    if not transaction.query("DELETE FROM unfinished WHERE writer = ? RETURNING 1", writer):
        raise Conflict


def take_over(transaction: Transaction, stream: str, writer: str) -> int | None:
    """From a process that has died. Returns where the stream ends."""
    sql = "UPDATE unfinished SET writer = ? WHERE stream = ? RETURNING seq"
    return next((seq for (seq,) in transaction.query(sql, writer, stream)), None)


def streams(reads: Reads) -> set[str]:
    return {stream for (stream,) in reads.query("SELECT stream FROM unfinished")}


def check_none(stream: str, transaction: Transaction) -> None:
    if stream in streams(transaction):
        raise Conflict
