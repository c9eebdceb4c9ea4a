"""What moves of many kinds ask for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from domain.games.dungeon_plungin.character.sheet import Character
from projections.game import PANEL, Move, beside

When = Literal["now", "later"]
FROM_THE_BAG = beside("From the bag:")


def when(now: object) -> When:
    return "now" if now else "later"


def put_off(move: Move) -> Move:
    """While something presses, only what answers a notice is urged."""
    answers = move.on and move.on != PANEL
    return replace(move, when="later") if move.when == "now" and not answers else move


def ability(character: Character, *more: str) -> tuple[str, ...]:
    """What to ask about a roll of this character's Ability."""
    return ("faces", *more, "modifier", *(("energized",) if character.energized else ()))


def luck(type: str, label: str, character: Character, on: str, *ask: str) -> Iterator[Move]:
    own, who = {"character": character.id}, character.name
    yield Move(type, f"{who} tests Luck {label}", own, "now", ("faces", *ask), on)
    yield Move(type, f"{who} declines", {**own, "decline": True}, "now", ask, on)
