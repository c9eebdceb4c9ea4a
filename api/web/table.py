"""The table: sheets, what is open, what you can do, and the log as it grows."""

import asyncio
from dataclasses import asdict, replace
from typing import Any

from fastapi import APIRouter, Request, Response

from api.http.auth import Member
from api.http.entries import search
from api.web.rendering import inside
from api.web.schemas import schema_of
from domain.campaign.state import Campaign
from domain.fields import REAL_DICE, fields_with
from infra import log
from infra.access import Access
from projections import moves, party
from projections.game import Move, View
from projections.game_list import VIEWS

router = APIRouter()

_LOG_LINES = 12
_REMEMBERED = 25


def _button(campaign: Campaign, actor: str | None, move: Move) -> dict[str, Any]:
    """`tap` says that the move needs nothing more, so that its button can record it at once."""
    command = moves.play_commands(campaign.game)[move.type]
    required, dice = schema_of(command).schema.get("required", ()), fields_with(REAL_DICE, command)
    only_dice = move.ask == () or not dice.keys().isdisjoint(move.ask or ())
    tap = only_dice and set(required) <= move.given.keys()
    real_dice = campaign.story.options.dice != "server"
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


def _advice(access: Access) -> View | None:
    views, streams = VIEWS[access.campaign.game], access.ledger.streams
    recent = (
        event
        for type in views.remembers
        for found in log.search(
            streams, access.head, tags=[type], limit=_REMEMBERED, newest_first=True
        )
        for event in found.entry.events
    )
    return views.advice(access.campaign.story, recent)


@router.get("")
async def show_table(request: Request, access: Member) -> Response:
    campaign = access.campaign
    return await inside(
        request,
        access,
        "table.html",
        party=party.party_view(campaign),
        board=party.leaderboard(campaign),
        mine=[c.id for c in campaign.story.characters.values() if c.player == access.by.player],
        moves=[_button(campaign, *move) for move in moves.moves_for(campaign, access.by)],
        advice=await asyncio.to_thread(_advice, access),
        log=await search(access, limit=_LOG_LINES, newest_first=True),
    )
