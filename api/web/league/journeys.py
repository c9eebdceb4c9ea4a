"""A traveller's page: where they are, sending them on, and their story at every table."""

from fastapi import APIRouter, Request, Response

from api.common import auth
from api.common.auth import Member
from api.common.inputs import NewJourney
from api.common.parameters import Name, OptionalName, OptionalPosition
from api.web.browser import Form, go, home_of, text, validated
from api.web.rendering import Common, inside
from infra.app.leagues import journeys
from infra.app.reading.journeys import find, travels

router = APIRouter(prefix="/journeys")


@router.get("")
async def show_journeys(
    request: Request,
    access: Member,
    campaign: Name,
    character: Name,
    of: OptionalName = None,
    until: OptionalPosition = None,
) -> Response:
    grants = await auth.every_grant(request, access)
    found = await travels(access, grants, campaign, character, of, until)
    now, (table, _) = found.now, await find(access, campaign, character)
    game = access.app.games[table.game]
    names = game.rules.counters(table.story)
    sender = now.seat and await journeys.sender(access, grants, now.campaign_id, now.seat)
    can_go = sender and not (now.dead or now.retired)
    return await inside(
        request,
        access,
        "league/journeys.html",
        common=Common(travels=found.model_dump(mode="json")),
        asked={"campaign": campaign, "character": character},
        # Each table has its own ids for the counters that it names.
        numbers={
            names.get(field, field): game.labels(table.story)[field]
            for field in (game.rules.score, *game.rules.importable_in(table.story))
        },
        of=of or names.get(game.rules.score, game.rules.score),
        may_send=bool(sender),
        tables=journeys.destinations(access.league, now.campaign_id) if can_go else [],
    )


@router.post("")
async def make_journey(request: Request, access: Member, form: Form) -> Response:
    new = validated(NewJourney, **{field: text(form, field) for field in NewJourney.model_fields})
    table, who = await find(access, new.campaign, new.character)
    grants = await auth.every_grant(request, access)
    sender = await journeys.sender(access, grants, table.id, who.seat) or access
    made = await journeys.send(sender, new.campaign, new.character, new.to, new.name)
    return go(request, f"{home_of(access)}/journeys?campaign={new.to}&character={made.character}")
