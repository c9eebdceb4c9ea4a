"""The table: what just happened, what waits for you, your numbers, and what you can do."""

from collections import Counter
from typing import Any

from fastapi import APIRouter, Request, Response

from api.common.auth import enter
from api.web.browser import home_of
from api.web.rendering import in_common, inside
from domain.fields import REAL_DICE, fields_with
from infra.app.access.admission import Access
from infra.app.leagues import word
from infra.app.reading import reports
from infra.app.reading.attendance import waiting
from infra.app.reading.table import Table, earlier, table
from projections.game import PANEL, Move, notice
from projections.table import moves, party

router = APIRouter()

_FOLDS = 100
# With more than this many away, a page has only one's own and those that were asked for.
_AWAY = 30


def _button(access: Access, actor: str | None, move: Move) -> dict[str, Any]:
    """`tap` says that the move needs nothing more, so that its button can record it at once."""
    command = moves.play_commands(access.game.rules)[move.type]
    dice, ask = fields_with(REAL_DICE, command).keys(), move.ask
    tap = (ask == () or not dice.isdisjoint(ask or ())) and command.required() <= move.given.keys()
    real_dice = access.campaign.story.options.dice != "server"
    if tap and not real_dice:
        ask = tuple(field for field in ask or () if field not in dice)
    return {
        **vars(move),
        "ask": ask,
        "actor": actor,
        "sheet": _sheet_of(actor, move),
        "given": {"type": move.type, **move.given},
        "tap": tap,
        "real_dice": real_dice,
        "reports": not dice.isdisjoint(move.given),
    }


def _sheet_of(actor: str | None, move: Move) -> object:
    """The row in which it is found. One of the GM's is with whomever it concerns."""
    return actor or move.given.get("character") or move.on


def _for_all(access: Access, laid: Table) -> dict[str, object]:
    story = laid.campaign.story
    is_reported = story.session.entry in story.reports
    return {
        # Nobody is at the table of a session that was played on paper.
        "report": {"entry": story.session.entry, "played": len(story.on_the_sheet)}
        if is_reported
        else None,
        "stream": {"url": home_of(access), "game": laid.campaign.game},
        "party": laid.party,
        "board": laid.board,
        "more_tied": laid.more_tied,
        "winners": laid.winners,
        "latest": laid.latest,
        "advice": laid.advice,
        "last_journey": laid.campaign.travel.last,
        "gone": Counter(laid.away.values()),
    }


@router.get("/campaigns/{id}")
async def show_table(request: Request) -> Response:
    # FastAPI's parameters and dependencies would be a sixth of the cost of this, the busiest page.
    access = await enter(request, request.path_params["id"], "campaign")
    # The parts that are folded are drawn only for whoever has opened them.
    laid, opened = await table(access), set(request.query_params.getlist("open")[:_FOLDS])
    campaign, game, player = laid.campaign, access.game, access.by.player
    notices = {notice(matter.kind, matter.id) for matter in laid.party.open}

    def in_sight(actor: str | None, move: Move) -> bool:
        if move.when == "now" or move.on == PANEL or move.on in notices:
            return True
        return (_sheet_of(actor, move) or "more") in opened

    story = campaign.story
    away = list(laid.away) if "away" in opened else []
    if away[_AWAY:]:
        away = [id for id in away if id in opened or story.characters[id].player == player]
    every = laid.moves + moves.folded_moves(game, campaign, sorted(opened))
    offered = moves.moves_for(game, campaign, access.by, every, is_over=laid.version.needs_session)
    return await inside(
        request,
        access,
        "table.html",
        common=await in_common(
            access, "table_parts.html", laid.version, lambda: _for_all(access, laid)
        ),
        earlier=await earlier(access, laid) if "earlier" in opened else [],
        mine=[c.id for c in laid.party.characters if c.player == player],
        # Told here, where a player is a reference: somebody may be called GM, or two be erased.
        asked=[nth for nth, matter in enumerate(laid.party.open) if (player or "GM") in matter.who],
        moves=[_button(access, *each) for each in offered if in_sight(*each)],
        opened=opened,
        reported=await reports.waiting_for(access),
        word=(from_league := await word.at_table(access)),
        headlines=await word.headlines(access, from_league),
        sat=[c.name for c in waiting(access) if c.player == player],
        away=[party.character_view(game, campaign, id) for id in away],
    )
