"""Messages for programs, to the Standard Webhooks specification."""

import asyncio
import hmac
import re
import secrets
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from datetime import datetime
from hashlib import sha256
from time import time
from typing import Literal

from pydantic import BaseModel, Field

from domain.league.state import League
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import following, standings
from infra.app.reading import history
from infra.app.webhooks.sending import ANSWER_SECONDS, Message, Outcome, Webhook, judged
from infra.log import index
from infra.store.subscriptions import Subscription
from projections.league.standings import Standings
from projections.log.entries import EntryView

SECRET_PREFIX = "whsec_"
ROWS = 1_000
_AT_ONCE = 50
# Not by its type, as many frameworks call even a bare "ok" HTML.
_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)


class _Body(BaseModel):
    timestamp: datetime
    # The campaign's or the league's id.
    stream: str


class EntryRecorded(_Body):
    type: Literal["entry.recorded"] = "entry.recorded"
    data: EntryView


class StandingsChanged(_Body):
    type: Literal["standings.changed"] = "standings.changed"
    data: Standings


class Trial(_Body):
    type: Literal["webhook.test"] = "webhook.test"
    data: dict[str, str]


class _Cursor(BaseModel):
    seq: int
    # A digest of each board as it was last sent, by season.
    boards: dict[str, str] = Field(default_factory=dict)
    # A digest of all that have been sent. A board may come back to what it was, and that is news.
    boards_told: str = ""


class Standard(Webhook):
    async def start(self, reader: Access) -> str:
        boards = {season: digest async for season, digest, _ in _changed_boards(reader, {})}
        return _Cursor(seq=reader.state.seq, boards=boards).model_dump_json()

    def trial(self, reader: Access) -> Message:
        now, state = reader.ledger.clock(), reader.state
        body = Trial(timestamp=now, stream=state.id, data={"name": state.name})
        return Message("", body.model_dump_json().encode(), f"test_{secrets.token_hex(8)}")

    async def due(self, reader: Access, subscription: Subscription) -> list[Message]:
        at, stream = _Cursor.model_validate_json(subscription.cursor), reader.state.id
        messages = []
        if at.seq < reader.state.seq:
            entries = (await history.page(reader, after=at.seq, limit=_AT_ONCE)).rows
            # After going back to a backup, a number stands for another entry. A hash never does.
            leaves = index.leaves(reader.ledger.database, stream, entries[-1].seq, at.seq + 1)
            for entry, leaf in zip(entries, await asyncio.to_thread(list, leaves), strict=True):
                at.seq = entry.seq
                body = EntryRecorded(timestamp=entry.recorded_at, stream=stream, data=entry)
                shown = await reader.app.show(
                    reader.viewer, body.model_dump_json(exclude_none=True)
                )
                id = f"entry_{at.seq}_{leaf.hex()[:16]}"
                messages.append(Message(at.model_dump_json(), shown.encode(), id))
            return messages
        async for season, digest, board in _changed_boards(reader, at.boards):
            at.boards[season], at.boards_told = digest, _digest(board, at.boards_told)
            news = StandingsChanged(timestamp=reader.ledger.clock(), stream=stream, data=board)
            id = f"standings_{at.boards_told}"
            messages.append(Message(at.model_dump_json(), news.model_dump_json().encode(), id))
        return messages

    async def send(self, app: Application, subscription: Subscription, message: Message) -> Outcome:
        id, now, body = f"msg_{subscription.id}_{message.id}", int(time()), message.body or b""
        key = b64decode(subscription.secret)
        signature = hmac.digest(key, f"{id}.{now}.".encode() + body, "sha256")
        headers = {
            "Content-Type": "application/json",
            "webhook-id": id,
            "webhook-timestamp": str(now),
            "webhook-signature": f"v1,{b64encode(signature).decode()}",
        }
        reply = await app.caller.post(subscription.url, body, headers, ANSWER_SECONDS)
        # Any 2xx is a success by the specification, and some receivers do answer with a page.
        if not (outcome := judged(reply)).failure and _PAGE.match(reply.body):
            return Outcome(remark="It answered with a web page, so the address may be wrong.")
        return outcome


def _digest(board: Standings, before: str = "") -> str:
    rows = board.model_dump_json(include={"season", "rows"})
    return sha256((before + rows).encode()).hexdigest()[:16]


async def _changed_boards(
    reader: Access, sent: dict[str, str]
) -> AsyncIterator[tuple[str, str, Standings]]:
    if not isinstance(league := reader.state, League):
        return
    onlooker, today = standings.Onlooker(reader.app, league, None), reader.app.today(league)
    for season in (None, *(each for each in league.calendar() if each.terms.starts <= today)):
        id = season.id if season else ""
        # A closed board changes only by a revision, so it need not be read to know.
        final = f"final_{season.records[-1]}" if season and season.records else None
        if final and sent.get(id) == final:
            continue
        board = await following.top_of(onlooker, id or None, "players", ROWS)
        if (digest := final or _digest(board)) != sent.get(id):
            yield id, digest, board
