"""Explaining the past: statements, histories, replay, differences and the dice report."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from api.common.auth import Member
from api.common.limits import PAGE
from api.common.parameters import (
    As,
    Name,
    OptionalName,
    OptionalPosition,
    PageSize,
    Position,
    Seq,
)
from api.http.party import NameInPath
from api.http.replies import gives, reply
from api.http.routing import ApiRoute
from domain.limits import SEQ
from infra.app.reading import history
from projections.audit import statements
from projections.audit.dice_report import DiceReport
from projections.audit.differences import Difference
from projections.game import View
from projections.sessions.replay import Replay

router = APIRouter(tags=["Audit"], route_class=ApiRoute)


class Differences(View):
    changes: list[Difference]


@router.get("/characters/{name:name}/statement", response_model=statements.Statement)
async def get_statement(
    access: Member,
    name: NameInPath,
    of: OptionalName = None,
    after: Position = 0,
    limit: Annotated[int | None, Query(ge=1, le=PAGE)] = None,
) -> Response:
    """Every change to one number (the score, unless `of` names another), as corrected.

    `taken_away` has the changes that a correction or an undo has since removed.
    """
    return await reply(access, await history.statement_page(access, name, of, after, limit))


@router.get("/treasures", response_model=statements.Treasures)
async def get_treasures(access: Member, name: OptionalName = None) -> Response:
    """Who held each Treasure when: all of them, or those with one name or id."""
    return await reply(access, await history.treasures(access, name))


@router.get("/bonds", response_model=statements.BondHistory)
async def get_bond(
    access: Member, character: Name, other: Annotated[Name, Query(alias="with")]
) -> Response:
    """The history of the bond between two characters."""
    return await reply(access, await history.bond(access, character, other))


@router.get("/replay", response_model=Replay)
async def get_replay(
    access: Member,
    session: OptionalPosition = None,
    telling: As = "recorded",
    after: Position = 0,
    limit: PageSize = 1_000,
) -> Response:
    """A session (the latest, unless one is named), step by step."""
    return await reply(access, await history.replay(access, session, telling, after, limit))


@router.get("/difference", response_model=Differences)
async def get_difference(
    access: Member,
    start: Annotated[Seq, Query(alias="from")],
    end: Annotated[int | None, Query(alias="to", ge=1, le=SEQ)] = None,
    telling: As = "recorded",
) -> Response:
    """Every number that differs between two points. `to` is the last entry unless given."""
    changes = await history.difference(access, start, end, telling)
    return await reply(access, Differences(changes=changes))


@router.get("/sessions/{number}/recap", response_class=Response, responses=gives("text/markdown"))
async def get_recap(access: Member, number: Annotated[int, Path(ge=0, le=SEQ)]) -> Response:
    """A session as corrected, in Markdown, with its turning points first and nothing sealed."""
    return Response(await history.session_recap(access, number), media_type="text/markdown")


@router.get("/dice-report", response_model=DiceReport)
async def get_dice_report(access: Member) -> Response:
    """Each player's hits against what fair dice would give, by kind of roll."""
    return await reply(access, await history.dice_report(access))
