"""What each write that had an idempotency key was answered. No token or text is kept in it."""

from typing import NamedTuple

from infra.store.batch import Batch
from infra.store.database import Reads


class Answer(NamedTuple):
    owner: bytes
    key: str
    request: bytes
    given_at: int
    answer: bytes


def add(write: Batch, answer: Answer) -> None:
    """A key that is taken makes the whole write a `Conflict`."""
    write.rows["retries"].append(answer)


def find(reads: Reads, owner: bytes, key: str) -> Answer | None:
    rows = reads.query("SELECT * FROM retries WHERE owner = ? AND key = ?", owner, key)
    return Answer(*rows[0]) if rows else None
