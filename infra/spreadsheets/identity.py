"""Telling a sheet's new rows from those imported before, and from edits of those."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple, Self

from domain import names
from infra.spreadsheets.rows import SpreadsheetRow


class RowId(NamedTuple):
    """A row is known by its date, character and changes, and by how many alike came before it.

    Its place and its note are no part of that, so a sheet can be sorted or reworded freely.
    """

    day: str
    character: str
    changes: str
    nth: str

    def __str__(self) -> str:
        return "/".join(self)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None for a row that a program posted under an id of its own."""
        parts = text.split("/")
        return cls(*parts) if len(parts) == len(cls._fields) else None


def _short(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def identified(rows: Sequence[SpreadsheetRow]) -> Iterator[tuple[SpreadsheetRow, RowId]]:
    """In order of date."""
    seen: Counter[tuple[str, str, str]] = Counter()
    for row in sorted(rows, key=lambda row: row.played_on):
        changes = json.dumps(row.changes, sort_keys=True)
        alike = str(row.played_on), _short(names.folded(row.character)), _short(changes)
        seen[alike] += 1
        yield row, RowId(*alike, str(seen[alike]))


class Edits:
    """A new row that is one cell away from an imported row which has left the sheet is its edit."""

    def __init__(self, standing: Mapping[RowId, int], sheet: Iterable[RowId]) -> None:
        """`standing` holds the entry of each imported row that has not been voided."""
        present = set(sheet)
        self._characters = {id.character for id in standing}
        self._last_day = max((id.day for id in standing), default="")
        self._first_day = min((id.day for id in present), default="")
        # With no row in common it is a log's next part, where an old change may well recur.
        self._same_sheet = not present.isdisjoint(standing)
        self._vanished = {id: seq for id, seq in standing.items() if id not in present}
        self._by_changes: dict[tuple[str, str], int] = {}
        self._by_character: dict[tuple[str, str], int] = {}
        self._by_day: dict[tuple[str, str], tuple[str, int]] = {}
        for id, seq in sorted(self._vanished.items()):
            self._by_changes[id.day, id.character] = seq
            self._by_character[id.day, id.changes] = seq
            self._by_day[id.character, id.changes] = id.day, seq

    def original(self, id: RowId) -> int | None:
        """The entry of the row that this new one seems to be an edit of."""
        return self._by_changes.get((id.day, id.character)) or self._renamed(id) or self._moved(id)

    def _renamed(self, id: RowId) -> int | None:
        if self._same_sheet or id.character not in self._characters:
            return self._by_character.get((id.day, id.changes))
        return None

    def _moved(self, id: RowId) -> int | None:
        day, seq = self._by_day.get((id.character, id.changes), ("", None))
        # Old rows cut from the top and new ones added at the bottom are no edits.
        rolled_on = day < self._first_day and id.day > self._last_day
        if self._same_sheet and seq and not rolled_on:
            return seq
        year, month, date = id.day.split("-")
        return self._vanished.get(id._replace(day=f"{year}-{date}-{month}"))
