"""The table's own spells, weapons and kinds of enemy, typed once and reused."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between, Length
from domain.fields import Amount, Count, Label, Name, Ref, choices
from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Background
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.gear import DamageRow, Kind
from domain.games.dungeon_plungin.state import Creature, Npc, Party, Spell, Weapon
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.play.versions import require
from domain.refusal import Refusal
from domain.senders import GM

OF_EACH_SORT = 200

T = TypeVar("T")
Sort = Literal["spell", "weapon", "creature", "background"]
SORTS: dict[Sort, str] = {
    "spell": "spell",
    "weapon": "weapon",
    "creature": "kind of enemy",
    "background": "background",
}
Known = Mapping[str, Spell | Weapon | Creature | Background]

WeaponRef = Annotated[Label, Ref("weapon")]
Armour = Annotated[int, Between(0, 6)]
Initiative = Annotated[int, Between(0, 20)]
Damage = Annotated[tuple[Count, ...], Length(7, least=7)]
Ignores = Annotated[
    Literal["none", "one", "all"],
    Field(title="Armour that it ignores"),
    choices({"none": "None", "one": "1 point", "all": "All"}),
]
_PIERCES = {"none": 0, "one": 1, "all": gear.ALL_ARMOUR}
_SEVEN = Field(title="Damage row", description="seven numbers, for a die of 1 to 7+")


class DefineSpell(model.Command):
    """Write down a spell's cost, and its damage if it does any. The same name rewrites it."""

    type: Literal["define_spell"] = "define_spell"
    name: Name
    cost: Annotated[Count, Field(title="Cost in Stamina")]
    damage: Annotated[Damage | None, _SEVEN] = None
    ignores: Ignores = "none"

    sender = GM


class DefineWeapon(model.Command):
    """Write down a weapon, or any other damage row. The same name rewrites it."""

    type: Literal["define_weapon"] = "define_weapon"
    name: Name
    damage: Annotated[Damage, _SEVEN]
    ignores: Ignores = "none"
    two_handed: Annotated[bool, Field(title="It takes two hands")] = False
    ranged: Annotated[bool, Field(title="It shoots")] = False

    sender = GM


class DefineEnemy(model.Command):
    """Write down a kind of enemy, to bring in by its name alone. The same name rewrites it."""

    type: Literal["define_enemy"] = "define_enemy"
    name: Name
    ability: Count
    stamina: Amount
    initiative: Annotated[Initiative, Field(title="Initiative tokens")] = 2
    armour: Armour = 0
    weapon: WeaponRef = "unarmed"

    sender = GM


class RemoveLore(model.Command):
    """Take a spell, a weapon, a kind of enemy or a background off the table's list."""

    type: Literal["remove_lore"] = "remove_lore"
    name: Annotated[Label, Ref("lore"), Field(title="What to take off")]

    sender = GM


Command = DefineSpell | DefineWeapon | DefineEnemy | RemoveLore


class LoreNamed(model.Made):
    """Gives a new name its id. What it stands for follows, and may be rewritten later."""

    type: Literal["lore_named"] = "lore_named"


class SpellDefined(model.Event):
    type: Literal["spell_defined"] = "spell_defined"
    spell: str
    name: str
    cost: int
    row: DamageRow | None = None


class WeaponDefined(model.Event):
    type: Literal["weapon_defined"] = "weapon_defined"
    weapon: str
    name: str
    row: DamageRow


class EnemyDefined(model.Event):
    type: Literal["enemy_defined"] = "enemy_defined"
    creature: str
    numbers: Creature


class LoreRemoved(model.Event):
    type: Literal["lore_removed"] = "lore_removed"
    sort: Sort
    lore: str
    name: str


Event = LoreNamed | SpellDefined | WeaponDefined | EnemyDefined | LoreRemoved


def decide(act: Act[Party], command: Command) -> None:
    party, name = act.state, command.name
    match command:
        case DefineSpell():
            row = (
                DamageRow(command.damage, pierces=_PIERCES[command.ignores])
                if command.damage
                else None
            )
            if any(blow.weapon == find(name, party.spells) for blow in party.blows):
                raise Refusal("damage_pending", f"A casting of {name} must be settled first.")
            define_spell(act, name, command.cost, row)
        case DefineWeapon():
            if names.folded(name).replace(" ", "_") in gear.KINDS:
                raise Refusal("name_taken", f"The book has a {name}. Give yours another name.")
            row = DamageRow(
                command.damage, command.two_handed, _PIERCES[command.ignores], command.ranged
            )
            id = id_for(act, "weapon", name, party.weapons)
            act.emit(WeaponDefined(weapon=id, name=name, row=row))
        case DefineEnemy():
            define_enemy(act, Creature(**command.model_dump(exclude={"type", "note"})))
        case RemoveLore():
            require(VERSIONS[act.version].gm_keeps_the_lore)
            _remove(act, command.name)
        case _:
            assert_never(command)


def everything(party: Party) -> dict[str, tuple[Sort, str]]:
    """The sort and the name of each of the table's own things, by id."""
    lists: dict[Sort, Known] = {
        "spell": party.spells,
        "weapon": party.weapons,
        "creature": party.creatures,
        "background": party.backgrounds,
    }
    return {id: (sort, each.name) for sort, known in lists.items() for id, each in known.items()}


def labels(party: Party) -> dict[str, str]:
    return {id: f"{name} ({SORTS[sort]})" for id, (sort, name) in everything(party).items()}


def resolve(party: Party, wanted: str) -> str:
    """A name that two sorts share is told apart as in `Fireball (spell)`."""
    known, key = labels(party), names.folded(wanted)
    alike = [id for id, (_, name) in everything(party).items() if names.folded(name) == key]
    if len(alike) > 1:
        raise Refusal(
            "unknown_lore", f"Say which: {names.listed((known[i] for i in alike), 'or')}."
        )
    return alike[0] if alike else names.find("lore", wanted, known)


def _remove(act: Act[Party], id: str) -> None:
    party = act.state
    if not (found := everything(party).get(id)):
        raise Refusal("unknown_lore", "That is not among the table's own things.")
    sort, name = found
    if any(blow.weapon == id for blow in party.blows):
        raise Refusal("damage_pending", f"A hit with {name} must be settled first.")
    armed: list[Npc | Creature] = [*party.npcs.values(), *party.creatures.values()]
    users = [c.name for c in party.characters.values() if any(i.kind == id for i in c.items)]
    if users := users + [each.name for each in armed if each.weapon == id]:
        raise Refusal(
            "in_use", f"{name} is still a weapon of {names.listed(dict.fromkeys(users))}."
        )
    act.emit(LoreRemoved(sort=sort, lore=id, name=name))


def find(name: str, known: Known) -> str | None:
    return names.lookup(name, {id: each.name for id, each in known.items()})


def is_new(name: str, known: Known) -> bool:
    """Whether it is yet to be written down, and there is room to."""
    return not find(name, known) and len(known) < OF_EACH_SORT


def id_for(act: Act[Party], sort: Sort, name: str, known: Known) -> str:
    if id := find(name, known):
        return id
    if len(known) >= OF_EACH_SORT:
        raise Refusal("too_much_lore", f"The limit is {OF_EACH_SORT} {sort}s.")
    act.emit(named := LoreNamed(id=act.new_id(sort, name), name=name))
    return named.id


def check_weapon(party: Party, kind: Kind) -> None:
    if kind not in gear.ROWS and kind not in party.weapons:
        raise names.unknown("weapon", kind, ())


def define_spell(act: Act[Party], name: str, cost: int, row: DamageRow | None) -> None:
    id = id_for(act, "spell", name, act.state.spells)
    act.emit(SpellDefined(spell=id, name=name, cost=cost, row=row))


def define_enemy(act: Act[Party], creature: Creature) -> None:
    check_weapon(act.state, creature.weapon)
    id = id_for(act, "creature", creature.name, act.state.creatures)
    act.emit(EnemyDefined(creature=id, numbers=creature))


def _without(known: Mapping[str, T], gone: str) -> dict[str, T]:
    return {id: each for id, each in known.items() if id != gone}


def evolve(party: Party, event: Event) -> Party:
    match event:
        case LoreNamed():
            return party
        case SpellDefined():
            spell = Spell(event.name, event.cost, event.row)
            return replace(party, spells={**party.spells, event.spell: spell})
        case WeaponDefined():
            weapon = Weapon(event.name, event.row)
            return replace(party, weapons={**party.weapons, event.weapon: weapon})
        case EnemyDefined():
            return replace(party, creatures={**party.creatures, event.creature: event.numbers})
        case LoreRemoved():
            return replace(
                party,
                spells=_without(party.spells, event.lore),
                weapons=_without(party.weapons, event.lore),
                creatures=_without(party.creatures, event.lore),
                backgrounds=_without(party.backgrounds, event.lore),
            )
        case _:
            assert_never(event)
