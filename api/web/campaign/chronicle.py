"""The log as a chronicle, its search, the list of sessions, and a character's page."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from api.common.auth import Member
from api.common.parameters import OptionalPosition
from api.web.browser import go, home_of
from api.web.charts.courses import courses
from api.web.rendering import inside
from domain import limits, names
from domain.campaign.state import Campaign
from infra.app.access.admission import Access
from infra.app.leagues import quoting
from infra.app.reading import chronicle, search
from projections.log.topics import topics

router = APIRouter()
log_router = APIRouter()

Filter = Annotated[str, Query(max_length=60, pattern=r"^[\w .'-]*$")]

_HITS, _DEEDS, _SESSIONS = 20, 3, 20


def _filters(access: Access, wanted: search.Wanted) -> dict[str, Any]:
    state = access.state
    story = state.story if isinstance(state, Campaign) else None
    characters = dict(story.names()) if story else {}
    if isinstance(state, Campaign) and (id := wanted.character or "") in state.cast:
        characters.setdefault(id, f"{state.name_of(id)} (voided)")
    return {
        "wanted": wanted,
        "topics": {topic: topic for topic in topics(access.game)} if story else {},
        "characters": characters,
        "latest": story.session.number if story else None,
    }


def voided(request: Request, access: Access, *wanted: str | None) -> Response | None:
    """A replay's sheets name characters who were voided since. Only their entries are left."""
    campaign = access.campaign
    for name in filter(None, wanted):
        id = names.lookup(name, campaign.story.names()) or campaign.story.once_called(name)
        id = id or names.lookup(name, campaign.cast)
        if id and id not in campaign.story.characters:
            return go(request, f"{home_of(access)}/log?character={id}")
    return None


@log_router.get("/log")
async def show_log(
    request: Request,
    access: Member,
    q: Annotated[str, Query(max_length=search.LENGTH)] = "",
    type: Filter = "",
    topic: Filter = "",
    character: Filter = "",
    session: Annotated[str, Query(pattern=r"^[0-9]{0,9}$")] = "",
    before: OptionalPosition = None,
    at: Annotated[int | None, Query(ge=1, le=limits.SEQ)] = None,
) -> Response:
    wanted = search.Wanted(q.strip(), type, topic, character, int(session) if session else None)
    filters = _filters(access, wanted)
    if isinstance(access.state, Campaign) and not (wanted.q or type or topic or character):
        part = await chronicle.read(access, wanted.session, at)
        return await inside(request, access, "chronicle.html", **vars(part), **filters)
    found = await search.page(access, wanted, before=before, limit=_HITS, newest_first=True)
    deeds = []
    if wanted.q and found.rows and before is None:
        deeds = (
            await search.page(access, wanted, limit=_DEEDS, newest_first=True, deeds=True)
        ).rows
    hits = await search.hits(access, [*deeds, *(row for row in found.rows if row not in deeds)])
    about = await quoting.about(access, found.rows) if access.state.kind == "league" else {}
    filters |= {"deeds": len(deeds), "older": found.next, "about": about}
    return await inside(request, access, "search.html", hits=hits, **filters)


@router.get("/sessions")
async def show_sessions(
    request: Request, access: Member, before: OptionalPosition = None
) -> Response:
    found = await chronicle.sessions(access, None, before, _SESSIONS, newest_first=True)
    return await inside(request, access, "sessions.html", chapters=found.sessions, older=found.next)


@router.get("/characters/{name}")
async def show_character(
    request: Request,
    access: Member,
    name: Annotated[str, Path(max_length=200)],
    before: OptionalPosition = None,
) -> Response:
    if elsewhere := voided(request, access, name):
        return elsewhere
    life = await chronicle.life(access, name, before)
    id = life.party.characters[0].id
    return await inside(
        request,
        access,
        "character.html",
        party=life.party,
        courses=courses(access.game, access.campaign, id, life.course),
        deeds=life.deeds,
        older=life.older,
    )
