"""A row of the people board, opened: whoever it is, with their results and their characters."""

from infra.app.access.admission import Access
from infra.app.leagues import people, views
from infra.app.leagues.journeys import Whereabouts, characters_of
from infra.cache import Kind
from infra.views import player_names
from projections.game import View
from projections.league import roster
from projections.league.results import Results
from projections.league.roster import Belongings, SeatView

_BELONGINGS: Kind[Belongings] = Kind(lambda found: 1_000 + 400 * found.size())


class Merged(View):
    id: str
    name: str


class Passport(Results):
    # The `before` that gives the results ahead of these, if there are any.
    earlier: int | None
    # The rest are as things stand now, whatever the season.
    # Their id on the roster. It is None for a seat that is nobody's.
    id: str | None
    seats: list[SeatView]
    merged: list[Merged]
    characters: list[Whereabouts]


async def passport(
    access: Access,
    subject: str,
    campaign: str | None,
    season: str | None,
    limit: int,
    before: int | None = None,
) -> Passport:
    """It has their latest results, or else those `before` that many."""
    app, league, database = access.app, access.league, access.ledger.database
    found = await people.results_of(access, subject, campaign, season)

    def look() -> tuple[str | None, list[SeatView], list[Merged]]:
        at = found.campaign_id
        id = league.whose(at, found.subject) if at else league.person(found.subject)
        if id is None:
            return None, [], []
        cache = access.ledger.cache
        owned = cache.get(_BELONGINGS, league.id, league.seq) or cache.put(
            _BELONGINGS, league.id, roster.belongings(league), league.seq
        )
        players = player_names.of_seats(database, seats := owned.seats.get(id, ()))
        merged = player_names.of_people(database, league, owned.merged.get(id, ()))
        return (
            id,
            [roster.seat_view(league, players, *seat) for seat in seats],
            [Merged(id=each, name=name) for each, name in merged.items()],
        )

    id, seats, merged = await views.read(app, league, look)
    end = len(found.results[:before])
    start = max(end - limit, 0)
    return Passport(
        **dict(found.model_copy(update={"results": found.results[start:end]})),
        earlier=start or None,
        id=id,
        seats=seats,
        merged=merged,
        characters=await characters_of(app, league, [(s.campaign_id, s.seat) for s in seats]),
    )
