"""Lays a sheet over what was imported before, so that one correction makes the two alike."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from domain.campaign.corrected_history import CorrectedEntry
from domain.entry import Step
from domain.model import Command
from domain.names import made_by
from domain.play.characters import CharacterMade
from domain.play.sessions import StartSession
from domain.refusal import TooLarge
from infra.app.transfer.importing.imported import Imported, key_of
from infra.spreadsheets.matching import ImportedRow, Key, kept_in_place
from infra.spreadsheets.rows import Row

# A correction holds in memory all that it changes, and all that it reaches back over.
CHANGED_AT_ONCE = 2_500
REACH = 25_000


@dataclass(frozen=True)
class Line:
    """A row to record."""

    row: Row
    key: Key


@dataclass(frozen=True)
class Staying(Line):
    """A row of that entry which the file does not speak for. It is never recorded again."""

    entry: int


# A date stands for its session.
Item = Line | date


@dataclass
class Update:
    # What each entry is to hold, for the entries that change. A command stays as it was.
    replaced: dict[int, list[Item | Command]] = field(default_factory=dict)
    # What cannot go among the imported entries without touching play.
    appended: list[Item] = field(default_factory=list)


@dataclass(frozen=True)
class Swap:
    """One command of an entry, and what is to stand for it."""

    entry: int
    old: Command
    new: Line | Command


def among(
    imported: Sequence[ImportedRow], replaced: Sequence[ImportedRow], lines: Sequence[Line]
) -> list[Line]:
    """The whole log, with `lines` where the first of the `replaced` rows is."""
    gone, at = set(replaced), imported.index(replaced[0])
    before, after = (
        [Staying(Row("", 0, ""), r.standing, r.entry) for r in rows if r.standing and r not in gone]
        for rows in (imported[:at], imported[at:])
    )
    return [*before, *lines, *after]


def _fenced(things: Iterable[tuple[Key | date | None, bool, str | None]]) -> Iterator[Hashable]:
    """Things are alike only between the same two rows that stay, so none of those has to move."""
    passed = 0
    for thing, stays, note in things:
        passed += stays
        yield thing, stays or note, passed


def _day(item: Item | Key) -> date:
    return item if isinstance(item, date) else item.key.day if isinstance(item, Line) else item.day


def made_in(step: Step) -> str | None:
    return next((event.id for event in step.events if isinstance(event, CharacterMade)), None)


def lay_over(
    imported: Imported,
    items: Sequence[Item],
    characters: Collection[str],
    note_of: Callable[[Item | Command], str | None],
) -> Update:
    """Rows that stay keep their entries, and an edited row takes the place of what it was.

    So the imported rows end in the sheet's order, and play that spent a gain still follows it.
    Rows that are alike in all else are told apart by `note_of`.
    """

    def identity(step: Step) -> Key | date | None:
        command = step.command
        session = isinstance(command, StartSession) and not imported.played
        return getattr(command, "played_on", None) if session else key_of(command)

    def leads_to_staying(session: int) -> bool:
        rows = (n for n in range(session, len(old)) if isinstance(old[n], Key))
        return next((stays[n] for n in rows), False)

    steps = [(each, step) for each in imported.entries for step in each.steps]
    old = [identity(step) for _, step in steps]
    staying = Counter((item.entry, item.key) for item in items if isinstance(item, Staying))
    stays, last_replaced = list[bool](), None
    for n, ((each, _), was) in enumerate(zip(steps, old, strict=True)):
        stays.append(isinstance(was, Key) and staying[each.entry.seq, was] > 0)
        if isinstance(was, Key):
            staying[each.entry.seq, was] -= 1
            last_replaced = last_replaced if stays[n] else n
    new = ((x.key if isinstance(x, Line) else x, isinstance(x, Staying), note_of(x)) for x in items)
    notes = (note_of(step.command) for _, step in steps)
    kept = kept_in_place([*_fenced(zip(old, stays, notes, strict=True))], [*_fenced(new)])
    days = {item for item in items if isinstance(item, date)}
    named = {item.key.character for item in items if isinstance(item, Line)}
    placer = _Placer(characters, make_new=not imported.played)
    stops, done = iter([*kept.values(), len(items)]), 0
    stop = next(stops)
    for n, (each, step) in enumerate(steps):
        placer.move_to(each)
        if n in kept:
            placer.place(items[done:stop])
            placer.keep(step)
            done, stop = stop + 1, next(stops)
        elif isinstance(old[n], date) and old[n] not in days and leads_to_staying(n):
            placer.keep(step)
        elif (gone := old[n]) is not None:
            end = min(done + 1, stop)
            # One row may have become several. The last entry that is free on its date takes them.
            following = next(iter(old[n + 1 : n + 2]), None) if n + 1 not in kept else None
            last = following is None or _day(following) != _day(gone)
            while last and end < stop and _day(items[end]) <= _day(gone):
                end += 1
            placer.place(items[done:end])
            done = end
        elif (
            step.command.mark != "import"
            or not (id := made_in(step))
            or id in named
            or imported.is_in_play(id)
        ):
            placer.keep(step)
        # The file's last rows stay with the rest of it, and out of the next file's entries.
        if n == last_replaced and stop < len(items):
            placer.place(items[done:stop])
            done = stop
    stood = _stood(imported)
    replaced = {seq: held for seq, held in placer.held.items() if held != stood[seq]}
    waiting = (line for lines in placer.waiting.values() for line in lines)
    return Update(replaced, [*waiting, *items[done:]])


def _stood(imported: Imported) -> dict[int, list[Item | Command]]:
    return {each.entry.seq: [step.command for step in each.steps] for each in imported.entries}


def swapped(imported: Imported, update: Update, swaps: Sequence[Swap]) -> Update:
    """With each swap made, unless the update takes its command away. It checks the size."""
    stood, replaced = _stood(imported) if swaps else {}, dict(update.replaced)
    for swap in swaps:
        held = replaced.setdefault(swap.entry, stood[swap.entry])
        if swap.old in held:
            held[held.index(swap.old)] = swap.new
    _check_size(imported, sum(len(held) or 1 for held in replaced.values()))
    return Update(dict(sorted(replaced.items())), update.appended)


def _check_size(imported: Imported, changed: int) -> None:
    if changed > CHANGED_AT_ONCE:
        raise TooLarge(
            "update_too_large",
            f"This would change {changed:,} rows and sessions, and the limit is "
            f"{CHANGED_AT_ONCE:,} at once. Change fewer at a time, or undo the import and make it "
            "again.",
            limit=CHANGED_AT_ONCE,
        )
    if changed and len(imported.entries) + imported.revised + changed > REACH:
        raise TooLarge(
            "update_too_large",
            f"The imported entries and their corrections would pass {REACH:,}, which is the limit "
            "for an update. Import the present totals instead.",
            limit=REACH,
        )


class _Placer:
    """Fills the entries in order. A row waits until its character has been made."""

    def __init__(self, characters: Collection[str], *, make_new: bool) -> None:
        self.held: dict[int, list[Item | Command]] = {}
        self.waiting: dict[str, list[Line]] = defaultdict(list)
        self._characters, self._make_new = characters, make_new
        self._seq = 0
        self._made: set[str] = set()

    def move_to(self, corrected: CorrectedEntry) -> None:
        self._seq = corrected.entry.seq
        self.held.setdefault(self._seq, [])
        self._release()

    def keep(self, step: Step) -> None:
        self.held[self._seq].append(step.command)
        if id := made_in(step):
            self._made.add(id)
            self._release()

    def place(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Line) and not self._exists(item.key.character):
                self.waiting[item.key.character].append(item)
            else:
                self.held[self._seq].append(item)

    def _exists(self, character: str) -> bool:
        if character not in self._characters:
            # Made before play, they would be at the table for it.
            return self._make_new
        return character in self._made or made_by(character) < self._seq

    def _release(self) -> None:
        for character in list(filter(self._exists, self.waiting)):
            self.held[self._seq] += self.waiting.pop(character)
