"""Following a league's board live."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from functools import partial

from domain.league.state import League
from domain.refusal import Refusal
from infra.app.access.admission import admit_again, published_league
from infra.app.leagues import standings
from infra.app.leagues.standings import Onlooker
from infra.errors import Unavailable
from infra.store import entries
from projections.league.scoring import Board
from projections.league.standings import Standings


async def top_of(onlooker: Onlooker, season: str | None, board: Board, limit: int) -> Standings:
    """A board's first rows. It has no cursor, so it is the same for as long as they are."""
    page = await standings.page(onlooker, season, board, limit)
    return page.model_copy(update={"next": None})


async def follow_standings(
    onlooker: Onlooker, season: str | None, board: Board, limit: int, *, every_change: bool
) -> AsyncGenerator[Standings, None]:
    """The board now, and again whenever it has changed. It ends as a feed of entries does."""
    app, last = onlooker.app, None
    position: entries.Position = None
    with suppress(Refusal, Unavailable):
        async for _ in app.ledger.notifier.follow(onlooker.league.id, app.ledger.head):
            if (current := await _again(onlooker)) is None:
                return
            top, league = await top_of(current, season, board, limit), current.league
            now: object = top
            if every_change:
                # A page shows more than these rows: later ones, notices, and which season is on.
                boards = (await standings.top(current, season, board, limit)).version
                now = top, boards, league.seq, app.today(league)
            if every_change and current.access and current.access.by.role == "organiser":
                # The desk also shows disputes, flags and what waits, which move no board.
                grown_since = partial(entries.grown_since, app.ledger.database, position)
                position, grown = await asyncio.to_thread(grown_since)
                last = last if grown is not None and grown.isdisjoint(league.campaigns) else None
            if now != last:
                last = now
                yield top


async def _again(onlooker: Onlooker) -> Onlooker | None:
    app, id = onlooker.app, onlooker.league.id
    if onlooker.access:
        access = await admit_again(onlooker.access)
        return Onlooker(app, access.league, access)
    league: League | None = await published_league(app, id)
    return Onlooker(app, league, None) if league else None
