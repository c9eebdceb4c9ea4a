"""A row for each person, with a column for each night."""

from datetime import date

import pytest

from domain.refusal import Refusal
from tests.infra.spreadsheets.sheets import asked, read, sheet, xlsx

NIGHTS = "Name,2026-03-03,2026-03-10,2026-03-17\nIvo,3,,4\nUna,1,5,\n"
READ = [
    ("2026-03-03", "Ivo", 3),
    ("2026-03-03", "Una", 1),
    ("2026-03-10", "Una", 5),
    ("2026-03-17", "Ivo", 4),
]
GRID = [["Name", date(2026, 3, 3), date(2026, 3, 10)], ["Ivo", 3, 4]]


@pytest.mark.parametrize(
    "text",
    [
        NIGHTS,
        NIGHTS.replace(",", ";"),
        NIGHTS.replace("Name", ""),
        NIGHTS.replace("Name", "Date"),
        f"Spring,2026-03-01,2026-05-31\n\n{NIGHTS}Cy,,-,\n,4,5,4\n",
        f"Name,Night 1,Night 2,Night 3\n{NIGHTS.replace('Name', '')}",
        "Name;Mar 3, 2026;Mar 10, 2026;Mar 17, 2026\nIvo;3;;4\nUna;1;5;\n",
        "Name,46084,46091,46098\nIvo,3,,4\nUna,1,5,\n",
        "Name,17/3/26,10/3/26,3/3/26\nUna,,5,1\nIvo,4,,3\n",
        "PC,Total,,3/3/26,3/10/26,3/17/26,,Pot,20\nIvo,7,,3,,4\nUna,6,,1,5\nTotal,13,,4,5,4\n",
    ],
)
def test_each_filled_cell_is_a_row_of_its_night(text):
    asked("which_number", text)
    assert read(text, of="loot") == READ


def test_a_zero_was_there_and_a_note_is_kept_once():
    found = sheet("Name,Player,Note,2026-03-03,2026-03-10\nIvo,Pia,Late,0,2\n", of="exp")
    assert [(row.numbers, row.player, row.note) for row in found.rows] == [
        ({"exp": 0}, "Pia", "Late"),
        ({"exp": 2}, "Pia", ""),
    ]


def test_one_night_is_enough():
    assert read("Name,2026-03-03\nIvo,3\nUna,1\n", of="loot") == READ[:2]


def test_a_night_that_nobody_played_still_tells_the_order_and_the_year():
    assert read("Name,3/4/26,3/25/26\nIvo,3,\n", of="loot") == [("2026-03-04", "Ivo", 3)]
    winter = "Name,1 Nov,3 Jan,7 Jun,5 Dec\nIvo,,,,4\nUna,1,,,\n"
    assert asked("year_missing", winter, of="loot").text.startswith("Column B has 1 Nov")
    assert read(winter, of="loot", year=2024) == [
        ("2024-11-01", "Una", 1),
        ("2025-12-05", "Ivo", 4),
    ]


def test_names_under_another_heading_are_known_or_asked_about():
    text = NIGHTS.replace("Name", "Toon")
    assert "names the character" in asked("no_header", text, of="loot").text
    assert read(text, of="loot", column={"a": "character"}) == READ
    assert read(text, of="loot", characters={"ivo", "una"}) == READ


@pytest.mark.parametrize("away", ["absent", "Absent.", "(ill)", "N/A", "no show", "-", "–", "--"])
def test_one_who_was_away_has_no_row(away):
    nights = f"Name,2026-03-03,2026-03-10\nCy,{away},{away}\nBo,{away},{away}\nIvo,3,{away}\n"
    assert read(nights, of="loot") == read(nights.replace("Name", ""), of="loot") == READ[:1]
    people = f"Date,Ivo,Cy\n2026-03-03,3,{away}\n2026-03-04,{away},{away}\n2026-03-05,{away},0\n"
    assert read(people, of="loot") == [READ[0], ("2026-03-05", "Cy")]


def test_other_numbers_are_left_out_or_given_a_date():
    text = "Name,2026-03-03,Final,Played\nIvo,3,4,2\n"
    assert "Final and Played are no night's" in asked("unknown_columns", text, of="loot").text
    column = {"final": "night", "played": "ignore"}
    assert "which date" in asked("unknown_columns", text, of="loot", column=column).text
    assert read(text, of="loot", column=column | {"final": "2026-03-17"}) == [READ[0], READ[3]]


def test_what_cannot_be_read_is_named():
    assert sheet(f"{NIGHTS}Cy,x,1\n,,2\n", of="loot").faults == [
        ("", 4, "2026-03-03: x is not a whole number."),
        ("", 5, "It names no character."),
    ]
    with pytest.raises(Refusal, match="Row 4 is a header with other columns than row 1"):
        sheet(NIGHTS + NIGHTS.replace("-03-", "-04-"), of="loot")


def test_beside_a_log_such_a_tab_does_not_count_again():
    book = xlsx(Grid=GRID, Log=[["Date", "PC", "Loot"], ["2026-03-03", "Ivo", 3]])
    assert read(book, of="loot") == READ[:1]
    assert sheet(book).reading.remarks[0].startswith("The tab Grid was left out")
    assert [row[2] for row in read(book, of="loot", sheet=["Grid"])] == [3, 4]


def test_a_tab_for_each_number():
    found = sheet(xlsx(Loot=GRID, XP=GRID))
    assert [row.numbers for row in found.rows] == [{"loot": 3}, {"exp": 3}, {"loot": 4}, {"exp": 4}]
