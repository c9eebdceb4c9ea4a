"""From a file's bytes to its rows in the order of play, with how it was understood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from pydantic import BaseModel

from domain.names import folded, listed
from infra.spreadsheets import cells, ordering
from infra.spreadsheets.asking import about_columns
from infra.spreadsheets.columns import Vocabulary, is_note
from infra.spreadsheets.dates import DateCell, read_dates
from infra.spreadsheets.grid import read_grids
from infra.spreadsheets.questions import Answers, DecimalMark, Question
from infra.spreadsheets.rows import Fault, Row, RowReader, number_cells, players_of
from infra.spreadsheets.tabs import ROWS, Tab, TabView, choose_tabs, too_many_rows
from infra.spreadsheets.wording import rows_named, span, where


class Reading(BaseModel):
    """How a file was understood."""

    tabs: list[TabView]
    # All that was left out, filled in or joined, in sentences.
    remarks: list[str]
    questions: list[Question]
    # How it differs from what was imported before, where that has to be asked about.
    differences: list[str] = []


@dataclass
class Spreadsheet:
    reading: Reading
    assumed_encoding: str | None
    # Empty until the questions of its layout are answered.
    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    openings: list[ordering.Opening] = field(default_factory=list)
    players: dict[str, str] = field(default_factory=dict)


def read_spreadsheet(data: bytes, vocabulary: Vocabulary, answers: Answers) -> Spreadsheet:
    grids = read_grids(data, vocabulary, answers)
    asked: list[Question] = []
    tabs, views = choose_tabs(grids, vocabulary, answers, asked)
    asked += about_columns(tabs, vocabulary, answers)
    reading = Reading(tabs=views, remarks=list(_remarks(tabs, views, answers)), questions=asked)
    asked, remarks = reading.questions, reading.remarks
    sheet = Spreadsheet(reading, grids.assumed_encoding)
    if any(question.answer is None for question in asked):
        return sheet
    decimal = _decimal_mark(tabs, vocabulary, answers, asked)
    rows: list[Row] = []
    for tab in tabs:
        reader = RowReader(tab, vocabulary, decimal)
        found = list(islice(reader.rows(), ROWS + 1))
        found.sort(key=lambda row: row.night or 0)
        undated = [row for row in found if row.date_above]
        # Where no other date is left blank, such a row is as likely a total with no label.
        if tab.layout.holding("date") and all(row.adds_up for row in undated):
            for row in undated:
                row.faults.append("It may be a total. Give it a date, or write Total in its place")
        idle = [row.number for row in found if not (row.character or row.faults)]
        rows += (row for row in found if row.character or row.faults)
        if len(rows) > ROWS:
            raise too_many_rows()
        for numbers, why in (
            (tab.above, "above the header"),
            (reader.totals, "a total"),
            (idle, "text with no character"),
        ):
            if numbers:
                remarks.append(f"Skipped as {why}: {rows_named(tab.name, numbers)}.")
    dated = {tab.name for tab in tabs if tab.is_dated}
    _date(tabs, [row for row in rows if row.tab in dated], vocabulary, answers, asked)
    if any(question.answer is None for question in asked):
        return sheet
    sheet.players = players_of(rows, answers.player)
    sheet.faults = [r.fault(" ".join(f"{f[:300]}." for f in r.faults)) for r in rows if r.faults]
    by_tab = [[row for row in rows if row.tab == tab.name] for tab in tabs]
    remarks += (remark for each in by_tab for remark in _of_dates(each, dated))
    by_tab = [ordering.in_order(each) for each in by_tab]
    rows = ordering.merged(by_tab)
    if answers.as_ != "totals":
        _check_balances(sheet, by_tab, rows, vocabulary)
        rows = list(ordering.gains_first(rows, vocabulary.score))
    sheet.rows = [row for row in rows if not row.faults]
    return sheet


def _check_balances(
    sheet: Spreadsheet, tabs: Sequence[Sequence[Row]], rows: Sequence[Row], vocabulary: Vocabulary
) -> None:
    """A balance may run on from tab to tab, or each tab may keep its own."""
    faults, sheet.openings = ordering.check_balances(rows, vocabulary.called)
    apart = [ordering.check_balances(tab) for tab in tabs] if faults else []
    if any(found or any(opening.amount for opening in openings) for found, openings in apart):
        sheet.faults += faults


def _remarks(tabs: Sequence[Tab], views: Sequence[TabView], answers: Answers) -> Iterator[str]:
    yield from (f"The tab {v.name} was left out, as {v.left_out}." for v in views if v.left_out)
    if own := [tab.name for tab in tabs if tab.character]:
        yield f"Each row is for the character whom its tab is named after: {listed(own)}."
    for tab in tabs:
        if tab.beside:
            letters = listed(column.letter for column in tab.beside)
            named = f"column{'s' if tab.beside[1:] else ''} {letters}{tab.of_it}"
            yield f"Left out as a list beside the table: {named}."
    columns = [c for tab in tabs for c in tab.layout.columns.values() if c not in tab.beside]
    joined = {c.heading: None for c in columns if c.holds == "note" and not is_note(c)}
    ignored = {c.heading: None for c in columns if c.holds == "ignore" and c.samples}
    unused = answers.column.keys() - {name for tab in tabs for name in tab.answered}
    for headings, what in (
        (list(joined), "Joined to the note"),
        (list(ignored), "Left out"),
        (sorted(unused), "Named, but not among the columns"),
    ):
        if headings:
            yield f"{what}: {listed(headings)}."


def _of_dates(rows: Sequence[Row], dated: set[str]) -> Iterator[str]:
    good = [row for row in rows if not row.faults and row.tab in dated]
    if not good:
        return
    tab, days = good[0].tab, [row.played_on for row in good]
    order = ", listed newest first" if ordering.is_newest_first(good) else ""
    yield f"The rows{f' of {tab}' if tab else ''} are dated {span(days)}{order}."
    if above := list(dict.fromkeys(row.number for row in good if row.date_above)):
        yield f"Given the date of the row above: {rows_named(tab, above)}."


def _decimal_mark(
    tabs: Sequence[Tab], vocabulary: Vocabulary, answers: Answers, asked: list[Question]
) -> DecimalMark | None:
    marked = [each for tab in tabs for each in _marked(tab, vocabulary)]
    shown = cells.decimal_mark(cell for cell, _ in marked)
    unclear = next((each for each in marked if cells.two_readings(each[0])), None)
    if unclear and not shown:
        cell, row = unclear
        values = {str(mark): str(value) for mark, value in cells.two_readings(cell).items()}
        asked.append(
            Question(
                code="ambiguous_numbers",
                text=f"{row} has {cell.strip()}. Is that {listed(values.values(), 'or')}?",
                field="decimal",
                choices=values,
                answer=answers.decimal,
            )
        )
    return answers.decimal or shown


def _marked(tab: Tab, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    for number, cell in number_cells(tab, vocabulary):
        if "." in cell or "," in cell:
            yield cell, where(tab.name, number)


def _date(
    tabs: Sequence[Tab],
    rows: Sequence[Row],
    vocabulary: Vocabulary,
    answers: Answers,
    asked: list[Question],
) -> None:
    # Even a night that nobody played shows the order of day and month, and the turn of a year.
    nights = {
        (tab.name, at): DateCell(column.named or "", f"Column {column.letter}{tab.of_it}", tab.name)
        for tab in tabs
        for at, column in tab.layout.columns.items()
        if column.holds == "night"
    }
    own = [r for r in rows if r.night is None]
    written = [DateCell(r.date_cell[:100], r.where, r.tab, folded(r.character)) for r in own]
    read = read_dates(
        [*nights.values(), *written], answers, vocabulary.zone, vocabulary.today, asked
    )
    of_nights, of_rows = dict(zip(nights, read, strict=False)), iter(read[len(nights) :])
    for row in rows:
        when = next(of_rows) if row.night is None else of_nights[row.tab, row.night]
        if when:
            row.played_on, row.at = when
        else:
            cell = row.date_cell
            row.faults.insert(
                0, f"{cell} is not a date such as 2026-03-14" if cell else "It has no date"
            )
