"""Finding what waits for the organiser in each season. These block, so use a thread."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from domain.league.results import Finals
from domain.league.state import League, Season
from infra.app.access.application import Application
from infra.app.leagues import seasons, views
from infra.cache import Kind
from infra.proof.notes import claimed_in
from infra.views import places, records, references, tallies
from infra.views.standings import Play, Standings
from projections.league.cast import Roster, on_record
from projections.league.counting import counting
from projections.league.waiting import Docket, PendingRevision


class _Settled(NamedTuple):
    """The closed seasons in which nothing of a campaign's waited, as of its entry `seq`."""

    seq: int
    seasons: frozenset[Season]


_SETTLED: Kind[_Settled] = Kind(lambda settled: 2_000 + 100 * len(settled.seasons))


def docket(
    app: Application,
    league: League,
    season: Season,
    stream: str,
    roster: Roster | None,
    recorded: Finals | None = None,
) -> Docket | None:
    """None if this server lacks the log. Only a campaign on record can be without a `roster`."""
    database = app.ledger.database
    counted = counting(references.checked(database, league, stream), stream, season)
    if recorded:
        size = seasons.readable_size(app, league, recorded, member=roster is not None)
        roster = roster or on_record(recorded)
        counted = counted.since_record(claimed_in(recorded.checkpoint).size)
    else:
        size = counted.size or app.ledger.streams.last_seq(stream)
    if not (size and roster):
        return None
    gains, counted = places.gains_for(database, stream, counted), counted.up_to(size)
    return Docket(roster, gains, counted, size, recorded, league.goes_by_nights(season))


def may_hold(app: Application, league: League, season: Season, stream: str) -> bool:
    """Whether anything of that campaign's could wait in the season."""
    entrant, today = league.campaigns[stream], app.today(league)
    is_over = season.records or today > season.terms.deadline or season.id in entrant.finishes
    return bool(is_over or league.holds_imports() or entrant.outside)


def pending(
    app: Application, league: League, some: Sequence[Season], only: str | None = None
) -> dict[str, list[PendingRevision]]:
    """By season: of every campaign, or `only` one. The views must have caught up."""
    database = app.ledger.database
    found: dict[str, list[PendingRevision]] = {each.id: [] for each in some}
    for season in (each for each in some if not each.records):
        for id, roster in places.rosters(database, league, season, only).items():
            own = may_hold(app, league, season, id) and docket(app, league, season, id, roster)
            if own and (revision := own.pending(id, league.campaigns[id].name)):
                found[season.id].append(revision)
    if closed := [each for each in some if each.records]:
        epoch = views.cursor(app, league.id, Standings).epoch
        rosters = places.rosters(database, league, None, only)
        for id in [only] if only else sorted(league.campaigns):
            for season, revision in _since_closings(
                app, league, epoch, closed, id, rosters.get(id)
            ):
                found[season.id].append(revision)
    return found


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
    said = replace(entrant, reviews={}), league.holds_imports(), bool(league.people)
    version = epoch, at.epoch, bool(roster), holders, said
    settled: set[Season] = set()
    if kept := cache.get(_SETTLED, key, version):
        moved = tallies.moved(database, stream, kept.seq + 1) if kept.seq != at.seq else ()
        dates = {gain.played_on for gain in moved}
        # Through a strike, a correction can tell on the gains of any date.
        if not (entrant.strikes and any(g.until or g.since != g.seq for g in moved)):
            settled.update(
                s
                for s in kept.seasons
                if not any(s.terms.starts <= d <= s.terms.ends for d in dates)
            )
    for season in (each for each in closed if each not in settled):
        found = records.find(database, league.id, season.id, stream)
        own = docket(app, league, season, stream, roster, found[0].finals) if found else None
        if own and (revision := own.pending(stream, entrant.name)):
            yield season, revision
        elif own or not found:
            settled.add(season)
    cache.put(_SETTLED, key, _Settled(at.seq, frozenset(settled)), version)
