"""Putting rows in the order of play, and checking a running balance along it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import time
from itertools import groupby, pairwise

from domain.names import folded
from infra.spreadsheets.rows import Fault, Row


@dataclass(frozen=True)
class Opening:
    """What a character's first balance says that they had before their first row."""

    row: Row
    number: str
    amount: int


def is_newest_first(rows: Sequence[Row]) -> bool:
    moments = [(row.played_on, row.at or time.min) for row in rows]
    steps = [(a > b) - (a < b) for a, b in pairwise(moments)]
    return sum(steps) > 0


def in_order(rows: Sequence[Row]) -> list[Row]:
    """One tab's rows, oldest first. Within a date, a balance shows which way they run."""
    readings = [_sorted(rows), _sorted(rows[::-1])]
    # Rows that share one written date were listed from the top, however the dates run.
    if is_newest_first(rows) and not any(row.date_above for row in rows):
        readings.reverse()
    return min(readings, key=lambda reading: len(check_balances(reading)[0]))


def merged(tabs: Sequence[Sequence[Row]]) -> list[Row]:
    return _sorted([row for tab in tabs for row in tab])


def _sorted(rows: Sequence[Row]) -> list[Row]:
    untimed = {row.played_on for row in rows if row.at is None}
    return sorted(rows, key=lambda r: (r.played_on, time.min if r.played_on in untimed else r.at))


def check_balances(
    rows: Sequence[Row], called: Mapping[str, str] | None = None
) -> tuple[list[Fault], list[Opening]]:
    faults, openings = [], []
    first: dict[str, Row] = {}
    running: Counter[tuple[str, str]] = Counter()
    checked: set[tuple[str, str]] = set()
    unread = {folded(row.character) for row in rows if row.faults}
    for row in rows:
        if (who := folded(row.character)) in unread:
            continue
        first.setdefault(who, row)
        running.update({(who, number): by for number, by in row.changes.items()})
        for number, balance in row.balances.items():
            expected, running[who, number] = running[who, number], balance
            if (who, number) not in checked:
                openings.append(Opening(first[who], number, balance - expected))
            elif balance != expected:
                faults.append(
                    row.fault(
                        f"The balance is {balance}, but {row.character}'s "
                        f"{called[number] if called else number} adds up to {expected}."
                    )
                )
            checked.add((who, number))
    return faults, openings


def gains_first(rows: Sequence[Row], score: str | None) -> Iterator[Row]:
    """A sorted sheet may list what was spent above what was found on the same date."""

    def held(row: Row) -> dict[str, int]:
        """A score is not spent, and may fall below zero."""
        return {number: by for number, by in row.changes.items() if number != score}

    def spends(row: Row) -> tuple[bool, bool]:
        changes = held(row).values()
        return min(changes, default=0) < 0, max(changes, default=0) < 0

    running: Counter[tuple[str, str]] = Counter()
    for _, group in groupby(rows, key=lambda row: row.played_on):
        day, lowest = list(group), 0
        for row in day:
            for number, by in held(row).items():
                running[key := (folded(row.character), number)] += by
                lowest = min(lowest, running[key] if by < 0 else 0)
        if lowest < 0:
            day.sort(key=spends)
        yield from day
