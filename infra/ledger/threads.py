"""The one pool of threads. Jobs take turns in half of it, which leaves the rest for play."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import Context
from functools import partial
from threading import Lock
from typing import ParamSpec, TypeVar

from infra.ledger.turns import JOBS, Turns, asker

P = ParamSpec("P")
T = TypeVar("T")


async def for_play(job: Callable[..., T], *args: object) -> T:
    """Runs a job that others may be waiting on, so in nobody's turn. Bound their number."""
    return await Context().run(asyncio.get_running_loop().run_in_executor, None, job, *args)


class FairThreads(ThreadPoolExecutor):
    """As a loop's default executor, it runs each `asyncio.to_thread` in its asker's turn."""

    def __init__(self) -> None:
        super().__init__(2 * JOBS, "job")
        self._turns = Turns("job")
        self._turns_lock = Lock()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if (who := asker.get()) is None:
            return super().submit(fn, *args, **kwargs)
        outcome: Future[T] = Future()

        def run() -> None:
            finish: Callable[[], None] | None = None
            if outcome.set_running_or_notify_cancel():
                try:
                    finish = partial(outcome.set_result, fn(*args, **kwargs))
                except BaseException as error:
                    finish = partial(outcome.set_exception, error)
            # First, so that its asker's next job finds the turn free.
            with self._turns_lock:
                self._turns.end(who)
            if finish:
                finish()

        def start() -> None:
            ThreadPoolExecutor.submit(self, run)

        with self._turns_lock:
            if self._turns.take(who, start):
                start()
        return outcome
