"""How remarks and questions name rows, dates and long lists."""

from collections.abc import Collection, Sequence
from datetime import date

from domain.dates import written
from domain.names import listed

_ROWS_NAMED = 30


def where(tab: str, row: int) -> str:
    return f"Row {row} of {tab}" if tab else f"Row {row}"


def rows_named(tab: str, numbers: Sequence[int]) -> str:
    """For the middle of a sentence."""
    named = a_few([*map(str, numbers)], _ROWS_NAMED)
    return f"row{'s' if numbers[1:] else ''} {named}{f' of {tab}' if tab else ''}"


def a_few(words: Sequence[str], most: int) -> str:
    return listed([*words[:most], f"{len(words) - most} more"] if words[most:] else words)


def span(days: Collection[date]) -> str:
    first, last = min(days), max(days)
    return written(first) if first == last else f"{written(first)} to {written(last)}"
