"""Limits on requests, far above real play."""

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
UNREAD_PER_MEMBER = 16 * 1024 * 1024
UNREAD_PER_STREAM = 48 * 1024 * 1024
READ_SECONDS = 60
_TRACKED = 100_000


class Throttled(Refusal):
    def __init__(self, most: int, what: str, seconds: int = 5) -> None:
        super().__init__("rate_limited", f"The limit is {most:,} {what}.", retry_after=seconds)


class Limit:
    """How much of something is held now by a member and by their table, or was used this minute."""

    def __init__(self, what: str, each: int, per_table: int | None) -> None:
        self._what, self._each, self._per_table = what, each, per_table
        self._used: dict[Hashable, int] = {}
        self._minute = 0

    def check(self, who: Hashable) -> None:
        if self._per_table is None:
            minute, elapsed = divmod(int(monotonic()), WINDOW_SECONDS)
            if minute != self._minute or len(self._used) > _TRACKED:
                self._minute, self._used = minute, {}
            if self._used.get(who, 0) >= self._each:
                raise Throttled(self._each, f"{self._what} a minute", WINDOW_SECONDS - elapsed)
        elif self._used.get(who, 0) >= self._each:
            raise Throttled(self._each, f"{self._what} for each member")
        elif isinstance(who, Asker) and self._used.get(who[:1], 0) >= self._per_table:
            raise Throttled(self._per_table, f"{self._what} for each table")

    def add(self, who: Hashable, amount: int) -> None:
        for key in (who, who[:1]) if isinstance(who, Asker) else (who,):
            if used := self._used.pop(key, 0) + amount:
                self._used[key] = used

    def count(self, who: Hashable) -> None:
        self.check(who)
        self.add(who, 1)

    @contextmanager
    def one_more(self, who: Asker) -> Iterator[None]:
        self.count(who)
        try:
            yield
        finally:
            self.add(who, -1)


class Limits:
    """The table of rates. Those with no figure for a table are counted by the minute."""

    def __init__(self, *, on: bool) -> None:
        scale = 1 if on else 2**40

        def rate(what: str, each: int, per_table: int | None = None) -> Limit:
            return Limit(what, each * scale, per_table and per_table * scale)

        self.requests = rate("requests for each token", REQUESTS_PER_TOKEN)
        self.failures = rate("failed sign-ins", FAILURES_PER_ADDRESS)
        self.open = rate("open requests", OPEN_PER_MEMBER, OPEN_PER_STREAM)
        self.feeds = rate("open feeds", FEEDS_PER_MEMBER, FEEDS_PER_STREAM)
        self.downloads = rate("downloads at once", DOWNLOADS_PER_MEMBER, DOWNLOADS_PER_STREAM)
        # This one bounds memory, so it is never lifted.
        self.unread = Limit("bytes of unread replies", UNREAD_PER_MEMBER, UNREAD_PER_STREAM)
