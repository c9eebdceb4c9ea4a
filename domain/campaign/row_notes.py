"""Which earlier note an imported row's note is. A sheet's rows have no ids, so it goes by likeness.

A note that is imported again keeps its reference. So there is one text to erase, and once that is
erased it stays so.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby
from typing import NamedTuple, Self, TypeVar

from domain import names
from domain.campaign.corrected_history import revisions
from domain.campaign.state import Campaign
from domain.entry import Entry, Step
from domain.play.characters import ImportRow

# What is known of a text: its words, or once it is erased their length in bytes, or not even that.
Known = str | int | None
# A row's date, character and changes.
Parts = tuple[Hashable, ...]
_PARTS = 3
_SOME_PARTS = [some for n in range(_PARTS, -1, -1) for some in combinations(range(_PARTS), n)]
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
            return cls((("totals", name),) * _PARTS, row.note)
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
    known: Mapping[str, Known],
    sheet: Sequence[tuple[Cell, NotedRow]],
) -> dict[Cell, str]:
    """The reference for each of a sheet's cells that holds an earlier row's note.

    The sheet's rows have their notes as words. They take the place of the `replaced`, which are
    some of those that are `standing`.
    """
    earlier = [(row.parts, row.note) for row in dict.fromkeys(ever) if row.note]
    stands = {row.note for row in standing}
    found: dict[Cell, str] = {}
    taken: set[str | None] = set()

    def pair(least: Mapping[tuple[Parts, str], int], *, erased: bool) -> None:
        """The likest first. `least` says in how many parts each must be alike."""
        for some in _SOME_PARTS:
            waiting: dict[Hashable, deque[str]] = defaultdict(deque)
            for (parts, ref), needed in least.items():
                if ref not in taken and len(some) >= needed:
                    waiting[known[ref], *(parts[p] for p in some)].append(ref)
            if not waiting:
                continue
            # Only a row that is new can have taken an erased note from one that is unlike it.
            new = left() - untaken(standing) if erased and len(some) < _PARTS else None
            # Where several rows are as likely to have an erased note, none may bring it back.
            shared = erased and len(some) > 1
            for cell, (parts, words) in sheet:
                if not words or not (new is None or parts in new):
                    continue
                signs = (len(words.encode()), None) if erased else (words,)
                queues = (waiting.get((sign, *(parts[p] for p in some))) for sign in signs)
                refs = next(filter(None, queues), None)
                while refs and cell not in found:
                    ref = refs[0] if shared and len(refs) == 1 else refs.popleft()
                    if shared or ref not in taken:
                        found[cell] = ref
                        taken.add(ref)

    def left() -> Counter[Parts]:
        return Counter(row.parts for cell, row in sheet if cell not in found)

    def untaken(rows: Iterable[NotedRow]) -> Counter[Parts]:
        return Counter(row.parts for row in rows if row.note not in taken)

    # The same words will do, unless they are those of a row that the sheet does not speak for.
    others = stands.difference(row.note for row in replaced)
    legible = [(parts, ref) for parts, ref in earlier if isinstance(known.get(ref), str)]
    pair({(parts, ref): _PARTS if ref in others else 0 for parts, ref in legible}, erased=False)

    # Without words, it takes three signs: parts, the length, or that its row is going just now.
    going, least = untaken(replaced) - left(), {}
    for parts, ref in earlier:
        if ref in known and not isinstance(known[ref], str):
            signs = (known[ref] is not None) + (parts in going)
            least[parts, ref] = _PARTS if ref in stands and parts not in going else _PARTS - signs
    pair(least, erased=True)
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
            known, gone = dict.fromkeys(repeats, "alike"), set(old) - set(new)
            found = same_notes(ever, [*standing, *gone], gone, known, worded)
            first |= {note: first[found[note]] if note in found else note for note, _ in worded}
        ever += new
    return {each for each, origin in first.items() if each and origin == first.get(ref)}
