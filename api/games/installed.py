"""All that a game brings, as one object."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Protocol

from projections.game import Game

Json = dict[str, Any]


class Stage(Protocol):
    """The campaign that a demo plays in."""

    # For the table's choices and its real dice. The server's dice are never seeded.
    random: Random

    def unused(self, names: Sequence[str]) -> str:
        """One that this campaign has not had yet."""

    async def seat(self, player: str) -> None: ...

    async def do(self, type: str, /, *, sender: str = "GM", **fields: object) -> Json:
        """Records a command, and returns its entry as the API would."""

    async def party(self) -> Json: ...


class Demo(Protocol):
    # A campaign's name for each group that the script can play.
    GROUPS: tuple[str, ...]

    async def begin(self, stage: Stage, group: int) -> None: ...

    async def evening(self, stage: Stage, number: int, *, finish: bool = True) -> None: ...


@dataclass(frozen=True)
class InstalledGame(Game):
    # It holds `templates/` and `static/`, which pages reach under the game's id.
    folder: Path
    demo: Demo
