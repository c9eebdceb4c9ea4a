"""A season at the desk: its terms, who has entered it, and its final."""

from datetime import timedelta
from typing import Any

from fastapi import APIRouter, Request, Response

from api.common.auth import Keeper
from api.common.parameters import Name, OptionalName
from api.web.browser import Form, options_of, recorded, text
from api.web.forms import decoding
from api.web.forms.posted_form import PostedForm
from api.web.rendering import inside
from domain import names
from domain.league.seasons import BY_PLACE, LATE_DAYS, CreateSeason
from domain.league.terms import Terms
from domain.refusal import Malformed
from infra.app.access.admission import Access
from infra.app.commands import record
from infra.app.leagues import people, season_tables, standings
from projections.league import points

router = APIRouter(prefix="/desk")

_SUGGESTED = {
    "points": "field",
    "attendance_points": 10,
    "best_results": 6,
    "tie_breaks": ("countback",),
}
_TABLES_OF = (3, 4, 6)
_LISTED = 100


def _worth(chosen: dict[str, Any]) -> list[tuple[int, float, float]]:
    """For some sizes of table: what a win pays, and what a last place does."""
    paid = {name: chosen.get(name) for name in ("points", "attendance_points")}
    terms = Terms.model_construct(**paid)

    def pays(place: int, of: int) -> float:
        return points.shown(points.hundredths(points.for_place(terms, place, place - 1, 1, of)))

    return [(of, pays(1, of), pays(of, of)) for of in _TABLES_OF] if terms.points else []


def _fields(access: Access, form: PostedForm) -> dict[str, Any]:
    fields, scoring = decoding.fields_of(access.head.decider, form, "c"), text(form, "scoring")
    fields["tie_breaks"] = text(form, "tie_breaks").split()
    if scoring == "gains":
        return {name: value for name, value in fields.items() if name not in BY_PLACE}
    fields["points"] = "field" if scoring == "field" else decoding.numbers(text(form, "points"))
    if not fields["points"]:
        raise Malformed("malformed", "Say what each place pays, from the first.", field="points")
    return fields


@router.get("/season")
async def show_terms(request: Request, access: Keeper, season: OptionalName = None) -> Response:
    found, today = standings.find_season(access.league, season), access.app.today(access.league)
    chosen: dict[str, Any] = dict(found.terms) if found else {**_SUGGESTED, "starts": today}
    # The usual deadline is left blank, so that it moves with the last day.
    if found and found.terms.deadline == found.terms.ends + timedelta(days=LATE_DAYS):
        del chosen["deadline"]
    return await inside(
        request,
        access,
        "league/desk/season.html",
        season=found and {"id": found.id, "name": found.name},
        begun=bool(found and found.terms.starts <= today),
        terms=chosen,
        by_gains=not access.league.takes_any_game(),
        worth=_worth(chosen),
    )


@router.post("/season/worth")
async def show_worth(request: Request, access: Keeper, form: Form) -> Response:
    trial = {
        "type": CreateSeason.tag(),
        "name": "Any",
        "starts": "2000-01-01",
        "ends": "2000-01-01",
    }
    try:
        fields = _fields(access, form)
        paid = {name: fields.get(name) for name in ("points", "attendance_points")}
        worth = _worth(dict(decoding.to_command(access.head.decider, trial | paid)))
    except Malformed:
        # A form that is only half filled in is not yet wrong.
        worth = []
    return await inside(request, access, "league/desk/worth.html", worth=worth)


@router.post("/season")
async def set_terms(request: Request, access: Keeper, form: Form) -> Response:
    command = decoding.to_command(access.head.decider, _fields(access, form))
    await record(access, command, **options_of(form))
    return recorded(request, access)


@router.get("/final")
async def show_sessions(request: Request, access: Keeper, season: Name) -> Response:
    found = standings.find_season(access.league, season)
    assert found
    return await inside(
        request,
        access,
        "league/desk/final.html",
        season={"id": found.id, "name": found.name},
        sessions=await season_tables.latest_sessions(access, found, _LISTED),
        named=any(found.id in entrant.finals for entrant in access.league.campaigns.values()),
    )


@router.get("/entrants")
async def show_entrants(
    request: Request, access: Keeper, season: Name, q: OptionalName = None
) -> Response:
    found = standings.find_season(access.league, season)
    assert found
    roster, entered = (await people.everybody(access)).people, access.league.entered(found)
    wanted = [each for each in roster if names.folded(q or "") in names.folded(each.name)]
    wanted.sort(key=lambda each: names.folded(each.name))
    return await inside(
        request,
        access,
        "league/desk/entrants.html",
        season={"id": found.id, "name": found.name},
        people=[(each.id, each.name, each.id in entered) for each in wanted[:_LISTED]],
        more=len(wanted[_LISTED:]),
        entered=len(entered),
        roster=len(roster),
        q=q or "",
    )
