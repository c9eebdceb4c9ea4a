"""What a game says about taking a character to another table. The defaults take the whole sheet."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from domain.play.act import Act
from domain.play.story import Character, Story

S = TypeVar("S", bound=Story)
C = TypeVar("C", bound=Character)


class Luggage(Generic[S, C]):
    # The fields of a sheet that belong to a place, and so wait there. Each needs a default.
    stays: tuple[str, ...] = ()

    def terms(self, story: S) -> Mapping[str, object]:
        """The options that two tables must share, for a sheet to mean the same at both."""
        return {name: value for name, value in story.options.every().items() if name != "dice"}

    def check_may_leave(self, story: S, character: C, *, playing: bool) -> None:
        """Refuses while leaving would dodge something. Nobody is `playing` after hours."""

    def leave(self, act: Act[S], character: C) -> None:
        """Takes one who is absent out of wherever they were left."""

    def packed(self, story: S, character: C) -> C:
        """With nothing in it that only this table understands. Ids are seen to already."""
        return character

    def unpacked(self, story: S, character: C) -> C:
        return character

    def lore(self, story: S, character: C) -> Mapping[str, Any]:
        """By id, what this table has defined and the sheet rests on."""
        return {}

    def learn(self, act: Act[S], lore: Mapping[str, Any]) -> None:
        """Defines whatever of another table's `lore` this one lacks."""

    def settled(self, story: S, character: C) -> C:
        """After a correction has followed them: within each bound, and with all that follows."""
        return character
