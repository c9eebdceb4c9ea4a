"""Reading the views behind a league's boards, which follow its own log and its campaigns'."""

import asyncio
from collections.abc import Callable, Hashable
from typing import TypeVar

from domain.league.state import League
from infra.app.access.application import Application
from infra.log.view import View
from infra.store import cursors
from infra.store.cursors import Cursor
from infra.views.hearings import Hearings
from infra.views.player_names import PlayerNames
from infra.views.standings import Play, Standings

T = TypeVar("T")


def catch_up(app: Application, league: League) -> Hashable:
    """It blocks. Returns a version of all their rows, and of the names that go with them."""
    return app.ledger.follower.catch_up_league(league, Standings, Play, PlayerNames, Hearings)


def cursor(app: Application, stream: str, view: type[View]) -> Cursor:
    """A version for what is kept of the view's rows. Take it before reading them."""
    return cursors.positions(app.ledger.database, stream)[1].get(view.name) or cursors.start()


async def read(app: Application, league: League, look: Callable[[], T]) -> T:
    def caught_up() -> T:
        catch_up(app, league)
        return look()

    return await asyncio.to_thread(app.ledger.follower.read, league.id, Standings, caught_up)
