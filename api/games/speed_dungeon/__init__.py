from pathlib import Path

from api.games.installed import InstalledGame
from api.games.speed_dungeon import demo
from domain.games.speed_dungeon.game import SpeedDungeon
from projections.games.speed_dungeon.game import SpeedDungeonViews
from projections.games.speed_dungeon.referee import SpeedDungeonReferee

GAME = InstalledGame(
    SpeedDungeon(),
    SpeedDungeonViews(),
    SpeedDungeonReferee(),
    folder=Path(__file__).parent,
    demo=demo,
)
