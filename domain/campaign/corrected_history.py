"""The story as corrected: each entry with the outcome that now stands in its place."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from domain import model
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Entry, Step
from domain.play import rules
from domain.play.game import AnyRules
from domain.play.story import Story

EntryStatus = Literal["voided", "amended", "redecided"]


class EntryRevised(model.Event):
    """The new outcome of an earlier entry: named by a correction, or decided again after one."""

    type: Literal["entry_revised"] = "entry_revised"
    entry: int
    how: EntryStatus
    steps: tuple[Step, ...]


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


def is_play(game: AnyRules, command: model.Command) -> bool:
    return isinstance(command, (game.commands, rules.Command))


def revisions(entry: Entry) -> list[EntryRevised]:
    return [event for event in entry.events if isinstance(event, EntryRevised)]


def reach(entries: Iterable[Entry]) -> int | None:
    """The earliest entry that any of these revises."""
    return min((revised.entry for entry in entries for revised in revisions(entry)), default=None)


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


def corrected_since(
    game: AnyRules, history: History[Campaign], first: int, last: int
) -> tuple[Story, list[CorrectedEntry]]:
    """The corrected story, as known at `last`: the state before some entry, and all from there.

    It starts at `first`, or further back where a correction since then reaches further back.
    Before that point nothing has been corrected since it was recorded, so the recorded state is
    the corrected one, and the work never depends on the length of the log before it.
    """
    first = max(first, 2)
    entries = fresh = list(history.entries(first, last))
    while (earliest := reach(fresh)) and earliest < first:
        fresh = list(history.entries(earliest, first - 1))
        entries, first = fresh + entries, earliest
    return history.state_at(first - 1).story, list(with_revisions(game, entries, entries))


def corrected_between(
    game: AnyRules,
    history: History[Campaign],
    corrections_since: Callable[[int], Sequence[Entry]],
    first: int,
    last: int,
) -> tuple[Story, Iterator[CorrectedEntry]]:
    """The corrected story just before `first`, and its entries up to `last`, read as needed.

    For a caller who can look corrections up, and so need not read to the end to find them.
    """
    start = first = max(first, 2)
    corrections = corrections_since(start)
    while (earliest := reach(corrections)) and earliest < start:
        start, corrections = earliest, corrections_since(earliest)
    story = history.state_at(start - 1).story
    for corrected in with_revisions(game, history.entries(start, first - 1), corrections):
        story = rules.fold(game, story, corrected.steps)
    return story, with_revisions(game, history.entries(first, last), corrections)
