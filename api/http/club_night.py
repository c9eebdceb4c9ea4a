"""A club night: people's cards, and who is at which table."""

from fastapi import APIRouter, Request, Response

from api.common import auth
from api.common.auth import Keeper
from api.common.inputs import ShownCard
from api.common.service import link
from api.http.replies import reply
from api.http.routing import ApiRoute, JsonBody
from infra.app.leagues import cards, tonight
from infra.app.leagues.cards import Card, Seated
from infra.app.leagues.seating import Pick
from projections.game import View
from projections.league.tonight import Tonight

campaign_router = APIRouter(tags=["Leagues"], route_class=ApiRoute)
league_router = APIRouter(tags=["Leagues"], route_class=ApiRoute)


class PrintedCard(Card):
    url: str


class Cards(View):
    cards: list[PrintedCard]


@league_router.get("/cards", response_model=Cards)
async def list_cards(request: Request, access: Keeper) -> Response:
    """For the organiser: each person's card, by which a GM can seat them."""
    listed = [
        PrintedCard(**dict(card), url=link(request, f"/card#{card.code}"))
        for card in await cards.cards_of(access)
    ]
    return await reply(access, Cards(cards=listed))


@campaign_router.post("/cards", status_code=201, response_model=Seated)
async def seat_by_card(request: Request, access: Keeper, shown: JsonBody[ShownCard]) -> Response:
    """For the GM: give a card's holder their seat here, and sit a `character` of theirs down."""
    pick = Pick(shown.character, shown.campaign, shown.name) if shown.character else None
    with auth.guessing(request):
        await cards.holder(access, shown.code)
    return await reply(access, await cards.seat(access, shown.code, pick), 201)


@league_router.get("/tonight", response_model=Tonight)
async def get_tonight(access: Keeper) -> Response:
    """For the organiser: each table, who is at it, and who has yet to sit down."""
    return await reply(access, await tonight.at_a_glance(access))
