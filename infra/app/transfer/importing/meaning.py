"""What a file is to the rows that were imported before. Where that is not plain, it is asked."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import islice

from domain.dates import written
from infra.app.transfer.importing.cast import Cast
from infra.app.transfer.importing.update import Line
from infra.spreadsheets.matching import Comparison, ImportedRow, Key, compare
from infra.spreadsheets.questions import Meaning, Question
from infra.spreadsheets.reading import Reading
from infra.spreadsheets.wording import span

_DIFFERENCES_LISTED = 50


class Meanings:
    def __init__(
        self, imported: Sequence[ImportedRow], lines: Sequence[Line], days: Sequence[date]
    ) -> None:
        """`days` are those of the whole file, with any rows that are being skipped."""
        self._imported, self._lines = imported, lines
        self._span = first, last = min(days, default=date.max), max(days, default=date.min)
        self.found = found = compare(imported, [line.key for line in lines])
        redated = set(found.redated)
        # The imported rows that the file takes the place of, by each answer that replaces any.
        self.replaced: dict[Meaning | None, Sequence[ImportedRow]] = {
            "update": imported,
            "dates": [
                row
                for row in imported
                if any(key and first <= key.day <= last for key in (row.key, row.standing))
            ],
            "file": [row for row in imported if row.id.part in found.parts or row in redated],
        }

    def compared(self, meaning: Meaning | None) -> Comparison:
        rows = self.replaced.get(meaning, self._imported)
        return self.found if rows is self._imported else compare(rows, [x.key for x in self._lines])

    def ask(
        self, meaning: Meaning | None, reading: Reading, cast: Cast, labels: Mapping[str, str]
    ) -> None:
        def told(key: Key) -> str:
            changes = [f"{by:+} {labels.get(number, number)}" for number, by in key.changes]
            return ", ".join([written(key.day), cast.name(key.character)[:100], *changes])

        choices = self._choices(meaning)
        answer = meaning if meaning in choices else None
        found, lines = self.compared(answer), self._lines
        corrected = _some(
            f"Corrected here, but not in the file: {told(row.key)}." for row in found.corrected
        )
        if self.found.part is not None and not meaning:
            reading.remarks += corrected
            return
        reading.differences += _some(
            f"Not in the file: {told(row.standing)}." for row in found.missing if row.standing
        )
        reading.differences += _some(
            f"{lines[n].row.where} is new: {told(lines[n].key)}." for n in found.new
        )
        reading.differences += corrected
        if self.found.redated:
            how = f"has the rows that were imported for {_dated(self.found.redated)} on other dates"
        elif self.found.part is None:
            how = "differs from what was imported before"
        else:
            how = "can be taken in two ways"
        reading.questions.append(
            Question(
                code="sheet_differs",
                text=f"This file {how}. Is it the whole log now, or more rows?",
                field="as",
                choices=choices,
                answer=answer,
            )
        )

    def _choices(self, meaning: Meaning | None) -> dict[str, str]:
        """One that comes to the same as another is not offered, unless it has been chosen."""
        found, dates, file = self.found, self.replaced["dates"], self.replaced["file"]
        choices = {"update": "The whole log: replace the old rows"}
        distinct = 0 < len(dates) < len(self._imported)
        # Rows that have moved here from other dates would count twice.
        if (distinct or meaning == "dates") and {*found.redated} <= {*dates}:
            choices["dates"] = f"The whole log for {span(self._span)}: keep other dates"
        distinct = len(file) < len(self._imported) and (file != dates or "dates" not in choices)
        if file and (distinct or (meaning == "file" and file == dates)):
            choices["file"] = f"An earlier file, mended: replace its rows of {_dated(file)}"
        choices["more"] = "More rows: add them all"
        if found.overlaps or (meaning == "new" and found.part is not None):
            choices["new"] = "Recent rows: add only the new"
        return choices


def _dated(rows: Sequence[ImportedRow]) -> str:
    return span([(row.standing or row.key).day for row in rows])


def _some(sentences: Iterator[str]) -> list[str]:
    first, rest = [*islice(sentences, _DIFFERENCES_LISTED)], sum(1 for _ in sentences)
    return [*first, f"And {rest} more such."] if rest else first
