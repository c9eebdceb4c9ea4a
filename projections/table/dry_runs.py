"""A dry run: commands decided with stand-ins for the server's dice, less all that came of those.

A program's preview and a form's forecast both start from this, so neither can give a roll away.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from domain.campaign.state import Campaign
from domain.decider import Decision
from domain.dice import Roll
from domain.entry import Entry
from domain.play.free_roll import FreeRolled
from domain.play.secret_roll import SecretRolled
from domain.stream import Stream
from projections.game import Game
from projections.log.index import session_of


class Need(BaseModel):
    """Dice that the server would roll, or a token that it would draw."""

    purpose: str
    dice: int | None = None
    sides: int | None = None


class Foreseen(NamedTuple):
    """One command. While it `needs` dice, its entry has no outcome and changes nothing."""

    entry: Entry
    session: int
    before: Stream
    after: Stream
    needs: Sequence[Need] = ()
    # Meanwhile: how the dice or the names that were typed have been read.
    readings: Sequence[str] = ()


def foresee(
    game: Game | None, before: Stream, decisions: Sequence[Decision[Stream]]
) -> list[Foreseen]:
    found = []
    for decision in decisions:
        entry, after = decision.entry, decision.state
        if game and decision.rolled:
            blank = entry.model_copy(update={"dice": {}, "events": ()})
            read = [*filter(None, dict.fromkeys(_readings(game, decision)))]
            found.append(Foreseen(blank, session_of(after), before, before, _needs(decision), read))
        else:
            found.append(Foreseen(entry, session_of(after), before, after))
        before = after
    return found


def _needs(decision: Decision[Stream]) -> list[Need]:
    return [
        Need(purpose=purpose, dice=die.dice, sides=die.sides)
        if isinstance(die := decision.entry.dice[purpose], Roll)
        else Need(purpose=purpose)
        for purpose in decision.rolled
    ]


def _readings(game: Game, decision: Decision[Stream]) -> Iterator[str]:
    assert isinstance(decision.state, Campaign)
    for event in decision.entry.events:
        if isinstance(event, FreeRolled | SecretRolled):
            yield f"Read as {event.read_as}."
        elif game.rules.only_reads(decision.entry.command, event):
            yield game.views.sentence(event, decision.state.name_of)
