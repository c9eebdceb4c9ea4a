"""Importing a spreadsheet: a preview first, then all of it or none."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile

from api.common.auth import Keeper
from api.common.bodies import check_size
from api.web.browser import go, home_of, read_form, text
from api.web.rendering import inside
from domain.refusal import Malformed
from infra.app.imports import import_spreadsheet
from infra.spreadsheets.cells import DateOrder
from infra.spreadsheets.grid import CODE_PAGES, FILE_BYTES

router = APIRouter()

_ORDERS: dict[str, DateOrder] = {"dmy": "dmy", "mdy": "mdy", "ymd": "ymd"}
# Room for the form's other fields, and the wrapping of each.
_WRAPPING = 16 * 1024


@router.get("/import")
async def show_import(request: Request, access: Keeper) -> Response:
    columns = access.game.rules.importable
    return await inside(
        request,
        access,
        "import.html",
        columns=columns,
        limit=FILE_BYTES // 2**20,
        code_pages=CODE_PAGES,
    )


@router.post("/import")
async def import_file(request: Request, access: Keeper) -> Response:
    form = await read_form(request, FILE_BYTES + _WRAPPING)
    if not isinstance(upload := form.get("file"), UploadFile):
        raise Malformed("malformed", "Choose a file.", field="file")
    data = await upload.read()
    await upload.close()
    check_size(len(data), FILE_BYTES)
    view, viewer = await import_spreadsheet(
        access,
        data,
        dry_run=not text(form, "confirmed"),
        date_order=_ORDERS.get(text(form, "date_order")),
        ignore=[column for column in text(form, "ignore").split(",") if column.strip()],
        sheet=text(form, "sheet") or None,
        encoding=text(form, "encoding") or None,
    )
    if text(form, "confirmed"):
        return go(request, home_of(access))
    return await inside(request, access, "import_preview.html", viewer, preview=view)
