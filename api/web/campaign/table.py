"""The table: what just happened, what waits for you, your numbers, and what you can do."""

from collections import Counter
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from api.common.auth import Member
from api.web.rendering import inside
from domain.fields import REAL_DICE, fields_with
from infra.app.access.admission import Access
from infra.app.reading.table import table
from projections.game import PANEL, Move, notice
from projections.league import ties
from projections.table import moves, party

router = APIRouter()

_BOARD_ROWS = 12

# The parts of the page that are folded, and so are drawn only for whoever has opened them.
Unfolded = Annotated[list[str] | None, Query(alias="open", max_length=100)]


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


@router.get("")
async def show_table(request: Request, access: Member, unfolded: Unfolded = None) -> Response:
    laid, opened = await table(access), set(unfolded or ())
    campaign, game, rows = laid.campaign, access.game, laid.board.rows
    notices = {notice(matter.kind, matter.id) for matter in laid.party.open}

    def in_sight(actor: str | None, move: Move) -> bool:
        if move.when == "now" or move.on == PANEL or move.on in notices:
            return True
        return (_sheet_of(actor, move) or "more") in opened

    away = laid.away if "away" in opened else {}
    every = laid.moves + moves.folded_moves(game, campaign, sorted(opened))
    offered = moves.moves_for(game, campaign, access.by, every)
    return await inside(
        request,
        access,
        "table.html",
        party=laid.party,
        board=laid.board.model_copy(update={"rows": rows[:_BOARD_ROWS]}),
        more_tied=ties.more_tied([row.score for row in rows], _BOARD_ROWS),
        winners=[row for row in rows if row.rank == 1] if laid.party.winners else [],
        cards=laid.cards if "earlier" in opened else laid.cards[:1],
        advice=laid.advice,
        mine=[c.id for c in laid.party.characters if c.player == access.by.player],
        moves=[_button(access, *each) for each in offered if in_sight(*each)],
        opened=opened,
        gone=Counter(laid.away.values()),
        away=[party.character_view(game, campaign, id) for id in away],
    )
