"""The views of a campaign, at its head or as it stood after any entry."""

import asyncio
from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Path, Query, Request, Response
from starlette.convertors import PathConvertor, register_url_convertor

from api.http.auth import Member
from api.http.service import reply
from domain import limits
from domain.campaign.state import Campaign
from infra.access import Access
from infra.reading import Reading
from projections import party
from projections.game import CharacterView


class _Name(PathConvertor):
    """Finishes the unescaping that `Envelope` holds back."""

    def convert(self, value: str) -> str:
        return unquote(value)


register_url_convertor("name", _Name())


router = APIRouter(tags=["Views"])

At = Annotated[int | None, Query(ge=1, le=limits.SEQ, description="As it stood after this entry.")]
NameInPath = Annotated[str, Path(max_length=limits.NAME * 3, description="A name or an id.")]


async def campaign_at(access: Access, at: int | None) -> Campaign:
    return access.campaign if at is None else await asyncio.to_thread(Reading(access).at, at)


@router.get("/party", response_model=party.PartyView)
async def get_party(request: Request, access: Member, at: At = None) -> Response:
    """Every character, the state of the table, and what is open and who must decide it."""
    return await reply(request, access.viewer, party.party_view(await campaign_at(access, at)))


@router.get("/leaderboard", response_model=party.Leaderboard)
async def get_leaderboard(request: Request, access: Member, at: At = None) -> Response:
    """Each player with their best character, living or dead."""
    return await reply(request, access.viewer, party.leaderboard(await campaign_at(access, at)))


@router.get("/characters/{name:name}", response_model=CharacterView)
async def get_character(
    request: Request, access: Member, name: NameInPath, at: At = None
) -> Response:
    """One character's sheet."""
    campaign = await campaign_at(access, at)
    id = party.find_character(campaign, name, access.campaign)
    return await reply(request, access.viewer, party.character_view(campaign, id))
