"""Enemies and henchmen, as the GM types them in, and harm that comes to anyone."""

import re
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between
from domain.dice import Roll, Throw
from domain.fields import Amount, Count, Label, Name, RealFace, Ref
from domain.frozen import replace
from domain.games.dungeon_plungin import lore
from domain.games.dungeon_plungin.character import health, rolls
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.gear import Kind
from domain.games.dungeon_plungin.lore import Armour, Initiative, WeaponRef
from domain.games.dungeon_plungin.state import Creature, Fighter, Npc, Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM

NPCS = 40
NAMES_REMEMBERED = 200

NpcRef = Annotated[Label, Ref("npc")]
FighterRef = Annotated[Label, Ref("fighter")]
RowRef = Annotated[Label, Ref("row")]
DamageDie = Annotated[RealFace, Field(title="Damage die", description="if you rolled a real one")]


class AddEnemy(model.Command):
    """Bring in an enemy, or several alike. A kind that the table knows needs only its name."""

    type: Literal["add_enemy"] = "add_enemy"
    name: Name
    ability: Count | None = None
    stamina: Amount | None = None
    armour: Armour | None = None
    weapon: WeaponRef | None = None
    initiative: Annotated[Initiative | None, Field(title="Initiative tokens")] = None
    count: Annotated[int, Between(1, NPCS), Field(title="How many alike")] = 1

    sender = GM


class AddHenchman(model.Command):
    """Bring in a henchman, who stays from fight to fight."""

    type: Literal["add_henchman"] = "add_henchman"
    name: Name
    ability: Count
    stamina: Amount
    armour: Armour = 0
    weapon: WeaponRef = "unarmed"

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
    weapon: Annotated[RowRef | None, Field(title="Or damage as from")] = None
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
    weapon_name: str | None = None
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
            creature = _creature(act, command)
            for name in _numbered(act, creature.name, command.count):
                _add(act, creature, name, henchman=False)
            remembers = VERSIONS[act.version].remembers_enemies
            if remembers and lore.is_new(creature.name, act.state.creatures):
                lore.define_enemy(act, creature)
        case AddHenchman():
            creature = Creature(**command.model_dump(exclude={"type", "note"}), initiative=1)
            _add(act, creature, command.name, henchman=True)
        case Dismiss():
            npc = act.state.npc(command.npc)
            act.emit(NpcGone(npc=npc.id, name=npc.name, dead=False))
        case Hurt():
            _hurt(act, command)
        case _:
            assert_never(command)


def _creature(act: Act[Party], command: AddEnemy) -> Creature:
    """Whatever is left blank comes from its kind."""
    typed = command.model_dump(exclude={"type", "note", "count"}, exclude_none=True)
    known = act.state.creatures
    id = lore.find(command.name, known)
    whole = command.ability is not None and command.stamina is not None
    if whole and not (id and VERSIONS[act.version].fills_in_enemies):
        return Creature(**{"initiative": 2, "armour": 0, "weapon": "unarmed", **typed})
    if not id:
        lack = names.unknown("enemy", command.name, (kind.name for kind in known.values()))
        hint = "A new kind needs its Ability and Stamina."
        raise Refusal(lack.code, f"{lack.message} {hint}", **lack.facts)
    return known[id].model_copy(update={**typed, "name": known[id].name})


def _numbered(act: Act[Party], name: str, count: int) -> list[str]:
    last = 0
    if VERSIONS[act.version].remembers_enemies:
        alike = re.compile(rf"{re.escape(names.folded(name))}(?: ([0-9]{{1,6}}))?")
        met = (*act.state.met, *(npc.name for npc in act.state.enemies()))
        found = (alike.fullmatch(names.folded(each)) for each in met)
        last = max((int(match[1] or 1) for match in found if match), default=0)
    return [f"{name} {last + n}" for n in range(1, count + 1)] if last or count > 1 else [name]


def _add(act: Act[Party], creature: Creature, name: str, *, henchman: bool) -> None:
    party = act.state
    lore.check_weapon(party, creature.weapon)
    if len(party.npcs) >= NPCS:
        raise Refusal("too_many_npcs", f"The limit is {NPCS} enemies and henchmen at once.")
    if names.lookup(name, fighter_names(party)):
        raise Refusal("name_taken", f"There is already someone called {name}.")
    numbers = creature.model_dump(exclude={"name"})
    act.emit(NpcAdded(id=act.new_id("npc", name), name=name, henchman=henchman, **numbers))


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
    party, row = act.state, act.state.row(weapon)
    roll = act.dice.roll(throw)
    armour = party.npcs[target].armour if target in party.npcs else party.characters[target].armour
    column, stamina = gear.damage(row, roll.total + bonus, armour)
    stamina *= 2 if doubled else 1
    act.emit(
        DamageRolled(
            striker=striker,
            target=party.fighter(target),
            weapon=weapon,
            weapon_name=party.own_name(weapon),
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
            npc = Npc(**event.model_dump(exclude={"type"}), max_stamina=event.stamina)
            if not npc.henchman:
                party = replace(party, met=(*party.met, npc.name)[-NAMES_REMEMBERED:])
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
            postures = {id: p for id, p in party.postures.items() if id != event.npc}
            party = replace(party, postures=postures)
            return replace(party, npcs={id: n for id, n in party.npcs.items() if id != event.npc})
        case DamageRolled():
            return party
        case _:
            assert_never(event)
    return replace(party, npcs={**party.npcs, npc.id: npc})
