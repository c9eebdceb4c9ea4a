"""What the GM hands out, the silver that it is worth, and the score that this comes to."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import Amount, CharacterRef, Count, Name, Text
from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Character, Find
from domain.games.dungeon_plungin.items import gear, inventory, item_names
from domain.games.dungeon_plungin.items.inventory import KindRef, OwnItem, Slots, Uses
from domain.games.dungeon_plungin.items.item_events import Gain
from domain.games.dungeon_plungin.items.item_names import Thing
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

Scored = Literal["start", "got_out", "find", "import", "report"]


class AddItem(model.Command):
    """Hand a character something found or bought, or several with commas between."""

    type: Literal["add_item"] = "add_item"
    character: CharacterRef
    name: Name
    kind: Annotated[KindRef | None, Field(title="Kind", description="if its name does not say")] = (
        None
    )
    slots: Slots | None = None
    uses: Uses | None = None
    price: Count = 0

    sender = GM


class AwardTreasure(model.Command):
    """Award coins, or a named treasure with its worth in silver."""

    type: Literal["award_treasure"] = "award_treasure"
    character: CharacterRef
    silver: Annotated[Count, Field(title="Worth in silver")]
    name: Annotated[Name | None, Field(title="Name", description="blank for coins")] = None
    kind: Annotated[
        KindRef | None, Field(title="Kind", description="if it also serves as a weapon or the like")
    ] = None
    slots: Slots | None = None
    find: Annotated[
        bool | None,
        Field(title="It is the find of an escape", description="blank: yes, if outside with one"),
    ] = None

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


Command = AddItem | AwardTreasure | SellItem | SpendSilver


class SilverFound(model.Event):
    type: Literal["silver_found"] = "silver_found"
    character: str
    silver: int
    # It is an escape's find, which is scored as it is awarded and so is never fresh.
    scored: bool = False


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
    # What was added. The first rules did not say, as they scored all that was held.
    gained: int | None = None


Event = SilverFound | SilverSpent | TreasureSpotted | ScoreSet


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case AddItem():
            _add(act, command)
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


def _add(act: Act[Party], command: AddItem) -> None:
    id, kind, price = command.character, command.kind, command.price
    act.state.living(id).check_coins(price)
    named = [Thing(command.name, kind)] if kind else inventory.read(act, [command.name])
    coins = [thing.uses for thing in named if thing.kind == gear.COINS and thing.uses]
    things = named if kind else [thing for thing in named if thing.kind != gear.COINS]
    for nth, thing in enumerate(things):
        counted = replace(thing, uses=command.uses or thing.uses)
        how: Gain = "bought" if price else "found"
        inventory.gain(act, id, counted, how, slots=command.slots, price=0 if nth else price)
    if price and not things:
        act.emit(SilverSpent(character=id, silver=price))
    for silver in coins:
        _award(act, AwardTreasure(character=id, silver=silver))


def _award(act: Act[Party], command: AwardTreasure) -> None:
    finder, silver = act.state.character(command.character), command.silver
    version = VERSIONS[act.version]
    is_find = awaits_find(finder) if command.find is None else command.find
    if is_find and not finder.find:
        raise Refusal("no_find", f"{finder.name} has no find that awaits its award.")
    # A find can be awarded after its player has gone home.
    if not is_find:
        act.state.living(finder.id)
    if not silver and (command.name or not is_find):
        raise Refusal("worthless_treasure", "Treasure is worth at least 1 silver.")
    scored = is_find and version.scores_fresh_silver
    if name := command.name:
        kind = "plain" if version.reads_ordinary_names else item_names.by_last_word(name)
        thing = Thing(name, command.kind or kind)
        inventory.gain(
            act, finder.id, thing, "found", slots=command.slots, worth=silver, scored=scored
        )
    elif silver:
        act.emit(SilverFound(character=finder.id, silver=silver, scored=scored))
    if is_find:
        add_to_score(act, finder.id, silver, "find")


def awaits_find(finder: Character) -> bool:
    """Whether silver that comes to them now is taken for the find of their escape."""
    return bool(finder.find) and not finder.inside


def add_to_score(act: Act[Party], id: str, silver: int, why: Scored) -> None:
    gained = silver if VERSIONS[act.version].scores_fresh_silver else None
    score = act.state.characters[id].score + silver
    act.emit(ScoreSet(character=id, score=score, why=why, gained=gained))


def score_on_leaving(act: Act[Party], leaver: Character) -> None:
    """`leaver` is as they stood inside, while their silver was still fresh."""
    if not VERSIONS[act.version].scores_fresh_silver:
        if leaver.unscored:
            add_to_score(act, leaver.id, leaver.unscored, "start")
        act.emit(ScoreSet(character=leaver.id, score=leaver.silver, why="got_out"))
    elif leaver.fresh:
        add_to_score(act, leaver.id, leaver.fresh, "got_out")


def evolve(party: Party, event: Event) -> Party:
    holder = party.characters[event.character]
    match event:
        case SilverFound():
            fresh = holder.inside and not event.scored
            holder = holder.with_coins(event.silver, fresh=event.silver if fresh else 0)
        case SilverSpent():
            holder = holder.with_coins(-event.silver)
        case TreasureSpotted():
            holder = _with_finds(holder, event.find, 1)
        case ScoreSet():
            if event.why == "find" and holder.find:
                holder = _with_finds(holder, holder.find, -1)
            unscored = 0 if event.why == "start" else holder.unscored
            holder = replace(holder, score=event.score, unscored=unscored)
        case _:
            assert_never(event)
    return party.with_characters(holder)


def _with_finds(holder: Character, find: Find, by: int) -> Character:
    return replace(holder, finds={**holder.finds, find: holder.finds.get(find, 0) + by})
