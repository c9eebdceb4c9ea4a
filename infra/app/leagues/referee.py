"""The flags that the organiser is shown."""

from domain.league.state import League, Season, review_key
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import views
from infra.app.leagues.conducts import conduct_of
from infra.app.leagues.standings import find_season
from infra.views import places
from projections.league import flags
from projections.league.counting import counting


async def league_flags(access: Access, wanted: str | None = None) -> flags.FlagsAtDesk:
    league, ledger = access.league, access.ledger
    access.keeper(league)
    season = find_season(league, wanted)

    def look() -> flags.FlagsAtDesk:
        rosters = places.rosters(ledger.database, league, season)
        # Read first, so that marking a flag never covers an entry that it did not show.
        sizes = {id: counted_size(access.app, league, season, id) for id in rosters}
        conducts = {id: conduct_of(access.app, league, season, id, rosters[id]) for id in rosters}
        key = review_key(season.id if season else None, flags.NOT_BY_DICE)
        reviewed = {
            id: conduct_of(access.app, league, season, id, rosters[id], through)
            for id in rosters
            if 0 < (through := league.campaigns[id].reviews.get(key, 0)) < sizes[id]
        }
        return flags.flags(access.app.games, league, season, conducts, sizes, reviewed)

    return await views.read(access.app, league, look)


def counted_size(app: Application, league: League, season: Season | None, stream: str) -> int:
    return counting(league, stream, season).size or app.ledger.streams.last_seq(stream)
