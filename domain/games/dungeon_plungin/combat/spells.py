"""Casting: a skill that costs Stamina, and the Oops! roll that follows a fumble."""

from collections.abc import Mapping
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.dice import Roll, Throw
from domain.fields import GM_ONLY, Count, Name, RealFaces
from domain.games.dungeon_plungin import lore
from domain.games.dungeon_plungin.character import exhaustion, health, rolls
from domain.games.dungeon_plungin.character.rolls import ONES, SIXES
from domain.games.dungeon_plungin.combat import attacks, blows, versus
from domain.games.dungeon_plungin.combat.npcs import DamageDie, FighterRef
from domain.games.dungeon_plungin.state import Blow, Fighter, Party, Spell
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of


class Cast(rolls.AbilityCall):
    """Cast a spell and pay its Stamina: a roll under, or a roll versus an unwilling target."""

    type: Literal["cast"] = "cast"
    spell: Annotated[Name, Field(json_schema_extra={"x-names": "skill"})]
    cost: Annotated[
        Count | None, Field(title="Cost in Stamina", description="blank for the spell's own")
    ] = None
    target: Annotated[FighterRef | None, Field(title="Unwilling target")] = None
    unaware: Annotated[bool, GM_ONLY, Field(title="The target is unaware")] = False
    target_skill: versus.TargetSkill = None
    target_faces: versus.TargetFaces = None
    die: DamageDie = None
    oops: Annotated[RealFaces, Field(title="Oops! faces", description="if real, on a fumble")] = (
        None
    )

    sender = player_of("character")

    @classmethod
    def needs_gm(cls, given: Mapping[str, object]) -> bool:
        return super().needs_gm(given) or versus.is_at_character(given)


Command = Cast


class SpellCast(model.Event):
    type: Literal["spell_cast"] = "spell_cast"
    character: str
    spell: str
    cost: int
    target: Fighter | None = None
    # It uses their turn in a fight, or their one chance before it.
    takes_turn: bool


class OopsRolled(model.Event):
    type: Literal["oops_rolled"] = "oops_rolled"
    character: str
    roll: Roll
    oops: int


Event = SpellCast | OopsRolled


def known(party: Party, name: str) -> Spell | None:
    return party.spells.get(lore.find(name, party.spells) or "")


def decide(act: Act[Party], command: Command) -> None:
    party, target = act.state, command.target
    caster = party.able(command.character)
    if not (name := caster.skill_named(command.spell)):
        raise names.unknown("spell", command.spell, caster.skills, caster.name)
    spell = known(party, name)
    cost = spell.cost if spell and command.cost is None else command.cost
    if cost is None:
        raise Refusal("no_cost", f"Say what {name} costs. It is remembered from then on.")
    if cost > caster.stamina:
        raise Refusal(
            "not_enough_stamina", f"That takes {cost} Stamina; {caster.name} has {caster.stamina}."
        )
    their = versus.resistance(act, target, command.target_skill) if target else 0
    if target == caster.id:
        raise Refusal("same_character", "Nobody is their own unwilling target.")
    if target and target in party.characters:
        party.here(target)
    rolls.check_reach(act, caster.id, target)
    foe = party.fighter(target) if target else None
    row = lore.find(name, party.spells) if foe and spell and spell.row else None
    takes_turn = bool(party.fight or row)
    poised = takes_turn and attacks.check_chance(party, caster.id)
    die, oops = rolls.one_die("damage", command.die), Throw("oops", 2, faces=command.oops)
    act.dice.check(die, oops, Throw("defence", 2, faces=command.target_faces))

    if lore.is_new(name, party.spells):
        lore.define_spell(act, name, cost, None)
    if takes_turn:
        exhaustion.get_up(act, caster.id)
    act.emit(
        SpellCast(character=caster.id, spell=name, cost=cost, target=foe, takes_turn=takes_turn)
    )
    if foe and not (command.unaware or poised or versus.is_helpless(party, foe.id)):
        rolled = versus.contest(act, command, name, foe, their, command.target_faces)
        works, tied, fumble = (
            rolled.result == "won",
            rolled.result == "tie",
            rolled.roll.faces == ONES,
        )
        bonus, doubled = int(rolled.target_roll.faces == ONES), rolled.roll.faces == SIXES
    else:
        under = rolls.roll_under(act, command, "spell", name)
        works, tied, fumble = under.success, False, under.roll.faces == SIXES
        bonus, doubled = attacks.UNAWARE_BONUS, False
    if cost:
        health.change_stamina(act, caster.id, -cost, "spell")
    if fumble:
        roll = act.dice.roll(oops)
        tens, units = roll.faces or ()
        act.emit(OopsRolled(character=caster.id, roll=roll, oops=10 * tens + units))
    if foe and row and (works or tied):
        striker = party.fighter(caster.id)
        blow = Blow(
            striker=striker, target=foe, weapon=row, bonus=bonus, doubled=doubled, tied=tied
        )
        if works:
            blows.deliver(act, blow, die)
        elif cost < caster.stamina:
            act.emit(blows.BlowReadied(blow=blow))


def evolve(party: Party, event: Event) -> Party:
    match event:
        case SpellCast():
            return attacks.chance_taken(party, event.character) if event.takes_turn else party
        case OopsRolled():
            return party
        case _:
            assert_never(event)
