"""Which of a sheet's notes is one that was erased. Its words are gone, so a doubt is asked."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import eq

from domain.campaign.row_notes import PARTS, Parts
from domain.names import folded, listed
from infra.ledger.draft_texts import OneText
from infra.spreadsheets.questions import Question
from infra.spreadsheets.rows import Row
from infra.spreadsheets.wording import rows_named

_NONE = "none"
_OFFERED = 20


@dataclass(eq=False)
class Cell:
    """A note in the sheet. Beside a column for each character, it is on several rows."""

    row: Row
    text: OneText
    parts: list[Parts] = field(default_factory=list)
    # Whether it is dated after all that was ever imported.
    later: bool = True

    @property
    def called(self) -> str:
        return f"{self.row.tab}!{self.row.number}" if self.row.tab else str(self.row.number)


@dataclass(eq=False)
class ErasedNote:
    ref: str
    # The entry that first held it, as in `8`, or `8.2` for that entry's second note.
    called: str
    # That entry's row, in words.
    row: str
    # In bytes. A restored campaign does not know it.
    size: int | None
    # Every row that has held it.
    rows: set[Parts]
    # Whether a row still holds it, and whether the sheet takes such a row away.
    stands: bool
    going: bool

    def likeness(self, cell: Cell) -> int:
        return max(sum(map(eq, own, other)) for own in self.rows for other in cell.parts)

    def may_be_in(self, cell: Cell, alike: int) -> bool:
        """For a row that is not its own. It spares most rows of a log that only grows."""
        if self.going or not cell.later:
            return True
        sized = self.size is not None
        return alike + sized >= PARTS if self.stands else sized or alike > 1


class ErasedNotes:
    """Gives an erased note's reference to each cell that plainly holds it, or is said to.

    That is plain where the length is the same, and so are the row's date, character and changes,
    or two of the three if it replaces that row. A row that is less like it is asked about.
    """

    def __init__(
        self, notes: Sequence[ErasedNote], cells: Sequence[Cell], answers: Mapping[str, str]
    ) -> None:
        """`cells` are those whose words are not a note that the campaign can still read."""
        notes = sorted(notes, key=lambda note: not note.stands)
        self._suspects = dict(_suspects(notes, cells))
        # None where the GM has said that it is in none of them.
        self._found: dict[ErasedNote, Cell | None] = {}
        self._stated = {note for note in notes if self._state(note, answers.get(note.called, ""))}
        for note in notes:
            self._take(note, PARTS)
        for note in notes:
            if note.going:
                self._take(note, PARTS - 1)

    def _state(self, note: ErasedNote, answer: str) -> bool:
        suspects, answer = self._suspects[note], folded(answer)
        said = next((cell for cell in suspects if folded(cell.called) == answer), None)
        if said or answer == _NONE:
            self._found[note] = said
        for cell in suspects:
            if said and cell.text == said.text:
                cell.text.ref = note.ref
        return note in self._found

    def _take(self, note: ErasedNote, least: int) -> None:
        for cell, alike in self._suspects[note].items():
            if note not in self._found and alike >= least and not cell.text.ref:
                self._found[note], cell.text.ref = cell, note.ref

    def questions(self, recorded: Collection[Cell]) -> Iterator[Question]:
        """One that is plain comes with its answer, which the GM can still change."""
        taken = {note.ref for note, cell in self._found.items() if cell}
        for note, suspects in self._suspects.items():
            found = self._found.get(note)
            # With no length to go by, every new note would cast doubt on a row that was found.
            least = 0 if note.size is not None or not found else PARTS - 1
            doubts = [
                cell
                for cell, alike in suspects.items()
                if alike >= least and cell in recorded and cell.text.ref not in taken
            ]
            if not (doubts or found in recorded):
                continue
            offered = [*dict.fromkeys([*filter(None, [found]), *doubts, *suspects])][:_OFFERED]
            choices = {
                c.called: f"Yes, keep it erased. {c.row.where}: {c.text[:60]}" for c in offered
            }
            choices[_NONE] = "No: import these notes"
            settled = note in self._stated or not doubts
            yield Question(
                code="erased_note",
                text=f"The note on {note.row} was erased. Is it in "
                f"{listed((rows_named(c.row.tab, [c.row.number]) for c in offered), 'or')}?",
                field="erased",
                choices={f"{note.called}={value}": label for value, label in choices.items()},
                answer=f"{note.called}={found.called if found else _NONE}" if settled else None,
            )


def _suspects(
    notes: Sequence[ErasedNote], cells: Sequence[Cell]
) -> Iterator[tuple[ErasedNote, dict[Cell, int]]]:
    """The cells that each may be in, likest first, with how many parts of its row are the same."""
    by_size: dict[int | None, list[Cell]] = defaultdict(list, {None: list(cells)})
    for cell in cells:
        by_size[len(cell.text.encode())].append(cell)
    for note in notes:
        alike = {cell: note.likeness(cell) for cell in by_size[note.size]}
        likest = sorted(alike.items(), key=lambda each: -each[1])
        yield note, {c: n for c, n in likest if n == PARTS or note.may_be_in(c, n)}
