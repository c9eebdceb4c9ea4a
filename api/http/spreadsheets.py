"""Spreadsheets in and out."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.common import limits
from api.common.auth import Keeper, Member
from api.common.bodies import body
from api.common.parameters import (
    OptionalName,
)
from api.http.commands import DryRun
from api.http.downloads import CSV, csv_file, one_page
from api.http.party import NameInPath
from api.http.replies import as_data, gives, reply_to, takes_file
from api.http.routing import ApiRoute
from infra.app import (
    history,
)
from infra.app.imports import ImportView, import_spreadsheet
from infra.spreadsheets.cells import DateOrder
from infra.spreadsheets.grid import FILE_BYTES
from projections.entries import Entries

router = APIRouter(tags=["Spreadsheets"], route_class=ApiRoute)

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


@router.post(
    "/import",
    status_code=201,
    response_model=ImportView,
    responses={200: {"model": ImportView, "description": "A dry run."}},
    openapi_extra=takes_file(CSV, _XLSX),
)
async def import_file(
    request: Request,
    access: Keeper,
    dry_run: DryRun = False,
    date_order: DateOrder | None = None,
    ignore: Annotated[list[str] | None, Query(description="A column to leave out.")] = None,
    sheet: OptionalName = None,
    encoding: OptionalName = None,
) -> Response:
    """For the GM: record the rows of a spreadsheet that are not in the log yet, all or none."""
    view, viewer = await import_spreadsheet(
        access,
        await body(request, FILE_BYTES),
        dry_run=dry_run,
        date_order=date_order,
        ignore=ignore or (),
        sheet=sheet,
        encoding=encoding,
    )
    return await reply_to(access.app, viewer, view, 200 if dry_run else 201, sparse=True)


@router.get("/entries.csv", response_class=Response, responses=gives(CSV))
async def download_log(access: Member) -> Response:
    """The log as recorded."""

    async def pages() -> AsyncIterator[list[dict[str, Any]]]:
        for after in range(0, access.state.seq, limits.PAGE):
            found = Entries(entries=await history.search(access, after=after, limit=limits.PAGE))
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
async def download_statement(access: Member, name: NameInPath, of: OptionalName = None) -> Response:
    statement = await as_data(access, await history.statement(access, name, of))
    return csv_file(
        statement["character"], statement["of"], _STATEMENT, one_page(statement["lines"])
    )
