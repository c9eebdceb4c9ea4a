"""Works one campaign's places on a league's boards out from the tables, under the write lock."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pydantic import TypeAdapter

from domain.league.results import Result
from domain.league.state import Entrant, League, Season
from domain.league.terms import Terms
from infra.store.database import Reads, Transaction, marks
from infra.views import board_rows, people, references, tallies
from infra.views.board_rows import ALL_TIME, BoardRow
from infra.views.people import PeopleBoard
from projections.league import points, scoring, strikes
from projections.league.counting import Counting, counting_for
from projections.league.nights import NightKey, moved_nights, nights
from projections.league.tallies import Gain, Roster

ROSTER = TypeAdapter(Roster)
ENTRANT = TypeAdapter(Entrant)
SEASONS = TypeAdapter(dict[str, Terms])
SUMS: TypeAdapter[scoring.Sums] = TypeAdapter(scoring.Sums)
# Both logs say that the campaign is in the league, or that it left with the same entry.
_AGREED = "r.stream = e.stream AND r.league = e.league AND r.left_at = e.left_at"


class Moved(NamedTuple):
    """Every gain of some entries, before a batch and after it."""

    before: Sequence[Gain]
    after: Sequence[Gain]
    # Before and after, if the batch is the campaign's own. The league's may move anybody's score.
    rosters: tuple[Roster, Roster] | None = None


def recompute(
    league: str, stream: str, transaction: Transaction, moved: Moved | None = None
) -> None:
    """On the all-time board and in each open season. Given what `moved`, it reads no other gain."""
    known = moved and moved.rosters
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
        rows: list[BoardRow] = []
        summed, off, whole = [], set(boards), set(boards)
        if roster_json:
            roster = known[1] if known else ROSTER.validate_json(roster_json)
            said = ENTRANT.validate_json(entrant_json)
            entrant = references.holding(transaction, stream, said)
            # Most entries move no score. A reference that has broken may take an adjustment away.
            known = known if entrant is said else None
            if moved and known and known[0] == roster and not (moved.before or moved.after):
                return
            if moved and entrant.strikes:
                moved = _with_strikes(transaction, stream, entrant, moved)
            sql = f"SELECT season, sums FROM board_sums {where}"
            kept: dict[str, bytes] = dict(transaction.query(sql, *key))
            for season, terms in boards.items():
                if not entrant.is_in(season):
                    continue
                off.remove(season)
                board = PeopleBoard(league, season)
                counting = counting_for(league, bool(holds_imports), entrant, season or None, terms)
                since, circle, was = None, None, []
                if moved and season in kept:
                    since = moved, (sums := SUMS.validate_json(kept[season]))
                    if known:
                        circle = scoring.circle(*known, sums, [*moved.before, *moved.after])
                        was = scoring.results_among(circle or (), known[0], sums, counting)
                sums = _count(transaction, board, stream, roster, counting, since)
                summed.append((*key, season, SUMS.dump_json(sums)))
                now = scoring.results_among(circle or (), roster, sums, counting)
                # With none of them left on the board, only the others can say if a party is.
                if circle is not None and (now or not was):
                    whole.remove(season)
                    _amend(transaction, board, stream, entrant.name, was, now)
                else:
                    results = scoring.results(roster, sums, counting)
                    rows += rows_of(stream, season, results, entrant.name)
            transaction.execute_many(
                "INSERT INTO board_sums VALUES (?, ?, ?, ?) "
                "ON CONFLICT (stream, league, season) DO UPDATE SET sums = excluded.sums",
                summed,
            )
        for season in sorted(off):
            people.recount(transaction, PeopleBoard(league, season), stream, ())
        if whole:
            replace(transaction, league, stream, sorted(whole), rows)


def _amend(
    transaction: Transaction,
    board: PeopleBoard,
    stream: str,
    campaign: str,
    was: Sequence[Result],
    now: Sequence[Result],
) -> None:
    """The rows of one circle, whose part of the party's row takes the place of what it was."""
    if was == now:
        return
    league, season = board
    old, new = (set(rows_of(stream, season, each, campaign)) for each in (was, now))
    before, after = ({row for row in each if row.board == "parties"} for each in (old, new))
    stood = board_rows.current(
        transaction, league, stream, "season = ? AND board = 'parties'", season
    )
    score = sum(row.score for row in (*stood, *after)) - sum(row.score for row in before)
    raw = sum(row.raw for row in (*stood, *after)) - sum(row.raw for row in before)
    party = _row(stream, season, scoring.Place("parties", "", score, raw), campaign)
    board_rows.replace(transaction, league, old - before | stood, new - after | {party})


def _count(
    transaction: Transaction,
    board: PeopleBoard,
    stream: str,
    roster: Roster,
    counting: Counting,
    since: tuple[Moved, scoring.Sums] | None,
) -> scoring.Sums:
    """Brings its nights up to date, and gives its sums: afresh, or from what they were."""
    dated = counting.terms is not None
    adjusted = points.adjustments_of(stream, counting.adjustments, roster.characters)
    if since is None:
        counted = counting.counted(gains_for(transaction, stream, counting))
        played = points.results_of(stream, nights(counted, counting.final))
        people.recount(transaction, board, stream, [*played, *adjusted])
        return scoring.add({}, counted, dated=dated)
    moved, kept = since
    before, after = counting.counted(moved.before), counting.counted(moved.after)
    if adjusted or not moved.after:
        people.recount(transaction, board, stream, adjusted, [points.NO_NIGHT])
    _recount_nights(transaction, board, stream, counting, moved_nights(before, after))
    sums = scoring.add(kept, after, dated=dated)
    return scoring.add(sums, before, -1, dated=dated)


def _recount_nights(
    transaction: Transaction,
    board: PeopleBoard,
    stream: str,
    counting: Counting,
    some: set[NightKey],
) -> None:
    if not some:
        return
    gains = tallies.at_stake(transaction, stream, counting.struck) if counting.followed else []
    by_entry = {}
    for night in some:
        for seq, own in groupby(tallies.of_night(transaction, stream, *night), attrgetter("seq")):
            by_entry[seq] = list(own)
    gains = _beside([gain for own in by_entry.values() for gain in own], gains)
    counted = (g for g in counting.counted(gains) if (g.played_on, g.session) in some)
    played = points.results_of(stream, nights(counted, counting.final))
    people.recount(transaction, board, stream, list(played), some)


def _beside(gains: Sequence[Gain], others: Sequence[Gain]) -> list[Gain]:
    entries = {gain.seq for gain in gains}
    return sorted([*gains, *(g for g in others if g.seq not in entries)], key=lambda g: g.seq)


def _with_strikes(reads: Reads, stream: str, entrant: Entrant, moved: Moved) -> Moved:
    """Plain play has nothing to do with a strike. A ruling or a correction may."""
    struck, entries = {each.entry for each in entrant.strikes}, {gain.seq for gain in moved.after}
    if struck.isdisjoint(entries) and not any(map(strikes.bears, moved.after)):
        return moved
    others = [gain for gain in tallies.at_stake(reads, stream, struck) if gain.seq not in entries]
    return moved._replace(before=_beside(moved.before, others), after=_beside(moved.after, others))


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
        before, after = old.counted(gains), new.counted(gains)
        scoring.add(scoring.add(sums, after, dated=False), before, -1, dated=False)
        board = PeopleBoard(league, ALL_TIME)
        _recount_nights(transaction, board, stream, new, moved_nights(before, after))
        transaction.insert("board_sums", [(*key, ALL_TIME, SUMS.dump_json(sums))])


def sums_of(reads: Reads, stream: str, counting: Counting) -> scoring.Sums:
    gains = counting.counted(gains_for(reads, stream, counting))
    return scoring.add({}, gains, dated=counting.terms is not None)


def season_sums(reads: Reads, league: str, season: str, stream: str) -> scoring.Sums:
    """Of a season that is open."""
    sql = "SELECT sums FROM board_sums WHERE stream = ? AND league = ? AND season = ?"
    rows = reads.query(sql, stream, league, season)
    return SUMS.validate_json(rows[0][0]) if rows else {}


def roster_in(reads: Reads, league: str, stream: str) -> Roster | None:
    """As the campaign's own log last gave it."""
    rows = reads.query("SELECT roster FROM rosters WHERE stream = ? AND league = ?", stream, league)
    return ROSTER.validate_json(rows[0][0]) if rows else None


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


def rows_of(stream: str, season: str, results: Sequence[Result], campaign: str) -> list[BoardRow]:
    return [_row(stream, season, place, campaign) for place in scoring.places(results)]


def _row(stream: str, season: str, p: scoring.Place, campaign: str) -> BoardRow:
    return BoardRow(
        *(stream, season, p.board, p.subject, points.key_of(p.score), p.score, p.raw),
        *(p.seat, p.character, +p.dead, +p.retired, campaign),
    )


def replace(
    transaction: Transaction,
    league: str,
    stream: str,
    boards: Sequence[str],
    rows: Sequence[BoardRow],
) -> None:
    """The campaign's rows in these seasons, on each board but that of people."""
    among = f"season IN ({marks(boards)}) AND board <> 'people'"
    old = board_rows.current(transaction, league, stream, among, *boards)
    board_rows.replace(transaction, league, old, set(rows))
