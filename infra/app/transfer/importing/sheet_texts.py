"""Keeps an import from making a second copy of a text, and from bringing an erased one back."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import chain

from domain import names
from domain.campaign.row_notes import Known, NotedRow, Parts, rows_in, same_notes
from domain.campaign.state import Campaign
from domain.model import Command
from domain.play.characters import ImportRow
from domain.texts import seat_id
from infra.app.transfer.importing.imported import Imported, key_of
from infra.app.transfer.importing.update import Item, Line
from infra.ledger.draft_texts import DraftTexts, OneText
from infra.spreadsheets.matching import ImportedRow, Key

_Cell = tuple[str, int, str]


def _cell(line: Line) -> _Cell:
    """Where a sheet has a column for each character, one note is on several rows."""
    return line.row.tab, line.row.number, line.row.note


class SheetTexts:
    def __init__(self, campaign: Campaign, texts: DraftTexts, imported: Imported) -> None:
        self._campaign, self._texts = campaign, texts
        self._notes: dict[_Cell, OneText] = {}
        # The earlier notes that the sheet has, and the rows that now hold any.
        self._claimed: set[str] = set()
        self._held: set[tuple[Key | None, str | None]] = set()
        self._ever: list[NotedRow] = []
        self._standing: list[tuple[int, Key | None, NotedRow]] = []
        latest_totals: dict[Parts, NotedRow] = {}
        for each in imported.entries:
            for row in rows_in(each.steps):
                self._standing.append((each.entry.seq, key_of(row), NotedRow.of(campaign, row)))
            for row in rows_in(chain(*each.outcomes)):
                if row.totals:
                    noted = NotedRow.of(campaign, row)
                    latest_totals[noted.parts] = noted
                # A sheet of totals that has since had another note no longer holds an erased one.
                if row.note and not (row.totals and row.note in campaign.erased):
                    self._ever.append(NotedRow.of(campaign, row))
        self._ever += (row for row in latest_totals.values() if row.note)

    def match(
        self, lines: Sequence[Line], replaced: Iterable[ImportedRow] = (), *, totals: bool = False
    ) -> None:
        """Finds which of the sheet's notes the campaign has had already."""
        self._notes = {_cell(line): OneText(line.row.note) for line in lines if line.row.note}
        if not (self._ever and self._notes):
            return
        refs = {row.note for row in self._ever if row.note}
        erased = refs & self._campaign.erased
        known: dict[str, Known] = dict.fromkeys(erased)
        known |= {**self._texts.lengths(erased), **self._texts.words(refs)}
        places = {(row.entry, row.standing) for row in replaced}
        found = same_notes(
            self._ever,
            [row for _, _, row in self._standing],
            [row for seq, key, row in self._standing if key and (seq, key) in places],
            known,
            [(_cell(x), NotedRow.of(self._campaign, _as_row(x, totals=totals))) for x in lines],
        )
        for cell, ref in found.items():
            self._notes[cell].ref = ref
        self._claimed = set(found.values())
        self._held = {(key, row.note) for _, key, row in self._standing}

    def mark(self, item: Item | Command) -> str | None:
        """Of a row that is in both the sheet and the campaign: the note that shows which it is."""
        if isinstance(item, ImportRow):
            return item.note if item.note in self._claimed else None
        if isinstance(item, Line) and (note := self._notes.get(_cell(item))):
            return note.ref if (item.key, note.ref) in self._held else None
        return None

    def held_first(self, lines: Sequence[Line]) -> list[Line]:
        """Of rows that are alike, the last count as new. So those that are not must come first."""
        alike: dict[Key, deque[Line]] = defaultdict(deque)
        for line in sorted(lines, key=lambda line: not self.mark(line)):
            alike[line.key].append(line)
        return [alike[line.key].popleft() for line in lines]

    def with_note(self, command: ImportRow, line: Line) -> ImportRow:
        note = self._notes.get(_cell(line))
        return command.model_copy(update={"note": note}) if note else command

    def player(self, character: str, name: str) -> str:
        """For a character who is made again: their player's seat, if that name has been erased."""
        campaign = self._campaign
        for id, player in campaign.first_players.items():
            if player in campaign.erased and names.lookup(character, {id: campaign.cast[id]}):
                lengths = self._texts.lengths([player, *campaign.later_names.get(player, ())])
                if not lengths or len(name.encode()) in lengths.values():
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
