"""Run as a program: reads a workbook from standard input, and prints its tabs or a `fault`.

It is a process of its own because the reader allocates the whole rectangle that a sheet's cells
span, and aborts when it cannot.
"""

import json
import re
import sys
from io import BytesIO
from xml.parsers import expat
from zipfile import ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MEMORY_BYTES = 512 * 1024 * 1024
UNPACKED_MIB = 32
CELLS = 2_000_000

_FILLED = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d+)"[^<>]*(?<!/)><(?!/)')
_UNCALCULATED = re.compile(
    rb'<c (?![^<>]*t="str")(r="\w+")[^<>]*><f(?:[^<>]*/>|[^<>]*>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
)
# An ods cell that shows an error has this for its value, and the error as its text.
_NO_VALUE = b' office:string-value=""'

# A name may begin with a quote or a bracket, as in "Lucky" Jo.
_NAME = re.compile(r"\W*[^\W\d]")

_Merged = list[tuple[tuple[int, int], tuple[int, int]]]


class _Fault(Exception):
    """Why the workbook is refused, in words for its owner."""


def _check_extent(xml: bytes) -> None:
    cells = [(column.decode(), int(row)) for column, row in _FILLED.findall(xml)]
    if not cells:
        return
    right = max(cells, key=lambda cell: (len(cell[0]), cell[0]))
    bottom = max(cells, key=lambda cell: cell[1])
    width = sum(26**n * (ord(letter) - 64) for n, letter in enumerate(reversed(right[0])))
    if width * bottom[1] > CELLS:
        corners = " and ".join(sorted({f"{column}{row}" for column, row in (right, bottom)}))
        raise _Fault(f"A tab reaches as far as {corners}. Clear the cells that lie far out.")


def _plain_spoken(data: bytes) -> BytesIO:
    """The reader gives some errors, and a formula with no result, as blank. Here they are text."""
    out = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(out, "w") as copy:
        if sum(member.file_size for member in source.infolist()) > UNPACKED_MIB * 1024 * 1024:
            raise _Fault(f"The limit on a workbook is {UNPACKED_MIB} MiB once unpacked.")
        for name in source.namelist():
            part = source.read(name)
            if name == "content.xml":
                part = part.replace(_NO_VALUE, b"")
            elif name.endswith(".xml") and b"sheetData" in part:
                _check_extent(part)
                part = _UNCALCULATED.sub(rb'<c \1 t="str"><v>=\2</v></c>', part)
            copy.writestr(name, part)
    out.seek(0)
    return out


def _merged_in_ods(source: BytesIO) -> dict[str, _Merged]:
    """By tab, the cells that are merged down. The reader knows those of the other formats alone."""
    with ZipFile(source) as file:
        xml = file.read("content.xml") if "content.xml" in file.namelist() else b""
    found: dict[str, _Merged] = {}
    tab, depth, row, next_row, column = "", 0, 0, 0, 0

    def start(tag: str, facts: dict[str, str]) -> None:
        nonlocal tab, depth, row, next_row, column
        # A drawing on a tab may hold a table of its own.
        depth += tag == "table:table"
        if depth > 1:
            return
        if tag == "table:table":
            tab, next_row = facts.get("table:name", ""), 0
        elif tag == "table:table-row":
            row, column = next_row, 0
            next_row += int(facts.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if (rows := int(facts.get("table:number-rows-spanned", 1))) > 1:
                found.setdefault(tab, []).append(((row, column), (row + rows - 1, column)))
            column += int(facts.get("table:number-columns-repeated", 1))

    def end(tag: str) -> None:
        nonlocal depth
        depth -= tag == "table:table"

    if b"number-rows-spanned" in xml:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.Parse(xml, True)
    return found


def _shown(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, float):
        # A spreadsheet shows 15 digits, which hides a formula's rounding errors. The zero keeps
        # a fraction such as 1.125 from being taken for thousands.
        return re.sub(r"\.\d{3}$", r"\g<0>0", f"{cell:.15g}")
    return str(cell)


def _opened(workbook: CalamineWorkbook, name: str) -> tuple[CalamineSheet, _Merged]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _cells(sheet: CalamineSheet, merged: _Merged) -> list[list[str]]:
    values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [list(map(_shown, row)) for row in values]
    # A name that is merged down is meant for each row. A number counts once, as it does in a sum.
    for (top, left), (bottom, _) in merged:
        if top < len(rows) and left < len(rows[top]) and _NAME.match(rows[top][left]):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    return rows


def _read(data: bytes) -> dict[str, object]:
    zipped = data.startswith(b"PK")
    source = _plain_spoken(data) if zipped else BytesIO(data)
    workbook = CalamineWorkbook.from_filelike(source)
    in_ods = _merged_in_ods(source) if zipped else {}
    tabs, hidden, spanned = {}, [], 0
    for tab in workbook.sheets_metadata:
        if tab.typ == SheetTypeEnum.WorkSheet:
            sheet, merged = _opened(workbook, tab.name)
            bottom, right = sheet.end or (0, 0)
            if (spanned := spanned + (bottom + 1) * (right + 1)) > CELLS:
                raise _Fault(f"The limit is {CELLS:,} cells. Clear those that lie far out.")
            tabs[tab.name] = _cells(sheet, in_ods.get(tab.name, merged))
            if tab.visible != SheetVisibleEnum.Visible:
                hidden.append(tab.name)
    return {"tabs": tabs, "hidden": hidden}


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        print(json.dumps(_read(sys.stdin.buffer.read())))
    except _Fault as fault:
        print(json.dumps({"fault": str(fault)}))
