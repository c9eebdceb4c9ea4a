"""Characters: making them, their condition, and whether they are Reviled."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import CharacterRef, Name, Text
from domain.frozen import replace
from domain.games.speed_dungeon import offers
from domain.games.speed_dungeon.state import CONDITIONS, Character, Condition, Party, Stat, StatDice
from domain.games.speed_dungeon.versions import VERSIONS
from domain.play.act import Act
from domain.play.characters import CharacterMade, NewAtTable, admit
from domain.play.versions import require
from domain.refusal import Refusal
from domain.senders import GM, GM_OR_PLAYER, player_of

STARTING_LEVEL = 3


class CreateCharacter(NewAtTable):
    """Make a character, with a Kind and two backgrounds."""

    type: Literal["create_character"] = "create_character"
    kind: Name
    primary: Annotated[Name, Field(title="Primary background")]
    secondary: Annotated[Name, Field(title="Secondary background")]
    gear: Text | None = None

    sender = GM_OR_PLAYER


class DescribeCharacter(model.Command):
    """Fill in or reword a character's Kind, backgrounds or gear."""

    type: Literal["describe_character"] = "describe_character"
    character: CharacterRef
    kind: Name | None = None
    primary: Annotated[Name | None, Field(title="Primary background")] = None
    secondary: Annotated[Name | None, Field(title="Secondary background")] = None
    gear: Text | None = None

    sender = player_of("character")


class DeclareDead(model.Command):
    """Rule that a dying character has died. Death is final."""

    type: Literal["declare_dead"] = "declare_dead"
    character: CharacterRef
    reason: Text | None = None

    sender = GM
    mark = "ruling"


Command = CreateCharacter | DescribeCharacter | DeclareDead


class Described(model.Model):
    kind: str | None = None
    primary: str | None = None
    secondary: str | None = None
    gear: str | None = None


class CharacterCreated(Described, CharacterMade):
    type: Literal["character_created"] = "character_created"
    stats: dict[Stat, int]
    level: int
    renown: int
    rerolls: int
    # The dungeon that they were made inside, and so have been in.
    inside: str | None = None


class CharacterDescribed(Described, model.Event):
    type: Literal["character_described"] = "character_described"
    character: str


class StatDieLost(model.Event):
    type: Literal["stat_die_lost"] = "stat_die_lost"
    character: str
    stat: Stat


class ConditionChanged(model.Event):
    type: Literal["condition_changed"] = "condition_changed"
    character: str
    condition: Condition


class ReviledChanged(model.Event):
    type: Literal["reviled_changed"] = "reviled_changed"
    character: str
    reviled: bool


Event = CharacterCreated | CharacterDescribed | StatDieLost | ConditionChanged | ReviledChanged


def decide(act: Act[Party], command: Command) -> None:
    if isinstance(command, DeclareDead):
        _declare_dead(act, command.character)
        return
    words = Described(
        kind=command.kind, primary=command.primary, secondary=command.secondary, gear=command.gear
    )
    match command:
        case CreateCharacter():
            id = admit(act, command.name)
            create(act, id, command.name, command.player, words, joins=not command.absent)
        case DescribeCharacter():
            character = act.state.character(command.character)
            if words == Described():
                raise Refusal("no_change", "Give a Kind, a background or gear.")
            act.emit(CharacterDescribed(character=character.id, **dict(words)))
        case _:
            assert_never(command)


def _declare_dead(act: Act[Party], id: str) -> None:
    require(VERSIONS[act.version].declares_deaths)
    character = act.state.living(id)
    if character.condition != "dying":
        raise Refusal("not_dying", f"{character.name} is not dying.")
    act.state.check_nothing_open()
    act.emit(ConditionChanged(character=id, condition="dead"))
    offers.lapse_for(act, id)


def create(
    act: Act[Party], id: str, name: str, player: str, words: Described, *, joins: bool
) -> None:
    options = act.state.options
    act.emit(
        CharacterCreated(
            id=id,
            name=name,
            player=player,
            stats={
                "kind": options.kind_dice,
                "primary": options.primary_dice,
                "secondary": options.secondary_dice,
                "gear": options.gear_dice,
            },
            level=STARTING_LEVEL,
            renown=options.starting_renown,
            rerolls=STARTING_LEVEL,
            inside=act.state.current if joins and act.state.place == "dungeon" else None,
            **dict(words),
        )
    )


def lose_die(act: Act[Party], id: str, stat: Stat) -> None:
    character = act.state.living(id)
    if character.stats[stat].dice == 0:
        raise Refusal("stat_at_zero", f"{character.name} has no {stat} dice left to lose.")
    act.emit(StatDieLost(character=id, stat=stat))
    settle(act, id)


def settle(act: Act[Party], id: str) -> None:
    """Records what follows from a character's new numbers."""
    character = act.state.characters[id]
    if (condition := condition_of(character)) != character.condition:
        act.emit(ConditionChanged(character=id, condition=condition))
        if act.state.characters[id].dead:
            offers.lapse_for(act, id)
    if (reviled := is_reviled(act.state, character)) != character.reviled:
        act.emit(ReviledChanged(character=id, reviled=reviled))


def condition_of(character: Character) -> Condition:
    at_zero = sum(dice.dice == 0 for stat, dice in character.stats.items() if stat != "gear")
    return "dead" if character.dead else CONDITIONS[at_zero]


def is_reviled(party: Party, character: Character) -> bool:
    lingers = character.reviled and party.options.reviled_at_zero
    return character.renown < 0 or (character.renown == 0 and lingers)


def with_dice(character: Character, stat: Stat, dice: int, max: int = 0) -> Character:
    old = character.stats[stat]
    new = StatDice(old.dice + dice, old.max + max)
    return replace(character, stats={**character.stats, stat: new})


def evolve(party: Party, event: Event) -> Party:
    if isinstance(event, CharacterCreated):
        return _created(party, event)
    character = party.characters[event.character]
    match event:
        case CharacterDescribed():
            character = replace(
                character,
                kind=event.kind or character.kind,
                primary=event.primary or character.primary,
                secondary=event.secondary or character.secondary,
                gear=event.gear or character.gear,
            )
        case StatDieLost():
            character = with_dice(character, event.stat, -1)
        case ConditionChanged():
            character = replace(
                character, condition=event.condition, dead=event.condition == "dead"
            )
        case ReviledChanged():
            character = replace(character, reviled=event.reviled)
        case _:
            assert_never(event)
    return party.with_characters(character)


def _created(party: Party, event: CharacterCreated) -> Party:
    if event.inside:
        dungeon = party.dungeons[event.inside]
        dungeon = dungeon.visited_by(event.id)
        party = replace(party, dungeons={**party.dungeons, dungeon.id: dungeon})
    return party.with_characters(
        Character(
            id=event.id,
            name=event.name,
            player=event.player,
            kind=event.kind,
            primary=event.primary,
            secondary=event.secondary,
            gear=event.gear,
            stats={stat: StatDice(dice, dice) for stat, dice in event.stats.items()},
            level=event.level,
            renown=event.renown,
            rerolls=event.rerolls,
            max_rerolls=event.rerolls,
        )
    )
