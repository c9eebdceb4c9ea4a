"""The routes of the server as a whole: starting a campaign or a league, and getting into one."""

from operator import not_
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from api.common import auth
from api.common.auth import HOST_ONLY
from api.common.bodies import chunks
from api.common.inputs import (
    Joining,
    NewCampaign,
    NewLeague,
)
from api.common.parameters import (
    AfterStream,
    PageSize,
)
from api.common.service import app_of
from api.http.replies import reply, takes_file
from api.http.routing import ApiRoute, JsonBody
from domain.entry import By
from infra.app import hosting
from infra.app.access import retries
from infra.app.access.admission import admit
from infra.app.membership import founding, members
from infra.app.transfer import restoring
from infra.proof.archive import FILE_BYTES

router = APIRouter(route_class=ApiRoute)
health = APIRouter(tags=["Server"])


class Created(BaseModel):
    id: str
    token: str


class Hosted(BaseModel):
    id: str
    kind: str
    name: str
    archived: bool


class HostedPage(BaseModel):
    streams: list[Hosted]


_Person = Annotated[str | None, Field(description="Your id on the roster.", exclude_if=not_)]


class Me(By):
    kind: str
    id: str
    device: int
    person: _Person = None


class Joined(BaseModel):
    token: str
    campaign: str | None
    league: str | None
    person: _Person = None


@retries.once
async def _found(request: Request, new: NewCampaign) -> members.Admitted:
    invitation = await auth.host_or_invitation(request, auth.bearer(request))
    return await founding.create_campaign(app_of(request), **dict(new), invitation=invitation)


@router.post("/campaigns", status_code=201, tags=["Campaigns"])
async def create_campaign(request: Request, _: auth.Token, new: JsonBody[NewCampaign]) -> Created:
    """For the host, or with a league's invitation as the token. The reply holds the GM's token."""
    made = await _found(request, new)
    return Created(id=made.stream, token=made.token)


@router.post("/leagues", status_code=201, dependencies=[HOST_ONLY], tags=["Leagues"])
async def create_league(request: Request, new: JsonBody[NewLeague]) -> Created:
    """For the host. The reply holds the organiser's token."""
    made = await founding.create_league(app_of(request), **dict(new))
    return Created(id=made.stream, token=made.token)


@router.get("/streams", dependencies=[HOST_ONLY], tags=["Campaigns"])
async def list_streams(
    request: Request, after: AfterStream = "", limit: PageSize = 100, archived: bool = False
) -> HostedPage:
    """For the host: the campaigns and leagues on this server, by id, or else those `archived`."""
    found = await hosting.hosted(app_of(request), after, limit, archived=archived)
    return HostedPage(streams=[Hosted(**each._asdict()) for each in found])


@router.post(
    "/restore",
    status_code=201,
    dependencies=[HOST_ONLY],
    openapi_extra=takes_file("An export."),
    tags=["Proof"],
)
async def restore_export(request: Request) -> restoring.Restored:
    """For the host: verify an export, and store it or the part of it that is new here."""
    return await restoring.restore_upload(app_of(request), chunks(request, FILE_BYTES))


@router.post("/join", status_code=201, tags=["Campaigns"])
async def join(request: Request, joining: JsonBody[Joining]) -> Joined:
    """Use up an invitation. `player` names your seat, if the invitation does not.

    With the token of a person of the campaign's league, it gives that person's own seat.
    """
    seated = await auth.take_seat(request, joining)
    where = {"campaign": None, "league": None, seated.kind: seated.stream}
    return Joined(token=seated.token, person=seated.person, **where)


@router.get("/me", response_model=Me, tags=["Campaigns"])
async def get_me(request: Request, _: auth.Token) -> Response:
    """Which campaign or league a token is for, and as whom."""
    grant = await auth.grant_of(request, auth.bearer(request) or "")
    access = await admit(app_of(request), grant, grant.stream)
    me = Me(**dict(access.by), kind=access.state.kind, id=grant.stream, device=grant.device)
    return await reply(access, me.model_copy(update={"person": access.person}))


@health.get("/healthz")
async def is_serving() -> dict[str, str]:
    """Answers once the server serves."""
    return {"status": "ok"}


@health.get("/readyz")
async def is_ready(request: Request) -> dict[str, str]:
    """Answers 200 only while writes work, and the server is not stopping."""
    await hosting.check_ready(app_of(request))
    return {"status": "ready"}
