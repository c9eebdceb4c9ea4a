"""Doors forced and boarded up, and boxes prised open."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Roll, Throw
from domain.fields import RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion, health, rolls
from domain.games.dungeon_plungin.combat import npcs
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.inventory import OwnItem
from domain.games.dungeon_plungin.items.item_events import ItemDamaged
from domain.games.dungeon_plungin.state import Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of


class ForceDoor(rolls.AbilityCall):
    """Roll under Ability and Strength to force a door. Each failure costs 1 Stamina."""

    type: Literal["force_door"] = "force_door"

    sender = player_of("character")


class OpenBox(rolls.AbilityCall):
    """Roll under Ability and Strength to open a locked box. A failure damages a sword used."""

    type: Literal["open_box"] = "open_box"
    item: Annotated[OwnItem | None, Field(title="Opened with")] = None

    sender = player_of("character")


class RuleOnBox(model.Command):
    """Say whether a club that failed to open a box smashed what was in it."""

    type: Literal["rule_on_box"] = "rule_on_box"
    smashed: Annotated[bool, Field(title="The contents are smashed")]

    sender = GM


class BoardDoor(model.Command):
    """The party boards itself in, or takes the boards down again."""

    type: Literal["board_door"] = "board_door"
    boarded: Annotated[bool, Field(title="The door is boarded up")] = True

    sender = GM


class BatterDoor(model.Command):
    """An enemy or henchman rolls under Ability to break a door. Each failure costs 1 Stamina."""

    type: Literal["batter_door"] = "batter_door"
    npc: Annotated[npcs.NpcRef, Field(title="NPC")]
    modifier: Annotated[rolls.Modifier, Field(title="Modifier (+ or −)")] = 0
    faces: RealFaces = None

    sender = GM


Command = ForceDoor | OpenBox | RuleOnBox | BoardDoor | BatterDoor


class BoxClubbed(model.Event):
    type: Literal["box_clubbed"] = "box_clubbed"
    character: str


class BoxRuledOn(model.Event):
    type: Literal["box_ruled_on"] = "box_ruled_on"
    smashed: bool


class DoorBoarded(model.Event):
    type: Literal["door_boarded"] = "door_boarded"
    boarded: bool


class DoorBattered(model.Event):
    type: Literal["door_battered"] = "door_battered"
    npc: str
    name: str
    target: int
    roll: Roll
    success: bool


Event = BoxClubbed | BoxRuledOn | DoorBoarded | DoorBattered


def decide(act: Act[Party], command: Command) -> None:
    party = act.state
    match command:
        case ForceDoor():
            exhaustion.get_up(act, party.able(command.character).id)
            if not rolls.roll_under(act, command, "door", "Strength").success:
                health.change_stamina(act, command.character, -1, "door")
        case OpenBox():
            _open_box(act, command)
        case RuleOnBox():
            if not party.clubbed_box:
                raise Refusal("no_clubbed_box", "No club has just failed to open a box.")
            act.emit(BoxRuledOn(smashed=command.smashed))
        case BoardDoor():
            if party.delving().boarded == command.boarded:
                how = "already" if command.boarded else "not"
                raise Refusal("no_change", f"The door is {how} boarded.")
            act.emit(DoorBoarded(boarded=command.boarded))
        case BatterDoor():
            _batter(act, command)
        case _:
            assert_never(command)


def _open_box(act: Act[Party], command: OpenBox) -> None:
    id = command.character
    opener = act.state.able(id)
    tool = opener.item(command.item) if command.item else None
    exhaustion.get_up(act, id)
    if rolls.roll_under(act, command, "box", "Strength").success or not tool:
        return
    if tool.kind in gear.SWORDS:
        act.emit(ItemDamaged(character=id, item=tool.id, name=tool.name, damage=tool.damage + 1))
    elif tool.kind in gear.CLUBS:
        act.emit(BoxClubbed(character=id))


def _batter(act: Act[Party], command: BatterDoor) -> None:
    npc, delve = act.state.npc(command.npc), act.state.delve
    act.state.check_awake(npc.id, npc.name)
    roll = act.dice.roll(Throw("door", 2, faces=command.faces))
    target = npc.ability + command.modifier
    success = rolls.is_under(roll, target)
    act.emit(DoorBattered(npc=npc.id, name=npc.name, target=target, roll=roll, success=success))
    if not success:
        npcs.wound(act, npc.id, 1, "door")
    elif delve and delve.boarded and not npc.henchman:
        act.emit(DoorBoarded(boarded=False))


def evolve(party: Party, event: Event) -> Party:
    match event:
        case BoxClubbed():
            return replace(party, clubbed_box=event.character)
        case BoxRuledOn():
            return replace(party, clubbed_box=None)
        case DoorBoarded():
            return party.with_delve(replace(party.delving(), boarded=event.boarded))
        case DoorBattered():
            return party
        case _:
            assert_never(event)
