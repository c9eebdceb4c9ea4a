"""Explaining the past: statements, histories, replay, differences and the dice report."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from api.http.auth import Member
from api.http.entries import NameInQuery, OptionalPosition, PageSize, Position
from api.http.openapi import gives
from api.http.service import reply
from api.http.views import NameInPath
from domain import limits
from infra.access import Access
from infra.reading import Reading
from projections import recap, statements
from projections.dice_report import DiceReport, dice_report
from projections.differences import Difference, differences
from projections.game import View
from projections.party import find_character
from projections.replay import Replay, Telling

router = APIRouter(tags=["Audit"])

Seq = Annotated[int, Query(ge=1, le=limits.SEQ)]
Name = Annotated[str, Query(max_length=limits.NAME)]
TellingQuery = Annotated[Telling, Query(alias="as")]


class Differences(View):
    changes: list[Difference]


async def statement_of(access: Access, name: str, of: str | None) -> statements.Statement:
    campaign = access.campaign
    id = find_character(campaign, name)
    return await asyncio.to_thread(
        statements.statement, campaign, Reading(access).applied_events(), id, of
    )


@router.get("/characters/{name:name}/statement", response_model=statements.Statement)
async def get_statement(
    request: Request, access: Member, name: NameInPath, of: NameInQuery = None
) -> Response:
    """Every change to one number (the score, unless `of` names another), as corrected."""
    return await reply(request, access.viewer, await statement_of(access, name, of))


@router.get("/treasures", response_model=statements.Treasures)
async def get_treasures(request: Request, access: Member, name: NameInQuery = None) -> Response:
    """Who held each Treasure when: all of them, or those with one name or id."""
    applied_events = Reading(access).applied_events()
    found = await asyncio.to_thread(statements.treasures, access.campaign, applied_events, name)
    return await reply(request, access.viewer, found)


@router.get("/bonds", response_model=statements.BondHistory)
async def get_bond(
    request: Request, access: Member, character: Name, other: Annotated[Name, Query(alias="with")]
) -> Response:
    """The history of the bond between two characters."""
    campaign = access.campaign
    pair = find_character(campaign, character), find_character(campaign, other)
    found = await asyncio.to_thread(
        statements.bond, campaign, Reading(access).applied_events(), *pair
    )
    return await reply(request, access.viewer, found)


@router.get("/replay", response_model=Replay)
async def get_replay(
    request: Request,
    access: Member,
    session: OptionalPosition = None,
    telling: TellingQuery = "recorded",
    after: Position = 0,
    limit: PageSize = 1_000,
) -> Response:
    """A session (the latest, unless one is named), step by step."""
    replay = await asyncio.to_thread(Reading(access).replay, session, telling, after, limit)
    return await reply(request, access.viewer, replay)


@router.get("/difference", response_model=Differences)
async def get_difference(
    request: Request,
    access: Member,
    start: Annotated[Seq, Query(alias="from")],
    end: Annotated[int | None, Query(alias="to", ge=1, le=limits.SEQ)] = None,
    telling: TellingQuery = "recorded",
) -> Response:
    """Every number that differs between two points. `to` is the last entry unless given."""
    reading, campaign = Reading(access), access.campaign

    def compare() -> Differences:
        before, after = (reading.story_after(seq, telling) for seq in (start, end or campaign.seq))
        return Differences(changes=differences(campaign, before, after))

    return await reply(request, access.viewer, await asyncio.to_thread(compare))


@router.get("/sessions/{number}/recap", response_class=Response, responses=gives("text/markdown"))
async def get_recap(access: Member, number: Annotated[int, Path(ge=0, le=limits.SEQ)]) -> Response:
    """A session as corrected, in Markdown."""
    reading = Reading(access)
    text = await asyncio.to_thread(
        lambda: recap.recap(access.campaign, reading.frames(*reading.span(number), "corrected"))
    )
    shown = await access.ledger.texts.show(access.viewer, text, recap.escape)
    return Response(shown, media_type="text/markdown")


@router.get("/dice-report", response_model=DiceReport)
async def get_dice_report(request: Request, access: Member) -> Response:
    """Each player's hits against what fair dice would give, by kind of roll."""
    report = await asyncio.to_thread(
        lambda: dice_report(access.campaign, Reading(access).entries())
    )
    return await reply(request, access.viewer, report)
