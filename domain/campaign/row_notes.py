"""Which earlier note an imported row's note is. A sheet's rows have no ids, so it goes by likeness.

A note that is imported again keeps its reference. So there is one text to erase.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby
from typing import NamedTuple, Self, TypeVar

from domain import names
from domain.campaign.corrected_history import revisions
from domain.campaign.state import Campaign
from domain.entry import Entry, Step
from domain.play.characters import ImportRow

# A row's date, character and changes.
Parts = tuple[Hashable, ...]
PARTS = 3
_SOME_PARTS = [some for n in range(PARTS, -1, -1) for some in combinations(range(PARTS), n)]
Cell = TypeVar("Cell", bound=Hashable)


class NotedRow(NamedTuple):
    parts: Parts
    note: str | None

    @classmethod
    def of(cls, campaign: Campaign, row: ImportRow) -> Self:
        # By name, as a character who is imported again after an undo has another id.
        name = names.folded(campaign.name_of(row.character))
        if row.totals:
            # A sheet of totals has one row for each character, whatever its date and numbers.
            return cls((("totals", name),) * PARTS, row.note)
        return cls((row.played_on, name, frozenset(row.changes.items())), row.note)


def rows_in(steps: Iterable[Step]) -> list[ImportRow]:
    return [step.command for step in steps if isinstance(step.command, ImportRow)]


def places(entries: Iterable[Entry]) -> Iterator[tuple[int, list[ImportRow]]]:
    """Each entry that these record or revise, with the rows that they put there."""
    for entry in entries:
        yield entry.seq, rows_in([entry])
        yield from ((revised.entry, rows_in(revised.steps)) for revised in revisions(entry))


def same_notes(
    ever: Iterable[NotedRow],
    standing: Collection[NotedRow],
    replaced: Collection[NotedRow],
    words: Mapping[str, str],
    sheet: Sequence[tuple[Cell, NotedRow]],
) -> dict[Cell, str]:
    """The reference for each of a sheet's cells that holds an earlier row's note.

    The sheet's rows have their notes as words. They take the place of the `replaced`, which are
    some of those that are `standing`. An erased note has no `words`, and is not looked for.
    """
    # The same words will do, unless they are those of a row that the sheet does not speak for.
    others = {row.note for row in standing}.difference(row.note for row in replaced)
    earlier = [(parts, ref) for parts, ref in dict.fromkeys(ever) if ref and ref in words]
    found: dict[Cell, str] = {}
    taken: set[str] = set()
    # The likest first.
    for some in _SOME_PARTS:
        waiting: dict[Hashable, deque[str]] = defaultdict(deque)
        for parts, ref in earlier:
            if ref not in taken and (len(some) == PARTS or ref not in others):
                waiting[words[ref], *(parts[p] for p in some)].append(ref)
        for cell, (parts, note) in sheet if waiting else ():
            refs = waiting.get((note, *(parts[p] for p in some)))
            while refs and cell not in found:
                if (ref := refs.popleft()) not in taken:
                    found[cell] = ref
                    taken.add(ref)
    return found


def copies(
    campaign: Campaign, log: Iterable[Entry], ref: str, repeats: Collection[str]
) -> set[str]:
    """Those `repeats` of a note's words that are the same row's, and not another's own.

    Earlier rules gave a note a new reference each time that its row was changed or imported again.
    """
    first: dict[str | None, str | None] = {}
    ever: list[NotedRow] = []
    held: dict[int, list[NotedRow]] = {}
    # Format 1 has no batches, but gave the entries of one request one time.
    for _, request in groupby(log, lambda e: e.recorded_at if e.format == 1 else e.batch or e.seq):
        old, new = list[NotedRow](), list[NotedRow]()
        for seq, rows in places(request):
            old += held.pop(seq, ())
            if own := [NotedRow.of(campaign, row) for row in rows if row.note in repeats]:
                held[seq] = own
                new += own
        if fresh := [row for row in new if row.note not in first]:
            standing = [row for rows in held.values() for row in rows if row.note in first]
            worded = [(row.note, row._replace(note="alike")) for row in fresh]
            words, gone = dict.fromkeys(repeats, "alike"), set(old) - set(new)
            found = same_notes(ever, [*standing, *gone], gone, words, worded)
            first |= {note: first[found[note]] if note in found else note for note, _ in worded}
        ever += new
    return {each for each, origin in first.items() if each and origin == first.get(ref)}
