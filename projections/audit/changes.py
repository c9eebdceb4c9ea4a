"""What each entry does to the story: this now stands in that place, and that stood there before.

New play, a correction and an undo all come as changes, so no view has to tell them apart.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from domain.campaign.corrected_history import (
    CorrectedEntry,
    corrected_since,
    is_play,
    reach,
    taken_back,
)
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Entry, Step
from domain.model import Event
from domain.play import rules
from domain.play.game import AnyRules
from domain.play.story import Story


class AppliedEvent(NamedTuple):
    corrected: CorrectedEntry
    step: Step
    # Which of the entry's steps that is, and which of its events.
    place: tuple[int, int]
    event: Event
    before: Story
    after: Story


class Outcome(NamedTuple):
    """What stands in one entry's place, event by event, with the story on either side."""

    corrected: CorrectedEntry
    before: Story
    events: list[AppliedEvent]
    after: Story


class Change(NamedTuple):
    # None for the new entry itself.
    was: Outcome | None
    now: Outcome

    @property
    def has_other_steps(self) -> bool:
        """If not, the same steps now follow another story."""
        return self.was is None or self.was.corrected is not self.now.corrected


def outcome_of(game: AnyRules, story: Story, corrected: CorrectedEntry) -> Outcome:
    events, after = [], story
    for nth, step in enumerate(corrected.steps):
        for at, event in enumerate(step.events):
            before, after = after, rules.evolve(game, after, event)
            events.append(AppliedEvent(corrected, step, (nth, at), event, before, after))
    return Outcome(corrected, story, events, after)


def apply_events(
    game: AnyRules, story: Story, window: Iterable[CorrectedEntry]
) -> Iterator[AppliedEvent]:
    for corrected in window:
        _, _, events, story = outcome_of(game, story, corrected)
        yield from events


def reached_by(
    game: AnyRules, history: History[Campaign], entry: Entry
) -> tuple[Story, Iterable[CorrectedEntry]] | None:
    """For a correction: the story before its reach, and the entries from there to itself."""
    if (first := reach([entry])) is None:
        return None
    return taken_back(game, history, entry) or corrected_since(game, history, first, entry.seq)


def changes(
    game: AnyRules, history: History[Campaign], story: Story, entry: Entry
) -> Iterator[Change]:
    """Of an entry that follows `story`, in the order of their places. The last is its own."""
    story, window = reached_by(game, history, entry) or (story, ())
    old_story = None
    for corrected in (each for each in window if each.is_play):
        now, stood = outcome_of(game, story, corrected), corrected
        if corrected.corrected_by == entry.seq:
            stood = replace(corrected, revisions=corrected.revisions[:-1])
            old_story = old_story or story
        if old_story:
            yield Change(was := outcome_of(game, old_story, stood), now)
            old_story = was.after
        story = now.after
    yield Change(None, outcome_of(game, story, CorrectedEntry(entry, is_play(game, entry.command))))


def change_of(
    game: AnyRules, applied: AppliedEvent, character: str, field: str
) -> tuple[int, int] | None:
    """How much an event changed one number, and to what. None if it left the number alone."""
    old, new = applied.before.characters.get(character), applied.after.characters.get(character)
    if new is old:
        return None
    balance = game.numbers(applied.after, character)[field]
    by = balance - (game.numbers(applied.before, character)[field] if old else 0)
    return (by, balance) if by else None
