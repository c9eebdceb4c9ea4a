"""Tallies: what a league knows of each of its campaigns' play, entry by entry."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import partial

from domain.league.state import Terms
from infra.store.database import Reads, Row, Transaction
from infra.store.pending import PendingWrite
from infra.views.view import Table
from projections.league.tallies import Gain, Tally

TABLES = (
    Table(
        "gains",
        "stream",
        """(stream {text}, seq BIGINT, nth BIGINT, hero TEXT, source TEXT, amount BIGINT,
        played_on {text}, recorded_on TEXT, in_league INTEGER, present INTEGER,
        PRIMARY KEY (stream, seq, nth)){clustered}""",
        ("gains_by_date ON gains (stream, played_on)",),
    ),
    Table(
        "measures",
        "stream",
        """(stream {text}, seq BIGINT, name TEXT, amount BIGINT,
        PRIMARY KEY (stream, seq, name)){clustered}""",
    ),
)


def _rows(stream: str, tally: Tally) -> dict[str, list[Row]]:
    gains = [
        (stream, g.seq, n, *g[1:4], str(g.played_on), str(g.recorded_on), +g.in_league, +g.present)
        for n, g in enumerate(tally.gains)
    ]
    return {"gains": gains, "measures": [(stream, *key, n) for key, n in tally.measures.items()]}


def add(write: PendingWrite, stream: str, tally: Tally) -> None:
    for table, rows in _rows(stream, tally).items():
        write.rows[table] += rows


def replace(write: PendingWrite, stream: str, first: int, last: int, tally: Tally) -> None:
    """Puts `tally` in place of all that is known of those entries."""
    for table, rows in _rows(stream, tally).items():
        write.effects.append(partial(_replace, table, (stream, first, last), rows))


def _replace(table: str, span: Row, rows: Sequence[Row], transaction: Transaction) -> None:
    transaction.execute(f"DELETE FROM {table} WHERE stream = ? AND seq BETWEEN ? AND ?", *span)
    transaction.insert(table, rows)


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


def measures(reads: Reads, league: str, only: str | None = None) -> dict[str, dict[str, int]]:
    """The totals of each campaign that is in the league by its own log too."""
    totals: dict[str, dict[str, int]] = defaultdict(dict)
    condition, params = ("AND e.stream = ?", [only]) if only else ("", [])
    for stream, name, amount in reads.query(
        "SELECT m.stream, m.name, sum(m.amount) FROM entrants e "
        "JOIN rosters r ON r.stream = e.stream AND r.league = e.league "
        f"JOIN measures m ON m.stream = e.stream WHERE e.league = ? {condition} "
        "GROUP BY m.stream, m.name",
        league,
        *params,
    ):
        totals[stream][name] = int(amount)
    return totals
