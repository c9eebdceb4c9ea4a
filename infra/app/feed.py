"""Following entries or standings live, at the pace of whoever is reading."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from domain.league.state import League
from domain.refusal import Refusal
from infra.app import changes, history, standings
from infra.app.access import Access, admit_again, published_league
from infra.app.standings import Onlooker
from infra.errors import Unavailable
from infra.ledger.threads import for_play
from infra.views.board_versions import version
from projections.entries import EntryView
from projections.league.scoring import Board
from projections.league.standings import Standings
from projections.viewer import Viewer

_PAGE = 100
# What a feed that is not being read holds on to.
_PAGE_BYTES = 64 * 1024
# In case a wake-up is ever missed, and to notice access that was lost elsewhere.
_LOOK_AGAIN_SECONDS = 15


def check_position(access: Access, after: int) -> None:
    """Past the end, as after going back to a backup, new entries would be skipped in silence."""
    if after > (last := access.state.seq):
        raise Refusal(
            "past_the_end",
            f"The last entry is {last}, not {after}. This log may have gone back to a backup, "
            "so read it again.",
            seq=last,
        )


async def follow(access: Access, after: int) -> AsyncGenerator[tuple[Viewer, EntryView], None]:
    """Each entry once and in order, until the server stops or the database or access is lost."""
    notifier, stream = access.ledger.notifier, access.state.id
    with notifier.subscribe(stream) as grown, suppress(Refusal, Unavailable):
        while not notifier.closing:
            grown.clear()
            async with notifier.turns(stream):
                access = await admit_again(access)
                check_position(access, after)
                entries = await _next_page(access, after)
            for entry in entries:
                after = entry.seq
                yield access.viewer, entry
            # Anything newer than this head has set the event since it was cleared.
            if after < access.state.seq:
                continue
            await changes.wait(grown, _LOOK_AGAIN_SECONDS)


async def _next_page(access: Access, after: int) -> list[EntryView]:
    if after == access.state.seq:
        return []
    # The stream's other feeds are waiting, so it must not queue behind this reader's long jobs.
    return await for_play(lambda: history.read_page(access, _PAGE_BYTES, _PAGE, after=after).rows)


async def top_of(onlooker: Onlooker, season: str | None, board: Board, limit: int) -> Standings:
    """A board's first rows. It has no cursor, so it is the same for as long as they are."""
    page = await standings.page(onlooker, season, board, limit)
    return page.model_copy(update={"next": None})


async def follow_standings(
    onlooker: Onlooker, season: str | None, board: Board, limit: int, *, every_change: bool
) -> AsyncGenerator[Standings, None]:
    """The board now, and again whenever it has changed. It ends as `follow` does."""
    app, last = onlooker.app, None
    with changes.watch(app, onlooker.league) as changed, suppress(Refusal, Unavailable):
        while not app.ledger.notifier.closing:
            changed.clear()
            if (current := await _again(onlooker)) is None:
                return
            top, league = await top_of(current, season, board, limit), current.league
            now: object = top
            if every_change:
                # A page shows more than these rows: later ones, notices, and which season is on.
                boards = await asyncio.to_thread(version, app.ledger.database, league.id)
                now = top, boards, league.seq, app.today(league)
            if now != last:
                last = now
                yield top
            await changes.wait(changed, _LOOK_AGAIN_SECONDS)


async def _again(onlooker: Onlooker) -> Onlooker | None:
    app, id = onlooker.app, onlooker.league.id
    if onlooker.access:
        access = await admit_again(onlooker.access)
        return Onlooker(app, access.league, access)
    league: League | None = await published_league(app, id)
    return Onlooker(app, league, None) if league else None
