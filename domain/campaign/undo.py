"""Undo: the correction that takes back the last action still standing."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from domain import model
from domain.campaign import housekeeping
from domain.campaign.corrected_history import (
    EntryRevised,
    Undone,
    Window,
    is_correctable,
    revisions,
)
from domain.campaign.corrections import CORRECTOR, Correct, Replacement
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Entry, Step
from domain.fields import Text
from domain.play import journeys
from domain.play.game import AnyRules
from domain.refusal import Refusal

_PAGE = 10
_PASSED_OVER = housekeeping.Command | journeys.Command


class Undo(model.Command):
    """Take back the last play, batch or correction. Done again, it takes back the one before."""

    type: Literal["undo"] = "undo"
    reason: Text | None = None

    sender = CORRECTOR
    slow = True


def last_action(game: AnyRules, campaign: Campaign, history: History[Campaign]) -> list[Entry]:
    """The entries of the latest request that changed the story and still stands, oldest first."""

    def acts(entry: Entry) -> bool:
        return is_correctable(game, entry.command) or isinstance(entry.command, Correct)

    earlier = _backwards(history, campaign.seq)
    while (entry := next(earlier, None)) is not None:
        if acts(entry):
            batch = _backwards(history, entry.seq, entry.batch or entry.seq)
            in_story = (e for e in batch if not isinstance(e.command, _PASSED_OVER))
            return list(takewhile(acts, in_story))[::-1]
        if undone := Undone.of(entry):
            # Only journeys stand between an undo and what it took back.
            earlier = _backwards(history, undone.since - 1)
    raise Refusal("nothing_to_undo", "There is nothing to undo.")


def _backwards(history: History[Campaign], last: int, first: int = 1) -> Iterator[Entry]:
    for end in range(last, first - 1, -_PAGE):
        yield from reversed(list(history.entries(max(end - _PAGE + 1, first), end)))


def restorations(
    game: AnyRules, history: History[Campaign], action: Sequence[Entry]
) -> list[EntryRevised]:
    """Puts back each outcome that the action corrected, and voids the play in it."""
    start = action[0].seq
    revised = [event for entry in action for event in revisions(entry) if event.entry < start]
    touched = {event.entry for event in revised}
    named = {event.entry for event in revised if event.how != "redecided"}
    restored = [
        EntryRevised(
            entry=seq,
            how="redecided" if seq not in named else "amended" if corrected.steps else "voided",
            steps=tuple(
                Step(command=step.command, dice=step.dice, events=step.events)
                for step in corrected.steps
            ),
        )
        for corrected in (Window(game, history, min(touched), start - 1) if touched else ())
        if (seq := corrected.entry.seq) in touched
    ]
    played = (entry.seq for entry in action if is_correctable(game, entry.command))
    return [*restored, *(EntryRevised(entry=seq, how="voided", steps=()) for seq in played)]


def replacements(restored: Sequence[EntryRevised]) -> list[Replacement]:
    """The same as a correction, which is how the first version of the rules undid."""
    return [
        Replacement(entry=event.entry, replace=tuple(step.command for step in event.steps))
        for event in restored
        if event.how != "redecided"
    ]
