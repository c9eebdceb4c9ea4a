"""The organiser's page of the roster, and its forms that record several entries as one act."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Keeper
from api.common.parameters import OptionalName
from api.web.browser import Form, recorded, text, validated
from api.web.forms.posted_form import PostedForm
from api.web.rendering import inside
from domain import limits, names
from domain.league.people import AddPerson, MergePeople, name_refused
from domain.model import Command
from domain.refusal import Malformed
from infra.app.access.admission import Access
from infra.app.leagues import organising, rostering
from infra.app.leagues.linking import Gather
from infra.app.leagues.organising import ScoresWouldMove
from infra.spreadsheets.name_lists import names_in
from projections.league.overview import featured
from projections.league.roster import SeatView

T = TypeVar("T")
router = APIRouter(prefix="/roster")
Page = Annotated[int, Query(ge=1, le=limits.AMOUNT)]

_PAGE = 50


def _page(rows: Sequence[T], page: int = 1) -> dict[str, object]:
    page = min(page, last := max(-(-len(rows) // _PAGE), 1))
    shown = rows[(page - 1) * _PAGE : page * _PAGE]
    return {"rows": shown, "total": len(rows), "page": page, "last": last}


@router.get("")
async def show_roster(
    request: Request, access: Keeper, q: OptionalName = None, page: Page = 1, seats: Page = 1
) -> Response:
    roll, wanted = await rostering.roll(access), names.letters(q or "")

    def matches(name: str, own: Iterable[SeatView] = ()) -> bool:
        return any(wanted in names.letters(each) for each in (name, *(s.player for s in own)))

    season = featured(access.league, access.app.today(access.league))
    doubles = [d for d in roll.doubles if matches(d.person.name) or matches(d.into.name)]
    return await inside(
        request,
        access,
        "league/roster.html",
        q=q or "",
        season=season and season.id,
        people=_page([each for each in roll.people if matches(each.name, each.seats)], page),
        unlinked=_page([each for each in roll.unlinked if matches(each.player)], seats),
        suggestions=_page([each for each in roll.suggestions if matches(each.name)]),
        doubles=_page(doubles),
    )


def _person(name: str) -> AddPerson:
    with suppress(Malformed):
        if not name_refused(name):
            return validated(AddPerson, name=name)
    message = f"“{name[: limits.NAME]}” cannot be a name. Nobody was added."
    raise Malformed("malformed", message, field="names")


@router.post("/names")
async def add_names(request: Request, access: Keeper, form: Form) -> Response:
    listed, choice = names_in(text(form, "names")), text(form, "confirmed")
    if not 0 < len(listed) <= limits.BATCH:
        raise Malformed("malformed", f"Give from 1 to {limits.BATCH} names.", field="names")
    try:
        await rostering.add_all(
            access,
            [_person(name) for name in listed],
            "add" if choice == "add" else "skip" if choice else None,
        )
    except rostering.NamesToCheck as held:
        found = {"new": held.new, "repeated": held.repeated}
        return await inside(request, access, "league/names.html", None, None, **found)
    return recorded(request, access)


async def ask_about(
    request: Request, access: Access, held: ScoresWouldMove, confirm: str = "yes"
) -> Response:
    found = {"moves": held.moves, "confirm": confirm}
    return await inside(request, access, "league/moves.html", held.viewer, None, **found)


def _accepted(suggestion: str) -> Command:
    try:
        fields = json.loads(suggestion[: limits.TEXT * 10])
        return validated(MergePeople if "into" in fields else Gather, **fields)
    except (ValueError, TypeError, RecursionError):
        raise Malformed("malformed", "That is not one of the page's suggestions.") from None


def _chosen(form: PostedForm) -> tuple[str, Sequence[str]]:
    """The one whose own button was tapped, or else all that are ticked."""
    one = text(form, "only") or text(form, "confirmed")
    return (one, [one]) if one not in ("", "yes") else ("yes", form.getlist("ticked"))


@router.post("/accept")
async def accept_suggestions(request: Request, access: Keeper, form: Form) -> Response:
    confirm, chosen = _chosen(form)
    if not 0 < len(chosen) <= limits.BATCH:
        raise Malformed("nothing_chosen", "Tick something first.")
    try:
        commands = [_accepted(each) for each in chosen]
        await organising.record(access, commands, confirmed=bool(text(form, "confirmed")))
    except ScoresWouldMove as held:
        return await ask_about(request, access, held, confirm)
    return recorded(request, access)
