"""Who is asking. Programs send a bearer token, and browsers a cookie."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from api.common import cookies
from api.common.inputs import Joining, LeagueInvitation
from api.common.middleware import FETCHABLE
from api.common.parameters import StreamId
from api.common.service import app_of, service
from domain.refusal import Forbidden, NotFound, Unauthenticated
from domain.stream import Kind
from infra.app.access import retries
from infra.app.access.admission import (
    Access,
    admit,
    check_kind,
    league_around,
    league_of,
    outside_tie,
    published_league,
)
from infra.app.access.fairness import asker, asker_of
from infra.app.access.tokens import Grant, bad_token, hashed
from infra.app.federation.group import joining
from infra.app.federation.group.joining import InvitationLink
from infra.app.federation.league import receiving
from infra.app.leagues import seating
from infra.app.leagues.standings import Onlooker
from infra.app.membership import entering, invitations, members, sitting
from infra.app.membership.invitations import Invitation
from projections.viewer import Viewer

# It tells the OpenAPI document that a route takes a token. `bearer` reads it.
Token = Annotated[object, Depends(HTTPBearer(scheme_name="token", auto_error=False))]


def bearer(request: Request) -> str | None:
    if "bearer" not in request.scope:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        request.scope["bearer"] = token.strip() if scheme.lower() == "bearer" else None
    found: str | None = request.scope["bearer"]
    return found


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
    tokens, hash = app_of(request).tokens, hashed(token)
    if (grant := tokens.known(hash)) is None:
        with guessing(request):
            if (grant := await tokens.grant(hash)) is None:
                if await tokens.is_host(hash):
                    raise Forbidden("not_a_member", "The host's token opens no campaign or league.")
                raise bad_token()
    service(request).limits.requests.count(grant)
    return grant


async def enter(request: Request, stream: str, kind: Kind, *, fresh: bool = True) -> Access:
    """Lets the asker into a stream, which must be of this kind."""
    app, device = app_of(request), None
    if token := bearer(request):
        access = await admit(app, await grant_of(request, token), stream, fresh=fresh)
        request.scope["credential"] = token
    else:
        access = await _by_cookie(request, stream)
        device = cookies.device_name(request.headers.get("user-agent", "")[:300])
    check_kind(access.state, kind)
    # A token that this process had not met was taken for a stranger's until now.
    asker.set(asker_of(app, access.grant))
    if request.method != "GET" and access.read_only:
        raise Forbidden("read_only", "This token can read, but not write.")
    request.scope["viewer"], request.scope["grant"] = access.viewer, access.grant
    if not access.grant.league:
        app.tokens.uses.note(access.grant.stream, access.grant.device, device)
    return access


async def browsers_grants(request: Request) -> dict[str, Grant]:
    """The seats that this browser has signed in to, by the hash of their token."""
    tokens, browser = app_of(request).tokens, await cookies.browser_of(request)
    found = {hash: await tokens.grant(hash) for hash in browser.tokens}
    cookie = hashed(browser.secret or "")
    return {hash: replace(grant, cookie=(cookie, hash)) for hash, grant in found.items() if grant}


async def every_grant(request: Request, access: Access) -> list[Grant]:
    """For what spans several tables: a browser may have a seat at each."""
    return [access.grant, *(() if bearer(request) else (await browsers_grants(request)).values())]


async def _by_cookie(request: Request, stream: str) -> Access:
    grants, refusal = await browsers_grants(request), bad_token()
    # Any other seat may be a way in too: an organiser's to a campaign, a player's to its league.
    for hash, grant in sorted(grants.items(), key=lambda each: each[1].stream != stream):
        try:
            access = await admit(app_of(request), grant, stream)
        except (Unauthenticated, NotFound) as error:
            # A GM who uploads by hand has no other way to learn that their campaign is out.
            if grant.league == stream and isinstance(error, Unauthenticated):
                refusal = error
        else:
            service(request).limits.requests.count(grant)
            request.scope["credential"] = hash
            return access
    raise refusal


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


async def _outsider(request: Request, id: StreamId, _: Token) -> Access:
    """An outside campaign's server, which keeps a few rights after the campaign has gone."""
    grant = await grant_of(request, bearer(request) or "")
    if not grant.league:
        await enter(request, id, "league")
        raise receiving.not_an_outsider()
    access = await league_of(app_of(request), grant, id)
    request.scope["viewer"], request.scope["grant"] = access.viewer, grant
    return access


Outsider = Annotated[Access, Depends(_outsider)]


async def outsider_by_cookie(request: Request, league: str) -> Access:
    """A GM who uploads by hand, even once their campaign has gone."""
    for grant in (await browsers_grants(request)).values():
        with suppress(Unauthenticated, NotFound):
            access = await league_of(app_of(request), grant, league)
            service(request).limits.requests.count(grant)
            asker.set(asker_of(access.app, grant))
            return access
    raise bad_token()


async def the_public(request: Request, league: str) -> Onlooker | None:
    """Anyone at all, if the league is published."""
    service(request).limits.requests.count(request.client and request.client.host)
    found = await published_league(app_of(request), league)
    return Onlooker(app_of(request), found, None) if found else None


async def _onlooker(request: Request, id: StreamId, _: Token) -> Onlooker:
    """A league's member, or anyone at all once it is published."""
    try:
        access = await enter(request, id, "league")
    except (Unauthenticated, Forbidden, NotFound):
        if (onlooker := await the_public(request, id)) is None:
            raise
    else:
        onlooker = Onlooker(access.app, access.league, access)
    if onlooker.league.published and request.url.path.startswith("/api/"):
        request.scope[FETCHABLE] = True
    return onlooker


Looking = Annotated[Onlooker, Depends(_onlooker)]


async def _onlooker_or_linked(request: Request, id: StreamId, token: Token) -> Onlooker | Access:
    """For a league on another server: a member of the campaign here that plays in it."""
    try:
        return await _onlooker(request, id, token)
    except NotFound:
        if grant := app_of(request).tokens.known(hashed(bearer(request) or "")):
            home = await admit(app_of(request), grant, grant.stream)
            if (tie := outside_tie(home)) and tie.league == id:
                return home
        raise


LookingFromAnywhere = Annotated[Onlooker | Access, Depends(_onlooker_or_linked)]


async def browsers_host_token(request: Request) -> str | None:
    """Its hash, if this browser is signed in as the host."""
    tokens, browser = app_of(request).tokens, await cookies.browser_of(request)
    seats = await browsers_grants(request)
    for hash in set(browser.tokens) - seats.keys():
        if await tokens.is_host(hash):
            return hash
    return None


async def check_host(request: Request, token: str | None = None) -> None:
    tokens = app_of(request).tokens
    if token := token or bearer(request):
        with guessing(request):
            if not await tokens.is_host(hashed(token)):
                if await tokens.grant(hashed(token)):
                    raise Forbidden("host_only", "That is for the host to do.")
                raise bad_token()
    elif hash := await browsers_host_token(request):
        request.scope["credential"] = hash
    else:
        raise bad_token()
    service(request).limits.requests.count("host")


def keyed(request: Request, key: str | None, asked: object = None, code: str | None = None) -> None:
    """Whatever this request goes on to write is written once for this key.

    Call it once the asker has been let in. A `code` is the credential of somebody who has not.
    """
    if key:
        credential = request.scope.get("credential") or code or bearer(request) or ""
        asked = [request.method, request.scope["path"], asked]
        retries.current.set(retries.Retry(app_of(request).ledger, key, credential, asked))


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


async def league_invitation(
    request: Request, given: LeagueInvitation
) -> Invitation | InvitationLink:
    """A link is for another server unless this one knows its code."""
    link = InvitationLink.parse(given.url) if given.url else None
    try:
        found = await invitation(request, link.code if link else given.code or "")
    except NotFound:
        if link is None:
            raise
        return link
    await invitee(request, found)
    return found


@retries.once
async def join_league(request: Request, access: Access, given: LeagueInvitation) -> str:
    found = await league_invitation(request, given)
    if isinstance(found, InvitationLink):
        return await joining.join(access, found)
    return await entering.join(access, found)


async def seat_held(request: Request, invitation: Invitation) -> Access | None:
    """The seat of somebody who comes by a shared invitation again. It gives them no second one."""
    if invitation.shared:
        with suppress(Unauthenticated, Forbidden, NotFound):
            app, token = app_of(request), bearer(request)
            if token:
                grants = [await grant_of(request, token)]
            else:
                grants = list((await browsers_grants(request)).values())
            for grant in grants:
                if grant.stream == invitation.stream:
                    access = await admit(app, grant, grant.stream)
                    return access if access.by.role == invitation.role else None
    return None


async def person_for(request: Request, invitation: Invitation) -> Access | None:
    """The asker in their league, if they are a person of it and this invites to a table there."""
    app, token = app_of(request), bearer(request)
    if invitation.role != "player":
        return None
    grant = await app.tokens.grant(hashed(token)) if token else None
    league = await league_around(app, (await app.ledger.head(invitation.stream)).state)
    for each in (grant,) if token else (await browsers_grants(request)).values():
        if each and league and each.stream == league.id:
            # A program whose token was revoked is told so, and is not seated as a stranger.
            with suppress(*() if token else (Unauthenticated,)):
                access = await admit(app, each, league.id)
                service(request).limits.requests.count(each)
                return access if access.person else None
    return None


@retries.once
async def take_seat(request: Request, new: Joining) -> members.Admitted:
    found = await invitation(request, new.code)
    await invitee(request, found)
    if (token := bearer(request)) and (person := await person_for(request, found)):
        seated = await seating.come_in(person, found, token)
        if new.character:
            await sitting.sit_down(await seat_of(request, seated), found, new.character)
        return seated
    if token and (held := await seat_held(request, found)):
        if new.character:
            await sitting.sit_down(held, found, new.character)
        return members.Admitted(held.state.kind, found.stream, token, held.person)
    if new.character:
        raise Forbidden("not_yours", "To sit down, send your token with the table's invitation.")
    return await members.take_seat(app_of(request), found, new.player, new.name)


async def seat_of(request: Request, seated: members.Admitted) -> Access:
    return await admit(app_of(request), await grant_of(request, seated.token), seated.stream)


async def host_or_invitation(request: Request, secret: str | None) -> Invitation | None:
    """Lets in the host, or the holder of a league's invitation, which it then returns."""
    service(request).limits.failures.check(request.client and request.client.host)
    with suppress(NotFound):
        found = await invitations.find(app_of(request), secret or "")
        if found.role == invitations.CAMPAIGN:
            return found
    await check_host(request, secret)
    return None
