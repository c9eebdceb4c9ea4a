"""Silver and treasure, and the score that they come to."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import Amount, CharacterRef, Count, Name, Text
from domain.frozen import replace
from domain.games.dungeon_plungin import inventory
from domain.games.dungeon_plungin.inventory import OwnItem, Slots
from domain.games.dungeon_plungin.state import Find, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

Scored = Literal["start", "got_out", "find", "import"]


class AwardTreasure(model.Command):
    """Award coins, or a named treasure with its worth in silver."""

    type: Literal["award_treasure"] = "award_treasure"
    character: CharacterRef
    silver: Annotated[Count, Field(title="Worth in silver")]
    name: Annotated[Name | None, Field(title="Name", description="blank for coins")] = None
    slots: Slots | None = None

    sender = GM


class SellItem(model.Command):
    """Turn an item into coin: at its worth, unless the GM names a price."""

    type: Literal["sell_item"] = "sell_item"
    character: CharacterRef
    item: OwnItem
    price: Count | None = None

    sender = GM


class SpendSilver(model.Command):
    """Spend coins on something that takes no slot."""

    type: Literal["spend_silver"] = "spend_silver"
    character: CharacterRef
    silver: Amount
    on: Annotated[Text | None, Field(title="Spent on")] = None

    sender = player_of("character")


Command = AwardTreasure | SellItem | SpendSilver


class SilverFound(model.Event):
    type: Literal["silver_found"] = "silver_found"
    character: str
    silver: int


class SilverSpent(model.Event):
    type: Literal["silver_spent"] = "silver_spent"
    character: str
    silver: int
    on: str | None = None


class TreasureSpotted(model.Event):
    type: Literal["treasure_spotted"] = "treasure_spotted"
    character: str
    find: Find


class ScoreSet(model.Event):
    type: Literal["score_set"] = "score_set"
    character: str
    score: int
    why: Scored


Event = SilverFound | SilverSpent | TreasureSpotted | ScoreSet


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case AwardTreasure():
            _award(act, command)
        case SellItem():
            item = act.state.living(command.character).item(command.item)
            price = item.worth if command.price is None else command.price
            inventory.lose(act, command.character, item, "sold", price)
        case SpendSilver():
            act.state.able(command.character).check_coins(command.silver)
            act.emit(SilverSpent(character=command.character, silver=command.silver, on=command.on))
        case _:
            assert_never(command)


def _award(act: Act[Party], command: AwardTreasure) -> None:
    finder, silver = act.state.character(command.character), command.silver
    # A find can be awarded after its player has gone home.
    if not finder.find:
        act.state.living(finder.id)
    if not silver and (command.name or not finder.find):
        raise Refusal("worthless_treasure", "Treasure is worth at least 1 silver.")
    if command.name:
        inventory.gain(act, finder.id, command.name, "found", slots=command.slots, worth=silver)
    elif silver:
        act.emit(SilverFound(character=finder.id, silver=silver))
    settle_find(act, finder.id, silver)


def settle_find(act: Act[Party], id: str, silver: int) -> None:
    """What was found on the way out was held on getting out, however late the GM prices it."""
    if (finder := act.state.characters[id]).find:
        act.emit(ScoreSet(character=id, score=finder.score + silver, why="find"))


def evolve(party: Party, event: Event) -> Party:
    holder = party.characters[event.character]
    match event:
        case SilverFound():
            holder = replace(holder, coins=holder.coins + event.silver)
        case SilverSpent():
            holder = replace(holder, coins=holder.coins - event.silver)
        case TreasureSpotted():
            holder = replace(holder, find=event.find)
        case ScoreSet():
            find = None if event.why == "find" else holder.find
            unscored = 0 if event.why == "start" else holder.unscored
            holder = replace(holder, score=event.score, find=find, unscored=unscored)
        case _:
            assert_never(event)
    return party.with_characters(holder)
