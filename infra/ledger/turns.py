"""The one scheduler. Each member and each table has a few things under way, and the rest wait."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

REQUESTS_PER_MEMBER = 2
REQUESTS_PER_STREAM = 6
JOBS_PER_STREAM = 2
JOBS = 32

Work = Literal["request", "job", "feed"]

# How many may be under way: for a member, then for a table, then for the whole process.
_AT_ONCE: dict[Work, tuple[int, ...]] = {
    "request": (REQUESTS_PER_MEMBER, REQUESTS_PER_STREAM),
    "job": (1, JOBS_PER_STREAM, JOBS),
    # One entry wakes all of a table's feeds together.
    "feed": (1, 1),
}


class Asker(NamedTuple):
    """Whom a request is charged to: a member of a campaign or a league, or else a stranger."""

    stream: Hashable
    member: Hashable


# Work that others wait for has no asker, so that it waits behind nobody's jobs.
asker: ContextVar[Asker | None] = ContextVar("asker", default=None)

_Start = Callable[[], object]


class Turns:
    """One goes through the member's line, the table's and the process's, keeping a place in each.

    So a flood waits in its own line, and has only a few places in the next.
    """

    def __init__(self, work: Work) -> None:
        self._at_once = _AT_ONCE[work]
        self._lengths: dict[Hashable, int] = {}
        self._waiting: dict[Hashable, deque[tuple[Asker, _Start]]] = {}

    def take(self, who: Asker, later: _Start, passed: int = 0) -> bool:
        """Whether it is their turn now. If not, `later` is called when it is."""
        lines = who, who[:1], ()
        for nth in range(passed, len(self._at_once)):
            line = lines[nth]
            length = self._lengths[line] = self._lengths.get(line, 0) + 1
            if length > self._at_once[nth]:
                self._waiting.setdefault(line, deque()).append((who, later))
                return False
        return True

    def end(self, who: Asker) -> None:
        lines = who, who[:1], ()
        for nth in reversed(range(len(self._at_once))):
            line = lines[nth]
            if length := self._lengths.pop(line) - 1:
                self._lengths[line] = length
            if waiting := self._waiting.get(line):
                other, start = waiting.popleft()
                if not waiting:
                    del self._waiting[line]
                if self.take(other, start, nth + 1):
                    start()

    async def wait(self, who: Asker) -> None:
        """Until it is their turn, which they must `end` unless this is cancelled."""
        if self.take(who, lambda: turn.set_result(None)):
            return
        turn: asyncio.Future[None] = asyncio.Future()
        try:
            await asyncio.shield(turn)
        except asyncio.CancelledError:
            turn.add_done_callback(lambda _: self.end(who))
            raise

    @asynccontextmanager
    async def before_others(self, who: Asker) -> AsyncIterator[None]:
        """A turn that the whole table waits on, so what is done in it is charged to nobody."""
        await self.wait(who)
        charged = asker.set(None)
        try:
            yield
        finally:
            asker.reset(charged)
            self.end(who)
