"""Enemies and henchmen, as the GM types them in, and harm that comes to anyone."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between
from domain.dice import Roll, Throw
from domain.fields import Amount, Count, Label, Name, RealFace, Ref
from domain.frozen import replace
from domain.games.dungeon_plungin import gear, health, rolls
from domain.games.dungeon_plungin.gear import Kind, Weapon
from domain.games.dungeon_plungin.state import Fighter, Npc, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM

NPCS = 40

NpcRef = Annotated[Label, Ref("npc")]
FighterRef = Annotated[Label, Ref("fighter")]
DamageDie = Annotated[RealFace, Field(title="Damage die", description="if you rolled a real one")]


class NewNpc(model.Command):
    """The base of the commands that bring in an enemy or a henchman."""

    name: Name
    ability: Count
    stamina: Amount
    armour: Annotated[int, Between(0, 6)] = 0
    weapon: Weapon = "unarmed"


class AddEnemy(NewNpc):
    """Bring in an enemy, or several alike, who are then numbered."""

    type: Literal["add_enemy"] = "add_enemy"
    initiative: Annotated[int, Between(0, 20), Field(title="Initiative tokens")] = 2
    count: Annotated[int, Between(1, NPCS), Field(title="How many alike")] = 1

    sender = GM


class AddHenchman(NewNpc):
    """Bring in a henchman, who stays from fight to fight."""

    type: Literal["add_henchman"] = "add_henchman"

    sender = GM


class Dismiss(model.Command):
    """An enemy or a henchman flees, yields or is paid off."""

    type: Literal["dismiss"] = "dismiss"
    npc: Annotated[NpcRef, Field(title="NPC")]

    sender = GM


class Hurt(model.Command):
    """Harm anyone by a trap, a fall or a spell: so much Stamina, or a die on a weapon's row."""

    type: Literal["hurt"] = "hurt"
    target: FighterRef
    stamina: Annotated[Amount | None, Field(title="Stamina lost")] = None
    weapon: Annotated[Weapon | None, Field(title="Or damage as from")] = None
    modifier: Annotated[rolls.Modifier, Field(title="Modifier (+ or −)")] = 0
    die: DamageDie = None

    sender = GM


Command = AddEnemy | AddHenchman | Dismiss | Hurt


class NpcAdded(model.Made):
    type: Literal["npc_added"] = "npc_added"
    henchman: bool
    ability: int
    stamina: int
    initiative: int
    armour: int
    weapon: Kind


class NpcHurt(model.Event):
    type: Literal["npc_hurt"] = "npc_hurt"
    npc: str
    name: str
    stamina: int


class NpcDisarmed(model.Event):
    type: Literal["npc_disarmed"] = "npc_disarmed"
    npc: str
    name: str


class NpcGone(model.Event):
    type: Literal["npc_gone"] = "npc_gone"
    npc: str
    name: str
    dead: bool


class DamageRolled(model.Event):
    type: Literal["damage_rolled"] = "damage_rolled"
    striker: Fighter | None = None
    target: Fighter
    weapon: Kind
    roll: Roll
    bonus: int
    armour: int
    column: int
    doubled: bool
    stamina: int


Event = NpcAdded | NpcHurt | NpcDisarmed | NpcGone | DamageRolled


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case AddEnemy():
            numbered = [f"{command.name} {n}" for n in range(1, command.count + 1)]
            for name in numbered if command.count > 1 else [command.name]:
                _add(act, command, name, command.initiative)
        case AddHenchman():
            _add(act, command, command.name, 1)
        case Dismiss():
            npc = act.state.npc(command.npc)
            act.emit(NpcGone(npc=npc.id, name=npc.name, dead=False))
        case Hurt():
            _hurt(act, command)
        case _:
            assert_never(command)


def _add(act: Act[Party], command: NewNpc, name: str, initiative: int) -> None:
    party = act.state
    if len(party.npcs) >= NPCS:
        raise Refusal("too_many_npcs", f"The limit is {NPCS} enemies and henchmen at once.")
    if names.lookup(name, fighter_names(party)):
        raise Refusal("name_taken", f"There is already someone called {name}.")
    act.emit(
        NpcAdded(
            id=act.new_id("npc", name),
            name=name,
            henchman=isinstance(command, AddHenchman),
            ability=command.ability,
            stamina=command.stamina,
            initiative=initiative,
            armour=command.armour,
            weapon=command.weapon,
        )
    )


def is_npc(id: str) -> bool:
    return id.startswith("npc-")


def fighter_names(party: Party) -> dict[str, str]:
    return {**{id: npc.name for id, npc in party.npcs.items()}, **party.names()}


def _hurt(act: Act[Party], command: Hurt) -> None:
    party = act.state
    target = (party.living if command.target in party.characters else party.npc)(command.target)
    if command.weapon and not command.stamina:
        throw = rolls.one_die("damage", command.die)
        strike(act, target.id, command.weapon, throw, command.modifier, "harm")
    elif command.stamina and not command.weapon and command.die is None and not command.modifier:
        wound(act, target.id, command.stamina, "harm")
    else:
        raise Refusal("stamina_or_weapon", "Give the Stamina lost, or else a weapon and its die.")


def strike(
    act: Act[Party],
    target: str,
    weapon: Kind,
    throw: Throw,
    bonus: int,
    cause: health.Cause,
    *,
    striker: Fighter | None = None,
    doubled: bool = False,
) -> None:
    party, roll = act.state, act.dice.roll(throw)
    armour = party.npcs[target].armour if target in party.npcs else party.characters[target].armour
    column, stamina = gear.damage(weapon, roll.total + bonus, armour)
    stamina *= 2 if doubled else 1
    act.emit(
        DamageRolled(
            striker=striker,
            target=party.fighter(target),
            weapon=weapon,
            roll=roll,
            bonus=bonus,
            armour=armour,
            column=column,
            doubled=doubled,
            stamina=stamina,
        )
    )
    wound(act, target, stamina, cause)


def wound(act: Act[Party], id: str, stamina: int, cause: health.Cause) -> None:
    if npc := act.state.npcs.get(id):
        act.emit(NpcHurt(npc=id, name=npc.name, stamina=stamina))
        if stamina >= npc.stamina:
            act.emit(NpcGone(npc=id, name=npc.name, dead=True))
    else:
        health.change_stamina(act, id, -stamina, cause)


def evolve(party: Party, event: Event) -> Party:
    match event:
        case NpcAdded():
            npc = Npc(**event.model_dump(exclude={"type"}))
            if fight := party.fight:
                stack = {**fight.stack, npc.token: fight.stack.get(npc.token, 0) + npc.initiative}
                party = replace(party, fight=replace(fight, stack=stack))
        case NpcHurt():
            npc = party.npcs[event.npc]
            npc = replace(npc, stamina=npc.stamina - event.stamina)
        case NpcDisarmed():
            npc = replace(party.npcs[event.npc], weapon="unarmed")
        case NpcGone():
            if (fight := party.fight) and event.npc in fight.stack:
                gone = {**fight.gone, event.npc: event.name}
                party = replace(party, fight=replace(fight, gone=gone))
            return replace(party, npcs={id: n for id, n in party.npcs.items() if id != event.npc})
        case DamageRolled():
            return party
        case _:
            assert_never(event)
    return replace(party, npcs={**party.npcs, npc.id: npc})
