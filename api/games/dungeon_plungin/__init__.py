from pathlib import Path

from api.games.dungeon_plungin import demo
from api.games.installed import InstalledGame
from domain.games.dungeon_plungin.game import DungeonPlungin
from projections.games.dungeon_plungin.game import DungeonPlunginViews

GAME = InstalledGame(
    DungeonPlungin(), DungeonPlunginViews(), folder=Path(__file__).parent, demo=demo
)
