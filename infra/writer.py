"""The one thread that writes. Whatever is waiting when it comes round is committed together."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread

from infra.changes import Change
from infra.errors import Unavailable
from infra.store.database import Database, Row

_GROUP = 256

log = logging.getLogger("delvebook")


@dataclass
class _Job:
    change: Change
    done: asyncio.Future[None]
    error: Exception | None = None


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    async def commit(self, change: Change) -> None:
        """Returns once the change is durable."""
        job = _Job(change, asyncio.get_running_loop().create_future())
        self._queue.put(job)
        await job.done

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._queue.get()]
            while len(taken) < _GROUP and not self._queue.empty():
                taken.append(self._queue.get())
            if jobs := [job for job in taken if job]:
                self._commit(jobs)
                # The loop is closed if the server stopped without waiting for this commit.
                with suppress(RuntimeError):
                    jobs[0].done.get_loop().call_soon_threadsafe(_answer, jobs)
            if len(jobs) < len(taken):
                return

    def _commit(self, jobs: Sequence[_Job]) -> None:
        try:
            store(self._database, [job.change for job in jobs])
        except Unavailable as error:
            log.error("commit failed", extra={"cause": str(error.__cause__)})
            if not self._was_stored(jobs):
                for job in jobs:
                    job.error = error
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].error = error
                return
            # One bad change must not fail its neighbours, so halve the group until it is alone.
            self._commit(jobs[: len(jobs) // 2])
            self._commit(jobs[len(jobs) // 2 :])

    def _was_stored(self, jobs: Sequence[_Job]) -> bool:
        """A COMMIT may take effect and its reply be lost. Only the log can tell."""
        entry = next((entry for job in jobs for entry in job.change.entries), None)
        if entry is None:
            return False
        sql = "SELECT state FROM entries WHERE originator_id = ? AND originator_version = ?"
        try:
            found = self._database.query(sql, entry.originator_id, entry.originator_version)
        except Exception:
            # Whatever went wrong, this thread must live to answer.
            return False
        return found == [(entry.state,)]


def store(database: Database, changes: Sequence[Change]) -> None:
    rows: dict[str, list[Row]] = defaultdict(list)
    for change in changes:
        for table, new in change.rows.items():
            rows[table] += new
    with database.write([entry for change in changes for entry in change.entries]) as transaction:
        for effect in (effect for change in changes for effect in change.first):
            effect(transaction)
        for table, new in rows.items():
            transaction.insert(table, new)
        for effect in (effect for change in changes for effect in change.effects):
            effect(transaction)
    if any(change.erases for change in changes):
        database.scrub()


def _answer(jobs: Sequence[_Job]) -> None:
    for job in jobs:
        if job.done.cancelled():
            continue
        if job.error:
            job.done.set_exception(job.error)
        else:
            job.done.set_result(None)
