"""Uploading an export to a league, for a group whose own server has no network."""

from fastapi import APIRouter, Request, Response

from api.common import auth, cookies
from api.common.auth import Member
from api.common.inputs import Code
from api.common.parameters import StreamId
from api.common.service import app_of, link
from api.web.browser import Upload, form_with_export, text, validated
from api.web.rendering import render
from domain.refusal import Refusal
from infra.app.access import retries
from infra.app.access.admission import Access, admit
from infra.app.access.tokens import hashed
from infra.app.federation.league import answering, receiving
from infra.app.membership import members

server_router = APIRouter()
router = APIRouter()


@retries.once
async def _enrol(request: Request, code: str, upload: Upload) -> members.Admitted:
    invitation = await auth.invitation(request, code)
    await auth.invitee(request, invitation)
    return await receiving.enrol_by_hand(app_of(request), invitation, upload())


async def _uploaded(request: Request, access: Access, **told: object) -> Response:
    told |= {"league": access.state.id, "campaign": access.grant.stream}
    return await render(request, "league/uploaded.html", access.viewer, 200, None, **told)


@server_router.post("/join-league/upload")
async def join_by_upload(request: Request) -> Response:
    app = app_of(request)
    async with form_with_export(request) as (form, upload):
        seated = await _enrol(request, validated(Code, code=text(form, "code")).code, upload)
        access = await admit(app, await auth.grant_of(request, seated.token), seated.stream)
        # The invitation is used up, so its holder gets their link whatever became of the export.
        try:
            done, refusal = await receiving.receive(access, upload()), None
        except Refusal as error:
            done, refusal = None, error.message
    url = link(request, f"/signin#{seated.token}")
    response = await _uploaded(request, access, done=done, refusal=refusal, url=url)
    return await cookies.keep(request, response, [hashed(seated.token)])


@router.post("/upload")
async def upload_export(request: Request, access: Member) -> Response:
    async with form_with_export(request) as (_, upload):
        done = await receiving.receive(access, upload())
    response = await _uploaded(request, access, done=done, refusal=None, url=None)
    response.headers["HX-Trigger"] = "changed"
    return response


@router.post("/erasures")
async def erase_by_upload(request: Request, id: StreamId) -> Response:
    access = await auth.outsider_by_cookie(request, id)
    async with form_with_export(request) as (_, upload):
        erased = await answering.erase_as_exported(access, upload())
    return await render(request, "league/erased.html", erased=erased)
