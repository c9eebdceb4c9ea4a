"""A campaign's dealings with its league."""

from types import NoneType

from fastapi import APIRouter, Request
from pydantic import BaseModel

from api.common import auth
from api.common.auth import Keeper, Member, once
from api.common.inputs import (
    Code,
    NewAppeal,
)
from api.common.parameters import NumberInPath, OptionalName
from api.http.keys import Key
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
async def join_league(request: Request, access: Keeper, given: JsonBody[Code], key: Key) -> Tied:
    """For the GM: bring the campaign into a league. Its organiser can then read it."""

    async def join() -> str:
        return await leagues.join(access, await auth.invitation(request, given.code))

    return Tied(league=await once(request, key, given, str, join()))


@router.delete("/league", **NO_CONTENT)
async def leave_league(request: Request, access: Member, key: Key) -> None:
    await once(request, key, None, NoneType, leagues.leave(access))


@router.post("/appeals", status_code=201)
async def appeal(request: Request, access: Member, new: JsonBody[NewAppeal], key: Key) -> Appealed:
    """Take a GM's ruling or correction to the organiser. The whole league can read the reason."""
    appealing = appeals.appeal(access, new.entry, new.reason)
    return Appealed(appeal=await once(request, key, new, int, appealing))


@router.delete("/appeals/{appeal}/reason", **NO_CONTENT)
async def erase_appeal_reason(
    request: Request, access: Member, appeal: NumberInPath, key: Key, league: OptionalName = None
) -> None:
    """Erase for good the reason of your own appeal: in the latest league, unless one is named."""
    await once(request, key, league, NoneType, appeals.erase_reason(access, appeal, league))
