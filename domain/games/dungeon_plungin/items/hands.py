"""What a character has in hand: choosing a weapon, getting an item out, and using one."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Roll, Throw
from domain.fields import CharacterRef, RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin.character import rolls
from domain.games.dungeon_plungin.character.sheet import BARE_HANDS, Character, Item
from domain.games.dungeon_plungin.items import gear, inventory, item_names
from domain.games.dungeon_plungin.items.inventory import OwnItem
from domain.games.dungeon_plungin.items.item_events import ItemEvent
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of


class Wield(model.Command):
    """Choose the weapon in hand."""

    type: Literal["wield"] = "wield"
    character: CharacterRef
    item: Annotated[OwnItem | None, Field(title="Weapon", description="blank for bare hands")] = (
        None
    )

    sender = player_of("character")


class Retrieve(model.Command):
    """In a fight, get an item out with 2d6 at or above its slot. A failure takes the turn."""

    type: Literal["retrieve"] = "retrieve"
    character: CharacterRef
    item: OwnItem
    faces: RealFaces = None

    sender = player_of("character")


class UseItem(model.Command):
    """Spend one use of a potion, a wand or the like. In a fight it takes the turn."""

    type: Literal["use_item"] = "use_item"
    character: CharacterRef
    item: OwnItem

    sender = player_of("character")


Command = Wield | Retrieve | UseItem


class Wielded(model.Event):
    type: Literal["wielded"] = "wielded"
    character: str
    item: str | None = None
    name: str | None = None


class RetrievalRolled(ItemEvent):
    type: Literal["retrieval_rolled"] = "retrieval_rolled"
    slot: int
    roll: Roll
    success: bool


class ItemUsed(ItemEvent):
    type: Literal["item_used"] = "item_used"
    left: int
    # As ammunition or oil, which takes no turn of its own.
    in_passing: bool = False


Event = Wielded | RetrievalRolled | ItemUsed


def is_out(party: Party, holder: Character, item: Item) -> bool:
    """Whether it can be used in a fight without rolling for it."""
    held = item == holder.weapon or item.kind == "shield" or item.lit
    return held or party.posture(holder.id).ready == item.id


def can_use(item: Item) -> bool:
    """A potion that came as treasure, or under earlier rules, has no count of its one use."""
    if not item.uses:
        return item.kind == "plain" and item_names.is_used_up(item.name)
    return item.kind not in (*gear.LIGHT_TOKENS, "provisions")


def better_weapon(party: Party, holder: Character) -> Item | None:
    """One that does more damage than that in hand, and that they have not already passed over."""

    def might(item: Item | None) -> int:
        return sum(party.row(item.kind if item else "unarmed").stamina)

    arms = (i for i in holder.items if gear.is_weapon(i.kind) and i.kind != "shield")
    arms = (i for i in arms if i.id not in holder.passed_over and not party.is_spent(holder, i))
    best = max(arms, key=might, default=None)
    return best if best and might(best) > might(holder.weapon) else None


def decide(act: Act[Party], command: Command) -> None:
    party, holder = act.state, act.state.able(command.character)
    match command:
        case Wield():
            item = holder.item(command.item) if command.item else None
            if item and not gear.is_weapon(item.kind):
                raise Refusal("not_a_weapon", f"{item.name} has no row in the damage tables.")
            _wield(act, holder, item)
        case Retrieve():
            _retrieve(act, holder, holder.item(command.item), command.faces)
        case UseItem():
            item = holder.item(command.item)
            if not (can_use(item) and (item.uses or VERSIONS[act.version].reads_more_names)):
                raise Refusal("no_uses", f"{item.name} has no uses to spend in that way.")
            if party.fight:
                party.check_moment(holder.id)
            use(act, holder.id, item, in_passing=False)
        case _:
            assert_never(command)


def _wield(act: Act[Party], holder: Character, item: Item | None) -> None:
    id, name = (item.id, item.name) if item else (None, None)
    act.emit(Wielded(character=holder.id, item=id, name=name))


def _retrieve(
    act: Act[Party], holder: Character, item: Item, faces: tuple[int, ...] | None
) -> None:
    act.state.fighting()
    act.state.check_moment(holder.id)
    if is_out(act.state, holder, item):
        raise Refusal("no_change", f"{holder.name} already has {item.name} to hand.")
    roll, slot = act.dice.roll(Throw("retrieval", 2, faces=faces)), holder.place_of(item)
    success = roll.total >= slot and roll.faces != rolls.ONES
    act.emit(
        RetrievalRolled(
            character=holder.id, item=item.id, name=item.name, slot=slot, roll=roll, success=success
        )
    )
    if success and gear.is_weapon(item.kind):
        _wield(act, holder, item)


def use(act: Act[Party], id: str, item: Item, *, in_passing: bool) -> None:
    left = max(item.uses - 1, 0)
    act.emit(ItemUsed(character=id, item=item.id, name=item.name, left=left, in_passing=in_passing))
    if not left:
        inventory.lose(act, id, item, "used_up")


def evolve(party: Party, event: Event) -> Party:
    holder = party.characters[event.character]
    match event:
        case Wielded():
            carried = frozenset(item.id for item in holder.items)
            holder = replace(holder, wielding=event.item or BARE_HANDS, passed_over=carried)
        case RetrievalRolled():
            if not event.success:
                return party.turn_taken(holder.id)
            return party.with_posture(
                holder.id, replace(party.posture(holder.id), ready=event.item)
            )
        case ItemUsed():
            holder = holder.with_item(replace(holder.item(event.item), uses=event.left))
            party = party if event.in_passing else party.turn_taken(holder.id)
        case _:
            assert_never(event)
    return party.with_characters(holder)
