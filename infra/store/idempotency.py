"""Idempotency keys, each with the entries that its request made."""

from typing import NamedTuple

from infra.store.database import Reads
from infra.store.pending import PendingWrite


class KeyRow(NamedTuple):
    stream: str
    member: int
    key: str
    digest: bytes
    first_seq: int
    last_seq: int


def add(write: PendingWrite, key: KeyRow) -> None:
    """A key that is taken makes the whole write a `Conflict`."""
    write.rows["idempotency"].append(key)


def find(reads: Reads, stream: str, member: int, key: str) -> KeyRow | None:
    sql = "SELECT * FROM idempotency WHERE stream = ? AND member = ? AND key = ?"
    rows = reads.query(sql, stream, member, key)
    return KeyRow(*rows[0]) if rows else None
