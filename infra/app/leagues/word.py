"""What a league has to tell one of its groups: what it has struck, and what waits."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from domain.league.references import EntryRef
from domain.league.state import League, Season
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import views, waiting
from infra.cache import Kind
from infra.views import hearings, references, tallies
from infra.views.standings import Play, Standings
from projections.league.counting import counting
from projections.league.waiting import Word
from projections.wording.retelling import Reteller

_STRIKES_TOLD = 3
_WAITS_QUOTED = 3


class _Waits(NamedTuple):
    """By the season's name: the entries that waited, as of the campaign's entry `seq`."""

    seq: int
    entries: dict[str, list[EntryRef]]


_WAITS: Kind[_Waits] = Kind(lambda waits: 1_000 + 5_000 * len(waits.entries))


def _waits(
    app: Application, league: League, some: Sequence[Season], stream: str
) -> dict[str, list[EntryRef]]:
    """It is worked out again only for an entry that may wait, and not for every one of play."""
    database, cache, at = app.ledger.database, app.ledger.cache, views.cursor(app, stream, Play)
    key, version = (league.id, stream), (league.seq, app.today(league), at.epoch)
    if kept := cache.get(_WAITS, key, version):
        moved = tallies.moved(database, stream, kept.seq + 1)
        countings = ((counting(league, stream, each), each.records) for each in some)
        if not any(
            (counted.since_record(kept.seq) if closed else counted).undecided(moved)
            for counted, closed in countings
        ):
            return cache.put(_WAITS, key, kept._replace(seq=at.seq), version).entries
    app.ledger.follower.catch_up(league.id, Standings)
    entries = {
        league.seasons[season].name: [references.to_entry(database, stream, seq) for seq in seqs]
        for season, own in waiting.pending(app, league, some, stream).items()
        if (seqs := [item.entry for each in own for item in each.items if item.entry])
    }
    return cache.put(_WAITS, key, _Waits(at.seq, entries), version).entries


def for_group(app: Application, league: League, stream: str, *, waits: bool = True) -> Word:
    """It blocks."""
    database, size = app.ledger.database, app.ledger.streams.last_seq(stream)
    strikes = references.holding(database, stream, league.campaigns[stream]).strikes
    last = [each.entry for each in strikes if each.entry <= size][-_STRIKES_TOLD:]
    struck = [references.to_entry(database, stream, seq) for seq in last]
    some = [each for each in league.calendar() if waiting.may_hold(app, league, each, stream)]
    if not (waits and some):
        return Word(struck=struck)
    look = partial(_waits, app, league, some, stream)
    return Word(struck=struck, waiting=app.ledger.follower.read(stream, Play, look))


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


async def headlines(access: Access, word: Word) -> dict[int, str]:
    """Of what was struck, and of the first that wait in each season."""
    waits = (ref for refs in word.waiting.values() for ref in refs[:_WAITS_QUOTED])
    if not (seqs := {ref.seq for ref in (*word.struck, *waits)}):
        return {}
    history = access.history
    tell = Reteller(access.game, access.campaign, history).headline
    return await asyncio.to_thread(
        lambda: {e.seq: tell([e]).text for seq in seqs for e in history.entries(seq, seq)}
    )
