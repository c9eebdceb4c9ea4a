"""What a recovery sells: healing, RENOWN, Treasures and levels. The Reviled pay double."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import Amount, CharacterRef, Name, Text
from domain.frozen import replace
from domain.games.speed_dungeon import belongings, bonds, offers
from domain.games.speed_dungeon.characters import settle, with_dice
from domain.games.speed_dungeon.state import Character, Offer, Party, Stat
from domain.names import counted, listed
from domain.play.act import Act
from domain.play.characters import TwoPlayers
from domain.refusal import Refusal
from domain.senders import player_of


class Heal(model.Command):
    """Buy back lost dice, paid for by the patient or by a `payer`."""

    type: Literal["heal"] = "heal"
    character: CharacterRef
    stat: Stat
    dice: Annotated[Amount, Field(title="Dice to buy back")]
    payer: CharacterRef | None = None

    sender = player_of("payer", "character")


class BuyRenown(model.Command):
    """Buy a bundle of RENOWN: by the book, 1, 5, 15 or 50."""

    type: Literal["buy_renown"] = "buy_renown"
    character: CharacterRef
    renown: Annotated[Amount, Field(title="RENOWN")]

    sender = player_of("character")


class BuyTreasure(model.Command):
    """Buy a Treasure for the next dungeon."""

    type: Literal["buy_treasure"] = "buy_treasure"
    character: CharacterRef
    treasure: Name

    sender = player_of("character")


class KeepTreasure(model.Command):
    """Make a Treasure permanent."""

    type: Literal["keep_treasure"] = "keep_treasure"
    character: CharacterRef
    treasure: belongings.OwnTreasure

    sender = player_of("character")


class LevelUp(TwoPlayers):
    """Spend EXP on a level: one more re-roll, or training in a stat. It may reforge a bond."""

    type: Literal["level_up"] = "level_up"
    character: CharacterRef
    train: Annotated[
        Stat | None, Field(title="Train a stat", description="blank for one more re-roll")
    ] = None
    reforge: Annotated[CharacterRef | None, Field(title="Reforge the broken bond with")] = None
    description: Annotated[Text | None, Field(title="The reforged bond, in words")] = None

    sender = player_of("character")

    def counterpart(self) -> str | None:
        return self.reforge


Command = Heal | BuyRenown | BuyTreasure | KeepTreasure | LevelUp


class Purchase(model.Event):
    character: str
    price: int
    reviled: bool


class Healed(Purchase):
    type: Literal["healed"] = "healed"
    stat: Stat
    dice: int
    payer: str


class RenownBought(Purchase):
    type: Literal["renown_bought"] = "renown_bought"
    renown: int


class LevelGained(Purchase):
    type: Literal["level_gained"] = "level_gained"
    level: int
    exp: int
    trained: Stat | None = None


Event = Healed | RenownBought | LevelGained


def price_for(character: Character, usual: int) -> int:
    return usual * 2 if character.reviled else usual


def _charge(buyer: Character, usual: int, what: str, payer: Character | None = None) -> int:
    price = price_for(buyer, usual)
    why = f" while {buyer.name} is Reviled" if buyer.reviled else ""
    (payer or buyer).check_loot(price, f"{what} costs {price} LOOT{why}")
    return price


def decide(act: Act[Party], command: Command) -> None:
    party = act.state
    party.check_place("recovery", "Levelling" if isinstance(command, LevelUp) else "Buying")
    buyer = party.living(command.character)
    match command:
        case Heal():
            _heal(act, buyer, command)
        case BuyRenown():
            _buy_renown(act, buyer, command.renown)
        case BuyTreasure():
            price = _charge(buyer, party.options.treasure_price, "A Treasure")
            permanent = party.options.bought_treasure_permanent
            belongings.gain(
                act, buyer.id, command.treasure, "bought", permanent=permanent, price=price
            )
        case KeepTreasure():
            _keep(act, buyer, command.treasure)
        case LevelUp():
            _level_up(act, buyer, command)
        case _:
            assert_never(command)
    settle(act, buyer.id)


def _heal(act: Act[Party], patient: Character, command: Heal) -> None:
    payer = act.state.living(command.payer or patient.id)
    lost = patient.stats[command.stat].max - patient.stats[command.stat].dice
    if command.dice > lost:
        missing = counted(lost, f"{command.stat} die", f"{command.stat} dice")
        raise Refusal(
            "nothing_to_heal", f"{patient.name} is missing {missing}, not {command.dice}."
        )
    what = f"Healing {counted(command.dice, 'die', 'dice')}"
    act.emit(
        Healed(
            character=patient.id,
            stat=command.stat,
            dice=command.dice,
            payer=payer.id,
            price=_charge(patient, act.state.options.die_price * command.dice, what, payer),
            reviled=patient.reviled,
        )
    )


def _buy_renown(act: Act[Party], buyer: Character, renown: int) -> None:
    prices = act.state.options.renown_prices()
    if renown not in prices:
        bundles = listed(map(str, prices), "or")
        raise Refusal("no_such_bundle", f"RENOWN is sold as {bundles}, not {renown}.")
    price = _charge(buyer, prices[renown], f"{renown} RENOWN")
    act.emit(RenownBought(character=buyer.id, renown=renown, price=price, reviled=buyer.reviled))


def _keep(act: Act[Party], holder: Character, id: str) -> None:
    treasure = holder.treasure(id)
    if treasure.permanent:
        raise Refusal("already_permanent", f"{holder.name}'s {treasure.name} is permanent already.")
    act.emit(
        belongings.TreasureKept(
            character=holder.id,
            treasure=id,
            name=treasure.name,
            price=_charge(holder, act.state.options.keeping_price, "Keeping a Treasure"),
            reviled=holder.reviled,
        )
    )


def _level_up(act: Act[Party], character: Character, command: LevelUp) -> None:
    id, other, description = character.id, command.reforge, command.description
    options = act.state.options
    if character.exp < options.level_exp:
        raise Refusal(
            "not_enough_exp",
            f"A level costs {options.level_exp} EXP; {character.name} has {character.exp}.",
        )
    if description and not other:
        raise Refusal("no_bond_named", "Name the bond to reforge, or leave out its description.")
    act.emit(
        LevelGained(
            character=id,
            level=character.level + 1,
            exp=options.level_exp,
            trained=command.train,
            price=_charge(character, options.training_price, "Training") if command.train else 0,
            reviled=character.reviled,
        )
    )
    if other and command.offer:
        bonds.check_reforge(act.state, id, other)
        offer = Offer(kind="reforge", character=id, to=other)
        offers.make(act, replace(offer, description=description))
    elif other:
        bonds.reforge(act, id, other, description)


def evolve(party: Party, event: Event) -> Party:
    payer = party.characters[event.payer if isinstance(event, Healed) else event.character]
    party = party.with_characters(replace(payer, loot=payer.loot - event.price))
    character = party.characters[event.character]
    match event:
        case Healed():
            character = with_dice(character, event.stat, event.dice)
        case RenownBought():
            character = replace(character, renown=character.renown + event.renown)
        case LevelGained():
            character = replace(character, level=event.level, exp=character.exp - event.exp)
            if event.trained:
                character = with_dice(character, event.trained, 1, max=1)
            else:
                character = replace(character, max_rerolls=character.max_rerolls + 1)
        case _:
            assert_never(event)
    return party.with_characters(character)
