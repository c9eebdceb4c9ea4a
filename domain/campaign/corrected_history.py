"""The story as corrected: each entry with the outcome that now stands in its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, Self

from domain import model
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Entry, Step
from domain.play import journeys, rules
from domain.play.game import AnyRules
from domain.play.sessions import SessionStarted
from domain.play.story import Story

EntryStatus = Literal["voided", "amended", "redecided"]
_SHARED = rules.Command | journeys.Command
# So many stories are kept for undos to go back to, which is as many as a page of a replay has.
_PASSED = 1_000


class EntryRevised(model.Event):
    """The new outcome of an earlier entry: named by a correction, or decided again after one."""

    type: Literal["entry_revised"] = "entry_revised"
    entry: int
    how: EntryStatus
    steps: tuple[Step, ...]


class Undone(model.Event):
    type: Literal["undone"] = "undone"
    entry: int
    # For a batch: its first entry. All from there to `entry` were taken back.
    first: int | None = None
    # The story is again exactly as it stood after this entry.
    back_to: int | None = None

    @classmethod
    def of(cls, entry: Entry) -> Self | None:
        return next((event for event in entry.events[:1] if isinstance(event, cls)), None)

    @property
    def since(self) -> int:
        return self.first or self.entry


@dataclass(frozen=True)
class CorrectedEntry:
    """An entry with its revisions, oldest first, each beside the `seq` of its correction."""

    entry: Entry
    # Whether it is part of the story at all. Membership, disputes and corrections are not.
    is_play: bool
    revisions: tuple[tuple[int, EntryRevised], ...] = ()

    @property
    def outcomes(self) -> list[tuple[Step, ...]]:
        """All that has stood in this place, oldest first."""
        return [(self.entry,), *(revised.steps for _, revised in self.revisions)]

    @property
    def steps(self) -> tuple[Step, ...]:
        """What the entry now adds to the story."""
        if self.revisions:
            return self.revisions[-1][1].steps
        return (self.entry,) if self.is_play else ()

    @property
    def corrected_by(self) -> int | None:
        return self.revisions[-1][0] if self.revisions else None

    @property
    def status(self) -> EntryStatus | None:
        if not self.revisions:
            return None
        if not self.steps:
            return "voided"
        same = [step.command for step in self.steps] == [self.entry.command]
        return "redecided" if same else "amended"

    @property
    def voids_server_dice(self) -> bool:
        """Whether the server rolled for it, and a correction has set any of that aside."""
        standing = [die for step in self.steps for die in step.dice.values()]
        rolled = self.entry.dice.values() if self.revisions else ()
        return any(die.source == "server" and die not in standing for die in rolled)


def is_play(game: AnyRules, command: model.Command) -> bool:
    return game.owns(type(command)) or isinstance(command, _SHARED)


def is_correctable(game: AnyRules, command: model.Command) -> bool:
    """A journey is play, but has its other half in another log."""
    return is_play(game, command) and not isinstance(command, journeys.Command)


def revisions(entry: Step) -> list[EntryRevised]:
    """An entry that has any ends with one, so most are told by one look."""
    if not (events := entry.events) or not isinstance(events[-1], EntryRevised):
        return []
    return [event for event in events if isinstance(event, EntryRevised)]


def reach(entries: Iterable[Entry]) -> int | None:
    """The earliest entry that any of these revises."""
    revised = [each.entry for entry in entries for each in revisions(entry)]
    return min(revised) if revised else None


def needs_retelling(entry: Entry) -> bool:
    """Whether it is a correction, and not one that puts back a story which stood before."""
    return bool(revisions(entry)) and not ((undone := Undone.of(entry)) and undone.back_to)


def as_recorded(
    game: AnyRules,
    history: History[Campaign],
    story: Story,
    entries: Iterable[Entry],
    *,
    stored: bool,
) -> Iterator[Story]:
    """The story as it stood after each of these, given the one before the first.

    If they are `stored`, a correction's is read from its snapshot. If not, none `needs_retelling`.
    """
    passed: dict[int, Story] = {}
    for entry in entries:
        passed[entry.seq - 1] = story
        passed.pop(entry.seq - 1 - _PASSED, None)
        if is_play(game, entry.command):
            story = rules.fold(game, story, [entry])
        elif (undone := Undone.of(entry)) and undone.back_to:
            source = entry.seq if stored else undone.back_to
            story = passed.get(undone.back_to) or history.state_at(source).story
        elif revisions(entry):
            story = history.state_at(entry.seq).story
        yield story


def with_revisions(
    game: AnyRules, entries: Iterable[Entry], corrections: Iterable[Entry]
) -> Iterator[CorrectedEntry]:
    """Pairs each entry with what `corrections` made of it."""
    revised: dict[int, list[tuple[int, EntryRevised]]] = {}
    for correction in corrections:
        for event in revisions(correction):
            revised.setdefault(event.entry, []).append((correction.seq, event))
    for entry in entries:
        yield CorrectedEntry(entry, is_play(game, entry.command), tuple(revised.get(entry.seq, ())))


class Window:
    """Entries `first` to `last`, as corrected by entry `known`, or else by the last of them.

    It keeps only the corrections, and reads the entries again each time that it is gone through.
    """

    def __init__(
        self, game: AnyRules, history: History[Campaign], first: int, last: int, known: int = 0
    ) -> None:
        self._game, self._history, self._first, self._last = game, history, first, last
        self._corrections = list(history.corrections(first, known or last))

    def story_before(self) -> Story:
        """Worked out from as far back as corrections reach, however long the log is before that.

        Up to there nothing has been corrected since, so the recorded state is the corrected one.
        """
        start, fresh, corrections = self._first, self._corrections, [*self._corrections]
        while (earliest := reach(fresh)) and earliest < start:
            start, fresh = earliest, list(self._history.corrections(earliest, start - 1))
            corrections[:0] = fresh
        story = self._history.state_at(max(start - 1, 1)).story
        between = self._history.entries(start, self._first - 1) if start < self._first else ()
        for corrected in with_revisions(self._game, between, corrections):
            story = rules.fold(self._game, story, corrected.steps)
        return story

    def __iter__(self) -> Iterator[CorrectedEntry]:
        entries = self._history.entries(self._first, self._last)
        return with_revisions(self._game, entries, self._corrections)


def corrected_since(
    game: AnyRules, history: History[Campaign], first: int, last: int
) -> tuple[Story, Iterable[CorrectedEntry]]:
    window = Window(game, history, first, last)
    return window.story_before(), window


def taken_back(
    game: AnyRules, history: History[Campaign], entry: Entry
) -> tuple[Story, list[CorrectedEntry]] | None:
    """`corrected_since` for an undo of plain play, less the entries between that and the undo.

    None of those stands, and none changes, unless a session was taken back: they were in it.
    """
    undone = Undone.of(entry)
    if undone is None or undone.back_to is None or reach([entry]) != undone.since:
        return None
    taken = list(history.entries(undone.since, undone.entry))
    if any(isinstance(event, SessionStarted) for each in taken for event in each.events):
        return None
    # The undo has put that story back, and the state after it is at hand.
    story = history.state_at(entry.seq).story
    return story, list(with_revisions(game, [*taken, entry], [entry]))
