"""The views of each game, by its id."""

from projections.game import AnyViews
from projections.speed_dungeon.game import SpeedDungeonViews

VIEWS: dict[str, AnyViews] = {"speed-dungeon": SpeedDungeonViews()}
