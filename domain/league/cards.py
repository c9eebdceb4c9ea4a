"""Printed cards, by which a GM seats somebody who has no phone."""

from collections.abc import Iterable
from typing import Literal

from domain import model
from domain.fields import PersonRef
from domain.frozen import replace
from domain.league.people import ORGANISER_OR_THEMSELVES
from domain.league.state import CardUse, League
from domain.league.versions import Version, require
from domain.refusal import Forbidden
from domain.senders import Sender

USES_KEPT = 10


class ReplaceCard(model.Command):
    """Give somebody's card a new code. The cards that were printed for them stop working."""

    type: Literal["replace_card"] = "replace_card"
    person: PersonRef

    sender = ORGANISER_OR_THEMSELVES
    slow = True


class UseCard(model.Command):
    """Puts on record what a GM has done with somebody's card."""

    type: Literal["use_card"] = "use_card"
    person: str
    use: CardUse

    sender = Sender(("gm",), seatless=True)


class CardReplaced(model.Event):
    type: Literal["card_replaced"] = "card_replaced"
    person: str


class CardUsed(model.Event):
    type: Literal["card_used"] = "card_used"
    person: str
    use: CardUse


Command = ReplaceCard | UseCard
Event = CardReplaced | CardUsed


def may_fetch(league: League, person: str) -> bool:
    """A card is the organiser's word for somebody who has no sign-in by which to give their own."""
    return not league.members_of(person)


def check_may_fetch(league: League, person: str) -> None:
    if not may_fetch(league, person):
        raise Forbidden(
            "not_yours",
            "They have signed in, so their card fetches nobody. "
            "They can scan this table's QR, or ask the organiser to send the character.",
        )


def uses_of(league: League, people: Iterable[str]) -> list[CardUse]:
    """The latest first."""
    found = [use for id in people for use in league.card_uses.get(id, ())]
    return sorted(found, key=lambda use: use.on)[::-1]


def decide(league: League, command: Command, version: Version) -> Event:
    require(version.has_people)
    person = league.person(command.person)
    if isinstance(command, ReplaceCard):
        return CardReplaced(person=person)
    league.entrant(command.use.campaign)
    if command.use.origin:
        league.entrant(command.use.origin)
        check_may_fetch(league, person)
    return CardUsed(person=person, use=command.use)


def evolve(league: League, event: Event, seq: int) -> League:
    if isinstance(event, CardUsed):
        uses = (*league.card_uses.get(event.person, ()), event.use)[-USES_KEPT:]
        return replace(league, card_uses={**league.card_uses, event.person: uses})
    # The cards of those who were merged into them are theirs too.
    theirs = (id for id in league.people if league.person(id) == event.person)
    return replace(league, cards={**league.cards, **dict.fromkeys(theirs, seq)})
