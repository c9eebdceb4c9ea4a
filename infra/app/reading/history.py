"""Looking into the past: the log, statements, replay, and the dice report."""

import asyncio
import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.corrections import journey_stands
from domain.play import journeys
from domain.play.story import Story
from domain.refusal import Refusal
from infra.app.access import characters
from infra.app.access.admission import Access
from infra.app.reading import paging
from infra.app.reading.campaign_log import CampaignLog, in_their_sessions, stretches
from infra.log import index
from infra.views import chapters, dice
from infra.views import statements as stored
from projections.audit import statements
from projections.audit.dice_report import DiceReport
from projections.audit.differences import Difference, differences
from projections.log.entries import EntryView, entry_view
from projections.sessions import recap
from projections.sessions.replay import Replay, Telling

T = TypeVar("T")


def _entries(
    access: Access,
    *,
    type: str | None = None,
    character: str | None = None,
    session: int | None = None,
    after: int = 0,
    before: int | None = None,
    newest_first: bool = False,
    **bounds: Any,
) -> Iterator[EntryView]:
    tags, head = [type] if type else [], access.head
    if character:
        voided = character in access.campaign.cast
        tags.append(character if voided else characters.look_up(access, character, access.campaign))
    search = partial(index.search, access.ledger.database, head.decider, head.state, **bounds)
    found = (
        each
        for run in stretches(access, session, after, before, newest_first=newest_first)
        for each in search(tags=tags, after=run[0] - 1, before=run.stop, newest_first=newest_first)
    )
    for each in islice(found, bounds.get("limit")):
        yield entry_view(access.sole_game, head.state, *each, access.history)


async def search(access: Access, **filters: Any) -> list[EntryView]:
    """By `type`, by `character`, by `session`, and by whatever `index.search` takes."""
    return await asyncio.to_thread(
        lambda: in_their_sessions(access, [*_entries(access, **filters)])
    )


def read_page(
    access: Access, most_bytes: int, limit: int, **filters: Any
) -> paging.Page[EntryView]:
    """A search that may end before `limit`, where entries or their texts are long. It blocks."""
    # An entry's view is longer than the entry, so a search that stops early fills the page.
    entries = _entries(access, limit=limit, most_bytes=most_bytes, **filters)
    found = paging.fill(access, entries, most_bytes)
    found = replace(found, rows=in_their_sessions(access, found.rows))
    return replace(found, next=found.rows[-1].seq) if len(found.rows) == limit else found


async def page(access: Access, *, limit: int, **filters: Any) -> paging.Page[EntryView]:
    return await asyncio.to_thread(read_page, access, paging.PAGE_BYTES, limit, **filters)


async def entry_to_correct(access: Access, seq: int) -> tuple[CorrectedEntry, Story]:
    """The entry as it now stands, and the corrected story just before it."""
    log = CampaignLog(access)
    log.check_seq(seq)
    [frame] = await asyncio.to_thread(list, log.frames(seq, seq, "corrected"))
    if not frame.corrected.is_play:
        raise Refusal("not_correctable", "That is not play, so it can't be corrected.")
    if isinstance(frame.corrected.entry.command, journeys.Command):
        raise journey_stands(seq)
    return frame.corrected, frame.before


async def statement_page(
    access: Access,
    name: str,
    of: str | None,
    past: int,
    limit: int | None = None,
    *,
    newest_first: bool = False,
) -> statements.Statement:
    """The lines after entry `past`, or with `newest_first` those before it."""
    game, campaign = access.game, access.campaign
    id = await characters.find(access, name, campaign)
    heading = statements.heading(game, campaign, id, of)
    asked = access.ledger.database, game, access.head.decider, campaign, id, heading, past

    def look() -> tuple[list[statements.Cause], int | None]:
        rows: Iterable[statements.Cause] = heapq.merge(
            stored.lines(*asked, newest_first=newest_first),
            stored.taken_away(*asked, newest_first=newest_first),
            key=lambda row: row.seq,
            reverse=newest_first,
        )
        found = paging.fill(access, rows, paging.PAGE_BYTES, limit)
        return in_their_sessions(access, found.rows), found.next

    rows, next = await asyncio.to_thread(access.read, stored.Statements, look)
    lines = [row for row in rows if isinstance(row, statements.Line)]
    gone = [row for row in rows if isinstance(row, statements.TakenAway)]
    return heading.model_copy(update={"lines": lines, "taken_away": gone, "next": next})


async def _of_deeds(
    access: Access, subject: str, tell: Callable[[Iterator[statements.Deed]], T]
) -> T:
    asked = access.ledger.database, access.head.decider, access.campaign, subject
    return await asyncio.to_thread(
        access.read, chapters.Chapters, lambda: tell(chapters.every_deed(*asked))
    )


async def treasures(access: Access, name: str | None) -> statements.Treasures:
    tell = partial(statements.treasures, access.game, access.campaign, wanted=name)
    return await _of_deeds(access, chapters.TREASURES, tell)


async def bond(access: Access, one: str, other: str) -> statements.BondHistory:
    campaign = access.campaign
    one, other = [await characters.find(access, name, campaign) for name in (one, other)]
    tell = partial(statements.bond, access.game, campaign, one=one, other=other)
    return await _of_deeds(access, chapters.BONDS, tell)


async def replay(
    access: Access, session: int | None, telling: Telling, after: int, limit: int
) -> Replay:
    return await asyncio.to_thread(CampaignLog(access).replay, session, telling, after, limit)


async def difference(
    access: Access, start: int, end: int | None, telling: Telling
) -> list[Difference]:
    campaign, log = access.campaign, CampaignLog(access)
    stories = (log.story_after(seq, telling) for seq in (start, end or campaign.seq))
    return await asyncio.to_thread(lambda: differences(access.game, campaign, *stories))


async def session_recap(access: Access, session: int) -> str:
    """In Markdown, with the texts that a spectator may read."""
    log = CampaignLog(access)

    def write() -> str:
        return recap.markdown(access.campaign, log.recap(session))

    written = await asyncio.to_thread(write)
    return await access.app.show(access.audience, written, recap.escape, whole=True)


async def dice_report(access: Access) -> DiceReport:
    look = partial(dice.report, access.ledger.database, access.campaign.id)
    return await asyncio.to_thread(access.read, dice.DiceTotals, look)
