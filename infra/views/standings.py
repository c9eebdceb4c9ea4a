"""The standings, kept current inside the transaction of the write that changes them.

A campaign and its league each write their own rows. `recompute_standings` reads only those tables,
under the write lock, so the standings are right in whichever order, and by whichever server.
"""

import time
from collections.abc import Mapping, Sequence
from functools import partial

from pydantic import TypeAdapter

from domain.campaign.corrected_history import CorrectedEntry, corrected_since, is_play
from domain.campaign.state import Campaign
from domain.league import entrants, seasons
from domain.league.seasons import Result
from domain.league.state import Adjustment, Entrant, League, Terms
from domain.stream import Stream
from infra.store.database import Row, Transaction
from infra.store.pending import PendingWrite
from infra.views import tallies
from infra.views.view import NewEntry, StoredView, Table
from infra.zones import zone_called
from projections.game import Game, Games
from projections.league import scoring
from projections.league.tallies import Tally, roster, tally

# The board that counts no season.
ALL_TIME = ""
# A replaced row is kept this long, for readers who are paging through the board as it was.
KEPT_MICROSECONDS = 3_600 * 10**6
_ROSTER = TypeAdapter(list[Result])
_ADJUSTMENTS = TypeAdapter(tuple[Adjustment, ...])
_SEASONS = TypeAdapter(dict[str, Terms])
_PLACE = "season, board, subject, score, raw, seat, name, dead, campaign"


def microseconds() -> int:
    return time.time_ns() // 1000


class LeagueStandings(StoredView):
    name = "standings"
    version = 1
    tables = (
        *tallies.TABLES,
        Table("rosters", "stream", "(stream {text} PRIMARY KEY, league {text}, roster {blob})"),
        Table(
            "leagues",
            "league",
            "(league {text} PRIMARY KEY, seasons {blob}, version BIGINT, first_version BIGINT)",
        ),
        Table(
            "entrants",
            "league",
            """(league {text}, stream {text}, name TEXT, adjustments {blob},
            PRIMARY KEY (league, stream))""",
        ),
        # A row holds from version `since` of its league's boards, and until version `until`.
        Table(
            "standings",
            "league",
            """(league {text}, stream {text}, season {text}, board {text}, subject {text},
            score BIGINT, raw BIGINT, seat TEXT, name TEXT, dead INTEGER, campaign TEXT,
            since BIGINT, until BIGINT)""",
            (
                "standings_in_order ON standings "
                "(league, season, board, score DESC, stream, subject)",
                "standings_of_campaign ON standings (league, stream, until)",
                "standings_ended ON standings (until) WHERE until IS NOT NULL",
            ),
        ),
    )

    def __init__(self, games: Games) -> None:
        self._games = games

    def stored_types(self) -> Sequence[object]:
        return [stored.json_schema() for stored in (_ROSTER, _ADJUSTMENTS, _SEASONS)]

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        if isinstance(after, League):
            _follow_league(new, after, write)
        elif isinstance(before, Campaign) and isinstance(after, Campaign):
            _follow_campaign(self._games[after.game], before, new, after, write)


def _follow_campaign(
    game: Game, before: Campaign, new: NewEntry, after: Campaign, write: PendingWrite
) -> None:
    stream, tie = after.id, after.league
    if before.league and not tie:
        tallies.replace(write, stream, 1, after.seq, Tally())
        left = before.league.league
        write.last["roster", left, stream] = partial(_store_roster, left, stream, None)
    if not tie:
        return
    count = partial(tally, game, after, tie.league, zone_called(tie.time_zone))
    # A campaign that joins brings its whole past.
    joined = None if before.league else corrected_since(game.rules, new.history, 1, after.seq)
    if rewritten := joined or new.rewritten:
        story, window = rewritten
        tallies.replace(write, stream, window[0].entry.seq, after.seq, count(story, window))
    else:
        entry = CorrectedEntry(new.entry, is_play(game.rules, new.entry.command))
        found = count(before.story, [entry], new.decision.stories if new.decision else ())
        tallies.add(write, stream, found)
        if not found.gains and roster(game, before) == roster(game, after):
            return
    results = roster(game, after)
    write.last["roster", tie.league, stream] = partial(_store_roster, tie.league, stream, results)


def _store_roster(
    league: str, stream: str, results: list[Result] | None, transaction: Transaction
) -> None:
    if results is None:
        transaction.execute("DELETE FROM rosters WHERE stream = ? AND league = ?", stream, league)
    else:
        transaction.execute(
            "INSERT INTO rosters VALUES (?, ?, ?) ON CONFLICT (stream) "
            "DO UPDATE SET league = excluded.league, roster = excluded.roster",
            stream,
            league,
            _ROSTER.dump_json(results),
        )
    recompute_standings(league, stream, transaction)


def _follow_league(new: NewEntry, league: League, write: PendingWrite) -> None:
    events = new.entry.events
    if league.seq == 1 or any(isinstance(event, seasons.Event) for event in events):
        open = {id: season.terms for id, season in league.seasons.items() if not season.records}
        write.effects.append(partial(_store_seasons, league.id, open))
    for event in events:
        if isinstance(event, entrants.OfCampaign):
            id, entrant = event.campaign, league.campaigns[event.campaign]
            write.last["entrant", league.id, id] = partial(_store_entrant, league.id, id, entrant)
        elif isinstance(event, seasons.SeasonPlanned):
            write.last["season", league.id, event.season] = partial(_plan, league.id, event.terms)
        elif isinstance(event, seasons.StandingsRecorded):
            write.last.pop(("season", league.id, event.season), None)
            write.effects.append(partial(_close, league.id, league.campaigns, event))


def _store_seasons(league: str, open: dict[str, Terms], transaction: Transaction) -> None:
    transaction.execute(
        "INSERT INTO leagues VALUES (?, ?, ?, ?) "
        "ON CONFLICT (league) DO UPDATE SET seasons = excluded.seasons",
        league,
        _SEASONS.dump_json(open),
        *[microseconds()] * 2,
    )


def _store_entrant(league: str, stream: str, entrant: Entrant, transaction: Transaction) -> None:
    transaction.execute("DELETE FROM entrants WHERE league = ? AND stream = ?", league, stream)
    if entrant.status == "playing":
        adjustments = _ADJUSTMENTS.dump_json(entrant.adjustments)
        transaction.insert("entrants", [(league, stream, entrant.name, adjustments)])
    recompute_standings(league, stream, transaction)


def _plan(league: str, terms: Terms, transaction: Transaction) -> None:
    """A season is mostly planned before any play, and then costs nothing in any league."""
    for (stream,) in transaction.query(
        "SELECT stream FROM entrants e WHERE league = ? AND EXISTS (SELECT 1 FROM gains g "
        "WHERE g.stream = e.stream AND played_on >= ? AND played_on <= ?) ORDER BY stream",
        league,
        str(terms.starts),
        str(terms.ends),
    ):
        recompute_standings(league, stream, transaction)


def _close(
    league: str,
    campaigns: Mapping[str, Entrant],
    record: seasons.StandingsRecorded,
    transaction: Transaction,
) -> None:
    finals = {each.campaign: each.results for each in record.finals}
    sql = "SELECT stream FROM standings WHERE league = ? AND season = ? AND board = 'parties'"
    live = [] if record.reason else transaction.query(sql, league, record.season)
    for stream in sorted({*finals, *(stream for (stream,) in live)}):
        rows = _rows(record.season, finals.get(stream, ()), campaigns[stream].name)
        _replace(transaction, league, stream, [record.season], rows)


def recompute_standings(league: str, stream: str, transaction: Transaction) -> None:
    """Works out one campaign's places on the all-time board and in each open season."""
    found = transaction.query(
        "SELECT seasons, name, adjustments, roster FROM leagues l "
        "LEFT JOIN entrants e ON e.league = l.league AND e.stream = ? "
        "LEFT JOIN rosters r ON r.league = l.league AND r.stream = e.stream WHERE l.league = ?",
        stream,
        league,
    )
    for open_json, name, adjustments_json, roster_json in found:
        open, rows = _SEASONS.validate_json(open_json), []
        if roster_json:
            roster = _ROSTER.validate_json(roster_json)
            adjustments = _ADJUSTMENTS.validate_json(adjustments_json)
            rows = _rows(ALL_TIME, scoring.adjusted(roster, adjustments, None), name)
            for season, terms in open.items():
                gains = tallies.gains(transaction, stream, terms)
                results = scoring.season_results(roster, gains, terms)
                rows += _rows(season, scoring.adjusted(results, adjustments, season), name)
        _replace(transaction, league, stream, [ALL_TIME, *open], rows)


def _rows(season: str, results: Sequence[Result], campaign: str) -> list[Row]:
    return [(season, *place[:-1], +place.dead, campaign) for place in scoring.places(results)]


def _replace(
    transaction: Transaction, league: str, stream: str, boards: Sequence[str], rows: Sequence[Row]
) -> None:
    """Ends the campaign's rows that differ in these seasons, and begins the new ones."""
    where = "WHERE league = ? AND stream = ? AND until IS NULL"
    current = transaction.query(f"SELECT {_PLACE} FROM standings {where}", league, stream)
    old = {row for row in current if row[0] in boards}
    if old == set(rows):
        return
    now = microseconds()
    [(version,)] = transaction.query(
        "UPDATE leagues SET version = CASE WHEN version < ? THEN ? ELSE version + 1 END "
        "WHERE league = ? RETURNING version",
        now,
        now,
        league,
    )
    transaction.execute_many(
        f"UPDATE standings SET until = ? {where} AND season = ? AND board = ? AND subject = ?",
        [(version, league, stream, *row[:3]) for row in old.difference(rows)],
    )
    transaction.insert(
        "standings", [(league, stream, *r, version, None) for r in rows if r not in old]
    )
    transaction.execute("DELETE FROM standings WHERE until < ?", now - KEPT_MICROSECONDS)
