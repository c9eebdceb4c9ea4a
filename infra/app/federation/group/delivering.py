"""Keeping a league's copy of a campaign up to date, and hearing its news in return."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from itertools import starmap
from time import time
from typing import Any

from pydantic import ValidationError

from domain.campaign.league_ties import LeaveLeague
from domain.campaign.state import Campaign
from domain.entry import By
from domain.refusal import Refusal
from infra.app.access.admission import Access, as_spectator
from infra.app.access.application import Application
from infra.app.federation.group import calling, own_names
from infra.app.transfer import exports
from infra.app.webhooks.sending import Format, Message, Outcome
from infra.errors import Unavailable
from infra.ledger.draft import Draft
from infra.log import index
from infra.proof.archive import MIB
from infra.proof.notes import BadNote, Checkpoint, origin_of, witness_name
from infra.proof.receipts import Receipt
from infra.store import league_links, receipts, subscriptions
from infra.store.database import Transaction
from infra.store.league_links import Link
from infra.store.subscriptions import Subscription
from projections.league.between_servers import ERASURES_AT_ONCE, Delivered, Erasures, News

ENTRIES_AT_ONCE = 4_000
# Short, as a deadline goes by when entries arrive.
LONGEST_BACKOFF_SECONDS = 15
# How often the league is asked for news: on a day of play or of an open appeal, and otherwise.
NEWS_SECONDS, QUIET_NEWS_SECONDS = 25, 300
_BYTES_AT_ONCE = 8 * MIB
_DELIVERY_SECONDS = 60
_BEHIND = "The league's copy has entries that this server has lost."


def news_of(link: Link) -> News | None:
    return News.model_validate_json(link.news) if link.news else None


def last_to_send(campaign: Campaign, league: str) -> int:
    """Nothing that comes after its leaving is shared."""
    tie = campaign.tie_to(league)
    return (tie.until or campaign.seq) if tie else 0


def keep_receipts(
    stream: str, league: str, size: int, said: Iterable[tuple[str, str]], transaction: Transaction
) -> None:
    """Of these notes, each with its key: the league's own, of a log of `size` entries."""
    with suppress(BadNote):
        for receipt in starmap(Receipt.read, said):
            if receipt.witness == witness_name(league) and (n := receipt.checkpoint.size) <= size:
                ours = Checkpoint(origin_of(stream), n, index.root(transaction, stream, n))
                receipts.add(stream, [receipt] if receipt.checkpoint == ours else [], transaction)


class LeagueLink(Format):
    """A subscription's `topics` is its league. How far it has got is in `league_links`."""

    longest_backoff_seconds = LONGEST_BACKOFF_SECONDS

    def __init__(self) -> None:
        self._started = time()

    def gathers_seconds(self) -> float:
        return 0.5

    async def due(self, reader: Access, subscription: Subscription) -> list[Message]:
        campaign = reader.campaign
        link = await link_to(reader.app, campaign.id, subscription.topics)
        is_quiet = reader.ledger.clock() - campaign.recorded_at > timedelta(days=1)
        waits = (news := news_of(link)) and any(not each.ruling for each in news.appeals)
        pause = QUIET_NEWS_SECONDS if is_quiet and not waits else NEWS_SECONDS
        # At a start too, as the ledger may have just gone back to a backup.
        wants_news = link.heard_at < max(time() - pause, self._started)
        lag = 0 if link.ended else last_to_send(campaign, link.league) - link.sent
        if link.ended:
            is_due = link.erasures != len(campaign.erased) or bool(waits and wants_news)
        else:
            is_due = wants_news or bool(lag or link.trouble)
        # What is sent depends on the league's answers, so it is made as it goes.
        parts = range(0, max(lag, 1), ENTRIES_AT_ONCE)
        return [Message(subscription.cursor, b"") for _ in parts if is_due]

    async def send(self, app: Application, subscription: Subscription, message: Message) -> Outcome:
        return Outcome((await exchange(app, subscription)).trouble)


async def link_to(app: Application, stream: str, league: str) -> Link:
    return await asyncio.to_thread(league_links.find, app.ledger.database, stream, league)


async def exchange(app: Application, subscription: Subscription) -> Link:
    """Sends the next part, and fetches the news. Any number of these may run at once."""
    stream, league = subscription.stream, subscription.topics
    link, reader = await link_to(app, stream, league), await as_spectator(app, stream)
    answer = None
    noted: dict[str, Any] = {"trouble_code": None, "trouble": None}
    try:
        try:
            if link.ended:
                noted["erasures"] = await _send_erasures(subscription, reader, link)
            else:
                answer = await _deliver(subscription, reader, link, noted)
        except Refusal as refusal:
            noted |= await _refused(reader, link, refusal)
        noted |= {"news": await _hear(app, subscription), "heard_at": time()}
    except Unavailable as error:
        noted |= {"trouble_code": error.code, "trouble": error.message}
    size = (await app.ledger.head(stream)).state.seq

    def store() -> None:
        with app.ledger.database.write() as transaction:
            now = subscriptions.find(transaction, subscription.id)
            # A new link may have been pasted meanwhile.
            if not now or now.made_at != subscription.made_at:
                return
            # Old news too: an earlier release kept names, and the league may never answer again.
            news = news_of(league_links.find(transaction, stream, league)._replace(**noted))
            if news and news.standings:
                top = own_names.by_reference(transaction, reader.campaign, news.standings)
                noted["news"] = news.model_copy(update={"standings": top}).model_dump_json()
            league_links.change(transaction, link, **noted)
            said = [(answer.receipt, answer.witness_key)] if answer and answer.receipt else []
            keep_receipts(stream, league, size, said, transaction)

    await asyncio.to_thread(store)
    return link._replace(**noted)


def _part_end(reader: Access, after: int, last: int, league: str) -> int:
    database, campaign = reader.ledger.database, reader.campaign
    end = index.reach(
        database, campaign.id, after, min(after + ENTRIES_AT_ONCE, last), _BYTES_AT_ONCE
    )
    if after < end < last and (then := reader.history.state_at(end)).tie_to(league):
        # A part that ended between a leaving and a return would end the new credential. And the
        # league takes a member's entries only under the key and the rules that they end with.
        is_out = then.tie_to(league) != then.league
        if is_out or (then.key, then.rules) != (campaign.key, campaign.rules):
            return last
    return end


async def _deliver(
    to: Subscription, reader: Access, link: Link, noted: dict[str, Any]
) -> Delivered:
    ledger, campaign = reader.ledger, reader.campaign
    last = last_to_send(campaign, link.league)
    after = end = min(link.sent, last)
    # A new key is recorded only once we know that doing so parts from nothing that the league has.
    has_new_key = campaign.key != ledger.signer.verifier_key(campaign.id)
    if not has_new_key:
        end = await asyncio.to_thread(_part_end, reader, after, last, link.league)
    pieces = await exports.export(reader, for_league=True, after=after, last=end)
    body, path = b"".join([piece async for piece in pieces]), f"/leagues/{link.league}/deliveries"
    said = await calling.call(reader.app, to, "POST", path, body, seconds=_DELIVERY_SECONDS)
    answer = calling.read(Delivered, said)
    noted |= {"sent": end, "held": answer.size}
    is_behind = answer.size > (await ledger.head(campaign.id)).state.seq
    if is_behind and (has_new_key or end == last):
        noted |= {"trouble_code": "behind", "trouble": _BEHIND}
    elif has_new_key:
        await ledger.transact([campaign.id], lambda draft: draft.record_key(campaign.id))
    elif end == last and campaign.tie_to(link.league) != campaign.league:
        noted["ended"] = 1
    return answer


async def _refused(reader: Access, link: Link, refusal: Refusal) -> dict[str, Any]:
    """What to note of it."""
    size, campaign = refusal.facts.get("size"), reader.campaign
    if isinstance(size, int) and size < link.sent:
        return {"sent": size}
    if refusal.code == "campaign_excluded":
        await _record_exclusion(reader, link.league, refusal.facts.get("reason"))
        return {"ended": 1}
    if refusal.code == "campaign_playing":
        # Its server has gone back to a backup, and must hear of the leaving again.
        return {"ended": 0}
    if link.ended:
        return {"erasures": len(campaign.erased)}
    if refusal.code in ("campaign_left", "bad_token"):
        if campaign.tie_to(link.league) != campaign.league:
            return {"ended": 1}
        told = "The league no longer takes entries from this server. Ask for a new link."
        return {"trouble_code": "league_not_linked", "trouble": told}
    return {"trouble_code": refusal.code, "trouble": refusal.message}


async def _record_exclusion(reader: Access, league: str, reason: object) -> None:
    stream = reader.state.id
    try:
        leaving = LeaveLeague.model_validate({"reason": reason})
    except ValidationError:
        leaving = LeaveLeague()

    def work(draft: Draft) -> None:
        if (tie := draft.campaign(stream).league) and tie.league == league:
            draft.decide(stream, leaving, By(role="organiser"))

    await reader.ledger.transact([stream], work)


async def _send_erasures(to: Subscription, reader: Access, link: Link) -> int:
    """Only their references, which say nothing of texts that the league never had."""
    refs = sorted(reader.campaign.erased)
    for start in range(0, len(refs) if len(refs) != link.erasures else 0, ERASURES_AT_ONCE):
        body = Erasures(texts=refs[start : start + ERASURES_AT_ONCE]).model_dump_json().encode()
        await calling.call(reader.app, to, "POST", f"/leagues/{link.league}/erasures", body)
    return len(refs)


async def _hear(app: Application, to: Subscription) -> str | None:
    """None if the credential has gone, and no verdict will come for an appeal that is open."""
    with suppress(Refusal):
        said = await calling.call(app, to, "GET", f"/leagues/{to.topics}/news")
        return calling.read(News, said).model_dump_json()
    return None


async def catch_up(app: Application, subscription: Subscription, seq: int = 0) -> Link:
    """Exchanges at once, and goes on until the league has that entry. It raises any trouble."""
    sent = -1
    while True:
        link = await exchange(app, subscription)
        if link.trouble_code == "league_unreachable":
            raise Unavailable(link.trouble_code, link.trouble or "")
        if link.sent >= seq or link.ended:
            return link
        if link.trouble or link.sent <= sent:
            raise Refusal(link.trouble_code or "busy", link.trouble or "Try again in a moment.")
        sent = link.sent
