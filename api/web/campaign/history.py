"""The past: the log, a statement, the replay, and the audit page."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.common.parameters import (
    As,
    OptionalName,
    OptionalPosition,
    Seq,
)
from api.web.browser import go, home_of
from api.web.campaign.chronicle import voided
from api.web.charts.scrubber import scrubber
from api.web.rendering import inside
from domain import limits, names
from domain.refusal import NotFound
from infra.app.reading import history, replays
from infra.app.reading.entry import in_question
from projections.audit import statements
from projections.sessions.reel import CAST
from projections.wording.disputes import open_disputes

router = APIRouter()

Filter = Annotated[str, Query(max_length=60, pattern=r"^[\w.-]*$")]

_PAGE = 50


@router.get("/statement")
async def show_statement(
    request: Request,
    access: Member,
    character: Filter,
    of: OptionalName = None,
    before: OptionalPosition = None,
) -> Response:
    if elsewhere := voided(request, access, character):
        return elsewhere
    past = access.state.seq + 1 if before is None else before
    statement = await history.statement_page(access, character, of, past, _PAGE, newest_first=True)
    labels = access.game.labels(access.campaign.story)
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
    if elsewhere := voided(request, access, character, other):
        return elsewhere
    if character and other:
        bond = await history.bond(access, character, other)
        title, histories = "A bond", [(" and ".join(bond.characters), bond.lines)]
    else:
        try:
            found = await history.treasures(access, treasure)
        except NotFound:
            if not (treasure and names.ID.fullmatch(treasure)):
                raise
            # It was voided, as the entry that made it shows.
            return go(request, f"{home_of(access)}/entries/{names.made_by(treasure)}")
        title, histories = "Treasure", [(each.name, each.lines) for each in found.treasures]
    return await inside(request, access, "history.html", title=title, histories=histories)


@router.get("/replay")
async def show_replay(
    request: Request,
    access: Member,
    step: Annotated[int | None, Query(ge=1, le=limits.SEQ)] = None,
    session: OptionalPosition = None,
    telling: As = "recorded",
    by: replays.Stride = "entry",
    tv: bool = False,
) -> Response:
    found = await replays.showing(access, step, session, telling, by)
    story = access.campaign.story
    return await inside(
        request,
        access,
        "replay.html",
        # One tap puts it on the television, with no new request.
        access.audience,
        session=found.session,
        moment=found.moment,
        reel=found.reel.model_dump(exclude={"points": True, "courses": {"__all__": {"scores"}}}),
        position={
            "now": found.reel.position(found.moment.seq),
            "last": found.reel.position(found.reel.last),
        },
        chart=scrubber(found.reel),
        cast=[course.id for course in found.reel.courses],
        sessions=found.sessions,
        latest=story.session.number,
        opens=step is None,
        ended=story.ended,
        telling=telling,
        by_scene=by == "scene",
        tv=tv,
    )


@router.get("/replay/moment")
async def show_moment(
    request: Request,
    access: Member,
    first: Seq,
    step: Seq,
    telling: As = "recorded",
    by: replays.Stride = "entry",
    cast: Annotated[str, Query(max_length=1_000)] = "",
) -> Response:
    ids = cast.split()[:CAST]
    moment = await replays.moment(access, first, step, telling, by, ids)
    return await inside(
        request, access, "replay_moment.html", access.audience, moment=moment, cast=ids
    )


@router.get("/audit")
async def show_audit(request: Request, access: Member) -> Response:
    disputes = open_disputes(access.campaign)
    corrections = await history.page(access, type="entry_revised", limit=10, newest_first=True)
    return await inside(
        request,
        access,
        "audit.html",
        disputes=disputes,
        in_question=await in_question(access, disputes),
        corrections=corrections.rows,
        report=await history.dice_report(access),
    )
