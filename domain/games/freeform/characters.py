"""Characters: their making, their items and their deaths."""

from typing import Annotated, Literal, assert_never

from domain import model
from domain.fields import CharacterRef, Label, Name, Ref
from domain.frozen import replace
from domain.games.freeform.counters import check_receiver
from domain.games.freeform.state import Character, Item, Table
from domain.play.act import Act
from domain.play.characters import CharacterMade, NewAtTable, admit
from domain.refusal import Refusal
from domain.senders import GM, GM_OR_PLAYER, player_of

ITEMS_EACH = 100


class CreateCharacter(NewAtTable):
    """Add somebody to the table, under the name that its scores will show."""

    type: Literal["create_character"] = "create_character"

    sender = GM_OR_PLAYER


class AddItem(model.Command):
    """Hand a character something that was found, bought or won."""

    type: Literal["add_item"] = "add_item"
    character: CharacterRef
    name: Name

    sender = GM


class Give(model.Command):
    """Give an item to another character. Only the GM hands on what the dead carry."""

    type: Literal["give"] = "give"
    character: CharacterRef
    item: Annotated[Label, Ref("item", owner="character")]
    to: CharacterRef

    sender = player_of("character")


class LoseItem(model.Command):
    """An item is lost, sold or used up."""

    type: Literal["lose_item"] = "lose_item"
    character: CharacterRef
    item: Annotated[Label, Ref("item", owner="character")]

    sender = player_of("character")


class DeclareDead(model.Command):
    """Record a character's death."""

    type: Literal["declare_dead"] = "declare_dead"
    character: CharacterRef

    sender = GM


Command = CreateCharacter | AddItem | Give | LoseItem | DeclareDead


class CharacterCreated(CharacterMade):
    type: Literal["character_created"] = "character_created"


class ItemGained(model.Made):
    type: Literal["item_gained"] = "item_gained"
    character: str


class ItemMoved(model.Event):
    type: Literal["item_moved"] = "item_moved"
    character: str
    item: str
    name: str
    # Nobody, if it is lost.
    to: str | None = None


class Died(model.Event):
    type: Literal["died"] = "died"
    character: str


Event = CharacterCreated | ItemGained | ItemMoved | Died


def decide(act: Act[Table], command: Command) -> None:
    table = act.state
    match command:
        case CreateCharacter():
            id = admit(act, command.name)
            act.emit(CharacterCreated(id=id, name=command.name, player=command.player))
        case AddItem():
            gain(act, table.living(command.character).id, command.name)
        case Give() | LoseItem():
            id, to = command.character, command.to if isinstance(command, Give) else None
            item = table.present(id).item(command.item)
            if to:
                check_receiver(table, id, to)
                _check_room(table.characters[to])
            act.emit(ItemMoved(character=id, item=item.id, name=item.name, to=to))
        case DeclareDead():
            act.emit(Died(character=table.living(command.character).id))
        case _:
            assert_never(command)


def gain(act: Act[Table], id: str, name: str) -> None:
    _check_room(act.state.characters[id])
    act.emit(ItemGained(id=act.new_id("item", name), name=name, character=id))


def _check_room(character: Character) -> None:
    if len(character.items) >= ITEMS_EACH:
        raise Refusal("too_many_items", f"The limit is {ITEMS_EACH} items each.")


def evolve(table: Table, event: Event) -> Table:
    match event:
        case CharacterCreated():
            made = Character(id=event.id, name=event.name, player=event.player)
            return table.with_characters(made)
        case ItemGained():
            return _holding(table, event.character, Item(event.id, event.name))
        case ItemMoved():
            giver = table.characters[event.character]
            kept = tuple(item for item in giver.items if item.id != event.item)
            table = table.with_characters(replace(giver, items=kept))
            return _holding(table, event.to, Item(event.item, event.name)) if event.to else table
        case Died():
            return table.with_characters(replace(table.characters[event.character], dead=True))
        case _:
            assert_never(event)


def _holding(table: Table, id: str, item: Item) -> Table:
    holder = table.characters[id]
    return table.with_characters(replace(holder, items=(*holder.items, item)))
