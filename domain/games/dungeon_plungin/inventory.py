"""The ordered inventory: things gained, moved, handed over, used up and lost."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.checks import Between
from domain.fields import Amount, CharacterRef, Count, Label, Name, Ref
from domain.frozen import replace
from domain.games.dungeon_plungin import gear
from domain.games.dungeon_plungin.gear import Kind
from domain.games.dungeon_plungin.state import Character, Item, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

ITEMS_EACH = 60

OwnItem = Annotated[Label, Ref("item", owner="character")]
Slots = Annotated[int, Between(0, 24)]
Uses = Annotated[int, Between(1, 24)]
Gain = Literal["kit", "found", "bought"]
Loss = Literal["dropped", "sold", "used_up", "destroyed", "shattered"]


class AddItem(model.Command):
    """Hand a character something found or bought. Its name settles its kind, unless told."""

    type: Literal["add_item"] = "add_item"
    character: CharacterRef
    name: Name
    kind: Annotated[Kind | None, Field(title="Kind", description="if its name does not say")] = None
    slots: Slots | None = None
    uses: Uses | None = None
    price: Count = 0

    sender = GM


class DropItem(model.Command):
    """Leave an item behind for good."""

    type: Literal["drop_item"] = "drop_item"
    character: CharacterRef
    item: OwnItem

    sender = player_of("character")


class MoveItem(model.Command):
    """Repack an item to a place in the list, 1 being the top. The topmost weapon is in hand."""

    type: Literal["move_item"] = "move_item"
    character: CharacterRef
    item: OwnItem
    position: Annotated[int, Between(1, ITEMS_EACH), Field(title="New place in the list")] = 1

    sender = player_of("character")


class Give(model.Command):
    """Give an item or silver to another character. Only the GM hands on what the dead carry."""

    type: Literal["give"] = "give"
    character: CharacterRef
    to: CharacterRef
    item: OwnItem | None = None
    silver: Amount | None = None

    sender = player_of("character")


class RepairItem(model.Command):
    """Mend a damaged sword."""

    type: Literal["repair_item"] = "repair_item"
    character: CharacterRef
    item: OwnItem
    price: Count = 0

    sender = GM


Command = AddItem | DropItem | MoveItem | Give | RepairItem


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
    | ItemLost
    | ItemMoved
    | ItemGiven
    | SilverGiven
    | ItemDamaged
    | ItemRepaired
    | ProvisionsUsed
)


def decide(act: Act[Party], command: Command) -> None:
    if isinstance(command, Give):
        _give(act, command)
        return
    holder = act.state.living(command.character)
    match command:
        case AddItem():
            holder.check_coins(command.price)
            how: Gain = "bought" if command.price else "found"
            kind, slots, uses, price = command.kind, command.slots, command.uses, command.price
            gain(act, holder.id, command.name, how, kind=kind, slots=slots, uses=uses, price=price)
        case DropItem():
            lose(act, holder.id, act.state.able(holder.id).item(command.item), "dropped")
        case MoveItem():
            item = act.state.able(holder.id).item(command.item)
            position = min(command.position, len(holder.items))
            act.emit(
                ItemMoved(character=holder.id, item=item.id, name=item.name, position=position)
            )
        case RepairItem():
            item, price = holder.item(command.item), command.price
            if not item.damage:
                raise Refusal("not_damaged", f"{holder.name}'s {item.name} is not damaged.")
            holder.check_coins(price)
            act.emit(ItemRepaired(character=holder.id, item=item.id, name=item.name, price=price))
        case _:
            assert_never(command)


def _give(act: Act[Party], command: Give) -> None:
    giver, taker = act.state.present(command.character), act.state.living(command.to)
    if giver.id == taker.id:
        raise Refusal("same_character", f"That takes someone besides {giver.name}.")
    if not command.item and not command.silver:
        raise Refusal("nothing_given", "Name an item or some silver to give.")
    if not giver.dead and giver.inside != taker.inside:
        raise Refusal("not_together", f"Only one of {giver.name} and {taker.name} is inside.")
    if command.silver:
        giver.check_coins(command.silver)
        act.emit(SilverGiven(character=giver.id, to=taker.id, silver=command.silver))
    if command.item:
        item = giver.item(command.item)
        _check_room(taker)
        act.emit(
            ItemGiven(
                character=giver.id, to=taker.id, item=item.id, name=item.name, worth=item.worth
            )
        )


def _check_room(character: Character) -> None:
    if len(character.items) >= ITEMS_EACH:
        raise Refusal("too_many_items", f"The limit is {ITEMS_EACH} items each.")


def gain(
    act: Act[Party],
    id: str,
    name: str,
    how: Gain,
    *,
    kind: Kind | None = None,
    slots: int | None = None,
    uses: int | None = None,
    worth: int = 0,
    price: int = 0,
) -> None:
    _check_room(act.state.characters[id])
    kind = kind or gear.kind_named(name)
    if uses and not gear.uses(kind):
        raise Refusal("no_uses", f"Only lights and provisions have uses, and {name} is neither.")
    act.emit(
        ItemGained(
            id=act.new_id("item", name),
            name=name,
            character=id,
            how=how,
            kind=kind,
            slots=gear.slots(kind) if slots is None else slots,
            uses=uses or gear.uses(kind),
            worth=worth,
            price=price,
        )
    )


def lose(act: Act[Party], id: str, item: Item, how: Loss, price: int = 0) -> None:
    act.emit(
        ItemLost(character=id, item=item.id, name=item.name, how=how, worth=item.worth, price=price)
    )


def use_provisions(act: Act[Party], id: str, count: int, *, eaten: bool) -> None:
    for pack in act.state.characters[id].items:
        if pack.kind == "provisions" and (used := min(count, pack.uses)):
            count -= used
            act.emit(
                ProvisionsUsed(character=id, item=pack.id, name=pack.name, count=used, eaten=eaten)
            )
            if used == pack.uses:
                lose(act, id, pack, "used_up")


def evolve(party: Party, event: Event) -> Party:
    holder = party.characters[event.character]
    match event:
        case ItemGained():
            new = Item(event.id, event.name, event.kind, event.slots, event.uses, event.worth)
            holder = replace(holder, items=(*holder.items, new), coins=holder.coins - event.price)
        case ItemLost():
            items = _others(holder, event.item)
            holder = replace(holder, items=items, coins=holder.coins + event.price)
        case ItemMoved():
            items, at = _others(holder, event.item), event.position - 1
            holder = replace(holder, items=(*items[:at], holder.item(event.item), *items[at:]))
        case ItemGiven():
            taker = party.characters[event.to]
            taker = replace(taker, items=(*taker.items, holder.item(event.item)))
            return party.with_characters(replace(holder, items=_others(holder, event.item)), taker)
        case SilverGiven():
            taker = party.characters[event.to]
            taker = replace(taker, coins=taker.coins + event.silver)
            return party.with_characters(replace(holder, coins=holder.coins - event.silver), taker)
        case ItemDamaged():
            holder = holder.with_item(replace(holder.item(event.item), damage=event.damage))
        case ItemRepaired():
            holder = holder.with_item(replace(holder.item(event.item), damage=0))
            holder = replace(holder, coins=holder.coins - event.price)
        case ProvisionsUsed():
            pack = holder.item(event.item)
            holder = holder.with_item(replace(pack, uses=pack.uses - event.count))
            holder = replace(holder, meals=holder.meals + event.eaten)
        case _:
            assert_never(event)
    return party.with_characters(holder)


def _others(holder: Character, id: str) -> tuple[Item, ...]:
    return tuple(item for item in holder.items if item.id != id)
