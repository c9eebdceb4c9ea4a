"""Which tabs of a file hold the log, and how each is laid out."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from domain.names import folded, listed
from domain.refusal import Malformed, TooLarge
from infra.spreadsheets.columns import (
    COLUMNS,
    HEADER_WITHIN,
    Column,
    Grid,
    Vocabulary,
    heading,
    is_note,
)
from infra.spreadsheets.grid import Grids
from infra.spreadsheets.headers import (
    Header,
    find_header,
    header_rank,
    is_date,
    list_beside,
    rows_above,
)
from infra.spreadsheets.layout import Layout, columns_of, lay_out, names_for, state
from infra.spreadsheets.questions import Answers, Question
from infra.spreadsheets.wording import where

ROWS = 10_000

# What programs and people call a tab when they do not mean a character.
_NO_NAME = re.compile(r"(sheet|tab|table|tabelle|feuille|feuil|hoja|foglio|blad|log|)\W*\d*")


class TabView(BaseModel):
    # Empty for CSV.
    name: str
    # Why none of its rows was read, if so.
    left_out: str | None = None
    columns: list[Column] = []


@dataclass(frozen=True)
class Tab:
    name: str
    header: Header
    layout: Layout
    # By their number in the sheet, without empty rows and repeats of the header.
    rows: dict[int, list[str]]
    # Whose tab it is, where no column says whom a row is about.
    character: str | None
    # The columns of a list that is kept beside the table, and the like rows above its header.
    beside: Sequence[Column]
    above: Sequence[int]
    # The answers about columns that are about one of its own.
    answered: Collection[str]

    @property
    def of_it(self) -> str:
        """What follows the name of one of its columns."""
        return f" of {self.name}" if self.name else ""

    @property
    def is_dated(self) -> bool:
        return bool(self.layout.holding("date", "night"))

    @property
    def by_player(self) -> bool:
        """Whether only players are named. Text under a strange heading may be the characters."""
        layout = self.layout
        texts = (layout.columns[at] for at in layout.holding("note"))
        if self.character or layout.holding("character", "own") or not layout.holding("player"):
            return False
        return all(column.stated or is_note(column) for column in texts)

    @property
    def has_numbers(self) -> bool:
        plain = ("date", "character", "player", "note", "ignore")
        return any(column.holds not in plain for column in self.layout.columns.values())


def choose_tabs(
    grids: Grids, vocabulary: Vocabulary, answers: Answers, asked: list[Question]
) -> tuple[list[Tab], list[TabView]]:
    """The tabs to read, and what to say of every tab. It adds to `asked` what it cannot tell."""
    _check(grids.tabs, vocabulary, answers)
    wanted = set() if "" in grids.tabs else set(map(folded, answers.sheet))
    why = dict.fromkeys(grids.tabs, "it has no header")
    if wanted:
        passed = {name: "it was not chosen" for name in why if folded(name) not in wanted}
    else:
        passed = dict.fromkeys(grids.hidden, "it is hidden")
    why |= passed
    headers = {
        name: header
        for name, grid in grids.tabs.items()
        if name not in passed and (header := find_header(grid, vocabulary, answers))
    }
    # If no heading is known anywhere, the GM can still say what each column holds.
    if not wanted and any(header.rank > 1 for header in headers.values()):
        headers = {name: header for name, header in headers.items() if header.rank > 1}
    tabs = _tabs(grids, headers, vocabulary, answers)
    if not tabs and passed and not wanted:
        text = "No tab that is shown holds a log. Is it on one that is hidden?"
        choices = {name: name for name in passed}
        asked.append(Question(code="which_sheet", text=text, field="sheet", choices=choices))
    elif not tabs:
        raise Malformed(
            "no_header",
            f"None of the first {HEADER_WITHIN} rows is a header, with headings such as Date and "
            "Character, and none holds a number.",
        )
    totals = answers.as_ == "totals"
    for reason, unfit in (
        (
            "it has dates" if totals else "it has no dates",
            {t.name for t in tabs if t.is_dated == totals},
        ),
        ("it has no numbers", {t.name for t in tabs if not t.has_numbers}),
        (
            "it has a column for each night, and may only sum up the log",
            {t.name for t in tabs if t.header.nights},
        ),
    ):
        if not wanted and (left := [tab for tab in tabs if tab.name not in unfit]):
            why |= {tab.name: reason for tab in tabs if tab.name in unfit}
            tabs = left
    if sum(len(tab.rows) for tab in tabs) > ROWS:
        raise too_many_rows()
    views = {name: TabView(name=name, left_out=reason) for name, reason in why.items()}
    views |= {t.name: TabView(name=t.name, columns=list(t.layout.columns.values())) for t in tabs}
    return tabs, list(views.values())


def too_many_rows() -> TooLarge:
    return TooLarge("too_many_rows", f"The limit is {ROWS:,} rows. Import the log in parts.")


def _check(grids: Mapping[str, Grid], vocabulary: Vocabulary, answers: Answers) -> None:
    if "" not in grids and not set(map(folded, answers.sheet)) <= set(map(folded, grids)):
        raise Malformed("which_sheet", f"The tabs are {listed(grids)}.", field="sheet")
    if answers.of and answers.of not in vocabulary.numbers:
        numbers = listed(vocabulary.called.values())
        raise Malformed("which_number", f"This game's numbers are {numbers}.", field="of")


def _tabs(
    grids: Grids, headers: Mapping[str, Header], vocabulary: Vocabulary, answers: Answers
) -> list[Tab]:
    headings = {folded(cell[:100]) for header in headers.values() for cell in header.cells}
    # Of tabs called Loot and Renown, each counts its own number.
    counted = {n: role for n in headers if (role := vocabulary.role_of(n)) in vocabulary.numbers}
    tabs = []
    for name, header in headers.items():
        of = counted.get(name) if len(set(counted.values())) > 1 else None
        own = answers.model_copy(update={"of": of}) if of else answers
        tab = _tab(name, grids, header, headings, vocabulary, own)
        tabs.append(replace(tab, layout=replace(tab.layout, needs_of=False)) if of else tab)
    return tabs


def _tab(
    name: str,
    grids: Grids,
    header: Header,
    headings: Collection[str],
    vocabulary: Vocabulary,
    answers: Answers,
) -> Tab:
    grid = grids.tabs[name]
    below = enumerate(grid[header.row :], header.row + 1)
    rows = {number: row for number, row in below if "".join(row).strip()}
    if len(rows) > 2 * ROWS:
        raise too_many_rows()
    lines = (header.cells, *rows.values())
    used = sorted({at for row in lines for at, cell in enumerate(row) if cell.strip()})
    if len(used) > COLUMNS:
        raise Malformed("too_many_columns", f"The limit is {COLUMNS} columns.")
    beside = list_beside(header, list(rows.values()), vocabulary, used)
    rows = _without_headers(name, header, rows, beside, vocabulary, answers)
    body = list(rows.values())
    columns = columns_of(header, body, used, beside, name if len(grids.tabs) > 1 else "")
    answered = []
    for column in columns.values():
        if said := [each for each in names_for(column, name, headings) if each in answers.column]:
            state(column, said[0], answers.column[said[0]], vocabulary)
            answered += said
    layout = lay_out(header, body, columns, vocabulary, answers)
    aside = [columns[at] for at in sorted(beside) if columns[at].holds == "ignore"]
    whose = _whose(name, header, layout, vocabulary)
    return Tab(name, header, layout, rows, whose, aside, rows_above(grid, header), answered)


def _whose(name: str, header: Header, layout: Layout, vocabulary: Vocabulary) -> str | None:
    if layout.holding("character", "own") or _NO_NAME.fullmatch(folded(name)):
        return None
    # Where headings are few, a column of text is likelier to hold the names.
    doubtful = layout.holding("night") or (not header.cells and layout.holding("note"))
    several = any(layout.columns[at].samples[2:] for at in layout.holding("player"))
    return None if (doubtful or several) and folded(name) not in vocabulary.characters else name


def _without_headers(
    name: str,
    header: Header,
    rows: Mapping[int, list[str]],
    beside: Collection[int],
    vocabulary: Vocabulary,
    answers: Answers,
) -> dict[int, list[str]]:
    def own(row: Sequence[str]) -> Sequence[str]:
        return [cell if at not in beside else "" for at, cell in enumerate(row)] if beside else row

    first = _headings(own(header.cells))
    titles = {cell.strip().lower() for cell in own(header.cells)} - {""}
    kept = dict(rows)
    for number, row in rows.items():
        if titles.isdisjoint(map(str.lower, map(str.strip, cells := own(row)))):
            continue
        if _headings(cells) == first:
            del kept[number]
        elif header_rank(cells, vocabulary, answers)[0] > 2 or (
            header.nights and any(map(vocabulary.role_of, cells)) and any(map(is_date, cells))
        ):
            raise Malformed(
                "header_changes",
                f"{where(name, number)} is a header with other columns than row {header.row}. "
                "Put each table on a tab of its own.",
            )
    return kept


def _headings(row: Sequence[str]) -> dict[int, str]:
    return {at: heading(cell) for at, cell in enumerate(row) if cell.strip()}
