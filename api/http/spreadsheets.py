"""Spreadsheets in and out."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.http import limits
from api.http.audit import statement_of
from api.http.auth import Member
from api.http.downloads import CSV, csv_file, one_page
from api.http.entries import DryRun, Entries, NameInQuery, search
from api.http.openapi import gives, takes_file
from api.http.options import check_query
from api.http.service import as_data, body, reply
from api.http.views import NameInPath
from infra.spreadsheets.cells import DateOrder
from infra.spreadsheets.grid import FILE_BYTES
from infra.spreadsheets.importing import Imported, import_spreadsheet
from projections.differences import Difference
from projections.entries import entry_view

router = APIRouter(tags=["Spreadsheets"])

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_LOG = (
    "seq",
    "recorded_at",
    "session",
    "by",
    "type",
    "text",
    "note",
    "mark",
    "status",
    "corrected_by",
)
_STATEMENT = ("seq", "session", "change", "balance", "text", "note", "mark", "corrected_by")


class ImportView(Entries):
    skipped: int
    changes: list[Difference]
    # Set where the file is not Unicode. If its accents look wrong, state another as `encoding`.
    assumed_encoding: str | None = None


def import_view(imported: Imported) -> ImportView:
    state = imported.viewer.state
    entries = [entry_view(state, each.entry, each.row) for each in imported.recorded]
    return ImportView(
        entries=entries,
        skipped=imported.skipped,
        changes=imported.changes,
        assumed_encoding=imported.assumed_encoding,
    )


@router.post(
    "/import",
    status_code=201,
    response_model=ImportView,
    responses={200: {"model": ImportView, "description": "A dry run."}},
    openapi_extra=takes_file(CSV, _XLSX),
)
async def import_file(
    request: Request,
    access: Member,
    dry_run: DryRun = False,
    date_order: DateOrder | None = None,
    ignore: Annotated[list[str] | None, Query(description="A column to leave out.")] = None,
    sheet: NameInQuery = None,
    encoding: NameInQuery = None,
) -> Response:
    """For the GM: record the rows of a spreadsheet that are not in the log yet, all or none."""
    access.keeper(access.state)
    check_query(request, "dry_run", "date_order", "ignore", "sheet", "encoding")
    imported = await import_spreadsheet(
        access,
        await body(request, FILE_BYTES),
        dry_run=dry_run,
        date_order=date_order,
        ignore=ignore or (),
        sheet=sheet,
        encoding=encoding,
    )
    view = await asyncio.to_thread(import_view, imported)
    return await reply(request, imported.viewer, view, 200 if dry_run else 201, sparse=True)


@router.get("/entries.csv", response_class=Response, responses=gives(CSV))
async def download_log(access: Member) -> Response:
    """The log as recorded."""

    async def pages() -> AsyncIterator[list[dict[str, Any]]]:
        for after in range(0, access.state.seq, limits.PAGE):
            found = Entries(entries=await search(access, after=after, limit=limits.PAGE))
            yield [
                {
                    **entry,
                    "recorded_at": entry["recorded_at"][:19].replace("T", " "),
                    "by": entry["by"]["player"] or entry["by"]["role"],
                    "type": entry["command"]["type"],
                    "note": entry["command"]["note"],
                }
                for entry in (await as_data(access, found))["entries"]
            ]

    return csv_file(access.state.name, "log", _LOG, pages())


@router.get("/characters/{name:name}/statement.csv", response_class=Response, responses=gives(CSV))
async def download_statement(access: Member, name: NameInPath, of: NameInQuery = None) -> Response:
    statement = await as_data(access, await statement_of(access, name, of))
    return csv_file(
        statement["character"], statement["of"], _STATEMENT, one_page(statement["lines"])
    )
