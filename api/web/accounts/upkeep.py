"""The host downloads a backup, and confirms what the server will not do unasked."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from api.common.auth import HOST_ONLY
from api.common.service import app_of
from api.web.browser import go
from infra.app import upkeep

router = APIRouter(prefix="/host", dependencies=[HOST_ONLY])


@router.get("/backup")
async def download_backup(request: Request) -> Response:
    name, pieces = await upkeep.download(app_of(request))
    saved_as = {"Content-Disposition": f'attachment; filename="delvebook-{name}.zip"'}
    return StreamingResponse(pieces, media_type="application/zip", headers=saved_as)


@router.post("/trust-clock")
async def trust_clock(request: Request) -> Response:
    await upkeep.trust_clock(app_of(request))
    return go(request, "/")


@router.post("/resume-posting")
async def resume_posting(request: Request) -> Response:
    await upkeep.resume_posting(app_of(request))
    return go(request, "/")
