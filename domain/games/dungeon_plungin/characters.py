"""Characters: making them, their skills, and getting better at them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between, Length
from domain.dice import Roll, Throw
from domain.fields import GM_ONLY, Amount, CharacterRef, Count, Name, RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin import inventory
from domain.games.dungeon_plungin.state import Character, Party, Skill
from domain.play.act import Act
from domain.play.characters import CharacterMade, NewCharacter, admit
from domain.refusal import Malformed, Refusal
from domain.senders import GM, GM_OR_PLAYER, player_of

KIT = ("Knife", "Lantern", "Rucksack", "Provisions")
# The dice, their sides, and what is added to them.
STARTING = {"ability": (1, 3, 3), "stamina": (2, 6, 12), "luck": (1, 6, 6), "silver": (2, 6, 0)}
# What those dice give on average, for a character whose sheet is not known.
AVERAGE = {"ability": 5, "stamina": 19, "luck": 9, "silver": 0}
SKILLS_EACH = 40
ADVANCES = 3

Rank = Annotated[int, Between(-100, 100)]
Skills = Annotated[dict[Name, Rank], Length(SKILLS_EACH)]
Items = Annotated[tuple[Name, ...], Length(inventory.ITEMS_EACH)]


class CreateCharacter(NewCharacter):
    """Make a character. Whatever is left out is rolled, and any items given replace the kit."""

    type: Literal["create_character"] = "create_character"
    ability: Annotated[Count | None, GM_ONLY] = None
    stamina: Annotated[Amount | None, GM_ONLY] = None
    luck: Annotated[Count | None, GM_ONLY] = None
    silver: Annotated[Count | None, GM_ONLY] = None
    skills: Annotated[Skills | None, GM_ONLY] = None
    items: Annotated[Items | None, GM_ONLY] = None
    faces: RealFaces = None

    sender = GM_OR_PLAYER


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


Command = CreateCharacter | SetSkill | Advance


class CharacterCreated(CharacterMade):
    type: Literal["character_created"] = "character_created"
    ability: int
    stamina: int
    luck: int
    silver: int
    skills: dict[str, int]
    items: tuple[str, ...]
    rolls: dict[str, Roll]
    inside: bool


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
    improved: bool
    rank: int


class TicksCleared(model.Event):
    type: Literal["ticks_cleared"] = "ticks_cleared"
    character: str


Event = CharacterCreated | SkillSet | AdvancementRolled | TicksCleared


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case CreateCharacter():
            _roll_up(act, command)
        case SetSkill():
            character = act.state.living(command.character)
            own = character.skill_named(command.skill)
            if not own and command.rank is None:
                raise names.unknown("skill", command.skill, character.skills, character.name)
            if not own and len(character.skills) >= SKILLS_EACH:
                raise Refusal("too_many_skills", f"The limit is {SKILLS_EACH} skills each.")
            act.emit(
                SkillSet(character=character.id, skill=own or command.skill, rank=command.rank)
            )
        case Advance():
            _advance(act, command)
        case _:
            assert_never(command)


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


def _roll_up(act: Act[Party], command: CreateCharacter) -> None:
    id, skills = admit(act, command.name), command.skills or {}
    if len(set(map(names.folded, skills))) < len(skills):
        raise Malformed("named_twice", "`skills` names one and the same twice.")
    given = {stat: value for stat in STARTING if (value := getattr(command, stat)) is not None}
    if command.items is not None:
        # The silver is part of the kit.
        given.setdefault("silver", 0)
    throws = [Throw(stat, *STARTING[stat][:2]) for stat in STARTING if stat not in given]
    purposes = (throw.purpose for throw in throws)
    rolls = dict(zip(purposes, share_out(act, throws, command.faces), strict=True))
    stats = given | {stat: roll.total + STARTING[stat][2] for stat, roll in rolls.items()}
    items = KIT if command.items is None else command.items
    create(act, id, command.name, command.player, stats, skills, items, rolls)


def create(
    act: Act[Party],
    id: str,
    name: str,
    player: str,
    stats: Mapping[str, int],
    skills: dict[str, int],
    items: tuple[str, ...],
    rolls: dict[str, Roll],
) -> None:
    act.emit(
        CharacterCreated(
            id=id,
            name=name,
            player=player,
            ability=stats["ability"],
            stamina=stats["stamina"],
            luck=stats["luck"],
            silver=stats["silver"],
            skills=skills,
            items=items,
            rolls=rolls,
            inside=act.state.delve is not None,
        )
    )
    for item in items:
        inventory.gain(act, id, item, "kit")


def ticked(character: Character) -> list[str]:
    return [name for name, skill in character.skills.items() if skill.ticked]


def is_rested(character: Character) -> bool:
    return character.resting or character.slept or not character.inside


def _advance(act: Act[Party], command: Advance) -> None:
    character = act.state.able(command.character)
    act.state.check_no_fight()
    if not is_rested(character):
        raise Refusal("not_rested", "Skills advance at rest, after sleep or out of the dungeon.")
    chosen = [character.skill_named(name) or name for name in command.skills]
    chosen = list(dict.fromkeys(chosen)) or ticked(character)
    if not chosen or not set(chosen) <= set(ticked(character)):
        have = ", ".join(ticked(character)) or "none"
        raise Refusal("not_ticked", f"Only ticked skills advance; {character.name} has {have}.")
    if len(chosen) > ADVANCES:
        raise Refusal("too_many_advances", f"Choose up to {ADVANCES} skills, not {len(chosen)}.")
    rolled = share_out(act, [Throw("advancement", 2) for _ in chosen], command.faces)
    for skill, roll in zip(chosen, rolled, strict=True):
        rank = character.skills[skill].rank
        # Unimpaired Ability, or being worn out would make learning easier.
        total = character.max_ability + rank
        improved = roll.total > total
        act.emit(
            AdvancementRolled(
                character=character.id,
                skill=skill,
                total=total,
                roll=roll,
                improved=improved,
                rank=rank + improved,
            )
        )
    act.emit(TicksCleared(character=character.id))


def evolve(party: Party, event: Event) -> Party:
    if isinstance(event, CharacterCreated):
        return party.with_characters(_created(event))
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
        case _:
            assert_never(event)
    return party.with_characters(replace(character, skills=skills))


def _created(event: CharacterCreated) -> Character:
    return Character(
        id=event.id,
        name=event.name,
        player=event.player,
        max_ability=event.ability,
        stamina=event.stamina,
        max_stamina=event.stamina,
        luck=event.luck,
        max_luck=event.luck,
        coins=event.silver,
        unscored=event.silver,
        skills={name: Skill(rank) for name, rank in event.skills.items()},
        inside=event.inside,
    )
