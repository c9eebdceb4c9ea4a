"""A campaign's dealings with its league."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from api.common import auth
from api.common.auth import Keeper, Member
from api.common.bodies import chunks
from api.common.inputs import (
    LeagueInvitation,
    NewAppeal,
)
from api.common.parameters import NumberInPath, OptionalName
from api.http.replies import NO_CONTENT, takes_file
from api.http.routing import ApiRoute, JsonBody
from domain.refusal import NotFound
from infra.app import appeals
from infra.app.federation.group import calling, reading, taking_back
from infra.app.federation.group.reading import LinkView
from infra.app.membership import entering
from infra.app.transfer import exports
from infra.proof.archive import FILE_BYTES
from projections.league.between_servers import Appealed

router = APIRouter(tags=["Leagues"], route_class=ApiRoute)


class Tied(BaseModel):
    league: str
    # What the league is given, in words.
    shared: list[str]


class TakenBack(BaseModel):
    entries: int


@router.post("/league", status_code=201)
async def join_league(request: Request, access: Keeper, given: JsonBody[LeagueInvitation]) -> Tied:
    """For the GM: bring the campaign into a league. Its organiser can then read it."""
    league = await auth.join_league(request, access, given)
    return Tied(league=league, shared=await reading.shared_with(access, league))


@router.get("/league")
async def get_league_link(access: Member) -> LinkView:
    """How far a league on another server has witnessed the campaign, and any trouble with it."""
    if (link := await reading.link_of(access)) is None:
        raise calling.not_linked()
    return link


@router.post("/league/take-back")
async def take_back_from_league(access: Keeper) -> TakenBack:
    """For the GM: fetch from the league's copy the entries that this server has lost."""
    return TakenBack(entries=await taking_back.from_league(access))


@router.post("/league/copy", openapi_extra=takes_file("An export of the league's copy."))
async def take_back_from_file(request: Request, access: Keeper) -> TakenBack:
    """For the GM: take the receipts, and any lost entries, from an export of the league's copy."""
    return TakenBack(entries=await taking_back.from_file(access, chunks(request, FILE_BYTES)))


@router.get("/receipt", response_class=PlainTextResponse, tags=["Proof"])
async def get_receipt(access: Member) -> Response:
    """The latest checkpoint that a league on another server cosigned, as a signed note."""
    if (receipt := await exports.receipt(access)) is None:
        raise NotFound("no_receipt", "No league has witnessed this campaign.")
    return PlainTextResponse(receipt.note)


@router.delete("/league", **NO_CONTENT)
async def leave_league(access: Member) -> None:
    await entering.leave(access)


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
