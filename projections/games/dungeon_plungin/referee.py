"""What a league's referee needs to know of the game."""

from collections.abc import Mapping

from domain import model
from domain.games.dungeon_plungin.dungeon.delves import DungeonEntered
from domain.games.dungeon_plungin.state import Party
from projections.referee import ENTERED, Referee


class DungeonPlunginReferee(Referee[Party]):
    usual_pay = 100

    def wealth(self, story: Party, character: str) -> int:
        """Silver that was not found in a dungeon never scores."""
        return story.characters[character].fresh

    def measures(self, story: Party, event: model.Event) -> Mapping[str, int]:
        return {ENTERED: 1} if isinstance(event, DungeonEntered) else {}
