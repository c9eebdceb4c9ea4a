"""Closing a season and revising it, from its campaigns' gains. These block, so use a thread."""

from collections.abc import Iterator
from functools import partial

from domain.campaign.state import Campaign
from domain.decider import History
from domain.league import entrants, finals, seasons
from domain.league.seasons import Finals, RecordAcceptance, RecordStandings
from domain.league.state import Appeal, League, Season
from infra.app.access.application import Application
from infra.log import index
from infra.log.repository import StoredHistory
from infra.proof.notes import claimed_in
from infra.views import tallies
from infra.views.standings import Play
from projections.league import scoring
from projections.league.counting import counting
from projections.league.finals import PendingRevision
from projections.league.tallies import Roster, roster


def member_campaign(app: Application, league: League, stream: str) -> Campaign | None:
    """The campaign, if both logs say that it is in the league. After a restore they may not."""
    if not league.playing(stream) or not app.ledger.streams.last_seq(stream):
        return None
    campaign = app.ledger.streams.load(stream)[1]
    return campaign if isinstance(campaign, Campaign) and league.holds(campaign) else None


def ranked_campaign(
    app: Application, league: League, season: Season | None, stream: str
) -> Campaign | None:
    """As that board knows it: a member as it is now, and one that has left as it was then."""
    entrant, streams = league.campaigns.get(stream), app.ledger.streams
    if not (size := entrant and season and entrant.left_at(season.id)):
        return member_campaign(app, league, stream)
    if streams.last_seq(stream) < size:
        return None
    then = StoredHistory(streams, stream, streams.decider(league.game)).state_at(size)
    return then if isinstance(then, Campaign) and league.saw_leave(then) else None


def readable_size(
    app: Application, league: League, recorded: Finals, *, member: bool
) -> int | None:
    """How far the league may read a campaign on record: no further than that, once it has gone.

    None where this server lacks the log that the record was made from.
    """
    stream, signed = recorded.campaign, claimed_in(recorded.checkpoint)
    if app.ledger.streams.last_seq(stream) < signed.size:
        return None
    if index.root(app.ledger.database, stream, signed.size) != signed.root:
        return None
    return app.ledger.streams.last_seq(stream) if member else signed.size


def take(
    app: Application, league: League, season: Season, stream: str, size: int | None = None
) -> Finals:
    """A record of the campaign's first `size` entries, or else of all that the season knows."""
    if size:
        campaign = app.ledger.streams.load(stream, size)[1]
    elif ranked := ranked_campaign(app, league, season, stream):
        campaign, size = ranked, ranked.seq
    else:
        raise finals.elsewhere(league, stream)
    assert isinstance(campaign, Campaign)
    # Caught up only now that the size is fixed, as play goes on meanwhile.
    look = partial(tallies.gains, app.ledger.database, stream, season.terms)
    gains = app.ledger.follower.read(stream, Play, look)
    known = roster(app.games[league.game], campaign)
    results = tuple(scoring.results_of(known, gains, counting(league, stream, season, size)))
    root = index.root(app.ledger.database, stream, size)
    checkpoint = app.ledger.signer.checkpoint(stream, size, root)
    if league.outside(stream):
        # It is not ours to sign, but we can say that we saw it.
        seen = claimed_in(checkpoint)
        checkpoint = f"{seen}\n{app.ledger.signer.cosignature(league.id, seen, app.ledger.clock())}"
    return Finals(campaign=stream, checkpoint=checkpoint, results=results)


def closing(app: Application, league: League, command: seasons.CloseSeason) -> RecordStandings:
    season = league.season(command.season)
    seasons.check_recordable(season, app.today(league), revising=False)
    taken = tuple(take(app, league, season, id) for id in league.ranked(season))
    return RecordStandings(season=season.id, finals=taken, note=command.note)


def revision(
    app: Application, league: League, history: History[League], command: seasons.AcceptRevision
) -> RecordStandings | RecordAcceptance:
    season, stream = league.season(command.season), command.campaign
    if not season.records:
        return _acceptance(app, league, season, command)
    recorded = finals.record_of(league, history, season, stream)
    member = member_campaign(app, league, stream) is not None
    if (last := readable_size(app, league, recorded, member=member)) is None:
        raise finals.elsewhere(league, stream)
    through = command.through or last
    finals.check_through(through, league.campaigns[stream].accepted.get(season.id, 0), last)
    # A revision never takes in less of a campaign's log than the record did.
    size = max(through, claimed_in(recorded.checkpoint).size)
    taken = take(app, seasons.accepting(league, season, stream, through), season, stream, size)
    finals.check_revises(season, recorded, taken)
    return RecordStandings(
        season=season.id, finals=(taken,), reason=command.reason, through=through, note=command.note
    )


def _acceptance(
    app: Application, league: League, season: Season, command: seasons.AcceptRevision
) -> RecordAcceptance:
    stream = command.campaign
    entrants.check_ranked(league, stream, season.id)
    if (campaign := ranked_campaign(app, league, season, stream)) is None:
        raise finals.elsewhere(league, stream)
    through = command.through or campaign.seq
    finals.check_through(through, league.campaigns[stream].accepted.get(season.id, 0), campaign.seq)
    if not waiting(app, league, season, stream, roster(app.games[league.game], campaign), through):
        raise seasons.nothing_waits(season)
    return RecordAcceptance(
        season=season.id, campaign=stream, through=through, reason=command.reason, note=command.note
    )


def waiting(
    app: Application, league: League, season: Season, stream: str, roster: Roster, through: int
) -> PendingRevision | None:
    """What accepting that much of a campaign's log would change in an open season."""
    gains = tallies.gains(app.ledger.database, stream, season.terms)
    shown, accepted = (
        scoring.results_of(roster, gains, counting(each, stream, season))
        for each in (league, seasons.accepting(league, season, stream, through))
    )
    if not finals.scores_differ(shown, accepted):
        return None
    name = league.campaigns[stream].name
    return PendingRevision(
        campaign=name, campaign_id=stream, recorded=shown, now=accepted, through=through
    )


def struck(
    app: Application, league: League, history: History[League], appeal: Appeal, reason: str
) -> Iterator[RecordStandings]:
    """A revision of each closed season that a strike changes. It takes in no new entry."""
    stream = appeal.campaign
    look = partial(tallies.at_stake, app.ledger.database, stream, [appeal.about])
    dates = {gain.played_on for gain in app.ledger.follower.read(stream, Play, look)}
    for season in league.calendar():
        if not any(season.terms.starts <= day <= season.terms.ends for day in dates):
            continue
        _, recorded = finals.on_record(history, season).get(stream, (0, None))
        if recorded and (size := readable_size(app, league, recorded, member=False)):
            taken = take(app, league, season, stream, size)
            if finals.scores_differ(recorded.results, taken.results):
                yield RecordStandings(season=season.id, finals=(taken,), reason=reason)
