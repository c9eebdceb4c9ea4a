"""Files to read, and short ways to read them."""

from io import BytesIO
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
