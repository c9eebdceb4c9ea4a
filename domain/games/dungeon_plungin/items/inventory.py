"""The ordered inventory: things gained, moved, handed over, used up and lost."""

from collections.abc import Iterable
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.checks import Between
from domain.fields import Amount, CharacterRef, Count, Label, Name, Ref
from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Character, Item
from domain.games.dungeon_plungin.items import gear, item_names
from domain.games.dungeon_plungin.items.gear import Kind
from domain.games.dungeon_plungin.items.item_events import (
    Gain,
    ItemChanged,
    ItemGained,
    ItemGiven,
    ItemLost,
    ItemMoved,
    ItemRepaired,
    Loss,
    ProvisionsUsed,
    SilverGiven,
)
from domain.games.dungeon_plungin.items.item_names import Thing
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

ITEMS_EACH = 60

OwnItem = Annotated[Label, Ref("item", owner="character")]
Slots = Annotated[int, Between(0, 24)]
Uses = Annotated[int, Between(1, 999)]
KindRef = Annotated[Label, Ref("kind")]


class ChangeItem(model.Command):
    """Change what an item is taken for, or its name, slots or uses."""

    type: Literal["change_item"] = "change_item"
    character: CharacterRef
    item: OwnItem
    kind: KindRef | None = None
    name: Annotated[Name | None, Field(title="New name")] = None
    slots: Slots | None = None
    uses: Uses | None = None

    sender = GM


class DropItem(model.Command):
    """Leave an item behind for good."""

    type: Literal["drop_item"] = "drop_item"
    character: CharacterRef
    item: OwnItem

    sender = player_of("character")


class MoveItem(model.Command):
    """Repack an item to a place in the list, 1 being the top. A weapon put on top is in hand."""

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


Command = ChangeItem | DropItem | MoveItem | Give | RepairItem


def decide(act: Act[Party], command: Command) -> None:
    if isinstance(command, Give):
        _give(act, command)
        return
    holder = act.state.living(command.character)
    match command:
        case ChangeItem():
            _change(act, holder, command)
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


def read(act: Act[Party], lines: Iterable[str]) -> list[Thing]:
    """What these lines name, with each copy listed by itself."""
    if not VERSIONS[act.version].reads_ordinary_names:
        return [Thing(line, item_names.by_last_word(line)) for line in lines]
    own = {weapon.name: id for id, weapon in act.state.weapons.items()}
    vocabulary = item_names.Vocabulary(own, VERSIONS[act.version].reads_more_names)
    things = [thing for line in lines for thing in item_names.read(line, vocabulary)]
    check_count(sum(thing.copies for thing in things))
    return [thing for thing in things for _ in range(thing.copies)]


class TakenFor(model.Model):
    """What a name was read as, before anybody holds the item."""

    name: str
    kind: Kind
    kind_name: str | None = None
    slots: int
    uses: int


def taken_for(party: Party, thing: Thing) -> TakenFor:
    return TakenFor(
        name=thing.name,
        kind=thing.kind,
        kind_name=party.own_name(thing.kind),
        slots=_slots(party, thing.kind),
        uses=thing.uses or _uses(party, thing.kind),
    )


def _slots(party: Party, kind: Kind) -> int:
    if kind in gear.ARMOUR:
        return 2 * gear.ARMOUR[kind]
    return 2 if gear.is_weapon(kind) and party.row(kind).two_handed else 1


def _uses(party: Party, kind: Kind) -> int:
    """A new light's tokens, or the meals in a new pack of provisions."""
    return gear.PROVISIONS if kind == "provisions" else party.options.light_tokens(kind)


def _change(act: Act[Party], holder: Character, command: ChangeItem) -> None:
    party, old = act.state, holder.item(command.item)
    new = replace(old, name=command.name or old.name)
    if command.kind and command.kind != old.kind:
        party.check_kind(kind := command.kind)
        # Arrows stay counted, but a torch's tokens mean nothing to a club.
        uses = _uses(party, kind) or (0 if _uses(party, old.kind) else old.uses)
        new = replace(new, kind=kind, slots=_slots(party, kind), uses=uses)
    slots = new.slots if command.slots is None else command.slots
    new = replace(new, slots=slots, uses=command.uses or new.uses)
    if new == old:
        raise Refusal("no_change", f"That would change nothing about {old.name}.")
    act.emit(
        ItemChanged(
            character=holder.id,
            item=old.id,
            name=new.name,
            former=old.name,
            kind=new.kind,
            kind_name=party.own_name(new.kind),
            slots=new.slots,
            uses=new.uses,
        )
    )


def _give(act: Act[Party], command: Give) -> None:
    giver, taker = act.state.present(command.character), act.state.living(command.to)
    if giver.id == taker.id:
        raise Refusal("same_character", f"That takes someone besides {giver.name}.")
    if not command.item and not command.silver:
        raise Refusal("nothing_given", "Name an item or some silver to give.")
    if not giver.dead:
        act.state.check_together(giver.id, taker.id)
    elif VERSIONS[act.version].keeps_the_threshold:
        item = giver.item(command.item) if command.item else None
        if not can_inherit(act.state, giver, taker, item, coins=bool(command.silver)):
            where = "in" if not taker.inside else "outside"
            raise Refusal(
                "not_together", f"That lies {where} the dungeon, where {taker.name} is not."
            )
    if command.silver:
        giver.check_coins(command.silver)
        act.emit(SilverGiven(character=giver.id, to=taker.id, silver=command.silver))
    if command.item:
        item = giver.item(command.item)
        check_count(len(taker.items) + 1)
        act.emit(
            ItemGiven(
                character=giver.id, to=taker.id, item=item.id, name=item.name, worth=item.worth
            )
        )


def can_inherit(
    party: Party, dead: Character, heir: Character, item: Item | None, *, coins: bool
) -> bool:
    """This delve's dead lie where they fell. Any fresh silver of the dead waits in a dungeon."""
    if party.delve and dead.id in party.delve.entrants:
        return party.are_together(dead.id, heir.id)
    return heir.inside or not ((item and item.fresh and item.worth) or (coins and dead.fresh_coins))


def check_count(items: int) -> None:
    if items > ITEMS_EACH:
        raise Refusal("too_many_items", f"The limit is {ITEMS_EACH} items each.")


def gain(
    act: Act[Party],
    id: str,
    thing: Thing,
    how: Gain,
    *,
    slots: int | None = None,
    worth: int = 0,
    price: int = 0,
    scored: bool = False,
) -> None:
    party, name, kind = act.state, thing.name, thing.kind
    check_count(len(party.characters[id].items) + 1)
    party.check_kind(kind)
    if thing.uses and not _uses(party, kind) and not VERSIONS[act.version].reads_ordinary_names:
        raise Refusal("no_uses", f"Only lights and provisions have uses, and {name} is neither.")
    act.emit(
        ItemGained(
            id=act.new_id("item", name),
            name=name,
            character=id,
            how=how,
            kind=kind,
            kind_name=party.own_name(kind),
            slots=_slots(party, kind) if slots is None else slots,
            uses=thing.uses or _uses(party, kind),
            worth=worth,
            price=price,
            scored=scored,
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
