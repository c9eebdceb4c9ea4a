"""Numbers as people type them. What could mean two things is never guessed at."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from decimal import Decimal

from domain import limits
from domain.names import folded
from infra.spreadsheets.questions import DecimalMark

_NUMBER = re.compile(r"[+-]?\d{1,20}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?", re.ASCII)
# Accountants write a loss as (3) or 3-.
_LOSS = re.compile(r"\((\d.*)\)|(\d.*)-")
# With two marks, the first can only be for thousands.
_TWO_MARKS = re.compile(r"[+-]?\d{1,3}([.,])\d{3}(?:\1\d{3}|(?!\1)[.,]\d*)", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])(\d{3})", re.ASCII)
_SPACING = re.compile(r"(?<=\d)[ '](?=\d{3}(?!\d))|(?<=[+-]) |(?<=\() | (?=\))")
_CURRENCY = re.compile(r"[$€£¥] ?(?=[-+(\d])|(?<=\d) ?[$€£¥]")
_UNIT = re.compile(r"(?<=[\d)]) ?([^\W\d]+(?: [^\W\d]+)?)\.?(?=\)?$)")
_ANY_UNIT = ("pt", "pts", "point", "points")
_NOTHING = re.compile(r"[-\u2010-\u2015]*")
# What people write for one who was not there. An x may as well mean that they were.
_AWAY = re.compile(
    r"\(?(?:abs|absent|away|ill|sick|excused|missed|missing|out|off|no|none|n/?a|n\.a|dnp|"
    r"no[ -]?show|not (?:here|there|present)|did(?: not|n't) (?:play|come|attend)|"
    r"(?:on )?(?:holiday|vacation))\.?\)?"
)
_MARKS: dict[str, DecimalMark] = {".": "point", ",": "comma"}


def plain(cell: str) -> str:
    return folded(cell[:200]).replace("−", "-").replace("–", "-").removeprefix("'")


def is_blank(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(plain(cell)))


def is_away(cell: str) -> bool:
    """Whether one person's cell for one night says that they did not play."""
    return is_blank(cell) or bool(_AWAY.fullmatch(plain(cell)))


def _figure(cell: str) -> tuple[str, str | None]:
    """The cell without its unit, and that unit."""
    text = _CURRENCY.sub("", plain(cell[:100]))
    unit = _UNIT.search(text)
    text = _SPACING.sub("", _UNIT.sub("", text))
    if loss := _LOSS.fullmatch(text):
        text = f"-{loss[1] or loss[2]}"
    return text, unit[1] if unit else None


def looks_like_a_number(cell: str) -> bool:
    text, _ = _figure(cell)
    return bool(_NUMBER.fullmatch(text) or _TWO_MARKS.fullmatch(text))


def two_readings(cell: str) -> dict[DecimalMark, int]:
    """1,000 is one or a thousand, by the decimal mark. 1,200 is no such, as 1.2 is not whole."""
    grouped = _GROUPED.fullmatch(_figure(cell)[0])
    if grouped is None or grouped[2] != "000":
        return {}
    small = int(grouped[0][:-4])
    return {name: small if mark == grouped[1] else 1000 * small for mark, name in _MARKS.items()}


def decimal_mark(cells: Iterable[str]) -> DecimalMark | None:
    """The one that these cells use, if some of them show it and none shows otherwise."""
    certain: set[str] = set()
    likely: set[str] = set()
    for text, _ in map(_figure, set(cells)):
        if marks := _TWO_MARKS.fullmatch(text):
            certain |= _MARKS.keys() - {marks[1]}
        elif grouped := _GROUPED.fullmatch(text):
            likely |= _MARKS.keys() - {grouped[1]} if grouped[2] != "000" else set()
        elif _NUMBER.fullmatch(text):
            certain |= _MARKS.keys() & set(text)
    shown = certain or likely
    return _MARKS[shown.pop()] if len(shown) == 1 else None


def whole_number(cell: str, units: Collection[str] = (), decimal: DecimalMark | None = None) -> int:
    """`units` are the words that may follow it. Any other might be worth more, or less."""
    text, unit = _figure(cell)
    if _NOTHING.fullmatch(text):
        return 0
    if marks := _TWO_MARKS.fullmatch(text):
        text = text.replace(marks[1], "")
    elif grouped := _GROUPED.fullmatch(text):
        if decimal is None and grouped[2] == "000":
            raise ValueError(f"{cell} could be thousands or a decimal. Write it without the mark")
        if decimal != _MARKS[grouped[1]]:
            text = text.replace(grouped[1], "")
    # Folding would make a footnote's raised digit part of the number.
    odd = len(cell) > 100 or any(unicodedata.category(letter) == "No" for letter in cell)
    number = Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) and not odd else None
    if number is None or number != int(number):
        raise ValueError(f"{cell} is not a whole number")
    if unit and unit not in units and unit not in _ANY_UNIT:
        raise ValueError(f"{cell} is in another unit than its column")
    if abs(number) > limits.AMOUNT:
        raise ValueError(f"{cell} is over the limit of {limits.AMOUNT}")
    return int(number)
