"""Works one campaign's places on a league's boards out from the tables, under the write lock."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import TypeAdapter

from domain.league.seasons import Result
from domain.league.state import Entrant, League, Season, Terms
from infra.store.database import Reads, Row, Transaction
from infra.views import references, tallies
from projections.league import scoring, strikes
from projections.league.counting import Counting, counting_for
from projections.league.tallies import Gain, Roster

# The board that counts no season.
ALL_TIME = ""
# A replaced row is kept this long, for readers who are paging through the board as it was.
KEPT_MICROSECONDS = 3_600 * 10**6
ROSTER = TypeAdapter(Roster)
ENTRANT = TypeAdapter(Entrant)
SEASONS = TypeAdapter(dict[str, Terms])
SUMS: TypeAdapter[scoring.Sums] = TypeAdapter(scoring.Sums)
# Both logs say that the campaign is in the league, or that it left with the same entry.
_AGREED = "r.stream = e.stream AND r.league = e.league AND r.left_at = e.left_at"
_PLACE = "season, board, subject, score, raw, seat, name, dead, retired, campaign"


class Moved(NamedTuple):
    """Every gain of some entries, before a batch and after it."""

    before: Sequence[Gain]
    after: Sequence[Gain]


def microseconds() -> int:
    return time.time_ns() // 1000


def recompute(
    league: str, stream: str, transaction: Transaction, moved: Moved | None = None
) -> None:
    """On the all-time board and in each open season. Given what `moved`, it reads no other gain."""
    found = transaction.query(
        "SELECT seasons, holds_imports, entrant, roster FROM leagues l "
        "LEFT JOIN entrants e ON e.league = l.league AND e.stream = ? "
        f"LEFT JOIN rosters r ON {_AGREED} WHERE l.league = ?",
        stream,
        league,
    )
    where, key = "WHERE stream = ? AND league = ?", (stream, league)
    if moved is None:
        transaction.execute(f"DELETE FROM board_sums {where}", *key)
    for open_json, holds_imports, entrant_json, roster_json in found:
        boards: dict[str, Terms | None] = {ALL_TIME: None, **SEASONS.validate_json(open_json)}
        rows, summed = [], []
        if roster_json:
            roster, entrant = ROSTER.validate_json(roster_json), ENTRANT.validate_json(entrant_json)
            entrant = references.holding(transaction, stream, entrant)
            if moved and entrant.strikes:
                moved = _with_strikes(transaction, stream, entrant, moved)
            sql = f"SELECT season, sums FROM board_sums {where}"
            kept: dict[str, bytes] = dict(transaction.query(sql, *key))
            for season, terms in boards.items():
                if not entrant.is_in(season):
                    continue
                counting = counting_for(league, bool(holds_imports), entrant, season or None, terms)
                if moved and season in kept:
                    sums, dated = SUMS.validate_json(kept[season]), terms is not None
                    scoring.add(sums, counting.counted(moved.after), dated=dated)
                    scoring.add(sums, counting.counted(moved.before), -1, dated=dated)
                else:
                    sums = sums_of(transaction, stream, counting)
                summed.append((*key, season, SUMS.dump_json(sums)))
                rows += rows_of(season, scoring.results(roster, sums, counting), entrant.name)
            transaction.execute_many(
                "INSERT INTO board_sums VALUES (?, ?, ?, ?) "
                "ON CONFLICT (stream, league, season) DO UPDATE SET sums = excluded.sums",
                summed,
            )
        replace(transaction, league, stream, list(boards), rows)


def _beside(gains: Sequence[Gain], others: Sequence[Gain]) -> list[Gain]:
    entries = {gain.seq for gain in gains}
    return sorted([*gains, *(g for g in others if g.seq not in entries)], key=lambda g: g.seq)


def _with_strikes(reads: Reads, stream: str, entrant: Entrant, moved: Moved) -> Moved:
    """Plain play has nothing to do with a strike. A ruling or a correction may."""
    struck, entries = {each.entry for each in entrant.strikes}, {gain.seq for gain in moved.after}
    if struck.isdisjoint(entries) and not any(map(strikes.bears, moved.after)):
        return moved
    others = [gain for gain in tallies.at_stake(reads, stream, struck) if gain.seq not in entries]
    return Moved(_beside(moved.before, others), _beside(moved.after, others))


def gains_for(reads: Reads, stream: str, counting: Counting) -> list[Gain]:
    """All that it needs in order to count."""
    gains = tallies.gains(reads, stream, counting.terms)
    if counting.followed and counting.terms:
        return _beside(gains, tallies.at_stake(reads, stream, counting.struck))
    return gains


def amend_all_time(league: str, stream: str, entrant: Entrant, transaction: Transaction) -> None:
    """Before `entrant` is stored. Of all that a league says of a member, only strikes tell."""
    where, key = "WHERE stream = ? AND league = ?", (stream, league)
    found = transaction.query(
        f"SELECT sums, (SELECT entrant FROM entrants {where}) "
        f"FROM board_sums {where} AND season = ?",
        *(*key, *key, ALL_TIME),
    )
    transaction.execute(f"DELETE FROM board_sums {where} AND season = ?", *key, ALL_TIME)
    for sums_json, was_json in found if entrant.is_in(ALL_TIME) else ():
        sums, was = SUMS.validate_json(sums_json), ENTRANT.validate_json(was_json)
        said = (references.holding(transaction, stream, each) for each in (was, entrant))
        old, new = (counting_for(league, False, each, None, None) for each in said)
        same = old.followed == new.followed
        gains = [] if same else tallies.at_stake(transaction, stream, old.struck | new.struck)
        scoring.add(sums, new.counted(gains), dated=False)
        scoring.add(sums, old.counted(gains), -1, dated=False)
        transaction.insert("board_sums", [(*key, ALL_TIME, SUMS.dump_json(sums))])


def sums_of(reads: Reads, stream: str, counting: Counting) -> scoring.Sums:
    gains = counting.counted(gains_for(reads, stream, counting))
    return scoring.add({}, gains, dated=counting.terms is not None)


def season_sums(reads: Reads, league: str, season: str, stream: str) -> scoring.Sums:
    """Of a season that is open."""
    sql = "SELECT sums FROM board_sums WHERE stream = ? AND league = ? AND season = ?"
    rows = reads.query(sql, stream, league, season)
    return SUMS.validate_json(rows[0][0]) if rows else {}


def rosters(
    reads: Reads, league: League, season: Season | None, stream: str | None = None
) -> dict[str, Roster]:
    """Of each campaign that is on that board by both logs."""
    condition, only = ("AND e.stream = ?", [stream]) if stream else ("ORDER BY e.stream", [])
    rows = reads.query(
        "SELECT e.stream, roster FROM entrants e JOIN rosters r "
        f"ON {_AGREED} WHERE e.league = ? {condition}",
        league.id,
        *only,
    )
    return {id: ROSTER.validate_json(roster) for id, roster in rows if league.ranks(id, season)}


def rows_of(season: str, results: Sequence[Result], campaign: str) -> list[Row]:
    return [(season, *p[:-2], +p.dead, +p.retired, campaign) for p in scoring.places(results)]


def replace(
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


def version(reads: Reads, league: str) -> int:
    """It grows whenever any of the league's boards changes."""
    rows = reads.query("SELECT version FROM leagues WHERE league = ?", league)
    return int(rows[0][0]) if rows else 0
