"""What needs an organiser's look: open disputes, and scores that wait to be accepted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import NamedTuple

from domain.league import finals
from domain.league.state import League, Season
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import seasons, views
from infra.app.leagues.referee import counted_size
from infra.app.leagues.standings import find_season
from infra.cache import Kind
from infra.views import hearings, places, records, tallies
from infra.views.standings import Play, Standings
from projections.league import scoring
from projections.league.counting import counting
from projections.league.finals import PendingRevision, PendingRevisions
from projections.league.tallies import Roster, on_record

_DISPUTES_LISTED = 200


class _Settled(NamedTuple):
    """The closed seasons in which nothing of a campaign's waited, as of its entry `seq`."""

    seq: int
    seasons: frozenset[Season]


_SETTLED: Kind[_Settled] = Kind(lambda settled: 2_000 + 100 * len(settled.seasons))


@dataclass(frozen=True)
class OpenDispute:
    campaign: str
    campaign_id: str
    seq: int
    entry: int
    opened_on: date


async def open_disputes(access: Access) -> list[OpenDispute]:
    league, database = access.league, access.ledger.database
    access.keeper(league)
    look = partial(hearings.open_disputes, database, league.id, _DISPUTES_LISTED)
    found = await views.read(access.app, league, look)
    return [
        OpenDispute(league.campaigns[d.campaign].name, d.campaign, d.seq, d.entry, d.span()[0])
        for d in found
        if league.playing(d.campaign)
    ]


async def pending_revisions(access: Access, wanted: str) -> PendingRevisions:
    access.keeper(access.league)
    season = find_season(access.league, wanted)
    assert season
    return PendingRevisions(revisions=(await pending_in(access, [season]))[season.id])


async def pending_in(access: Access, some: Sequence[Season]) -> dict[str, list[PendingRevision]]:
    app, league = access.app, access.league
    access.keeper(league)

    def look() -> dict[str, list[PendingRevision]]:
        found = {each.id: [] if each.records else _while_open(app, league, each) for each in some}
        if closed := [each for each in some if each.records]:
            epoch = views.cursor(app, league.id, Standings).epoch
            rosters = places.rosters(app.ledger.database, league, None)
            for id in sorted(league.campaigns):
                waiting = _since_closings(app, league, epoch, closed, id, rosters.get(id))
                for season, revision in waiting:
                    found[season.id].append(revision)
        return found

    return await views.read(app, league, look)


def _while_open(app: Application, league: League, season: Season) -> list[PendingRevision]:
    any_may = league.holds_imports() or app.today(league) > season.terms.deadline
    rosters = places.rosters(app.ledger.database, league, season)
    found = (
        seasons.waiting(app, league, season, id, rosters[id], counted_size(app, league, season, id))
        for id in rosters
        if any_may or league.outside(id) or season.id in league.campaigns[id].finishes
    )
    return [each for each in found if each]


def _since_closings(
    app: Application,
    league: League,
    epoch: str,
    closed: Sequence[Season],
    stream: str,
    roster: Roster | None,
) -> Iterator[tuple[Season, PendingRevision]]:
    """A season in which nothing waited is looked at again only once a gain of its dates moves."""
    database, cache, entrant = app.ledger.database, app.ledger.cache, league.campaigns[stream]
    at, key = views.cursor(app, stream, Play), (league.id, stream)
    # Who holds a character that has changed hands can decide whose share an adjustment is in.
    characters, first_seats = (roster.characters, roster.first_seats) if roster else ([], {})
    holders = tuple(each.seat for each in characters if each.character in first_seats)
    said = replace(entrant, reviews={}), league.holds_imports()
    version = epoch, at.epoch, bool(roster), holders, said
    settled: set[Season] = set()
    if kept := cache.get(_SETTLED, key, version):
        moved = tallies.moved(database, stream, kept.seq + 1) if kept.seq != at.seq else ()
        dates = {gain.played_on for gain in moved}
        settled.update(
            s for s in kept.seasons if not any(s.terms.starts <= d <= s.terms.ends for d in dates)
        )
    for season in (each for each in closed if each not in settled):
        if found := records.find(database, league.id, season.id, stream):
            [(recorded, _)] = found
            if not (size := seasons.readable_size(app, league, recorded, member=bool(roster))):
                continue
            gains = tallies.gains(database, stream, season.terms)
            counted = counting(league, stream, season).accepting_all(size)
            now = scoring.results_of(roster or on_record(recorded), gains, counted)
            if finals.scores_differ(now, recorded.results):
                revision = PendingRevision(
                    campaign=entrant.name,
                    campaign_id=stream,
                    recorded=list(recorded.results),
                    now=now,
                    through=size,
                )
                yield season, revision
                continue
        settled.add(season)
    cache.put(_SETTLED, key, _Settled(at.seq, frozenset(settled)), version)
