"""Following a league's board live."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from domain.league.state import League
from domain.refusal import Refusal
from infra.app.access.admission import admit_again, published_league
from infra.app.leagues import standings
from infra.app.leagues.standings import Onlooker
from infra.errors import Unavailable
from infra.views.places import version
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
    with suppress(Refusal, Unavailable):
        async for _ in app.ledger.notifier.follow(onlooker.league.id, app.ledger.head):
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


async def _again(onlooker: Onlooker) -> Onlooker | None:
    app, id = onlooker.app, onlooker.league.id
    if onlooker.access:
        access = await admit_again(onlooker.access)
        return Onlooker(app, access.league, access)
    league: League | None = await published_league(app, id)
    return Onlooker(app, league, None) if league else None
