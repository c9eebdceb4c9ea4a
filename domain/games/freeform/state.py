"""What a table of any game keeps: its counters, and what each character has."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from domain import names
from domain.checks import Length, as_rule
from domain.fields import Name
from domain.play import story

COUNTERS = 12
# The id of the first counter, whatever it is called.
SCORE = "score"


def check_names(counters: tuple[str, ...]) -> tuple[str, ...]:
    folded = [names.folded(name) for name in counters]
    if len(set(folded)) < len(folded):
        raise ValueError("must not name one counter twice")
    if SCORE in folded[1:]:
        raise ValueError("must have Score first, as the first counter is the score")
    return counters


class Options(story.Options):
    counters: Annotated[
        tuple[Name, ...],
        Length(COUNTERS, least=1),
        as_rule(check_names),
        Field(title="What you count", description="such as XP and Gold. The first is the score."),
    ] = ("Score",)


@dataclass(frozen=True)
class Item:
    id: str
    name: str


@dataclass(frozen=True, kw_only=True)
class Character(story.Character):
    # By the counter's id. One that has never changed is left out.
    counts: Mapping[str, int] = field(default_factory=dict)
    items: tuple[Item, ...] = ()

    def item(self, wanted: str) -> Item:
        id = names.find("item", wanted, {item.id: item.name for item in self.items}, self.name)
        return next(item for item in self.items if item.id == id)


@dataclass(frozen=True, kw_only=True)
class Table(story.Story[Character]):
    options: Options
    characters: Mapping[str, Character] = field(default_factory=dict)
    # The ids of the last of `options.counters`: those that were added in play.
    added: tuple[str, ...] = ()

    def counters(self) -> dict[str, str]:
        """Each one's name, by its id."""
        called = self.options.counters
        first = (
            names.make_id("counter", 1, n) for n in range(2, len(called) - len(self.added) + 1)
        )
        return dict(zip((SCORE, *first, *self.added), called, strict=True))
