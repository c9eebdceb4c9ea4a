"""A league's state. It knows players by seat id only, so erasing a name reaches it too."""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, Self

from domain import names
from domain.campaign.state import Campaign
from domain.frozen import replace
from domain.league.references import EntryRef, Holds
from domain.league.terms import Terms
from domain.model import Model
from domain.refusal import Refusal
from domain.stream import Stream

# What a league has for its game if it takes campaigns of any.
ANY_GAME = "any"


@dataclass(frozen=True)
class Season:
    id: str
    name: str
    terms: Terms
    # The entries that recorded its final standings: the closing, then each accepted revision.
    records: tuple[int, ...] = ()
    # The entries that set its terms once it had begun, or cancelled it.
    mendings: tuple[int, ...] = ()
    # Those that accepted or declined what waited without revising a record, or named its final.
    acceptances: tuple[int, ...] = ()
    cancelled: bool = False
    # False if it closed under rules by which a strike took off just its own entry's gain.
    strikes_once: bool = True
    # Whether its record holds each night, and not only each character's score.
    has_nights: bool = True
    entered: frozenset[str] = frozenset()

    def closed_at(self) -> int | None:
        """The league's entry as of which its people are who they are. None while it is open."""
        return self.records[0] if self.records else None


class Adjustment(Model):
    seq: int
    season: str | None = None
    character: str
    # Of a character who changes hands, it counts for this player. None is their first.
    seat: str | None = None
    by: int
    reason: str
    # The entry that made the character. Like each `ref`, it is not in older rules.
    ref: EntryRef | None = None


class Strike(Model):
    """The league's entry `seq` took what the campaign's `entry` gained off every board."""

    seq: int
    entry: int
    reason: str
    ref: EntryRef | None = None
    # The campaign's last entry at the time.
    seen: int | None = None
    appeal: int | None = None


class Choice(Model):
    """What the organiser said of the entries that waited in a season, from `first` to `ref`."""

    season: str
    first: int
    ref: EntryRef
    accepted: bool
    # In a closed season, the last entry on record. Every later one waits from then on.
    after: int | None = None


class Link(NamedTuple):
    """From the league's entry `seq` on, a seat or a person counts as this person, or as nobody."""

    seq: int
    person: str | None


def _linked(links: Sequence[Link], as_of: int | None) -> str | None:
    return next((link.person for link in reversed(links) if link.seq <= (as_of or link.seq)), None)


class PersonAdjustment(Model):
    seq: int
    season: str | None = None
    by: int
    reason: str


@dataclass(frozen=True)
class Person:
    # A reference to a text of the league's own.
    name: str
    # The entry that added them.
    since: int
    merges: tuple[Link, ...] = ()
    adjustments: tuple[PersonAdjustment, ...] = ()


class Final(Model):
    """The league's entry `seq` made a final of the session that began with `ref`."""

    seq: int
    ref: EntryRef


class CardUse(Model):
    """A GM used a card at their table, and with it may have fetched a character."""

    campaign: str
    on: date
    # Their id at that table, and the campaign that they were at.
    character: str | None = None
    origin: str | None = None


def review_key(season: str | None, flag: str) -> str:
    return f"{season or ''}/{flag}"


class Arrival(Model):
    """A campaign's entries from `first` on reached the league on this day, until the next such."""

    first: int
    on: date


def arrived_on(arrivals: Sequence[Arrival], seq: int) -> date | None:
    """None for an entry that was recorded on the league's own server."""
    passed = bisect_right(arrivals, seq, key=lambda arrival: arrival.first)
    return arrivals[passed - 1].on if passed else None


class Fork(Model):
    """A history that parts from the league's copy at `first`, and the league's entry about it."""

    seq: int
    first: int
    # Whether its outcomes follow from the rules, so that the organiser may accept it.
    sound: bool = True
    # The entry that declined it, and why.
    declined_by: int | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Outside:
    """What a league knows of a campaign that plays on a server of its own."""

    # The league's entry that gave that server its credential.
    credential: int
    # The oldest rules that it may play by.
    rules: str
    arrivals: tuple[Arrival, ...] = ()
    # Since the last that was accepted.
    refused: tuple[Fork, ...] = ()
    declined: tuple[Fork, ...] = ()
    accepted: tuple[Fork, ...] = ()


class Parting(Model):
    """A campaign left with its entry `size`, when these seasons had ended but not closed."""

    size: int
    seasons: tuple[str, ...]


class Finish(Model):
    """A campaign first left with its entry `size` after a season whose last day was `ends`."""

    size: int
    ends: date


@dataclass(frozen=True)
class Entrant:
    name: str
    # An outside campaign is `expected` until its log has arrived, and shows that it has joined.
    status: Literal["expected", "playing", "left", "excluded"] = "playing"
    # The reason for its latest exclusion.
    excluded_for: str | None = None
    # Only in a league of any games.
    game: str | None = None
    # Until it comes back or is excluded.
    parting: Parting | None = None
    # By season. These outlast its return.
    finishes: Mapping[str, Finish] = field(default_factory=dict)
    outside: Outside | None = None
    renames: int = 0
    adjustments: tuple[Adjustment, ...] = ()
    strikes: tuple[Strike, ...] = ()
    # The league's entries that made a strike which is lifted, and those that lifted one.
    lifted: tuple[int, ...] = ()
    # By season: the last of its entries that the organiser has accepted.
    accepted: Mapping[str, int] = field(default_factory=dict)
    # By the league's entry that made each. They go before `accepted`.
    choices: Mapping[int, Choice] = field(default_factory=dict)
    # By `review_key`: the last of its entries that the organiser had seen on looking into a flag.
    reviews: Mapping[str, int] = field(default_factory=dict)
    # By season, where one of its sessions is the final.
    finals: Mapping[str, Final] = field(default_factory=dict)

    def left_at(self, season: str | None) -> int | None:
        """In a season that it finished and then left, the last of its entries that counts."""
        return self.parting.size if self.parting and season in self.parting.seasons else None

    def finished_at(self, season: str | None, terms: Terms | None) -> int | None:
        """The entry after which all waits for the organiser, unless the season was lengthened."""
        finish = self.finishes.get(season or "")
        return finish.size if finish and terms and terms.ends <= finish.ends else None

    def is_in(self, season: str | None) -> bool:
        return self.status == "playing" or self.left_at(season) is not None

    def references(self) -> dict[int, EntryRef]:
        """By the league's entry that made each."""
        made: list[Adjustment | Strike | Final] = [
            *self.adjustments,
            *self.strikes,
            *self.finals.values(),
        ]
        chosen = {seq: choice.ref for seq, choice in self.choices.items()}
        return {each.seq: each.ref for each in made if each.ref} | chosen

    def without(self, lapsed: Collection[int]) -> Self:
        """As if these entries of the league had said nothing of it."""
        return replace(
            self,
            adjustments=tuple(each for each in self.adjustments if each.seq not in lapsed),
            strikes=tuple(each for each in self.strikes if each.seq not in lapsed),
            choices={seq: each for seq, each in self.choices.items() if seq not in lapsed},
            finals={id: each for id, each in self.finals.items() if each.seq not in lapsed},
        )

    def holding(self, holds: Holds) -> Self:
        """Without what was said of another history than the one in hand."""
        return self.without({seq for seq, ref in self.references().items() if not holds(ref)})


class Asker(Model):
    """A seat at a table, or with none its GM. With no table: a person, or else an organiser."""

    campaign: str = ""
    seat: str | None = None


@dataclass(frozen=True)
class Appeal:
    seq: int
    campaign: str
    entry: int
    reason: str | None
    # The entry whose gain is in question.
    about: int
    ref: EntryRef | None = None
    # Only of a question, which may come from any table.
    asker: Asker | None = None


@dataclass(frozen=True, kw_only=True)
class League(Stream):
    kind = "league"

    options: Mapping[str, bool | int | str]
    time_zone: str
    # The entries that mended it, each with the zone that it had before.
    former_zones: Mapping[int, str] = field(default_factory=dict)
    published: bool = False
    campaigns: Mapping[str, Entrant] = field(default_factory=dict)
    seasons: Mapping[str, Season] = field(default_factory=dict)
    # Only the open ones.
    appeals: Mapping[int, Appeal] = field(default_factory=dict)
    people: Mapping[str, Person] = field(default_factory=dict)
    # By campaign, then seat: whose it has been, oldest first.
    links: Mapping[str, Mapping[str, tuple[Link, ...]]] = field(default_factory=dict)
    # By member, present or past: the person as whom they signed in, before any merge.
    signed_in: Mapping[int, str] = field(default_factory=dict)
    # By person: the entry that last replaced their card.
    cards: Mapping[str, int] = field(default_factory=dict)
    # By person: the latest, oldest first. The log has them all.
    card_uses: Mapping[str, tuple[CardUse, ...]] = field(default_factory=dict)

    def person(self, id: str, as_of: int | None = None) -> str:
        """Whom they count as, after any merges: now, or as of that entry of the league."""
        if id not in self.people:
            raise Refusal("unknown_person", "There is no such person on the roster.")
        while into := _linked(self.people[id].merges, as_of):
            id = into
        return id

    def person_of(self, member: int | None) -> str | None:
        """Whom a member speaks for, if they are a person of the roster."""
        id = self.signed_in.get(member or 0)
        return id and self.person(id)

    def person_at(self, device: int) -> str | None:
        return self.person_of(self.devices.get(device))

    def members_of(self, person: str) -> list[int]:
        """Their sign-ins. After a merge there may be several."""
        wanted = self.person(person)
        return [member for member in self.members if self.person_of(member) == wanted]

    def merged_into(self, person: str) -> list[str]:
        return [id for id in self.people if id != person and self.person(id) == person]

    def whose(self, campaign: str, seat: str, as_of: int | None = None) -> str | None:
        person = _linked(self.links.get(campaign, {}).get(seat, ()), as_of)
        return person and self.person(person, as_of)

    def linked_seats(self, as_of: int | None = None) -> dict[tuple[str, str], str]:
        """Whose each seat is, by its campaign and its id."""
        seats = ((campaign, seat) for campaign, own in self.links.items() for seat in own)
        return {seat: person for seat in seats if (person := self.whose(*seat, as_of))}

    def entered(self, season: Season) -> frozenset[str]:
        return frozenset(self.person(id, season.closed_at()) for id in season.entered)

    def goes_by_nights(self, season: Season) -> bool:
        """Whether who sat where, and in what place, is part of what the season stands by."""
        if self.people or season.terms.ranks_people():
            return season.has_nights
        named = (season.id in entrant.finals for entrant in self.campaigns.values())
        return bool(season.acceptances) and any(named)

    def entrant(self, campaign: str) -> Entrant:
        if campaign not in self.campaigns:
            raise Refusal("unknown_campaign", f"No campaign {campaign} has been in this league.")
        return self.campaigns[campaign]

    def campaign_called(self, wanted: str) -> str:
        """The id of the one that has this id, or that alone has this name."""
        key = names.folded(wanted)
        alike = [id for id, each in self.campaigns.items() if names.folded(each.name) == key]
        self.entrant(id := alike[0] if len(alike) == 1 and wanted not in self.campaigns else wanted)
        return id

    def takes_any_game(self) -> bool:
        return self.game == ANY_GAME

    def game_of(self, campaign: str) -> str:
        return self.entrant(campaign).game or self.game

    def with_entrant(self, campaign: str, entrant: Entrant) -> Self:
        return replace(self, campaigns={**self.campaigns, campaign: entrant})

    def rolls_all_dice(self) -> bool:
        return self.options.get("dice") == "server"

    def holds_imports(self) -> bool:
        """A league that takes nobody's word for dice does not take it for a sheet or a report."""
        return self.rolls_all_dice()

    def calendar(self) -> list[Season]:
        return [season for season in self.seasons.values() if not season.cancelled]

    def playing(self, campaign: str) -> bool:
        return campaign in self.campaigns and self.campaigns[campaign].status == "playing"

    def ranks(self, campaign: str, season: Season | None) -> bool:
        """Whether it is on that board, until the closing: as a member, or for having finished."""
        entrant = self.campaigns.get(campaign)
        return entrant is not None and entrant.is_in(season.id if season else None)

    def ranked(self, season: Season | None) -> list[str]:
        return [id for id in self.campaigns if self.ranks(id, season)]

    def outside(self, campaign: str) -> Outside | None:
        return self.campaigns[campaign].outside if campaign in self.campaigns else None

    def holds(self, campaign: Stream) -> bool:
        """Both logs must say so, as either could have been restored from an older export."""
        tie = campaign.league if isinstance(campaign, Campaign) else None
        return tie is not None and tie.league == self.id and self.playing(campaign.id)

    def saw_leave(self, campaign: Campaign) -> bool:
        """Whether the campaign's last entry is its leaving, as both logs have it."""
        tie, parting = campaign.tie_to(self.id), self.campaigns[campaign.id].parting
        return bool(tie and parting and tie.until == parting.size == campaign.seq)

    def season(self, wanted: str) -> Season:
        known = {season.id: season.name for season in self.calendar()}
        return self.seasons[names.find("season", wanted, known)]
