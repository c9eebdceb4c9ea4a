"""The rows of a league's boards. Each holds for some versions, so that paging sees one board."""

import time
from collections.abc import Set
from typing import NamedTuple

from infra.log.view import Table
from infra.store.database import Reads, Transaction

# The board that counts no season.
ALL_TIME = ""
# A replaced row is kept this long, for readers who are paging through the board as it was.
KEPT_MICROSECONDS = 3_600 * 10**6
# A row holds from version `since` of its league's boards, and until version `until`.
TABLE = Table(
    "standings",
    "league",
    """(league {text}, stream {text}, season {text}, board {text}, subject {text}, standing {text},
    score BIGINT, raw BIGINT, seat TEXT, name TEXT, dead INTEGER, retired INTEGER,
    campaign TEXT, results BIGINT, in_party BIGINT, since BIGINT, until BIGINT)""",
    (
        "standings_in_order ON standings (league, season, board, standing, stream, subject)",
        "standings_of_campaign ON standings (league, stream, until, season, board, subject)",
        "standings_ended ON standings (until) WHERE until IS NOT NULL",
    ),
)


class BoardRow(NamedTuple):
    # It is empty for a person, who belongs to no one campaign.
    stream: str
    season: str
    board: str
    subject: str
    # Rows stand in the order of these, and share a rank where they are equal.
    standing: str
    # On the people board, in hundredths.
    score: int
    raw: int
    seat: str | None = None
    name: str | None = None
    dead: int = 0
    retired: int = 0
    campaign: str = ""
    results: int | None = None
    in_party: int = 0


COLUMNS = ", ".join(BoardRow._fields)
_CURRENT = "WHERE league = ? AND stream = ? AND until IS NULL"


def microseconds() -> int:
    return time.time_ns() // 1000


def current(
    reads: Reads, league: str, stream: str, condition: str, *params: object
) -> set[BoardRow]:
    sql = f"SELECT {COLUMNS} FROM standings {_CURRENT} AND {condition}"
    return set(map(BoardRow._make, reads.query(sql, league, stream, *params)))


def first(
    reads: Reads, league: str, season: str, board: str, limit: int
) -> tuple[list[BoardRow], int]:
    """Those who share the first rank, and how many more of them there are."""
    on_board = "FROM standings WHERE league = ? AND season = ? AND board = ? AND until IS NULL"
    rows = reads.query(
        f"SELECT {COLUMNS}, count(*) OVER () {on_board} "
        f"AND standing = (SELECT min(standing) {on_board}) ORDER BY stream, subject LIMIT ?",
        *(*(league, season, board) * 2, limit),
    )
    return [BoardRow._make(row[:-1]) for row in rows], rows[0][-1] - len(rows) if rows else 0


def replace(transaction: Transaction, league: str, old: Set[BoardRow], new: Set[BoardRow]) -> None:
    """Ends the rows that differ, and begins the new ones."""
    if old == new:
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
        f"UPDATE standings SET until = ? {_CURRENT} AND season = ? AND board = ? AND subject = ?",
        [(version, league, *row[:4]) for row in old - new],
    )
    transaction.insert("standings", [(league, *row, version, None) for row in new - old])
    transaction.execute("DELETE FROM standings WHERE until < ?", now - KEPT_MICROSECONDS)
