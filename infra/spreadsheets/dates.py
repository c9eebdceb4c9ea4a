"""Dates as people type them. One order of day and month holds for a whole file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from itertools import pairwise
from typing import NamedTuple

from infra.spreadsheets.cells import plain
from infra.spreadsheets.questions import Answers, DateOrder, Question

# Nobody kept a log of a role-playing game before this.
FIRST_YEAR = 1974
# A date this far from all the others is more likely a slip than a break in play.
_GAP = timedelta(days=3653)
_HALF_YEAR = timedelta(days=183)
# Stands in for a year that is not written. It has a 29 February.
_NO_YEAR = 4

_TIME = re.compile(
    r"(?:,? at |,? |t)(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))"
    r" ?(?:([ap])\.?m\.?)? ?([a-z]*) ?(?:([+-])(\d\d?):?(\d\d)?)?(?: \(.*\))?$",
    re.ASCII,
)
# Hours from UTC. Names that several zones share, such as CST and IST, are not here.
_ZONES = {
    "z": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "aest": 10,
    "aedt": 11, "edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8,
}  # fmt: skip
_NUMERIC = re.compile(r"(\d{1,4}) ?([-/. ]) ?(\d{1,2})(?: ?\2 ?(\d{1,4}))?\.?", re.ASCII)
_MONTHS = "january february march april may june july august september october november december"
_FILLER = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|st|nd|rd|th|of")
# A date cell that has lost its format shows as days since this one.
_EPOCH = date(1899, 12, 30)
_ORDERS: dict[DateOrder, str] = {"dmy": "Day first", "mdy": "Month first", "ymd": "Year first"}


class When(NamedTuple):
    day: date
    at: time | None = None


@dataclass(frozen=True)
class DateCell:
    text: str
    # Such as `Row 3`.
    where: str
    tab: str = ""
    character: str = ""


def _day(year: str | None, month: str | int, day: str) -> date | None:
    with suppress(ValueError):
        if year is None:
            return date(_NO_YEAR, int(month), int(day))
        if len(year) in (2, 4) and len(day) <= 2:
            century = 0 if len(year) == 4 else 1900 if int(year) >= 70 else 2000
            found = date(century + int(year), int(month), int(day))
            return found if found.year > _NO_YEAR else None
    return None


def readings(cell: str) -> Mapping[DateOrder, date] | date | None:
    """The date in a cell, or where that depends on the order, the date by each order that fits."""
    text = _TIME.sub("", plain(cell))
    if re.fullmatch(r"[0-9]{8}", text):
        return _day(text[:4], text[4:6], text[6:])
    if re.fullmatch(r"[2-6][0-9]{4}(?:[.,][0-9]+)?", text):
        return _EPOCH + timedelta(days=int(text[:5]))
    words = [word for word in re.findall(r"[^\W\d]+", text) if not _FILLER.fullmatch(word)]
    if not words and (match := _NUMERIC.fullmatch(_FILLER.sub("", text).strip(" ,"))):
        first, mark, second, third = match.groups()
        if len(first) == 4:
            return _day(first, second, third) if third else None
        found: dict[DateOrder, date | None] = {
            "dmy": _day(third, second, first),
            "mdy": _day(third, first, second),
            "ymd": _day(first, second, third) if mark == "-" and third else None,
        }
        return {order: day for order, day in found.items() if day} or None
    numbers = re.findall(r"[0-9]+", text)
    months = [n for n, name in enumerate(_MONTHS.split(), 1) if words and name.startswith(words[0])]
    if len(words) != 1 or len(words[0]) < 3 or len(months) != 1 or len(numbers) not in (1, 2):
        return None
    if len(numbers) == 1:
        return _day(None, months[0], numbers[0])
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return _day(year, months[0], day)


def _with_time(day: date, cell: str, zone: tzinfo | None) -> When | None:
    """A time that names its zone is moved to the campaign's, which may change its date."""
    if not (match := _TIME.search(plain(cell))):
        return When(day)
    hour, minute, second, half, name, sign, hours, minutes = match.groups()
    if name and name not in _ZONES:
        return None
    with suppress(ValueError, OverflowError):
        hour = int(hour) % 12 + 12 * (half == "p") if half else int(hour)
        moment = datetime.combine(day, time(hour, int(minute or 0), int(second or 0)))
        if zone and (name or sign):
            offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
            offset = timedelta(hours=_ZONES.get(name, 0)) + (-offset if sign == "-" else offset)
            moment = moment.replace(tzinfo=timezone(offset)).astimezone(zone)
        return When(moment.date(), moment.time())
    return None


def read_dates(
    cells: Sequence[DateCell],
    answers: Answers,
    zone: tzinfo | None,
    today: date,
    asked: list[Question],
) -> list[When | None]:
    """Each cell's date, or None if it holds none. It adds to `asked` what it cannot tell."""
    days = _in_one_order(cells, answers.date_order, asked)
    yearless = [n for n, day in enumerate(days) if day and day.year == _NO_YEAR]
    if yearless:
        cell = cells[yearless[0]]
        asked.append(
            Question(
                code="year_missing",
                text=f"{cell.where} has {cell.text[:100]}, with no year. "
                "In which year is the earliest such date?",
                field="year",
                answer=str(answers.year) if answers.year else None,
            )
        )
        dated = [(cells[n], day) for n in yearless if (day := days[n])]
        for n, day in zip(yearless, _with_years(dated, answers.year or 2000), strict=True):
            days[n] = day
    if answers.year or not yearless:
        # A date in the future is refused, whatever is answered.
        _check_years(cells, [day if day and day <= today else None for day in days], answers, asked)
    return [_with_time(d, c.text, zone) if d else None for d, c in zip(days, cells, strict=True)]


def _in_one_order(
    cells: Sequence[DateCell], stated: DateOrder | None, asked: list[Question]
) -> list[date | None]:
    """A single 14/03 settles them all."""
    read = [readings(cell.text) for cell in cells]
    open = {n: each for n, each in enumerate(read) if isinstance(each, Mapping)}
    fitting = [order for order in _ORDERS if all(order in each for each in open.values())]
    unsettled = [n for n, each in open.items() if len({each[o] for o in fitting}) > 1]
    if unsettled or not fitting:
        other = "year" if "ymd" in fitting and len(fitting) == 2 else "month"
        cause = "Some dates put the day first, and others the month."
        if unsettled:
            cell = cells[unsettled[0]]
            cause = (
                f"{cell.where} has {cell.text[:100]}, and nothing tells the day from the {other}."
            )
        orders = fitting or list(_ORDERS)[:2]
        asked.append(
            Question(
                code="ambiguous_dates",
                text=f"{cause} State the order, or write dates as 2026-03-14.",
                field="date_order",
                choices={order: _ORDERS[order] for order in orders},
                answer=stated,
            )
        )
    order = stated or (fitting or list(_ORDERS))[0]
    return [each.get(order) if isinstance(each, Mapping) else each for each in read]


def _with_years(dated: Sequence[tuple[DateCell, date]], first: int) -> list[date | None]:
    """A log that runs on from December to January has passed into the next year."""
    steps = [b - a for (x, a), (y, b) in pairwise(dated) if a != b and x.tab == y.tab]
    forward = sum((step > timedelta()) == (abs(step) < _HALF_YEAR) for step in steps)
    newest_first = 2 * forward < len(steps) and min(steps) < timedelta()
    found: list[date | None] = []
    ordered = dated[::-1] if newest_first else dated
    for (_, day), years in zip(ordered, _years_passed(ordered), strict=True):
        found.append(_day(f"{first + years:04}", day.month, str(day.day)))
    return found[::-1] if newest_first else found


def _years_passed(dated: Sequence[tuple[DateCell, date]]) -> Iterator[int]:
    first_row = {cell.character: n for n, (cell, _) in reversed(list(enumerate(dated)))}
    last_row = {cell.character: n for n, (cell, _) in enumerate(dated)}
    years = 0
    yield years
    for n, ((before, was), (cell, day)) in enumerate(pairwise(dated), 1):
        if was - day > _HALF_YEAR / 2:
            # A log that lists one character after another starts again with each.
            anew = first_row[cell.character] == n and last_row[before.character] == n - 1
            years = 0 if anew and first_row[before.character] < n - 1 else years + 1
        yield years


def _check_years(
    cells: Sequence[DateCell], days: Sequence[date | None], answers: Answers, asked: list[Question]
) -> None:
    dated = sorted((day, n) for n, day in enumerate(days) if day)
    odd = [n for day, n in dated[:1] if day.year < FIRST_YEAR]
    for at, ((early, before), (late, after)) in enumerate(pairwise(dated), 1):
        if late - early > _GAP:
            odd.append(before if 2 * at <= len(dated) else after)
    if odd and (day := days[odd[0]]):
        cell = cells[odd[0]]
        asked.append(
            Question(
                code="odd_year",
                text=f"{cell.where} has {cell.text[:100]}. Is the year {day.year} meant? "
                "If it is not, put it right in the file.",
                field="any_year",
                choices={"true": "Yes, take every year as it is written"},
                answer="true" if answers.any_year else None,
            )
        )
