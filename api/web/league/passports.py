"""The page of a row of the people board: a person's passport, or a seat's results."""

from collections.abc import Collection
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from api.common import auth
from api.common.auth import Member
from api.common.parameters import Name, OptionalName, OptionalPosition
from api.web.league.standings import way_back
from api.web.rendering import inside
from domain.refusal import Refusal
from infra.app.access.admission import Access, admit
from infra.app.leagues import passports, standings

router = APIRouter()

_RESULTS = 30


async def _readable(request: Request, access: Access, tables: Collection[str]) -> set[str]:
    """Those that any of the reader's seats lets them into."""
    found = set[str]()
    for grant in await auth.every_grant(request, access):
        for table in {*tables} - found:
            with suppress(Refusal):
                found.add((await admit(access.app, grant, table)).state.id)
    return found


@router.get("/results")
async def show_passport(
    request: Request,
    access: Member,
    subject: Name,
    campaign_id: OptionalName = None,
    season: OptionalName = None,
    before: OptionalPosition = None,
) -> Response:
    league, shown = access.league, standings.find_season(access.league, season)
    found = await passports.passport(access, subject, campaign_id or None, season, _RESULTS, before)
    tables = {each.campaign_id for each in found.results if each.campaign_id}
    return await inside(
        request,
        access,
        "league/passport.html",
        found=found,
        seasons=[{"id": each.id, "name": each.name} for each in league.calendar()],
        season=shown and shown.id,
        before=before,
        readable=await _readable(request, access, tables),
        in_league=[c.campaign_id for c in found.characters if league.playing(c.campaign_id)],
        is_own=found.id is not None and found.id == access.person,
        sign_ins=league.members_of(found.id) if found.id and access.by.role == "organiser" else [],
        table=way_back(access),
    )
