"""Reading a league's standings, and what lies behind them."""

import asyncio
from dataclasses import dataclass

from domain.league import finals
from domain.league.state import League, Season
from domain.refusal import NotFound, Refusal
from domain.texts import seat_id
from infra.app import seasons
from infra.app.access import Access
from infra.app.application import Application
from infra.proof.notes import claimed_in
from infra.views import tallies
from infra.views.boards import Asker, BoardReader
from infra.views.streams import StoredHistory
from infra.zones import zone_called
from projections.league import breakdown, flags, notices
from projections.league.finals import PendingRevision, PendingRevisions, Scorecard, scorecard
from projections.league.overview import LeagueView, league_view
from projections.league.scoring import Board
from projections.league.standings import Standing, Standings


@dataclass(frozen=True)
class Onlooker:
    """Somebody who may see a league's boards. They have no `access` if it is merely published."""

    app: Application
    league: League
    access: Access | None


def find_season(league: League, wanted: str | None) -> Season | None:
    try:
        return league.season(wanted) if wanted else None
    except Refusal as unknown:
        raise NotFound.of(unknown) from None


def overview(app: Application, league: League) -> LeagueView:
    return league_view(league, app.today(league))


def _reader(onlooker: Onlooker, season: str | None, board: Board) -> BoardReader:
    league, access, ledger = onlooker.league, onlooker.access, onlooker.app.ledger
    asker = None
    if access and (home := access.at_home):
        asker = Asker(access.grant.stream, seat_id(home.player) if home.player else None)
    game, found = onlooker.app.games[league.game], find_season(league, season)
    return BoardReader(ledger.database, game, league, found, board, asker, ledger.signer.digest)


async def page(
    onlooker: Onlooker,
    season: str | None,
    board: Board,
    limit: int,
    after: str | None = None,
    *,
    mine: bool = False,
) -> Standings:
    return await asyncio.to_thread(
        lambda: _reader(onlooker, season, board).page(limit, after, mine=mine)
    )


async def whole_board(onlooker: Onlooker, season: str | None, board: Board) -> list[Standing]:
    return await asyncio.to_thread(lambda: list(_reader(onlooker, season, board).everything()))


async def board_notices(onlooker: Onlooker, season: str | None) -> notices.Notices:
    """They hold references to the league's own texts, and nothing of a campaign's log."""
    league, streams = onlooker.league, onlooker.app.ledger.streams
    history = StoredHistory(streams, league.id, streams.decider(league.kind))
    game, zone = onlooker.app.games[league.game], zone_called(league.time_zone)
    found = find_season(league, season)
    return await asyncio.to_thread(notices.notices, game, league, found, history, zone)


async def league_flags(access: Access) -> flags.Flags:
    league, database = access.league, access.ledger.database
    access.keeper(league)
    return await asyncio.to_thread(
        lambda: flags.flags(access.game, league, tallies.measures(database, league.id))
    )


async def row_breakdown(
    access: Access, stream: str, subject: str, wanted: str | None
) -> breakdown.Breakdown:
    season = find_season(access.league, wanted)

    def look() -> breakdown.Breakdown:
        league, card = _scorecard(access, season, stream)
        return breakdown.breakdown(league, season, card, subject)

    return await asyncio.to_thread(look)


def _scorecard(access: Access, season: Season | None, stream: str) -> tuple[League, Scorecard]:
    """A campaign's results on one board, and the league as it was when they were worked out."""
    app, league, database = access.app, access.league, access.ledger.database
    if season and season.records:
        if stream not in (record := finals.on_record(access.history, season)):
            raise breakdown.not_ranked()
        seq, recorded = record[stream]
        if not seasons.readable_size(app, league, recorded):
            raise NotFound.of(finals.elsewhere(league, stream))
        league, size = access.history.state_at(seq), claimed_in(recorded.checkpoint).size
        return league, seasons.scorecard(app, league, season, stream, size)
    if (campaign := seasons.member_campaign(app, league, stream)) is None:
        raise breakdown.not_ranked()
    gains = tallies.gains(database, stream, season.terms if season else None)
    measures = tallies.measures(database, league.id, stream)[stream]
    if app.ledger.streams.last_seq(stream) > campaign.seq:
        # Play went on between the reads, so the tables may tell of another moment.
        return league, seasons.scorecard(app, league, season, stream, campaign.seq)
    return league, scorecard(access.game, league, season, campaign, gains, measures)


async def pending_revisions(access: Access, wanted: str) -> PendingRevisions:
    access.keeper(access.league)
    season = find_season(access.league, wanted)
    found = await asyncio.to_thread(_pending_revisions, access, season) if season else []
    return PendingRevisions(revisions=found)


def _pending_revisions(access: Access, season: Season) -> list[PendingRevision]:
    app, league, found = access.app, access.league, []
    for stream, (seq, recorded) in finals.on_record(access.history, season).items():
        adjusted = any(each.seq > seq for each in league.campaigns[stream].adjustments)
        grown = app.ledger.streams.last_seq(stream) != claimed_in(recorded.checkpoint).size
        if (adjusted or grown) and (size := seasons.readable_size(app, league, recorded)):
            now = seasons.scorecard(app, league, season, stream, size).results
            if finals.scores_differ(now, recorded.results):
                found.append(
                    PendingRevision(
                        campaign=league.campaigns[stream].name,
                        campaign_id=stream,
                        recorded=list(recorded.results),
                        now=list(now),
                        through=size,
                    )
                )
    return found
