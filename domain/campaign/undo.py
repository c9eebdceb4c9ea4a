"""Undo: the correction that takes back the last action still standing."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from domain import model
from domain.campaign.corrected_history import corrected_since, is_play, revisions
from domain.campaign.corrections import CORRECTOR, Correct, Replacement
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Entry
from domain.fields import Text
from domain.play.game import AnyRules
from domain.refusal import Refusal

_PAGE = 20


class Undo(model.Command):
    """Take back the last play, batch or correction. Done again, it takes back the one before."""

    type: Literal["undo"] = "undo"
    reason: Text | None = None

    sender = CORRECTOR
    slow = True


class Undone(model.Event):
    type: Literal["undone"] = "undone"
    entry: int
    # For a batch: its first entry. All from there to `entry` were taken back.
    first: int | None = None


def plan(
    game: AnyRules, campaign: Campaign, history: History[Campaign]
) -> tuple[Undone, list[Replacement]]:
    undone: set[int] = set()
    for entry in _backwards(history, campaign.seq):
        for event in entry.events:
            if isinstance(event, Undone):
                undone.update(range(event.first or event.entry, event.entry + 1))
        if entry.seq in undone:
            continue
        if is_play(game, entry.command):
            batch = _backwards(history, entry.seq, entry.batch or entry.seq)
            seqs = [each.seq for each in takewhile(lambda e: is_play(game, e.command), batch)]
            voids = [Replacement(entry=seq, replace=()) for seq in seqs]
            return Undone(entry=entry.seq, first=seqs[-1] if seqs[1:] else None), voids
        if isinstance(entry.command, Correct):
            return Undone(entry=entry.seq), _before(game, history, entry)
    raise Refusal("nothing_to_undo", "There is nothing to undo.")


def _backwards(history: History[Campaign], last: int, first: int = 1) -> Iterator[Entry]:
    for end in range(last, first - 1, -_PAGE):
        yield from reversed(list(history.entries(max(end - _PAGE + 1, first), end)))


def _before(game: AnyRules, history: History[Campaign], correction: Entry) -> list[Replacement]:
    """The commands that stood before this correction replaced them."""
    named = {event.entry for event in revisions(correction) if event.how != "redecided"}
    _, window = corrected_since(game, history, min(named), correction.seq - 1)
    return [
        Replacement(
            entry=corrected.entry.seq, replace=tuple(step.command for step in corrected.steps)
        )
        for corrected in window
        if corrected.entry.seq in named
    ]
