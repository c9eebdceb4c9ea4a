"""What a browser sends and keeps: forms, checked to come from these pages, and cookies."""

from typing import Annotated, TypeVar
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json
from starlette.datastructures import FormData
from starlette.formparsers import FormParser, MultiPartException, MultiPartParser

from api.http import auth
from api.http.limits import BODY_BYTES
from api.http.service import chunks, parse, service
from domain.members import Stream
from domain.refusal import Forbidden, Malformed
from infra.access import Access

M = TypeVar("M", bound=BaseModel)

_COOKIE_SECONDS = 400 * 24 * 3600
_FIELDS = 10_000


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


async def read_form(request: Request, limit: int = BODY_BYTES) -> FormData:
    multipart = request.headers.get("content-type", "").startswith("multipart/")
    parser = MultiPartParser if multipart else FormParser
    try:
        return await parser(request.headers, chunks(request, limit), max_fields=_FIELDS).parse()
    except MultiPartException as error:
        raise Malformed("malformed", error.message) from None


async def _form(request: Request) -> FormData:
    return await read_form(request)


Form = Annotated[FormData, Depends(_form)]


def text(form: FormData, name: str) -> str:
    value = form.get(name)
    return value.replace("\r\n", "\n").strip() if isinstance(value, str) else ""


def validated(model: type[M], **fields: object) -> M:
    """A form's fields, held to the same rules as the API's body. Blank ones are left out."""
    filled = {name: value for name, value in fields.items() if value not in (None, "")}
    return parse(model.model_validate_json, to_json(filled))


def _address(state: Stream) -> str:
    return f"/{auth.kind_of(state)}s/{state.id}"


def home_of(access: Access) -> str:
    return _address(access.state)


def go(request: Request, url: str) -> Response:
    if "hx-request" in request.headers:
        return Response(status_code=204, headers={"HX-Redirect": url})
    return Response(status_code=303, headers={"Location": url})


def recorded(request: Request, access: Access) -> Response:
    """Tells the page to close its form and show what is new."""
    if "hx-request" in request.headers:
        return Response(status_code=204, headers={"HX-Trigger": "recorded"})
    return go(request, home_of(access))


def keep(request: Request, response: Response, name: str, token: str) -> Response:
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(name, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response


async def seat(request: Request, stream: str, token: str) -> Response:
    """Keeps a seat's token in this browser, and goes to its table."""
    head = await service(request).ledger.head(stream, fresh=False)
    return keep(request, go(request, _address(head.state)), auth.SEAT_COOKIE + stream, token)
