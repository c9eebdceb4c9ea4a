"""Who is asking. Programs send a bearer token; browsers keep one cookie for each seat."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import Depends, Path, Request

from api.http.service import service
from domain.campaign.state import Campaign
from domain.members import Stream
from domain.refusal import Forbidden, NotFound, Unauthenticated
from infra import membership
from infra.access import Access, admit
from infra.leagues import writes
from infra.streams import no_such_stream
from infra.tokens import Grant, bad_token

SEAT_COOKIE = "seat_"
HOST_COOKIE = "host"

StreamId = Annotated[str, Path(alias="id")]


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
    tokens = service(request).ledger.tokens
    if (grant := tokens.known(token)) is None:
        with guessing(request):
            if (grant := await tokens.grant(token)) is None:
                if await tokens.is_host(token):
                    raise Forbidden("not_a_member", "The host's token opens no campaign or league.")
                raise bad_token()
    service(request).limits.requests.count(grant)
    return grant


async def enter(request: Request, stream: str, *, fresh: bool = True) -> Access:
    """Lets the asker into a stream, as the campaign or the league that the URL takes it for."""
    ledger = service(request).ledger
    if token := bearer(request):
        access = await admit(ledger, await grant_of(request, token), stream, fresh=fresh)
    else:
        access = await _by_cookie(request, stream)
    check_kind(request, access.state)
    request.scope["viewer"], request.scope["grant"] = access.viewer, access.grant
    return access


def kind_of(state: Stream) -> str:
    return "campaign" if isinstance(state, Campaign) else "league"


def check_kind(request: Request, state: Stream) -> None:
    """A campaign is not found at a league's address, nor a league at a campaign's."""
    if isinstance(state, Campaign) == ("/leagues/" in request.scope["path"][:16]):
        raise no_such_stream()


async def _by_cookie(request: Request, stream: str) -> Access:
    ledger, cookies = service(request).ledger, seat_cookies(request)
    failures, address = service(request).limits.failures, request.client and request.client.host
    guessed = False
    # Any other seat may be a way in too: an organiser's to a campaign, a player's to its league.
    for id in sorted(cookies, key=lambda id: id != stream):
        if (grant := ledger.tokens.known(cookies[id])) is None:
            failures.check(address)
            grant = await ledger.tokens.grant(cookies[id])
            guessed |= grant is None
        if grant:
            try:
                access = await admit(ledger, grant, stream)
            except (Unauthenticated, NotFound):
                continue
            service(request).limits.requests.count(grant)
            return access
    if guessed:
        failures.count(address)
    raise bad_token()


async def _member(request: Request, id: StreamId) -> Access:
    return await enter(request, id)


Member = Annotated[Access, Depends(_member)]


async def check_host(request: Request, token: str | None = None) -> None:
    cookie = request.cookies.get(HOST_COOKIE) if _may_use_cookies(request) else None
    tokens = service(request).ledger.tokens
    if not (token := token or bearer(request) or cookie):
        raise bad_token()
    with guessing(request):
        if not await tokens.is_host(token):
            if await tokens.grant(token):
                raise Forbidden("host_only", "That is for the host to do.")
            raise bad_token()
    service(request).limits.requests.count(HOST_COOKIE)


async def invitation(request: Request, code: str) -> membership.Invitation:
    with guessing(request):
        return await membership.find_invitation(service(request).ledger, code)


async def host_or_invitation(request: Request, secret: str | None) -> membership.Invitation | None:
    """Lets in the host, or the holder of a league's invitation, which it then returns."""
    service(request).limits.failures.check(request.client and request.client.host)
    with suppress(NotFound):
        found = await membership.find_invitation(service(request).ledger, secret or "")
        if found.role == writes.CAMPAIGN:
            return found
    await check_host(request, secret)
    return None
