"""What a league has to tell one of its groups: what it has struck, and what waits."""

import asyncio
from functools import partial

from domain.league.state import League
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import waiting
from infra.views import hearings, references
from infra.views.standings import Play, Standings
from projections.league.waiting import Word

_STRIKES_TOLD = 3


def for_group(app: Application, league: League, stream: str, *, waits: bool = True) -> Word:
    """It blocks."""
    database, follower = app.ledger.database, app.ledger.follower
    to_entry = partial(references.to_entry, database, stream)
    size = app.ledger.streams.last_seq(stream)
    strikes = references.holding(database, stream, league.campaigns[stream]).strikes
    struck = [each.entry for each in strikes if each.entry <= size][-_STRIKES_TOLD:]
    found = {}
    some = [each for each in league.calendar() if waiting.may_hold(app, league, each, stream)]
    if waits and some:
        follower.catch_up(league.id, Standings)
        found = follower.read(stream, Play, partial(waiting.pending, app, league, some, stream))
    return Word(
        struck=list(map(to_entry, struck)),
        waiting={
            league.seasons[season].name: [to_entry(item.entry) for item in each.items if item.entry]
            for season, own in found.items()
            for each in own
            if any(item.entry for item in each.items)
        },
    )


async def at_table(access: Access) -> Word:
    """Only the GM is told what waits, as every phone asks for the table after every entry."""
    campaign, ledger, is_gm = access.campaign, access.ledger, access.by.role == "gm"
    if not (tie := campaign.league) or access.head.copy:
        return Word()
    if tie.witness:
        heard = await asyncio.to_thread(hearings.word_elsewhere, ledger.database, campaign)
        return heard if is_gm else Word(struck=heard.struck)
    league = (await ledger.head(tie.league)).state if await ledger.holds(tie.league) else None
    if not (isinstance(league, League) and league.holds(campaign)):
        return Word()
    if not (is_gm or league.campaigns[campaign.id].strikes):
        return Word()
    return await asyncio.to_thread(for_group, access.app, league, campaign.id, waits=is_gm)
