"""What can happen to the things that characters carry."""

from typing import Literal, assert_never

from domain import model
from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Character, Item
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.gear import Kind
from domain.games.dungeon_plungin.state import Party

Gain = Literal["kit", "found", "bought"]
Loss = Literal["dropped", "sold", "used_up", "destroyed", "shattered"]


class ItemEvent(model.Event):
    """The base of what happens to an item that a character carries."""

    character: str
    item: str
    name: str


class ItemGained(model.Made):
    type: Literal["item_gained"] = "item_gained"
    character: str
    how: Gain
    kind: Kind
    slots: int
    uses: int = 0
    worth: int = 0
    price: int = 0
    kind_name: str | None = None
    # It is an escape's find, which is scored as it is awarded and so is never fresh.
    scored: bool = False


class ItemChanged(ItemEvent):
    type: Literal["item_changed"] = "item_changed"
    former: str
    kind: Kind
    kind_name: str | None = None
    slots: int
    uses: int


class ItemLost(ItemEvent):
    type: Literal["item_lost"] = "item_lost"
    how: Loss
    worth: int = 0
    price: int = 0


class ItemMoved(ItemEvent):
    type: Literal["item_moved"] = "item_moved"
    position: int


class ItemGiven(ItemEvent):
    type: Literal["item_given"] = "item_given"
    to: str
    worth: int = 0


class SilverGiven(model.Event):
    type: Literal["silver_given"] = "silver_given"
    character: str
    to: str
    silver: int


class SilverBrought(model.Event):
    """Among a background's possessions. Unlike silver that is found, it never scores."""

    type: Literal["silver_brought"] = "silver_brought"
    character: str
    silver: int


class ItemDamaged(ItemEvent):
    type: Literal["item_damaged"] = "item_damaged"
    damage: int


class ItemRepaired(ItemEvent):
    type: Literal["item_repaired"] = "item_repaired"
    price: int


class ProvisionsUsed(ItemEvent):
    type: Literal["provisions_used"] = "provisions_used"
    count: int
    eaten: bool


Event = (
    ItemGained
    | ItemChanged
    | ItemLost
    | ItemMoved
    | ItemGiven
    | SilverGiven
    | SilverBrought
    | ItemDamaged
    | ItemRepaired
    | ProvisionsUsed
)


def evolve(party: Party, event: Event) -> Party:
    holder = party.characters[event.character]
    match event:
        case ItemGained():
            new = Item(event.id, event.name, event.kind, event.slots, event.uses, event.worth)
            new = replace(new, fresh=holder.inside and event.how == "found" and not event.scored)
            return _handed(party, holder.with_coins(-event.price), new)
        case ItemChanged():
            item = holder.item(event.item)
            if event.kind != item.kind:
                item = replace(item, kind=event.kind, lit=False, guttering=False)
            item = replace(item, name=event.name, slots=event.slots, uses=event.uses)
            holder = _counting_shots(holder.with_item(item))
        case ItemLost():
            item = holder.item(event.item)
            fetched = event.price if holder.inside else min(event.price, item.worth)
            holder = holder.with_coins(event.price, fresh=fetched if item.fresh else 0)
            holder = replace(holder, items=_others(holder, event.item))
        case ItemMoved():
            item, items = holder.item(event.item), _others(holder, event.item)
            at = event.position - 1
            holder = replace(holder, items=(*items[:at], item, *items[at:]))
            if not at and gear.is_weapon(item.kind) and item.kind != "shield":
                holder = replace(holder, wielding=None)
        case ItemGiven():
            party = _handed(party, party.characters[event.to], holder.item(event.item))
            holder = replace(holder, items=_others(holder, event.item))
        case SilverGiven():
            fresh = min(holder.fresh_coins, event.silver)
            taker = party.characters[event.to].with_coins(event.silver, fresh=fresh)
            return party.with_characters(holder.with_coins(-event.silver, fresh=-fresh), taker)
        case SilverBrought():
            holder = holder.with_coins(event.silver)
        case ItemDamaged():
            holder = holder.with_item(replace(holder.item(event.item), damage=event.damage))
        case ItemRepaired():
            holder = holder.with_item(replace(holder.item(event.item), damage=0))
            holder = holder.with_coins(-event.price)
        case ProvisionsUsed():
            pack = holder.item(event.item)
            holder = holder.with_item(replace(pack, uses=pack.uses - event.count))
            holder = replace(holder, meals=holder.meals + event.eaten)
        case _:
            assert_never(event)
    return party.with_characters(holder)


def _handed(party: Party, taker: Character, item: Item) -> Party:
    """What comes to hand in a fight need not be got out."""
    if party.fight:
        party = party.with_posture(taker.id, replace(party.posture(taker.id), ready=item.id))
    return party.with_characters(_counting_shots(replace(taker, items=(*taker.items, item))))


def _counting_shots(holder: Character) -> Character:
    for item in holder.items if holder.ammunition else ():
        if gear.is_weapon(item.kind) and not item.needs_ammunition:
            holder = holder.with_item(replace(item, needs_ammunition=True))
    return holder


def _others(holder: Character, id: str) -> tuple[Item, ...]:
    return tuple(item for item in holder.items if item.id != id)
