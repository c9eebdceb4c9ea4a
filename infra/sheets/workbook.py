"""Run as a program: reads a workbook from standard input, and prints its sheets as JSON.

It is a process of its own because one cell in a far corner of a tiny file makes the reader
allocate the whole rectangle, and abort when it cannot.
"""

import json
import sys
from io import BytesIO

from python_calamine import CalamineWorkbook

_MEMORY_BYTES = 512 * 1024 * 1024

if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    workbook = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    sheets = {
        name: workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
        for name in workbook.sheet_names
    }
    cells = {
        name: [
            [str(c).removesuffix(".0") if isinstance(c, float) else str(c) for c in r] for r in rows
        ]
        for name, rows in sheets.items()
    }
    print(json.dumps(cells))
