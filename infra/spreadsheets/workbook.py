"""Run as a program: reads xlsx from standard input, and prints its `sheets` or a `fault` as JSON.

It is a process of its own because the reader allocates the whole rectangle that a sheet's cells
span, and aborts when it cannot.
"""

import json
import re
import sys
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

MEMORY_BYTES = 512 * 1024 * 1024
UNPACKED_MIB = 32
CELLS = 2_000_000

_FILLED = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d+)"[^<>]*(?<!/)><(?!/)')
_ERROR = re.compile(rb'(<(?:\w+:)?c [^<>]*?\bt=)"e"')
_UNCALCULATED = re.compile(
    rb'<c (?![^<>]*t="str")(r="\w+")[^<>]*><f(?:[^<>]*/>|[^<>]*>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
)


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
        raise _Fault(f"A sheet reaches as far as {corners}. Clear the cells that lie far out.")


def _plain_spoken(data: bytes) -> BytesIO:
    """The reader gives an error, or a formula with no result, as blank. Here both become text."""
    out = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(out, "w") as copy:
        if "xl/workbook.xml" not in source.namelist():
            raise _Fault("This is not an xlsx workbook. Save it as xlsx, or as CSV UTF-8.")
        if sum(member.file_size for member in source.infolist()) > UNPACKED_MIB * 1024 * 1024:
            raise _Fault(f"The limit on a workbook is {UNPACKED_MIB} MiB once unpacked.")
        for name in source.namelist():
            part = source.read(name)
            if b"sheetData" in part:
                _check_extent(part)
                part = _ERROR.sub(rb'\1"str"', part)
                part = _UNCALCULATED.sub(rb'<c \1 t="str"><v>=\2</v></c>', part)
            copy.writestr(name, part)
    out.seek(0)
    return out


def _shown(cell: object) -> str:
    # A spreadsheet shows 15 digits, which hides a formula's rounding errors.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _read(data: bytes) -> dict[str, list[list[str]]]:
    workbook = CalamineWorkbook.from_filelike(_plain_spoken(data))
    return {
        name: [
            list(map(_shown, row))
            for row in workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
        ]
        for name in workbook.sheet_names
    }


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        print(json.dumps({"sheets": _read(sys.stdin.buffer.read())}))
    except _Fault as fault:
        print(json.dumps({"fault": str(fault)}))
