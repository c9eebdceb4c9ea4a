"""Reporting a night that was played on paper: by its GM, or from a slip by the organiser."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.common.parameters import OptionalPosition
from api.web.browser import Form, go, home_of
from api.web.forms import decoding
from api.web.forms.posted_form import PostedForm
from api.web.rendering import inside
from domain import archiving
from domain.play.reports import ReportSession
from domain.refusal import Malformed
from infra.app.access.admission import Access, admit, check_kind
from infra.app.reading import reports as latest
from infra.app.writing import campaigns, slips
from projections.table import reports
from projections.table.tonight import evening_of

router = APIRouter()
league_router = APIRouter()

Table = Annotated[str, Query(pattern=r"^[0-9a-f]{1,64}$")]


async def _show(request: Request, access: Access, action: str) -> Response:
    ReportSession.sender.check(access.by.role)
    await slips.check(access)
    game, campaign = access.game, access.campaign
    if campaign.archived:
        raise archiving.read_only(campaign)
    now, labels = access.app.now(campaign), game.labels(campaign.story)
    return await inside(
        request,
        access,
        "report.html",
        action=action,
        tonight=evening_of(now),
        has_zone=bool(campaign.zone()),
        numbers={field: labels[field] for field in game.rules.importable_in(campaign.story)},
        candidates=list(reports.candidates(game, campaign)),
        slips=await latest.slips(access) if access.by.role == "organiser" else [],
        needs_names=not game.rules.players_play_themselves,
    )


async def _record(access: Access, form: PostedForm) -> int:
    decider = access.head.decider
    fields = decoding.fields_of(decider, form, "c")
    if not fields.get("rows"):
        raise Malformed("nothing_chosen", "Choose who played.", field="who")
    command = decoding.to_command(decider, {**fields, "type": ReportSession.tag()})
    return (await campaigns.record(access, [command])).entries[0].seq


@router.get("/report")
async def show_report(request: Request, access: Member) -> Response:
    return await _show(request, access, f"{home_of(access)}/report")


@router.post("/report")
async def report(request: Request, access: Member, form: Form) -> Response:
    await _record(access, form)
    return go(request, home_of(access))


async def _as_organiser(request: Request, league: Access, campaign: str) -> Access:
    """By way of the league, as this browser may also have a seat at that table."""
    league.keeper(league.league)
    access = await admit(league.app, league.grant, campaign)
    check_kind(access.state, "campaign")
    request.scope["viewer"] = access.viewer
    return access


@league_router.get("/slip")
async def show_slip(request: Request, league: Member, campaign: Table) -> Response:
    access = await _as_organiser(request, league, campaign)
    return await _show(request, access, f"{home_of(league)}/slip?campaign={campaign}")


@league_router.post("/slip")
async def enter_slip(
    request: Request, league: Member, campaign: Table, form: Form, void: OptionalPosition = None
) -> Response:
    access = await _as_organiser(request, league, campaign)
    if void:
        changes = [{"entry": void, "replace": []}]
        voiding = {"type": "correct", "reason": "The slip was entered wrongly", "changes": changes}
        await campaigns.record(access, [decoding.to_command(access.head.decider, voiding)])
        return go(request, f"{home_of(league)}/slip?campaign={campaign}")
    return go(request, f"{home_of(access)}/entries/{await _record(access, form)}")
