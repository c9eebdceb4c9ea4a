"""How a file's rows compare with those that were imported before."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import NamedTuple, Self

from domain import names

# The first release wrote two more parts in place of the last.
_ROW_ID = re.compile(r"(\d{4}-\d\d-\d\d)/([0-9a-f]{12})/(?:(\d{1,9})|[0-9a-f]{12}/\d+)")

Changes = tuple[tuple[str, int], ...]


def spelling(name: str) -> str:
    return sha256(names.folded(name).encode()).hexdigest()[:12]


class RowId(NamedTuple):
    """What an entry keeps of the row that it came from, as its command's `row`."""

    day: date
    # Of the character's name, as the sheet had it.
    spelling: str
    # A log may come in several files, each a part of it. A file that has grown is the same part.
    part: int

    def __str__(self) -> str:
        return f"{self.day}/{self.spelling}/{self.part}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None for a row that a program posted under an id of its own."""
        try:
            match = _ROW_ID.fullmatch(text)
            return (
                cls(date.fromisoformat(match[1]), match[2], int(match[3] or 0)) if match else None
            )
        except ValueError:
            return None


class Key(NamedTuple):
    """Rows are alike if these are. So a sheet can be sorted, or its notes reworded, freely."""

    day: date
    # An id, or the name of somebody who is not in the campaign yet.
    character: str
    changes: Changes

    @classmethod
    def of(cls, day: date, character: str, changes: Mapping[str, int]) -> Self:
        return cls(day, character, tuple(sorted((n, by) for n, by in changes.items() if by)))


@dataclass(frozen=True)
class ImportedRow:
    entry: int
    id: RowId
    # As it came from the sheet, and as it counts now: None once a correction has voided it.
    key: Key
    standing: Key | None


@dataclass(frozen=True)
class Comparison:
    # The places in the file of the rows that were not imported before.
    new: list[int]
    # Imported rows that count, and that the file lacks.
    missing: list[ImportedRow]
    # Imported rows that the file still has as they were before a correction.
    corrected: list[ImportedRow]
    # The part of the log that the new rows plainly add to. None if that takes asking.
    part: int | None
    # The file repeats some rows, and lacks only older ones than its own. So none is an edit.
    overlaps: bool
    # The parts that the file has rows of.
    parts: set[int]
    # Missing rows that the file seems to have under other dates.
    redated: list[ImportedRow]


def compare(imported: Sequence[ImportedRow], file: Sequence[Key]) -> Comparison:
    last_day = max((row.standing.day for row in imported if row.standing), default=date.min)
    left, found, corrected = Counter(file), set(), []
    for as_imported in (False, True):
        for n, row in enumerate(imported):
            key = row.key if as_imported else row.standing
            if n not in found and key and left[key]:
                left[key] -= 1
                found.add(n)
                corrected += [row] if as_imported else []
    new = []
    for n in reversed(range(len(file))):
        if left[file[n]]:
            left[file[n]] -= 1
            new.append(n)
    missing = [row for n, row in enumerate(imported) if row.standing and n not in found]
    parts = {imported[n].id.part for n in found}
    part: int | None = None
    if redated := list(_redated(missing, [file[n] for n in new])):
        return Comparison(new[::-1], missing, corrected, None, False, parts, redated)
    if not parts:
        if all(key.day > last_day for key in file):
            part = next_part(imported)
    elif parts.isdisjoint(row.id.part for row in missing):
        # Other parts may be left out, but only from before this file, and it only adds after them.
        latest = max(row.id.part for row in imported if row.standing or row.id.part in parts)
        runs_on = latest in parts and all(
            file[n].day > row.key.day for n in new[-1:] for row in missing
        )
        if not new or (runs_on and not corrected):
            part = max(parts)
    cut = max((row.standing.day for row in missing if row.standing), default=date.min)
    runs_past = all(key.day >= cut for key in file) and all(file[n].day > cut for n in new)
    return Comparison(new[::-1], missing, corrected, part, bool(found) and runs_past, parts, [])


def _redated(missing: Sequence[ImportedRow], new: Sequence[Key]) -> Iterator[ImportedRow]:
    """An earlier file's rows that come again with their dates mended.

    Either half of its rows, or of the new ones, match but for the year or a swap of day and month,
    or each of its nights comes again on another date.
    """
    parts: dict[int, list[tuple[ImportedRow, Key]]] = defaultdict(list)
    for row in missing:
        parts[row.id.part].append((row, row.standing or row.key))
    yearless, evenings = Counter(map(_yearless, new)), _evenings(new)
    for rows in parts.values():
        keys = [key for _, key in rows]
        same = Counter(map(_yearless, keys)) & yearless
        if same and same.total() * 2 >= min(len(keys), len(new)):
            days = [key.day for key in keys if _yearless(key) in same]
            first, last = min(days), max(days)
            yield from (row for row, key in rows if first <= key.day <= last)
        # A few rows, or equal shares for all, may well come again on another night.
        elif (
            len({key[1:] for key in keys}) > 2
            and len({key.changes for key in keys}) > 1
            and all(evenings[rows] >= count for rows, count in _evenings(keys).items())
        ):
            yield from (row for row, _ in rows)


def _yearless(key: Key) -> Hashable:
    """What stays of a row when its year is mended, or its day and month are swapped."""
    return frozenset((key.day.month, key.day.day)), key.character, key.changes


def _evenings(keys: Iterable[Key]) -> Counter[Hashable]:
    """The rows of each date, without the date."""
    days: dict[date, list[tuple[str, Changes]]] = defaultdict(list)
    for key in keys:
        days[key.day].append((key.character, key.changes))
    return Counter(tuple(sorted(rows)) for rows in days.values())


def next_part(imported: Sequence[ImportedRow]) -> int:
    return max((row.id.part + 1 for row in imported), default=0)


def kept_in_place(old: Sequence[Hashable], new: Sequence[Hashable]) -> dict[int, int]:
    """As many of `old` as can stay where they are if it becomes `new`, each with its new place."""
    places: dict[Hashable, deque[int]] = defaultdict(deque)
    for n, item in enumerate(new):
        places[item].append(n)
    pairs = [(n, places[item].popleft()) for n, item in enumerate(old) if places[item]]
    # The longest run of pairs whose new places rise, found by patience sorting.
    ends: list[tuple[int, int]] = []
    before: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in pairs:
        pile = bisect_left(ends, pair[1], key=lambda end: end[1])
        before[pair] = ends[pile - 1] if pile else None
        ends[pile : pile + 1] = [pair]
    kept, last = {}, ends[-1] if ends else None
    while last:
        kept[last[0]] = last[1]
        last = before[last]
    return dict(sorted(kept.items()))
