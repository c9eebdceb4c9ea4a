"""Adding a webhook, trying it, pausing it and removing it, and telling members of it."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from time import time
from typing import Literal, TypeVar

from domain.refusal import Malformed, NotFound, Refusal
from domain.stream import KEEPERS, Kind
from infra.app.access import retries
from infra.app.access.admission import Access, as_spectator
from infra.app.webhooks import discord_calls, sending
from infra.app.webhooks.discord import Discord
from infra.app.webhooks.standard import SECRET_PREFIX, Standard
from infra.ledger.draft import Draft
from infra.outbound.caller import parsed
from infra.store import subscriptions as stored
from infra.store.database import Reads, Transaction
from infra.store.subscriptions import State, Subscription
from projections.game import View
from projections.wording.members import name_of

T = TypeVar("T")
FormatName = Literal["json", "discord"]
Condition = Literal["on", "waiting", "failing", "test_failed", "paused", "stopped"]
Topic = Literal["play", "turning_points", "recaps", "top", "notices", "results"]

WEBHOOKS = 10
FORMATS: dict[str, sending.Webhook] = {"json": Standard(), "discord": Discord()}
TOPICS: dict[Kind, tuple[Topic, ...]] = {
    "campaign": ("play", "turning_points", "recaps"),
    "league": ("top", "notices", "results"),
}


class WebhookView(View):
    id: str
    format: str
    # Only the server's name, as the rest of an address may be a secret.
    host: str
    posts: list[str]
    state: State
    condition: Condition
    made_by: str
    maker_left: bool
    made_at: datetime
    delivered_at: datetime | None
    failure: str | None
    failed_at: datetime | None
    # Only while a message waits, so not after a failed test.
    next_try: datetime | None
    # How many messages it refused that were left out, and when and why the last one was.
    skipped: int
    skipped_at: datetime | None
    skipped_for: str | None


class Webhooks(View):
    webhooks: list[WebhookView]


@dataclass(frozen=True)
class Added:
    id: str
    key: str | None

    @property
    def secret(self) -> str | None:
        return self.key and SECRET_PREFIX + self.key


class Tried(View):
    delivered: bool
    failure: str | None
    remark: str | None = None


def _moment(seconds: float | None) -> datetime | None:
    return datetime.fromtimestamp(int(seconds), UTC) if seconds else None


def _condition(each: Subscription) -> Condition:
    if each.state != "active":
        return "paused" if each.state == "paused" else "stopped"
    if each.failures:
        return "waiting" if each.not_before > time() else "failing"
    return "test_failed" if each.failure else "on"


def _view(access: Access, each: Subscription) -> WebhookView:
    state, waits = access.state, each.state == "active" and each.failures
    left = each.maker not in state.members or state.members[each.maker].role not in KEEPERS
    return WebhookView(
        id=each.id,
        format=each.format,
        host=parsed(each.url).host,
        posts=each.topics.split(),
        state=each.state,
        condition=_condition(each),
        made_by=state.names.get(each.maker, f"Member {each.maker}")
        if left
        else name_of(state, each.maker),
        maker_left=left,
        made_at=datetime.fromtimestamp(int(each.made_at), UTC),
        delivered_at=_moment(each.delivered_at),
        failure=each.failure,
        failed_at=_moment(each.failed_at),
        next_try=_moment(sending.next_try(FORMATS[each.format], each)) if waits else None,
        skipped=each.skipped,
        skipped_at=_moment(each.skipped_at),
        skipped_for=each.skipped_for,
    )


async def webhooks_of(access: Access) -> Webhooks:
    """Every member may know where what they write is sent."""
    found = await asyncio.to_thread(stored.all_of, access.ledger.database, access.state.id)
    return Webhooks(webhooks=[_view(access, each) for each in found if each.format in FORMATS])


def _topics(kind: Kind, format: str, posts: Sequence[Topic] | None) -> str:
    if format != "discord":
        if posts is not None:
            raise Malformed("malformed", "Only Discord has a choice of posts.", field="posts")
        return ""
    chosen = set(TOPICS[kind] if posts is None else posts)
    if not chosen or not chosen <= set(TOPICS[kind]):
        message = f"Choose what to post: {', '.join(TOPICS[kind]).replace('_', ' ')}."
        raise Malformed("malformed", message, field="posts")
    # Play has its turning points in it.
    chosen -= {"turning_points"} if "play" in chosen else set()
    return " ".join(topic for topic in TOPICS[kind] if topic in chosen)


def _receiver(url: str) -> object:
    """The same for two addresses that differ only in their spelling."""
    found = discord_calls.address(url)
    return found.scheme, found.host, found.port, found.path, sorted(found.params.multi_items())


async def _write(access: Access, effect: Callable[[Transaction], None], answer: T) -> T:
    stream = access.state.id

    def work(draft: Draft) -> T:
        access.keeper(draft.state(stream))
        draft.also(effect)
        return answer

    done = await retries.transact(access.ledger, [stream], work)
    access.app.subscriptions_changed.set()
    return done


@retries.once
async def add(access: Access, url: str, format: FormatName, posts: Sequence[Topic] | None) -> Added:
    """It is sent what happens from now on."""
    app, stream, by = access.app, access.state.id, access.keeper(access.state)
    topics = _topics(access.state.kind, format, posts)
    await app.caller.resolve(url)
    cursor = await FORMATS[format].start(await as_spectator(app, stream))
    # Hex digits are base64 too, which is what a receiver takes the key for.
    added = Added(secrets.token_hex(8), retries.secret() if format == "json" else None)
    new = Subscription(
        added.id, stream, format, url, added.key or "", topics, cursor, by.member or 0, time()
    )

    def store(transaction: Transaction) -> None:
        others = [each for each in stored.all_of(transaction, stream) if each.format in FORMATS]
        if _receiver(url) in (_receiver(each.url) for each in others if each.state != "ended"):
            message = "That address has been added already. Change that webhook, or remove it."
            raise Refusal("duplicate_webhook", message, field="url")
        if len(others) >= WEBHOOKS:
            raise Refusal("too_many_webhooks", f"The limit is {WEBHOOKS} webhooks.")
        stored.add(transaction, new)

    return await _write(access, store, added)


def _find(reads: Reads, access: Access, id: str, *, or_ended: bool = False) -> Subscription:
    found = stored.find(reads, id) if id.isalnum() else None
    if not found or found.stream != access.state.id or found.format not in FORMATS:
        raise NotFound("unknown_webhook", "There is no such webhook.")
    if found.state == "ended" and not or_ended:
        raise Refusal("webhook_ended", "Its receiver is gone. Remove it, and add a new one.")
    return found


def _at_once(subscription: Subscription) -> dict[str, object]:
    """Ends its backoff, and any wait that its receiver asked for."""
    return {"failures": min(subscription.failures, 1), "not_before": 0}


@retries.once
async def set_paused(access: Access, id: str, *, paused: bool) -> None:
    """Once resumed it is tried at once, and is sent all that it missed."""

    def store(transaction: Transaction) -> None:
        found = _find(transaction, access, id)
        noted = {"state": "paused"} if paused else {"state": "active", **_at_once(found)}
        stored.change(transaction, id, **noted)

    await _write(access, store, None)


@retries.once
async def choose(access: Access, id: str, posts: Sequence[Topic]) -> None:
    def store(transaction: Transaction) -> None:
        format = _find(transaction, access, id).format
        stored.change(transaction, id, topics=_topics(access.state.kind, format, posts))

    await _write(access, store, None)


@retries.once
async def remove(access: Access, id: str) -> None:
    def store(transaction: Transaction) -> None:
        stored.delete(transaction, _find(transaction, access, id, or_ended=True).id)

    await _write(access, store, None)


@retries.once
async def send_test(access: Access, id: str) -> Tried:
    access.keeper(access.state)
    found = await asyncio.to_thread(_find, access.ledger.database, access, id)
    if found.not_before > time():
        return Tried(delivered=False, failure="It asked to be left alone for a while.")
    format = FORMATS[found.format]
    outcome = await sending.attempt(access.app, format, found, format.trial(access))

    def store(transaction: Transaction) -> None:
        waiting, noted = _find(transaction, access, id, or_ended=True), sending.of_receiver(outcome)
        if outcome.ended or not waiting.failures:
            noted |= {"failure": outcome.failure, "failed_at": outcome.failure and time()}
        elif not outcome.failure:
            # Only the message that waits can show that all is well again.
            noted = _at_once(waiting) | noted
        stored.change(transaction, id, **noted)

    tried = Tried(delivered=not outcome.failure, failure=outcome.failure, remark=outcome.remark)
    return await _write(access, store, tried)
