"""Who is asking. Programs send a bearer token; browsers keep one cookie for each seat."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from api.common.parameters import StreamId
from api.common.service import app_of, service
from domain.refusal import Forbidden, NotFound, Unauthenticated
from domain.stream import Kind
from infra.app import invitations
from infra.app.access import Access, admit, check_kind, published_league
from infra.app.invitations import Invitation
from infra.app.standings import Onlooker
from infra.app.tokens import Grant, bad_token
from projections.viewer import Viewer

SEAT_COOKIE = "seat_"
HOST_COOKIE = "host"

# It tells the OpenAPI document that a route takes a token. `bearer` reads it.
Token = Annotated[object, Depends(HTTPBearer(scheme_name="token", auto_error=False))]


def bearer(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _may_use_cookies(request: Request) -> bool:
    # Forms prove where they came from. The API can't, so there a cookie only reads.
    return request.method == "GET" or "form_checked" in request.scope


def seat_cookies(request: Request) -> dict[str, str]:
    """The browser's tokens, by stream."""
    cookies = request.cookies.items() if _may_use_cookies(request) else ()
    return {n.removeprefix(SEAT_COOKIE): t for n, t in cookies if n.startswith(SEAT_COOKIE)}


@contextmanager
def guessing(request: Request) -> Iterator[None]:
    """Around any check of a secret: counts failures, and stops looking after too many."""
    failures, address = service(request).limits.failures, request.client and request.client.host
    failures.check(address)
    try:
        yield
    except (Unauthenticated, NotFound):
        failures.count(address)
        raise


async def grant_of(request: Request, token: str) -> Grant:
    tokens = app_of(request).tokens
    if (grant := tokens.known(token)) is None:
        with guessing(request):
            if (grant := await tokens.grant(token)) is None:
                if await tokens.is_host(token):
                    raise Forbidden("not_a_member", "The host's token opens no campaign or league.")
                raise bad_token()
    service(request).limits.requests.count(grant)
    return grant


async def enter(request: Request, stream: str, kind: Kind, *, fresh: bool = True) -> Access:
    """Lets the asker into a stream, which must be of this kind."""
    if token := bearer(request):
        access = await admit(app_of(request), await grant_of(request, token), stream, fresh=fresh)
    else:
        access = await _by_cookie(request, stream)
    check_kind(access.state, kind)
    request.scope["viewer"], request.scope["grant"] = access.viewer, access.grant
    return access


async def _by_cookie(request: Request, stream: str) -> Access:
    app, cookies = app_of(request), seat_cookies(request)
    failures, address = service(request).limits.failures, request.client and request.client.host
    guessed = False
    # Any other seat may be a way in too: an organiser's to a campaign, a player's to its league.
    for id in sorted(cookies, key=lambda id: id != stream):
        if (grant := app.tokens.known(cookies[id])) is None:
            failures.check(address)
            grant = await app.tokens.grant(cookies[id])
            guessed |= grant is None
        if grant:
            try:
                access = await admit(app, grant, stream)
            except (Unauthenticated, NotFound):
                continue
            service(request).limits.requests.count(grant)
            return access
    if guessed:
        failures.count(address)
    raise bad_token()


def of_kind(kind: Kind) -> Any:
    """A router's dependency. It says what its routes take `{id}` for."""

    async def expect(request: Request) -> None:
        request.state.kind = kind

    return Depends(expect)


async def _member(request: Request, id: StreamId, _: Token) -> Access:
    return await enter(request, id, request.state.kind)


Member = Annotated[Access, Depends(_member)]


async def _keeper(access: Member) -> Access:
    access.keeper(access.state)
    return access


# For a route that should not read a large body, or look up a code, for anybody else.
Keeper = Annotated[Access, Depends(_keeper)]


async def _onlooker(request: Request, id: StreamId, _: Token) -> Onlooker:
    """A league's member, or anyone at all once it is published."""
    try:
        access = await enter(request, id, "league")
    except (Unauthenticated, Forbidden, NotFound):
        service(request).limits.requests.count(request.client and request.client.host)
        if (league := await published_league(app_of(request), id)) is None:
            raise
        return Onlooker(app_of(request), league, None)
    return Onlooker(access.app, access.league, access)


Looking = Annotated[Onlooker, Depends(_onlooker)]


async def check_host(request: Request, token: str | None = None) -> None:
    cookie = request.cookies.get(HOST_COOKIE) if _may_use_cookies(request) else None
    tokens = app_of(request).tokens
    if not (token := token or bearer(request) or cookie):
        raise bad_token()
    with guessing(request):
        if not await tokens.is_host(token):
            if await tokens.grant(token):
                raise Forbidden("host_only", "That is for the host to do.")
            raise bad_token()
    service(request).limits.requests.count(HOST_COOKIE)


async def _host(request: Request, _: Token) -> None:
    await check_host(request)


HOST_ONLY = Depends(_host)


async def invitation(request: Request, code: str) -> Invitation:
    with guessing(request):
        return await invitations.find(app_of(request), code)


async def invitee(request: Request, invitation: Invitation) -> Viewer:
    """Its holder, who from here on may be told what any member could."""
    viewer = request.scope["viewer"] = await invitations.invitee(app_of(request), invitation)
    return viewer


async def host_or_invitation(request: Request, secret: str | None) -> Invitation | None:
    """Lets in the host, or the holder of a league's invitation, which it then returns."""
    service(request).limits.failures.check(request.client and request.client.host)
    with suppress(NotFound):
        found = await invitations.find(app_of(request), secret or "")
        if found.role == invitations.CAMPAIGN:
            return found
    await check_host(request, secret)
    return None
