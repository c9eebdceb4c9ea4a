"""What a game must provide to be played through the ledger."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from types import UnionType
from typing import Any, Generic, Literal, TypeVar

from domain import names
from domain.fields import Mention
from domain.model import Command, Event, Mark
from domain.play.act import Act
from domain.play.luggage import Luggage
from domain.play.story import Options, Story
from domain.play.versions import Version
from domain.refusal import Refusal

S = TypeVar("S", bound=Story)

# Where a change of score came from. `start` is what a new character begins with.
ScoreSource = Literal["start", "dungeons", "purchases", "stories", "penalties"] | Mark


class GameRules(ABC, Generic[S]):
    id: str
    title: str
    # Whom the game is by, as the first page says it.
    credit = ""
    # Every released version of the rules, from the game's `versions.py`.
    versions: Mapping[int, Version]
    # The oldest of them that a league takes from a group's own server.
    oldest_in_leagues: int = 1
    story_type: type[S]
    options_type: type[Options]
    commands: UnionType
    events: UnionType
    # The tracked number that boards rank by, and those that a spreadsheet may change.
    score: str
    importable: tuple[str, ...]
    # The words on a sheet that a spreadsheet may give, by their names on the game's `Character`.
    describable: tuple[str, ...] = ()
    # Whether a report gives a new player a character of their own name.
    players_play_themselves = False
    luggage: Luggage[S, Any] = Luggage()

    @classmethod
    @cache
    def owns(cls, kind: type) -> bool:
        """Whether it is one of this game's own commands or events. Quicker than `isinstance`."""
        return issubclass(kind, cls.commands | cls.events)

    @abstractmethod
    def decide(self, act: Act[S], command: Command) -> None:
        """Emits the command's events, or refuses before the server's first die."""

    @abstractmethod
    def evolve(self, story: S, event: Event) -> S: ...

    @abstractmethod
    def resolve(self, story: S, mention: Mention) -> str:
        """The id of a thing that a command names, for the game's own kinds of `Ref`."""

    @abstractmethod
    def numbers(self, story: S, character: str) -> Mapping[str, int]:
        """The character's tracked numbers: what statements explain and differences compare."""

    def scores(self, story: S) -> dict[str, int]:
        """Everybody's. A game can give them more quickly than by way of all their numbers."""
        return {id: self.numbers(story, id)[self.score] for id in story.characters}

    @abstractmethod
    def score_source(self, event: Event) -> ScoreSource:
        """What kind of gain or loss an event is, given that it changed a score."""

    @abstractmethod
    def adjust(self, act: Act[S], character: str, field: str, by: int, mark: Mark) -> None:
        """Changes a number from outside the rules."""

    @abstractmethod
    def create_imported(self, act: Act[S], id: str, name: str, player: str) -> None:
        """Makes a character of whom a spreadsheet gives only the name, without rolling."""

    @abstractmethod
    def find(self, act: Act[S], character: str, thing: str) -> None:
        """Gives a character what a report says that they found, wherever they are now."""

    @abstractmethod
    def kill(self, act: Act[S], character: str) -> None:
        """Records the death of a living character, on a report's word."""

    def attend(self, act: Act[S], arrived: Sequence[str], left: Sequence[str]) -> None:
        """Follows a change of attendance, which `act.state` already shows."""
        return

    def counters(self, story: S) -> Mapping[str, str]:
        """Those of its `numbers` that a campaign names for itself, each with its name."""
        return {}

    def importable_in(self, story: S) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.importable, *self.counters(story))))

    def number_called(self, story: S, name: str) -> str:
        """Its key among the `numbers`, if there is such a number."""
        return names.lookup(name, self.counters(story)) or name.lower()

    def earned(self, version: int) -> str | None:
        """The importable number whose gains score, and whose spending takes nothing back."""
        return None

    def describe(self, act: Act[S], character: str, words: Mapping[str, str]) -> None:
        """Sets some of what is `describable`, in a game that has any."""
        raise NotImplementedError

    def amended(self, old: Command, new: Command) -> Command:
        """`new` as it is stored in place of `old`, with whatever later entries need of that."""
        return new

    def only_reads(self, command: Command, event: Event) -> bool:
        """Whether the event says how something typed was read, and is the same with any dice."""
        return False

    def refuses_player(
        self, story: S, version: int, command: type[Command], given: Mapping[str, object]
    ) -> Refusal | None:
        """Why a player may not send now what the GM still may. `given` may lack some fields."""
        return None

    def winners(self, story: S) -> tuple[str, ...]:
        """The characters who win if the campaign ends now, in a game that names any."""
        return ()


# Shared code handles each game's story without knowing its type.
AnyRules = GameRules[Any]
