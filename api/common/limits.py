"""Limits on requests, far above real play."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from time import monotonic

from domain.refusal import Refusal
from infra.app.access.fairness import Asker

BODY_BYTES = 1024 * 1024
BODY_VALUES = 20_000
# Room for a correction that names as many entries as it may, with as many commands for each.
CORRECTION_BYTES = 4 * BODY_BYTES
CORRECTION_VALUES = 200_000
PAGE = 1_000
WINDOW_SECONDS = 60
REQUESTS_PER_TOKEN = 6_000
FAILURES_PER_ADDRESS = 100
FEEDS_PER_MEMBER = 50
FEEDS_PER_STREAM = 400
DOWNLOADS_PER_MEMBER = 2
DOWNLOADS_PER_STREAM = 6
OPEN_PER_MEMBER = 200
OPEN_PER_STREAM = 1_000
AT_ONCE_PER_MEMBER = 2
AT_ONCE_PER_STREAM = 6
UNREAD_PER_MEMBER = 16 * 1024 * 1024
UNREAD_PER_STREAM = 48 * 1024 * 1024
READ_SECONDS = 60
_TRACKED = 100_000


class Throttled(Refusal):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__("rate_limited", message, retry_after=seconds)


class _Counts:
    """Counts for the present minute only, so memory is bounded."""

    def __init__(self, most: int, what: str) -> None:
        self._most = most
        self._what = what
        self._window = 0
        self._counts: dict[object, int] = {}

    def check(self, key: object) -> None:
        window, elapsed = divmod(int(monotonic()), WINDOW_SECONDS)
        if window != self._window or len(self._counts) > _TRACKED:
            self._window, self._counts = window, {}
        if self._counts.get(key, 0) >= self._most:
            message = f"The limit is {self._most} {self._what} a minute."
            raise Throttled(message, WINDOW_SECONDS - elapsed)

    def count(self, key: object) -> None:
        self.check(key)
        self._counts[key] = self._counts.get(key, 0) + 1


class Held:
    """How much of something each member holds just now, and each campaign or league."""

    def __init__(self, per_member: int, per_stream: int, what: str) -> None:
        self._most = per_member, per_stream
        self._what = what
        self._held: Counter[Hashable] = Counter()

    def check(self, who: Asker) -> None:
        per_member, per_stream = self._most
        if self._held[who] >= per_member:
            raise Throttled(f"The limit is {per_member:,} {self._what} for each member.", 5)
        if self._held[who.stream,] >= per_stream:
            raise Throttled(f"The limit is {per_stream:,} {self._what} for each table.", 5)

    def add(self, who: Asker, amount: int) -> None:
        for key in (who, (who.stream,)):
            if held := self._held[key] + amount:
                self._held[key] = held
            else:
                del self._held[key]

    @contextmanager
    def one_more(self, who: Asker) -> Iterator[None]:
        self.check(who)
        self.add(who, 1)
        try:
            yield
        finally:
            self.add(who, -1)


class Limits:
    def __init__(self, *, on: bool) -> None:
        lifted = 0 if on else 2**62
        self.requests = _Counts(lifted or REQUESTS_PER_TOKEN, "requests for each token")
        self.failures = _Counts(lifted or FAILURES_PER_ADDRESS, "failed sign-ins")
        self.feeds = Held(lifted or FEEDS_PER_MEMBER, lifted or FEEDS_PER_STREAM, "open feeds")
        self.downloads = Held(
            lifted or DOWNLOADS_PER_MEMBER, lifted or DOWNLOADS_PER_STREAM, "downloads at once"
        )
        self.open = Held(lifted or OPEN_PER_MEMBER, lifted or OPEN_PER_STREAM, "open requests")
        self.unread = Held(UNREAD_PER_MEMBER, UNREAD_PER_STREAM, "bytes of unread replies")
