"""From a tab's cells to rows of changes, with everything that is wrong noted by its row."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, time
from typing import NamedTuple

from domain.names import folded
from infra.spreadsheets import cells
from infra.spreadsheets.columns import Vocabulary, is_note
from infra.spreadsheets.questions import DecimalMark
from infra.spreadsheets.tabs import Tab
from infra.spreadsheets.wording import where

_SUM = r"(?:(?:grand|running|sub)[ -]?)?(?:totals?|sums?)"
_TOTAL = re.compile(rf"\W*{_SUM}\W*")
_TOTAL_OF = re.compile(rf".+\W{_SUM}\W*|{_SUM}(?: for | of | ?[:(-] ?).+")
_TOTAL_THEN = re.compile(rf"{_SUM} (.+)")


class Fault(NamedTuple):
    tab: str
    row: int
    detail: str


@dataclass
class Row:
    """One character's part of a line of the sheet."""

    tab: str
    number: int
    character: str
    player: str = ""
    note: str = ""
    # Whether the sheet has only a column of players, so that `character` is as yet their name.
    by_player: bool = False
    date_cell: str = ""
    # The place of its column, where the sheet has one for each night.
    night: int | None = None
    # Whether the date was left blank, and so is that of the row above.
    date_above: bool = False
    # Whether it is the sum of several rows of its character's above it.
    adds_up: bool = False
    played_on: date = date.min
    at: time | None = None
    # Only for cells that are filled in.
    numbers: dict[str, int] = field(default_factory=dict)
    # What columns of spending took from those.
    spent: dict[str, int] = field(default_factory=dict)
    balances: dict[str, int] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    @property
    def changes(self) -> dict[str, int]:
        return {number: by for number, by in self.numbers.items() if by}

    @property
    def figures(self) -> dict[str, int]:
        """Read as totals."""
        return self.numbers | self.balances

    @property
    def where(self) -> str:
        return where(self.tab, self.number)

    def fault(self, detail: str) -> Fault:
        return Fault(self.tab, self.number, detail)


def number_cells(tab: Tab, vocabulary: Vocabulary) -> Iterator[tuple[int, str]]:
    """Each cell that should hold a number, with its row."""
    places = [at for at, _, _ in _counting(tab, vocabulary, "")]
    for number, line in tab.rows.items():
        yield from ((number, line[at]) for at in places if at < len(line))


def _counting(tab: Tab, vocabulary: Vocabulary, of: str) -> Iterator[tuple[int, str, str]]:
    """The columns of numbers: each one's place, what it counts, and in what sense."""
    for at, column in tab.layout.columns.items():
        number, _, sense = (column.holds or "").partition(" ")
        if number in ("own", "night"):
            yield at, of, number
        elif number in vocabulary.numbers:
            yield at, number, sense


class RowReader:
    def __init__(self, tab: Tab, vocabulary: Vocabulary, decimal: DecimalMark | None) -> None:
        self._tab, self._vocabulary, self._decimal = tab, vocabulary, decimal
        of = tab.layout.of or next(iter(vocabulary.numbers))
        self._counting = list(_counting(tab, vocabulary, of))
        self._places = {
            role: tab.layout.holding(role)
            for role in ("date", "night", "character", "player", "note", *vocabulary.words)
        }
        if tab.by_player:
            self._places |= {"character": self._places["player"], "player": []}
        self._names = {folded(self._cell(line, "character")) for line in tab.rows.values()}
        self._names.update(vocabulary.characters)
        self._unsigned = {at for at, _, sense in self._counting if self._has_gains(at, sense)}
        # The rows that were passed over as totals.
        self.totals: list[int] = []

    def _has_gains(self, at: int, sense: str) -> bool:
        """Spending is written either all with a minus or all without. One alone is unclear."""
        filled = ("".join(line[at : at + 1]) for line in self._tab.rows.values())
        return sense == "spent" and any(
            re.match(r"[^-(]*?[1-9][^-]*$", cells.plain(c)) for c in filled
        )

    def _cell(self, line: Sequence[str], role: str) -> str:
        return next((line[at].strip()[:200] for at in self._places[role] if at < len(line)), "")

    def rows(self) -> Iterator[Row]:
        above, seen = "", Counter[str]()
        # For the whole tab, for each character, and since the last total.
        sums: dict[str | None, Counter[str]] = {"": Counter(), None: Counter()}
        for number, line in self._tab.rows.items():
            found = list(self._read(number, line))
            added: Counter[str] = Counter()
            for row in found:
                added.update(row.changes)
            who = folded(self._cell(line, "character"))
            own = sums.setdefault(who, Counter())
            adds_up = bool(added) and added in (own, sums[""], sums[None])
            if self._is_total(line, adds_up):
                self.totals.append(number)
                sums[None] = Counter()
                continue
            seen[who] += 1
            sums_own = seen[who] > 2 and bool(added) and added == own
            for each in {id(each): each for each in (own, sums[""], sums[None])}.values():
                each.update(added)
            written = self._cell(line, "date")
            above = written or above
            for row in found:
                if row.night is None:
                    row.date_cell, row.date_above, row.adds_up = above, not written, sums_own
                yield row

    def _is_total(self, line: Sequence[str], adds_up: bool) -> bool:
        day, character = folded(self._cell(line, "date")), folded(self._cell(line, "character"))
        known = character in self._vocabulary.characters
        if _labels_total(day, None) or (not known and _labels_total(character, self._names)):
            return True
        others = (*self._places["player"], *self._places["note"])
        labels = [folded(line[at][:100]) for at in others if at < len(line)]
        if any(map(_TOTAL.fullmatch, labels)):
            return adds_up or not day
        nobody = bool(self._places["character"]) and not character
        return adds_up and not day and (nobody or any(_labels_total(x, None) for x in labels))

    def _read(self, number: int, line: Sequence[str]) -> Iterator[Row]:
        tab, columns = self._tab, self._tab.layout.columns
        note = self._note(line)
        character = self._cell(line, "character") or tab.character or ""
        row = Row(tab.name, number, character, self._cell(line, "player"), note, tab.by_player)
        row.words = {
            word: text for word in self._vocabulary.words if (text := self._cell(line, word))
        }
        parts: list[Row] = []
        for at, counted, sense in self._counting:
            is_empty = cells.is_away if sense in ("own", "night") else cells.is_blank
            if at >= len(line) or is_empty(line[at]):
                continue
            into, named = row, columns[at].named or ""
            if sense == "own":
                parts.append(into := Row(tab.name, number, named, note=note))
            elif sense == "night":
                into = replace(row, date_cell=named, night=at, numbers={}, balances={}, faults=[])
                # The line's note is kept once, and not again for every night.
                into.note = "" if parts else note
                into.faults += [] if character else ["It names no character"]
                parts.append(into)
            try:
                self._count(into, at, line[at].strip(), counted, sense)
            except ValueError as error:
                into.faults.append(f"{counted if not sense else columns[at].heading}: {error}")
        yield from parts
        counts = row.numbers or row.balances or row.faults
        named_only = self._cell(line, "character") or (tab.character and (note or row.player))
        # Somebody whose nights are all empty has not played.
        if counts or (named_only and not self._places["night"]):
            row.faults += [] if character else ["It names no character"]
            yield row
        elif note and not (parts or character):
            # Nothing to record it for. The caller says so.
            yield row

    def _count(self, row: Row, at: int, cell: str, number: str, sense: str) -> None:
        value = cells.whole_number(cell, self._vocabulary.names_of(number), self._decimal)
        if sense == "balance":
            row.balances[number] = value
            return
        if value < 0 and at in self._unsigned:
            raise ValueError(f"{cell} could be spent or given back. Write it as the others are")
        if sense == "spent":
            row.spent[number] = row.spent.get(number, 0) + abs(value)
        row.numbers[number] = row.numbers.get(number, 0) + (
            -abs(value) if sense == "spent" else value
        )

    def _note(self, line: Sequence[str]) -> str:
        columns = self._tab.layout.columns
        texts = [(columns[at], line[at].strip()) for at in self._places["note"] if at < len(line)]
        parts = [text for column, text in texts if text and is_note(column)]
        others = [(column, text) for column, text in texts if text and not is_note(column)]
        parts += [f"{column.heading}: {text}" if column.titled else text for column, text in others]
        return "; ".join(parts).replace("\r\n", "\n").replace("\r", "\n")


def _labels_total(text: str, names: Collection[str] | None) -> bool:
    """`Total Ash` is a total if Ash is among `names`. `Total Recall` may be somebody."""
    text = text[:100]
    then = _TOTAL_THEN.fullmatch(text)
    named = then is not None and (names is None or then[1] in names)
    return named or bool(_TOTAL.fullmatch(text) or _TOTAL_OF.fullmatch(text))


def players_of(rows: Sequence[Row], stated: Mapping[str, str]) -> dict[str, str]:
    """By folded character name, from whichever of their rows gives it first."""
    return {**stated, **{folded(row.character): row.player for row in reversed(rows) if row.player}}
