"""The host restores an export, and is told what came of it."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile

from api.common import auth, cookies
from api.common.service import app_of
from api.web.browser import key_of, read_form
from api.web.rendering import render
from domain.refusal import Malformed
from infra.app import restoring
from infra.app.tokens import hashed
from infra.proof import archive

router = APIRouter(prefix="/host", dependencies=[auth.HOST_ONLY])


@router.post("/restore")
async def restore_export(request: Request) -> Response:
    form = await read_form(request, archive.FILE_BYTES)
    if not isinstance(upload := form.get("file"), UploadFile):
        raise Malformed("malformed", "Choose an export to restore.", field="file")
    retry = auth.retry_of(request, key_of(form))
    with upload.file:
        done = await restoring.restore_upload(app_of(request), _pieces(upload), retry)
    response = await render(request, "restored.html", done=done)
    return await cookies.keep(request, response, [hashed(done.token)] if done.token else [])


async def _pieces(upload: UploadFile) -> AsyncIterator[bytes]:
    while piece := await upload.read(archive.MIB):
        yield piece
