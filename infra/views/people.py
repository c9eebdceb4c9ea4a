"""The people board: each seat's result in each night, whose it is, and what those come to.

A night is counted again when one of its gains moves, and with it that date of each who was there.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Set
from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter

from infra.log.view import Table
from infra.store.database import Reads, Row, Transaction, marks, pages
from infra.views import board_rows
from infra.views.board_rows import BoardRow
from projections.league import points
from projections.league.nights import NightKey
from projections.league.points import NightResult, PeopleTerms, Totals

TOTALS = TypeAdapter(Totals)
TABLES = (
    # `who` is a person, or else the campaign and seat of a row that is nobody's.
    # Were it clustered, SQLite would read a whole board to find a few people.
    Table(
        "night_results",
        "league",
        """(league {text}, season {text}, who {text}, stream {text}, seat {text}, kind {text},
        gain BIGINT, played_on {text}, night BIGINT, came BIGINT, is_final INTEGER,
        place INTEGER, ahead INTEGER, tied INTEGER, field INTEGER,
        PRIMARY KEY (league, season, stream, played_on, night, seat, kind))""",
        ("night_results_of ON night_results (league, season, who, played_on)",),
    ),
    Table(
        "people_totals",
        "league",
        """(league {text}, season {text}, who {text}, totals {blob},
        PRIMARY KEY (league, season, who))""",
    ),
    Table(
        "seat_people",
        "league",
        """(league {text}, stream {text}, seat {text}, person TEXT,
        PRIMARY KEY (league, stream, seat))""",
    ),
    Table(
        "people_terms",
        "league",
        "(league {text}, season {text}, terms TEXT, PRIMARY KEY (league, season))",
    ),
)
_RESULT = (
    "who, stream, seat, kind, gain, played_on, night, came, is_final, place, ahead, tied, field"
)
_ON_BOARD = "league = ? AND season = ?"
# A result, with whose it is.
Owned = tuple[str, NightResult]


class PeopleBoard(NamedTuple):
    league: str
    season: str


def _plain(who: str, result: NightResult) -> Row:
    return who, *result[:4], str(result.played_on), *result[5:7], +result.final, *result[8:]


def _result(row: Row) -> NightResult:
    return NightResult._make(
        (*row[1:5], date.fromisoformat(row[5]), *row[6:8], bool(row[8]), *row[9:])
    )


def results(
    reads: Reads,
    board: PeopleBoard,
    whose: Iterable[str],
    first: date = date.min,
    last: date = date.max,
) -> dict[str, list[NightResult]]:
    found: dict[str, list[NightResult]] = {who: [] for who in whose}
    for page in pages(sorted(found)):
        sql = f"SELECT {_RESULT} FROM night_results WHERE {_ON_BOARD} AND who IN ({marks(page)})"
        sql += " AND played_on >= ? AND played_on <= ?"
        for row in reads.query(sql, *board, *page, str(first), str(last)):
            found[row[0]].append(_result(row))
    return found


def results_at(
    reads: Reads, board: PeopleBoard, stream: str, nights: Iterable[NightKey] | None = None
) -> list[Owned]:
    """Of one campaign, each with whose it is: in these nights, or else in all."""
    sql = f"SELECT {_RESULT} FROM night_results WHERE {_ON_BOARD} AND stream = ?"
    if nights is None:
        rows = reads.query(sql, *board, stream)
    else:
        sql += " AND played_on = ? AND night = ?"
        rows = [row for day, n in nights for row in reads.query(sql, *board, stream, str(day), n)]
    return [(row[0], _result(row)) for row in rows]


def sittings(reads: Reads, board: PeopleBoard) -> list[Row]:
    """Whose it is, the campaign, the seat, the date and the night, of all who played or ran one."""
    sql = f"SELECT who, stream, seat, played_on, night FROM night_results WHERE {_ON_BOARD}"
    return reads.query(f"{sql} AND kind IN ('played', 'ran')", *board)


def terms_of(reads: Reads, board: PeopleBoard) -> PeopleTerms:
    rows = reads.query(f"SELECT terms FROM people_terms WHERE {_ON_BOARD}", *board)
    return PeopleTerms.model_validate_json(rows[0][0]) if rows else PeopleTerms()


def recount(
    transaction: Transaction,
    board: PeopleBoard,
    stream: str,
    now: Collection[NightResult],
    nights: Iterable[NightKey] | None = None,
    whose: Callable[[str], str | None] | None = None,
) -> None:
    """These take the place of the campaign's results in those nights, or else of all of them.

    `whose` gives a seat's person, where that is not whoever has it now.
    """
    whose = whose or _people_of(transaction, board.league, stream, {r.seat for r in now}).get
    old = set(results_at(transaction, board, stream, nights))
    new = {(points.who(stream, each.seat, whose(each.seat)), each) for each in now}
    if old == new:
        return
    transaction.execute_many(
        f"DELETE FROM night_results WHERE {_ON_BOARD} AND stream = ? "
        "AND played_on = ? AND night = ? AND seat = ? AND kind = ?",
        [(*board, stream, str(r.played_on), r.session, r.seat, r.kind) for _, r in old - new],
    )
    transaction.insert("night_results", [(*board, *_plain(*each)) for each in new - old])
    terms = terms_of(transaction, board)
    _store(transaction, board, terms, _moved(transaction, board, terms, old - new, new - old))


def _moved(
    reads: Reads, board: PeopleBoard, terms: PeopleTerms, gone: Set[Owned], come: Set[Owned]
) -> dict[str, Totals]:
    """The totals of all whose results have just changed, from those dates alone."""
    totals, days = {who: Totals() for who, _ in gone | come}, [r.played_on for _, r in gone | come]
    for page in pages(sorted(totals)):
        sql = f"SELECT who, totals FROM people_totals WHERE {_ON_BOARD} AND who IN ({marks(page)})"
        totals |= {who: TOTALS.validate_json(kept) for who, kept in reads.query(sql, *board, *page)}
    now = results(reads, board, totals, min(days), max(days))
    was = {who: [each for each in own if (who, each) not in come] for who, own in now.items()}
    for who, each in gone:
        was[who].append(each)
    tied = {who for who, own in totals.items() if own.ties_dates_together(terms.terms)}
    for who, own in totals.items():
        own.add(was[who], terms.terms, -1).add(now[who], terms.terms)
    tied.update(who for who, own in totals.items() if own.ties_dates_together(terms.terms))
    return totals | _afresh(reads, board, terms, tied)


def _afresh(
    reads: Reads, board: PeopleBoard, terms: PeopleTerms, whose: Iterable[str]
) -> dict[str, Totals]:
    found = results(reads, board, whose)
    return {who: Totals().add(own, terms.terms) for who, own in found.items()}


def _people_of(reads: Reads, league: str, stream: str, seats: Collection[str]) -> dict[str, str]:
    sql = "SELECT seat, person FROM seat_people WHERE league = ? AND stream = ? AND seat IN"
    return {
        seat: person
        for page in pages(sorted(seats))
        for seat, person in reads.query(f"{sql} ({marks(page)})", league, stream, *page)
    }


def relink(
    transaction: Transaction,
    league: str,
    open: Iterable[str],
    seats: Mapping[tuple[str, str], tuple[str | None, str | None]],
) -> None:
    """Each seat, by its campaign, has the person whose it was and the one whose it is."""
    sql = "DELETE FROM seat_people WHERE league = ? AND stream = ? AND seat = ?"
    transaction.execute_many(sql, [(league, *seat) for seat in seats])
    linked = [(league, *seat, now) for seat, (_, now) in seats.items() if now]
    transaction.insert("seat_people", linked)
    moves = [(points.who(*s, now), points.who(*s, was), *s) for s, (was, now) in seats.items()]
    for board in (PeopleBoard(league, season) for season in open):
        transaction.execute_many(
            "UPDATE night_results SET who = ? "
            f"WHERE who = ? AND stream = ? AND seat = ? AND {_ON_BOARD}",
            [(*move, *board) for move in moves],
        )
        _rank(transaction, board, {who for move in moves for who in move[:2]})


def set_terms(transaction: Transaction, board: PeopleBoard, terms: PeopleTerms) -> None:
    if (was := terms_of(transaction, board)) == terms:
        return
    transaction.execute(f"DELETE FROM people_terms WHERE {_ON_BOARD}", *board)
    transaction.insert("people_terms", [(*board, terms.model_dump_json())])
    if was.terms == terms.terms:
        _rank(transaction, board, was.entered ^ terms.entered)
    else:
        sql = f"SELECT DISTINCT who FROM night_results WHERE {_ON_BOARD}"
        _rank(transaction, board, {who for (who,) in transaction.query(sql, *board)})


def campaigns_on(reads: Reads, board: PeopleBoard) -> set[str]:
    sql = f"SELECT DISTINCT stream FROM night_results WHERE {_ON_BOARD}"
    return {stream for (stream,) in reads.query(sql, *board)} - {points.NO_CAMPAIGN}


def _rank(transaction: Transaction, board: PeopleBoard, whose: Collection[str]) -> None:
    if whose:
        terms = terms_of(transaction, board)
        _store(transaction, board, terms, _afresh(transaction, board, terms, whose))


def _store(
    transaction: Transaction, board: PeopleBoard, terms: PeopleTerms, totals: Mapping[str, Totals]
) -> None:
    transaction.execute_many(
        "INSERT INTO people_totals VALUES (?, ?, ?, ?) "
        "ON CONFLICT (league, season, who) DO UPDATE SET totals = excluded.totals",
        [(*board, who, TOTALS.dump_json(own)) for who, own in totals.items()],
    )
    old, new = set[BoardRow](), set[BoardRow]()
    subjects: dict[str, list[str]] = defaultdict(list)
    for who, own in totals.items():
        stream, subject = points.row_of(who)
        subjects[stream].append(subject)
        if found := points.score_of(who, own, terms):
            figures = found.key, points.hundredths(found.score), found.raw
            row = BoardRow(stream, board.season, "people", subject, *figures)
            new.add(row._replace(results=found.results))
    for stream, some in subjects.items():
        for page in pages(some):
            among = f"season = ? AND board = 'people' AND subject IN ({marks(page)})"
            old |= board_rows.current(transaction, board.league, stream, among, board.season, *page)
    board_rows.replace(transaction, board.league, old, new)
