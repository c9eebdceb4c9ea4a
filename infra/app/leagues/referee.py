"""The flags that the organiser is shown."""

from domain import limits
from domain.league.state import League, Season
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import views
from infra.app.leagues.standings import find_season
from infra.cache import Kind
from infra.views import hearings, places, tallies
from infra.views.standings import Play
from projections.league import flags
from projections.league.conduct import NOTHING, Conduct, around_hearings, conduct
from projections.league.counting import counting
from projections.league.tallies import RULE_CHANGES, Roster

_CONDUCTS: Kind[Conduct] = Kind(lambda _: 10_000)


async def league_flags(access: Access, wanted: str | None = None) -> flags.Flags:
    league, ledger = access.league, access.ledger
    access.keeper(league)
    season = find_season(league, wanted)

    def look() -> flags.Flags:
        rosters = places.rosters(ledger.database, league, season)
        # Read first, so that marking a flag never covers an entry that it did not show.
        sizes = {id: counted_size(access.app, league, season, id) for id in rosters}
        conducts = {
            id: _conduct(access.app, league, season, id, rosters[id]) if id in rosters else NOTHING
            for id in league.ranked(season)
        }
        return flags.flags(access.game, league, season, conducts, sizes)

    return await views.read(access.app, league, look)


def counted_size(app: Application, league: League, season: Season | None, stream: str) -> int:
    return counting(league, stream, season).size or app.ledger.streams.last_seq(stream)


def _conduct(
    app: Application, league: League, season: Season | None, stream: str, roster: Roster
) -> Conduct:
    reads, cache, terms = app.ledger.database, app.ledger.cache, season.terms if season else None
    heard = hearings.disputes_of(reads, stream) + [h for _, h in hearings.appeals_of(reads, stream)]
    counted = counting(league, stream, season)
    names = {each.character: each.name for each in roster.characters} | roster.unmade
    key = league.id, stream, season and season.id
    version = views.cursor(app, stream, Play), counted, tuple(heard), tuple(names.items())
    if kept := cache.get(_CONDUCTS, key, version):
        return kept
    silencings = tallies.named(reads, stream, "silencings") if heard else []
    size = counted.size or limits.SEQ
    counts = [
        *(each for each in tallies.counts(reads, stream, terms) if each.name != RULE_CHANGES),
        # What other rules made of a character lasts, so these count in every season.
        *tallies.named(reads, stream, RULE_CHANGES),
    ]
    found = conduct(
        names,
        counted.accepting_all(size),
        tallies.gains(reads, stream, terms),
        [each for each in counts if each.seq <= size],
        [each for each in tallies.typed(reads, stream, terms) if each.seq <= size],
        (s for s in around_hearings(silencings, [h.span() for h in heard], terms) if s <= size),
    )
    return cache.put(_CONDUCTS, key, found, version)
