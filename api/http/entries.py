"""Searching a log, and following it."""

from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from api.common import limits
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
from infra.app import (
    feed,
    history,
)
from infra.app.access import Access
from infra.errors import Unavailable
from projections.entries import Entries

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
        str | None, Query(pattern=r"^\w{1,60}$", description="A command or event.")
    ] = None,
    character: OptionalName = None,
    session: OptionalPosition = None,
    newest_first: bool = False,
) -> Response:
    """The entries as recorded, in order, that pass every filter given."""
    found = await history.search(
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
    return await reply_to(access.app, access.viewer, page, sparse=True)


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


@router.get("/feed", response_class=EventSourceResponse)
async def follow_entries(
    access: Annotated[Access, Depends(_listener)],
    after: Position = 0,
    last_event_id: Annotated[int | None, Header(ge=0, le=SEQ)] = None,
) -> AsyncIterator[ServerSentEvent]:
    """Server-Sent Events: each entry after `Last-Event-ID` (or else `after`), then each new one."""
    yield ServerSentEvent(retry=1_000, comment="open")
    entries = feed.follow(access, after if last_event_id is None else last_event_id)
    with suppress(Unavailable):
        async with aclosing(entries):
            async for viewer, entry in entries:
                data = await access.app.show(viewer, entry.model_dump_json(exclude_none=True))
                yield ServerSentEvent(raw_data=_one_line(data), id=str(entry.seq))


def _one_line(json: str) -> str:
    """Some clients take these for line ends, though the standard does not."""
    return json.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
