"""Swaps, and the answers to every kind of offer."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import Amount, CharacterRef, Label, RealFaces, RealHits, Ref
from domain.games.speed_dungeon import belongings, bonds, offers, pools
from domain.games.speed_dungeon.state import Offer, Party
from domain.play.act import Act
from domain.play.characters import TwoPlayers
from domain.refusal import Refusal
from domain.senders import player_of

OfferRef = Annotated[Label, Ref("offer")]
OthersTreasure = Annotated[Label, Ref("treasure", owner="other")]


class Swap(TwoPlayers):
    """Trade LOOT or a Treasure for another character's."""

    type: Literal["swap"] = "swap"
    character: CharacterRef
    other: Annotated[CharacterRef, Field(alias="with")]
    loot: Annotated[Amount | None, Field(title="LOOT given")] = None
    treasure: Annotated[belongings.OwnTreasure | None, Field(title="Treasure given")] = None
    for_loot: Annotated[Amount | None, Field(title="LOOT in return")] = None
    for_treasure: Annotated[OthersTreasure | None, Field(title="Treasure in return")] = None

    sender = player_of("character")

    def counterpart(self) -> str:
        return self.other


class AcceptOffer(model.Command):
    """Accept a bond's re-roll, a swap or a reforging. A re-roll may report its dice."""

    type: Literal["accept_offer"] = "accept_offer"
    character: CharacterRef
    offer: OfferRef
    faces: RealFaces = None
    hits: RealHits = None

    sender = player_of("character")


class DeclineOffer(model.Command):
    """Decline an offer, or withdraw your own."""

    type: Literal["decline_offer"] = "decline_offer"
    character: CharacterRef
    offer: OfferRef

    sender = player_of("character")


Command = Swap | AcceptOffer | DeclineOffer


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case Swap():
            _propose(act, command)
        case AcceptOffer():
            _accept(act, command)
        case DeclineOffer():
            offer = _offer(act.state, command.offer, command.character, or_from=True)
            how: offers.Ending = "declined" if command.character == offer.to else "withdrawn"
            act.emit(offers.OfferClosed(offer=offer, how=how))
        case _:
            assert_never(command)


def _propose(act: Act[Party], command: Swap) -> None:
    swap = Offer(
        kind="swap",
        character=command.character,
        to=command.other,
        loot=command.loot or 0,
        treasure=command.treasure,
        for_loot=command.for_loot or 0,
        for_treasure=command.for_treasure,
    )
    if not (swap.loot or swap.treasure) or not (swap.for_loot or swap.for_treasure):
        raise Refusal("one_sided_swap", "A swap names something from each side.")
    if command.offer:
        _check_swap(act.state, swap)
        offers.make(act, swap)
    else:
        _swap(act, swap)


def _check_swap(party: Party, swap: Offer) -> None:
    belongings.check_two(party, swap.character, swap.to)
    belongings.check_holds(party.living(swap.character), swap.loot, swap.treasure)
    belongings.check_holds(party.living(swap.to), swap.for_loot, swap.for_treasure)


def _swap(act: Act[Party], swap: Offer) -> None:
    _check_swap(act.state, swap)
    belongings.hand_over(act, swap.character, swap.to, swap.loot, swap.treasure, "swap")
    belongings.hand_over(act, swap.to, swap.character, swap.for_loot, swap.for_treasure, "swap")


def _accept(act: Act[Party], command: AcceptOffer) -> None:
    offer = _offer(act.state, command.offer, command.character)
    reported = command.faces is not None or command.hits is not None
    if reported and offer.kind != "reroll":
        raise Refusal("no_roll_needed", "Only a re-roll has dice to report.")
    act.emit(offers.OfferClosed(offer=offer, how="accepted"))
    match offer.kind:
        case "reroll":
            dice = command if reported else offer
            pools.reroll(act, offer.to, offer.character, dice.faces, dice.hits)
        case "swap":
            _swap(act, offer)
        case "reforge":
            bonds.reforge(act, offer.character, offer.to, offer.description)
        case _:
            assert_never(offer.kind)


def _offer(party: Party, id: str, character: str, *, or_from: bool = False) -> Offer:
    offer = party.offers.get(id)
    if offer is None:
        raise Refusal("unknown_offer", "That offer is not open.")
    if character != offer.to and not (or_from and character == offer.character):
        to = party.characters[offer.to].name
        raise Refusal("offer_for_another", f"That offer is for {to} to answer.")
    return offer
