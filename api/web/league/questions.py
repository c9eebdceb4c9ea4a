"""The page on which a result is questioned, and on which the rulings are read."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.common.inputs import NewQuestion
from api.common.parameters import NumberInPath, OptionalName
from api.web.browser import Form, Keyed, recorded, text, validated
from api.web.forms import decoding
from api.web.rendering import inside
from domain.limits import SEQ
from infra.app.leagues import questions
from infra.app.leagues.questions import Sitting

router = APIRouter(prefix="/questions")


@router.get("")
async def show_questions(
    request: Request,
    access: Member,
    campaign: OptionalName = None,
    entry: Annotated[int | None, Query(ge=1, le=SEQ)] = None,
    played_on: date | None = None,
    seat: OptionalName = None,
    mine: bool = False,
) -> Response:
    about = Sitting(campaign, entry, played_on, seat) if campaign else None
    found = await questions.latest(access, about, mine=mine)
    return await inside(
        request,
        access,
        "league/questions.html",
        questions=found.questions,
        about=about and about._asdict(),
        table=campaign and access.league.entrant(campaign).name,
        may_ask=questions.asker_of(access) is not None,
        is_member=access.league.playing(campaign or ""),
        mine=mine,
    )


@router.post("")
async def question_result(request: Request, access: Member, form: Form) -> Response:
    given = {name: text(form, name) for name in NewQuestion.model_fields}
    new = validated(NewQuestion, **given | {"entry": decoding.number(text(form, "entry"))})
    await questions.ask(
        access, Sitting(new.campaign, new.entry, new.played_on, new.seat), new.reason
    )
    return recorded(request, access)


@router.post("/{appeal}/erase")
async def erase_reason(
    request: Request, access: Member, appeal: NumberInPath, _: Keyed
) -> Response:
    await questions.erase_reason(access, appeal)
    return recorded(request, access)
