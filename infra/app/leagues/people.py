"""Reading a league's roster, and the results behind its board of people."""

from functools import partial

from domain.league.people import find as find_person
from domain.league.people import number_of
from domain.league.state import League
from domain.refusal import NotFound, Refusal
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import standings, views
from infra.app.leagues.standings import Onlooker
from infra.views import people, player_names, season_results
from infra.views.board_rows import ALL_TIME
from infra.views.people import PeopleBoard
from projections.game import Choice
from projections.league import points, results, roster
from projections.league.breakdown import not_ranked
from projections.league.results import Results
from projections.league.roster import People


async def everybody(access: Access) -> People:
    league, database = access.league, access.ledger.database

    def look() -> People:
        called = player_names.of_people(database, league, league.people)
        return roster.people(league, called, player_names.by_seat(database, [*league.links]))

    return await views.read(access.app, league, look)


async def choices(access: Access) -> dict[str, list[Choice]]:
    """For a form's fields, by the kind of thing that they name."""
    league, listed = access.league, await everybody(access)
    merged = (id for each in listed.people for id in each.merged)
    called = ((id, league.people[id].name) for id in merged)
    return {
        "person": roster.choices(listed),
        "merged_person": [Choice(id, f"{name} (#{number_of(id)})") for id, name in called],
    }


def find(app: Application, league: League, wanted: str) -> str:
    """The id of a person, given that or a name which only they have. It blocks."""
    try:
        return find_person(league, wanted, partial(player_names.words, app.ledger.database, league))
    except Refusal as unknown:
        raise NotFound.of(unknown) from None


async def results_of(
    access: Access,
    subject: str,
    campaign: str | None,
    season: str | None,
    limit: int,
    before: int | None,
) -> Results:
    """Of a person, or of a `campaign`'s seat: the latest, or those `before` that many."""
    app, league, database = access.app, access.league, access.ledger.database
    found = standings.find_season(league, season)
    board = PeopleBoard(league.id, found.id if found else ALL_TIME)
    as_of = found.closed_at() if found else None

    def look() -> Results:
        if campaign is None:
            who = league.person(find(app, league, subject), as_of)
        else:
            who = points.who(campaign, subject, league.whose(campaign, subject, as_of))
        own = people.results(database, board, [who])[who]
        if not own and who not in league.people:
            raise not_ranked()
        reader = standings.reader(Onlooker(app, league, access), season, "people")
        at, id = points.row_of(who)
        row = reader.row(at, id)
        listed = results.listed(own, points.terms_of(league, found))[:before]
        shown = listed[(start := max(len(listed) - limit, 0)) :]
        reported = season_results.reported(database, (each.result for each in shown))
        return Results(
            person=reader.names([(at, id)])[0],
            subject=id,
            campaign_id=at or None,
            campaign=league.campaigns[at].name if at else None,
            season=found.name if found else None,
            of=reader.label,
            rank=row.rank if row else None,
            score=row.score if row else None,
            results=[results.result_view(league, each, reported) for each in shown],
            earlier=start or None,
        )

    return await views.read(app, league, look)
