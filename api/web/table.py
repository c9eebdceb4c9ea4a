"""The table: sheets, what is open, what you can do, and the log as it grows."""

from dataclasses import asdict, replace
from typing import Any

from fastapi import APIRouter, Request, Response

from api.common.auth import Member
from api.web.rendering import inside
from api.web.schemas import schema_of
from domain.fields import REAL_DICE, fields_with
from infra.app import (
    history,
    play,
)
from infra.app.access import Access
from projections import moves
from projections.game import Move

router = APIRouter()

_LOG_LINES = 12


def _button(access: Access, actor: str | None, move: Move) -> dict[str, Any]:
    """`tap` says that the move needs nothing more, so that its button can record it at once."""
    command = moves.play_commands(access.game.rules)[move.type]
    required, dice = schema_of(command).schema.get("required", ()), fields_with(REAL_DICE, command)
    only_dice = move.ask == () or not dice.keys().isdisjoint(move.ask or ())
    tap = only_dice and set(required) <= {"type", *move.given}
    real_dice = access.campaign.story.options.dice != "server"
    if tap and not real_dice:
        move = replace(move, ask=tuple(field for field in move.ask or () if field not in dice))
    return {
        **asdict(move),
        "actor": actor,
        # A move of the GM's about one character is found on that character's sheet.
        "sheet": actor or move.given.get("character"),
        "given": {"type": move.type, **move.given},
        "tap": tap,
        "real_dice": real_dice,
        "reports": not dice.keys().isdisjoint(move.given),
    }


@router.get("")
async def show_table(request: Request, access: Member) -> Response:
    campaign = access.campaign
    return await inside(
        request,
        access,
        "table.html",
        party=await play.party_view(access),
        board=await play.leaderboard(access),
        mine=[c.id for c in campaign.story.characters.values() if c.player == access.by.player],
        moves=[
            _button(access, *move) for move in moves.moves_for(access.game, campaign, access.by)
        ],
        advice=await play.advice(access),
        log=await history.search(access, limit=_LOG_LINES, newest_first=True),
    )
