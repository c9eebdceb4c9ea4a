"""The past: the log, a statement, the replay, and the audit page."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.common.parameters import (
    As,
    OptionalName,
    OptionalPosition,
)
from api.web.rendering import inside
from domain import limits
from domain.campaign.state import Campaign
from infra.app import (
    history,
)
from projections import statements
from projections.disputes import open_disputes

router = APIRouter()
log_router = APIRouter()

Filter = Annotated[str, Query(pattern=r"^[\w.-]{0,60}$")]

_PAGE = 50
_NEARBY = 10


@log_router.get("/log")
async def show_log(
    request: Request,
    access: Member,
    type: Filter = "",
    character: Filter = "",
    session: Annotated[str, Query(pattern=r"^[0-9]{0,9}$")] = "",
    before: OptionalPosition = None,
) -> Response:
    state = access.state
    found = await history.page(
        access,
        type=type,
        character=character,
        session=int(session) if session else None,
        before=before,
        limit=_PAGE,
        newest_first=True,
    )
    story = state.story if isinstance(state, Campaign) else None
    return await inside(
        request,
        access,
        "log.html",
        entries=found.rows,
        older=found.next,
        chosen={"type": type, "character": character, "session": session},
        types=sorted(command.tag() for command in access.head.decider.commands()),
        characters=story.names() if story else {},
        sessions=story.session.number if story else None,
    )


@router.get("/statement")
async def show_statement(
    request: Request,
    access: Member,
    character: Filter,
    of: OptionalName = None,
    before: OptionalPosition = None,
) -> Response:
    past = access.state.seq + 1 if before is None else before
    statement = await history.statement_page(access, character, of, past, _PAGE, newest_first=True)
    labels = access.game.views.labels
    return await inside(
        request,
        access,
        "statement.html",
        statement=statement,
        character=character,
        labels=labels,
        before=before,
    )


@router.get("/history")
async def show_history(
    request: Request,
    access: Member,
    treasure: OptionalName = None,
    character: OptionalName = None,
    other: Annotated[OptionalName, Query(alias="with")] = None,
) -> Response:
    """Of one bond, of one Treasure, or of every Treasure."""
    histories: list[tuple[str, Sequence[statements.Cause]]]
    if character and other:
        bond = await history.bond(access, character, other)
        title, histories = "A bond", [(" and ".join(bond.characters), bond.lines)]
    else:
        found = await history.treasures(access, treasure)
        title, histories = "Treasure", [(each.name, each.lines) for each in found.treasures]
    return await inside(request, access, "history.html", title=title, histories=histories)


@router.get("/replay")
async def show_replay(
    request: Request,
    access: Member,
    step: Annotated[int | None, Query(ge=1, le=limits.SEQ)] = None,
    session: OptionalPosition = None,
    telling: As = "recorded",
) -> Response:
    moment = await history.moment(access, step, session, telling)
    shown, latest = moment.replay.session, access.campaign.story.session.number
    sessions = sorted({0, latest, *range(max(shown - _NEARBY, 0), min(shown + _NEARBY, latest))})
    return await inside(request, access, "replay.html", sessions=sessions, **vars(moment))


@router.get("/audit")
async def show_audit(request: Request, access: Member) -> Response:
    corrections = await history.page(access, type="entry_revised", limit=10, newest_first=True)
    return await inside(
        request,
        access,
        "audit.html",
        disputes=open_disputes(access.campaign),
        corrections=corrections.rows,
        report=await history.dice_report(access),
    )
