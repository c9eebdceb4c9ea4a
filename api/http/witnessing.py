"""The routes that an outside campaign's server calls, and the organiser's view of its forks."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from api.common import auth
from api.common.auth import Looking, Member, Outsider
from api.common.bodies import chunks
from api.common.parameters import NumberInPath
from api.common.service import app_of
from api.http.downloads import saved_as
from api.http.replies import NO_CONTENT, gives, takes_file
from api.http.routing import ApiRoute, JsonBody
from infra.app.federation.league import answering, enrolling, forks, receiving
from infra.proof.archive import FILE_BYTES
from projections.league.between_servers import (
    Appealed,
    Appellant,
    Delivered,
    Enrolment,
    Erasures,
    LeagueDetails,
    News,
    OutsideAppeal,
)
from projections.league.forks import Forks

server_router = APIRouter(tags=["Between servers"], route_class=ApiRoute)
router = APIRouter(tags=["Between servers"], route_class=ApiRoute)


@server_router.post("/enrolments")
async def enrol(
    request: Request,
    asking: JsonBody[Enrolment],
    dry_run: Annotated[bool, Query(description="Check it, and use nothing up.")] = False,
) -> LeagueDetails:
    """Use up a league's invitation for a campaign on another server. A repeat is safe."""
    if league := await enrolling.enrolled(app_of(request), asking):
        return league
    invitation = await auth.invitation(request, asking.code)
    await auth.invitee(request, invitation)
    return await enrolling.enrol(app_of(request), invitation, asking, dry_run=dry_run)


@router.post("/deliveries", openapi_extra=takes_file("An export, or a part of one."))
async def deliver(request: Request, access: Member) -> Delivered:
    """With a campaign's credential: add to the league's copy of its log. A repeat is safe."""
    return await receiving.receive(access, chunks(request, FILE_BYTES))


@router.get("/news")
async def get_news(access: Outsider) -> News:
    """With a campaign's credential: the seasons, the top of the board, and its own appeals."""
    return await answering.news(access)


@router.post("/appeals", status_code=201)
async def appeal_from_outside(access: Outsider, new: JsonBody[OutsideAppeal]) -> Appealed:
    """With a campaign's credential: pass on the appeal of one of its members."""
    return Appealed(appeal=await answering.appeal(access, new))


@router.post("/appeals/{appeal}/erasure", **NO_CONTENT)
async def erase_reason_from_outside(
    access: Outsider, appeal: NumberInPath, who: JsonBody[Appellant]
) -> None:
    """With a campaign's credential: erase the reason of an appeal, for whoever made it."""
    await answering.erase_reason(access, appeal, who)


@router.post("/erasures", **NO_CONTENT)
async def erase_from_outside(access: Outsider, erased: JsonBody[Erasures]) -> None:
    """With the credential of a campaign that has gone: erase texts of the league's copy."""
    await answering.erase(access, set(erased.texts))


@router.get("/witness-key", response_class=PlainTextResponse, openapi_extra={"security": [{}]})
async def get_witness_key(onlooker: Looking) -> Response:
    """The key that verifies this league's cosignatures on its receipts."""
    return PlainTextResponse(f"{onlooker.app.ledger.signer.witness_key(onlooker.league.id)}\n")


@router.get("/forks")
async def list_forks(access: Member) -> Forks:
    """For the organiser: the histories that the league has refused or replaced."""
    return await forks.forks_of(access)


@router.get("/forks/{seq}/export", response_class=Response, responses=gives("application/zip"))
async def export_fork(access: Member, seq: NumberInPath) -> Response:
    """For the organiser: one of those histories, as the campaign's own server signed it."""
    pieces, headers = await forks.export(access, seq), saved_as("history", f"{seq}.zip")
    return StreamingResponse(pieces, media_type="application/zip", headers=headers)
