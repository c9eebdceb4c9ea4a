"""A campaign's party, at its head or as it stood after any entry."""

from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Path, Query, Response
from starlette.convertors import PathConvertor, register_url_convertor

from api.common.auth import Member
from api.http.game_types import ANY_CHARACTER, ANY_PARTY
from api.http.replies import reply
from api.http.routing import ApiRoute
from domain.limits import NAME, SEQ
from infra.app.reading import play
from projections.table.party import Leaderboard


class _Name(PathConvertor):
    """Finishes the unescaping that `RequestMiddleware` holds back."""

    def convert(self, value: str) -> str:
        return unquote(value)


register_url_convertor("name", _Name())
router = APIRouter(tags=["Views"], route_class=ApiRoute)

At = Annotated[int | None, Query(ge=1, le=SEQ, description="As it stood after this entry.")]
Present = Annotated[bool, Query(description="Only the living who are at the table.")]
NameInPath = Annotated[str, Path(max_length=NAME * 3, description="A name or an id.")]


@router.get("/party", response_model=ANY_PARTY)
async def get_party(access: Member, at: At = None, present: Present = False) -> Response:
    """Every character, the state of the table, and what is open and who must decide it."""
    return await reply(access, await play.party_view(access, at, present=present))


@router.get("/leaderboard", response_model=Leaderboard)
async def get_leaderboard(access: Member, at: At = None) -> Response:
    """Each player with their best character, living or dead."""
    return await reply(access, await play.leaderboard(access, at))


@router.get("/characters/{name:name}", response_model=ANY_CHARACTER)
async def get_character(access: Member, name: NameInPath, at: At = None) -> Response:
    """One character's sheet."""
    return await reply(access, await play.character(access, name, at))
