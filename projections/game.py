"""What a game must provide to be read: its sheets, its sentences, and what can be done next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, JsonValue

from domain.campaign.decider import CampaignDecider
from domain.decider import AnyDecider
from domain.dice import Roll
from domain.league.decider import LeagueDecider
from domain.model import Command, Event
from domain.play.game import AnyRules
from domain.play.story import Character, Story
from domain.texts import seat_id
from projections.referee import Referee

S = TypeVar("S", bound=Story)

# A character's name, given their id.
Namer = Callable[[str], str]
PANEL = "panel"
_MARK = "\0"


class View(BaseModel):
    model_config = ConfigDict(
        frozen=True, serialize_by_alias=True, json_schema_serialization_defaults_required=True
    )


class CharacterView(View):
    """Each game adds its own sheet."""

    model_config = ConfigDict(extra="allow")

    id: str
    name: str
    player: str
    seat: str
    absent: bool
    condition: str


def identity(character: Character) -> dict[str, Any]:
    return {
        "id": character.id,
        "name": character.name,
        "player": character.player,
        "seat": seat_id(character.player),
        "absent": character.absent,
    }


class Open(View):
    """Something that waits for a decision, and who must make it: players by name, or the GM."""

    kind: str
    text: str
    who: list[str]
    id: str | None = None


def notice(kind: str, id: str | None = None) -> str:
    """For a move that sits on something `Open`."""
    return f"{kind}:{id or ''}"


class Sample(NamedTuple):
    """Dice whose odds of a hit are known, for the dice report."""

    character: str | None
    kind: str
    source: str
    dice: int
    hits: int
    odds: Fraction


@dataclass(frozen=True)
class Trace:
    """What an event did to a Treasure: `holder` has it afterwards, or nobody does."""

    id: str
    name: str
    holder: str | None


@dataclass(frozen=True)
class Choice:
    """Something that a command can name, and the character who has it, if one does."""

    value: str
    label: str
    owner: str | None = None


@dataclass(frozen=True)
class Move:
    """A command that play allows now, with the fields that the situation already settles.

    Pages show a `now` move as a button when `given` is the whole command, and otherwise as a form
    for the fields in `ask`. Those for `later` are folded away, and ask for every field not given.
    """

    type: str
    label: str
    given: Mapping[str, JsonValue] = field(default_factory=dict)
    when: Literal["now", "later"] = "later"
    ask: tuple[str, ...] | None = None
    # The thing that it sits on, such as an item or a notice, or `PANEL` if the game draws it.
    on: str = ""
    # Its label less the part that is marked with `beside`.
    short: str = ""

    def __post_init__(self) -> None:
        before, marked, rest = self.label.partition(_MARK)
        if marked:
            subject, _, after = rest.partition(_MARK)
            object.__setattr__(self, "label", before + subject + after)
            object.__setattr__(self, "short", f"{before.rstrip()}{after}".strip())


def beside(subject: str) -> str:
    """Marks the part of a move's label that goes without saying beside the thing that it names."""
    return f"{_MARK}{subject}{_MARK}"


@dataclass(frozen=True)
class Headline:
    """What came of a command, in the few words that lead its card."""

    text: str
    tone: Literal["", "good", "bad"] = ""


@dataclass(frozen=True)
class Scene:
    """Something that takes several entries, and that the chronicle tells as one."""

    kind: str
    title: str


class GameViews(ABC, Generic[S]):
    character_type: type[CharacterView]
    # The fields that the game adds to the party view.
    party_type: type[View]
    # What to call each tracked number.
    labels: Mapping[str, str]
    # Those labels that differ for one of a thing, and the numbers of which less is better.
    labels_of_one: Mapping[str, str] = {}
    burdens: tuple[str, ...] = ()
    # The kinds of `Ref` that may also name something new.
    open_kinds: tuple[str, ...] = ()
    # The types of event whose latest entries `advice` draws on.
    remembers: tuple[str, ...] = ()
    # What the log can be filtered by, each with its types of command and event.
    topics: Mapping[str, tuple[str, ...]] = {}
    # Common events that never have `doers`, `nouns`, a `trace` or a `bond`. Views need not ask.
    routine: Collection[type[Event]] = ()

    @abstractmethod
    def character(self, story: S, id: str) -> CharacterView: ...

    @abstractmethod
    def party(self, story: S) -> View: ...

    def party_in_brief(self, story: S) -> View:
        """Less whatever the pages never draw, as each phone is sent it at every entry."""
        return self.party(story)

    def open(self, story: S) -> Iterable[Open]:
        return ()

    @abstractmethod
    def sentence(self, event: Event, name: Namer) -> str:
        """The event in words. It is also the cause on a statement's line, so it says why.

        It is stored: after a change, raise the `version` in `infra/views/search.py`.
        """

    def headline(self, events: Sequence[Event], name: Namer) -> Headline | None:
        """With none, a card leads with its first sentence."""
        return None

    def scene_of(self, story: S) -> Scene | None:
        """The scene that is under way."""
        return None

    def scene_outcome(self, scene: Scene, events: Sequence[Event], name: Namer) -> Headline:
        return Headline(f"{scene.title}.")

    def doers(self, event: Event) -> Iterable[str]:
        """The characters among whose deeds the event is told.

        It is stored: after a change, raise the `version` in `infra/views/search.py` and in
        `infra/views/chapters.py`.
        """
        return ()

    def nouns(self, event: Event) -> str:
        """What people call the event, for a search. Plurals, as a word's start is enough."""
        return ""

    def costs(self, story: S, command: Command, events: Sequence[Event]) -> Iterable[str]:
        """Each costly thing that a command would do, and that its name does not announce.

        `events` are what it would cause, unless that depends on the server's dice.
        """
        return ()

    def may_die(self, story: S, command: Command) -> Iterable[str]:
        """The characters whom some throw of the server's dice would kill."""
        return ()

    def trim(self, story: S, commands: Sequence[Command]) -> Sequence[Command]:
        """A form's commands, less any part that it filled in unasked and that cannot apply."""
        return commands

    def samples(self, event: Event) -> Iterable[Sample]:
        """The event's rolls, from which the dice report takes its odds."""
        return ()

    def trace(self, event: Event) -> Trace | None:
        return None

    def choices(self, story: S, kind: str) -> Iterable[Choice]:
        """What a form offers for one of the game's own kinds of `Ref`."""
        return ()

    def advice(self, story: S, recent: Iterable[Event]) -> View | None:
        """What the game's page fills its forms with. `recent` has the newest first."""
        return None

    def bond(self, event: Event) -> frozenset[str]:
        """The two whose bond the event concerns, if any. With a bad `headline` it is a betrayal."""
        return frozenset()

    @abstractmethod
    def moves(self, story: S) -> Iterable[Move]:
        """What could be recorded now, by anyone. A character's move gives its actor's field."""

    def sheet_moves(self, story: S, id: str) -> Iterable[Move]:
        """More of them, found only on one character's sheet. Asked for once that is opened.

        `moves` are worked out at every entry, so those of the dead belong here.
        """
        return ()


AnyViews = GameViews[Any]


@dataclass(frozen=True)
class Game:
    """A game, as shared code is handed it. `api/games` has the list."""

    rules: AnyRules
    views: AnyViews
    referee: Referee[Any]

    def labels(self, story: Story) -> dict[str, str]:
        """What this campaign calls each tracked number."""
        return {**self.views.labels, **self.rules.counters(story)}

    def label_for(self, story: Story, field: str, count: int) -> str:
        label = self.labels(story).get(field, field)
        return self.views.labels_of_one.get(field, label) if abs(count) == 1 else label


Games = Mapping[str, Game]


def deciders_of(games: Games) -> dict[str, AnyDecider]:
    """Every kind of stream, by the name that its entries carry."""
    rules = {id: game.rules for id, game in games.items()}
    every: list[AnyDecider] = [*map(CampaignDecider, rules.values()), LeagueDecider(rules)]
    return {decider.name: decider for decider in every}


def shown(roll: Roll, most: int = 4) -> str:
    """Such as `2d6: 4, 5; by the server`. More faces than `most` would bury the sentence."""
    source = "by the server" if roll.source == "server" else "reported"
    faces = f": {', '.join(map(str, roll.faces))}" if roll.faces and roll.dice <= most else ""
    return f"{roll.dice}d{roll.sides}{faces}; {source}"
