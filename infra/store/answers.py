"""What each write that has a key, and is no command, was answered. No token is kept in it."""

from typing import NamedTuple

from infra.store.database import Reads
from infra.store.pending import PendingWrite


class Answer(NamedTuple):
    id: bytes
    request: bytes
    given_at: int
    answer: bytes


def add(write: PendingWrite, answer: Answer) -> None:
    """An id that is taken makes the whole write a `Conflict`."""
    write.rows["answers"].append(answer)


def find(reads: Reads, id: bytes) -> Answer | None:
    rows = reads.query("SELECT id, request, given_at, answer FROM answers WHERE id = ?", id)
    return Answer(*rows[0]) if rows else None
