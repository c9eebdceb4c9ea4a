"""What lies behind a league's standings. These read the database, so run them in a thread."""

from collections import defaultdict

from domain.deciders import DECIDERS
from domain.league.seasons import Result
from domain.league.state import League, Season
from domain.refusal import NotFound
from infra.access import Access
from infra.leagues import finals, tables
from infra.leagues.standings import season_id
from infra.ledger import Ledger
from infra.streams import StoredHistory
from projections.game import View
from projections.league import breakdown, notices, scoring
from projections.league.breakdown import AdjustmentView, Breakdown
from projections.league.flags import Flags, flags


class Revision(View):
    """A campaign whose log or adjustments now give other results than those on record."""

    campaign: str
    campaign_id: str
    recorded: list[Result]
    now: list[Result]
    # The last of the campaign's entries that `now` takes in.
    through: int


class Revisions(View):
    revisions: list[Revision]


def _history(access: Access, stream: str) -> StoredHistory:
    return StoredHistory(access.ledger.streams, stream, DECIDERS[access.league.game])


def _measures(access: Access, only: str | None = None) -> dict[str, dict[str, int]]:
    """The totals of each campaign that is in the league by its own log too."""
    totals: dict[str, dict[str, int]] = defaultdict(dict)
    condition, params = ("AND e.stream = ?", [only]) if only else ("", [])
    for stream, name, amount in access.ledger.database.query(
        "SELECT m.stream, m.name, sum(m.amount) FROM entrants e "
        "JOIN rosters r ON r.stream = e.stream AND r.league = e.league "
        f"JOIN measures m ON m.stream = e.stream WHERE e.league = ? {condition} "
        "GROUP BY m.stream, m.name",
        access.league.id,
        *params,
    ):
        totals[stream][name] = int(amount)
    return totals


def league_flags(access: Access) -> Flags:
    access.keeper(access.league)
    return flags(access.league, _measures(access))


def _worked(access: Access, season: Season | None, stream: str) -> tuple[League, finals.Worked]:
    """A campaign's results on one board, and the league as it was when they were worked out."""
    league, streams = access.league, access.ledger.streams
    missing = NotFound("not_ranked", "There is no such row on this board.")
    if season and season.records:
        if stream not in (record := finals.on_record(access.history, season)):
            raise missing
        seq, recorded = record[stream]
        if not finals.readable(streams, league, recorded):
            raise NotFound.of(finals.elsewhere(league, stream))
        league, size = access.history.state_at(seq), finals.checkpoint_of(recorded).size
        return league, finals.work_out(league, season, _history(access, stream), size)
    if (campaign := finals.member(streams, league, stream)) is None:
        raise missing
    gains = tables.gains(access.ledger.database, stream, season.terms if season else None)
    measures = _measures(access, stream)[stream]
    if streams.last_seq(stream) > campaign.seq:
        # Play went on between the reads, so the tables may tell of another moment.
        return league, finals.work_out(league, season, _history(access, stream), campaign.seq)
    results = finals.results_of(league, season, campaign, gains)
    return league, finals.Worked(campaign, gains, results, measures)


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
        typed_share=breakdown.typed_share(worked.measures),
    )


def pending_revisions(access: Access, wanted: str) -> Revisions:
    league, streams = access.league, access.ledger.streams
    access.keeper(league)
    season = league.seasons[season_id(league, wanted)]
    found = []
    for stream, (seq, recorded) in finals.on_record(access.history, season).items():
        adjusted = any(each.seq > seq for each in league.campaigns[stream].adjustments)
        if not adjusted and streams.last_seq(stream) == finals.checkpoint_of(recorded).size:
            continue
        if size := finals.readable(streams, league, recorded):
            now = finals.work_out(league, season, _history(access, stream), size).results
            if finals.scored(now) != finals.scored(recorded.results):
                found.append(
                    Revision(
                        campaign=league.campaigns[stream].name,
                        campaign_id=stream,
                        recorded=list(recorded.results),
                        now=list(now),
                        through=size,
                    )
                )
    return Revisions(revisions=found)


def board_notices(ledger: Ledger, league: League, wanted: str | None) -> notices.Notices:
    """They hold references to the league's own texts, and nothing of a campaign's log."""
    season = league.seasons.get(season_id(league, wanted))
    history = StoredHistory(ledger.streams, league.id, DECIDERS["league"])
    return notices.notices(league, season, history)
