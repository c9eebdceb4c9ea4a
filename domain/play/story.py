"""The state of play that every game has. It is the part of a campaign that corrections retell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain, compress, repeat
from operator import is_not
from typing import Annotated, Any, Generic, Literal, Self

from pydantic import Field
from typing_extensions import TypeVar

from domain import limits, names
from domain.fields import Label, choices
from domain.frozen import replace
from domain.model import Input, Model
from domain.play.cast import Cast, register_of
from domain.refusal import Refusal
from domain.texts import seat_id

OptionValue = bool | int | str
# So many reports are put to their players.
LATEST_REPORTS = 8


def house_rule(by_the_book: OptionValue, title: str) -> Any:
    """Only a departure from the book is written down, as the first rules had no house rules."""
    return Field(default=by_the_book, title=title, exclude_if=lambda chosen: chosen == by_the_book)


class Options(Input):
    """What a campaign chooses for itself. A game adds its own."""

    dice: Annotated[
        Literal["any", "server"],
        choices({"any": "Real dice or the server's", "server": "The server's only"}),
    ] = "any"

    @classmethod
    def book(cls) -> dict[str, OptionValue]:
        """The value that the book gives each house rule."""
        return {name: field.default for name, field in cls.model_fields.items() if field.exclude_if}

    def every(self) -> dict[str, OptionValue]:
        """Each option, with the house rules that are by the book, which a dump leaves out.

        A list of names, such as a table's counters, is no rule that a league or a ruling can set.
        """
        return {name: value for name, value in self if not isinstance(value, tuple)}


class Place(Model):
    """Another table, under the name that it had then."""

    campaign: Label
    name: Label


@dataclass(frozen=True)
class Journey:
    """What one table knows of a character's travels."""

    # Their id at the table where they were made, by which every table knows them.
    traveller: str
    # How many journeys they had made when they last came or went.
    leg: int
    # Where they went, unless they have come back. They may have moved on from there.
    to: Place | None = None
    # How much of each number was gained at other tables.
    brought: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Character:
    id: str
    name: str
    player: str
    absent: bool = False
    dead: bool = False
    retired: bool = False
    former_names: tuple[str, ...] = ()
    # Each with the part of the score that was gained while they played the character.
    former_players: Mapping[str, int] = field(default_factory=dict)
    journey: Journey | None = None

    @property
    def away(self) -> Place | None:
        """The table that they have left for. Till they return they are absent, and frozen."""
        return self.journey.to if self.journey else None

    @property
    def seat(self) -> str:
        return seat_id(self.player)

    @property
    def in_play(self) -> bool:
        return not (self.dead or self.retired or self.away)

    @property
    def why_away(self) -> str | None:
        if self.dead or self.retired:
            return "dead" if self.dead else "retired"
        return "elsewhere" if self.away else "absent" if self.absent else None

    def shares(self, score: int) -> dict[str, int]:
        """The character's score, shared among those who have played them."""
        return {**self.former_players, self.player: score - sum(self.former_players.values())}

    def check_room_for(self, player: str) -> None:
        if len({*self.former_players, self.player, player}) > (most := limits.PLAYERS_OF_ONE):
            raise Refusal("too_many_members", f"The limit is {most} players of one character.")

    def check_not_away(self) -> None:
        if to := self.away:
            raise Refusal("character_away", f"{self.name} has left for {to.name}.", to=to.campaign)

    def check_not_retired(self) -> None:
        if self.retired:
            raise Refusal("character_retired", f"{self.name} has retired.")


@dataclass(frozen=True)
class Session:
    number: int = 0
    title: str | None = None
    played_on: date | None = None
    # The entry that started it, where the rules record that.
    entry: int = 0


@dataclass(frozen=True)
class Secret:
    """A roll that the GM has yet to reveal."""

    read_as: str
    label: str | None
    result: str
    note: str | None = None


def _bit(day: date) -> int:
    return 1 << day.timetuple().tm_yday


C = TypeVar("C", bound=Character, default=Character, covariant=True)


@dataclass(frozen=True, kw_only=True)
class Story(Generic[C]):
    options: Options
    # The campaign's id.
    table: str = ""
    characters: Mapping[str, C] = field(default_factory=dict)
    session: Session = field(default_factory=Session)
    # The session is a spreadsheet's or a report's, so a place at the table is not attending it.
    session_imported: bool = False
    # Those who have a row in its report, or an imported row of its date.
    on_the_sheet: frozenset[str] = frozenset()
    # For each year, a bit for each date that has a session, so that the state stays small.
    calendar: Mapping[int, int] = field(default_factory=dict)
    # Those who have sat down for a session that has yet to start, each with the date.
    waiting: Mapping[str, date] = field(default_factory=dict)
    # The players in each of the latest reports, by its entry.
    reports: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    revealed: frozenset[str] = frozenset()
    secrets: Mapping[str, Secret] = field(default_factory=dict)
    ended: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "characters", Cast(self.characters))

    def names(self) -> Mapping[str, str]:
        return register_of(self.characters).names

    def called(self, name: str) -> str | None:
        """The character who has this name, or this id."""
        if name in self.characters:
            return name
        return register_of(self.characters).by_name.get(names.folded(name))

    def changed_since(self, before: "Story") -> list[C]:
        """Those who are new, or not the very same. Characters keep their order, so it is quick."""
        if self.characters is (was := before.characters):
            return []
        now = self.characters.values()
        moved = compress(now, map(is_not, now, chain(was.values(), repeat(None))))
        return [c for c in moved if c is not was.get(c.id)]

    def once_called(self, name: str) -> str | None:
        """The character who used to have this name, unless several did."""
        key = names.folded(name)
        ids = [c.id for c in self.characters.values() if key in map(names.folded, c.former_names)]
        return ids[0] if len(ids) == 1 else None

    def has_session_on(self, day: date) -> bool:
        return bool(self.calendar.get(day.year, 0) & _bit(day))

    def with_session_on(self, day: date) -> Self:
        days = self.calendar.get(day.year, 0) | _bit(day)
        return replace(self, calendar={**self.calendar, day.year: days})

    def with_report(self, entry: int, *players: str) -> Self:
        reports = {**self.reports, entry: (*self.reports.get(entry, ()), *players)}
        return replace(self, reports=dict([*reports.items()][-LATEST_REPORTS:]))

    def party(self) -> list[C]:
        """The living characters who are at the table."""
        return [self.characters[id] for id in self.here_ids()]

    def here_ids(self) -> Sequence[str]:
        return register_of(self.characters).here

    def waiting_on(self, day: date | None) -> list[str]:
        """Those who sat down for a session of that date. It may start after midnight."""
        since = (id for id, sat in self.waiting.items() if day and 0 <= (day - sat).days <= 1)
        return [id for id in since if self.characters[id].in_play]

    def attends(self, id: str) -> bool:
        return id in self.on_the_sheet or not (self.session_imported or self.characters[id].absent)

    def anyone(self, id: str) -> C:
        if id not in self.characters:
            raise names.unknown("character", id, ())
        return self.characters[id]

    def character(self, id: str) -> C:
        """For a command to act on, which none may on a sheet that has left."""
        if (character := self.anyone(id)).journey:
            character.check_not_away()
        return character

    def present(self, id: str) -> C:
        character = self.character(id)
        if character.absent and not character.dead:
            character.check_not_retired()
            raise Refusal("character_absent", f"{character.name} is absent from this session.")
        return character

    def living(self, id: str) -> C:
        """The character, who must be alive and at the table."""
        character = self.present(id)
        if character.dead:
            raise Refusal("character_dead", f"{character.name} is dead.")
        return character

    def with_characters(self, *changed: Character) -> Self:
        return replace(self, characters=Cast(self.characters, changed))
