"""Making characters."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from domain.checks import Length
from domain.dice import Roll, Throw
from domain.fields import GM_ONLY, Amount, Count, Name, RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin.character import rolls, skills
from domain.games.dungeon_plungin.character.sheet import Character, Skill
from domain.games.dungeon_plungin.character.skills import SKILLS_EACH, Rank
from domain.games.dungeon_plungin.items import gear, inventory
from domain.games.dungeon_plungin.items.item_names import Thing
from domain.games.dungeon_plungin.state import Party
from domain.play.act import Act
from domain.play.characters import CharacterMade, NewAtTable, admit
from domain.senders import GM_OR_PLAYER

KIT = ("Knife", "Lantern", "Rucksack", "Provisions")
# The dice, their sides, and what is added to them.
STARTING = {"ability": (1, 3, 3), "stamina": (2, 6, 12), "luck": (1, 6, 6), "silver": (2, 6, 0)}
# What those dice give on average, for a character whose sheet is not known.
AVERAGE = {"ability": 5, "stamina": 19, "luck": 9, "silver": 0}

Skills = Annotated[dict[Name, Rank], Length(SKILLS_EACH)]
Items = Annotated[tuple[Name, ...], Length(inventory.ITEMS_EACH)]


class CreateCharacter(NewAtTable):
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


Command = CreateCharacter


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


Event = CharacterCreated


def decide(act: Act[Party], command: Command) -> None:
    id, ranks = admit(act, command.name), skills.read(act, command.skills or {})
    items = inventory.read(act, KIT if command.items is None else command.items)
    given = {stat: value for stat in STARTING if (value := getattr(command, stat)) is not None}
    if command.items is not None:
        # The silver is part of the kit.
        given.setdefault("silver", 0)
    throws = [Throw(stat, *STARTING[stat][:2]) for stat in STARTING if stat not in given]
    purposes = (throw.purpose for throw in throws)
    thrown = dict(zip(purposes, rolls.share_out(act, throws, command.faces), strict=True))
    stats = given | {stat: roll.total + STARTING[stat][2] for stat, roll in thrown.items()}
    stats["silver"] += sum(thing.uses or 0 for thing in items if thing.kind == gear.COINS)
    items = [thing for thing in items if thing.kind != gear.COINS]
    inside = act.state.delve is not None and not command.absent
    _create(act, id, command.name, command.player, stats, ranks, items, thrown, inside=inside)


def create_imported(act: Act[Party], id: str, name: str, player: str) -> None:
    inside = act.state.delve is not None and not act.shared.imports_leave_play_alone
    _create(act, id, name, player, AVERAGE, {}, inventory.read(act, KIT), {}, inside=inside)


def _create(
    act: Act[Party],
    id: str,
    name: str,
    player: str,
    stats: Mapping[str, int],
    ranks: dict[str, int],
    items: Sequence[Thing],
    thrown: dict[str, Roll],
    *,
    inside: bool,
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
            skills=ranks,
            items=tuple(item.name for item in items),
            rolls=thrown,
            inside=inside,
        )
    )
    for item in items:
        inventory.gain(act, id, item, "kit")


def evolve(party: Party, event: Event) -> Party:
    if event.inside:
        delve = party.delving()
        party = party.with_delve(replace(delve, entrants=delve.entrants | {event.id}))
    return party.with_characters(_created(event))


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
