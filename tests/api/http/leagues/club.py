"""Groups that play the demo's evenings in memory, honestly or not, for the flags to judge."""

import asyncio
from copy import copy, deepcopy
from datetime import timedelta
from random import Random

from domain import limits
from domain.league.state import Entrant
from infra.zones import zone_called
from projections.league import tallies
from projections.league.conduct import conduct
from projections.league.counting import counting_for
from tests.support.table import Table

SD, DP = "speed-dungeon", "dungeon-plungin"


class Group(Table):
    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.dates = 0
        self.stage = _Stage(self, Random(-seed - 1))
        asyncio.run(self.game.demo.begin(self.stage, seed % len(self.game.demo.GROUPS)))

    def evening(self):
        self.dates += 1
        # The first night of Dungeon Plungin' has a script, and would be the same for every group.
        asyncio.run(self.game.demo.evening(self.stage, self.dates + (self.game.rules.id == DP)))
        # An honest GM also makes a small ruling now and then, and takes back a mistaken tap.
        if self.stage.random.random() < 0.3:
            self.do("adjust", character=self.hero, field=self.purse, by=2, reason="A fine speech")
        if self.stage.random.random() < 0.3:
            self.do("free_roll", dice="1d6")
            self.do("undo")

    @property
    def purse(self):
        return "renown" if self.game.rules.id == SD else "silver"

    @property
    def hero(self):
        """The best of the living."""
        living = (c for c in self.party["characters"] if c["condition"] == "able")
        numbers = lambda c: self.game.rules.numbers(self.story, c["id"])  # noqa: E731
        return max(living, key=lambda c: numbers(c)[self.game.rules.score])["id"]

    def fork(self):
        other = copy(self)
        other.history = copy(self.history)
        other.history.lines, other.history.snapshots = (
            deepcopy(self.history.lines),
            [*self.history.snapshots],
        )
        other.random = Random(self.history.seq)
        return other

    def conduct(self):
        each = list(tallies.tallies_of(self.game, zone_called, self.history, self.history.seq))
        latest = {tally.seq: tally for tally in each}.values()
        counts = [count for tally in latest for count in tally.counts]
        typed = [rolled for tally in latest for rolled in tally.typed]
        counting = counting_for("", False, Entrant(""), None, None).accepting_all(limits.SEQ)
        return conduct(self.story.names(), counting, tallies.gains_of(each), counts, typed, [])


class _Stage:
    def __init__(self, group, random):
        self._group, self.random = group, random

    def unused(self, names):
        """The log's length makes it so."""
        return f"{self.random.choice(names)} {self._group.campaign.seq}"

    async def seat(self, player):
        pass

    async def do(self, type, /, *, sender=None, **fields):
        if type == "start_session":
            today = self._group.campaign.recorded_at.date()
            fields["played_on"] = str(today - timedelta(weeks=50 - self._group.dates))
        return self._group.do(type, sender=sender if sender != "GM" else None, **fields)

    async def party(self):
        return self._group.party
