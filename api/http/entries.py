"""Appending to a log, searching it, and following it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, suppress
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field, TypeAdapter, create_model

from api.http import limits
from api.http.auth import Member, enter
from api.http.openapi import takes
from api.http.options import WRITE_PARAMETERS, write_options
from api.http.service import body, parse, reply, service
from domain import limits as rule_limits
from domain.deciders import DECIDERS, AnyDecider
from domain.game_list import GAMES
from domain.model import Command, Input
from infra import feed, log
from infra.access import Access
from infra.errors import Unavailable
from infra.posting import Posted, post
from infra.previews import Preview, preview
from projections.entries import EntryView, entry_view
from projections.party import find_character

writes = APIRouter(tags=["Entries"])
reads = APIRouter(tags=["Entries"])

Position = Annotated[int, Query(ge=0, le=rule_limits.SEQ)]
OptionalPosition = Annotated[int | None, Query(ge=0, le=rule_limits.SEQ)]
PageSize = Annotated[int, Query(ge=1, le=limits.PAGE)]
NameInQuery = Annotated[str | None, Query(max_length=rule_limits.NAME)]
DryRun = Annotated[bool, Query(description="Check and show it, but write and roll nothing.")]


class Entries(BaseModel):
    entries: list[EntryView]


class Previews(BaseModel):
    entries: list[Preview]


class Page(Entries):
    # The cursor for the next page, if this one is full: pass it as `after`, or as `before`.
    next: int | None = None


@cache
def commands_of(decider: AnyDecider) -> TypeAdapter[Command]:
    return TypeAdapter(decider.command_type)


@cache
def _batch_of(decider: AnyDecider) -> Any:
    items: Any = tuple.__class_getitem__((decider.command_type, ...))
    commands = Annotated[items, Field(min_length=1, max_length=rule_limits.BATCH, fail_fast=True)]
    name = f"{decider.name.title().replace('-', '')}Batch"
    return create_model(name, __base__=Input, commands=commands)


async def posted_views(posted: Posted) -> Sequence[Any]:
    if posted.tail:
        return await asyncio.to_thread(preview, posted)
    return [entry_view(posted.state, each.entry, each.row) for each in posted.recorded]


@writes.post(
    "/entries",
    status_code=201,
    response_model=EntryView,
    responses={200: {"model": Preview, "description": "A dry run."}},
    openapi_extra={**takes(*(DECIDERS[game].command_type for game in GAMES)), **WRITE_PARAMETERS},
)
async def append_entry(request: Request) -> Response:
    """Record one command."""
    access = await enter(request, request.path_params["id"], fresh=False)
    options = write_options(request)
    command = parse(commands_of(access.head.decider).validate_json, await body(request))
    posted = await post(access, [command], **options)
    [view] = await posted_views(posted)
    return await reply(request, posted.viewer, view, 200 if posted.tail else 201, sparse=True)


@writes.post(
    "/entries/batch",
    status_code=201,
    response_model=Entries,
    responses={200: {"model": Previews, "description": "A dry run."}},
    openapi_extra={**takes(*(_batch_of(DECIDERS[game]) for game in GAMES)), **WRITE_PARAMETERS},
)
async def append_batch(request: Request) -> Response:
    """Record several commands, all or none. Only the last may use the server's dice."""
    access = await enter(request, request.path_params["id"], fresh=False)
    options = write_options(request)
    commands = parse(
        _batch_of(access.head.decider).model_validate_json, await body(request)
    ).commands
    posted = await post(access, commands, batch=True, **options)
    view = (Previews if posted.tail else Entries)(entries=list(await posted_views(posted)))
    return await reply(request, posted.viewer, view, 200 if posted.tail else 201, sparse=True)


async def search(
    access: Access, *, type: str | None = None, character: str | None = None, **bounds: Any
) -> list[EntryView]:
    tags = [type] if type else []
    if character:
        voided = character in access.campaign.cast
        tags.append(character if voided else find_character(access.campaign, character))

    def find() -> list[EntryView]:
        found = log.search(access.ledger.streams, access.head, tags=tags, **bounds)
        return [entry_view(access.state, each.entry, each.row) for each in found]

    return await asyncio.to_thread(find)


@reads.get("/entries", response_model=Page)
async def list_entries(
    request: Request,
    access: Member,
    after: Position = 0,
    before: OptionalPosition = None,
    limit: PageSize = 100,
    type: Annotated[
        str | None, Query(pattern=r"^\w{1,60}$", description="A command or event.")
    ] = None,
    character: NameInQuery = None,
    session: OptionalPosition = None,
    newest_first: bool = False,
) -> Response:
    """The entries as recorded, in order, that pass every filter given."""
    found = await search(
        access,
        type=type,
        character=character,
        after=after,
        before=before,
        limit=limit,
        session=session,
        newest_first=newest_first,
    )
    page = Page(entries=found, next=found[-1].seq if len(found) == limit else None)
    return await reply(request, access.viewer, page, sparse=True)


async def _listener(request: Request, access: Member) -> AsyncIterator[Access]:
    """Counts the open feeds of a token. Refusing inside the feed itself would give an empty 200."""
    allowed = service(request).limits
    if allowed.feeds[access.grant] >= allowed.most_feeds:
        raise limits.Throttled(f"The limit is {allowed.most_feeds} open feeds for each token.", 5)
    allowed.feeds[access.grant] += 1
    try:
        yield access
    finally:
        allowed.feeds[access.grant] -= 1
        if not allowed.feeds[access.grant]:
            del allowed.feeds[access.grant]


@reads.get("/feed", response_class=EventSourceResponse)
async def follow_entries(
    access: Annotated[Access, Depends(_listener)],
    after: Position = 0,
    last_event_id: Annotated[int | None, Header(ge=0, le=rule_limits.SEQ)] = None,
) -> AsyncIterator[ServerSentEvent]:
    """Server-Sent Events: each entry after `Last-Event-ID` (or else `after`), then each new one."""
    yield ServerSentEvent(retry=1_000, comment="open")
    pages = feed.follow(access, after if last_event_id is None else last_event_id)
    with suppress(Unavailable):
        async with aclosing(pages):
            async for now, page in pages:
                for each in page:
                    view = entry_view(now.state, each.entry, each.row)
                    data = view.model_dump_json(exclude_none=True)
                    data = await now.ledger.texts.show(now.viewer, data)
                    yield ServerSentEvent(raw_data=_one_line(data), id=str(view.seq))


def _one_line(json: str) -> str:
    """Some clients take these for line ends, though the standard does not."""
    return json.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
