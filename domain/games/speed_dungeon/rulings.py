"""The GM's last word: any number overruled, and anything granted or sold."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.fields import CharacterRef, Count, Name, Text
from domain.frozen import replace
from domain.games.speed_dungeon import belongings, caches
from domain.games.speed_dungeon.characters import settle, with_dice
from domain.games.speed_dungeon.state import STATS, Cache, Character, Party, Stat
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.refusal import Refusal
from domain.senders import GM

_PLAIN = ("renown", "loot", "exp", "stories", "rerolls", "max_rerolls", "level", "cached")
_STAT_OF: dict[str, Stat] = {field: stat for stat in STATS for field in (stat, f"max_{stat}")}


class Grant(model.Command):
    """Grant or sell anything that the rules don't: a favour, a horse, or a Treasure."""

    type: Literal["grant"] = "grant"
    character: CharacterRef
    thing: Annotated[Name, Field(title="What")]
    price: Count = 0
    treasure: Annotated[bool, Field(title="It is a Treasure")] = False
    permanent: Annotated[bool, Field(title="The Treasure never lapses")] = False
    reason: Text

    sender = GM
    mark = "ruling"


class ThingGranted(model.Event):
    type: Literal["thing_granted"] = "thing_granted"
    character: str
    thing: str
    price: int


Event = ThingGranted | NumberAdjusted


def numbers(character: Character) -> dict[str, int]:
    found = {field: getattr(character, field) for field in _PLAIN}
    for stat, dice in character.stats.items():
        found[stat] = dice.dice
    for stat, dice in character.stats.items():
        found[f"max_{stat}"] = dice.max
    return found


def decide(act: Act[Party], command: Grant) -> None:
    character, price = act.state.living(command.character), command.price
    character.check_loot(price, f"{command.thing} costs {price} LOOT")
    if command.treasure or command.permanent:
        belongings.gain(
            act, character.id, command.thing, "granted", permanent=command.permanent, price=price
        )
    else:
        act.emit(ThingGranted(character=character.id, thing=command.thing, price=price))


def adjust(act: Act[Party], id: str, field: str, by: int, mark: model.Mark) -> None:
    character = act.state.characters[id]
    known = numbers(character)
    if field not in known:
        raise names.unknown("field", field, known)
    value = known[field] + by
    if value < 0 and field != "renown":
        has = f"{character.name}'s {field.replace('max_', 'maximum ')} is {known[field]}"
        raise Refusal("below_zero", f"{has} and cannot lose {-by}.")
    if field in _STAT_OF:
        _check_stat(act.state, character, field, value)
    act.emit(NumberAdjusted(character=id, field=field, by=by, mark=mark))
    settle(act, id)


def _check_stat(party: Party, character: Character, field: str, value: int) -> None:
    stat = _STAT_OF[field]
    dice = character.stats[stat]
    if character.dead:
        raise Refusal("character_dead", f"{character.name} is dead, and death is final.")
    if party.pvp:
        raise Refusal("pvp_open", "Play out the open PvP first.")
    if value > dice.max if field == stat else value < dice.dice:
        raise Refusal(
            "above_maximum",
            f"{character.name} has {dice.dice} of {dice.max} {stat} dice, "
            "and cannot have more dice than the maximum.",
        )


def evolve(party: Party, event: Event) -> Party:
    character = party.characters[event.character]
    match event:
        case ThingGranted():
            return party.with_characters(replace(character, loot=character.loot - event.price))
        case NumberAdjusted():
            return party.with_characters(_adjusted(character, event.field, event.by))
        case _:
            assert_never(event)


def _adjusted(character: Character, field: str, by: int) -> Character:
    if stat := _STAT_OF.get(field):
        return with_dice(character, stat, *((by, 0) if field == stat else (0, by)))
    if field == "cached" and by > 0:
        return caches.holding(character, (*character.caches, Cache(caches.UNNAMED_PLACE, by)))
    if field == "cached":
        return caches.reduced(character, -by, only_sought=False)
    return replace(character, **{field: getattr(character, field) + by})
