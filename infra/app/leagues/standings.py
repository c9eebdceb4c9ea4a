"""Reading a league's standings, and what lies behind them."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from domain.league import finals
from domain.league.results import Result
from domain.league.state import League, Season
from domain.refusal import NotFound, Refusal
from domain.texts import seat_id
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import conducts, seasons, views
from infra.cache import Kind
from infra.ledger.threads import for_play
from infra.log.repository import StoredHistory
from infra.views import hearings, people, places, records, references, tallies
from infra.views.board_rows import ALL_TIME
from infra.views.boards import BoardReader, Member, Page
from infra.views.people import PeopleBoard
from infra.views.standings import Play
from infra.views.standings import Standings as Boards
from infra.zones import zone_called
from projections.league import breakdown, notices, points, scoring
from projections.league.breakdown import Point, Scorecard
from projections.league.cast import on_record, roster
from projections.league.counting import counting
from projections.league.overview import LeagueView, league_view
from projections.league.results import course as course_of
from projections.league.scoring import Board
from projections.league.standings import Standing, Standings, roller

T = TypeVar("T")

_TOPS: Kind[Page] = Kind(lambda top: 1_000 + 2_000 * len(top.rows))
_NOTICES: Kind[notices.Notices] = Kind(lambda found: 1_000 + 2_000 * len(found.notices))
_COURSES: Kind[list[Point]] = Kind(lambda course: 1_000 + 600 * len(course))
_CHARTS: Kind[list[list[Point]]] = Kind(lambda courses: sum(map(_COURSES.weigh, courses), 500))


@dataclass
class Onlooker:
    """Somebody who may see a league's boards. They have no `access` if it is merely published."""

    app: Application
    league: League
    access: Access | None
    _version: Hashable = None

    async def shared(self, kind: Kind[T], key: Hashable, look: Callable[[], T]) -> T:
        """Every phone asks for it after every change, so it is worked out once for all.

        It has every write that was answered before this onlooker first asked for anything.
        """
        app, league = self.app, self.league
        self._version = self._version or await asyncio.to_thread(views.catch_up, app, league)
        return await app.ledger.cache.shared(
            kind, (league.id, key), self._version, lambda _: views.read(app, league, look)
        )


def find_season(league: League, wanted: str | None) -> Season | None:
    try:
        return league.season(wanted) if wanted else None
    except Refusal as unknown:
        raise NotFound.of(unknown) from None


def overview(app: Application, league: League) -> LeagueView:
    return league_view(league, app.today(league))


def reader(onlooker: Onlooker, season: str | None, board: Board) -> BoardReader:
    league, access, ledger = onlooker.league, onlooker.access, onlooker.app.ledger
    member = None
    if access and (home := access.at_home):
        member = Member(access.grant.stream, seat_id(home.player) if home.player else None)
    elif access and access.person:
        member = Member("", access.league.signed_in[access.by.member or 0])
    game, found = onlooker.app.games.get(league.game), find_season(league, season)
    digest = ledger.signer.digest
    return BoardReader(ledger.database, game, league, found, board, member, digest)


async def page(
    onlooker: Onlooker,
    season: str | None,
    board: Board,
    limit: int,
    after: str | None = None,
    *,
    mine: bool = False,
) -> Standings:
    def look() -> Page:
        return reader(onlooker, season, board).page(limit, after, mine=mine)

    if after or mine:
        found = await views.read(onlooker.app, onlooker.league, look)
    else:
        found = await top(onlooker, season, board, limit)
    return reader(onlooker, season, board).shown(found)


async def top(onlooker: Onlooker, season: str | None, board: Board, limit: int) -> Page:
    def look() -> Page:
        return reader(onlooker, season, board).page(limit)

    return await onlooker.shared(_TOPS, (season, board, limit), look)


async def whole_board(onlooker: Onlooker, season: str | None, board: Board) -> list[Standing]:
    return await views.read(
        onlooker.app, onlooker.league, lambda: reader(onlooker, season, board).everything()
    )


async def board_notices(onlooker: Onlooker, season: str | None) -> notices.Notices:
    """They hold references to the league's own texts, and nothing of a campaign's log."""
    league, streams = onlooker.league, onlooker.app.ledger.streams
    history = StoredHistory(streams, league.id, streams.decider(league.kind))
    found, zone = find_season(league, season), zone_called(league.time_zone)
    return await onlooker.app.ledger.cache.shared(
        _NOTICES,
        (league.id, found and found.id),
        league.seq,
        lambda _: for_play(notices.notices, league, found, history, zone),
    )


async def row_breakdown(
    access: Access, stream: str, subject: str, wanted: str | None
) -> breakdown.Breakdown:
    league = access.league
    season = find_season(league, wanted)

    def look() -> breakdown.Breakdown:
        return breakdown.breakdown(_scorecard(access, season, stream), subject)

    return await views.read(access.app, league, look)


def _scorecard(access: Access, season: Season | None, stream: str) -> Scorecard:
    app, league, database = access.app, access.league, access.ledger.database
    terms = season.terms if season else None
    results: Sequence[Result]
    if season and season.records:
        if not (found := records.find(database, league.id, season.id, stream)):
            raise breakdown.not_ranked()
        [(recorded, counted)] = found
        if not (size := seasons.readable_size(app, league, recorded, member=False)):
            raise NotFound.of(finals.elsewhere(league, stream))
        member = places.rosters(database, league, None, stream).get(stream)
        last = app.ledger.streams.last_seq(stream) if member else size
        now = counting(references.checked(database, league, stream), stream, season)
        gains, results = places.gains_for(database, stream, now), recorded.results
        known = member or on_record(recorded)
    elif campaign := seasons.ranked_campaign(app, league, season, stream):
        # With its size fixed, play that goes on between these reads makes no difference.
        size = last = campaign.seq
        counted = now = counting(references.checked(database, league, stream), stream, season, size)
        gains = places.gains_for(database, stream, now)
        known = roster(app.games[campaign.game], campaign)
        results = scoring.results_of(known, gains, counted)
    else:
        raise breakdown.not_ranked()
    disputes = hearings.disputes_of(database, stream)
    return Scorecard(
        campaign=stream,
        name=league.campaigns[stream].name,
        rolled_by=roller(league, stream),
        counting=counted,
        gains=gains,
        results=results,
        roster=known,
        size=size,
        counts=tallies.totals(database, stream, None, size),
        voided_rolls=tallies.totals(database, stream, terms, size).get("voided_rolls", 0),
        open_disputes=sum(each.seq <= size < (each.ruling or size + 1) for each in disputes),
        earnings=conducts.earnings_of(app, stream, counted, gains),
        going_rate=conducts.going_rate_for(app, league, season, stream),
        in_full=now.accepting_all(last),
    )


async def courses(
    onlooker: Onlooker, rows: Sequence[Standing], wanted: str | None
) -> list[list[Point]]:
    """Each row's score over time. In a season, it comes from the sums that made the board."""
    app, league = onlooker.app, onlooker.league
    database, cache = app.ledger.database, app.ledger.cache
    season = find_season(league, wanted)

    def work_out(row: Standing) -> list[Point]:
        stream = row.campaign_id
        results: Sequence[Result]
        if row.person:
            who = points.who(stream, row.subject, None if stream else row.subject)
            board = PeopleBoard(league.id, season.id if season else ALL_TIME)
            return course_of(
                people.results(database, board, [who])[who], points.terms_of(league, season)
            )
        if season and season.records:
            [(recorded, counted)] = records.find(database, league.id, season.id, stream)
            results, sums = recorded.results, places.sums_of(database, stream, counted)
        elif own := places.rosters(database, league, season, stream):
            counted = counting(references.checked(database, league, stream), stream, season)
            if season:
                sums = places.season_sums(database, league.id, season.id, stream)
            else:
                sums = scoring.add({}, counted.counted(tallies.gains(database, stream)))
            results = scoring.results(own[stream], sums, counted)
        else:
            # It has come or gone since the page was read.
            return []
        characters = breakdown.behind(results, row.subject)
        seat = breakdown.seat_of(row.subject, characters)
        return breakdown.course(characters, sums, season.terms if season else None, seat)

    def kept(row: Standing, said: object) -> list[Point]:
        key = league.id, season and season.id, row.campaign_id, row.subject, bool(row.person)
        played = (
            (row.score, row.raw, row.results)
            if row.person
            else views.cursor(app, row.campaign_id, Play)
        )
        version = league.seq, said, played
        course = cache.get(_COURSES, key, version)
        return cache.put(_COURSES, key, work_out(row), version) if course is None else course

    def look() -> list[list[Point]]:
        said = views.cursor(app, league.id, Boards)
        return [kept(row, said) for row in rows]

    charted = tuple((row.campaign_id, row.subject, bool(row.person)) for row in rows)
    return await onlooker.shared(_CHARTS, (season and season.id, charted), look)
