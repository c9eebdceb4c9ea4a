"""Limits on requests, far above real play."""

from collections import Counter
from time import monotonic

from domain.refusal import Refusal

BODY_BYTES = 1024 * 1024
BODY_VALUES = 20_000
PAGE = 1_000
WINDOW_SECONDS = 60
REQUESTS_PER_TOKEN = 6_000
FAILURES_PER_ADDRESS = 100
FEEDS_PER_TOKEN = 50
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


class Limits:
    def __init__(self, *, on: bool) -> None:
        lifted = 0 if on else 2**62
        self.requests = _Counts(lifted or REQUESTS_PER_TOKEN, "requests for each token")
        self.failures = _Counts(lifted or FAILURES_PER_ADDRESS, "failed sign-ins")
        self.most_feeds = lifted or FEEDS_PER_TOKEN
        self.feeds: Counter[object] = Counter()
