from functools import cache

from api.games import GAMES
from domain.campaign import schema
from projections.game import deciders_of

# Tests open hundreds of ledgers and exports, and each would build every game's types afresh.
schema.build = cache(schema.build)

DECIDERS = deciders_of(GAMES)
