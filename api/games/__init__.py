"""The games that a campaign can play. This is the one list of them."""

from api.games import dungeon_plungin, freeform, speed_dungeon

GAMES = {game.rules.id: game for game in (speed_dungeon.GAME, dungeon_plungin.GAME, freeform.GAME)}
