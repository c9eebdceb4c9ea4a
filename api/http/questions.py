"""Questioning a league's results."""

from typing import Annotated

from fastapi import APIRouter, Query

from api.common.auth import Member
from api.common.inputs import NewQuestion
from api.common.parameters import NumberInPath
from api.http.replies import NO_CONTENT
from api.http.routing import ApiRoute, JsonBody
from infra.app.leagues import questions
from infra.app.leagues.questions import Questions, Sitting
from projections.league.between_servers import Appealed

router = APIRouter(tags=["Standings"], route_class=ApiRoute)


@router.post("/questions", status_code=201)
async def question_result(access: Member, new: JsonBody[NewQuestion]) -> Appealed:
    """Take any table's result to the organiser. The whole league can read the reason."""
    sitting = Sitting(new.campaign, new.entry, new.played_on, new.seat)
    return Appealed(appeal=await questions.ask(access, sitting, new.reason))


@router.get("/questions")
async def get_questions(
    access: Member, mine: Annotated[bool, Query(description="Only your own.")] = False
) -> Questions:
    """The latest 50, each with the organiser's ruling."""
    return await questions.latest(access, mine=mine)


@router.delete("/questions/{appeal}/reason", **NO_CONTENT)
async def erase_question_reason(access: Member, appeal: NumberInPath) -> None:
    """Erase for good the reason of your own question."""
    await questions.erase_reason(access, appeal)
