"""The views of each game, by its id."""

from projections.game import AnyViews
from projections.games.dungeon_plungin.game import DungeonPlunginViews
from projections.games.speed_dungeon.game import SpeedDungeonViews

VIEWS: dict[str, AnyViews] = {
    "speed-dungeon": SpeedDungeonViews(),
    "dungeon-plungin": DungeonPlunginViews(),
}
