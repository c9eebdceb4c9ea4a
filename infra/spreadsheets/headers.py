"""Finding the row that heads a tab's table, and any list that is kept beside that table."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from domain.names import folded
from infra.spreadsheets.cells import is_away, is_blank, looks_like_a_number
from infra.spreadsheets.columns import COLUMNS, HEADER_WITHIN, Grid, Vocabulary
from infra.spreadsheets.dates import readings
from infra.spreadsheets.questions import Answers

# What a column holds is told from this many of its cells.
_SAMPLED = 100
# Whether a row is of dates or of numbers is told from this many of its cells.
_GLANCED = 30

_DIGIT = re.compile(r"\d")
# Under a heading of Date these are dates, but anywhere else they are more likely amounts.
_AMOUNT = re.compile(r"\d+(?:[.,]\d+)?")


class Header(NamedTuple):
    # How surely it is one, from 1 to 4. A table with no headings has 0, and no cells.
    rank: int
    cells: Sequence[str]
    # The number of its row, which is how many rows lie above the table's first.
    row: int
    # Whether its dates each head a night's numbers.
    nights: bool = False


def is_figure(cell: str) -> bool:
    return bool(_DIGIT.search(cell[:100]) and (looks_like_a_number(cell) or readings(cell)))


def is_date(cell: str) -> bool:
    return is_figure(cell) and bool(readings(cell)) and not _AMOUNT.fullmatch(cell.strip())


def is_amount(cell: str) -> bool:
    return is_figure(cell) and not is_date(cell)


def sampled(body: Grid, at: int) -> list[str]:
    filled = (row[at].strip() for row in body if at < len(row) and not is_blank(row[at]))
    return list(islice(filled, _SAMPLED))


def are_numbers(cells: Iterable[str], is_number: Callable[[str], bool] = is_amount) -> bool:
    """Whether most are, apart from those that say that somebody was away."""
    return mostly([is_number(cell) for cell in cells if not is_away(cell)])


def mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) >= len(answers) > 0


def glance(row: Sequence[str]) -> dict[int, str]:
    """Its first filled cells, by their place."""
    return dict(islice(((at, cell) for at, cell in enumerate(row) if cell.strip()), _GLANCED))


def _role(cell: str, vocabulary: Vocabulary, answers: Answers) -> str:
    return folded(answers.column.get(folded(cell[:100]), "")) or vocabulary.role_of(cell) or ""


def header_rank(row: Sequence[str], vocabulary: Vocabulary, answers: Answers) -> tuple[int, int]:
    """How surely a row is a header by itself, from 0 to 4, and then how many headings it has."""
    cells = [cell[:100] for cell in row[:COLUMNS] if cell.strip()]
    roles = {_role(cell, vocabulary, answers) for cell in cells}
    keys = roles & {"date", "character"}
    if len(keys) == 2:
        return 4, len(cells)
    if len(cells) < 2 or any(map(is_figure, cells)):
        return 0, 0
    counts = any(map(vocabulary.counts, roles))
    return 3 if keys and (counts or "player" in roles) else 2 if keys else 1, len(cells)


def find_header(grid: Grid, vocabulary: Vocabulary, answers: Answers) -> Header | None:
    """None if the tab has neither headings nor numbers."""
    search = _Search(grid, vocabulary, answers)
    header = search.surest()
    if header and search.heads_dates(header):
        return header
    if nights := max(search.nights(header), key=lambda found: found[0], default=None):
        return nights[1]
    # Words alone, below rows of numbers, are a row that has no numbers.
    if header and (header.rank > 1 or not rows_above(grid, header)):
        return header
    if not any(is_amount(cell) for row in grid[:HEADER_WITHIN] for cell in glance(row).values()):
        return None
    # A word on its own is a title.
    seen = (glance(row).values() for row in grid)
    return Header(
        0, (), next(n for n, c in enumerate(seen) if len(c) > 1 or any(map(is_figure, c)))
    )


def rows_above(grid: Grid, header: Header) -> list[int]:
    """The numbers of those above the header that look like the table's own, and not its title."""
    width = min(len(glance(header.cells)), 3)
    above = enumerate((glance(row).values() for row in grid[: max(header.row - 1, 0)]), 1)
    return [n for n, cells in above if len(cells) >= width and any(map(is_amount, cells))]


class _Search:
    def __init__(self, grid: Grid, vocabulary: Vocabulary, answers: Answers) -> None:
        self._grid, self._vocabulary, self._answers = grid, vocabulary, answers
        self._rows = list(enumerate(grid[:HEADER_WITHIN], 1))

    def _roles(self, cells: Sequence[str]) -> dict[int, str]:
        return {at: _role(c, self._vocabulary, self._answers) for at, c in glance(cells).items()}

    def _under(self, row: int, at: int) -> list[str]:
        return sampled(self._grid[row : row + HEADER_WITHIN], at)

    def surest(self) -> Header | None:
        """The first of the surest, and of the widest if in doubt."""
        ranks = {n: header_rank(cells, self._vocabulary, self._answers) for n, cells in self._rows}
        known = any(rank > 1 for rank, _ in ranks.values())
        for n, cells in self._rows:
            if not ranks[n][0] and self._borne_out(n, cells, or_undated=not known):
                words = [cell for cell in cells[:COLUMNS] if not is_figure(cell)]
                ranks[n] = header_rank(words, self._vocabulary, self._answers)
        ranks = {n: (rank, width if rank < 3 else 0) for n, (rank, width) in ranks.items() if rank}
        row = max(ranks, key=ranks.__getitem__, default=0)
        return Header(ranks[row][0], self._grid[row - 1], row) if row else None

    def _borne_out(self, row: int, cells: Sequence[str], *, or_undated: bool) -> bool:
        """Figures beside its headings leave a row a header, if it heads what they promise."""
        roles = self._roles(cells)
        undated = or_undated and "character" in roles.values()
        return any(
            any(map(is_figure, self._under(row, at)[:1]))
            for at, role in roles.items()
            if role == "date" or (undated and self._vocabulary.counts(role))
        )

    def heads_dates(self, header: Header) -> bool:
        """Date may also stand in the corner above the names, for the dates to its right."""
        places = [at for at, role in self._roles(header.cells).items() if role == "date"]
        across = sum(map(is_date, glance(header.cells).values())) > 0
        under = (cell for at in places for cell in self._under(header.row, at))
        return any(map(is_date if across else readings, under))

    def nights(self, other: Header | None) -> Iterator[tuple[int, Header]]:
        """Each row that could head a column for each night, after how many nights it has."""
        for row, cells in self._rows:
            keyed = not {"character", "player", "date"}.isdisjoint(self._roles(cells).values())
            places = [at for at, cell in glance(cells).items() if is_date(cell)]
            if keyed and not places and (other is None or other.rank < 2 or other.row == row):
                places = [at for at, cell in glance(cells).items() if readings(cell)]
            several = len(places) > 1
            # A title may hold a date too, and then the header is below it.
            if other is None or other.row == row:
                in_place = True
            elif other.row < row:
                in_place = other.rank < 3
            elif other.rank > 2 and not rows_above(self._grid, other):
                continue
            else:
                in_place = other.rank == 1 and (keyed or several)
            under = (cell for at in places[:5] for cell in self._under(row, at)[:10])
            if (keyed and several) or (in_place and are_numbers(under)):
                yield len(places) + keyed, Header(2, cells, row, nights=True)


def list_beside(
    header: Header, body: Grid, vocabulary: Vocabulary, used: Sequence[int]
) -> set[int]:
    """The columns past an empty one that have a figure where their headings would be.

    `used` are those that are not empty.
    """
    titles = {at: "".join(header.cells[at : at + 1]) for at in used}
    keys = (
        at for key in ("date", "character") for at in used if vocabulary.role_of(titles[at]) == key
    )
    first = next(keys, used[0] if used else 0)

    def is_the_tables(at: int) -> bool:
        if is_figure(titles[at]):
            return header.nights and bool(readings(titles[at]))
        counts = bool(titles[at].strip()) and are_numbers(sampled(body, at))
        return counts or at == first

    found: set[int] = set()
    for _, run in groupby(enumerate(used), key=lambda each: each[1] - each[0]):
        block = [at for _, at in run]
        if any(is_figure(titles[at]) for at in block) and not any(map(is_the_tables, block)):
            found.update(block)
    return found
