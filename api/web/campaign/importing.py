"""Importing a spreadsheet: a preview that the GM can adjust, then all of it or none."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData, UploadFile

from api.common import auth
from api.common.auth import Keeper
from api.common.bodies import check_size
from api.common.inputs import checked_key
from api.web.browser import go, home_of, read_form, text, validated
from api.web.rendering import inside
from domain import archiving
from domain.names import folded
from domain.refusal import Forbidden, Malformed, Refusal, Unauthenticated
from infra.app.access.admission import Access
from infra.app.transfer.imports import column_roles, import_spreadsheet
from infra.spreadsheets.grid import CODE_PAGES, FILE_BYTES
from infra.spreadsheets.questions import Answers, pairs

router = APIRouter()

# Room for the form's other fields, and the wrapping of each.
_WRAPPING = 256 * 1024
_ENTRIES_SHOWN = 200


@router.get("/import")
async def show_import(request: Request, access: Keeper) -> Response:
    if access.state.archived:
        raise archiving.read_only(access.state)
    game, story = access.game, access.campaign.story
    labels = [game.labels(story)[number] for number in game.rules.importable_in(story)]
    return await inside(request, access, "import.html", numbers=labels, limit=FILE_BYTES // 2**20)


def _answers(form: FormData) -> Answers:
    def each(name: str) -> list[str]:
        return [value for value in form.getlist(name) if value and isinstance(value, str)]

    def about(field: str) -> dict[str, str]:
        """Those that were chosen, and those that were typed."""
        subjects = (name.removeprefix(f"{field}/") for name in form if name.startswith(f"{field}/"))
        typed = {folded(s): answer for s in subjects if (answer := text(form, f"{field}/{s}"))}
        return pairs(field, each(field)) | typed

    columns = about("column")
    # Whose numbers a column holds, or which night's, is typed in below the choice.
    for name in form:
        role, _, column = name.partition("/")
        if columns.get(folded(column)) == role and (typed := text(form, name)):
            columns[folded(column)] = typed
    single = ("of", "date_order", "year", "any_year", "decimal", "encoding", "repeated", "played")
    return validated(
        Answers,
        **{name: text(form, name) for name in single},
        as_=text(form, "as"),
        sheet=each("sheet"),
        column=columns,
        **{field: about(field) for field in ("character", "player", "changed_player", "erased")},
    )


def _characters(access: Access) -> list[str]:
    """Those that a choice can name. In `column=`, any other would be taken for something else."""
    roles, everyone = column_roles(access), access.campaign.story.names().values()
    return [name for name in everyone if "=" not in name and folded(name) not in roles]


@router.post("/import")
async def import_file(request: Request, access: Keeper) -> Response:
    form = await read_form(request, FILE_BYTES + _WRAPPING)
    if not isinstance(upload := form.get("file"), UploadFile):
        raise Malformed("malformed", "Choose a file.", field="file")
    data = await upload.read()
    await upload.close()
    check_size(len(data), FILE_BYTES)
    given, previewed = _answers(form), text(form, "previewed")
    # The form's key lasts as long as the page, which may preview many times.
    if key := text(form, "key"):
        auth.keyed(request, checked_key(f"{key}:{previewed}"))
    shown: dict[str, object] = {"preview": None, "problem": None, "reading": None, "stale": False}
    viewer = None
    try:
        if previewed:
            try:
                await import_spreadsheet(access, data, given, previewed=previewed)
            except Refusal:
                shown["stale"] = True
            else:
                return go(request, home_of(access))
        view, viewer = await import_spreadsheet(access, data, given, dry_run=True)
        preview = view.model_copy(update={"entries": view.entries[:_ENTRIES_SHOWN]})
        shown |= {"preview": preview, "entries": len(view.entries), "reading": view.reading}
    except (Forbidden, Unauthenticated):
        raise
    except Refusal as refusal:
        shown["reading"] = refusal.facts.pop("reading", None)
        shown["problem"] = {"code": refusal.code, "detail": refusal.message, **refusal.facts}
    return await inside(
        request,
        access,
        "import_preview.html",
        viewer,
        common=None,
        given=given,
        roles=column_roles(access),
        characters=_characters(access),
        code_pages=CODE_PAGES,
        **shown,
    )
