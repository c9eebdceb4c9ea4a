"""The ways in which people lay a log out."""

from zoneinfo import ZoneInfo

import pytest

from domain.names import near_miss
from tests.infra.spreadsheets.sheets import asked, read, sheet, xlsx

TOP = "Date,Character,Loot,Note\n"


def amounts(data, **options):
    return [row[2] for row in read(data, **options)]


def days(*cells, **options):
    text = TOP + "".join(f'"{cell}",Ash,{n}\n' for n, cell in enumerate(cells, 1))
    return [day for day, _, _ in sorted(read(text, **options), key=lambda row: row[2])]


@pytest.mark.parametrize(
    "header",
    [
        "Day,PC,Loot",
        "Session date,Name,LOOT (+/-)",
        "Played on,Character name:,Loot gained",
        "When,Who,XP",
    ],
)
def test_other_headings(header):
    assert read(f"{header}\n2026-03-07,Ash,4\n") == [("2026-03-07", "Ash", 4)]


def test_of_two_like_headings_the_plainer_one_holds_and_the_other_joins_the_note():
    [row] = sheet(
        "Day,Date,Name,Character,Kind,Loot,Notes\nSat,2026-03-07,Pit,Ash,find,4,Wet\n"
    ).rows
    assert (row.character, row.note) == ("Ash", "Wet; Day: Sat; Name: Pit; Kind: find")


def test_headings_in_another_language_can_be_explained():
    text = "Unser Log\nTag;Figur;Beute;Fund\n14.03.2026;Ash;4;2\n"
    assert "Beute and Fund" in asked("unknown_columns", text).text
    column = {"beute": "loot", "fund": "loot"}
    assert "names the character" in asked("no_header", text, column=column).text
    column["figur"] = "character"
    asked("no_dates", text, column=column)
    assert read(text, column=column | {"tag": "date"}) == [("2026-03-14", "Ash", 6)]


def test_every_tab_with_a_log_is_read_and_each_other_is_named():
    row = ["2026-03-07", "Ash", 3]
    book = xlsx(
        Crypt=[["Date", "Character", "Loot"], row],
        Tower=[["Date", "Name", "Loot"], row],
        Bram=[["Date", "Loot"], ["2026-03-01", 2]],
        Summary=[["Character", "Loot"], ["Ash", 6]],
        Rules=[["Be kind", "Bring snacks"]],
    )
    found = sheet(book)
    assert [(row.tab, row.character) for row in found.rows] == [
        ("Bram", "Bram"),
        ("Crypt", "Ash"),
        ("Tower", "Ash"),
    ]
    assert found.reading.remarks[:2] == [
        "The tab Summary was left out, as it has no dates.",
        "The tab Rules was left out, as it has no header.",
    ]
    assert amounts(book, sheet=["tower"]) == [3]
    assert amounts(book, as_="totals") == [6]
    asked("no_header", xlsx(Sheet1=[["Date", "Loot"], ["2026-03-01", 2]]))


def test_merged_and_blank_cells():
    lines = [["Date", "Character", "Loot"], ["2026-03-07", "Ash", 4], [None, None, 2]]
    assert read(xlsx(["A2:A3", "B2:B3"], Log=lines)) == [("2026-03-07", "Ash", n) for n in (4, 2)]
    assert read(f"{TOP}2026-03-07,Ash,4\n,Bram,2\n")[1] == ("2026-03-07", "Bram", 2)
    faults = sheet(f"{TOP},Ash,4\n2026-03-07,,2\n").faults
    assert [fault.detail for fault in faults] == ["It has no date.", "It names no character."]


@pytest.mark.parametrize(
    "total",
    [
        ",Ash Total,7",
        "2026-03-14,Ash Total,7",
        "2026-03-14,Total for Ash,7",
        ",Total Ash,7",
        "Total,,7",
        "March subtotal,Ash,7",
        ",Grand total:,99",
        ",Ash,7,Total",
        ",Ash,7,Total so far",
        ",,7",
    ],
)
def test_a_total_is_skipped_and_named(total):
    found = sheet(f"{TOP}2026-03-07,Ash,4\n2026-03-14,Ash,3\n{total}\n2026-03-21,Ash,1\n")
    assert ([row.number for row in found.rows], found.faults) == ([2, 3, 5], [])
    assert "Skipped as a total: row 4." in found.reading.remarks


def test_a_total_with_no_label_is_not_taken_for_a_row_with_the_date_above():
    [fault] = sheet(f"{TOP}2026-03-07,Ash,4\n2026-03-14,Ash,3\n,Ash,7\n").faults
    assert (fault.row, fault.detail[:18]) == (4, "It may be a total.")


def test_not_all_that_says_total_is_one():
    text = f"{TOP}2026-03-07,Total Recall,4,Total\n2026-03-07,Sum,1,A total loss\n"
    assert amounts(text, characters={"sum"}) == [4, 1]


def test_gains_spending_and_a_balance():
    text = "Date,PC,Silver +,Silver -,Balance\n2026-03-07,Ash,40,,40\n2026-03-14,Ash,10,25,25\n"
    assert amounts(text) == amounts(text.replace("10,25", "10,-25")) == [40, -15]
    [fault] = sheet(text.replace("25,25", "25,26")).faults
    assert fault[1:] == (3, "The balance is 26, but Ash's silver adds up to 25.")
    assert "given back" in sheet(f"{text}2026-03-21,Ash,,-5,30\n").faults[0].detail


def test_a_column_for_each_character():
    text = "Date,Ash,Bram,Total,Note\n2026-03-07,4,2,6,Pit\n2026-03-14,,5,5,\nTotal,4,7,11\n"
    assert [*asked("which_number", text, characters={"ash"}).choices] == ["loot", "exp", "silver"]
    assert read(text, of="loot") == [
        ("2026-03-07", "Ash", 4),
        ("2026-03-07", "Bram", 2),
        ("2026-03-14", "Bram", 5),
    ]


def test_totals_have_no_dates_and_may_describe():
    text = "Character,Kind,Loot,Exp\nAsh,Elf,0,\n"
    asked("no_dates", text)
    [row] = sheet(text, as_="totals").rows
    assert (row.words, row.numbers) == ({"kind": "Elf"}, {"loot": 0})


def test_rows_are_put_in_the_order_of_play():
    timed = "2026-03-14 9:00 PM,Ash,-5\n2026-03-14 19:00,Ash,6\n2026-03-07 19:00,Ash,1\n"
    newest_first = "2026-03-14,Ash,2\n2026-03-14,Ash,6\n2026-03-07,Ash,1\n"
    in_blocks = "2026-03-14,Ash,6\n,Ash,2\n2026-03-07,Ash,1\n"
    by_amount = "2026-03-07,Ash,-5\n2026-03-07,Ash,1\n2026-03-07,Ash,6\n"
    assert amounts(TOP + timed) == amounts(TOP + by_amount) == [1, 6, -5]
    assert amounts(TOP + newest_first) == amounts(TOP + in_blocks) == [1, 6, 2]
    assert amounts("Date,PC,Loot,Balance\n2026-03-07,Ash,2,8\n2026-03-07,Ash,6,6\n") == [6, 2]


def test_thousands_and_units():
    def silver(*cells):
        return "Date;PC;Silver\n" + "".join(f"2026-03-07;Ash;{cell}\n" for cell in cells)

    assert amounts(silver("1,200", "12,500.00", "1,000", "75")) == [1200, 12500, 1000, 75]
    assert amounts(silver("40 sp", "-15 silver", "(5 sp)", "2pts")) == [40, -15, -5, 2]
    assert asked("ambiguous_numbers", silver("3.000")).choices == {"point": "3", "comma": "3000"}
    assert amounts(silver("3.000"), decimal="comma") == [3000]
    assert "1.250 is not a whole" in sheet(silver("1.250", "2.0")).faults[0].detail


def test_a_missing_year_is_asked_for_and_may_run_on_into_the_next():
    asked("year_missing", f"{TOP}14 March,Ash,1\n")
    winter = ["2024-11-30", "2024-12-21", "2025-01-04"]
    assert days("30 Nov", "21 Dec", "4 Jan", year=2024) == winter
    assert days("1/4", "12/21", "11/30", year=2024) == winter[::-1]
    assert days("14.03.", "20.11.", year=2025) == ["2025-03-14", "2025-11-20"]
    each_in_turn = "5 Jan,Ash,1\n5 Jun,Ash,2\n5 Nov,Ash,3\n5 Jan,Bram,4\n5 Jun,Bram,5\n"
    assert {day[:4] for day, _, _ in read(TOP + each_in_turn, year=2025)} == {"2025"}


@pytest.mark.parametrize("odd", ["7/5/0225", "7/5/1925", "7/5/2005"])
def test_an_unlikely_year_is_asked_about(odd):
    text = f"{TOP}7/25/2025,Ash,1\n{odd},Ash,4\n"
    assert asked("odd_year", text).text.startswith(f"Row 3 has {odd}.")
    assert read(text, any_year=True)[0][0] == f"{odd[-4:]}-07-05"


def test_a_time_with_a_zone():
    cells = "2026-04-01T02:30:00.000Z", "2026-04-01 04:30+02:00", "4/1/2026 2:30 AM GMT+1"
    options = {"zone": ZoneInfo("America/Los_Angeles"), "date_order": "mdy"}
    assert days(*cells, "2026-04-01 1:00 EDT", **options) == ["2026-03-31"] * 4
    assert days("2026-04-01 02:30", **options) == days(cells[0]) == ["2026-04-01"]


def test_near_misses():
    assert all(near_miss("Bram", other) for other in ("Brma", "Bramm", "Bam", "Brám", "Bran"))
    assert not any(map(near_miss, ("Bram", "Guard 1", "Al"), ("Cora", "Guard 2", "Ad")))
