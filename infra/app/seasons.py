"""Closing a season and revising it, from its campaigns' logs. These block, so use a thread."""

from domain.campaign.state import Campaign
from domain.decider import History
from domain.league import finals, seasons
from domain.league.seasons import Finals, RecordStandings
from domain.league.state import League, Season
from infra.app.application import Application
from infra.proof.notes import claimed_in
from infra.views import index
from infra.views.streams import StoredHistory
from infra.zones import zone_called
from projections.league.finals import Scorecard, work_out


def member_campaign(app: Application, league: League, stream: str) -> Campaign | None:
    """The campaign, if both logs say that it is in the league. After a restore they may not."""
    if not league.playing(stream) or not app.ledger.streams.last_seq(stream):
        return None
    campaign = app.ledger.streams.load(stream)[1]
    return campaign if isinstance(campaign, Campaign) and league.holds(campaign) else None


def readable_size(app: Application, league: League, recorded: Finals) -> int | None:
    """How far the league may read a campaign on record: no further than that, once it has gone.

    None where this server lacks the log that the record was made from.
    """
    stream, signed = recorded.campaign, claimed_in(recorded.checkpoint)
    if app.ledger.streams.last_seq(stream) < signed.size:
        return None
    if index.root(app.ledger.database, stream, signed.size) != signed.root:
        return None
    campaign = member_campaign(app, league, stream)
    return campaign.seq if campaign else signed.size


def scorecard(
    app: Application, league: League, season: Season | None, stream: str, size: int
) -> Scorecard:
    streams, zone = app.ledger.streams, zone_called(league.time_zone)
    history = StoredHistory(streams, stream, streams.decider(league.game))
    return work_out(app.games[league.game], league, zone, season, history, size)


def take(
    app: Application, league: League, season: Season, stream: str, size: int | None = None
) -> Finals:
    """A record of the campaign's first `size` entries, or else of all that a member has."""
    if size is None:
        if (campaign := member_campaign(app, league, stream)) is None:
            raise finals.elsewhere(league, stream)
        size = campaign.seq
    results = tuple(scorecard(app, league, season, stream, size).results)
    root = index.root(app.ledger.database, stream, size)
    checkpoint = app.ledger.signer.checkpoint(stream, size, root)
    return Finals(campaign=stream, checkpoint=checkpoint, results=results)


def closing(app: Application, league: League, command: seasons.CloseSeason) -> RecordStandings:
    season = league.season(command.season)
    seasons.check_recordable(season, app.today(league), revising=False)
    taken = tuple(take(app, league, season, id) for id in filter(league.playing, league.campaigns))
    return RecordStandings(season=season.id, finals=taken, note=command.note)


def revision(
    app: Application, league: League, history: History[League], command: seasons.AcceptRevision
) -> RecordStandings:
    season, stream = league.season(command.season), command.campaign
    seasons.check_recordable(season, app.today(league), revising=True)
    recorded = finals.record_of(league, history, season, stream)
    if (last := readable_size(app, league, recorded)) is None:
        raise finals.elsewhere(league, stream)
    size = command.through or last
    finals.check_through(size, claimed_in(recorded.checkpoint).size, last)
    taken = take(app, league, season, stream, size)
    finals.check_revises(season, recorded, taken)
    return RecordStandings(
        season=season.id, finals=(taken,), reason=command.reason, note=command.note
    )
