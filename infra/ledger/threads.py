"""Threads, shared out so that no table's long jobs can keep another's waiting."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from typing import Any, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

THREADS = 32
THREADS_PER_STREAM = 2


class Asker(NamedTuple):
    """Whom a request is charged to: a member of a campaign or a league, or else a stranger."""

    stream: Hashable
    member: Hashable


asker: ContextVar[Asker | None] = ContextVar("asker", default=None)

_for_play = ThreadPoolExecutor(THREADS, "play")


async def for_play(job: Callable[..., T], *args: object) -> T:
    """Runs a job that others may be waiting on, so not in its asker's turn. Bound their number."""
    return await asyncio.get_running_loop().run_in_executor(_for_play, job, *args)


class _Job(NamedTuple):
    member: Hashable
    run: Callable[[], Any]
    outcome: Future[Any]


@dataclass
class _Lane:
    waiting: list[_Job] = field(default_factory=list)
    # The members who have a job running.
    running: set[Hashable] = field(default_factory=set)

    def take(self) -> _Job | None:
        if len(self.running) < THREADS_PER_STREAM:
            for nth, job in enumerate(self.waiting):
                if job.member not in self.running:
                    self.running.add(job.member)
                    return self.waiting.pop(nth)
        return None


class FairThreads(ThreadPoolExecutor):
    """As a loop's default executor, it runs each `asyncio.to_thread` in its asker's turn.

    A member has one job running at a time, and a campaign or a league `THREADS_PER_STREAM`.
    """

    def __init__(self) -> None:
        super().__init__(THREADS, "job")
        self._lanes: dict[Hashable, _Lane] = defaultdict(_Lane)
        self._lanes_lock = Lock()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if (who := asker.get()) is None:
            return super().submit(fn, *args, **kwargs)
        outcome: Future[T] = Future()
        with self._lanes_lock:
            lane = self._lanes[who.stream]
            lane.waiting.append(_Job(who.member, partial(fn, *args, **kwargs), outcome))
            job = lane.take()
        if job:
            super().submit(self._work, who.stream, lane, job)
        return outcome

    def _work(self, stream: Hashable, lane: _Lane, job: _Job | None) -> None:
        while job:
            if job.outcome.set_running_or_notify_cancel():
                try:
                    job.outcome.set_result(job.run())
                except BaseException as error:
                    job.outcome.set_exception(error)
            with self._lanes_lock:
                lane.running.remove(job.member)
                job = lane.take()
                if not lane.running:
                    del self._lanes[stream]
