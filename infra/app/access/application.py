"""What every use case starts from."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from domain.league.state import League
from domain.stream import Stream
from infra.app.access.tokens import Tokens
from infra.ledger.draft import local_time
from infra.ledger.ledger import Ledger
from infra.ledger.text_filter import in_json
from infra.ledger.turns import Turns
from infra.outbound.caller import Caller
from infra.views import player_names
from projections.game import Games
from projections.viewer import Viewer


@dataclass(frozen=True)
class Application:
    ledger: Ledger
    games: Games
    tokens: Tokens
    caller: Caller = field(default_factory=Caller)
    feed_turns: Turns = field(default_factory=lambda: Turns("feed"))
    # Set to have this process's `Sender` look for new work at once.
    subscriptions_changed: asyncio.Event = field(default_factory=asyncio.Event)

    def now(self, state: Stream) -> datetime:
        return local_time(state, self.ledger.clock())

    def today(self, state: Stream) -> date:
        return self.now(state).date()

    async def show(
        self,
        viewer: Viewer,
        payload: str,
        escape: Callable[[str], str] = in_json,
        *,
        whole: bool = False,
    ) -> str:
        """The last step of every reply: its references become the texts that `viewer` may read."""
        if isinstance(league := viewer.state, League) and "player:" in payload:
            players = await asyncio.to_thread(self._players_of, league)
            viewer = replace(viewer, unsaved={**viewer.unsaved, **players})
        return await self.ledger.texts.show(viewer, payload, escape, whole=whole)

    def _players_of(self, league: League) -> dict[str, str]:
        """A league keeps none of their names, though it names characters who are called by them."""
        self.ledger.follower.catch_up_league(league, player_names.PlayerNames)
        found = player_names.current(self.ledger.database, [*league.campaigns])
        return {each.ref: each.name for each in found}
