"""The host restores an export, and is told what came of it."""

from fastapi import APIRouter, Request, Response

from api.common import auth, cookies
from api.common.service import app_of
from api.web.browser import form_with_export
from api.web.rendering import render
from infra.app.access.tokens import hashed
from infra.app.transfer import restoring

router = APIRouter(prefix="/host", dependencies=[auth.HOST_ONLY])


@router.post("/restore")
async def restore_export(request: Request) -> Response:
    async with form_with_export(request) as (_, upload):
        done = await restoring.restore_upload(app_of(request), upload())
    response = await render(request, "restored.html", done=done)
    return await cookies.keep(request, response, [hashed(done.token)] if done.token else [])
