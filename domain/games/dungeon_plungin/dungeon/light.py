"""Candles, torches and lanterns: lit, burnt down, blown out and refilled."""

from typing import Annotated, Literal, assert_never

from domain import model
from domain.fields import CharacterRef, Label, Ref
from domain.frozen import replace
from domain.games.dungeon_plungin.character import rolls
from domain.games.dungeon_plungin.character.sheet import Character, Item
from domain.games.dungeon_plungin.items import gear, hands, inventory
from domain.games.dungeon_plungin.items.inventory import OwnItem
from domain.games.dungeon_plungin.items.item_events import ItemEvent
from domain.games.dungeon_plungin.state import Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of

Out = Literal["put_out", "burnt_out", "wind", "bearer_gone"]


class Light(model.Command):
    """Light a candle, torch or lantern, which puts its Light tokens in the stack."""

    type: Literal["light"] = "light"
    character: CharacterRef
    item: Annotated[Label, Ref("unlit_item", owner="character")] | None = None

    sender = player_of("character")


class PutOut(model.Command):
    """Put out one light, or all that a character bears. Unspent tokens are kept for later."""

    type: Literal["put_out"] = "put_out"
    character: CharacterRef
    item: Annotated[Label, Ref("lit_item", owner="character")] | None = None

    sender = player_of("character")


class RefillLantern(model.Command):
    """Use up a flask of oil to fill a lantern."""

    type: Literal["refill_lantern"] = "refill_lantern"
    character: CharacterRef
    item: OwnItem | None = None

    sender = player_of("character")


class FaceWind(rolls.LuckCall):
    """Test Luck to keep a light burning in the wind, or decline and let it go out."""

    type: Literal["face_wind"] = "face_wind"

    sender = player_of("character")


Command = Light | PutOut | RefillLantern | FaceWind


class LightLit(ItemEvent):
    type: Literal["light_lit"] = "light_lit"
    tokens: int


class LightBurnt(ItemEvent):
    type: Literal["light_burnt"] = "light_burnt"
    tokens: int


class LightOut(ItemEvent):
    type: Literal["light_out"] = "light_out"
    how: Out


class LightGuttered(ItemEvent):
    type: Literal["light_guttered"] = "light_guttered"


class LightSheltered(ItemEvent):
    type: Literal["light_sheltered"] = "light_sheltered"


class LanternRefilled(ItemEvent):
    type: Literal["lantern_refilled"] = "lantern_refilled"
    tokens: int


Event = LightLit | LightBurnt | LightOut | LightGuttered | LightSheltered | LanternRefilled


def can_light(item: Item) -> bool:
    return item.kind in gear.LIGHT_TOKENS and item.uses > 0 and not item.lit


def can_refill(party: Party, item: Item) -> bool:
    return item.kind == "lantern" and item.uses < party.options.lantern_tokens


def decide(act: Act[Party], command: Command) -> None:
    bearer = act.state.able(command.character)
    match command:
        case Light():
            item = next(filter(can_light, _meant(bearer, command.item)), None)
            if not item:
                raise Refusal("nothing_to_light", "That takes an unlit light with a token left.")
            act.emit(LightLit(character=bearer.id, item=item.id, name=item.name, tokens=item.uses))
        case PutOut():
            lit = [item for item in _meant(bearer, command.item) if item.lit]
            if not lit:
                raise Refusal("not_lit", f"{bearer.name} has no such light burning.")
            for item in lit:
                _out(act, bearer.id, item, "put_out")
        case RefillLantern():
            _refill(act, bearer, command.item)
        case FaceWind():
            if not bearer.in_the_wind:
                raise Refusal("no_wind", f"No wind is at {bearer.name}'s light.")
            lucky = rolls.test_luck(act, command, "wind")
            for item in (item for item in bearer.items if item.guttering):
                if lucky:
                    act.emit(LightSheltered(character=bearer.id, item=item.id, name=item.name))
                else:
                    _out(act, bearer.id, item, "wind")
        case _:
            assert_never(command)


def _meant(bearer: Character, item: str | None) -> tuple[Item, ...]:
    return (bearer.item(item),) if item else bearer.items


def _refill(act: Act[Party], bearer: Character, item: str | None) -> None:
    lantern = next((i for i in _meant(bearer, item) if can_refill(act.state, i)), None)
    oil = next((item for item in bearer.items if item.kind == "oil"), None)
    if not lantern or not oil:
        raise Refusal("nothing_to_refill", "That takes oil, and a lantern that is not full.")
    full = act.state.options.lantern_tokens
    act.emit(LanternRefilled(character=bearer.id, item=lantern.id, name=lantern.name, tokens=full))
    if oil.uses:
        hands.use(act, bearer.id, oil, in_passing=True)
    else:
        inventory.lose(act, bearer.id, oil, "used_up")


def _out(act: Act[Party], id: str, item: Item, how: Out) -> None:
    act.emit(LightOut(character=id, item=item.id, name=item.name, how=how))


def douse(act: Act[Party], id: str) -> None:
    """Takes out of the stack the lights of someone who has died or left."""
    for item in act.state.characters[id].lights:
        _out(act, id, item, "bearer_gone")


def burn(act: Act[Party], id: str, item: Item) -> None:
    act.emit(LightBurnt(character=id, item=item.id, name=item.name, tokens=item.uses - 1))
    if item.uses == 1:
        _out(act, id, item, "burnt_out")
        if item.kind != "lantern":
            inventory.lose(act, id, item, "used_up")


def blow(act: Act[Party]) -> None:
    for bearer, item in act.state.lights():
        if act.state.is_able(bearer):
            act.emit(LightGuttered(character=bearer.id, item=item.id, name=item.name))
        else:
            _out(act, bearer.id, item, "wind")


def evolve(party: Party, event: Event) -> Party:
    bearer = party.characters[event.character]
    item = bearer.item(event.item)
    match event:
        case LightLit():
            item = replace(item, lit=True)
        case LightBurnt() | LanternRefilled():
            item = replace(item, uses=event.tokens)
        case LightOut():
            item = replace(item, lit=False, guttering=False)
        case LightGuttered():
            item = replace(item, guttering=True)
        case LightSheltered():
            item = replace(item, guttering=False)
        case _:
            assert_never(event)
    return party.with_characters(bearer.with_item(item))
