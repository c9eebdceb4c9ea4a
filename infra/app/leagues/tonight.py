"""A club night at a glance: each table, who is at it, and who has yet to sit down."""

import asyncio
from datetime import datetime, timedelta
from time import time

from pydantic_core import from_json

from domain.campaign.state import Campaign
from infra.app.access.admission import Access
from infra.app.leagues import journeys
from infra.store import entries
from infra.views import player_names
from projections.league import tonight
from projections.league.tonight import Tonight

# Somebody who sat down yesterday may still be waiting for a session after midnight.
_QUIET = timedelta(days=2)
_SEEN_SECONDS = 6 * 3600


async def at_a_glance(organiser: Access) -> Tonight:
    app, league, database = organiser.app, organiser.league, organiser.ledger.database
    organiser.keeper(league)
    now = app.now(league)
    here = [id for id in league.campaigns if league.playing(id) and not league.outside(id)]

    def is_awake(id: str) -> bool:
        """By its last entry alone, so that no quiet table is loaded."""
        seq = entries.last_seq(database, id)
        last = map(from_json, entries.lines(database, id, seq, seq))
        return any(now - datetime.fromisoformat(each["recorded_at"]) < _QUIET for each in last)

    tables: list[Campaign] = []
    for id in await asyncio.to_thread(lambda: [*filter(is_awake, here)]):
        if (table := await journeys.table_of(app, league, id)) and league.holds(table):
            tables.append(table)
    uses, since = await app.tokens.uses.of(league.id), time() - _SEEN_SECONDS
    seen = {league.person_at(id) for id, row in uses.items() if (row.last_used or 0) > since}

    def look() -> Tonight:
        standing = (id for id in league.people if league.person(id) == id)
        people = player_names.of_people(database, league, standing)
        seats = player_names.by_seat(database, [table.id for table in tables])
        return tonight.glance(league, here, tables, now, people, seats, seen)

    return await asyncio.to_thread(look)
