"""Skills: what is on the sheet, and getting better by use or with a teacher."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between, Length
from domain.dice import Roll, Throw
from domain.fields import CharacterRef, Count, Name, RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin.character import rolls
from domain.games.dungeon_plungin.character.sheet import Character, Skill
from domain.games.dungeon_plungin.items import item_names
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Malformed, Refusal
from domain.senders import GM, player_of

SKILLS_EACH = 40
ADVANCES = 3
MASTERY = 12

Rank = Annotated[int, Between(-100, 100)]

_RANK_LAST = re.compile(r"(?P<skill>.*?[^\s:=])[\s:=]+(?P<rank>[+-]?[0-9]{1,2})")
_RANK_FIRST = re.compile(r"(?P<rank>[+-]?[0-9]{1,2}) (?P<skill>.+)")


class SetSkill(model.Command):
    """Give a character a skill at a rank. With no rank, strike it from the sheet."""

    type: Literal["set_skill"] = "set_skill"
    character: CharacterRef
    skill: Name
    rank: Rank | None = None

    sender = GM


class Advance(model.Command):
    """On rest, roll over the total of up to three ticked skills to raise them. All ticks clear."""

    type: Literal["advance"] = "advance"
    character: CharacterRef
    skills: Annotated[
        tuple[Name, ...], Length(SKILLS_EACH), Field(title="Ticked skills to roll for")
    ] = ()
    faces: RealFaces = None

    sender = player_of("character")


class Train(model.Command):
    """A teacher gives one roll to advance a skill, or a roll under Ability to learn a new one."""

    type: Literal["train"] = "train"
    character: CharacterRef
    skill: Annotated[Name, Field(json_schema_extra={"x-names": "skill"})]
    new: Annotated[bool, Field(title="It is a new skill")] = False
    price: Count = 0
    faces: RealFaces = None

    sender = GM


Command = SetSkill | Advance | Train


class SkillSet(model.Event):
    type: Literal["skill_set"] = "skill_set"
    character: str
    skill: str
    rank: int | None = None


class AdvancementRolled(model.Event):
    type: Literal["advancement_rolled"] = "advancement_rolled"
    character: str
    skill: str
    total: int
    roll: Roll
    # The second throw, which a 12 earns from a total of 12 on.
    again: Roll | None = None
    improved: bool
    rank: int


class TicksCleared(model.Event):
    type: Literal["ticks_cleared"] = "ticks_cleared"
    character: str


class LessonTaken(model.Event):
    type: Literal["lesson_taken"] = "lesson_taken"
    character: str
    skill: str
    price: int


class LearningRolled(model.Event):
    type: Literal["learning_rolled"] = "learning_rolled"
    character: str
    skill: str
    target: int
    roll: Roll
    learnt: bool


Event = SkillSet | AdvancementRolled | TicksCleared | LessonTaken | LearningRolled


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case SetSkill():
            act.state.living(command.character)
            for skill, rank in _on_line(act, command.skill, command.rank):
                set_rank(act, command.character, skill, rank)
        case Advance():
            _advance(act, command)
        case Train():
            _train(act, command)
        case _:
            assert_never(command)


def _on_line(act: Act[Party], line: str, rank: int | None) -> list[tuple[str, int | None]]:
    """Several skills may share a line, each with a rank of its own or else with the line's."""
    parts = item_names.parts(line) if VERSIONS[act.version].reads_ordinary_names else [line]
    found: list[tuple[str, int | None]] = []
    for part in parts:
        ranked = len(parts) > 1 and (_RANK_LAST.fullmatch(part) or _RANK_FIRST.fullmatch(part))
        found.append((ranked["skill"], int(ranked["rank"])) if ranked else (part, rank))
    return found


def read(act: Act[Party], lines: Mapping[str, int]) -> dict[str, int]:
    found = [pair for line, rank in lines.items() for pair in _on_line(act, line, rank)]
    if len({names.folded(skill) for skill, _ in found}) < len(found):
        raise Malformed("named_twice", "One and the same skill is listed twice.")
    check_count(len(found))
    return {skill: rank or 0 for skill, rank in found}


def check_count(skills: int) -> None:
    if skills > SKILLS_EACH:
        raise Refusal("too_many_skills", f"The limit is {SKILLS_EACH} skills each.")


def set_rank(act: Act[Party], id: str, skill: str, rank: int | None) -> None:
    character = act.state.characters[id]
    if not (own := character.skill_named(skill)):
        if rank is None:
            raise names.unknown("skill", skill, character.skills, character.name)
        check_count(len(character.skills) + 1)
    act.emit(SkillSet(character=id, skill=own or skill, rank=rank))


def ticked(character: Character) -> list[str]:
    return [name for name, skill in character.skills.items() if skill.ticked]


def is_rested(character: Character) -> bool:
    return character.resting or character.slept or not character.inside


def _advance(act: Act[Party], command: Advance) -> None:
    character = act.state.able(command.character)
    act.state.check_no_fight()
    if not is_rested(character):
        raise Refusal("not_rested", "Skills advance at rest, after sleep or out of the dungeon.")
    named = [name for line in command.skills for name, _ in _on_line(act, line, None)]
    chosen = [character.skill_named(name) or name for name in named]
    chosen = list(dict.fromkeys(chosen)) or ticked(character)
    if not chosen or not set(chosen) <= set(ticked(character)):
        have = ", ".join(ticked(character)) or "none"
        raise Refusal("not_ticked", f"Only ticked skills advance; {character.name} has {have}.")
    if len(chosen) > ADVANCES:
        raise Refusal("too_many_advances", f"Choose up to {ADVANCES} skills, not {len(chosen)}.")
    _roll_over(act, character, chosen, command.faces)
    act.emit(TicksCleared(character=character.id))


def _roll_over(
    act: Act[Party], character: Character, skills: Sequence[str], faces: tuple[int, ...] | None
) -> None:
    """`faces` has two for each skill, and may go on with those of the second throws."""
    past_twelve, more = VERSIONS[act.version].skills_pass_twelve, None
    if past_twelve and faces:
        faces, more = faces[: 2 * len(skills)], faces[2 * len(skills) :] or None
    thrown = rolls.share_out(act, [Throw("advancement", 2) for _ in skills], faces)
    first = dict(zip(skills, thrown, strict=True))
    # Unimpaired Ability, or being worn out would make learning easier.
    totals = {skill: character.max_ability + character.skills[skill].rank for skill in skills}
    masters = [s for s in skills if past_twelve and min(totals[s], first[s].total) >= MASTERY]
    thrown = rolls.share_out(act, [Throw("mastery", 2) for _ in masters], more)
    second = dict(zip(masters, thrown, strict=True))
    for skill, roll in first.items():
        again = second.get(skill)
        improved = again.total == MASTERY if again else roll.total > totals[skill]
        act.emit(
            AdvancementRolled(
                character=character.id,
                skill=skill,
                total=totals[skill],
                roll=roll,
                again=again,
                improved=improved,
                rank=character.skills[skill].rank + improved,
            )
        )


def _train(act: Act[Party], command: Train) -> None:
    pupil = act.state.able(command.character)
    act.state.check_no_fight()
    pupil.check_coins(command.price)
    if not (own := pupil.skill_named(command.skill)):
        if not command.new:
            lack = names.unknown("skill", command.skill, pupil.skills, pupil.name)
            raise Refusal(lack.code, f"{lack.message} If it is a new one, say so.", **lack.facts)
        check_count(len(pupil.skills) + 1)
    skill = own or command.skill
    act.emit(LessonTaken(character=pupil.id, skill=skill, price=command.price))
    if own:
        _roll_over(act, pupil, [own], command.faces)
        return
    roll, target = act.dice.roll(Throw("learning", 2, faces=command.faces)), pupil.ability
    learnt = rolls.is_under(roll, target)
    act.emit(
        LearningRolled(character=pupil.id, skill=skill, target=target, roll=roll, learnt=learnt)
    )


def evolve(party: Party, event: Event) -> Party:
    character = party.characters[event.character]
    skills = dict(character.skills)
    match event:
        case SkillSet() | AdvancementRolled():
            if event.rank is None:
                del skills[event.skill]
            else:
                skills[event.skill] = replace(skills.get(event.skill, Skill(0)), rank=event.rank)
        case TicksCleared():
            skills = {name: Skill(skill.rank) for name, skill in skills.items()}
            character = replace(character, advanced=True)
        case LessonTaken():
            character = character.with_coins(-event.price)
        case LearningRolled():
            if event.learnt:
                skills[event.skill] = Skill(1)
        case _:
            assert_never(event)
    return party.with_characters(replace(character, skills=skills))
