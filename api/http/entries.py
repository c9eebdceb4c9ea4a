"""Searching a log, and following it."""

from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from api.common.auth import Member
from api.common.parameters import (
    OptionalName,
    OptionalPosition,
    PageSize,
    Position,
)
from api.common.service import service
from api.http.replies import reply_to
from api.http.routing import ApiRoute
from domain.limits import SEQ
from domain.refusal import Refusal
from infra.app.access.fairness import asker_of
from infra.app.reading import feed, history, search
from infra.errors import Unavailable
from projections.log import topics
from projections.log.entries import Entries

router = APIRouter(tags=["Entries"], route_class=ApiRoute)


class Page(Entries):
    # The cursor for the next page, if this one is full: pass it as `after`, or as `before`.
    next: int | None = None


@router.get("/entries", response_model=Page)
async def list_entries(
    access: Member,
    after: Position = 0,
    before: OptionalPosition = None,
    limit: PageSize = 100,
    type: Annotated[
        str | None, Query(max_length=60, pattern=r"^\w+$", description="A command or event.")
    ] = None,
    character: OptionalName = None,
    session: OptionalPosition = None,
    newest_first: bool = False,
    q: Annotated[
        str,
        Query(max_length=search.LENGTH, description="Words, or their starts. All must be there."),
    ] = "",
) -> Response:
    """The entries as recorded, in order, that pass every filter given."""
    if type:
        topics.check_type(access.head.decider, type)
    bounds: dict[str, Any] = {"after": after, "before": before, "newest_first": newest_first}
    if q.strip():
        wanted = search.Wanted(q, type, character=character, session=session)
        found = await search.page(access, wanted, limit=limit, **bounds)
    else:
        found = await history.page(
            access, type=type, character=character, session=session, limit=limit, **bounds
        )
    page = Page(entries=found.rows, next=found.next)
    return await reply_to(access.app, access.viewer, page, sparse=True)


async def _start(
    request: Request,
    access: Member,
    after: Position = 0,
    last_event_id: Annotated[int | None, Header(ge=0, le=SEQ)] = None,
) -> AsyncIterator[int]:
    """Where a feed starts, if it may. Refusing inside the feed itself would give an empty 200."""
    start = after if last_event_id is None else last_event_id
    feed.check_position(access, start)
    with service(request).limits.feeds.one_more(asker_of(access.app, access.grant)):
        yield start


@router.get("/feed", response_class=EventSourceResponse)
async def follow_entries(
    request: Request, access: Member, start: Annotated[int, Depends(_start)]
) -> AsyncIterator[ServerSentEvent]:
    """Server-Sent Events: each entry after `Last-Event-ID` (or else `after`), then each new one."""
    yield ServerSentEvent(retry=1_000, comment="open")
    entries = feed.follow(access, start)
    unread, who = service(request).limits.unread, asker_of(access.app, access.grant)
    with suppress(Unavailable, Refusal):
        async with aclosing(entries):
            async for viewer, entry in entries:
                unread.check(who)
                data = await access.app.show(viewer, entry.model_dump_json(exclude_none=True))
                yield ServerSentEvent(raw_data=_one_line(data), id=str(entry.seq))


def _one_line(json: str) -> str:
    """Some clients take these for line ends, though the standard does not."""
    return json.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
