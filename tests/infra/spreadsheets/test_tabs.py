"""Which tabs of a workbook are read, and which part of each."""

from datetime import date

import pytest

from tests.infra.spreadsheets.sheets import asked, ods, read, sheet, xls, xlsx

TOP = ["Date", "Character", "Loot"]
LOG, OLD = [TOP, ["2026-03-07", "Ash", 3]], [TOP, ["2026-03-07", "Ash", 5]]


WITH_A_HIDDEN_TAB = {
    "xlsx": lambda: xlsx(states={"Hidden": "hidden"}, Log=LOG, Hidden=OLD),
    "xlsx, very hidden": lambda: xlsx(states={"Hidden": "veryHidden"}, Log=LOG, Hidden=OLD),
    "xls": lambda: xls(LOG, OLD, state=1),
    "xls, very hidden": lambda: xls(LOG, OLD, state=2),
    "ods": lambda: ods(LOG, OLD),
}


@pytest.mark.parametrize("kind", WITH_A_HIDDEN_TAB)
def test_a_hidden_tab_is_named_and_read_only_when_asked_for(kind):
    book = WITH_A_HIDDEN_TAB[kind]()
    assert read(book) == [("2026-03-07", "Ash", 3)]
    assert "The tab Hidden was left out, as it is hidden." in sheet(book).reading.remarks
    assert read(book, sheet=["hidden"]) == [("2026-03-07", "Ash", 5)]


def test_a_hidden_tab_is_offered_if_no_other_has_a_log():
    book = xlsx(states={"Data": "hidden"}, Cover=[["Our game"]], Data=LOG)
    assert asked("which_sheet", book).choices == {"Data": "Data"}


def test_a_name_that_is_merged_down_in_ods_is_each_rows_but_a_number_counts_once():
    def merged(kind, text):
        start = f'<table:table-cell table:number-rows-spanned="2" office:value-type={kind}>'
        return f"{start}<text:p>{text}</text:p></table:table-cell>"

    gap = '<table:table-cell table:number-columns-repeated="2"/>'
    covered = "<table:covered-table-cell/>"
    lines = [
        f'<table:table-row table:number-rows-repeated="3">{gap}</table:table-row>',
        [gap, *TOP],
        [gap, "2026-03-07", merged('"string"', "'Lucky' Jo"), 4],
        [gap, "2026-03-14", covered, 2],
        [gap, "2026-03-21", "Ash", merged('"float" office:value="7"', 7)],
        [gap, "2026-03-28", "Ash", covered],
    ]
    assert [row[1:] for row in read(ods(lines, OLD))] == [
        ("'Lucky' Jo", 4),
        ("'Lucky' Jo", 2),
        ("Ash", 7),
        ("Ash",),
    ]


@pytest.mark.parametrize(
    "beside",
    [
        [["Rope", 2], []],
        [["Rope", 2], ["Torch", 5], ["Character", "Silver"]],
        [["Silver", 20], ["Exp", 300]],
        [["Updated", date(2026, 3, 9)], ["Sessions", 1]],
        [["Total loot", 20], []],
    ],
)
def test_a_list_beside_the_header_is_left_out_and_named(beside):
    day = date(2026, 3, 3)
    log = [["Date", "Loot"], [day, 20], [None, None]]
    book = xlsx(
        Ivo=[["Date", "Loot"], [day, 30]],
        Una=[[*line, None, *items] for line, items in zip(log, beside, strict=False)],
    )
    assert read(book) == [("2026-03-03", "Ivo", 30), ("2026-03-03", "Una", 20)]
    remark = "Left out as a list beside the table: columns D and E of Una."
    assert remark in sheet(book).reading.remarks


def test_a_list_may_be_on_the_left_or_beside_totals_or_a_header_that_recurs():
    text = "Rope,2,,Date,PC,Loot\nOil,1,,2026-03-07,Ash,3\n,,,Date,PC,Loot\n,,,2026-03-14,Ash,1\n"
    assert read(text) == [("2026-03-07", "Ash", 3), ("2026-03-14", "Ash", 1)]
    [row] = sheet("Character,Loot,,Rope,2\nAsh,3,,Oil,1\n", as_="totals").rows
    assert (row.character, row.numbers, row.note) == ("Ash", {"loot": 3}, "")


def test_numbers_that_may_be_the_logs_own_are_asked_about():
    touching = xlsx(Una=[["Date", "Loot", "Rope", 2], ["2026-03-03", 20, "Oil", 5]])
    assert "under 2 count" in asked("unknown_columns", touching).text
    assert read(touching, column={"d": "ignore"}) == [("2026-03-03", "Una", 20)]
    assert "Gold" in asked("unknown_columns", "Date,PC,,Gold,Sum,9\n2026-03-03,Una,,9\n").text


def test_a_title_with_figures_in_it_is_no_header():
    title = [["Name", "Ash", "XP", 300], ["Date:", "2026-03-01", "Exp", 12]]
    book = xlsx(Ash=[*title, ["Date", "Gold"], ["2026-03-07", 4]])
    assert read(book, column={"gold": "loot"}) == [("2026-03-07", "Ash", 4)]
    totals = sheet("Date,2026-03-01,2026-03-31\nName,Loot\nAsh,4\n", as_="totals")
    assert [row.numbers for row in totals.rows] == [{"loot": 4}]


def test_rows_above_the_header_are_named():
    found = sheet("2026-03-01,Ash,2\nDate,Character,Loot\n2026-03-07,Ash,3\n")
    assert "Skipped as above the header: row 1." in found.reading.remarks
