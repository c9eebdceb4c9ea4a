"""A published board, for a frame on another site."""

from fastapi import APIRouter, Request, Response

from api.common.auth import the_public
from api.common.middleware import FRAMEABLE
from api.common.parameters import OptionalName, PageSize, StreamId
from api.web.rendering import render
from domain.refusal import NotFound
from infra.app.leagues import following, standings
from projections.league.overview import featured, first_board, season_view
from projections.league.scoring import Board
from projections.viewer import outsider

router = APIRouter()


@router.get("/embed")
async def show_embedded(
    request: Request,
    id: StreamId,
    season: OptionalName = None,
    board: Board | None = None,
    limit: PageSize = 10,
) -> Response:
    """It is the same for everybody and has no form, so a frame can trick nobody."""
    request.scope[FRAMEABLE] = True
    if (onlooker := await the_public(request, id)) is None:
        return await _instead(request, "These standings are not public just now.")
    league, today = onlooker.league, onlooker.app.today(onlooker.league)
    shown = None
    if season != "all":
        try:
            shown = standings.find_season(league, season) or featured(league, today)
        except NotFound:
            return await _instead(request, "The league has no such season just now.")
    board = board or first_board(league, shown.id if shown else None)
    return await render(
        request,
        "embed.html",
        outsider(league),
        stream={"name": league.name, "url": f"/leagues/{id}"},
        standings=await following.top_of(onlooker, shown.id if shown else None, board, limit),
        season=season_view(shown, today) if shown else None,
        limit=limit,
    )


async def _instead(request: Request, why: str) -> Response:
    return await render(request, "embed_away.html", None, 404, None, why=why)
