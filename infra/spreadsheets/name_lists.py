"""Reading a list of names as people paste one: from a chat, a mail or a spreadsheet."""

import re

_BULLET = re.compile(r"^(?:\s|[-*+>•·–—◦▪‣●○☐☑✓✔]|\[[ xX]?\]|\(?\d{1,4}[.):](?!\d))+")
_CELL = re.compile(r'\s*"([^"]*)"|([^,;\t]+)')
_ADDRESS = re.compile(r"[<(]?[^\s<(@]{1,100}@[^\s@.]{1,100}\.\S+")
# A number, a date or a telephone's.
_FIGURE = re.compile(r"[\d\s()+./:-]*")
_HEADING = re.compile(r"((full|first|player'?s?) )?names?|players?|people|members?|person", re.I)


def _cells(line: str) -> list[str]:
    found = (quoted or bare for quoted, bare in _CELL.findall(_BULLET.sub("", line)))
    cells = (" ".join(_ADDRESS.sub("", _BULLET.sub("", each)).split()) for each in found)
    return [each for each in cells if not _FIGURE.fullmatch(each)]


def names_in(text: str) -> list[str]:
    """In their order, with any repeats."""
    rows = [(line, cells) for line in text.splitlines() if (cells := _cells(line))]
    columns = None
    if rows[1:] and any(_HEADING.fullmatch(each.rstrip(":")) for each in rows[0][1]):
        (_, headings), *rows = rows
        columns = sum("name" in each.lower() for each in headings) or 1 if headings[1:] else None
    is_table = bool(rows[1:]) and all("\t" in line for line, _ in rows)
    # As in "Lee, Ann".
    is_pairs = bool(rows[2:]) and all(len(cells) == 2 for _, cells in rows)
    if columns or is_table or is_pairs:
        return [" ".join(cells[: columns or 2]) for _, cells in rows]
    return [name for _, cells in rows for name in _with_and(cells)]


def _with_and(cells: list[str]) -> list[str]:
    if not cells[1:]:
        return cells
    return [*cells[:-1], *filter(None, re.split(r"(?:^| )(?:and|&) ", cells[-1]))]
