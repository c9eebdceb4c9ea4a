"""Who played a character on a row's date, where the character has changed hands."""

from collections import defaultdict
from datetime import UTC

from domain.entry import Entry
from domain.play.characters import ImportRow
from domain.play.retirement import CharacterHandedOver
from infra.app.transfer.importing.imported import Imported
from infra.app.transfer.importing.update import Line
from infra.ledger.draft_texts import DraftTexts


class Players:
    def __init__(self, imported: Imported, texts: DraftTexts) -> None:
        self._is_called = texts.may_be
        self._changes: dict[str, list[tuple[Entry, CharacterHandedOver]]] = defaultdict(list)
        for each in imported.tagged("hand_over"):
            for event in (event for step in each.steps for event in step.events):
                if isinstance(event, CharacterHandedOver):
                    self._changes[event.character].append((each.entry, event))

    def of(self, line: Line) -> str | None:
        """The one whom the row names, or else by its date. None if there has only been one."""
        if not (changes := self._changes.get(line.key.character)):
            return None
        later = (
            change.former for entry, change in changes if line.key.day < entry.recorded_on(UTC)
        )
        then = next(later, changes[-1][1].player)
        ever = (then, *(p for _, change in changes for p in (change.former, change.player)))
        return next(
            (p for p in ever if line.row.player and self._is_called(p, line.row.player)), then
        )

    def credited(self, seq: int, row: ImportRow) -> str | None:
        """The one for whom that entry's row counts. None if there has only been one."""
        if not (changes := self._changes.get(row.character)):
            return None
        later = (change.former for entry, change in changes if seq < entry.seq)
        return row.player or next(later, changes[-1][1].player)
