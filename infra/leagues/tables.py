"""Keeps the standings current, inside the transaction of the write that changes them.

A campaign and its league each write their own rows. `recompute_standings` reads only those tables,
under the write lock, so the standings are right in whichever order, and by whichever server.
"""

import time
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial

from pydantic import TypeAdapter

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.league import entrants, seasons
from domain.league.seasons import Result
from domain.league.state import Adjustment, League, Terms
from domain.play.story import Story
from infra.store.database import Effect, Reads, Row, Transaction
from projections.league import scoring, tallies
from projections.league.tallies import Gain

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


def campaign_effect(
    before: Campaign | None, campaign: Campaign, story: Story, window: Sequence[CorrectedEntry]
) -> Effect | None:
    """Replaces what the league knows of the entries in `window`, which `story` comes before."""
    assert campaign.league
    stream, league = campaign.id, campaign.league.league
    roster = tallies.roster(campaign)
    gains = [
        (stream, g.seq, n, *g[1:4], str(g.played_on), str(g.recorded_on), +g.in_league, +g.present)
        for n, g in enumerate(tallies.gains(campaign, league, story, window))
    ]
    measures = [(stream, *measure) for measure in tallies.measures(campaign, story, window)]
    first = window[0].entry.seq
    rewritten = before is None or before.league != campaign.league or first <= before.seq
    moved = rewritten or bool(gains) or (before is not None and tallies.roster(before) != roster)

    def effect(transaction: Transaction) -> None:
        for table in ("gains", "measures") if rewritten else ():
            transaction.execute(f"DELETE FROM {table} WHERE stream = ? AND seq >= ?", stream, first)
        transaction.insert("gains", gains)
        transaction.insert("measures", measures)
        if moved:
            transaction.execute(
                "INSERT INTO rosters VALUES (?, ?, ?) ON CONFLICT (stream) "
                "DO UPDATE SET league = excluded.league, roster = excluded.roster",
                stream,
                league,
                _ROSTER.dump_json(roster),
            )
            recompute_standings(transaction, league, stream)

    return effect if moved or measures else None


def forget_campaign(league: str, stream: str, transaction: Transaction) -> None:
    for table in ("gains", "measures", "rosters"):
        transaction.execute(f"DELETE FROM {table} WHERE stream = ?", stream)
    recompute_standings(transaction, league, stream)


def league_effect(league: League, entries: Iterable[Entry]) -> Effect:
    """Follows a league's new entries, of which `league` is the outcome."""
    touched: set[str] = set()
    planned: set[str] = set()
    records = []
    for event in (event for entry in entries for event in entry.events):
        if isinstance(event, entrants.OfCampaign):
            touched.add(event.campaign)
        elif isinstance(event, seasons.SeasonPlanned):
            planned.add(event.season)
        elif isinstance(event, seasons.StandingsRecorded):
            records.append(event)
    return partial(_follow_league, league, touched, planned, records)


def _follow_league(
    league: League,
    touched: set[str],
    planned: set[str],
    records: Sequence[seasons.StandingsRecorded],
    transaction: Transaction,
) -> None:
    open = {id: season.terms for id, season in league.seasons.items() if not season.records}
    transaction.execute(
        "INSERT INTO leagues VALUES (?, ?, ?, ?) "
        "ON CONFLICT (league) DO UPDATE SET seasons = excluded.seasons",
        league.id,
        _SEASONS.dump_json(open),
        *[microseconds()] * 2,
    )
    # A season is mostly planned before any play, and then costs nothing however large the league.
    played = {
        stream
        for id in planned & open.keys()
        for (stream,) in transaction.query(
            "SELECT stream FROM entrants e WHERE league = ? AND EXISTS (SELECT 1 FROM gains g "
            "WHERE g.stream = e.stream AND played_on >= ? AND played_on <= ?)",
            league.id,
            str(open[id].starts),
            str(open[id].ends),
        )
    }
    for stream in sorted(touched | played):
        transaction.execute(
            "DELETE FROM entrants WHERE league = ? AND stream = ?", league.id, stream
        )
        if league.playing(stream):
            entrant = league.campaigns[stream]
            adjustments = _ADJUSTMENTS.dump_json(entrant.adjustments)
            transaction.insert("entrants", [(league.id, stream, entrant.name, adjustments)])
        recompute_standings(transaction, league.id, stream)
    for record in records:
        finals = {each.campaign: each.results for each in record.finals}
        sql = "SELECT stream FROM standings WHERE league = ? AND season = ? AND board = 'parties'"
        live = [] if record.reason else transaction.query(sql, league.id, record.season)
        for stream in sorted({*finals, *(stream for (stream,) in live)}):
            rows = _rows(record.season, finals.get(stream, ()), league.campaigns[stream].name)
            _replace(transaction, league.id, stream, [record.season], rows)


def recompute_standings(transaction: Transaction, league: str, stream: str) -> None:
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
                results = scoring.season_results(roster, gains(transaction, stream, terms), terms)
                rows += _rows(season, scoring.adjusted(results, adjustments, season), name)
        _replace(transaction, league, stream, [ALL_TIME, *open], rows)


def gains(reads: Reads, stream: str, terms: Terms | None = None) -> list[Gain]:
    first, last = (terms.starts, terms.ends) if terms else (date.min, date.max)
    rows = reads.query(
        "SELECT seq, hero, source, amount, played_on, recorded_on, in_league, present FROM gains "
        "WHERE stream = ? AND played_on >= ? AND played_on <= ?",
        stream,
        str(first),
        str(last),
    )
    day = date.fromisoformat
    return [
        Gain(seq, hero, source, amount, day(played), day(recorded), bool(inside), bool(present))
        for seq, hero, source, amount, played, recorded, inside, present in rows
    ]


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
