"""A campaign's sessions."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from api.common.auth import Member
from api.common.parameters import OptionalPosition
from api.http.replies import reply
from api.http.routing import ApiRoute
from infra.app.reading import chronicle
from projections.sessions.chapters import Chapters

router = APIRouter(tags=["Audit"], route_class=ApiRoute)


@router.get("/sessions", response_model=Chapters)
async def list_sessions(
    access: Member,
    after: OptionalPosition = None,
    before: OptionalPosition = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 100,
    newest_first: bool = False,
) -> Response:
    """Each session as corrected: its date, who came, and what each character gained."""
    found = await chronicle.sessions(access, after, before, limit, newest_first=newest_first)
    return await reply(access, found)
