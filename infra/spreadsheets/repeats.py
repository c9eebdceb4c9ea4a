"""Tells rows that were pasted twice from things that happened twice."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from math import gcd

from domain.names import folded
from infra.spreadsheets.rows import Row


@dataclass(frozen=True)
class Repeat:
    """A line of the sheet that says just what an earlier one does."""

    # Their places among the rows that were given. A line may have a row for each character.
    places: list[int]
    original: int
    # False where one line came again far from its like, which is too little to tell by.
    pasted: bool


@dataclass(frozen=True)
class _Line:
    tab: str
    day: date
    places: list[int]
    amounts: Hashable
    # The place of the first line that is like it, which may be its own.
    first: int


def repeats(rows: Sequence[Row], tabs: Sequence[str]) -> list[Repeat]:
    """In the order of the sheet. Equal rows among the others of their night are left out."""
    lines = _lines(rows, tabs)
    # How many times the date or the tab has changed, down to each line.
    blocks, pasted = [0], set[int]()
    for n in range(1, len(lines)):
        blocks.append(
            blocks[-1] + ((lines[n].tab, lines[n].day) != (lines[n - 1].tab, lines[n - 1].day))
        )
    for original, copy in _runs(lines):
        run, first = [lines[n] for n in copy], lines[original]
        telling = blocks[original] != blocks[copy[0]] or len({x.amounts for x in run}) > 1
        # Two tabs may be two dungeons of one night, with the same shares.
        if len({x.day for x in run}) > 1 or (telling and first.tab == run[0].tab):
            pasted.update(copy)
    pasted.update(_doubled(lines, {(lines[n].tab, lines[n].day) for n in pasted}))
    return [
        Repeat(line.places, lines[line.first].places[0], n in pasted)
        for n, line in enumerate(lines)
        if n in pasted or blocks[line.first] != blocks[n]
    ]


def _lines(rows: Sequence[Row], tabs: Sequence[str]) -> list[_Line]:
    order = {tab: n for n, tab in enumerate(tabs)}
    places: dict[tuple[int, int, date], list[int]] = defaultdict(list)
    for n, row in enumerate(rows):
        places[order.get(row.tab, 0), row.number, row.played_on].append(n)
    firsts: dict[Hashable, int] = {}
    lines: list[_Line] = []
    for _, own in sorted(places.items()):
        parts, row = [rows[n] for n in own], rows[own[0]]
        amounts = frozenset(frozenset(each.changes.items()) for each in parts)
        said = frozenset(
            (folded(each.character), *each.changes.items(), None, *each.balances.items())
            for each in parts
        )
        first = firsts.setdefault((row.played_on, row.at, row.note, said), len(lines))
        lines.append(_Line(row.tab, row.played_on, own, amounts, first))
    return lines


def _runs(lines: Sequence[_Line]) -> Iterator[tuple[int, range]]:
    """Each run of lines, not all alike, that came earlier too: where it did, and the run."""
    kinds = [line.first for line in lines]
    starts: dict[tuple[int, ...], int] = {}
    for n in range(len(kinds) - 1):
        starts.setdefault((kinds[n], kinds[n + 1]), n)
    n = 0
    while n < len(kinds) - 1:
        start, length = starts[kinds[n], kinds[n + 1]], 0
        while (
            length < min(n - start, len(kinds) - n) and kinds[start + length] == kinds[n + length]
        ):
            length += 1
        if len({*kinds[n : n + length]}) > 1:
            yield start, range(n, n + length)
        n += length or 1


def _doubled(lines: Sequence[_Line], seen: set[tuple[str, date]]) -> Iterator[int]:
    """The copies in a tab or a night that has every one of its lines again, however sorted."""
    groups: dict[tuple[str, date | None], list[int]] = defaultdict(list)
    for n, line in enumerate(lines):
        if (line.tab, line.day) not in seen:
            groups[line.tab, line.day].append(n)
            groups[line.tab, None].append(n)
    for group in groups.values():
        counts, met = Counter(lines[n].first for n in group), Counter[int]()
        if len(counts) > 1 and (times := gcd(*counts.values())) > 1:
            for n in group:
                met[kind := lines[n].first] += 1
                if met[kind] > counts[kind] // times:
                    yield n
