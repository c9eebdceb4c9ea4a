"""Replies that are files to keep."""

import re
import unicodedata
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

from fastapi import Response
from fastapi.responses import StreamingResponse

from infra.spreadsheets.writing import BYTE_ORDER_MARK, to_csv

CSV = "text/csv"


def saved_as(name: str, ending: str) -> dict[str, str]:
    """Only letters and digits of a name reach the header."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"[A-Za-z0-9]+", plain)).lower() or "delvebook"
    return {"Content-Disposition": f'attachment; filename="{stem}-{ending}"'}


def csv_file(
    name: str, ending: str, columns: Sequence[str], pages: AsyncIterator[Iterable[dict[str, Any]]]
) -> Response:
    async def text() -> AsyncIterator[str]:
        yield BYTE_ORDER_MARK + to_csv([columns])
        async for page in pages:
            yield to_csv([row.get(column) for column in columns] for row in page)

    return StreamingResponse(text(), media_type=CSV, headers=saved_as(name, f"{ending}.csv"))


async def one_page(rows: Iterable[dict[str, Any]]) -> AsyncIterator[Iterable[dict[str, Any]]]:
    yield rows
