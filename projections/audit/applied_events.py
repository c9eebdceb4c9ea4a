"""The corrected story, event by event, with the state on either side of each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from domain.campaign.corrected_history import CorrectedEntry
from domain.entry import Step
from domain.model import Event
from domain.play import rules
from domain.play.game import AnyRules
from domain.play.story import Story


@dataclass(frozen=True)
class AppliedEvent:
    corrected: CorrectedEntry
    step: Step
    event: Event
    before: Story
    after: Story


def apply_events(
    game: AnyRules, story: Story, window: Iterable[CorrectedEntry], known: Iterable[Story] = ()
) -> Iterator[AppliedEvent]:
    """`known` is the story after each event, where deciding has just worked that out."""
    stories = iter(known)
    for corrected in window:
        for step in corrected.steps:
            for event in step.events:
                after = next(stories, None)
                before, story = story, after or rules.evolve(game, story, event)
                yield AppliedEvent(corrected, step, event, before, story)


def change(
    game: AnyRules, applied: AppliedEvent, character: str, field: str
) -> tuple[int, int] | None:
    """How much an event changed one number, and to what. None if it left the number alone."""
    old, new = applied.before.characters.get(character), applied.after.characters.get(character)
    if new is old:
        return None
    balance = game.numbers(applied.after, character)[field]
    by = balance - (game.numbers(applied.before, character)[field] if old else 0)
    return (by, balance) if by else None
