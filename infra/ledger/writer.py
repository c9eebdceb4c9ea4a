"""The one thread that writes. Whatever is waiting when it comes round is committed together."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from time import monotonic

from infra.errors import Overtaken, Unavailable
from infra.store import entries, settings
from infra.store.batch import Batch, store
from infra.store.database import Database, Transaction

_GROUP = 256
# So many do not wait for more, or all clients would fall into step, and leave the loop idle
# during each commit.
_ENOUGH = 8
# For this long the last commit answers for whether writing works.
_BELIEVED_SECONDS = 2
# After a failure, room for a few bytes does not show that there is room for an entry.
_PROBE_BYTES = 64 * 1024

log = logging.getLogger("delvebook")


@dataclass(eq=False)
class _Job:
    write: Batch
    done: asyncio.Future[None]
    error: Exception | None = None


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Job] = []
        self._committing: asyncio.Future[None] | None = None
        self._failure: Unavailable | None = None
        self._believed_until = 0.0

    async def commit(self, write: Batch) -> None:
        """Returns once the write is durable. If cancelled, it ends with no commit under way."""
        job = _Job(write, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if len(self._waiting) == 1:
            # After every request that is ready now, so that they join its group.
            asyncio.get_running_loop().call_soon(self._begin)
        elif len(self._waiting) >= _ENOUGH:
            self._begin()
        try:
            await job.done
        except asyncio.CancelledError:
            # The caller holds its streams' locks. Were they freed before the commit, a reader
            # would cache the state from before it.
            if job in self._waiting:
                self._waiting.remove(job)
            elif self._committing:
                await asyncio.wait([self._committing])
            raise

    async def check(self) -> None:
        """Raises while writes fail. It tries one, as a server that is not ready is sent none."""
        if monotonic() >= self._believed_until:
            self._believed_until = monotonic() + _BELIEVED_SECONDS
            value = secrets.token_hex(_PROBE_BYTES // 2 if self._failure else 4)
            await self.commit(
                Batch(effects=[partial(settings.put, name=settings.PROBE, value=value)])
            )
        if failure := self._failure:
            raise Unavailable(failure.code, failure.message)

    def close(self) -> None:
        self._thread.shutdown()

    def _begin(self) -> None:
        if self._waiting and not self._committing:
            jobs, self._waiting = self._waiting[:_GROUP], self._waiting[_GROUP:]
            loop = asyncio.get_running_loop()
            self._committing = loop.run_in_executor(self._thread, self._commit, jobs)
            self._committing.add_done_callback(partial(self._end, jobs))

    def _end(self, jobs: Sequence[_Job], committed: asyncio.Future[None]) -> None:
        self._committing = None
        self._begin()
        for job in (job for job in jobs if not job.done.cancelled()):
            if error := job.error or committed.exception():
                job.done.set_exception(error)
            else:
                job.done.set_result(None)

    def _commit(self, jobs: Sequence[_Job]) -> None:
        only_commit_left = False
        try:
            with self._database.write() as transaction:
                self._mark_overtaken(transaction, jobs)
                jobs = [job for job in jobs if not job.error]
                store(transaction, [job.write for job in jobs])
                only_commit_left = True
        except Unavailable as error:
            log.error("commit failed", extra={"cause": str(error.__cause__ or error)})
            if not (only_commit_left and self._was_stored(jobs)):
                for job in jobs:
                    job.error = error
                self._note(error)
                return
        except Exception as error:
            if len(jobs) > 1:
                # One bad write must not fail its neighbours, so halve the group until it is alone.
                self._commit(jobs[: len(jobs) // 2])
                self._commit(jobs[len(jobs) // 2 :])
            elif jobs:
                jobs[0].error = error
            return
        self._note(None)
        if any(job.write.erases for job in jobs):
            self._database.scrub()

    def _note(self, failure: Unavailable | None) -> None:
        self._failure, self._believed_until = failure, monotonic() + _BELIEVED_SECONDS

    def _mark_overtaken(self, transaction: Transaction, jobs: Sequence[_Job]) -> None:
        """Sets aside what was decided on a head that another process has moved, or has claimed."""
        heads = {stream: seq for job in jobs for stream, seq in job.write.heads.items()}
        unclaimed = [stream for job in jobs if not job.write.claims for stream in job.write.heads]
        moved = self._database.moved(transaction, heads, unclaimed)
        for job in jobs if moved else ():
            if own := {stream: moved[stream] for stream in job.write.heads if stream in moved}:
                job.error = Overtaken(own)

    def _was_stored(self, jobs: Sequence[_Job]) -> bool:
        """A COMMIT may take effect and its reply be lost. Only the log can tell."""
        # Each write is looked for, as another server may have restored the same bytes as one.
        last = [job.write.entries[-1] for job in jobs if job.write.entries]
        try:
            return bool(last) and all(entries.is_stored(self._database, entry) for entry in last)
        except Exception:
            # Whatever went wrong, each job must get an answer.
            return False
