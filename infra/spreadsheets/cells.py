"""Numbers and dates as people type them. What could mean two things is never guessed at."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal

from domain import limits
from domain.names import folded
from domain.refusal import Malformed

DateOrder = Literal["dmy", "mdy", "ymd"]

_NUMBER = re.compile(r"[+-]?\d{1,20}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?", re.ASCII)
# Accountants write a loss as (3) or 3-.
_LOSS = re.compile(r"\((\d.*)\)|(\d.*)-")
# With two marks, the first can only be for thousands.
_TWO_MARKS = re.compile(r"[+-]?\d{1,3}([.,])\d{3}(?:\1\d{3}|(?!\1)[.,]\d*)", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_THOUSANDS = re.compile(r"(?<=\d)[ '](?=\d{3}(?!\d))|(?<=[+-]) ")
_TIME = re.compile(r",?[ t]+\d{1,2}:\d\d.*")
_NUMERIC = re.compile(r"(\d{1,4}) ?([-/. ]) ?(\d{1,2}) ?\2 ?(\d{1,4})\.?", re.ASCII)
_MONTHS = "january february march april may june july august september october november december"
_FILLER = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|st|nd|rd|th|of")
# A date cell that has lost its format shows as days since this one.
_EPOCH = date(1899, 12, 30)


def _plain(cell: str) -> str:
    return folded(cell).replace("−", "-").replace("–", "-").removeprefix("'")


def whole_number(cell: str) -> int:
    text = _THOUSANDS.sub("", _plain(cell))
    if text in ("", "-", "—"):
        return 0
    if loss := _LOSS.fullmatch(text):
        text = f"-{loss[1] or loss[2]}"
    if marks := _TWO_MARKS.fullmatch(text):
        text = text.replace(marks[1], "")
    if _GROUPED.fullmatch(text):
        raise ValueError(f"{cell} could be thousands or a decimal. Write it without the mark")
    # Folding would make a footnote's raised digit part of the number.
    raised = any(unicodedata.category(letter) == "No" for letter in cell)
    number = Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) and not raised else None
    if number is None or number != int(number):
        raise ValueError(f"{cell} is not a whole number")
    if abs(number) > limits.AMOUNT:
        raise ValueError(f"{cell} is over the limit of {limits.AMOUNT}")
    return int(number)


def _day(year: str, month: str | int, day: str) -> date | None:
    with suppress(ValueError):
        if len(year) in (2, 4) and len(day) <= 2:
            century = 0 if len(year) == 4 else 1900 if int(year) >= 70 else 2000
            return date(century + int(year), int(month), int(day))
    return None


def readings(cell: str) -> Mapping[DateOrder, date] | date | None:
    """The date in a cell, or where that depends on the order, the date by each order that fits."""
    text = _TIME.sub("", _plain(cell))
    if re.fullmatch(r"[0-9]{8}", text):
        return _day(text[:4], text[4:6], text[6:])
    if re.fullmatch(r"[2-6][0-9]{4}(?:[.,][0-9]+)?", text):
        return _EPOCH + timedelta(days=int(text[:5]))
    words = [word for word in re.findall(r"[^\W\d]+", text) if not _FILLER.fullmatch(word)]
    if not words and (match := _NUMERIC.fullmatch(_FILLER.sub("", text).strip(" ,"))):
        first, mark, second, third = match.groups()
        if len(first) == 4:
            return _day(first, second, third)
        found: dict[DateOrder, date | None] = {
            "dmy": _day(third, second, first),
            "mdy": _day(third, first, second),
            "ymd": _day(first, second, third) if mark == "-" else None,
        }
        return {order: day for order, day in found.items() if day} or None
    numbers = re.findall(r"[0-9]+", text)
    months = [n for n, name in enumerate(_MONTHS.split(), 1) if words and name.startswith(words[0])]
    if len(words) != 1 or len(words[0]) < 3 or len(months) != 1 or len(numbers) != 2:
        return None
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return _day(year, months[0], day)


def dates(cells: Mapping[int, str], stated: DateOrder | None) -> dict[int, date | None]:
    """Each row's date. One order holds for the whole sheet, so a single 14/03 settles them all."""
    read = {row: readings(cell) for row, cell in cells.items()}
    open = {row: each for row, each in read.items() if isinstance(each, Mapping)}
    orders: list[DateOrder] = [stated] if stated else ["dmy", "mdy", "ymd"]
    fitting = [order for order in orders if all(order in each for each in open.values())]
    unsettled = [row for row, each in open.items() if len({each[o] for o in fitting}) > 1]
    if unsettled or (not fitting and not stated):
        row = (unsettled or list(open))[0]
        other = "year" if "ymd" in fitting and len(fitting) == 2 else "month"
        cause = (
            f"Row {row} has {cells[row][:100]}, and nothing tells the day from the {other}."
            if unsettled
            else "Some dates put the day first, and others the month."
        )
        raise Malformed(
            "ambiguous_dates",
            f"{cause} State the order (date_order, or --date-order) as "
            f"{' or '.join(fitting or orders[:2])}, or write dates as 2026-03-14.",
            field="date_order",
        )
    order = (fitting or orders)[0]
    return {
        row: each.get(order) if isinstance(each, Mapping) else each for row, each in read.items()
    }
