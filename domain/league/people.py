"""A league's roster, and which seats are whose. Nobody is ever joined to another by name."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.entry import By
from domain.fields import Label, PersonRef, Ref, SignedAmount, Text
from domain.frozen import replace
from domain.league.entrants import check_room
from domain.league.state import League, Link, Person, PersonAdjustment
from domain.league.versions import Version, require
from domain.refusal import Forbidden, Malformed, Refusal
from domain.senders import HOST_ONLY, ORGANISER, Sender
from domain.texts import ERASED, REFERENCE, SEALED, WITHHELD

PEOPLE = 5_000
# How often one seat may be linked or unlinked, and one person merged or parted.
RELINKS = 100
RENAMES = 50
_SEAT = re.compile(r"seat_[0-9a-f]{12}|gm_\d+")
ORGANISER_OR_THEMSELVES = Sender(("organiser", "person"), ORGANISER.refusal)
# A player's journey puts them on the roster, and links their seats at both of its ends.
_OR_A_TRAVELLER = Sender(("organiser", "player"), ORGANISER.refusal, seatless=True)


class AddPerson(model.Command):
    """Put somebody on the roster. Two people may have one name."""

    type: Literal["add_person"] = "add_person"
    name: Annotated[Label, Ref("text")]

    sender = _OR_A_TRAVELLER


class RenamePerson(model.Command):
    """Give somebody another name, on every board and at each of their tables on this server."""

    type: Literal["rename_person"] = "rename_person"
    person: PersonRef
    name: Annotated[Label, Ref("text"), Field(title="New name")]

    sender = ORGANISER_OR_THEMSELVES
    slow = True


class LinkSeat(model.Command):
    """Say whose a seat is. All that it has gained, and will, counts for that person."""

    type: Literal["link_seat"] = "link_seat"
    person: PersonRef
    campaign: Label
    player: Label

    sender = ORGANISER
    slow = True


class UnlinkSeat(model.Command):
    """Make a seat a row of its own again."""

    type: Literal["unlink_seat"] = "unlink_seat"
    campaign: Label
    player: Label

    sender = ORGANISER
    slow = True


class RecordLink(model.Command):
    """What linking and unlinking become, once the seat has been found in its campaign."""

    type: Literal["record_link"] = "record_link"
    campaign: str
    seat: str
    person: PersonRef | None = None

    sender = _OR_A_TRAVELLER


class FollowSeatErasure(model.Command):
    """Erases a person's names, once they have erased the same name at one of their tables."""

    type: Literal["follow_seat_erasure"] = "follow_seat_erasure"
    person: str

    sender = HOST_ONLY


class MergePeople(model.Command):
    """Count one person of the roster as another from now on, with all of their seats."""

    type: Literal["merge_people"] = "merge_people"
    person: PersonRef
    into: Annotated[PersonRef, Field(title="Is the same person as")]

    sender = ORGANISER
    slow = True


class UnmergePerson(model.Command):
    """Take a merge back. The person has the seats that they had before it."""

    type: Literal["unmerge_person"] = "unmerge_person"
    person: Annotated[Label, Ref("merged_person")]

    sender = ORGANISER
    slow = True


class AdjustPerson(model.Command):
    """What `adjust_score` becomes for a person. It counts at once, in a closed season too."""

    type: Literal["adjust_person"] = "adjust_person"
    person: PersonRef
    season: Label | None = None
    by: SignedAmount
    reason: Text

    sender = ORGANISER


Posted = AddPerson | RenamePerson | LinkSeat | UnlinkSeat | MergePeople | UnmergePerson
Command = AddPerson | RenamePerson | RecordLink | MergePeople | UnmergePerson | AdjustPerson


class PersonAdded(model.Event):
    type: Literal["person_added"] = "person_added"
    person: str
    name: str


class PersonRenamed(model.Event):
    type: Literal["person_renamed"] = "person_renamed"
    person: str
    name: str


class SeatLinked(model.Event):
    type: Literal["seat_linked"] = "seat_linked"
    campaign: str
    seat: str
    # Either is None where the seat is, or was, nobody's.
    person: str | None = None
    former: str | None = None


class PersonMerged(model.Event):
    type: Literal["person_merged"] = "person_merged"
    person: str
    # None where a merge is taken back.
    into: str | None = None


class PersonAdjusted(model.Event):
    type: Literal["person_adjusted"] = "person_adjusted"
    person: str
    adjustment: PersonAdjustment


Event = PersonAdded | PersonRenamed | SeatLinked | PersonMerged | PersonAdjusted


def find(
    league: League,
    wanted: str,
    words_of: Callable[[Collection[str]], Mapping[str, str]],
    *,
    merged: bool = False,
) -> str:
    """The id of the person who has this id, or who alone has this name."""
    if wanted in league.people:
        return wanted
    refs = {
        id: league.text_for(person.name)
        for id, person in league.people.items()
        if (league.person(id) != id) == merged
    }
    words, key = words_of(refs.values()), names.folded(wanted)
    found = [id for id, ref in refs.items() if ref in words and names.folded(words[ref]) == key]
    if len(found) > 1:
        raise Refusal(
            "ambiguous_person",
            f"{len(found)} people are called {wanted}. Say which by their id.",
            people=[*found],
        )
    if not found:
        raise names.unknown("person", wanted, words.values())
    return found[0]


def number_of(person: str) -> int:
    """Their number on the roster, from 1."""
    return int(person.partition("-")[2])


def name_refused(name: str) -> Malformed | None:
    """Names are beside the log, so this is checked as the command is sent and never again."""
    key = names.folded(name)
    if key in (ERASED, SEALED, WITHHELD):
        return Malformed("reserved_name", f"{name} stands for a hidden text.", field="name")
    if names.ID.fullmatch(key) or _SEAT.fullmatch(key) or REFERENCE.search(key):
        message = "A name must not look like one of the ledger's own ids."
        return Malformed("reserved_name", message, field="name")
    return None


def check_own(league: League, person: str | None, by: By) -> None:
    if by.role == "person" and (person and league.person(person)) != league.person_of(by.member):
        raise Forbidden("not_yours", "You can do that only for yourself.")


def names_of(league: League, person: str) -> set[str]:
    """Every name that they have had, and that anybody has who was merged into them."""
    person = league.person(person)
    first = [league.people[id].name for id in (person, *league.merged_into(person))]
    return {ref for name in first for ref in (name, *league.later_names.get(name, ()))}


def _renaming_refused(league: League, person: str) -> Refusal | None:
    first = league.people[person].name
    if {first, league.text_for(first)} <= league.erased:
        return Refusal("name_erased", "That person's name has been erased for good.")
    if len(league.later_names.get(first, ())) >= RENAMES:
        return Refusal("too_many_renames", f"The limit is {RENAMES} for one person.")
    return None


def can_be_renamed(league: League, person: str) -> bool:
    return _renaming_refused(league, person) is None


def decide(league: League, command: Command, version: Version) -> Event:
    require(version.has_people)
    match command:
        case AddPerson():
            return added(league, command.name)
        case RenamePerson():
            league.person(command.person)
            if refusal := _renaming_refused(league, command.person):
                raise refusal
            return PersonRenamed(person=command.person, name=command.name)
        case RecordLink():
            return linked(league, command.campaign, command.seat, command.person)
        case MergePeople():
            person, into = league.person(command.person), league.person(command.into)
            if person == into:
                raise Refusal("no_change", "Those are one person already.", field="into")
            _check_relinks(league.people[person].merges)
            return PersonMerged(person=person, into=into)
        case UnmergePerson():
            if league.person(command.person) == command.person:
                raise Refusal("no_change", "That person has not been merged.", field="person")
            return PersonMerged(person=command.person)
        case AdjustPerson():
            return _adjusted(league, command)
        case _:
            assert_never(command)


def added(league: League, name: str) -> PersonAdded:
    if len(league.people) >= PEOPLE:
        raise Refusal("too_many_people", f"The limit is {PEOPLE:,} on a roster.")
    return PersonAdded(person=f"person-{len(league.people) + 1}", name=name)


def linked(league: League, campaign: str, seat: str, person: str | None) -> SeatLinked:
    league.entrant(campaign)
    person, former = person and league.person(person), league.whose(campaign, seat)
    if person == former:
        raise Refusal("no_change", f"That seat is {'theirs' if person else 'unlinked'} already.")
    if person:
        _check_relinks(league.links.get(campaign, {}).get(seat, ()))
    return SeatLinked(campaign=campaign, seat=seat, person=person, former=former)


def _adjusted(league: League, command: AdjustPerson) -> PersonAdjusted:
    season = league.season(command.season) if command.season else None
    person = league.person(command.person, season.closed_at() if season else None)
    if command.by == 0:
        raise Refusal("no_change", "An adjustment must change the score.")
    check_room(league.people[person].adjustments, "adjustments")
    made = PersonAdjustment(
        seq=league.seq + 1,
        season=season.id if season else None,
        by=command.by,
        reason=command.reason,
    )
    return PersonAdjusted(person=person, adjustment=made)


def _check_relinks(made: tuple[Link, ...]) -> None:
    if len(made) >= RELINKS:
        raise Refusal("too_many_links", f"The limit is {RELINKS} changes for a seat or a person.")


def evolve(league: League, event: Event, seq: int) -> League:
    match event:
        case PersonAdded():
            return replace(league, people={**league.people, event.person: Person(event.name, seq)})
        case PersonRenamed():
            first = league.people[event.person].name
            later = (*league.later_names.get(first, ()), event.name)
            return replace(league, later_names={**league.later_names, first: later})
        case SeatLinked():
            seats = league.links.get(event.campaign, {})
            seats = {**seats, event.seat: (*seats.get(event.seat, ()), Link(seq, event.person))}
            return replace(league, links={**league.links, event.campaign: seats})
        case PersonMerged():
            person = league.people[event.person]
            person = replace(person, merges=(*person.merges, Link(seq, event.into)))
            return replace(league, people={**league.people, event.person: person})
        case PersonAdjusted():
            person = league.people[event.person]
            person = replace(person, adjustments=(*person.adjustments, event.adjustment))
            return replace(league, people={**league.people, event.person: person})
        case _:
            assert_never(event)
