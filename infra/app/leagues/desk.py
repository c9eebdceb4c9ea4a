"""What needs an organiser's look: flags, open disputes, and scores that wait to be accepted."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from domain import limits
from domain.league import finals
from domain.league.state import League, Season
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import seasons, views
from infra.app.leagues.standings import find_season
from infra.store.database import Reads
from infra.views import hearings, places, records, tallies
from projections.league import flags, scoring
from projections.league.conduct import NOTHING, Conduct, around_hearings, conduct
from projections.league.counting import counting
from projections.league.finals import PendingRevision, PendingRevisions
from projections.league.tallies import RULE_CHANGES, Roster, on_record

_DISPUTES_LISTED = 200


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


async def league_flags(access: Access, wanted: str | None = None) -> flags.Flags:
    league, ledger = access.league, access.ledger
    access.keeper(league)
    season = find_season(league, wanted)

    def look() -> flags.Flags:
        rosters = places.rosters(ledger.database, league, season)
        # Read first, so that marking a flag never covers an entry that it did not show.
        sizes = {id: _size(access.app, league, season, id) for id in rosters}
        conducts = {
            id: _conduct(ledger.database, league, season, id, rosters[id])
            if id in rosters
            else NOTHING
            for id in league.ranked(season)
        }
        return flags.flags(access.game, league, season, conducts, sizes)

    return await views.read(access.app, league, look)


def _size(app: Application, league: League, season: Season | None, stream: str) -> int:
    return counting(league, stream, season).size or app.ledger.streams.last_seq(stream)


def _conduct(
    reads: Reads, league: League, season: Season | None, stream: str, roster: Roster
) -> Conduct:
    terms = season.terms if season else None
    heard = hearings.disputes_of(reads, stream) + [h for _, h in hearings.appeals_of(reads, stream)]
    silencings = tallies.named(reads, stream, "silencings") if heard else []
    counted = counting(league, stream, season)
    size = counted.size or limits.SEQ
    counts = [
        *(each for each in tallies.counts(reads, stream, terms) if each.name != RULE_CHANGES),
        # What other rules made of a character lasts, so these count in every season.
        *tallies.named(reads, stream, RULE_CHANGES),
    ]
    return conduct(
        {each.character: each.name for each in roster.characters} | roster.unmade,
        counted.accepting_all(size),
        tallies.gains(reads, stream, terms),
        [each for each in counts if each.seq <= size],
        [each for each in tallies.typed(reads, stream, terms) if each.seq <= size],
        (s for s in around_hearings(silencings, [h.span() for h in heard], terms) if s <= size),
    )


async def pending_revisions(access: Access, wanted: str) -> PendingRevisions:
    access.keeper(access.league)
    season = find_season(access.league, wanted)
    assert season
    look = _since_the_closing if season.records else _while_open
    app, league = access.app, access.league
    return PendingRevisions(
        revisions=await views.read(app, league, partial(look, app, league, season))
    )


def _while_open(app: Application, league: League, season: Season) -> list[PendingRevision]:
    any_may = league.holds_imports() or app.today(league) > season.terms.deadline
    rosters = places.rosters(app.ledger.database, league, season)
    found = (
        seasons.waiting(app, league, season, id, rosters[id], _size(app, league, season, id))
        for id in rosters
        if any_may or league.outside(id)
    )
    return [each for each in found if each]


def _since_the_closing(app: Application, league: League, season: Season) -> list[PendingRevision]:
    database, found = app.ledger.database, []
    rosters = places.rosters(database, league, None)
    for recorded, *_ in records.find(database, league.id, season.id):
        stream = recorded.campaign
        if size := seasons.readable_size(app, league, recorded, member=stream in rosters):
            gains = tallies.gains(database, stream, season.terms)
            roster = rosters.get(stream) or on_record(recorded)
            now = scoring.results_of(
                roster, gains, counting(league, stream, season).accepting_all(size)
            )
            if finals.scores_differ(now, recorded.results):
                found.append(
                    PendingRevision(
                        campaign=league.campaigns[stream].name,
                        campaign_id=stream,
                        recorded=list(recorded.results),
                        now=now,
                        through=size,
                    )
                )
    return found
