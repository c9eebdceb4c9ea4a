"""Messages for a Discord channel."""

import asyncio
import json
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from pydantic import BaseModel

from domain import members
from domain.campaign.agreements import AgreeReport
from domain.campaign.corrections import RecordedCorrection
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.league.seasons import StandingsRecorded
from domain.league.state import League
from domain.play import journeys
from domain.play.sessions import CampaignEnded, begins_session
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import following, standings
from infra.app.reading.campaign_log import CampaignLog
from infra.app.transfer import exports
from infra.app.webhooks import discord_calls
from infra.app.webhooks.sending import Message, Outcome, Webhook
from infra.store.subscriptions import Subscription
from projections.league import ties
from projections.league.overview import featured, first_board
from projections.sessions import chat
from projections.sessions.chat import Line

# No command ends a session, so one is taken to be over once its log has been quiet for this long.
QUIET_SECONDS = 2 * 3600
GATHER_SECONDS = 1.5
ROWS = 20
_AT_ONCE = 200
_SUPPRESS_EMBEDS = 1 << 2


class _Cursor(BaseModel, frozen=True):
    # Every entry up to this one has been posted.
    seq: int
    # How many pieces have been posted of the next entry, and of the recap that is owed.
    pieces: int = 0
    recap_pieces: int = 0
    # There has been play since the last recap, and whether it ended the campaign.
    played: bool = False
    ended: bool = False
    importing: bool = False
    # Who was at the top of a league when that was last posted.
    top: tuple[str, ...] = ()


class _Post(NamedTuple):
    """Something to say, and where the cursor stands once all of it has been said."""

    lines: Sequence[Line]
    after: _Cursor
    # The cursor's field that counts its pieces, if it may take several messages.
    counted_in: str | None = None
    # Markup that is to be copied, so it gets a message to itself.
    alone: str | None = None


class Discord(Webhook):
    def gathers_seconds(self) -> float:
        return GATHER_SECONDS

    async def start(self, reader: Access) -> str:
        top = (await _top(reader))[0] if isinstance(reader.state, League) else ()
        return _Cursor(seq=reader.state.seq, top=top).model_dump_json()

    def trial(self, reader: Access) -> Message:
        text = f"This is a test. Delvebook can post here for {reader.state.name}."
        return Message("", _body(chat.escape(text)))

    async def due(self, reader: Access, subscription: Subscription) -> list[Message]:
        at, topics = _Cursor.model_validate_json(subscription.cursor), subscription.topics.split()
        if isinstance(reader.state, Campaign):
            posts = await asyncio.to_thread(list, _of_campaign(reader, at, topics))
        else:
            posts = [post async for post in _of_league(reader, at, topics)]
        return await _joined(reader, at, posts, apart=bool(subscription.refusals))

    async def send(self, app: Application, subscription: Subscription, message: Message) -> Outcome:
        return await discord_calls.post(app, subscription, message.body or b"")


def _body(content: str) -> bytes:
    message = {"content": content, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    return json.dumps(message).encode()


async def _joined(
    reader: Access, at: _Cursor, posts: Sequence[_Post], *, apart: bool
) -> list[Message]:
    """As few messages as will hold them, each with the cursor that follows its last piece.

    After a refusal they go `apart`, so that only the line which Discord objects to is lost.
    """
    messages, content = [], ""

    def flush() -> None:
        nonlocal content
        messages.append(Message(at.model_dump_json(), _body(content) if content else None))
        content = ""

    for post in posts:
        pieces: list[str] = []
        for line in post.lines:
            text = await reader.app.show(reader.viewer, line.text, str)
            pieces += chat.pieces(replace(line, text=text))
        done = getattr(at, post.counted_in) if post.counted_in else 0
        for count, piece in enumerate(pieces[done:], done + 1):
            parts = apart and (post.counted_in or count == 1)
            if content and (parts or chat.length(f"{content}\n{piece}") > chat.LONGEST):
                flush()
            content = f"{content}\n{piece}" if content else piece
            if post.counted_in:
                at = at.model_copy(update={post.counted_in: count})
        if post.alone:
            flush()
            content = post.alone
        at = post.after
        if post.alone:
            flush()
    if posts:
        flush()
    return messages


def _of_campaign(reader: Access, at: _Cursor, topics: Collection[str]) -> Iterator[_Post]:
    campaign, log = reader.campaign, CampaignLog(reader)
    tell = chat.play if "play" in topics else chat.turns if "turning_points" in topics else None
    last = min(campaign.seq, at.seq + _AT_ONCE)
    for frame in log.frames(at.seq + 1, last, "recorded"):
        entry = frame.corrected.entry
        begins = any(map(begins_session, entry.events))
        imported = entry.command.mark == "import" or (begins and _opens_import(reader, entry))
        # A spreadsheet's update is told as any correction is, but it is not tonight's play.
        updates = isinstance(entry.command, RecordedCorrection) and entry.command.by_import
        if at.played and (begins or at.ended or at.recap_pieces):
            yield (post := _recap(reader, at))
            at = post.after
        lines = []
        if imported and "play" in topics and not at.importing:
            lines = [Line("The GM imported a spreadsheet. Its rows are in the log.")]
        elif tell and not imported and not isinstance(entry.command, members.Command | AgreeReport):
            lines = tell(reader.game, campaign, frame)
        plays = frame.before != frame.after and not (begins or imported or updates)
        plays &= not isinstance(entry.command, journeys.Command)
        if entry.command.mark == "report":
            # It is a whole session, unless it came late and left the one under way alone.
            plays = begins
        at = _Cursor(
            seq=entry.seq,
            played="recaps" in topics and (at.played or plays or bool(entry.dice)),
            ended=any(isinstance(event, CampaignEnded) for event in entry.events),
            importing=imported,
        )
        yield _Post(lines, at, "pieces")
    quiet = reader.ledger.clock() - campaign.recorded_at >= timedelta(seconds=QUIET_SECONDS)
    if at.played and at.seq == campaign.seq and (quiet or at.ended or at.recap_pieces):
        yield _recap(reader, at)


def _opens_import(reader: Access, session: Entry) -> bool:
    """An import begins a session for each of its dates."""
    following = reader.history.entries(session.seq + 1, min(session.seq + 1, reader.state.seq))
    return any(each.batch and each.command.mark == "import" for each in following)


def _recap(reader: Access, at: _Cursor) -> _Post:
    log = CampaignLog(reader)
    lines = chat.recap(reader.campaign, log.recap(log.session_at(at.seq), at.seq))
    checkpoint = (
        f"The signed checkpoint of {reader.state.seq} entries. To see that none has been changed "
        f"since, copy this into the Audit page.\n```\n{exports.own_checkpoint(reader).note}```"
    )
    after = at.model_copy(update={"played": False, "recap_pieces": 0})
    return _Post(lines, after, "recap_pieces", checkpoint)


async def _top(reader: Access) -> tuple[tuple[str, ...], list[Line]]:
    """Who leads on the board that the league's link shows. Scores alone are no news."""
    league = reader.league
    season = featured(league, reader.app.today(league))
    onlooker = standings.Onlooker(reader.app, league, None)
    id = season.id if season else None
    page = await following.top_of(onlooker, id, first_board(league, id), ROWS)
    board = ties.leaders(page, ROWS)
    top = tuple(f"{row.rank} {row.campaign_id} {row.subject}" for row in board.rows if row.score)
    if top and board.more_tied and board.rows[-1].rank == 1:
        top += (f"1 and {board.more_tied} more",)
    return top, chat.board("a change at the top", board) if top and not board.closed else []


async def _of_league(reader: Access, at: _Cursor, topics: Collection[str]) -> AsyncIterator[_Post]:
    league = reader.league
    onlooker = standings.Onlooker(reader.app, league, None)
    if at.seq < league.seq:
        notices: dict[int, str] = {}
        for season in (
            (None, *(each.id for each in league.calendar())) if "notices" in topics else ()
        ):
            found = await standings.board_notices(onlooker, season)
            notices |= {notice.seq: notice.text for notice in found.notices}
        entries = reader.history.entries(at.seq + 1, min(league.seq, at.seq + _AT_ONCE))
        for entry in await asyncio.to_thread(list, entries):
            lines = [Line(notices[entry.seq], "📣 ")] if entry.seq in notices else []
            for event in entry.events:
                if isinstance(event, StandingsRecorded) and "results" in topics:
                    kind = first_board(league, event.season)
                    board = await following.top_of(onlooker, event.season, kind, ROWS)
                    lines += chat.board("final results", board)
            at = _Cursor(seq=entry.seq, top=at.top)
            yield _Post(lines, at, "pieces")
    if "top" in topics and at.seq == league.seq:
        top, lines = await _top(reader)
        if top != at.top:
            yield _Post(lines, _Cursor(seq=at.seq, top=top))
