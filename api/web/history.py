"""The past: the log, one entry, a statement, the replay, and the audit page."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from api.http.audit import TellingQuery, statement_of
from api.http.auth import Member
from api.http.entries import NameInQuery, OptionalPosition, search
from api.http.leagues import NewAppeal
from api.web.browser import Form, go, text, validated
from api.web.rendering import inside
from domain import limits
from domain.campaign.state import Campaign
from infra.leagues import writes
from infra.reading import Reading
from projections import party, replay, statements
from projections.dice_report import dice_report
from projections.game_list import VIEWS
from projections.narration import narrate

router = APIRouter()
log_router = APIRouter()

Seq = Annotated[int, Path(ge=1, le=limits.SEQ)]
Filter = Annotated[str, Query(pattern=r"^[\w.-]{0,60}$")]

_PAGE = 50
_TIMELINE = 500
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
    found = await search(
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
        entries=found,
        older=found[-1].seq if len(found) == _PAGE else None,
        chosen={"type": type, "character": character, "session": session},
        types=sorted(command.tag() for command in access.head.decider.commands()),
        characters=story.names() if story else {},
        sessions=story.session.number if story else None,
    )


@router.get("/entries/{seq}")
async def show_entry(request: Request, access: Member, seq: Seq) -> Response:
    campaign, reading = access.campaign, Reading(access)
    reading.check_seq(seq)

    def look() -> dict[str, Any]:
        [frame] = reading.frames(seq, seq, "recorded")
        corrected = frame[0]
        return {
            "step": replay.replay_step(campaign, frame),
            "now": narrate(campaign, corrected.steps)
            if corrected.status and corrected.steps
            else None,
        }

    [entry] = await search(access, after=seq - 1, limit=1)
    rulings = await search(access, type="rule_dispute", after=seq)
    return await inside(
        request,
        access,
        "entry.html",
        entry=entry,
        disputes=[d for d in party.party_view(campaign).disputes if seq in (d.entry, d.seq)],
        rulings=[each for each in rulings if getattr(each.events[0], "entry", None) == seq],
        **await asyncio.to_thread(look),
    )


@router.post("/entries/{seq}/appeal")
async def appeal(request: Request, access: Member, seq: Seq, form: Form) -> Response:
    new = validated(NewAppeal, entry=seq, reason=text(form, "reason"))
    await writes.appeal(access, new.entry, new.reason)
    assert access.campaign.league
    return go(request, f"/leagues/{access.campaign.league.league}/log")


@router.get("/statement")
async def show_statement(
    request: Request, access: Member, character: Filter, of: NameInQuery = None
) -> Response:
    statement = await statement_of(access, character, of)
    labels = VIEWS[access.campaign.game].labels
    return await inside(
        request, access, "statement.html", statement=statement, character=character, labels=labels
    )


@router.get("/history")
async def show_history(
    request: Request,
    access: Member,
    treasure: NameInQuery = None,
    character: NameInQuery = None,
    other: Annotated[NameInQuery, Query(alias="with")] = None,
) -> Response:
    """Of one bond, of one Treasure, or of every Treasure."""
    campaign, applied_events = access.campaign, Reading(access).applied_events()
    histories: list[tuple[str, Sequence[statements.Cause]]]
    if character and other:
        pair = party.find_character(campaign, character), party.find_character(campaign, other)
        bond = await asyncio.to_thread(statements.bond, campaign, applied_events, *pair)
        title, histories = "A bond", [(" and ".join(bond.characters), bond.lines)]
    else:
        found = await asyncio.to_thread(statements.treasures, campaign, applied_events, treasure)
        title, histories = "Treasure", [(each.name, each.lines) for each in found.treasures]
    return await inside(request, access, "history.html", title=title, histories=histories)


@router.get("/replay")
async def show_replay(
    request: Request,
    access: Member,
    step: Annotated[int | None, Query(ge=1, le=limits.SEQ)] = None,
    session: OptionalPosition = None,
    telling: TellingQuery = "recorded",
) -> Response:
    campaign, reading = access.campaign, Reading(access)

    def look() -> dict[str, Any]:
        latest = campaign.story.session.number
        seq = step or reading.span(latest if session is None else session)[0]
        number = reading.session_of(seq)
        first, _ = reading.span(number)
        after = seq - (seq - first) % _TIMELINE - 1
        then = replace(campaign, story=reading.story_after(seq, telling))
        return {
            "seq": seq,
            "sessions": sorted(
                {0, latest, *range(max(number - _NEARBY, 0), min(number + _NEARBY, latest))}
            ),
            "replay": reading.replay(number, telling, after, _TIMELINE),
            "party": party.party_view(then),
        }

    return await inside(request, access, "replay.html", **await asyncio.to_thread(look))


@router.get("/audit")
async def show_audit(request: Request, access: Member) -> Response:
    campaign = access.campaign
    return await inside(
        request,
        access,
        "audit.html",
        disputes=party.party_view(campaign).disputes,
        corrections=await search(access, type="entry_revised", limit=10, newest_first=True),
        report=await asyncio.to_thread(lambda: dice_report(campaign, Reading(access).entries())),
    )
