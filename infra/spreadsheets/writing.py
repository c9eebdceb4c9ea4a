"""CSV for a spreadsheet: numbers stay numbers, and text never becomes a formula."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

# Without it, Excel reads UTF-8 as the local code page.
BYTE_ORDER_MARK = "\ufeff"

# A spreadsheet that splits on semicolons or tabs would start a new cell after one, and would not
# see the quotes that keep a line break within its cell.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")  # noqa: RUF001


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    out = StringIO()
    csv.writer(out).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()
