"""What has to be asked about the tabs' columns before a row can be read."""

from collections.abc import Iterator, Sequence

from domain.names import listed
from infra.spreadsheets.columns import Column, Vocabulary
from infra.spreadsheets.layout import clash
from infra.spreadsheets.questions import Answers, Question
from infra.spreadsheets.tabs import Tab
from infra.spreadsheets.wording import a_few

_NAMED = 20


def about_columns(
    tabs: Sequence[Tab], vocabulary: Vocabulary, answers: Answers
) -> Iterator[Question]:
    if needs_of := any(tab.layout.needs_of for tab in tabs):
        yield Question(
            code="which_number",
            text="The headings do not say what is counted. Which number is it?",
            field="of",
            choices=dict(vocabulary.numbers),
            answer=answers.of,
        )
    if needs_of and not answers.of:
        return
    for code, text in _doubts(tabs, vocabulary):
        yield Question(code=code, text=text, field="column")
        # Until they are explained, columns with no headings may hold anything.
        if not all(tab.header.cells for tab in tabs):
            return
        break
    if not all(tab.is_dated for tab in tabs):
        yield Question(
            code="no_dates",
            text="No column is headed Date. Are these numbers the characters' present totals? "
            "If they are not, say which column holds the date.",
            field="as",
            choices={"totals": "Yes, they are present totals"},
            answer="totals" if answers.as_ == "totals" else None,
        )


def _doubts(tabs: Sequence[Tab], vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each with its code. The first is asked, as its answer may settle the others."""
    for tab in tabs:
        if both := clash(tab.layout):
            yield (
                "column_twice",
                f"{_pair(tab, *both)} hold the same thing. Say what else one of them holds.",
            )
    for tab in tabs:
        if not tab.header.cells and (strange := _named([tab], None)):
            yield (
                "no_header",
                f"{f'The tab {tab.name}' if tab.name else 'This sheet'} has no headings. "
                f"What is in {strange}? A column can hold a number "
                f"({vocabulary.listed}), one character's numbers, or one night's.",
            )
    if strange := _named([tab for tab in tabs if not tab.layout.holding("night")], None):
        yield (
            "unknown_columns",
            f"What do the numbers under {strange} count? This game's are "
            f"{vocabulary.listed}. A column can also join the note, or be left out.",
        )
    if strange := _named(tabs, None):
        yield (
            "unknown_columns",
            f"The numbers under {strange} are no night's. Leave them out, or give their date.",
        )
    if strange := _named(tabs, "own"):
        yield "unknown_columns", f"Whose are the numbers under {strange}?"
    if strange := _named(tabs, "night"):
        yield "unknown_columns", f"Of which date are the numbers under {strange}?"
    for tab in tabs:
        yield from _at_odds(tab)
        if not (tab.character or tab.by_player or tab.layout.holding("character", "own")):
            yield "no_header", f"Which column{tab.of_it} names the character?"


def _at_odds(tab: Tab) -> Iterator[tuple[str, str]]:
    """Dates run down or across, and so do names."""
    layout = tab.layout
    called = [
        at for at in layout.holding("own") if layout.columns[at].named != layout.columns[at].heading
    ]
    for these, those, what in (
        (layout.holding("date"), layout.holding("night"), "both give the date"),
        (layout.holding("character"), called, "both say who the character is"),
        (layout.holding("own"), layout.holding("night"), "cannot both run across"),
    ):
        if these and those:
            pair = _pair(tab, layout.columns[these[0]], layout.columns[those[0]])
            yield "column_twice", f"{pair} {what}. Say what else one of them holds."


def _named(tabs: Sequence[Tab], holds: str | None) -> str:
    """The columns that hold this, and that name nobody and no night."""
    columns = (column for tab in tabs for column in tab.layout.columns.values())
    headings = [*dict.fromkeys(c.heading for c in columns if c.holds == holds and not c.named)]
    return a_few(headings, _NAMED) if headings else ""


def _pair(tab: Tab, *both: Column) -> str:
    said = [f"{c.letter} ({c.heading})" if c.titled else c.letter for c in both]
    return f"The columns {listed(said)}{tab.of_it}"
