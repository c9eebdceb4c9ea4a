"""The views of each game, by its id."""

from projections.dungeon_plungin.game import DungeonPlunginViews
from projections.game import AnyViews
from projections.speed_dungeon.game import SpeedDungeonViews

VIEWS: dict[str, AnyViews] = {
    "speed-dungeon": SpeedDungeonViews(),
    "dungeon-plungin": DungeonPlunginViews(),
}
