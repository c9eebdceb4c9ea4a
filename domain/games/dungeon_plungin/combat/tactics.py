"""What a turn can be spent on besides an attack, and what grappling leaves behind."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Roll
from domain.fields import GM_ONLY, CharacterRef
from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Item
from domain.games.dungeon_plungin.combat.npcs import NpcRef
from domain.games.dungeon_plungin.state import Fighter, Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of


class Tactic(model.Command):
    """The base of what a character, an enemy or a henchman may do alike."""

    character: CharacterRef | None = None
    npc: Annotated[NpcRef | None, GM_ONLY, Field(title="Or an NPC")] = None

    def check_fields(self) -> None:
        if (self.character is None) == (self.npc is None):
            raise ValueError("Name either a character or an NPC")


class Aim(Tactic):
    """Spend the turn aiming, to roll the next shot twice and keep the better."""

    type: Literal["aim"] = "aim"

    sender = player_of("character")


class Delay(Tactic):
    """Put the token just drawn back in the combat stack."""

    type: Literal["delay"] = "delay"

    sender = player_of("character")


class StandUp(Tactic):
    """Get up off the floor. In a fight it takes the turn."""

    type: Literal["stand_up"] = "stand_up"

    sender = player_of("character")


Command = Aim | Delay | StandUp


class AimTaken(model.Event):
    type: Literal["aim_taken"] = "aim_taken"
    fighter: Fighter


class AimUsed(model.Event):
    type: Literal["aim_used"] = "aim_used"
    fighter: Fighter
    discarded: Roll


class TurnDelayed(model.Event):
    type: Literal["turn_delayed"] = "turn_delayed"
    fighter: Fighter
    token: str


class Floored(model.Event):
    type: Literal["floored"] = "floored"
    fighter: Fighter


class KnockedOut(model.Event):
    type: Literal["knocked_out"] = "knocked_out"
    fighter: Fighter
    roll: Roll
    rounds: int


class StoodUp(model.Event):
    type: Literal["stood_up"] = "stood_up"
    fighter: Fighter


Event = AimTaken | AimUsed | TurnDelayed | Floored | KnockedOut | StoodUp


def can_shoot(party: Party, id: str) -> bool:
    if id in party.npcs:
        return party.row(party.npcs[id].weapon).ranged
    held = party.characters[id].weapon
    return held is not None and party.row(held.kind).ranged


def check_ammunition(act: Act[Party], id: str, weapon: Item | None) -> None:
    if weapon and VERSIONS[act.version].limits_shooters:
        shooter = act.state.characters[id]
        if act.state.is_spent(shooter, weapon):
            lack = f"{shooter.name} has nothing left to shoot from {weapon.name}."
            raise Refusal("no_ammunition", f"{lack} Take up another weapon, or bare hands.")


def decide(act: Act[Party], command: Command) -> None:
    party, id = act.state, command.character or command.npc or ""
    party.check_moment(id)
    fighter, posture = party.fighter(id), party.posture(id)
    name = fighter.name or party.characters[id].name
    match command:
        case Aim():
            party.fighting()
            if not can_shoot(party, id):
                raise Refusal("not_ranged", f"{name} has nothing in hand that shoots.")
            if id in party.characters:
                check_ammunition(act, id, party.characters[id].weapon)
            if posture.aiming:
                raise Refusal("no_change", f"{name} is already aiming.")
            act.emit(AimTaken(fighter=fighter))
        case Delay():
            act.emit(TurnDelayed(fighter=fighter, token=party.fighting().turn or ""))
        case StandUp():
            if not posture.floored:
                raise Refusal("no_change", f"{name} is not on the floor.")
            act.emit(StoodUp(fighter=fighter))
        case _:
            assert_never(command)


def evolve(party: Party, event: Event) -> Party:
    id = event.fighter.id
    if isinstance(event, AimTaken | StoodUp):
        party = party.turn_taken(id)
    posture = party.posture(id)
    match event:
        case AimTaken() | AimUsed():
            posture = replace(posture, aiming=isinstance(event, AimTaken))
        case TurnDelayed():
            fight = party.fighting()
            stack = {**fight.stack, event.token: fight.stack[event.token] + 1}
            return replace(party, fight=replace(fight, stack=stack, turn=None))
        case Floored():
            posture = replace(posture, floored=True, aiming=False)
        case KnockedOut():
            posture = replace(posture, out=event.rounds)
        case StoodUp():
            posture = replace(posture, floored=False)
        case _:
            assert_never(event)
    return party.with_posture(id, posture)
