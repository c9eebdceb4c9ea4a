from api.games import GAMES
from projections.game import deciders_of

DECIDERS = deciders_of(GAMES)
