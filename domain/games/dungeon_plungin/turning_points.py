"""What an act comes to, whatever brought it about: the dark, and too much to carry."""

from typing import Literal

from domain import model
from domain.games.dungeon_plungin.character.sheet import Burden
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act


class DarknessFell(model.Event):
    type: Literal["darkness_fell"] = "darkness_fell"


class BurdenChanged(model.Event):
    type: Literal["burden_changed"] = "burden_changed"
    character: str
    slots: int
    burden: Burden
    heavier: bool


Event = DarknessFell | BurdenChanged


def mark(act: Act[Party], before: Party) -> None:
    party = act.state
    if not VERSIONS[act.version].marks_turning_points:
        return
    if party.delve and before.delve and not party.lights() and before.lights() and party.at_hand():
        act.emit(DarknessFell())
    for who in party.changed_since(before):
        was = before.characters.get(id := who.id)
        if who.dead or (was and was.items is who.items):
            continue
        if who.burden != (was.burden if was else "bearable"):
            heavier = not was or who.slots > was.slots
            act.emit(
                BurdenChanged(character=id, slots=who.slots, burden=who.burden, heavier=heavier)
            )


def evolve(party: Party, _: Event) -> Party:
    return party
