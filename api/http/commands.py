"""Recording commands, in a campaign or a league."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response
from pydantic import BaseModel, PlainValidator

from api.common.auth import Member
from api.common.bodies import check_size, parse, parse_command
from api.common.limits import BODY_BYTES
from api.http.game_types import ANY_BATCH, ANY_COMMAND, batch_of
from api.http.replies import Responses, reply_to
from api.http.routing import ApiRoute
from domain import limits
from domain.league.decider import LeagueDecider
from infra.app.access.admission import Access
from infra.app.commands import record
from infra.app.writing import campaigns
from projections.league.regrouping import LeaguePreview
from projections.log.entries import Entries, EntryView
from projections.table.previews import Preview
from projections.viewer import Viewer

router = APIRouter(tags=["Entries"], route_class=ApiRoute)
league_router = APIRouter(tags=["Leagues"], route_class=ApiRoute)

DryRun = Annotated[bool, Query(description="Check and show it, but write and roll nothing.")]
Expect = Annotated[
    int | None, Query(ge=0, le=limits.SEQ, description="The `seq` that you believe is the last.")
]


class Previews(BaseModel):
    entries: list[Preview]


def _described_as(type: Any) -> PlainValidator:
    return PlainValidator(bytes, json_schema_input_type=type)


def _or_dry_run(model: type[BaseModel]) -> Responses:
    return {200: {"model": model, "description": "A dry run."}}


async def _reply(access: Access, viewer: Viewer, view: BaseModel, dry_run: bool) -> Response:
    return await reply_to(access.app, viewer, view, 200 if dry_run else 201, sparse=True)


@router.post("/entries", status_code=201, response_model=EntryView, responses=_or_dry_run(Preview))
async def append_entry(
    access: Member,
    body: Annotated[bytes, _described_as(ANY_COMMAND), Body()],
    dry_run: DryRun = False,
    expect: Expect = None,
) -> Response:
    """Record one command."""
    command = await parse_command(access.head.decider.posted.validate_json, body, access.by)
    done = await campaigns.record(access, [command], expect=expect, dry_run=dry_run)
    return await _reply(access, done.viewer, done.entries[0], dry_run)


@router.post(
    "/entries/batch", status_code=201, response_model=Entries, responses=_or_dry_run(Previews)
)
async def append_batch(
    access: Member,
    body: Annotated[bytes, _described_as(ANY_BATCH), Body()],
    dry_run: DryRun = False,
    expect: Expect = None,
) -> Response:
    """Record several commands, all or none. Only the last may use the server's dice."""
    check_size(len(body), BODY_BYTES)
    batch = parse(batch_of(access.head.decider.command_type).model_validate_json, body)
    done = await campaigns.record(
        access, batch.commands, batch=True, expect=expect, dry_run=dry_run
    )
    view = (Previews if dry_run else Entries).model_validate({"entries": done.entries})
    return await _reply(access, done.viewer, view, dry_run)


@league_router.post(
    "/entries", status_code=201, response_model=EntryView, responses=_or_dry_run(LeaguePreview)
)
async def append_league_entry(
    access: Member,
    body: Annotated[bytes, _described_as(LeagueDecider.command_type), Body()],
    dry_run: DryRun = False,
    expect: Expect = None,
) -> Response:
    """For the organiser: record one command."""
    command = parse(access.head.decider.posted.validate_json, body)
    done = await record(access, command, expect=expect, dry_run=dry_run)
    return await _reply(access, done.viewer, done.entries[0], dry_run)
