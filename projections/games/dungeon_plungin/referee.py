"""What a league's referee needs to know of the game."""

from collections.abc import Mapping

from domain import model
from domain.games.dungeon_plungin.dungeon import stack
from domain.games.dungeon_plungin.items import item_events, treasure
from domain.games.dungeon_plungin.state import TURN, Party
from projections.referee import Ratio, Referee


class DungeonPlunginReferee(Referee[Party]):
    ratios = (Ratio("Silver per Dungeon Turn", "silver", "turns", suspect="high"),)

    def measures(self, story: Party, event: model.Event) -> Mapping[str, int]:
        match event:
            case stack.TokenDrawn() if event.token == TURN:
                return {"turns": 1}
            case treasure.SilverFound():
                return {"silver": event.silver}
            case item_events.ItemGained():
                return {"silver": event.worth}
            # A price above an item's worth is an award by another name.
            case item_events.ItemLost() if event.how == "sold":
                return {"silver": max(event.price - event.worth, 0)}
        return {}
