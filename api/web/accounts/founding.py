"""The host's jobs: creating a campaign or a league, recovering a lost seat."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from api.common.auth import HOST_ONLY
from api.common.inputs import (
    NewCampaign,
    NewLeague,
)
from api.common.parameters import NumberInPath, StreamId
from api.common.service import app_of
from api.games import GAMES
from api.web.accounts.people import show_link
from api.web.browser import Form, Keyed, seat, text, validated
from api.web.forms import decoding
from api.web.forms import fields as forms
from api.web.forms.posted_form import PostedForm
from api.web.forms.schemas import schema_of
from api.web.rendering import render
from domain.campaign.state import Campaign
from domain.league.entrants import Requirements
from domain.league.state import League
from domain.play.story import Options
from domain.refusal import Refusal
from infra.app.membership import founding, members
from infra.zones import zone_names
from projections.wording.options import in_words, label

router = APIRouter(prefix="/host", dependencies=[HOST_ONLY])


def option_fields() -> dict[str, list[forms.Field]]:
    def of(id: str, options: type[Options]) -> list[forms.Field]:
        house_rules = {f"{id}/{name}" for name in options.book()}
        fields = forms.draw(schema_of(options), id, {}, lambda _: ((), True))
        return [replace(each, house_rule=each.name in house_rules) for each in fields]

    return {id: of(id, game.rules.options_type) for id, game in GAMES.items()}


def options_in_words(league: League) -> list[tuple[str, str]]:
    if league.takes_any_game():
        return [(label(Options, k), in_words(Options, k, v)) for k, v in league.options.items()]
    kind = GAMES[league.game].rules.options_type
    book = kind.book()
    chosen = {key: value for key, value in league.options.items() if book.get(key) != value}
    said = [(label(kind, key), in_words(kind, key, value)) for key, value in chosen.items()]
    return [*said, ("Other house rules" if book.keys() & chosen else "House rules", "None")]


def check_options(league: Requirements, campaign: Campaign) -> None:
    """Refuses as joining would, in the words of the form that set the options."""
    if campaign.game != league.game:
        return
    kind, own = type(campaign.story.options), campaign.story.options.every()
    if told := [
        f"“{label(kind, key)}” is {in_words(kind, key, value)} in the league, "
        f"and {in_words(kind, key, own[key])} in {campaign.name}."
        for key, value in {**kind.book(), **league.options}.items()
        if own.get(key, value) != value
    ]:
        raise Refusal("other_options", " ".join(["Their rules differ.", *told]))


def _fields(form: PostedForm) -> dict[str, Any]:
    game = text(form, "game")
    options = (
        decoding.decode(schema_of(GAMES[game].rules.options_type), form, game)
        if game in GAMES
        else None
    )
    return {
        **{name: text(form, name) for name in ("name", "game", "time_zone")},
        "options": options,
    }


def new_campaign(form: PostedForm) -> dict[str, Any]:
    return dict(validated(NewCampaign, **_fields(form)))


@router.post("/campaigns")
async def create_campaign(request: Request, form: Form) -> Response:
    new = new_campaign(form)
    return await seat(request, await founding.create_campaign(app_of(request), **new))


@router.post("/leagues")
async def create_league(request: Request, form: Form) -> Response:
    of_any = {"game": None, "options": {"dice": text(form, "dice") or "any"}}
    new = validated(NewLeague, **_fields(form) | ({} if text(form, "game") else of_any))
    return await seat(request, await founding.create_league(app_of(request), **dict(new)))


@router.get("/time-zones")
async def list_time_zones(request: Request) -> Response:
    return await render(request, "league/zones.html", zones=sorted(zone_names()), zone=None)


@router.get("/recover/{id}")
async def ask_whom(request: Request, id: StreamId) -> Response:
    keepers, viewer = await members.keepers_of(app_of(request), id)
    return await render(
        request, "recover.html", viewer, id=id, name=viewer.state.name, keepers=keepers
    )


@router.post("/recover/{id}/{member}")
async def recover(request: Request, id: StreamId, member: NumberInPath, _: Keyed) -> Response:
    code = await members.recover_access(app_of(request), id, member, as_link=True)
    return await show_link(request, code, "recovery")
