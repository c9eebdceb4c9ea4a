"""Spreadsheets in and out."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Keeper, Member
from api.common.bodies import body
from api.common.parameters import OptionalName
from api.http.commands import DryRun
from api.http.downloads import CSV, csv_file
from api.http.party import NameInPath
from api.http.replies import as_data, gives, reply_to, takes_file
from api.http.routing import ApiRoute
from infra.app.reading import history
from infra.app.transfer.importing.view import ImportView
from infra.app.transfer.imports import import_spreadsheet
from infra.spreadsheets.grid import FILE_BYTES
from infra.spreadsheets.questions import (
    YEARS,
    Answers,
    DateOrder,
    DecimalMark,
    Doubles,
    Meaning,
    pairs,
)
from projections.log.entries import Entries

router = APIRouter(tags=["Spreadsheets"], route_class=ApiRoute)

_MEANINGS = (
    "`update`: the file is now the whole imported log. `more`: all its rows are new. "
    "`dates`: it is the whole log for its own dates. `file`: it replaces an earlier file. "
    "`new`: it lacks the oldest rows, which stay, and only its new ones are added. "
    "`totals`: its numbers are present totals."
)
_COLUMN = (
    "What a column holds, by its heading or its letter: `Gold=loot`, `A=date`, "
    "a character's numbers as `B=Ash`, or a night's as `C=2026-03-14`."
)
# Rows are written out on the event loop, which must not be kept from other tables for long.
_ROWS_AT_ONCE = 100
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
_STATEMENT = (
    *("seq", "session", "change", "balance", "text", "note", "mark", "corrected_by"),
    *("taken_away", "taken_by"),
)


def _each(description: str) -> Any:
    return Query(description=f"{description} It may be repeated.")


@router.post(
    "/import",
    status_code=201,
    response_model=ImportView,
    responses={200: {"model": ImportView, "description": "A dry run."}},
    openapi_extra=takes_file("A CSV, XLSX, XLS or ODS file."),
)
async def import_file(
    request: Request,
    access: Keeper,
    dry_run: DryRun = False,
    as_: Annotated[Meaning | None, Query(alias="as", description=_MEANINGS)] = None,
    of: OptionalName = None,
    date_order: DateOrder | None = None,
    year: Annotated[int | None, Query(ge=YEARS[0], le=YEARS[-1])] = None,
    any_year: bool = False,
    decimal: DecimalMark | None = None,
    encoding: OptionalName = None,
    sheet: Annotated[list[str] | None, _each("A tab to read, even if it is hidden.")] = None,
    ignore: Annotated[list[str] | None, _each("A column to leave out.")] = None,
    column: Annotated[list[str] | None, _each(_COLUMN)] = None,
    character: Annotated[list[str] | None, _each("Whom a name means: `Brma=Bram`.")] = None,
    player: Annotated[list[str] | None, _each("A new character's player: `Ash=North`.")] = None,
    changed_player: Annotated[list[str] | None, _each("`Norah=rename`, `replace`, `keep`.")] = None,
    erased: Annotated[list[str] | None, _each("An erased note's row: `8=4`, `8=none`.")] = None,
    repeated: Annotated[Doubles | None, Query(description="Rows that the file has twice.")] = None,
    played: Annotated[Doubles | None, Query(description="Rows of a date played here.")] = None,
    previewed: Annotated[str | None, Query(description="The `preview` of a dry run.")] = None,
) -> Response:
    """For the GM: record the rows of a spreadsheet that are not in the log yet, all or none."""
    answers = Answers(
        as_=as_,
        of=of,
        date_order=date_order,
        year=year,
        any_year=any_year,
        decimal=decimal,
        encoding=encoding,
        sheet=sheet or (),
        column=pairs("column", [*(column or ()), *(f"{each}=ignore" for each in ignore or ())]),
        character=pairs("character", character or ()),
        player=pairs("player", player or ()),
        changed_player=pairs("changed_player", changed_player or ()),
        erased=pairs("erased", erased or ()),
        repeated=repeated,
        played=played,
    )
    data = await body(request, FILE_BYTES)
    view, viewer = await import_spreadsheet(
        access, data, answers, dry_run=dry_run, previewed=previewed
    )
    return await reply_to(access.app, viewer, view, 200 if dry_run else 201, sparse=True)


@router.get("/entries.csv", response_class=Response, responses=gives(CSV))
async def download_log(access: Member) -> Response:
    """The log as recorded."""

    async def pages() -> AsyncIterator[list[dict[str, Any]]]:
        after: int | None = 0
        while after is not None:
            page = await history.page(access, after=after, limit=_ROWS_AT_ONCE)
            found, after = Entries(entries=page.rows), page.next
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
    first = await as_data(access, await history.statement_page(access, name, of, 0, _ROWS_AT_ONCE))

    async def pages(page: dict[str, Any]) -> AsyncIterator[list[dict[str, Any]]]:
        balance = 0
        while True:
            # What was taken away changes nothing, so the column still adds up.
            gone = [{**row, "change": 0, "taken_away": row["change"]} for row in page["taken_away"]]
            rows = sorted(gone + page["lines"], key=lambda row: row["seq"])
            for row in rows:
                balance = row.setdefault("balance", balance)
            yield rows
            if not (after := page["next"]):
                return
            page = await as_data(
                access, await history.statement_page(access, name, of, after, _ROWS_AT_ONCE)
            )

    return csv_file(first["character"], first["of"], _STATEMENT, pages(first))
