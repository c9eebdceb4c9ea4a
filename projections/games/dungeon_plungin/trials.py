"""Deciding a command on trial, with dice of our own choosing, to see what it would do."""

from domain import model
from domain.dice import Kept, lowest_dice
from domain.games.dungeon_plungin.game import DungeonPlungin
from domain.games.dungeon_plungin.state import Party
from domain.play import rules
from domain.play.act import Act, IdAllocator
from domain.refusal import Refusal

_RULES = DungeonPlungin()


def tried(party: Party, command: model.Command, dice: Kept) -> Act[Party] | None:
    """Any die that is not among `dice` shows its lowest. A refused command gives None."""
    version = max(_RULES.versions)
    try:
        return rules.decide(_RULES, version, party, command, IdAllocator(0), lowest_dice, [*dice])[
            1
        ]
    except Refusal:
        return None
