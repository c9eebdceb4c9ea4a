"""The games that a campaign can play."""

from typing import Annotated

from pydantic import AfterValidator, Field

from domain.games.dungeon_plungin.game import DungeonPlungin
from domain.games.speed_dungeon.game import SpeedDungeon
from domain.play.game import AnyRules

GAMES: dict[str, AnyRules] = {game.id: game for game in (SpeedDungeon(), DungeonPlungin())}


def _known(id: str) -> str:
    if id not in GAMES:
        raise ValueError(f"must be one of: {', '.join(GAMES)}")
    return id


GameId = Annotated[str, Field(json_schema_extra={"enum": [*GAMES]}), AfterValidator(_known)]
