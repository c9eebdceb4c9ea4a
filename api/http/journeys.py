"""Characters who travel between a league's tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.common import auth
from api.common.auth import Member
from api.common.inputs import NewJourney
from api.common.parameters import Name, OptionalName
from api.http.replies import reply
from api.http.routing import ApiRoute, JsonBody
from domain.limits import SEQ
from infra.app.leagues import journeys
from infra.app.leagues.journeys import Journeyed
from infra.app.reading.journeys import Travels, travels

router = APIRouter(tags=["Leagues"], route_class=ApiRoute)


@router.post("/journeys", status_code=201, response_model=Journeyed)
async def make_journey(access: Member, new: JsonBody[NewJourney]) -> Response:
    """For a character's own player, or the organiser: take them to another table."""
    went = await journeys.send(access, new.campaign, new.character, new.to, new.name)
    return await reply(access, went, 201)


@router.get("/journeys")
async def get_journeys(
    request: Request,
    access: Member,
    campaign: Name,
    character: Name,
    of: OptionalName = None,
    until: Annotated[int | None, Query(ge=1, le=SEQ)] = None,
) -> Travels:
    """Where a character is now, and their statement and deeds at each table that you may read."""
    grants = await auth.every_grant(request, access)
    return await travels(access, grants, campaign, character, of, until)
