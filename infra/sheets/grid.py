"""From a file's bytes to the cells of the one table in it."""

import csv
import json
import subprocess
import sys
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from domain.names import folded, listed
from domain.refusal import Malformed, TooLarge

FILE_BYTES = 2 * 1024 * 1024
ROWS = 10_000

Grid = list[list[str]]

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HEADER_WITHIN = 100
_SECONDS = 15
_SPELLINGS = {"notes": "note", "xp": "exp", "story": "stories", "character name": "character"}


def heading(cell: str) -> str:
    name = folded(cell).strip(':"')
    return _SPELLINGS.get(name, name)


def is_header(row: list[str]) -> bool:
    return {"date", "character"} <= set(map(heading, row))


def read_grid(data: bytes, sheet: str | None = None) -> Grid:
    """Every row from the top, so that a row's place in the list is its number in the sheet."""
    grid = _workbook(data, sheet) if data.startswith(_WORKBOOKS) else _text(data)
    if sum(any(row) for row in grid) > ROWS + _HEADER_WITHIN:
        raise TooLarge("too_many_rows", f"The limit is {ROWS:,} rows. Import the sheet in parts.")
    return grid


def _no_header() -> Malformed:
    return Malformed(
        "no_header",
        f"None of the first {_HEADER_WITHIN} rows is a header with `date` and `character` in it.",
    )


def _text(data: bytes) -> Grid:
    # A sheet is full of digits and punctuation, which must not count as a sign of a wrong guess.
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise Malformed("unreadable_sheet", "This is not CSV text or xlsx. Save it as CSV UTF-8.")
    for separator in _SEPARATORS:
        if any(map(is_header, islice(_rows(text, separator), _HEADER_WITHIN))):
            grid = list(_rows(text, separator))
            _check_quotes(text, separator, len(grid))
            return grid
    raise _no_header()


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(
            StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
    except csv.Error as error:
        raise Malformed("unreadable_sheet", f"This CSV cannot be read: {error}.") from None


def _check_quotes(text: str, separator: str, rows: int) -> None:
    """A quote that is never closed would swallow every row after it, in silence."""
    *_, last = _rows(f"{text}\nend", separator)
    if last != ["end"]:
        raise Malformed("unclosed_quote", f"A quote that opens in row {rows} is never closed.")


def _workbook(data: bytes, sheet: str | None) -> Grid:
    program = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        read = subprocess.run(
            program, input=data, capture_output=True, timeout=_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise Malformed(
            "unreadable_sheet",
            "This workbook is damaged, locked with a password, or too large once opened. "
            "Save its log as CSV.",
        ) from None
    sheets: dict[str, Grid] = json.loads(read.stdout)
    logs = [name for name, grid in sheets.items() if any(map(is_header, grid[:_HEADER_WITHIN]))]
    chosen = [name for name in logs if sheet is None or folded(name) == folded(sheet)]
    if not logs:
        raise _no_header()
    if len(chosen) != 1:
        raise Malformed("which_sheet", f"Name one as `sheet`: {listed(logs, 'or')}.", field="sheet")
    return sheets[chosen[0]]
