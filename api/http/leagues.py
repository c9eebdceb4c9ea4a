"""A campaign's dealings with its league."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from api.common import auth
from api.common.auth import Keeper, Member
from api.common.inputs import (
    Code,
    NewAppeal,
)
from api.common.parameters import NumberInPath, OptionalName
from api.http.replies import NO_CONTENT
from api.http.routing import ApiRoute, JsonBody
from infra.app import (
    appeals,
    leagues,
)

router = APIRouter(tags=["Leagues"], route_class=ApiRoute)


class Tied(BaseModel):
    league: str


class Appealed(BaseModel):
    appeal: int


@router.post("/league", status_code=201)
async def join_league(request: Request, access: Keeper, given: JsonBody[Code]) -> Tied:
    """For the GM: bring the campaign into a league. Its organiser can then read it."""
    invitation = await auth.invitation(request, given.code)
    await leagues.join(access, invitation)
    return Tied(league=invitation.stream)


@router.delete("/league", **NO_CONTENT)
async def leave_league(access: Member) -> None:
    await leagues.leave(access)


@router.post("/appeals", status_code=201)
async def appeal(access: Member, new: JsonBody[NewAppeal]) -> Appealed:
    """Take a GM's ruling or correction to the organiser. The whole league can read the reason."""
    return Appealed(appeal=await appeals.appeal(access, new.entry, new.reason))


@router.delete("/appeals/{appeal}/reason", **NO_CONTENT)
async def erase_appeal_reason(
    access: Member, appeal: NumberInPath, league: OptionalName = None
) -> None:
    """Erase for good the reason of your own appeal: in the latest league, unless one is named."""
    await appeals.erase_reason(access, appeal, league)
