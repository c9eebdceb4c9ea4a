"""Strays: imported rows and late reports that were recorded during a session of another date.

The log keeps its order, and a stray is told under its own date. That is in the session of that
date, or if there was none, apart, after the last session before it.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple, TypeVar

from domain.campaign.corrected_history import CorrectedEntry
from domain.entry import Step
from domain.play import rules
from domain.play.characters import CharacterMade, ImportCharacter, ImportRow, goes_by_date
from domain.play.game import AnyRules
from domain.play.reports import ReportSession, ResultReported
from domain.play.sessions import begins_session
from domain.play.story import Story
from projections.audit.statements import Cause
from projections.log.entries import EntryView
from projections.sessions.replay import Frame

Told = TypeVar("Told", Cause, EntryView)
# By character's id.
Numbers = dict[str, Counter[str]]
# The `day` of a session itself, which comes before the dates that follow it.
OWN = date.min


class Place(NamedTuple):
    session: int
    day: date = OWN


class Stray(NamedTuple):
    """One of an entry's `steps`, as it now stands or, if it is void, as it was recorded."""

    seq: int
    step: int
    steps: int
    # The one that was under way.
    session: int
    # An import makes a character just before their first row, and they go where that goes.
    kind: Literal["row", "totals", "character", "session"]
    character: str
    # Whom it counts for, if that is a former player.
    player: str | None
    played_on: date | None
    # None if it is void.
    changes: Mapping[str, int] | None


def may_stray(steps: Iterable[Step]) -> bool:
    return any(step.command.mark in ("import", "report") for step in steps)


def strays_in(game: AnyRules, story: Story, corrected: CorrectedEntry) -> Iterator[Stray]:
    if not goes_by_date(game, corrected.entry):
        return
    steps, stories = corrected.steps or (corrected.entry,), [story]
    for step in steps:
        stories.append(rules.fold(game, stories[-1], [step] if corrected.steps else []))
    for nth, (step, before, after) in enumerate(zip(steps, stories, stories[1:], strict=False)):
        row, session = step.command, before.session
        where = corrected.entry.seq, nth, len(steps), session.number
        if isinstance(row, ReportSession) and not begins_session(step.events[0]):
            for kind, id, changes in _reported(game, step, before, after):
                moved = changes if corrected.steps else None
                yield Stray(*where, kind, id, None, row.played_on, moved)
        elif isinstance(row, ImportCharacter):
            id = next(event.id for event in step.events if isinstance(event, CharacterMade))
            start = game.numbers(after, id) if corrected.steps else None
            yield Stray(*where, "character", id, None, None, start)
        elif after.session not in (session, stories[-1].session):
            # An update can put whole sessions in one entry, which is filed under the last.
            number, day = after.session.number, after.session.played_on
            yield Stray(*where[:3], number, "session", "", None, day, None)
        elif isinstance(row, ImportRow) and row.played_on and (session.number or not row.totals):
            if row.played_on == session.played_on and session == stories[-1].session:
                continue
            id = row.character
            moved = _changes(game, id, before, after) if corrected.steps else None
            yield Stray(
                *where, "totals" if row.totals else "row", id, row.player, row.played_on, moved
            )


def _changes(game: AnyRules, id: str, before: Story, after: Story) -> dict[str, int]:
    was, now = (game.numbers(s, id) if id in s.characters else {} for s in (before, after))
    return {field: by for field in now if (by := now[field] - was.get(field, 0))}


def _reported(
    game: AnyRules, step: Step, before: Story, after: Story
) -> Iterator[tuple[Literal["character", "row"], str, dict[str, int]]]:
    for event in step.events:
        if isinstance(event, CharacterMade):
            yield "character", event.id, {}
        elif isinstance(event, ResultReported):
            yield "row", event.character, _changes(game, event.character, before, after)


class Sum:
    """What some strays come to."""

    def __init__(self) -> None:
        self.numbers: Numbers = defaultdict(Counter)
        # By character and former player.
        self.shares: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.made: Counter[str] = Counter()

    def add(self, stray: Stray) -> None:
        if stray.changes is not None:
            self.numbers[stray.character].update(stray.changes)
            self.made[stray.character] += stray.kind == "character"
            if stray.player:
                self.shares[stray.character, stray.player].update(stray.changes)

    def merge(self, other: "Sum", sign: int) -> None:
        change = Counter.update if sign > 0 else Counter.subtract
        change(self.made, other.made)
        for id, numbers in other.numbers.items():
            change(self.numbers[id], numbers)
        for whose, numbers in other.shares.items():
            change(self.shares[whose], numbers)


class Strays:
    """Where each belongs, given the date of each session. It takes them in the log's order."""

    def __init__(self, found: Sequence[Stray], dates: Mapping[int, date]) -> None:
        self.found, self.dates = found, dates
        self._calendar = sorted((day, number) for number, day in dates.items())
        self.characters = {stray.character for stray in found}
        self._by_entry: dict[int, list[tuple[Stray, Place]]] = defaultdict(list)
        self._by_session: dict[int, list[tuple[Stray, Place]]] = defaultdict(list)
        # By the session that was under way, the one that they are in, and whether they follow it.
        self._sums: dict[tuple[int, int, bool], Sum] = defaultdict(Sum)
        for stray, following in zip(found, [*found[1:], None], strict=False):
            row = following if stray.kind == "character" else stray
            if not (row and row.played_on and row.seq <= stray.seq + 1):
                continue
            if row.played_on == dates.get(row.session):
                place = Place(row.session)
            elif row.kind == "totals":
                # Nobody knows when they were gained, so they move into no session.
                place = Place(row.session, row.played_on)
            else:
                place = self._place(row.played_on)
            self._by_entry[stray.seq].append((stray, place))
            self._by_session[place.session].append((stray, place))
            self._sums[stray.session, place.session, place.day != OWN].add(stray)

    def _place(self, day: date) -> Place:
        passed = bisect_right(self._calendar, day, key=lambda session: session[0])
        began, number = self._calendar[passed - 1] if passed else (None, 0)
        return Place(number, OWN if began == day else day)

    def home(self, seq: int) -> Place | None:
        """Of an entry that holds nothing but strays."""
        own = self._by_entry.get(seq)
        return (
            own[0][1] if own and len({stray.step for stray, _ in own}) == own[0][0].steps else None
        )

    def told(self, line: Told) -> Told:
        """With the session that it belongs to."""
        day = line.played_on if isinstance(line, Cause) else None
        own = (
            at for stray, at in self._by_entry.get(line.seq, ()) if day and stray.played_on == day
        )
        place = next(own, None) or self.home(line.seq)
        return line.model_copy(update={"session": place.session}) if place else line

    def entries(self, session: int, span: range, *, whole: bool = False) -> Sequence[int]:
        """A session's, in the log's order, given those that were recorded during it.

        With `whole`, an entry that an update filled with several dates is in one session only.
        """
        if not self._by_entry:
            return span
        come = {stray.seq for stray, _ in self._by_session.get(session, ())}
        if whole:
            come = {seq for seq in come if (at := self.home(seq)) and at.session == session}
        return sorted(come.union(seq for seq in span if not self.home(seq)))

    def by_date(self, session: int, seqs: Sequence[int]) -> Sequence[int]:
        """The session's own entries, and then those of each date that follows it."""
        own = reversed(self._by_session.get(session, ()))
        days = {stray.seq: place.day for stray, place in own}
        return sorted(seqs, key=lambda seq: days.get(seq, OWN)) if days else seqs

    def parts(
        self, game: AnyRules, session: int, span: range, frame: Frame
    ) -> Iterator[tuple[date, Frame]]:
        """What a corrected entry adds to that session, and to each date that follows it."""
        corrected, steps, before, *_ = frame
        seq = corrected.entry.seq
        places = {stray.step: place for stray, place in self._by_entry.get(seq, ())}
        days: dict[date, list[int]] = defaultdict(list)
        for nth in range(len(steps)):
            place = places.get(nth, Place(session) if seq in span else None)
            if place and place.session == session:
                days[place.day].append(nth)
        for day, own in days.items():
            if len(own) == len(steps):
                yield day, frame
            else:
                start, end = (rules.fold(game, before, steps[:n]) for n in (own[0], own[-1] + 1))
                some = tuple(steps[nth] for nth in own)
                yield day, frame._replace(steps=some, before=start, after=end)

    def shift(self, session: int, *, afterwards: bool) -> Sum:
        """From what was recorded by the end of a session, to what had been played by then.

        With `afterwards`, that takes in the dates that follow it.
        """
        total = Sum()
        for (during, *place), each in self._sums.items():
            if sign := (place <= [session, afterwards]) - (during <= session):
                total.merge(each, sign)
        return total

    def standing(self, session: int) -> dict[date, list[Stray]]:
        """Those of a session and of each date that follows it, but for the void."""
        days: dict[date, list[Stray]] = defaultdict(list)
        for stray, place in self._by_session.get(session, ()):
            if stray.changes is not None:
                days[place.day].append(stray)
        return dict(sorted(days.items()))
