"""A hit, from the roll that wins it to its damage, and Luck's part in a tie or a damage die."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Throw
from domain.fields import CharacterRef, RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin.character import rolls
from domain.games.dungeon_plungin.combat import npcs, tactics
from domain.games.dungeon_plungin.combat.npcs import DamageDie
from domain.games.dungeon_plungin.state import Blow, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of

LUCK_BONUS = 2


class BreakTie(rolls.LuckCall):
    """Test Luck to win a tied roll versus, or decline."""

    type: Literal["break_tie"] = "break_tie"
    strike: Annotated[bool, Field(title="If lucky, deal the damage at once")] = False
    die: DamageDie = None

    sender = player_of("character")


class DealDamage(model.Command):
    """Roll the damage of a character's hit, after testing Luck for +2 if they choose to."""

    type: Literal["deal_damage"] = "deal_damage"
    character: CharacterRef
    test_luck: Annotated[bool, Field(title="Test Luck for +2 damage")] = False
    faces: RealFaces = None
    die: DamageDie = None

    sender = player_of("character")


Command = BreakTie | DealDamage


class BlowReadied(model.Event):
    type: Literal["blow_readied"] = "blow_readied"
    blow: Blow


class TieSettled(model.Event):
    type: Literal["tie_settled"] = "tie_settled"
    character: str
    won: bool


class BlowStruck(model.Event):
    type: Literal["blow_struck"] = "blow_struck"
    character: str


Event = BlowReadied | TieSettled | BlowStruck


def decide(act: Act[Party], command: Command) -> None:
    striker, die = act.state.able(command.character), rolls.one_die("damage", command.die)
    blow = next((b for b in act.state.open_blows() if b.striker.id == striker.id), None)
    match command:
        case BreakTie():
            if not blow or not blow.tied:
                raise Refusal("no_tie", "There is no tie of theirs to break.")
            act.dice.check(die)
            won = rolls.test_luck(act, command, "tie")
            act.emit(TieSettled(character=striker.id, won=won))
            if won:
                throw_down(act, blow)
                if command.strike or die.reported or blow.hold == "floor":
                    act.emit(BlowStruck(character=striker.id))
                    land(act, blow, die)
        case DealDamage():
            if not blow or blow.tied:
                raise Refusal("no_hit", "There is no hit of theirs to roll damage for.")
            act.dice.check(die)
            tests = command.test_luck or command.faces is not None
            lucky = tests and rolls.roll_luck(act, striker, "damage", command.faces).lucky
            act.emit(BlowStruck(character=striker.id))
            land(act, blow, die, LUCK_BONUS if lucky else 0)
        case _:
            assert_never(command)


def throw_down(act: Act[Party], blow: Blow) -> None:
    """What a grapple that is won does, before any damage."""
    if blow.hold:
        act.emit(tactics.Floored(fighter=blow.target))
    if blow.hold == "tackle":
        act.emit(tactics.Floored(fighter=blow.striker))


def deliver(act: Act[Party], blow: Blow, die: Throw) -> None:
    """A character's hit waits for their word on Luck, unless its die is already reported."""
    standing = any(c.id == blow.striker.id for c in act.state.standing())
    if standing and not die.reported and blow.hold != "floor":
        act.emit(BlowReadied(blow=blow))
    else:
        land(act, blow, die)


def land(act: Act[Party], blow: Blow, die: Throw, luck: int = 0) -> None:
    if blow.hold == "floor":
        return
    target, bonus = blow.target.id, blow.bonus + luck
    npcs.strike(
        act, target, blow.weapon, die, bonus, "fight", striker=blow.striker, doubled=blow.doubled
    )


def evolve(party: Party, event: Event) -> Party:
    match event:
        case BlowReadied():
            return replace(party, blows=(*party.blows, event.blow))
        case TieSettled() if event.won:
            own = (blow for blow in party.blows if blow.striker.id == event.character)
            return replace(party, blows=tuple(b.model_copy(update={"tied": False}) for b in own))
        case TieSettled() | BlowStruck():
            others = (blow for blow in party.blows if blow.striker.id != event.character)
            return replace(party, blows=tuple(others))
        case _:
            assert_never(event)
