from pathlib import Path

from api.games.dungeon_plungin import demo
from api.games.installed import InstalledGame
from domain.games.dungeon_plungin.game import DungeonPlungin
from projections.games.dungeon_plungin.game import DungeonPlunginViews
from projections.games.dungeon_plungin.referee import DungeonPlunginReferee

GAME = InstalledGame(
    DungeonPlungin(),
    DungeonPlunginViews(),
    DungeonPlunginReferee(),
    folder=Path(__file__).parent,
    demo=demo,
)
