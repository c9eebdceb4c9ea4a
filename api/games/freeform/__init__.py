from pathlib import Path

from api.games.freeform import demo
from api.games.installed import InstalledGame
from domain.games.freeform.game import Freeform
from projections.games.freeform.game import FreeformViews
from projections.referee import Referee

GAME = InstalledGame(
    Freeform(), FreeformViews(), Referee(), folder=Path(__file__).parent, demo=demo
)
