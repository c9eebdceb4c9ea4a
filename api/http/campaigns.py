"""Creating campaigns, and getting people into them."""

from typing import Annotated, Literal, Self

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, model_validator

from api.http import auth
from api.http.auth import Member
from api.http.entries import PageSize
from api.http.members import Invited, invited
from api.http.openapi import takes
from api.http.service import ledger_of, read, reply
from domain.campaign.founding import OptionValues
from domain.campaign.state import Campaign
from domain.entry import By
from domain.fields import Label, Name, TimeZone
from domain.game_list import GameId
from domain.model import Input
from infra import membership
from infra.access import admit
from infra.leagues import writes
from infra.texts import Viewer

router = APIRouter(tags=["Campaigns"])

Hours = Annotated[
    int,
    Field(
        ge=1, le=membership.LONGEST_INVITATION_HOURS, description="How long the invitation lasts."
    ),
]


class NewCampaign(Input):
    name: Name
    game: GameId
    options: OptionValues = Field(default_factory=dict)
    time_zone: TimeZone | None = None


class Created(BaseModel):
    id: str
    token: str


class Hosted(BaseModel):
    id: str
    kind: str
    name: str


class HostedPage(BaseModel):
    streams: list[Hosted]


class NewInvitation(Input):
    role: Literal["gm", "player", "spectator"]
    player: Label | None = None
    hours: Hours = membership.INVITATION_HOURS

    @model_validator(mode="after")
    def _seat_is_for_playing(self) -> Self:
        if self.player and self.role == "spectator":
            raise ValueError("a spectator takes no player's seat")
        return self


class Code(Input):
    code: Label


class Joining(Code):
    player: Label | None = None


class Me(By):
    kind: str
    id: str
    device: int


class Joined(BaseModel):
    token: str
    campaign: str | None
    league: str | None


@router.post("/campaigns", status_code=201, openapi_extra=takes(NewCampaign))
async def create_campaign(request: Request) -> Created:
    """For the host, or with a league's invitation as the token. The reply holds the GM's token."""
    invitation = await auth.host_or_invitation(request, auth.bearer(request))
    new = dict(await read(request, NewCampaign))
    if invitation:
        made = await writes.found_in_league(ledger_of(request), invitation, **new)
    else:
        made = await membership.create_campaign(ledger_of(request), **new)
    return Created(id=made.stream, token=made.token)


@router.get("/streams")
async def list_streams(
    request: Request,
    after: Annotated[str, Query(pattern=r"^[0-9a-f]{0,16}$")] = "",
    limit: PageSize = 100,
) -> HostedPage:
    """For the host: the campaigns and leagues on this server, by id."""
    await auth.check_host(request)
    found = await membership.hosted(ledger_of(request), after, limit)
    return HostedPage(streams=[Hosted(id=id, kind=kind, name=name) for id, kind, name in found])


@router.post(
    "/campaigns/{id}/invitations",
    status_code=201,
    response_model=Invited,
    openapi_extra=takes(NewInvitation),
)
async def invite(request: Request, access: Member) -> Response:
    """For the GM: a code that seats one person, once."""
    new = await read(request, NewInvitation)
    code, invitation = await membership.invite(access, new.role, new.player, new.hours)
    return await reply(request, access.viewer, invited(request, code, invitation), 201)


async def invitee(request: Request, invitation: membership.Invitation) -> Viewer:
    """What somebody holding an invitation may be told: no more than any member."""
    head = await ledger_of(request).head(invitation.stream)
    viewer = request.scope["viewer"] = Viewer(head.state, By(role="spectator"))
    return viewer


@router.post("/join", status_code=201, openapi_extra={**takes(Joining), "security": []})
async def join(request: Request) -> Joined:
    """Use up an invitation. `player` names your seat, if the invitation does not."""
    joining = await read(request, Joining)
    invitation = await auth.invitation(request, joining.code)
    is_campaign = isinstance((await invitee(request, invitation)).state, Campaign)
    seated = await membership.join(ledger_of(request), invitation, joining.player)
    campaign, league = (seated.stream, None) if is_campaign else (None, seated.stream)
    return Joined(token=seated.token, campaign=campaign, league=league)


@router.get("/me", response_model=Me)
async def get_me(request: Request) -> Response:
    """Which campaign or league a token is for, and as whom."""
    grant = await auth.grant_of(request, auth.bearer(request) or "")
    access = await admit(ledger_of(request), grant, grant.stream)
    kind = auth.kind_of(access.state)
    me = Me(**dict(access.by), kind=kind, id=grant.stream, device=grant.device)
    return await reply(request, access.viewer, me)
