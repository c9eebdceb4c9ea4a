"""The two rolls that everything else is made of: rolling under Ability, and testing Luck."""

from collections.abc import Sequence
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between
from domain.dice import Roll, Throw
from domain.fields import GM_ONLY, CharacterRef, Name, RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Character, Skill
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of

SIXES, ONES = (6, 6), (1, 1)

Modifier = Annotated[int, Between(-100, 100)]
SkillName = Annotated[Name, Field(title="Skill")]
Untrained = Annotated[bool, Field(title="It is not on the sheet: roll untrained")]
Task = Literal["task", "door", "box", "listen", "awareness", "revive", "exhaustion", "spell"]
Stake = Literal["luck", "wind", "noise", "surprise", "tie", "damage", "escape"]


class AbilityCall(model.Command):
    """The base of each command that rolls Ability."""

    character: CharacterRef
    modifier: Annotated[Modifier, GM_ONLY, Field(title="Modifier (+ or −)")] = 0
    energized: Annotated[bool, Field(title="Spend being Energized for +1")] = False
    faces: RealFaces = None


class LuckCall(model.Command):
    """The base of each command that tests Luck."""

    character: CharacterRef
    decline: Annotated[bool, Field(title="Decline the test, and count as unlucky")] = False
    faces: RealFaces = None


class RollUnder(AbilityCall):
    """Roll under Ability and a skill, for anything that has no action of its own."""

    type: Literal["roll_under"] = "roll_under"
    skill: SkillName | None = None
    untrained: Untrained = False

    sender = player_of("character")


class TestLuck(LuckCall):
    """Roll under Luck and lose 1 of it, or decline and count as unlucky."""

    type: Literal["test_luck"] = "test_luck"

    sender = player_of("character")


Command = RollUnder | TestLuck


class AbilityRolled(model.Event):
    type: Literal["ability_rolled"] = "ability_rolled"
    character: str
    task: Task
    skill: str | None = None
    target: int
    roll: Roll
    success: bool


class LuckTested(model.Event):
    type: Literal["luck_tested"] = "luck_tested"
    character: str
    stake: Stake
    target: int
    roll: Roll
    lucky: bool
    cost: int


class LuckDeclined(model.Event):
    type: Literal["luck_declined"] = "luck_declined"
    character: str
    stake: Stake


class SkillTicked(model.Event):
    type: Literal["skill_ticked"] = "skill_ticked"
    character: str
    skill: str


class EnergySpent(model.Event):
    type: Literal["energy_spent"] = "energy_spent"
    character: str
    on: Literal["roll", "fight"]


Event = AbilityRolled | LuckTested | LuckDeclined | SkillTicked | EnergySpent


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case RollUnder():
            if not command.untrained:
                check_skill(act, act.state.able(command.character), command.skill)
            roll_under(act, command, "task", command.skill)
        case TestLuck():
            test_luck(act, command, "luck")
        case _:
            assert_never(command)


def one_die(purpose: str, face: int | None, sides: int = 6) -> Throw:
    return Throw(purpose, 1, sides, None if face is None else (face,))


def share_out(
    act: Act[Party], throws: Sequence[Throw], faces: tuple[int, ...] | None
) -> list[Roll]:
    """Rolls several throws, whose reported faces come as one list in the same order."""
    if faces is not None:
        act.dice.check(Throw("all", sum(throw.dice for throw in throws), faces=faces))
        left = iter(faces)
        throws = [replace(t, faces=tuple(next(left) for _ in range(t.dice))) for t in throws]
        act.dice.check(*throws)
    return [act.dice.roll(throw) for throw in throws]


def check_skill(act: Act[Party], character: Character, skill: str | None) -> None:
    if skill and not character.skill_named(skill) and VERSIONS[act.version].checks_skills:
        lack = names.unknown("skill", skill, character.skills, character.name)
        raise Refusal(
            lack.code, f"{lack.message} An untrained roll must be asked for.", **lack.facts
        )


def check_reach(act: Act[Party], id: str, other: str | None) -> None:
    if other and VERSIONS[act.version].keeps_the_threshold:
        act.state.check_together(id, other)


def is_under(roll: Roll, target: int) -> bool:
    return roll.total <= target and roll.faces != SIXES


def bonus(act: Act[Party], call: AbilityCall) -> int:
    """The GM's modifier, and the +1 that uses up Energized."""
    character = act.state.able(call.character)
    if call.energized:
        if not character.energized:
            raise Refusal("not_energized", f"{character.name} is not Energized.")
        act.emit(EnergySpent(character=character.id, on="roll"))
    return call.modifier + call.energized


def roll_under(act: Act[Party], call: AbilityCall, task: Task, skill: str | None) -> AbilityRolled:
    character = act.state.able(call.character)
    target = character.total(skill) + bonus(act, call)
    if task in ("door", "box"):
        target += act.state.posture(character.id).penalty
    roll = act.dice.roll(Throw(task, 2, faces=call.faces))
    rolled = AbilityRolled(
        character=character.id,
        task=task,
        skill=character.skill_named(skill) or skill,
        target=target,
        roll=roll,
        success=is_under(roll, target) or (task == "exhaustion" and roll.faces == ONES),
    )
    act.emit(rolled)
    if rolled.success:
        tick(act, character, skill)
    return rolled


def tick(act: Act[Party], character: Character, skill: str | None) -> None:
    if (own := character.skill_named(skill)) and not character.skills[own].ticked:
        act.emit(SkillTicked(character=character.id, skill=own))


def test_luck(act: Act[Party], call: LuckCall, stake: Stake) -> bool:
    character = act.state.able(call.character)
    if not call.decline:
        return roll_luck(act, character, stake, call.faces).lucky
    if call.faces is not None:
        raise Refusal("declined_with_faces", "A test of Luck is rolled or declined, not both.")
    act.emit(LuckDeclined(character=character.id, stake=stake))
    return False


def roll_luck(
    act: Act[Party], character: Character, stake: Stake, faces: tuple[int, ...] | None
) -> LuckTested:
    roll = act.dice.roll(Throw("luck", 2, faces=faces))
    tested = LuckTested(
        character=character.id,
        stake=stake,
        target=character.luck,
        roll=roll,
        lucky=is_under(roll, character.luck),
        cost=min(character.luck, 1),
    )
    act.emit(tested)
    return tested


def evolve(party: Party, event: Event) -> Party:
    character = party.characters[event.character]
    match event:
        case AbilityRolled() | LuckDeclined():
            return party
        case LuckTested():
            character = replace(character, luck=character.luck - event.cost)
        case SkillTicked():
            ticked = Skill(character.skills[event.skill].rank, ticked=True)
            skills = {**character.skills, event.skill: ticked}
            character = replace(character, skills=skills, slept=False)
        case EnergySpent():
            character = replace(character, energized=False)
        case _:
            assert_never(event)
    return party.with_characters(character)
