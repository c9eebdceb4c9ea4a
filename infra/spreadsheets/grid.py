"""From a file's bytes to the cells of each of its tabs."""

import csv
import json
import subprocess
import sys
from collections.abc import Collection, Iterator
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from domain.names import listed
from domain.refusal import Malformed
from infra.spreadsheets.columns import HEADER_WITHIN, Grid, Vocabulary
from infra.spreadsheets.headers import glance, header_rank, is_figure
from infra.spreadsheets.questions import Answers

FILE_BYTES = 2 * 1024 * 1024

# In a short sheet these cannot be told apart, so any but the Western one must be stated.
CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1259), 437, 850, 874, 932, 949, 950)),
    "gbk",
    "mac_roman",
)
_ASSUMED = "cp1252"
_SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
SECONDS = 15


class Grids(NamedTuple):
    # Every row from the top, so that a row's place in the list is its number in the sheet.
    # CSV is one tab with no name.
    tabs: dict[str, Grid]
    hidden: Collection[str] = ()
    assumed_encoding: str | None = None


def read_grids(data: bytes, vocabulary: Vocabulary, answers: Answers) -> Grids:
    if data.startswith(_WORKBOOKS):
        return _workbook(data)
    text, used = _decoded(data, answers.encoding)
    lines = StringIO(text.rstrip("\r\n") + "\n", newline="").readlines()

    def fit(separator: str) -> tuple[int, ...]:
        """Known headings tell best, and then the dates and numbers that come out whole."""
        rows = [row for row, _ in islice(_rows(lines, separator), HEADER_WITHIN)]
        header = max((header_rank(row, vocabulary, answers) for row in rows), default=(0, 0))
        if header[0] > 1:
            return 1, *header
        figures = sum(is_figure(cell) for row in rows if row[1:] for cell in glance(row).values())
        # If another does as well, the commas are inside the numbers.
        return 0, figures, *header, figures > 0 and separator != ","

    grid = list(_checked(lines, max(_SEPARATORS, key=fit)))
    assumed = used == _ASSUMED and not answers.encoding
    return Grids({"": grid}, assumed_encoding=used if assumed else None)


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    if encoding and encoding not in CODE_PAGES:
        known = listed(CODE_PAGES, "or")
        raise Malformed("unknown_encoding", f"The encoding can be {known}.", field="encoding")
    # A sheet is full of digits and punctuation, which must not count as a sign of a wrong guess.
    matches = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", encoding or _ASSUMED],
        threshold=10,
        preemptive_behaviour=False,
    )
    # Valid UTF-8 is no accident, however much better another reading scores.
    best = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if best is None or "\0" in str(best):
        raise Malformed(
            "unreadable_sheet",
            "This is neither a workbook nor text in a known encoding. "
            "Save it as CSV UTF-8, or state its encoding.",
        )
    return str(best), best.encoding


def _rows(
    lines: list[str], separator: str, *, strict: bool = False
) -> Iterator[tuple[list[str], int]]:
    """Each row, with the number of the line that it ends on."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for row in reader:
            yield row, reader.line_num
    except csv.Error as error:
        raise Malformed("unreadable_sheet", f"This CSV cannot be read: {error}.") from None


def _checked(lines: list[str], separator: str) -> Iterator[list[str]]:
    """A stray quote would swallow the rows after it in silence, up to the next quote or the end."""
    start = 0
    for number, (row, end) in enumerate(_rows(lines, separator), 1):
        if end - start > 1 or "".join(row).endswith("\n"):
            own = [*lines[start : end - 1], lines[end - 1].rstrip()]
            try:
                list(_rows(own, separator, strict=True))
            except Malformed:
                raise Malformed(
                    "unclosed_quote", f"A quote that opens in row {number} is never closed."
                ) from None
        start = end
        yield row


def _workbook(data: bytes) -> Grids:
    program = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        read = subprocess.run(program, input=data, capture_output=True, timeout=SECONDS, check=True)
    except subprocess.SubprocessError:
        raise Malformed(
            "unreadable_sheet",
            "This is no workbook, or it is damaged, locked with a password, or too large once "
            "opened. Save its log as CSV UTF-8.",
        ) from None
    found = json.loads(read.stdout)
    if "fault" in found:
        raise Malformed("unreadable_sheet", found["fault"])
    return Grids(found["tabs"], found["hidden"])
