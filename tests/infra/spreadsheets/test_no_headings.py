"""A sheet with no headings, whose columns are named by their letters."""

import pytest

from domain.refusal import Refusal
from tests.infra.spreadsheets.sheets import asked, read, sheet, xlsx

SCORES = "3/13/2026,41,37\n3/20/2026,35,\n"
WHOSE = {"a": "date", "b": "Ivo", "c": "Una"}
READ = [("2026-03-13", "Ivo", 41), ("2026-03-13", "Una", 37), ("2026-03-20", "Ivo", 35)]
LOG = "2026-03-13,Ivo,41,Wet\n2026-03-13,Una,37\n2026-03-20,Ivo,35\n"


@pytest.mark.parametrize(
    "text",
    [
        SCORES,
        SCORES.replace(",", "\t"),
        f"Tuesdays\n\n{SCORES}Total,76,37\n",
        "13.03.2026;41,0;37,0\n20.03.2026;35,0;\n",
    ],
)
def test_a_column_for_each_character(text):
    assert "What is in column B and column C?" in asked("no_header", text).text
    asked("which_number", text, column=WHOSE)
    assert read(text, column=WHOSE, of="loot") == READ


def test_no_character_is_called_after_a_letter():
    assert "column C" in asked("no_header", SCORES, column={"b": "Ivo"}, of="loot").text
    column = {"b": "Ivo", "c": "own"}
    assert "Whose" in asked("unknown_columns", SCORES, column=column, of="loot").text


def test_a_log_whose_dates_and_known_names_speak_for_themselves():
    assert read(LOG, characters={"ivo", "una"}, of="loot") == READ
    assert "names the character" in asked("no_header", LOG, column={"c": "XP"}).text
    first, *_ = sheet(LOG, column={"b": "character", "c": "XP"}).rows
    assert (first.character, first.numbers, first.note) == ("Ivo", {"exp": 41}, "Wet")


def test_a_column_for_each_night_and_a_row_of_words_that_is_no_header():
    column = {"a": "character", "b": "2026-03-13", "c": "2026-03-20"}
    assert read("Ivo,41,35\nCy,-,-\nUna,37\n", column=column, of="loot") == READ


def test_totals():
    text, column = "Ivo,41\nUna,37\n", {"a": "character", "b": "loot"}
    asked("no_dates", text, column=column)
    found = sheet(text, column=column, as_="totals").rows
    assert [(row.character, row.numbers["loot"]) for row in found] == [("Ivo", 41), ("Una", 37)]


def test_a_letter_may_be_of_one_tab():
    book = xlsx(March=[["2026-03-13", 41, 37]], Later=[["2026-03-20", None, 35]])
    assert read(book, column=WHOSE | {"later!c": "Ivo"}, of="loot") == READ
    assert [c.called for c in sheet(book).reading.tabs[1].columns] == ["Later!A", "Later!C"]


def test_a_heading_comes_before_a_letter():
    text = "Date,PC,B\n2026-03-13,Ivo,41\n"
    assert read(text, column={"b": "loot"}) == read(text, column={"c": "loot"}) == READ[:1]
    assert (
        "Named, but not among the columns: z." in sheet(text, column={"z": "note"}).reading.remarks
    )


def test_a_slip_in_an_answer_makes_no_character():
    with pytest.raises(Refusal, match="A column can hold"):
        sheet("Date,PC,Gold\n2026-03-13,Ivo,41\n", column={"gold": "lot"})
    question = asked("column_twice", LOG, column={"b": "character", "c": "lot"}, of="loot")
    assert "B and C both say who the character is" in question.text
