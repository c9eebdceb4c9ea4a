"""What a league's referee needs to know of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from domain.model import Event
from domain.play.story import Story

S = TypeVar("S", bound=Story)


@dataclass(frozen=True)
class Ratio:
    """One measure of play over another, and the side of a league's median that inflates scores."""

    label: str
    of: str
    per: str
    suspect: Literal["high", "low"]


# The measure of going into a dungeon. What it pays before the next die, the dice did not decide.
ENTERED = "entered"
# The measure of taking another's wealth by force, in a game that allows it.
THEFTS = "thefts"


class Referee(Generic[S]):
    # What a league's organiser compares campaigns by, from `measures`.
    ratios: tuple[Ratio, ...] = ()
    # However little the other tables pay a character on one date, this much is ordinary.
    usual_pay: int = 0

    def wealth(self, story: S, character: str) -> int:
        """The most score that what they hold could become."""
        return 0

    def measures(self, story: S, event: Event) -> Mapping[str, int]:
        """What an event adds to the counts behind `ratios`. `story` is as it stood before."""
        return {}
