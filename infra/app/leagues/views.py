"""Reading the views behind a league's boards, which follow its own log and its campaigns'."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from domain.league.state import League
from infra.app.access.application import Application
from infra.views.hearings import Hearings
from infra.views.player_names import PlayerNames
from infra.views.standings import Play, Standings

T = TypeVar("T")


def catch_up(app: Application, league: League) -> None:
    """It blocks."""
    app.ledger.follower.catch_up_league(league, Standings, Play, PlayerNames, Hearings)


async def read(app: Application, league: League, look: Callable[[], T]) -> T:
    def caught_up() -> T:
        catch_up(app, league)
        return look()

    return await asyncio.to_thread(app.ledger.follower.read, league.id, Standings, caught_up)
