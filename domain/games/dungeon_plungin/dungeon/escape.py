"""The escape table, and what it leaves for the next session."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Roll, Throw
from domain.fields import CharacterRef, RealFace
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion, health, rolls
from domain.games.dungeon_plungin.character.sheet import Aftermath, Character, Find, Item
from domain.games.dungeon_plungin.combat import npcs
from domain.games.dungeon_plungin.dungeon import delves, encounters
from domain.games.dungeon_plungin.items import inventory
from domain.games.dungeon_plungin.items.treasure import TreasureSpotted
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of

RICHES, INSPIRATION, LOST_OR_GAINED, BEATEN_UP = 1, 2, 3, 4


class RollEscape(model.Command):
    """Roll a d6 on the escape table, to head for home."""

    type: Literal["roll_escape"] = "roll_escape"
    character: CharacterRef
    face: RealFace = None

    sender = player_of("character")


class ResolveEscape(rolls.LuckCall):
    """Test Luck against the escape table's result, or decline. Bad luck may take another die."""

    type: Literal["resolve_escape"] = "resolve_escape"
    die: Annotated[
        RealFace, Field(title="The unlucky result's die", description="if you rolled a real one")
    ] = None

    sender = player_of("character")


Command = RollEscape | ResolveEscape


class EscapeRolled(model.Event):
    type: Literal["escape_rolled"] = "escape_rolled"
    character: str
    roll: Roll
    face: int


class BattleMet(model.Event):
    type: Literal["battle_met"] = "battle_met"
    character: str


class SlotRolled(model.Event):
    type: Literal["slot_rolled"] = "slot_rolled"
    character: str
    roll: Roll
    empty: bool


class AftermathSet(model.Event):
    type: Literal["aftermath_set"] = "aftermath_set"
    character: str
    energized: bool = False
    exhaustion: int = 0
    stamina: int | None = None
    luck: int | None = None
    roll: Roll | None = None


class AftermathCame(model.Event):
    type: Literal["aftermath_came"] = "aftermath_came"
    character: str


Event = EscapeRolled | BattleMet | SlotRolled | AftermathSet | AftermathCame


def decide(act: Act[Party], command: Command) -> None:
    character = act.state.able(command.character)
    act.state.delving()
    act.state.here(character.id)
    act.state.check_no_fight()
    match command:
        case RollEscape():
            if face := character.escape_face:
                raise Refusal("escape_pending", f"{character.name} must first resolve the {face}.")
            roll = act.dice.roll(rolls.one_die("escape", command.face))
            if not VERSIONS[act.version].escapes_leave_the_gm_be:
                encounters.move_on(act)
            exhaustion.get_up(act, character.id)
            act.emit(EscapeRolled(character=character.id, roll=roll, face=roll.total))
        case ResolveEscape():
            if not (face := character.escape_face):
                raise Refusal("no_escape_roll", f"{character.name} has no result to resolve.")
            _resolve(act, command, face)
        case _:
            assert_never(command)


def _resolve(act: Act[Party], command: ResolveEscape, face: int) -> None:
    id = command.character
    die = rolls.one_die("escape_die", command.die, 3 if face == INSPIRATION else 6)
    act.dice.check(die)
    lucky = rolls.test_luck(act, command, "escape")
    character = act.state.characters[id]
    if face > BEATEN_UP:
        if not lucky:
            npcs.strike(act, id, "small_beast", die, character.battles, "escape")
        if not act.state.characters[id].dead:
            act.emit(BattleMet(character=id))
    elif face == RICHES and not lucky and not command.decline:
        health.die(act, id, "treasure")
    else:
        if lucky:
            _good_fortune(act, character, face)
        else:
            _ill_fortune(act, character, face, die)
        delves.get_out(act, id)


def _good_fortune(act: Act[Party], character: Character, face: int) -> None:
    if face == INSPIRATION:
        act.emit(AftermathSet(character=character.id, energized=True))
    elif face != BEATEN_UP:
        find: Find = "good" if face == RICHES else "minor"
        act.emit(TreasureSpotted(character=character.id, find=find))


def _ill_fortune(act: Act[Party], character: Character, face: int, die: Throw) -> None:
    id = character.id
    if face == INSPIRATION:
        roll = act.dice.roll(die)
        act.emit(AftermathSet(character=id, exhaustion=roll.total, roll=roll))
    elif face == LOST_OR_GAINED:
        roll = act.dice.roll(die)
        item = _in_slot(character, roll.total)
        act.emit(SlotRolled(character=id, roll=roll, empty=item is None))
        if item:
            inventory.lose(act, id, item, "destroyed")
    elif face == BEATEN_UP:
        stamina, luck = (character.stamina + 1) // 2, (character.luck + 1) // 2
        act.emit(AftermathSet(character=id, stamina=stamina, luck=luck))


def _in_slot(character: Character, slot: int) -> Item | None:
    slots = [item for item in character.items for _ in range(item.slots)]
    return slots[slot - 1] if slot <= len(slots) else None


def wake(act: Act[Party], character: Character) -> None:
    """Brings on what an earlier session's escape left waiting."""
    id, waiting = character.id, character.aftermath
    if not waiting or waiting.session >= act.state.session.number:
        return
    act.emit(AftermathCame(character=id))
    if waiting.energized:
        act.emit(exhaustion.Energized(character=id))
    if waiting.exhaustion:
        act.emit(exhaustion.Exhausted(character=id, degrees=waiting.exhaustion, cause="escape"))
    if waiting.stamina is not None and waiting.stamina < character.stamina:
        health.change_stamina(act, id, waiting.stamina - character.stamina, "escape")
    if waiting.luck is not None and waiting.luck < character.luck:
        by = waiting.luck - character.luck
        act.emit(health.LuckChanged(character=id, by=by, cause="escape"))


def evolve(party: Party, event: Event) -> Party:
    who = party.characters[event.character]
    match event:
        case EscapeRolled():
            who = replace(who, escape_face=event.face)
        case BattleMet():
            who = replace(who, escape_face=None, battles=who.battles + 1)
        case SlotRolled():
            return party
        case AftermathSet():
            old = who.aftermath or Aftermath(party.session.number)
            new = Aftermath(
                session=old.session,
                energized=old.energized or event.energized,
                exhaustion=old.exhaustion + event.exhaustion,
                stamina=old.stamina if event.stamina is None else event.stamina,
                luck=old.luck if event.luck is None else event.luck,
            )
            who = replace(who, aftermath=new)
        case AftermathCame():
            who = replace(who, aftermath=None)
        case _:
            assert_never(event)
    return party.with_characters(who)
