"""LOOT and Treasures: gained, handed over, lost and lapsed."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import Amount, CharacterRef, Label, Ref
from domain.frozen import replace
from domain.games.speed_dungeon.state import Character, Party, Treasure
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of

TREASURES_EACH = 100

OwnTreasure = Annotated[Label, Ref("treasure", owner="character")]
Transfer = Literal["gift", "swap", "theft", "body"]
Gain = Literal["found", "bought", "granted"]


class Give(model.Command):
    """Give LOOT or a Treasure to another character. Only the GM hands on what the dead carry."""

    type: Literal["give"] = "give"
    character: CharacterRef
    to: CharacterRef
    loot: Annotated[Amount | None, Field(title="LOOT")] = None
    treasure: OwnTreasure | None = None

    sender = player_of("character")


class LootMoved(model.Event):
    type: Literal["loot_moved"] = "loot_moved"
    character: str
    to: str
    loot: int
    how: Transfer


class TreasureMoved(model.Event):
    type: Literal["treasure_moved"] = "treasure_moved"
    character: str
    to: str
    treasure: str
    name: str
    how: Transfer


class TreasureGained(model.Made):
    type: Literal["treasure_gained"] = "treasure_gained"
    character: str
    how: Gain
    permanent: bool = False
    dungeon: str | None = None
    price: int = 0
    reviled: bool = False


class TreasureAssigned(model.Event):
    type: Literal["treasure_assigned"] = "treasure_assigned"
    character: str
    treasure: str
    name: str
    dungeon: str


class TreasureKept(model.Event):
    type: Literal["treasure_kept"] = "treasure_kept"
    character: str
    treasure: str
    name: str
    price: int
    reviled: bool


class TreasureLost(model.Event):
    type: Literal["treasure_lost"] = "treasure_lost"
    character: str
    treasure: str
    name: str
    how: Literal["consequence", "lapsed"]


Event = LootMoved | TreasureMoved | TreasureGained | TreasureAssigned | TreasureKept | TreasureLost


def decide(act: Act[Party], command: Give) -> None:
    giver = act.state.present(command.character)
    if not command.loot and not command.treasure:
        raise Refusal("nothing_given", "Name some LOOT or a Treasure to give.")
    how: Transfer = "body" if giver.dead else "gift"
    hand_over(act, giver.id, command.to, command.loot or 0, command.treasure, how)


def check_two(party: Party, one: str, other: str) -> None:
    if one == other:
        raise Refusal("same_character", f"That takes someone besides {party.character(one).name}.")


def check_holds(giver: Character, loot: int, treasure: str | None) -> None:
    giver.check_loot(loot, f"That takes {loot} LOOT")
    if treasure:
        giver.treasure(treasure)


def hand_over(
    act: Act[Party], character: str, to: str, loot: int, treasure: str | None, how: Transfer
) -> None:
    giver, receiver = act.state.present(character), act.state.living(to)
    check_two(act.state, character, to)
    check_holds(giver, loot, treasure)
    if loot:
        act.emit(LootMoved(character=character, to=to, loot=loot, how=how))
    if treasure:
        _check_room(receiver)
        name = giver.treasure(treasure).name
        act.emit(TreasureMoved(character=character, to=to, treasure=treasure, name=name, how=how))


def gain(
    act: Act[Party], id: str, name: str, how: Gain, *, permanent: bool = False, price: int = 0
) -> None:
    party, character = act.state, act.state.living(id)
    _check_room(character)
    for_next = how == "bought" or (how == "granted" and party.place != "dungeon")
    act.emit(
        TreasureGained(
            id=act.new_id("treasure", name),
            name=name,
            character=id,
            how=how,
            permanent=permanent,
            dungeon=None if for_next else party.current,
            price=price,
            reviled=how == "bought" and character.reviled,
        )
    )


def find_elsewhere(act: Act[Party], id: str, name: str) -> None:
    """A Treasure from a dungeon that the ledger never saw. It lasts for the next that it does."""
    _check_room(act.state.characters[id])
    act.emit(TreasureGained(id=act.new_id("treasure", name), name=name, character=id, how="found"))


def _check_room(character: Character) -> None:
    if len(character.treasures) >= TREASURES_EACH:
        raise Refusal("too_many_treasures", f"The limit is {TREASURES_EACH} Treasures each.")


def carry_into(act: Act[Party], dungeon: str) -> None:
    """Entering a dungeon claims the Treasures that had none, and ends those of any other."""
    for character in act.state.characters.values():
        for held in () if character.away else character.treasures:
            if held.permanent or held.dungeon == dungeon:
                continue
            which = {"character": character.id, "treasure": held.id, "name": held.name}
            if held.dungeon is None:
                act.emit(TreasureAssigned.model_validate({**which, "dungeon": dungeon}))
            else:
                act.emit(TreasureLost.model_validate({**which, "how": "lapsed"}))


def evolve(party: Party, event: Event) -> Party:
    holder = party.characters[event.character]
    match event:
        case LootMoved():
            receiver = party.characters[event.to]
            return party.with_characters(
                replace(holder, loot=holder.loot - event.loot),
                replace(receiver, loot=receiver.loot + event.loot),
            )
        case TreasureMoved():
            receiver = party.characters[event.to]
            received = (*receiver.treasures, holder.treasure(event.treasure))
            return party.with_characters(
                _without(holder, event.treasure), replace(receiver, treasures=received)
            )
        case TreasureGained():
            new = Treasure(event.id, event.name, event.permanent, event.dungeon)
            holder = replace(
                holder, treasures=(*holder.treasures, new), loot=holder.loot - event.price
            )
        case TreasureAssigned():
            holder = _with(holder, replace(holder.treasure(event.treasure), dungeon=event.dungeon))
        case TreasureKept():
            holder = _with(holder, replace(holder.treasure(event.treasure), permanent=True))
            holder = replace(holder, loot=holder.loot - event.price)
        case TreasureLost():
            holder = _without(holder, event.treasure)
        case _:
            assert_never(event)
    return party.with_characters(holder)


def _with(holder: Character, changed: Treasure) -> Character:
    treasures = tuple(changed if t.id == changed.id else t for t in holder.treasures)
    return replace(holder, treasures=treasures)


def _without(holder: Character, id: str) -> Character:
    return replace(holder, treasures=tuple(t for t in holder.treasures if t.id != id))
