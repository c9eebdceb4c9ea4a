"""What needs an organiser's look: appeals, disputes, and scores that wait to be accepted."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from domain.league.state import Season
from infra.app.access.admission import Access
from infra.app.leagues import quoting, revising, standings, views, waiting
from infra.cache import Kind
from infra.views import hearings, people, records
from infra.views.people import PeopleBoard
from projections.league.breakdown import Breakdown
from projections.league.flags import FlagsAtDesk
from projections.league.forks import ForkView
from projections.league.overview import Decision, first_board
from projections.league.standings import Standing
from projections.league.waiting import PendingRevision, PendingRevisions
from projections.wording.retelling import Quotation

_DISPUTES_LISTED = 200
_TOP_ROWS = 5
_LEFT_OUT: Kind[dict[str, list[str]]] = Kind(lambda found: 1_000 + 500 * len(found))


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


async def in_words(
    access: Access, flags: FlagsAtDesk, forks: Sequence[ForkView], decisions: Sequence[Decision]
) -> dict[str, dict[int, Quotation]]:
    """Each entry that the desk speaks of, as the organiser may be unable to open its campaign."""
    access.keeper(league := access.league)
    wanted = [(each.campaign, each.about) for each in league.appeals.values()]
    wanted += ((each.campaign_id, each.entry) for each in decisions)
    wanted += ((each.campaign_id, each.first) for each in forks if each.status == "waits")
    for each in flags.campaigns:
        raised = (m for m in each.measures if m.flagged and league.playing(each.campaign_id))
        wanted += ((each.campaign_id, seq) for measure in raised for seq in measure.entries)
    return await quoting.quotations(access, wanted)


async def pending_revisions(access: Access, wanted: str) -> PendingRevisions:
    access.keeper(access.league)
    season = standings.find_season(access.league, wanted)
    assert season
    return PendingRevisions(revisions=(await pending_in(access, [season]))[season.id])


async def pending_in(access: Access, some: Sequence[Season]) -> dict[str, list[PendingRevision]]:
    access.keeper(league := access.league)

    async def told(each: PendingRevision) -> PendingRevision:
        id = each.campaign_id
        quoted = await quoting.quotations(access, ((id, i.entry) for i in each.items if i.entry))
        words = {seq: dict(quotation) for seq, quotation in quoted.get(id, {}).items()}
        items = [item.model_copy(update=words.get(item.entry or 0)) for item in each.items]
        return each.model_copy(update={"items": items})

    found = await views.read(access.app, league, partial(waiting.pending, access.app, league, some))
    return {season: [await told(each) for each in own] for season, own in found.items()}


async def left_out(access: Access) -> dict[str, list[str]]:
    """By closed season: those who played in it, and whom an exclusion kept off its record."""
    app, league = access.app, access.league
    access.keeper(league)
    ever = [id for id, entrant in league.campaigns.items() if entrant.excluded_for]

    def missing(season: Season, id: str) -> bool:
        recorded = records.find(app.ledger.database, league.id, season.id, id)
        return not recorded and revising.left_out(app, league, season, id) is not None

    def look() -> dict[str, list[str]]:
        closed = (each for each in league.calendar() if each.records)
        return {each.id: [id for id in ever if missing(each, id)] for each in closed}

    # Working out a record is costly, and only the league's own entries change who is on one.
    return await app.ledger.cache.shared(
        _LEFT_OUT, league.id, league.seq, lambda _: views.read(app, league, look)
    )


async def lost_finals(access: Access) -> dict[str, str]:
    """By open season: the campaign whose session is named as its final, but is not on its board."""
    access.keeper(league := access.league)

    def is_played(season: str, id: str) -> bool:
        results = people.results_at(access.ledger.database, PeopleBoard(league.id, season), id)
        return any(result.final and result.place for _, result in results)

    def look() -> dict[str, str]:
        return {
            season: entrant.name
            for id, entrant in league.campaigns.items()
            for season in entrant.finals
            if not league.seasons[season].records and not is_played(season, id)
        }

    return await views.read(access.app, league, look)


async def top_rows(access: Access, season: Season) -> list[tuple[Standing, Breakdown | None]]:
    """Of the board that the season's page opens on. A person's row has no one campaign to open."""
    access.keeper(league := access.league)
    onlooker = standings.Onlooker(access.app, league, access)
    page = await standings.page(onlooker, season.id, first_board(league, season.id), _TOP_ROWS)
    opened = partial(standings.row_breakdown, access, wanted=season.id)
    return [
        (row, None if row.person else await opened(row.campaign_id, row.subject))
        for row in page.rows
    ]
