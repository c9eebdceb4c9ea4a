"""The seam between the write path and a kind of stream: a campaign of one game, or a league."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property
from typing import Annotated, Any, Generic, Protocol, TypeVar, get_args

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import SchemaValidator, from_json

from domain.checks import Reading, without_checks
from domain.dice import Chance, Kept, no_new_dice
from domain.entry import FORMAT, By, Entry, Step
from domain.frozen import replace
from domain.model import Command, Event
from domain.refusal import Malformed, Refusal
from domain.stream import Stream
from domain.texts import TextWriter

S = TypeVar("S", bound=Stream)
S_co = TypeVar("S_co", bound=Stream, covariant=True)


class History(Protocol[S_co]):
    """A stream's past, as it was recorded."""

    def entries(self, first: int, last: int) -> Iterator[Entry]: ...

    def corrections(self, first: int, last: int) -> Iterable[Entry]:
        """Those entries that revise earlier ones, found without reading the others."""

    def state_at(self, seq: int) -> S_co: ...


@dataclass(frozen=True, kw_only=True)
class Context(Generic[S]):
    """All that deciding takes from the world."""

    stream: str
    by: By
    # In the stream's time zone, so that its date is the date at the table.
    now: datetime
    # Of the rules: the latest for new play, and for a stored entry the one that it names.
    version: int
    history: History[S]
    batch: int | None = None
    # None when the command is a stored one, which already holds ids and references.
    text_writer: TextWriter | None = None
    chance: Chance = no_new_dice
    kept: Kept = field(default_factory=list)


@dataclass(frozen=True)
class Decision(Generic[S]):
    entry: Entry
    state: S
    # The purposes of the dice that `Context.chance` gave.
    rolled: Sequence[str] = ()


# By type, as each ledger that is opened and each export that is verified has deciders of its own.
@cache
def _adapter(union: Any) -> TypeAdapter[Any]:
    return TypeAdapter(union)


@cache
def _loader_of(entry_type: type[Entry]) -> SchemaValidator:
    return without_checks(entry_type.__pydantic_core_schema__)


class Decider(ABC, Generic[S]):
    name: str
    # Every released version of its rules.
    versions: Collection[int]
    # Types put together at run time: the state, and the commands that members may post.
    state_type: Any
    command_type: Any
    entry_type: type[Entry]

    def decide(self, state: S | None, command: Command, context: Context[S]) -> Decision[S]:
        """Authorises and decides a command. A stream's first command has no state before it."""
        command.sender.check(context.by.role)
        if state and self.version_of(state.rules) > context.version:
            raise Refusal(
                "rules_go_back",
                f"The rules cannot go back from {state.rules} to {self.name}/{context.version}.",
            )
        return self.outcome(state, command, context)

    @abstractmethod
    def outcome(self, state: S | None, command: Command, context: Context[S]) -> Decision[S]:
        """Decides a command that somebody of this role may send."""

    @abstractmethod
    def fold(self, state: S | None, entries: Sequence[Entry], history: History[S]) -> S:
        """The state after `entries`. It checks nothing and rolls nothing."""

    def version_of(self, rules: str) -> int:
        for version in self.versions:
            if rules == f"{self.name}/{version}":
                return version
        raise Malformed(
            "unknown_rules",
            f"This Delvebook does not know the rules {rules[:100]}. "
            "If they are newer, upgrade Delvebook.",
        )

    def latest_rules(self) -> str:
        return f"{self.name}/{max(self.versions)}"

    def commands(self) -> tuple[type[Command], ...]:
        """What members may post."""
        return get_args(get_args(self.command_type)[0])

    @cached_property
    def posted(self) -> TypeAdapter[Command]:
        """Reads a command as a member sends it."""
        return _adapter(self.command_type)

    @cached_property
    def recorded_event(self) -> TypeAdapter[Event]:
        """Reads one event of an entry."""
        return _adapter(get_args(self.entry_type.model_fields["events"].annotation)[0])

    @cached_property
    def _loader(self) -> SchemaValidator:
        return _loader_of(self.entry_type)

    def rewrites_from(self, entry: Entry) -> int | None:
        """The earliest entry whose outcome this one changes, if it is a correction."""
        return None

    def entry(self, seq: int, step: Step, context: Context[S]) -> Entry:
        return Entry(
            stream=context.stream,
            seq=seq,
            recorded_at=context.now.astimezone(UTC),
            utc_offset=(context.now.utcoffset() or timedelta()) // timedelta(minutes=1),
            by=context.by,
            rules=f"{self.name}/{context.version}",
            batch=context.batch,
            command=step.command,
            dice=step.dice,
            events=step.events,
        )

    def parse(self, line: bytes, reading: Reading = Reading.TO_LOAD) -> Entry:
        entry: Entry
        try:
            if reading is Reading.TO_LOAD:
                entry = self._loader.validate_json(line)
            else:
                entry = self.entry_type.model_validate_json(line, context=reading)
        except ValidationError:
            fields = from_json(line)
            check_format(fields.get("format") if isinstance(fields, dict) else None)
            raise
        check_format(entry.format)
        return entry


def up_to(state: S, entry: Entry, **changes: Any) -> S:
    """The state, marked as ending with this entry."""
    return replace(
        state, seq=entry.seq, recorded_at=entry.recorded_at, rules=entry.rules, **changes
    )


AnyDecider = Decider[Any]


def check_format(format: object) -> None:
    if isinstance(format, int) and format > FORMAT:
        raise Malformed(
            "format_from_the_future",
            f"This entry is in format {format}, and this Delvebook reads up to format {FORMAT}. "
            "Upgrade Delvebook to open it.",
        )


def tagged(union: Any) -> Any:
    """A union of commands or events, told apart by their `type`."""
    return Annotated[union, Field(discriminator="type")]
