"""Which tabs of a file hold the log, and how each is laid out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from domain.names import folded, listed
from domain.refusal import Malformed, TooLarge
from infra.spreadsheets.columns import (
    HEADER_WITHIN,
    Column,
    Grid,
    Layout,
    Vocabulary,
    find_header,
    header_rank,
    heading,
    lay_out,
)
from infra.spreadsheets.questions import Answers, Question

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
    layout: Layout
    # By their number in the sheet, without empty rows and repeats of the header.
    rows: dict[int, list[str]]

    @property
    def is_dated(self) -> bool:
        return bool(self.layout.holding("date"))

    @property
    def has_numbers(self) -> bool:
        plain = ("date", "character", "player", "note", "ignore")
        return any(column.holds not in plain for column in self.layout.columns.values())

    @property
    def character(self) -> str | None:
        """Whose tab it is, where no column says whom a row is about."""
        unnamed = self.layout.holding("character", "own") or _NO_NAME.fullmatch(folded(self.name))
        return None if unnamed else self.name


def choose_tabs(
    grids: Mapping[str, Grid], vocabulary: Vocabulary, answers: Answers, asked: list[Question]
) -> tuple[list[Tab], list[TabView]]:
    """The tabs to read, and what to say of every tab. It adds to `asked` what it cannot tell."""
    _check(grids, vocabulary, answers)
    wanted = set() if "" in grids else set(map(folded, answers.sheet))
    chosen = {name: grid for name, grid in grids.items() if not wanted or folded(name) in wanted}
    headers = {name: find_header(grid, vocabulary, answers) for name, grid in chosen.items()}
    # If no heading is known anywhere, the GM can still say what each column holds.
    least = 2 if any(rank > 1 for rank, _ in headers.values()) and not wanted else 1
    tabs = [
        _tab(name, chosen[name], top, vocabulary, answers)
        for name, (rank, top) in headers.items()
        if top is not None and rank >= least
    ]
    if not tabs:
        raise Malformed(
            "no_header",
            f"None of the first {HEADER_WITHIN} rows is a header, with headings such as Date and "
            "Character.",
        )
    why = {name: "it has no header" if name in chosen else "it was not chosen" for name in grids}
    totals = answers.as_ == "totals"
    for reason, unfit in (
        (
            "it has dates" if totals else "it has no dates",
            {t.name for t in tabs if t.is_dated == totals},
        ),
        ("it has no numbers", {t.name for t in tabs if not t.has_numbers}),
    ):
        if not wanted and (left := [tab for tab in tabs if tab.name not in unfit]):
            why |= {tab.name: reason for tab in tabs if tab.name in unfit}
            tabs = left
    if sum(len(tab.rows) for tab in tabs) > ROWS:
        raise too_many_rows()
    _ask(tabs, vocabulary, answers, asked)
    views = {name: TabView(name=name, left_out=reason) for name, reason in why.items()}
    views |= {t.name: TabView(name=t.name, columns=list(t.layout.columns.values())) for t in tabs}
    return tabs, list(views.values())


def too_many_rows() -> TooLarge:
    return TooLarge("too_many_rows", f"The limit is {ROWS:,} rows. Import the log in parts.")


def _check(grids: Mapping[str, Grid], vocabulary: Vocabulary, answers: Answers) -> None:
    if "" not in grids and not set(map(folded, answers.sheet)) <= set(map(folded, grids)):
        raise Malformed("which_sheet", f"The tabs are {listed(grids)}.", field="sheet")
    if answers.of and answers.of not in vocabulary.numbers:
        numbers = listed(vocabulary.numbers)
        raise Malformed("which_number", f"This game's numbers are {numbers}.", field="of")
    if not set(answers.column.values()) <= (roles := vocabulary.roles()).keys():
        raise Malformed("malformed", f"A column can hold {listed(roles, 'or')}.", field="column")


def _tab(name: str, grid: Grid, top: int, vocabulary: Vocabulary, answers: Answers) -> Tab:
    rows = {n: row for n, row in enumerate(grid[top + 1 :], top + 2) if "".join(row).strip()}
    if len(rows) > 2 * ROWS:
        raise too_many_rows()
    header = _headings(grid[top])
    titles = {cell.strip().lower() for cell in grid[top]} - {""}
    for number, row in list(rows.items()):
        if titles.isdisjoint(map(str.lower, map(str.strip, row))):
            continue
        if _headings(row) == header:
            del rows[number]
        elif header_rank(row, vocabulary, answers)[0] > 2:
            raise Malformed(
                "header_changes",
                f"{where(name, number)} is a header with other columns than row {top + 1}. "
                "Put each table on a tab of its own.",
            )
    return Tab(name, lay_out(top, grid[top], list(rows.values()), vocabulary, answers), rows)


def _headings(row: list[str]) -> dict[int, str]:
    return {at: heading(cell) for at, cell in enumerate(row) if cell.strip()}


def where(tab: str, row: int) -> str:
    return f"Row {row} of {tab}" if tab else f"Row {row}"


def _ask(tabs: list[Tab], vocabulary: Vocabulary, answers: Answers, asked: list[Question]) -> None:
    if needs_of := any(tab.layout.needs_of for tab in tabs):
        asked.append(
            Question(
                code="which_number",
                text="The headings do not say what is counted. Which number is it?",
                field="of",
                choices=dict(vocabulary.numbers),
                answer=answers.of,
            )
        )
    if needs_of and not answers.of:
        return
    columns = [column for tab in tabs for column in tab.layout.columns.values()]
    if strange := list(dict.fromkeys(c.heading for c in columns if c.holds is None))[:20]:
        text = (
            f"What do the numbers under {listed(strange)} count? This game's are "
            f"{', '.join(vocabulary.numbers)}. A column can also join the note, or be left out."
        )
        asked.append(Question(code="unknown_columns", text=text, field="column"))
    elif nameless := [t for t in tabs if not (t.character or t.layout.holding("character", "own"))]:
        of = f" of {nameless[0].name}" if nameless[0].name else ""
        text = f"Which column{of} names the character?"
        asked.append(Question(code="no_header", text=text, field="column"))
    if not all(tab.is_dated for tab in tabs):
        asked.append(
            Question(
                code="no_dates",
                text="No column is headed Date. Are these numbers the characters' present totals? "
                "If they are not, say which column holds the date.",
                field="as",
                choices={"totals": "Yes, they are present totals"},
                answer="totals" if answers.as_ == "totals" else None,
            )
        )
