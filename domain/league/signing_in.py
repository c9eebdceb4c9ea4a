"""People of the roster who are members of the league, and so can speak for themselves."""

from typing import Annotated, Literal

from domain import members, model
from domain.entry import By
from domain.fields import Label, Ref
from domain.frozen import replace
from domain.league import people
from domain.league.state import League
from domain.league.versions import Version, require
from domain.refusal import Forbidden, Refusal
from domain.senders import Sender


class SignIn(model.Command):
    """By an invitation: as the `person` whom it is for, or else as a new one of that `name`."""

    type: Literal["sign_in"] = "sign_in"
    person: str | None = None
    name: Annotated[Label | None, Ref("text")] = None

    sender = Sender(("person",), seatless=True)

    def check_fields(self) -> None:
        if (self.person is None) == (self.name is None):
            raise ValueError("give either a person or a name")


class SignedIn(model.Event):
    type: Literal["signed_in"] = "signed_in"
    member: int
    person: str


def check_not_in(league: League, person: str) -> None:
    if league.members_of(person):
        raise Refusal(
            "seat_occupied",
            "They have signed in already. They can add a device themselves, "
            "or the organiser can let them back in.",
        )


def check_own_seat(league: League, campaign: str, seat: str | None, by: str | None = None) -> None:
    """Once a seat's person can sign in, a GM cannot give it to anybody else."""
    owner = league.whose(campaign, seat or "")
    if owner and owner != by and (by or league.members_of(owner)):
        raise Forbidden(
            "seat_linked",
            "That seat is a person's of the league, and only their own sign-in opens it. "
            "The organiser can let them back in, or unlink it.",
        )


def decide(
    league: League, command: SignIn, by: By, version: Version
) -> list[people.Event | members.Event | SignedIn]:
    require(version.has_people)
    if by.member is not None:
        raise Forbidden("not_yours", "Only an invitation seats a member.")
    added = [people.added(league, command.name)] if command.name else []
    if command.person:
        check_not_in(league, command.person)
    seq, person = league.seq + 1, command.person or added[0].person
    return [*added, *members.seat(seq, "person"), SignedIn(member=seq, person=person)]


def evolve(league: League, event: SignedIn) -> League:
    return replace(
        league,
        signed_in={**league.signed_in, event.member: event.person},
        names={**league.names, event.member: league.people[event.person].name},
    )
