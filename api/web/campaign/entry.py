"""The page of one entry."""

from fastapi import APIRouter, Request, Response

from api.common.auth import Member
from api.common.inputs import (
    NewAppeal,
)
from api.common.parameters import (
    NumberInPath,
)
from api.web.browser import Form, recorded, text, validated
from api.web.rendering import inside
from infra.app import (
    appeals,
)
from infra.app.reading.entry import entry_in_full

router = APIRouter()


@router.get("/entries/{seq}")
async def show_entry(request: Request, access: Member, seq: NumberInPath) -> Response:
    found = await entry_in_full(access, seq)
    return await inside(request, access, "entry.html", **vars(found))


@router.post("/entries/{seq}/appeal")
async def appeal(request: Request, access: Member, seq: NumberInPath, form: Form) -> Response:
    new = validated(NewAppeal, entry=seq, reason=text(form, "reason"))
    await appeals.appeal(access, new.entry, new.reason)
    return recorded(request, access)


@router.post("/appeals/{seq}/erase")
async def erase_reason(request: Request, access: Member, seq: NumberInPath, form: Form) -> Response:
    await appeals.erase_reason(access, seq, text(form, "league"))
    return recorded(request, access)
