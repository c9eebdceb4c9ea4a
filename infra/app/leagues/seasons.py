"""Closing a season and revising it, from its campaigns' gains. These block, so use a thread."""

from collections.abc import Iterator
from functools import partial

from domain.campaign.state import Campaign
from domain.league import finals, seasons
from domain.league.results import Finals
from domain.league.seasons import RecordStandings
from domain.league.state import League, Season
from infra.app.access.application import Application
from infra.log import index
from infra.log.repository import StoredHistory
from infra.proof.notes import claimed_in
from infra.views import places, records, references, tallies
from infra.views.standings import Play
from projections.league.cast import roster
from projections.league.counting import counting
from projections.league.finals import finals_of

# A closing must fit in one line of an export, so a vast league records only the nights it needs.
_SPARE_PARTS = 10_000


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
    then = StoredHistory(streams, stream, streams.decider(league.game_of(stream))).state_at(size)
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
    said = references.checked(app.ledger.database, league, stream, size)
    counted = counting(said, stream, season, size)
    look = partial(places.gains_for, app.ledger.database, stream, counted)
    gains = app.ledger.follower.read(stream, Play, look)
    known = roster(app.games[campaign.game], campaign)
    root = index.root(app.ledger.database, stream, size)
    checkpoint = app.ledger.signer.checkpoint(stream, size, root)
    if league.outside(stream):
        # It is not ours to sign, but we can say that we saw it.
        seen = claimed_in(checkpoint)
        checkpoint = f"{seen}\n{app.ledger.signer.cosignature(league.id, seen, app.ledger.clock())}"
    return finals_of(stream, checkpoint, known, gains, counted, with_nights=season.has_nights)


def closing(app: Application, league: League, command: seasons.CloseSeason) -> RecordStandings:
    season = league.season(command.season)
    seasons.check_recordable(season, app.today(league), revising=False)
    taken = tuple(take(app, league, season, id) for id in league.ranked(season))
    parts = sum(len(night.parts) for each in taken for night in each.nights or ())
    if parts > _SPARE_PARTS and not league.goes_by_nights(season):
        taken = tuple(each.model_copy(update={"nights": None}) for each in taken)
    return RecordStandings(season=season.id, finals=taken, note=command.note)


def restruck(
    app: Application, before: League, league: League, stream: str, reason: str
) -> Iterator[RecordStandings]:
    """A revision of each closed season that a strike, or its lifting, changes."""
    database = app.ledger.database
    struck = {s.entry for each in (before, league) for s in each.campaigns[stream].strikes}
    gains = app.ledger.follower.read(
        stream, Play, partial(tallies.at_stake, database, stream, struck)
    )
    days = {gain.played_on for gain in gains}
    for season in league.calendar():
        if not any(season.terms.starts <= day <= season.terms.ends for day in days):
            continue
        for recorded, _ in records.find(database, league.id, season.id, stream):
            # It takes in no new entry.
            size = readable_size(app, league, recorded, member=False)
            was, now = (counting(each, stream, season, size) for each in (before, league))
            if size and was.counted(gains) != now.counted(gains):
                taken = take(app, league, season, stream, size)
                if finals.records_differ(league, season, recorded, taken):
                    yield RecordStandings(season=season.id, finals=(taken,), reason=reason)
