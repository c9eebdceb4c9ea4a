"""Offers: what one player proposes and another must accept. `consent` acts on them."""

from collections.abc import Callable
from typing import Literal, assert_never

from domain import model
from domain.frozen import replace
from domain.games.speed_dungeon.state import Offer, Party
from domain.play.act import Act

Ending = Literal["accepted", "declined", "withdrawn", "lapsed"]


class OfferMade(model.Made):
    type: Literal["offer_made"] = "offer_made"
    offer: Offer


class OfferClosed(model.Event):
    type: Literal["offer_closed"] = "offer_closed"
    offer: Offer
    how: Ending


Event = OfferMade | OfferClosed


def make(act: Act[Party], offer: Offer) -> None:
    """A new offer takes the place of its like between the same two, so they cannot pile up."""
    alike = (offer.kind, offer.character, offer.to)
    close(act, lambda old: (old.kind, old.character, old.to) == alike, "withdrawn")
    # Named for what it is, so that it keeps its id if a correction puts another before it.
    name = " ".join(alike)
    id = act.new_id("offer", name)
    act.emit(OfferMade(id=id, name=name, offer=replace(offer, id=id)))


def close(act: Act[Party], matches: Callable[[Offer], bool], how: Ending = "lapsed") -> None:
    for offer in filter(matches, act.state.offers.values()):
        act.emit(OfferClosed(offer=offer, how=how))


def lapse_for(act: Act[Party], character: str) -> None:
    """The dead and the absent can neither answer an offer nor honour one."""
    close(act, lambda offer: character in (offer.character, offer.to))


def lapse_between(act: Act[Party], kind: str, one: str, other: str) -> None:
    close(act, lambda offer: offer.kind == kind and {offer.character, offer.to} == {one, other})


def evolve(party: Party, event: Event) -> Party:
    match event:
        case OfferMade():
            return replace(party, offers={**party.offers, event.offer.id: event.offer})
        case OfferClosed():
            offers = {id: offer for id, offer in party.offers.items() if id != event.offer.id}
            return replace(party, offers=offers)
        case _:
            assert_never(event)
