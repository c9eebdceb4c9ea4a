"""The corrected story, event by event, with the state on either side of each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from domain.campaign.retelling import Told
from domain.entry import Step
from domain.model import Event
from domain.play import rules
from domain.play.game import AnyGame
from domain.play.story import Story


@dataclass(frozen=True)
class Beat:
    told: Told
    step: Step
    event: Event
    before: Story
    after: Story


def walk(game: AnyGame, story: Story, window: Iterable[Told]) -> Iterator[Beat]:
    for told in window:
        for step in told.steps:
            for event in step.events:
                before, story = story, rules.evolve(game, story, event)
                yield Beat(told, step, event, before, story)


def change(game: AnyGame, beat: Beat, character: str, field: str) -> tuple[int, int] | None:
    """How much an event changed one number, and to what. None if it left the number alone."""
    old, new = beat.before.characters.get(character), beat.after.characters.get(character)
    if new is old:
        return None
    balance = game.numbers(beat.after, character)[field]
    by = balance - (game.numbers(beat.before, character)[field] if old else 0)
    return (by, balance) if by else None
