"""Printed cards, by which a GM seats somebody who has no phone."""

from typing import Literal

from domain import model
from domain.fields import PersonRef
from domain.frozen import replace
from domain.league.state import League
from domain.league.versions import Version, require
from domain.senders import ORGANISER


class ReplaceCard(model.Command):
    """Give somebody's card a new code. The cards that were printed for them stop working."""

    type: Literal["replace_card"] = "replace_card"
    person: PersonRef

    sender = ORGANISER
    slow = True


class CardReplaced(model.Event):
    type: Literal["card_replaced"] = "card_replaced"
    person: str


def decide(league: League, command: ReplaceCard, version: Version) -> CardReplaced:
    require(version.has_people)
    return CardReplaced(person=league.person(command.person))


def evolve(league: League, event: CardReplaced, seq: int) -> League:
    # The cards of those who were merged into them are theirs too.
    theirs = (id for id in league.people if league.person(id) == event.person)
    return replace(league, cards={**league.cards, **dict.fromkeys(theirs, seq)})
