"""Follows streams for subscribers on other servers: after the commit, in order, at least once.

It knows cursors, leases and retries. What is sent is a `Format`'s business.
"""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC
from email.utils import parsedate_to_datetime
from time import monotonic, time
from typing import Any

from infra.app.access.admission import Access, as_spectator
from infra.app.access.application import Application
from infra.app.access.fairness import Asker, asker
from infra.errors import Unavailable
from infra.ledger import notifier
from infra.outbound.caller import CALL_SECONDS, NoReply, Reply
from infra.store import subscriptions as stored
from infra.store.subscriptions import Subscription

LEASE_SECONDS = CALL_SECONDS + 5
LONGEST_BACKOFF_SECONDS = 600
LONGEST_ASKED_SECONDS = 24 * 3600
# How soon a process notices what another has done to a subscription.
_POLL_SECONDS = 1
# Some messages fall due with time alone.
LOOK_AGAIN_SECONDS = 30
# Older messages are made again, as a text in them may have been erased since.
_FRESH_SECONDS = 2

_log = logging.getLogger("delvebook")


@dataclass(frozen=True)
class Message:
    # Where the subscription stands once this is delivered.
    cursor: str
    # With none, the cursor just moves on.
    body: bytes | None = None
    # The same whenever this message is made again.
    id: str = ""

    @property
    def is_sent(self) -> bool:
        return self.body is not None


@dataclass(frozen=True)
class Outcome:
    failure: str | None = None
    # The receiver must never be called again.
    ended: bool = False
    # How many seconds it asked to be left alone for.
    wait: float = 0


class Format(ABC):
    longest_backoff_seconds = LONGEST_BACKOFF_SECONDS

    def gathers_seconds(self) -> float:
        """How long news is left to gather before it is sent."""
        return 0

    @abstractmethod
    async def due(self, reader: Access, subscription: Subscription) -> Sequence[Message]:
        """The next few messages after its cursor, if there are any."""

    @abstractmethod
    async def send(self, app: Application, subscription: Subscription, message: Message) -> Outcome:
        """It may raise `NoReply`."""


def judged(reply: Reply) -> Outcome:
    """What an answer means by the rules of HTTP alone."""
    status, wait = reply.status, _retry_after(reply.headers.get("retry-after", ""))
    if 200 <= status < 300:
        return Outcome()
    if status == 410:
        return Outcome("It said that it is gone for good (410).", ended=True)
    if status == 429:
        return Outcome("It asked for fewer messages (429).", wait=wait)
    if 300 <= status < 400:
        return Outcome(f"It pointed to another address ({status}), which is never followed.")
    if status == 404:
        return Outcome("It said that there is nothing at that address (404).")
    what = "had a fault of its own" if status >= 500 else "refused the message"
    return Outcome(f"It {what} ({status}).", wait=wait)


def _retry_after(header: str) -> float:
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(header)
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time()
    return 0


async def attempt(
    app: Application, format: Format, subscription: Subscription, message: Message
) -> dict[str, Any]:
    """Sends one message, and says what to store of how that went."""
    try:
        outcome = await format.send(app, subscription, message)
    except NoReply as error:
        outcome = Outcome(str(error))
    now, wait = time(), min(outcome.wait, LONGEST_ASKED_SECONDS) if outcome.wait > 0 else 0
    noted: dict[str, Any]
    if outcome.failure is None:
        noted = {"delivered_at": now, "failure": None, "failed_at": None, "failures": 0}
    else:
        noted = {
            "failure": outcome.failure,
            "failed_at": now,
            "failures": subscription.failures + 1,
        }
    return noted | {"not_before": now + wait} | ({"state": "ended"} if outcome.ended else {})


def next_try(format: Format, subscription: Subscription) -> float:
    if not subscription.failures:
        return subscription.not_before
    backoff = min(2 ** min(subscription.failures - 1, 20), format.longest_backoff_seconds)
    return float(max(subscription.not_before, (subscription.failed_at or 0) + backoff))


class Sender:
    """Every process runs one, with a task for each subscription, so none waits for another."""

    def __init__(self, app: Application, formats: Mapping[str, Format]) -> None:
        self._app = app
        self._formats = formats
        self._database = app.ledger.database
        self._name = secrets.token_hex(8)

    async def run(self) -> None:
        """Until it is cancelled."""
        following: dict[str, asyncio.Task[None]] = {}
        changed = self._app.subscriptions_changed
        async with asyncio.TaskGroup() as tasks:
            while True:
                changed.clear()
                # Alone and with nothing to follow, it has no reason to look until it is told to.
                idle = False
                with suppress(Unavailable):
                    following = {id: task for id, task in following.items() if not task.done()}
                    for id in await asyncio.to_thread(stored.active, self._database):
                        if id not in following:
                            following[id] = tasks.create_task(self._follow(id))
                    idle = not following and not self._database.shared
                await notifier.wait(changed, None if idle else _POLL_SECONDS)

    async def _follow(self, id: str) -> None:
        """Until it is paused, ended or removed. After a fault, `run` starts it again."""
        try:
            if not (found := await self._active(id)):
                return
            # Its reading takes turns with the table's own, as one more member's would.
            asker.set(Asker(found.stream, "sender"))
            format, ledger = self._formats[found.format], self._app.ledger
            gather = format.gathers_seconds()
            async for _ in ledger.notifier.follow(
                found.stream, ledger.head, look_again=LOOK_AGAIN_SECONDS, gather=gather
            ):
                if not await self._send_all(format, id):
                    return
        except Unavailable:
            return
        except Exception:
            _log.exception("sending failed", extra={"subscription": id})
            await asyncio.sleep(LOOK_AGAIN_SECONDS)

    async def _send_all(self, format: Format, id: str) -> bool:
        """All that is due. Says whether the subscription is still active."""
        while found := await self._active(id):
            if (wait := self._free_at(found) - time()) > 0:
                await asyncio.sleep(min(wait, _POLL_SECONDS))
            elif messages := await format.due(await as_spectator(self._app, found.stream), found):
                done = await self._deliver(format, found, messages)
                # There is no pause in a backlog, or for what makes no message, such as an import.
                if done and any(message.is_sent for message in messages):
                    await asyncio.sleep(format.gathers_seconds())
            else:
                return True
        return False

    async def _active(self, id: str) -> Subscription | None:
        found = await asyncio.to_thread(stored.find, self._database, id)
        return found if found and found.state == "active" else None

    def _free_at(self, subscription: Subscription) -> float:
        # Where only one process can serve, any other holder is dead.
        taken = self._database.shared and subscription.holder != self._name
        soonest = next_try(self._formats[subscription.format], subscription)
        return max(soonest, subscription.held_until if taken else 0)

    async def _deliver(
        self, format: Format, subscription: Subscription, messages: Sequence[Message]
    ) -> bool:
        """Says whether it came to the last of them."""
        made, held = monotonic(), await asyncio.to_thread(self._hold, subscription, {})
        try:
            for message in messages:
                if not held or held.state != "active" or next_try(format, held) > time():
                    return False
                if monotonic() - made > _FRESH_SECONDS and message is not messages[0]:
                    return False
                noted = await attempt(self._app, format, held, message) if message.is_sent else {}
                if not noted.get("failure"):
                    noted["cursor"] = message.cursor
                held = await asyncio.to_thread(self._hold, held, noted)
                if noted.get("failure"):
                    return False
            return True
        finally:
            if held and self._database.shared:
                await asyncio.to_thread(self._release, held.id)

    def _hold(self, seen: Subscription, noted: Mapping[str, Any]) -> Subscription | None:
        """Takes or renews the lease, unless another process has it or has moved the cursor."""
        with self._database.write() as transaction:
            now = stored.find(transaction, seen.id)
            if not now or now.cursor != seen.cursor:
                return None
            if now.holder != self._name and self._free_at(now) > time():
                return None
            noted = {**noted, "holder": self._name, "held_until": time() + LEASE_SECONDS}
            stored.change(transaction, seen.id, **noted)
        return now._replace(**noted)

    def _release(self, id: str) -> None:
        with self._database.write() as transaction:
            if (now := stored.find(transaction, id)) and now.holder == self._name:
                stored.change(transaction, id, holder=None, held_until=0)
