"""Files to read, and short ways to read them."""

from io import BytesIO
from struct import pack
from zipfile import ZipFile

from openpyxl import Workbook

from infra.spreadsheets.columns import Vocabulary
from infra.spreadsheets.questions import Answers
from infra.spreadsheets.reading import read_spreadsheet

NUMBERS = {"loot": "LOOT", "exp": "EXP", "silver": "silver"}


def sheet(data, *, characters=(), zone=None, **answers):
    vocabulary = Vocabulary(NUMBERS, ("kind",), characters, zone)
    data = data.encode() if isinstance(data, str) else data
    return read_spreadsheet(data, vocabulary, Answers(**answers))


def read(data, **options):
    found = sheet(data, **options)
    assert not found.faults and all(each.answer for each in found.reading.questions)
    return [(str(row.played_on), row.character, *row.changes.values()) for row in found.rows]


def asked(code, data, **options):
    """The first question that is still open."""
    found = sheet(data, **options)
    question = next(each for each in found.reading.questions if not each.answer)
    assert (question.code, found.rows) == (code, [])
    return question


def xlsx(merge=None, states=None, **tabs):
    book = Workbook()
    book.remove(book.active)
    for name, lines in tabs.items():
        tab = book.create_sheet(name)
        tab.sheet_state = (states or {}).get(name, "visible")
        for line in lines:
            tab.append(line)
    for cells in merge or ():
        tab.merge_cells(cells)
    book.save(data := BytesIO())
    return data.getvalue()


def _ods_cell(value):
    if str(value).startswith("<"):
        return value
    if isinstance(value, int):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    # As LibreOffice saves an error.
    error = ' office:string-value=""' if value.startswith("#") else ""
    start = f'<table:table-cell office:value-type="string"{error}>'
    return f"{start}<text:p>{value}</text:p></table:table-cell>"


def _ods_row(line):
    if isinstance(line, str):
        return line
    return f"<table:table-row>{''.join(map(_ods_cell, line))}</table:table-row>"


_STYLES = (
    '<office:automatic-styles><style:style style:name="Hidden" style:family="table">'
    '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
)


def xls(lines, hidden, state):
    """Excel 97's format, with every cell as text. Nothing that we depend on writes it."""

    def record(kind, data):
        return pack("<HH", kind, len(data)) + data

    def part(kind, records):
        return record(0x809, pack("<HH12x", 0x600, kind)) + b"".join(records) + record(0xA, b"")

    def cells(rows):
        for r, row in enumerate(rows):
            for c, text in enumerate(map(str, row)):
                yield record(0x204, pack("<4HB", r, c, 0, len(text), 0) + text.encode())

    def contents(*starts):
        tabs = zip(starts, (0, state), (b"Log", b"Hidden"), strict=True)
        return part(5, (record(0x85, pack("<IBxBx", at, s, len(n)) + n) for at, s, n in tabs))

    def listed(name, kind, child, start, size):
        name = f"{name}\0".encode("utf-16-le")
        return pack("<64sHBB3i36xiQ", name, len(name), kind, 1, -1, -1, child, start, size)

    log, at = part(0x10, cells(lines)), len(contents(0, 0))
    book = contents(at, at + len(log)) + log + part(0x10, cells(hidden))
    # A compound file: its header, a table of sectors, a directory, and the book in eight sectors.
    magic = bytes.fromhex("d0cf11e0a1b11ae1")
    header = pack("<8s16x5H6x10i", magic, 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0)
    sectors = pack("<10i", -3, -2, *range(3, 10), -2)
    directory = listed("Root Entry", 5, 1, -2, 0) + listed("Workbook", 2, -1, 2, 4096)
    tables = header.ljust(512, b"\xff") + sectors.ljust(512, b"\xff")
    return tables + directory.ljust(512, b"\0") + book.ljust(4096, b"\0")


def ods(lines, hidden=None):
    """A row or a cell may be given as its XML."""
    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{name}">'
        f"{''.join(map(_ods_row, rows))}</table:table>"
        for name, rows in (("Hidden", hidden), ("Log", lines))
        if rows
    )
    content = f"<office:document-content>{_STYLES}{tables}</office:document-content>"
    with ZipFile(data := BytesIO(), "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        file.writestr("content.xml", content)
    return data.getvalue()
