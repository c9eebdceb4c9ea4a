"""One message to Discord: where it goes, and what the answer means."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from infra.app.access.application import Application
from infra.app.webhooks.sending import ANSWER_SECONDS, Outcome, judged
from infra.outbound.caller import URL, Reply, parsed
from infra.store.subscriptions import Subscription

_HEADERS = {
    "Content-Type": "application/json",
    # Discord may block any other form. The project has no address of its own to give.
    "User-Agent": f"DiscordBot (https://delvebook.example, {version('delvebook')})",
}
_PATH = re.compile(rb"/api(?:/v\d+)?/webhooks/([^/?]+/[^/?]+)/?")
_HOST = re.compile(r"((ptb|canary|www)\.)?discord(app)?\.com")
_LONGEST_TITLE = 100

# Discord's own codes for a refusal.
_FORUM, _NEEDS_TAG = 220001, 40067
_OF_THE_THREAD = {
    10003: "Discord knows no such thread or forum post.",
    160005: "That thread or forum post is locked.",
}
_OF_THE_MESSAGE = {
    200000: "The Discord server's AutoMod blocked the message.",
    240000: "Discord's filter of harmful links blocked the message.",
}


class _Error(BaseModel):
    code: Annotated[int, Field(gt=0, lt=10**9)]


class _Posted(BaseModel):
    id: Annotated[str, Field(pattern=r"^[0-9]{1,20}$")]
    channel_id: Annotated[str | None, Field(pattern=r"^[0-9]{1,20}$")] = None


def address(copied: str) -> URL:
    """What is called for any spelling of a webhook's address."""
    url = parsed(copied)
    # One that names no version gets v6, whose waits are in milliseconds.
    url = url.copy_with(raw_path=_PATH.sub(rb"/api/v10/webhooks/\1", url.raw_path, count=1))
    if _HOST.fullmatch(url.host):
        url = url.copy_with(host="discord.com")
    # Without `wait`, Discord gives no error for a message that it did not save.
    return url.copy_remove_param("wait").copy_add_param("wait", "true")


async def post(app: Application, subscription: Subscription, body: bytes) -> Outcome:
    url, message = address(subscription.url), json.loads(body)

    async def call(url: URL, **more: str) -> Reply:
        body = json.dumps(message | more).encode()
        return await app.caller.post(str(url), body, _HEADERS, ANSWER_SECONDS)

    thread = subscription.thread
    reply = await call(url.copy_set_param("thread_id", thread) if thread else url)
    if thread and _code(reply) in _OF_THE_THREAD:
        thread, reply = None, await call(url)
    if _code(reply) == _FORUM:
        # A forum takes messages only within a post, so this one opens it.
        name = (await app.ledger.head(subscription.stream)).state.name
        reply = await call(url, thread_name=_title(name))
        thread = posted.channel_id if (posted := _posted(reply)) else None
    # Lines that were joined are tried one by one before any is given up.
    is_least = bool(subscription.refusals) or "\n" not in message["content"]
    outcome = _judged(reply, is_least=is_least)
    learnt = {"thread": thread} if thread != subscription.thread else {}
    return replace(outcome, wait=max(outcome.wait, _wait(reply)), learnt=learnt)


def _title(name: str) -> str:
    return name.encode("utf-16-le")[: 2 * _LONGEST_TITLE].decode("utf-16-le", "ignore")


def _code(reply: Reply) -> int:
    with suppress(ValidationError):
        if reply.status in (400, 403, 404):
            return _Error.model_validate_json(reply.body).code
    return 0


def _posted(reply: Reply) -> _Posted | None:
    with suppress(ValidationError):
        if reply.status < 300:
            return _Posted.model_validate_json(reply.body)
    return None


def _judged(reply: Reply, *, is_least: bool) -> Outcome:
    outcome, code = judged(reply), _code(reply)
    if code in _OF_THE_THREAD:
        remedy = "Remove this, and add the webhook again with another ?thread_id=, or with none."
        return Outcome(f"{_OF_THE_THREAD[code]} {remedy}", ended=reply.status == 404)
    if reply.status in (401, 404):
        return Outcome(f"Discord no longer knows this webhook ({reply.status}).", ended=True)
    if code in _OF_THE_MESSAGE:
        return Outcome(_OF_THE_MESSAGE[code], refused=True, skipped=int(is_least))
    if code == _NEEDS_TAG:
        return Outcome(
            "That forum wants a tag on each post. Open one there yourself. Then remove this, and "
            "add the webhook again with ?thread_id= and the last number of the post's link."
        )
    if code:
        return replace(outcome, failure=f"{outcome.failure} Discord's code for why is {code}.")
    if not outcome.failure and reply.status != 204 and not _posted(reply):
        return Outcome(
            "Something answered, but no message was posted. "
            "Use the address from Copy Webhook URL, and not the channel's link."
        )
    return outcome


def _wait(reply: Reply) -> float:
    with suppress(ValueError, LookupError, TypeError, OverflowError, RecursionError):
        if reply.status == 429:
            return float(json.loads(reply.body)["retry_after"])
        if reply.headers["x-ratelimit-remaining"] == "0":
            return float(reply.headers["x-ratelimit-reset-after"])
    return 0
