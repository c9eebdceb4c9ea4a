from pathlib import Path

from api.games.installed import InstalledGame
from api.games.speed_dungeon import demo
from domain.games.speed_dungeon.game import SpeedDungeon
from projections.games.speed_dungeon.game import SpeedDungeonViews

GAME = InstalledGame(SpeedDungeon(), SpeedDungeonViews(), folder=Path(__file__).parent, demo=demo)
