"""The roll versus: who wins one, what each side brings to it, and one that is no attack."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from domain import model
from domain.dice import Roll, Throw
from domain.fields import GM_ONLY, Count, Name, RealFaces
from domain.games.dungeon_plungin.character import rolls
from domain.games.dungeon_plungin.character.rolls import ONES, SIXES
from domain.games.dungeon_plungin.character.sheet import Character, Item
from domain.games.dungeon_plungin.combat import npcs
from domain.games.dungeon_plungin.combat.npcs import FighterRef
from domain.games.dungeon_plungin.state import Fighter, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of

Result = Literal["won", "lost", "tie", "both_fumbled", "both_shattered"]

TargetFaces = Annotated[
    RealFaces, GM_ONLY, Field(title="The target's faces", description="if real")
]
TargetSkill = Annotated[
    Name | None, GM_ONLY, Field(title="The target's skill", description="if a character has one")
]


class RollVersus(rolls.AbilityCall):
    """Roll versus someone, or versus a total, in a contest that hurts nobody."""

    type: Literal["roll_versus"] = "roll_versus"
    skill: rolls.SkillName | None = None
    untrained: rolls.Untrained = False
    target: Annotated[FighterRef | None, Field(title="Versus")] = None
    against: Annotated[Count | None, Field(title="Or versus an Ability of")] = None
    target_skill: TargetSkill = None
    target_faces: TargetFaces = None

    sender = player_of("character")

    def check_fields(self) -> None:
        if (self.target is None) == (self.against is None):
            raise ValueError("Say either whom the roll is versus, or what Ability")

    @classmethod
    def needs_gm(cls, given: Mapping[str, object]) -> bool:
        return super().needs_gm(given) or is_at_character(given)


Command = RollVersus


class ContestRolled(model.Event):
    type: Literal["contest_rolled"] = "contest_rolled"
    character: str
    skill: str | None = None
    target: Fighter | None = None
    roll: Roll
    total: int
    target_roll: Roll
    target_total: int
    result: Result


Event = ContestRolled


def is_at_character(given: Mapping[str, object]) -> bool:
    """Only the GM sets one character against another."""
    return given.get("target") is not None and not npcs.is_npc(str(given["target"]))


def result(ours: Roll, total: int, theirs: Roll, their_total: int) -> Result:
    if ours.faces == theirs.faces and ours.faces in (ONES, SIXES):
        return "both_fumbled" if ours.faces == ONES else "both_shattered"
    # Double six beats any total, and any total beats double one.
    one = ((ours.faces == SIXES) - (ours.faces == ONES), total)
    other = ((theirs.faces == SIXES) - (theirs.faces == ONES), their_total)
    return "tie" if one == other else "won" if one > other else "lost"


def weapon_skill(party: Party, character: Character, held: Item | None, *, ordinary: bool) -> str:
    """With `ordinary` names it may also be called after the item, or as shooting skills are."""
    kind = held.kind if held else "unarmed"
    weapon = party.own_name(kind) or kind
    called = [f"{weapon} fighting", weapon]
    if ordinary and held:
        called = [f"{held.name} fighting", *called, held.name, f"{weapon} shooting"]
        called += ["archery"] if kind == "bow" else []
    elif ordinary:
        called += ["fist fighting", "brawling"]
    return next(filter(None, map(character.skill_named, called)), weapon)


def fighting_total(party: Party, character: Character, held: Item | None, skill: str) -> int:
    penalty = party.posture(character.id).penalty
    return character.total(skill) - (held.damage if held else 0) + penalty


def resistance(act: Act[Party], id: str, skill: str | None) -> int:
    """What someone opposes with when no weapon comes into it."""
    if id not in act.state.characters:
        return act.state.npc(id).ability
    character = act.state.living(id)
    rolls.check_skill(act, character, skill)
    return character.total(skill)


def is_helpless(party: Party, id: str) -> bool:
    victim = party.characters.get(id)
    down = victim and (victim.burden == "unaware" or victim.condition == "dying")
    return bool(down or party.posture(id).out)


def contest(
    act: Act[Party],
    call: rolls.AbilityCall,
    skill: str | None,
    foe: Fighter | None,
    their: int,
    faces: tuple[int, ...] | None,
) -> ContestRolled:
    """`their` is what the foe adds to the dice, and `faces` are the foe's."""
    character = act.state.able(call.character)
    if foe and foe.id == character.id:
        raise Refusal("same_character", f"That takes someone besides {character.name}.")
    throws = Throw("versus", 2, faces=call.faces), Throw("defence", 2, faces=faces)
    act.dice.check(*throws)
    own = character.total(skill) + rolls.bonus(act, call)
    ours, theirs = map(act.dice.roll, throws)
    total, their_total = ours.total + own, theirs.total + their
    rolled = ContestRolled(
        character=character.id,
        skill=character.skill_named(skill) or skill,
        target=foe,
        roll=ours,
        total=total,
        target_roll=theirs,
        target_total=their_total,
        result=result(ours, total, theirs, their_total),
    )
    act.emit(rolled)
    if rolled.result == "won":
        rolls.tick(act, character, skill)
    return rolled


def decide(act: Act[Party], command: Command) -> None:
    party, target = act.state, command.target
    if not command.untrained:
        rolls.check_skill(act, party.able(command.character), command.skill)
    their = resistance(act, target, command.target_skill) if target else command.against or 0
    rolls.check_reach(act, command.character, target)
    foe = party.fighter(target) if target else None
    rolled = contest(act, command, command.skill, foe, their, command.target_faces)
    if rolled.result == "lost" and target and target in party.characters:
        rolls.tick(act, party.characters[target], command.target_skill)


def evolve(party: Party, _: Event) -> Party:
    return party
