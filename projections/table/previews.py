"""What a dry run shows: the entry that would be made, or the dice that it waits on."""

from collections.abc import Sequence

from pydantic import BaseModel

from domain.campaign.corrected_history import Window, reach, taken_back
from domain.campaign.state import Campaign
from domain.decider import Decision, History
from domain.dice import Roll
from domain.stream import Stream
from projections.audit.differences import Difference, Outcome, differences, outcomes
from projections.game import Game
from projections.log.entries import EntryView, entry_view
from projections.log.index import IndexRow, session_of


class Need(BaseModel):
    """Dice that the server would roll, or a token that it would draw."""

    purpose: str
    dice: int | None = None
    sides: int | None = None


class Preview(EntryView):
    """While it `needs` the server's dice, its outcome is unknown and so is left empty."""

    needs: Sequence[Need] = ()
    changes: Sequence[Difference] = ()
    outcomes: Sequence[Outcome] = ()


def previews(
    game: Game, before: Stream, decisions: Sequence[Decision[Stream]], history: History[Campaign]
) -> list[Preview]:
    """`history` has the decisions' entries in it, as if they were stored."""
    found, last = [], decisions[-1].state
    for decision in decisions:
        entry, after = decision.entry, decision.state
        row = IndexRow(entry.seq, session_of(after))
        if decision.rolled:
            blank = entry.model_copy(update={"dice": {}, "events": ()})
            view = dict(entry_view(game, last, blank, row))
            view |= {"text": "The server would roll for this.", "needs": _needs(decision)}
        else:
            view = dict(entry_view(game, last, entry, row))
            if isinstance(before, Campaign) and isinstance(after, Campaign):
                view["changes"] = differences(game, after, before.story, after.story)
                if first := reach([entry]):
                    short = taken_back(game.rules, history, entry)
                    window = short[1] if short else Window(game.rules, history, first, entry.seq)
                    view["outcomes"] = outcomes(game, after, window, entry.seq)
        found.append(Preview(**view))
        before = after
    return found


def _needs(decision: Decision[Stream]) -> list[Need]:
    return [
        Need(purpose=purpose, dice=die.dice, sides=die.sides)
        if isinstance(die := decision.entry.dice[purpose], Roll)
        else Need(purpose=purpose)
        for purpose in decision.rolled
    ]
