"""A row of the people board, opened: whoever it is, with their results and their characters."""

from datetime import date

from domain.league import cards
from domain.league.state import CardUse, League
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


class UsedCard(View):
    on: date
    campaign_id: str
    campaign: str
    # Of a character whom it fetched: their id there, and the table that they were at.
    character: str | None
    origin_id: str | None
    origin: str | None


class Passport(Results):
    # These are as things stand now, whatever the season.
    # Their id on the roster. It is None for a seat that is nobody's.
    id: str | None
    seats: list[SeatView]
    merged: list[Merged]
    characters: list[Whereabouts]
    # The latest first. Only for themselves and the organiser.
    card_uses: list[UsedCard]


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
    found = await people.results_of(access, subject, campaign, season, limit, before)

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
    is_told = id == access.person or access.by.role == "organiser"
    uses = cards.uses_of(league, [id, *(each.id for each in merged)]) if id and is_told else []
    return Passport(
        **dict(found),
        id=id,
        seats=seats,
        merged=merged,
        characters=await characters_of(app, league, [(s.campaign_id, s.seat) for s in seats]),
        card_uses=[_used(league, use) for use in uses],
    )


def _used(league: League, use: CardUse) -> UsedCard:
    return UsedCard(
        on=use.on,
        campaign_id=use.campaign,
        campaign=league.campaigns[use.campaign].name,
        character=use.character,
        origin_id=use.origin,
        origin=use.origin and league.campaigns[use.origin].name,
    )
