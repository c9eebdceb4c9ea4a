"""What a browser sends and keeps: forms, checked to come from these pages, and its seats."""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json
from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import FormParser, MultiPartException, MultiPartParser

from api.common import auth, cookies
from api.common.bodies import chunks, parse
from api.common.inputs import WriteOptions, checked_key, write_options
from api.common.limits import BODY_BYTES
from api.common.service import app_of, service
from api.web.forms.posted_form import PostedForm
from domain.refusal import Forbidden, Malformed, NotFound, Unauthenticated
from domain.stream import Kind
from infra.app.access.admission import Access, admit
from infra.app.access.tokens import hashed
from infra.app.membership import members
from infra.errors import spooling
from infra.proof.archive import FILE_BYTES, MIB

M = TypeVar("M", bound=BaseModel)
Upload = Callable[[], AsyncIterator[bytes]]
# Fields of a form that are no part of what it asks for.
_ASIDES = ("key", "seen", "confirmed")
FIELDS = 10_000


async def check_origin(request: Request) -> None:
    """Browsers name the origin of every POST, and no other site can make them name ours."""
    if request.method == "GET":
        return
    ours = {request.headers.get("host"), urlsplit(service(request).public_url or "").netloc}
    origin = request.headers.get("origin", "").partition("://")[2]
    fetched_from = request.headers.get("sec-fetch-site")
    if not (fetched_from == "same-origin" if fetched_from else origin and origin in ours):
        raise Forbidden("cross_site", "This form did not come from this server's own pages.")
    request.scope["form_checked"] = True


async def read_form(request: Request, limit: int = BODY_BYTES) -> PostedForm:
    """Only once its sender has been let in. From here on, a write is under the form's key."""
    multipart = request.headers.get("content-type", "").startswith("multipart/")
    parser = MultiPartParser if multipart else FormParser
    try:
        with spooling():
            form = PostedForm(
                await parser(request.headers, chunks(request, limit), max_fields=FIELDS).parse()
            )
    except MultiPartException as error:
        raise Malformed("malformed", error.message) from None
    fields = [(name, str(value)) for name, value in form.multi_items() if name not in _ASIDES]
    key = checked_key(text(form, "key") or None)
    auth.keyed(request, key, None if "file" in form else fields, text(form, "code"))
    return form


@asynccontextmanager
async def form_with_export(request: Request) -> AsyncIterator[tuple[FormData, Upload]]:
    """The form, and a way to read its file from the start."""
    form = await read_form(request, FILE_BYTES)
    if not isinstance(file := form.get("file"), UploadFile):
        raise Malformed("malformed", "Choose an export.", field="file")

    async def pieces() -> AsyncIterator[bytes]:
        await file.seek(0)
        while piece := await file.read(MIB):
            yield piece

    with spooling(), file.file:
        yield form, pieces


async def _form(request: Request) -> PostedForm:
    return await read_form(request)


Form = Annotated[PostedForm, Depends(_form)]
# For a route whose form holds nothing but its key.
Keyed = Annotated[object, Depends(_form)]


def text(form: FormData, name: str) -> str:
    value = form.get(name)
    return value.replace("\r\n", "\n").strip() if isinstance(value, str) else ""


def whole(form: FormData, name: str) -> int | str:
    """What is no whole number stays as it was typed, for `validated` to refuse."""
    typed = text(form, name)
    return int(typed) if typed.isdecimal() and len(typed) < 20 else typed


def validated(model: type[M], **fields: object) -> M:
    """A form's fields, held to the same rules as the API's body. Blank ones are left out."""
    filled = {name: value for name, value in fields.items() if value not in (None, "")}
    return parse(model.model_validate_json, to_json(filled))


def options_of(form: FormData) -> WriteOptions:
    expect = text(form, "expect")
    return write_options({"expect": expect} if expect else {})


def _address(kind: Kind, stream: str) -> str:
    return f"/{kind}s/{stream}"


def home_of(access: Access) -> str:
    return _address(access.state.kind, access.state.id)


def go(request: Request, url: str) -> Response:
    if "hx-request" in request.headers:
        return Response(status_code=204, headers={"HX-Redirect": url})
    return Response(status_code=303, headers={"Location": url})


def recorded(request: Request, access: Access, seq: int | None = None, **more: object) -> Response:
    """Tells the page to close its form and show what is new. `seq` is the entry that it made."""
    if "hx-request" in request.headers:
        event = json.dumps({"recorded": {"seq": seq, **more}})
        return Response(status_code=204, headers={"HX-Trigger": event})
    return go(request, home_of(access))


async def seats(request: Request) -> dict[str, Access]:
    """The seats whose tokens this browser holds, and that are still good."""
    found = {}
    for grant in (await auth.browsers_grants(request)).values():
        with suppress(Unauthenticated, NotFound):
            found[grant.stream] = await admit(app_of(request), grant, grant.stream)
    return found


async def seat(
    request: Request, seated: members.Admitted, page: str = "", *, onward: str = ""
) -> Response:
    """Signs this browser in, in place of any seat that it had there, and goes to the table."""
    held = await auth.browsers_grants(request)
    former = [hash for hash, grant in held.items() if grant.stream == seated.stream]
    response = go(request, onward or _address(seated.kind, seated.stream) + page)
    return await cookies.keep(request, response, [hashed(seated.token)], former)
