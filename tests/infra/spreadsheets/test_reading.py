"""A sheet as people really save it reads as a clean one does, or is refused with the cause."""

import re
from datetime import date, datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from domain.refusal import Refusal
from infra.spreadsheets.cells import whole_number
from infra.spreadsheets.dates import DateCell, read_dates
from infra.spreadsheets.questions import Answers
from infra.spreadsheets.tabs import ROWS
from infra.spreadsheets.writing import to_csv
from tests.infra.spreadsheets.sheets import asked, ods, sheet

HEADER = ["date", "character", "player", "loot", "note"]
CLEAN = f"{','.join(HEADER)}\n2026-03-14,Zoë,North,6,“Den”\n2026-03-21,Zoë,,-3,\n"
READ = [
    (date(2026, 3, 14), "Zoë", {"loot": 6}, "“Den”"),
    (date(2026, 3, 21), "Zoë", {"loot": -3}, ""),
]


def dates(cells, order):
    questions = []
    written = [DateCell(cell, f"Row {row}") for row, cell in cells.items()]
    found = read_dates(written, Answers(date_order=order), None, date.max, questions)
    if unanswered := [each for each in questions if not each.answer]:
        raise Refusal(unanswered[0].code, unanswered[0].text)
    return {row: when and when.day for row, when in zip(cells, found, strict=True)}


def rows(data, **options):
    found = sheet(data, **options)
    assert not found.faults
    return [(row.played_on, row.character, row.changes, row.note) for row in found.rows]


def refused(code, data, **options):
    with pytest.raises(Refusal) as caught:
        sheet(data, **options)
    assert caught.value.code == code
    return caught.value.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
def test_separators_encodings_and_line_ends(separator, encoding):
    for end in ("\n", "\r\n", "\r"):
        text = f"Tuesdays; a log, of sorts\n\n{CLEAN.replace('loot', 'LOOT')},,,,\n"
        assert rows(text.replace(",", separator).replace("\n", end).encode(encoding)) == READ


@pytest.mark.parametrize("name", ["€5", "Määttä", "ação", "déjà", "Þórður", "Müller", "½"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_short_western_sheet_keeps_its_letters(name, encoding):
    for times in (1, 4, 40):
        text = "date;character;loot\r\n" + f"14.03.2026;{name};3\r\n" * times
        found = sheet(text.encode(encoding))
        assert (found.rows[0].character, found.assumed_encoding) == (
            name,
            "cp1252" if encoding == "cp1252" else None,
        )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Zoë", "mac_roman"), ("Łucja", "cp1250"), ("Зоя", "cp1251"), ("竜王", "cp932")],
)
def test_another_code_page_is_read_once_it_is_stated(name, encoding):
    text = f"date,character\n2026-03-14,{name}\n"
    assert rows(text.encode(encoding), encoding=encoding)[0][1] == name
    assert rows(text.encode(), encoding=encoding)[0][1] == name
    assert "cp1250" in refused("unknown_encoding", text, encoding="rot13")


@pytest.mark.parametrize(
    ("number", "cells"),
    [
        (3, ["3", "+3", "+ 3", "3.0", "3,00", "3.", "03", "'3", "3E+00", "\xa03"]),
        (-3, ["-3", "−3", "–3", "-3.0", "(3)", "3-"]),
        (
            1200,
            [
                "1 200",
                "1\u202f200",
                "1'200",
                "1,200.00",
                "1.200,0",
                "1.2e3",
                "1,200",
                "1.200",
                "$1,200",
            ],
        ),
        (0, ["", "-", "—", "0", "0.000"]),
    ],
)
def test_whole_numbers(number, cells):
    assert [whole_number(cell) for cell in cells] == [number] * len(cells)


@pytest.mark.parametrize(
    "cell",
    [
        "1.5",
        "1,000",
        "3.000",
        "3²",
        "½",
        "1 2",
        "3-4",
        "(-3)",
        "n/a",
        "NaN",
        "=1+2",
        "1e99",
        "5k",
        "4 gp",
    ],
)
def test_what_is_no_whole_number_is_never_guessed_at(cell):
    with pytest.raises(
        ValueError, match=r"not a whole number|could be thousands|over the limit|unit"
    ):
        whole_number(cell)


def test_spellings_of_a_date():
    spellings = (
        "2026-03-14|2026/3/14|20260314|14.03.2026|14.3.26|14. 3. 2026|3/14/2026|14-Mar-26|46095|"
        "46095.8|Sat 14/03/2026|March 14th, 2026|Saturday, 14 March 2026|2026-03-14T20:00:00Z|"
        "3/14/26 8:00 PM"
    )
    for cell in spellings.split("|"):
        assert dates({2: cell}, None) == {2: date(2026, 3, 14)}, cell
    for cell in (
        "31/02/2026",
        "March 2026",
        "soon",
        "14 février 2026",
        "2026 d 3",
        "2026-03-14 20:00 CST",
        "2026-03-14 25:00",
    ):
        assert dates({2: cell}, None) == {2: None}, cell


def test_one_order_of_day_and_month_holds_for_the_sheet():
    assert dates({2: "03/04/2026", 3: "14/04/2026"}, None)[2] == date(2026, 4, 3)
    assert dates({2: "03/04/2026", 3: "04/14/2026"}, None)[2] == date(2026, 3, 4)
    assert dates({2: "03/04/2026"}, "mdy")[2] == date(2026, 3, 4)
    for cells in (["03/04/2026"], ["14/03/2026", "03/21/2026"], ["14-03-26"]):
        with pytest.raises(Refusal, match="State the order"):
            dates(dict(enumerate(cells)), None)


def test_no_column_is_dropped_in_silence():
    extra = CLEAN.replace("note\n", "note,Mood\n").replace("-3,", "-3,,glum,40 gp")
    assert "under column G count" in asked("unknown_columns", extra).text
    found = sheet(extra, column={"column g": "ignore"})
    assert found.rows[1].note == "Mood: glum"
    assert found.reading.remarks[:2] == ["Joined to the note: Mood.", "Left out: column G."]
    assert rows(extra, column={"mood": "ignore", "column g": "ignore"}) == READ
    twice = CLEAN.replace("note", "Loot")
    assert "D (loot) and E (Loot)" in asked("column_twice", twice).text
    assert [row[:3] for row in rows(twice, column={"e": "note"})] == [row[:3] for row in READ]
    refused("no_header", "Dear diary\n")


def test_a_header_may_recur_but_not_change():
    assert rows(CLEAN + CLEAN) == [READ[0]] * 2 + [READ[1]] * 2
    assert "Row 4" in refused("header_changes", CLEAN + CLEAN.replace("loot,note", "note,loot"))


@pytest.mark.parametrize(
    "later", ["", '2026-03-28,Zoë,,1,"Sold, at last"\n', '2026-03-28,Zoë,,1,6" nail\n']
)
def test_a_stray_quote_swallows_no_rows(later):
    assert "row 2" in refused("unclosed_quote", CLEAN.replace("“Den”", '"Den') + later)


@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_a_stray_quote_does_not_swallow_the_last_row(end):
    assert "row 4" in refused("unclosed_quote", f'{CLEAN}"2026-03-28,Zoë,,4,{end}')


def test_the_limit_on_rows():
    full = "date,character\n" + "2026-03-14,Zoë\n\n" * ROWS
    assert len(rows(full)) == ROWS
    refused("too_many_rows", f"{full}2026-03-14,Zoë\n")


def workbook(change=lambda book: None):
    book = Workbook()
    book.active.title = "Log"
    for row in (["Tuesdays"], [], HEADER, [date(2026, 3, 14), "Zoë", "North", 6, "“Den”"]):
        book.active.append(row)
    book.active.append(
        [datetime.fromisoformat("2026-03-21 20:30"), "Zoë", None, -3.0000000000000004]
    )
    change(book)
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def with_cell(where, value):
    return workbook(lambda book: book.active.__setitem__(where, value))


def test_a_workbook_with_date_cells_and_far_formatting():
    assert (
        rows(workbook(lambda book: setattr(book.active["XFD9999"], "font", Font(b=True)))) == READ
    )


@pytest.mark.parametrize("value", ["#REF!", "=2*3", True, 1.5, date(2026, 3, 1)])
def test_a_cell_with_no_number_in_it_is_not_taken_for_nothing(value):
    [(_, row, fault)] = sheet(with_cell("D4", value)).faults
    assert (row, fault) == (4, f"loot: {value} is not a whole number.")


def test_a_formula_gives_its_saved_result():
    saved = BytesIO()
    with ZipFile(BytesIO(with_cell("D4", "=2*3"))) as source, ZipFile(saved, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>6</v>", source.read(name)))
    assert rows(saved.getvalue()) == READ


def test_a_far_away_cell_is_named():
    assert "XFD1048576" in refused("unreadable_sheet", with_cell("XFD1048576", "x"))
    assert "column AZ" in asked("unknown_columns", with_cell("AZ900", 7)).text


def test_a_fraction_in_a_number_cell_is_not_taken_for_thousands():
    assert "not a whole number" in sheet(with_cell("D4", 1.125)).faults[0].detail


def test_ods_with_an_error_cell():
    lines = [HEADER, ["2026-03-14", "Zoë", "North", 6, "“Den”"], ["2026-03-21", "Zoë", "", -3]]
    assert rows(ods(lines)) == READ
    lines[1][3] = "#DIV/0!"
    assert sheet(ods(lines)).faults == [("Log", 2, "loot: #DIV/0! is not a whole number.")]


def test_a_workbook_whose_parts_are_named_with_backslashes():
    saved = BytesIO()
    with ZipFile(BytesIO(workbook())) as source, ZipFile(saved, "w") as copy:
        for name in source.namelist():
            copy.writestr(name.replace("/", "\\"), source.read(name))
    assert rows(saved.getvalue()) == READ


def test_a_workbook_that_is_damaged_or_explosive():
    assert "damaged" in refused("unreadable_sheet", workbook()[:-100])
    data = BytesIO(workbook())
    with ZipFile(data, "a", ZIP_DEFLATED) as zip:
        zip.writestr("padding", bytes(33 * 1024 * 1024))
    assert "32 MiB" in refused("unreadable_sheet", data.getvalue())


def test_written_text_is_never_a_formula_however_it_is_split():
    assert to_csv([[-3, "-3", "=1", " +1", "@a", "a-b", None]]) == "-3,'-3,'=1,' +1,'@a,a-b,\r\n"
    assert to_csv([["a;=1", "a\t=1", "a\n=1"]]) == "a;'=1,a\t'=1,\"a\n'=1\"\r\n"
