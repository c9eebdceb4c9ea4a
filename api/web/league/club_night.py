"""The organiser's club night: the QR code for the wall, cards, and who is at which table."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Keeper
from api.common.inputs import NewLeagueInvitation
from api.common.service import is_local, link
from api.web.browser import Form, validated, whole
from api.web.rendering import inside
from domain import names
from infra.app.leagues import cards, tonight
from infra.app.membership import invitations

router = APIRouter()

# Three sheets of paper.
_CARDS = 30


@router.get("/tonight")
async def show_tonight(request: Request, access: Keeper) -> Response:
    glance = await tonight.at_a_glance(access)
    return await inside(
        request,
        access,
        "league/tonight.html",
        tonight=glance,
        has_roster=bool(access.league.people),
    )


@router.get("/wall")
async def show_wall(request: Request, access: Keeper) -> Response:
    open = await invitations.open_invitations(access)
    posted = [each for each in open if each.role == invitations.PERSON and not each.person]
    return await inside(request, access, "league/wall.html", invitations=posted)


@router.post("/wall")
async def make_poster(request: Request, access: Keeper, form: Form) -> Response:
    terms = {name: whole(form, name) for name in ("uses", "hours")}
    new = validated(NewLeagueInvitation, role=invitations.PERSON, **terms)
    code, made = await invitations.invite(access, **dict(new))
    url = link(request, f"/join#{code}")
    response = await inside(
        request, access, "league/poster.html", url=url, local=is_local(url), invitation=made
    )
    response.headers["HX-Trigger"] = "changed"
    return response


@router.get("/cards")
async def show_cards(
    request: Request,
    access: Keeper,
    find: Annotated[str, Query(max_length=200)] = "",
    page: Annotated[int, Query(ge=1, le=1_000)] = 1,
) -> Response:
    wanted, url = names.folded(find.strip()), link(request, "/card")
    found = [
        card
        for card in await cards.cards_of(access)
        if (wanted in names.folded(card.name) if wanted else not card.signed_in)
    ]
    return await inside(
        request,
        access,
        "league/cards.html",
        cards=found[(page - 1) * _CARDS : page * _CARDS],
        more=len(found) > page * _CARDS,
        find=find.strip(),
        page=page,
        url=url,
        local=is_local(url),
    )
