"""Keeps an import from making a second copy of a text, and from bringing an erased one back."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain

from domain import names
from domain.campaign.row_notes import NotedRow, Parts, rows_in, same_notes
from domain.campaign.state import Campaign
from domain.dates import written
from domain.model import Command
from domain.play.characters import ImportRow
from domain.texts import seat_id
from infra.app.transfer.importing.erased_notes import Cell, ErasedNote, ErasedNotes
from infra.app.transfer.importing.imported import Imported, key_of
from infra.app.transfer.importing.update import Item, Line
from infra.ledger.draft_texts import DraftTexts, OneText
from infra.spreadsheets.matching import ImportedRow, Key
from infra.spreadsheets.questions import Answers
from infra.spreadsheets.reading import Reading
from infra.spreadsheets.wording import rows_named

_Place = tuple[str, int, str]


def _place(line: Line) -> _Place:
    return line.row.tab, line.row.number, line.row.note


class SheetTexts:
    def __init__(
        self, campaign: Campaign, texts: DraftTexts, imported: Imported, answers: Answers
    ) -> None:
        self._campaign, self._texts, self._answers = campaign, texts, answers
        self._cells: dict[_Place, Cell] = {}
        self._recorded: set[Cell] = set()
        self._erased = ErasedNotes((), (), {})
        # The characters who are made for a player whose name was erased.
        self._nameless: list[str] = []
        # Each row that stands, by its own note, with the note that it has in the sheet.
        self._marks: dict[tuple[Key | None, str | None], str] = {}
        self._held: set[tuple[Key | None, str | None]] = set()
        self._ever: list[NotedRow] = []
        self._standing: list[tuple[int, Key | None, NotedRow]] = []
        self._called: dict[str | None, tuple[str, str]] = {}
        self._last_day = date.min
        latest_totals: dict[Parts, NotedRow] = {}
        for each in imported.entries:
            seq, rows = each.entry.seq, rows_in(chain(*each.outcomes))
            for row in rows_in(each.steps):
                self._standing.append((seq, key_of(row), NotedRow.of(campaign, row)))
            for n, (note, row) in enumerate({r.note: r for r in rows if r.note}.items(), 1):
                day = f" of {written(row.played_on)}" if row.played_on else ""
                told = f"the row{day} for {campaign.name_of(row.character)}"
                self._called.setdefault(note, (f"{seq}.{n}".removesuffix(".1"), told))
            for row in rows:
                if row.totals:
                    noted = NotedRow.of(campaign, row)
                    latest_totals[noted.parts] = noted
                elif key := key_of(row):
                    self._last_day = max(self._last_day, key.day)
                # A sheet of totals that has since had another note no longer holds an erased one.
                if row.note and not (row.totals and row.note in campaign.erased):
                    self._ever.append(NotedRow.of(campaign, row))
        self._ever += (row for row in latest_totals.values() if row.note)

    def match(
        self, lines: Sequence[Line], replaced: Iterable[ImportedRow] = (), *, totals: bool = False
    ) -> None:
        """Finds which of the sheet's notes the campaign has had already."""
        self._cells = {_place(x): Cell(x.row, OneText(x.row.note)) for x in lines if x.row.note}
        if not (self._ever and self._cells):
            return
        sheet = [(_place(x), NotedRow.of(self._campaign, _as_row(x, totals=totals))) for x in lines]
        for line, (place, row) in zip(lines, sheet, strict=True):
            if cell := self._cells.get(place):
                cell.parts.append(row.parts)
                cell.later &= line.key.day > self._last_day
        places = {(row.entry, row.standing) for row in replaced}
        standing = [row for _, _, row in self._standing]
        going = [row for seq, key, row in self._standing if key and (seq, key) in places]
        words = self._texts.words({row.note for row in self._ever if row.note})
        found = same_notes(self._ever, standing, going, words, sheet)
        for place, ref in found.items():
            self._cells[place].text.ref = ref
        # A row is also gone where the one that the sheet has in its place is known to be another.
        spoken_for = {row.parts for row in going} | {row.parts for _, row in sheet}
        taken = set(found.values())
        gone = Counter(r.parts for r in standing if r.parts in spoken_for and r.note not in taken)
        gone -= Counter(row.parts for place, row in sheet if place not in found)
        unknown = [cell for cell in self._cells.values() if not cell.text.ref]
        self._erased = ErasedNotes([*self._erased_notes(gone)], unknown, self._answers.erased)
        self._find_marks()

    def _find_marks(self) -> None:
        claimed = {cell.text.ref for cell in self._cells.values()}
        loose = claimed.difference(row.note for _, _, row in self._standing)
        # A note that was reworded by hand is still in the sheet as it was.
        former = {row.parts: row.note for row in self._ever if row.note in loose}
        for _, key, (parts, note) in self._standing:
            if note and (mark := note if note in claimed else former.pop(parts, None)):
                self._marks[key, note] = mark
        self._held = {(key, mark) for (key, _), mark in self._marks.items()}

    def _erased_notes(self, gone: Mapping[Parts, int]) -> Iterator[ErasedNote]:
        rows: dict[str, set[Parts]] = defaultdict(set)
        for row in self._ever:
            if row.note and row.note in self._campaign.erased:
                rows[row.note].add(row.parts)
        sizes, stands = self._texts.lengths(rows), {row.note for _, _, row in self._standing}
        for ref, own in rows.items():
            going = not own.isdisjoint(gone)
            yield ErasedNote(ref, *self._called[ref], sizes.get(ref), own, ref in stands, going)

    def tell(self, reading: Reading) -> None:
        """Says and asks what became of erased notes. Only the rows that were recorded matter."""
        reading.questions += self._erased.questions(self._recorded)
        left_out: dict[str, list[int]] = defaultdict(list)
        for cell in self._cells.values():
            if cell in self._recorded and cell.text.ref in self._campaign.erased:
                left_out[cell.row.tab].append(cell.row.number)
        reading.remarks += (
            f"Taken for a note that was erased, and left erased: {rows_named(*each)}."
            for each in left_out.items()
        )
        if self._nameless:
            whose = names.listed(self._nameless)
            reading.remarks.append(f"Taken for a player whose name was erased: that of {whose}.")

    def mark(self, item: Item | Command) -> str | None:
        """Of a row that is in both the sheet and the campaign: the note that shows which it is."""
        if isinstance(item, ImportRow):
            return self._marks.get((key_of(item), item.note))
        if isinstance(item, Line) and (cell := self._cells.get(_place(item))):
            return cell.text.ref if (item.key, cell.text.ref) in self._held else None
        return None

    def held_first(self, lines: Sequence[Line]) -> list[Line]:
        """Of rows that are alike, the last count as new. So those that are not must come first."""
        alike: dict[Key, deque[Line]] = defaultdict(deque)
        for line in sorted(lines, key=lambda line: not self.mark(line)):
            alike[line.key].append(line)
        return [alike[line.key].popleft() for line in lines]

    def with_note(self, command: ImportRow, line: Line) -> ImportRow:
        """For a row that is about to be recorded."""
        if not (cell := self._cells.get(_place(line))):
            return command
        self._recorded.add(cell)
        return command.model_copy(update={"note": cell.text})

    def player(self, character: str, players: Mapping[str, str]) -> str:
        """A new character's, or their seat if the sheet gives that name for one that was erased."""
        campaign, name = self._campaign, players[character]
        theirs = [each for each in players if names.folded(players[each]) == names.folded(name)]
        if self._texts.seat_called(name):
            return name
        for id, first in campaign.first_players.items():
            if not any(names.lookup(each, {id: campaign.cast[id]}) for each in theirs):
                continue
            known = campaign.story.characters.get(id)
            for player in (first, *known.shares(0)) if known else (first,):
                if player in campaign.erased:
                    lengths = self._texts.lengths([player, *campaign.later_names.get(player, ())])
                    if not lengths or len(name.encode()) in lengths.values():
                        self._nameless.append(character)
                        return seat_id(player)
        return name


def _as_row(line: Line, *, totals: bool) -> ImportRow:
    """Unchecked, as it is only compared."""
    day, character, changes = line.key
    return ImportRow.model_construct(
        character=character,
        changes=dict(changes),
        row="",
        played_on=day,
        totals=totals,
        note=line.row.note,
    )
