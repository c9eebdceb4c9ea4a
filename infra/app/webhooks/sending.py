"""Follows streams for subscribers on other servers: after the commit, in order, at least once.

It knows cursors, leases and retries. What is sent is a `Format`'s business.
"""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC
from email.utils import parsedate_to_datetime
from time import monotonic, time
from typing import Any

from infra.app.access.admission import Access, as_spectator
from infra.app.access.application import Application
from infra.app.access.fairness import Asker, asker
from infra.errors import Unavailable
from infra.ledger import notifier
from infra.outbound.caller import NoReply, Reply
from infra.store import subscriptions as stored
from infra.store.subscriptions import Subscription

# The most that Standard Webhooks recommends.
ANSWER_SECONDS = 30
STOPPING_SECONDS = 20
LEASE_SECONDS = 15
LONGEST_BACKOFF_SECONDS = 600
LONGEST_ASKED_SECONDS = 24 * 3600
# After so many refusals of one message, up to so many later ones are offered in its place.
REFUSALS, AHEAD = 3, 10
# The same after so many faults. They take about an hour, as most are only an outage.
FAULTS = 15
# Short, as those later ones wait for the next try.
_REFUSED_BACKOFF_SECONDS = 60
# How soon a process notices what another has done to a subscription.
_POLL_SECONDS = 1
# Some messages fall due with time alone.
LOOK_AGAIN_SECONDS = 30
# Older messages are made again, as a text in them may have been erased since.
_FRESH_SECONDS = 2

# The columns of a subscription with which nothing is wrong.
SOUND: dict[str, Any] = {"failure": None, "failed_at": None, "failures": 0, "refusals": 0}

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
    # It objects to what was sent, so it may well take another message.
    refused: bool = False
    # It broke down, which may or may not be over what was sent.
    faulted: bool = False
    # For whoever asked for a test: what is odd about an answer that counts as a success.
    remark: str | None = None
    # How many refused messages are left behind, for the reason in `failure`.
    skipped: int = 0
    # Columns of the subscription that the format wants changed.
    learnt: Mapping[str, object] = field(default_factory=dict)


class Format(ABC):
    longest_backoff_seconds = LONGEST_BACKOFF_SECONDS

    def stopping_seconds(self) -> float:
        """How long a stop waits for a call under way, which would otherwise be made again."""
        return 0

    def gathers_seconds(self) -> float:
        """How long news is left to gather before it is sent."""
        return 0

    @abstractmethod
    async def due(self, reader: Access, subscription: Subscription) -> Sequence[Message]:
        """The next few messages after its cursor, if there are any."""

    @abstractmethod
    async def send(self, app: Application, subscription: Subscription, message: Message) -> Outcome:
        """It may raise `NoReply`."""


class Webhook(Format):
    """A format that a keeper can add."""

    def stopping_seconds(self) -> float:
        return STOPPING_SECONDS

    @abstractmethod
    async def start(self, reader: Access) -> str:
        """The cursor from which only what happens next is sent."""

    @abstractmethod
    def trial(self, reader: Access) -> Message: ...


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
    if status >= 500:
        return Outcome(f"It had a fault of its own ({status}).", wait=wait, faulted=True)
    refused = status in (400, 413, 422)
    return Outcome(f"It refused the message ({status}).", wait=wait, refused=refused)


def _retry_after(header: str) -> float:
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(header)
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time()
    return 0


async def attempt(
    app: Application, format: Format, subscription: Subscription, message: Message
) -> Outcome:
    if subscription.inherited:
        return Outcome(stored.INHERITED)
    try:
        return await format.send(app, subscription, message)
    except NoReply as error:
        return Outcome(str(error))


def of_receiver(outcome: Outcome) -> dict[str, Any]:
    """What to store of any call, be it only a test."""
    wait = min(outcome.wait, LONGEST_ASKED_SECONDS) if outcome.wait > 0 else 0
    ended = {"state": "ended"} if outcome.ended else {}
    delivered = {} if outcome.failure else {"delivered_at": time()}
    return {"not_before": time() + wait, **ended, **delivered, **outcome.learnt}


def _noted(subscription: Subscription, message: Message, outcome: Outcome) -> dict[str, Any]:
    noted = of_receiver(outcome)
    if outcome.skipped:
        skipped = subscription.skipped + outcome.skipped
        noted |= {"skipped": skipped, "skipped_at": time(), "skipped_for": outcome.failure}
    elif outcome.failure:
        refusals = subscription.refusals + outcome.refused
        return noted | _failed(subscription, outcome.failure) | {"refusals": refusals}
    return noted | SOUND | {"cursor": message.cursor}


def _failed(subscription: Subscription, failure: str) -> dict[str, Any]:
    return {"failure": failure, "failed_at": time(), "failures": subscription.failures + 1}


def next_try(format: Format, subscription: Subscription) -> float:
    if not subscription.failures:
        return subscription.not_before
    longest = _REFUSED_BACKOFF_SECONDS if subscription.refusals else format.longest_backoff_seconds
    backoff = min(2 ** min(subscription.failures - 1, 20), longest)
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
            with suppress(Unavailable):
                if found := await self._active(id):
                    noted = _failed(found, "This server could not make the next message.")
                    await asyncio.to_thread(self._note, found, noted)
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
                if found.failures:
                    # What failed is no longer wanted, as after another choice of posts.
                    await asyncio.to_thread(self._note, found, SOUND)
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
                sending = asyncio.create_task(self._send(format, held, message))
                try:
                    after = await asyncio.shield(sending)
                except asyncio.CancelledError:
                    await asyncio.wait([sending], timeout=format.stopping_seconds())
                    sending.cancel()
                    raise
                if not after or after.cursor != message.cursor:
                    return False
                if message.is_sent and after.failures:
                    return False
                held = after
            return True
        finally:
            if held and self._database.shared:
                await asyncio.to_thread(self._hold_until, held.id, 0)

    async def _send(
        self, format: Format, held: Subscription, message: Message
    ) -> Subscription | None:
        """Sends one message, and stores how that went."""
        if not message.is_sent:
            return await asyncio.to_thread(self._hold, held, {"cursor": message.cursor})
        renewing = asyncio.create_task(self._renew(held.id))
        try:
            outcome = await attempt(self._app, format, held, message)
            noted = _noted(held, message, outcome)
            is_stuck = outcome.refused and noted["refusals"] >= REFUSALS
            is_stuck |= outcome.faulted and noted["failures"] >= FAULTS
            if is_stuck and not outcome.wait:
                noted |= await self._get_past(format, held, message, outcome)
        finally:
            renewing.cancel()
        return await asyncio.to_thread(self._hold, held, noted)

    async def _get_past(
        self, format: Format, held: Subscription, message: Message, refusal: Outcome
    ) -> dict[str, Any]:
        """Leaves refused messages behind once a later one is taken.

        So a receiver that refuses everything, as with a wrong secret, loses nothing.
        """
        first, refused = message, 1
        for _ in range(AHEAD):
            reader = await as_spectator(self._app, held.stream)
            if not (later := await format.due(reader, held._replace(cursor=message.cursor))):
                break
            message = next((each for each in later if each.is_sent), later[-1])
            if message.is_sent:
                outcome = await attempt(self._app, format, held, message)
                if not outcome.failure:
                    if refusal.faulted:
                        # An outage may have ended just now, and then nothing need be left behind.
                        if not (again := await attempt(self._app, format, held, first)).faulted:
                            return _noted(held, first, again)
                        # Any between the two have had only one try, and get their own turn.
                        message, refused = message if refused == 1 else first, 1
                    passed = replace(refusal, skipped=refused)
                    return _noted(held, message, passed) | of_receiver(outcome)
                if outcome.wait or not (outcome.refused or (outcome.faulted and refusal.faulted)):
                    return of_receiver(outcome)
                refused += 1
        return {}

    async def _renew(self, id: str) -> None:
        """A call may outlast a lease, which is short so that a dead process is soon replaced."""
        while self._database.shared:
            await asyncio.sleep(LEASE_SECONDS / 3)
            with suppress(Unavailable):
                await asyncio.to_thread(self._hold_until, id, time() + LEASE_SECONDS)

    def _hold(self, seen: Subscription, noted: Mapping[str, Any]) -> Subscription | None:
        return self._note(
            seen, {**noted, "holder": self._name, "held_until": time() + LEASE_SECONDS}
        )

    def _note(self, seen: Subscription, noted: Mapping[str, Any]) -> Subscription | None:
        """Stores it, unless another process has the lease or has moved the cursor."""
        with self._database.write() as transaction:
            now = stored.find(transaction, seen.id)
            if not now or now.cursor != seen.cursor:
                return None
            if now.holder != self._name and self._free_at(now) > time():
                return None
            stored.change(transaction, seen.id, **noted)
        return now._replace(**noted)

    def _hold_until(self, id: str, until: float) -> None:
        with self._database.write() as transaction:
            stored.hold(transaction, id, self._name, until)
