"""A job that turns out to read much of a log waits for any other such job of its table.

Two busy threads pass the interpreter between them, and starve requests far more than one does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, local

# Less than a page, so that a job which reads whole pages waits before its first.
LONG_READ = 400


class _Job(local):
    turn: "Lock | None" = None
    entries = 0


_job = _Job()


@contextmanager
def paced(turn: Lock) -> Iterator[None]:
    """Inside, reading more than `LONG_READ` entries takes `turn`, and keeps it to the end."""
    _job.turn, _job.entries = turn, 0
    try:
        yield
    finally:
        _job.turn = None
        if _job.entries > LONG_READ:
            turn.release()


def about_to_read(entries: int) -> None:
    if _job.turn and _job.entries <= LONG_READ:
        _job.entries += entries
        if _job.entries > LONG_READ:
            _job.turn.acquire()
