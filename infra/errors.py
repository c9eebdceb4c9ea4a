"""Failures that are nobody's refusal."""

import errno
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime


class Unavailable(Exception):
    """The ledger cannot take this now. Trying again later is safe, with an idempotency key."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


def stopping() -> Unavailable:
    return Unavailable("stopping", "The server is stopping.")


def no_room() -> Unavailable:
    return Unavailable("storage_unavailable", "The server's disk is full.")


@contextmanager
def spooling() -> Iterator[None]:
    """Around the use of a temporary file. With no room in any folder, Python finds no folder."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.ENOENT):
            raise no_room() from error
        raise


def views_missing() -> Unavailable:
    return Unavailable("views_missing", "Views are missing. If it lasts, run `delvebook rebuild`.")


class ViewFailed(Unavailable):
    """A fault in one view has stopped it for one stream."""

    def __init__(self, view: str, stream: str) -> None:
        super().__init__(
            "view_failed",
            f"The server cannot work out the {view} of {stream}. Its log has the cause, for the "
            "host to report. Nothing that was recorded is lost.",
        )
        self.view, self.stream = view, stream


class Conflict(Exception):
    """Somebody else wrote first, and nothing of this was stored."""


class Overtaken(Conflict):
    """Another process got to these streams first: what it added, where that is known."""

    def __init__(self, moved: Mapping[str, Sequence[bytes] | None]) -> None:
        super().__init__()
        self.moved = moved


class TooEarly(Conflict):
    """An entry is dated before something that it is known to follow."""

    def __init__(self, not_before: datetime) -> None:
        super().__init__()
        self.not_before = not_before


class AlsoNeeds(Exception):
    """A write has found that it reaches streams which it has not locked."""

    def __init__(self, streams: Collection[str]) -> None:
        super().__init__()
        self.streams = streams


class SetupError(Exception):
    """The ledger cannot be opened as asked. The message says what to do."""


class Unreachable(SetupError):
    """The database did not answer, as while it restarts."""


class InUse(SetupError):
    """Another process has the SQLite ledger open."""


class NoLedger(SetupError):
    """There is no ledger where one was expected, and none was made."""

    def __init__(self, place: str) -> None:
        super().__init__(f"There is no ledger at {place}.")
