"""What lies behind a league's standings. These read the database, so run them in a thread."""

from collections import defaultdict
from collections.abc import Sequence

from domain.books import BOOKS
from domain.campaign.state import Campaign
from domain.league.seasons import Result
from domain.league.state import League, Season
from domain.refusal import NotFound
from infra.access import Access
from infra.leagues import finals, tables
from infra.leagues.standings import season_id
from infra.streams import StoredHistory
from projections.game import View
from projections.league import breakdown, scoring, tallies
from projections.league.breakdown import AdjustmentView, Breakdown
from projections.league.flags import Flags, flags


class Revision(View):
    """A campaign whose log or adjustments now give other results than those on record."""

    campaign: str
    campaign_id: str
    recorded: list[Result]
    now: list[Result]


class Revisions(View):
    revisions: list[Revision]


def _history(access: Access, stream: str) -> StoredHistory:
    return StoredHistory(access.ledger.streams, stream, BOOKS[access.league.game])


def _measures(access: Access, condition: str, value: str) -> dict[str, dict[str, int]]:
    totals: dict[str, dict[str, int]] = defaultdict(dict)
    for stream, name, amount in access.ledger.database.query(
        "SELECT m.stream, m.name, sum(m.amount) FROM entrants e "
        f"JOIN measures m ON m.stream = e.stream WHERE e.{condition} = ? GROUP BY m.stream, m.name",
        value,
    ):
        totals[stream][name] = int(amount)
    return totals


def league_flags(access: Access) -> Flags:
    access.keeper(access.league)
    return flags(access.league, _measures(access, "league", access.league.id))


def _worked(access: Access, season: Season | None, stream: str) -> tuple[League, finals.Worked]:
    """A campaign's results on one board, and the league as it was when they were worked out."""
    league, missing = access.league, NotFound("not_ranked", "There is no such row on this board.")
    if season and season.records:
        if stream not in (record := finals.on_record(access.history, season)):
            raise missing
        seq, recorded = record[stream]
        league, size = access.history.state_at(seq), finals.checkpoint_of(recorded).size
        return league, finals.work_out(league, season, _history(access, stream), size)
    if not league.playing(stream):
        raise missing
    _, campaign = access.ledger.streams.load(stream)
    assert isinstance(campaign, Campaign)
    results = tallies.roster(campaign)
    gains = tables.gains(access.ledger.database, stream, season.terms if season else None)
    # Play may have gone on between the two reads.
    known = campaign.story.characters
    gains = [gain for gain in gains if gain.seq <= campaign.seq and gain.character in known]
    if season:
        results = scoring.season_results(results, gains, season.terms)
    adjustments = league.campaigns[stream].adjustments
    results = scoring.adjusted(results, adjustments, season.id if season else None)
    return league, finals.Worked(campaign, gains, results)


def row_breakdown(access: Access, stream: str, subject: str, wanted: str | None) -> Breakdown:
    season = access.league.seasons.get(season_id(access.league, wanted))
    league, worked = _worked(access, season, stream)
    characters = breakdown.behind(worked.results, "" if subject == "party" else subject)
    if not characters:
        raise NotFound("not_ranked", "There is no such row on this board.")
    terms = season.terms if season else None
    gains = scoring.in_season(worked.gains, terms) if terms else worked.gains
    ids, board = {each.character for each in characters}, season.id if season else None
    made = [a for a in league.campaigns[stream].adjustments if a.season == board]
    made = [adjustment for adjustment in made if adjustment.character in ids]
    return Breakdown(
        campaign=worked.campaign.name,
        campaign_id=stream,
        characters=[each.name for each in characters],
        score=sum(each.score for each in characters),
        raw=sum(each.raw for each in characters),
        sources=breakdown.sources(characters, gains, made),
        adjustments=[AdjustmentView(seq=a.seq, by=a.by, reason=a.reason) for a in made],
        course=breakdown.course(characters, gains, terms),
        open_disputes=len(worked.campaign.disputes),
        typed_share=breakdown.typed_share(
            _measures(access, "stream", stream)[stream] if access.league.playing(stream) else {}
        ),
    )


def scored(results: Sequence[Result]) -> dict[str, int]:
    """What a revision is about. A character made since the closing, with no score, is not."""
    return {result.character: result.score for result in results if result.score}


def pending_revisions(access: Access, wanted: str) -> Revisions:
    league, streams = access.league, access.ledger.streams
    access.keeper(league)
    season = league.seasons[season_id(league, wanted)]
    found = []
    for stream, (seq, recorded) in finals.on_record(access.history, season).items():
        size = streams.last_seq(stream)
        adjusted = any(each.seq > seq for each in league.campaigns[stream].adjustments)
        if league.playing(stream) and (adjusted or size > finals.checkpoint_of(recorded).size):
            now = finals.work_out(league, season, _history(access, stream), size).results
            if scored(now) != scored(recorded.results):
                found.append(
                    Revision(
                        campaign=league.campaigns[stream].name,
                        campaign_id=stream,
                        recorded=list(recorded.results),
                        now=list(now),
                    )
                )
    return Revisions(revisions=found)
