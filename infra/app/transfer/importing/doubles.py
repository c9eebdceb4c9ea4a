"""Asks about new rows that would count twice: those pasted again, and those played here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from domain import names
from domain.campaign.state import Campaign
from domain.dates import written
from infra.app.access.admission import Access
from infra.app.transfer.importing.evenings import played_on
from infra.app.transfer.importing.imported import Imported
from infra.app.transfer.importing.update import Line
from infra.spreadsheets.matching import compare
from infra.spreadsheets.questions import Answers, Question
from infra.spreadsheets.reading import Reading
from infra.spreadsheets.repeats import Repeat, repeats
from infra.spreadsheets.wording import a_few, rows_named

_NAMED = 5


@dataclass
class Doubles:
    access: Access
    campaign: Campaign
    imported: Imported
    reading: Reading
    answers: Answers

    def left_out_of(self, lines: Sequence[Line]) -> Sequence[Line]:
        """The lines, less those that the answers skip."""
        for ask in (self._repeated, self._played):
            skipped = ask(lines)
            lines = [line for n, line in enumerate(lines) if n not in skipped]
        return lines

    def _new(self, lines: Sequence[Line]) -> list[int]:
        """Whatever was imported has been settled, and is not asked about again."""
        before = () if self.answers.as_ == "more" else self.imported.rows
        return compare(before, [line.key for line in lines]).new

    def _repeated(self, lines: Sequence[Line]) -> set[int]:
        def told(found: Sequence[Repeat]) -> str:
            first, more = found[0], len(found) - 1
            copy, original = (lines[n].row for n in (first.places[0], first.original))
            rest = f", and the file has {names.counted(more, 'more repeat')}" if more else ""
            return (
                f"{copy.where} is the same as {rows_named(original.tab, [original.number])}{rest}."
            )

        room = Counter(lines[n].key for n in self._new(lines))
        pasted, stray = list[Repeat](), list[Repeat]()
        found = repeats([line.row for line in lines], [tab.name for tab in self.reading.tabs])
        for repeat in sorted(found, key=lambda repeat: repeat.pasted)[::-1]:
            keys = Counter(lines[n].key for n in repeat.places)
            if all(room[key] >= count for key, count in keys.items()):
                room.subtract(keys)
                (pasted if repeat.pasted else stray).append(repeat)
        # One row more of a kind that an old repeat has is no new paste.
        if len(pasted) < 2:
            pasted, stray = [], stray + pasted
        if stray:
            self.reading.remarks.append(f"{told(stray[::-1])} Each counts.")
        if not pasted:
            return set()
        skip = self._ask(
            "rows_repeated",
            "repeated",
            f"{told(pasted[::-1])} Were these rows pasted twice?",
            skip="Yes: count them once",
            add="No: count them all",
        )
        return {n for repeat in pasted for n in repeat.places} if skip else set()

    def _played(self, lines: Sequence[Line]) -> set[int]:
        known = self.campaign.story.characters
        if not self.imported.played:
            return set()
        if not (
            new := {n: lines[n].key for n in self._new(lines) if lines[n].key.character in known}
        ):
            return set()
        days = {key.day for key in new.values()}
        played = set(played_on(self.access, self.campaign, self.imported, days))
        again = [
            n
            for n, key in new.items()
            if any((key.day, key.character, number) in played for number, _ in key.changes)
        ]
        if not again:
            return set()
        dates = a_few([written(day) for day in sorted({new[n].day for n in again})], _NAMED)
        who = a_few([*dict.fromkeys(known[new[n].character].name for n in again)], _NAMED)
        skip = self._ask(
            "already_played",
            "played",
            f"Play on {dates} is already recorded here, and the file changes the same numbers of "
            f"{who} in {names.counted(len(again), 'row')}. Is that the same play?",
            skip="Yes: leave those rows out",
            add="No: count them too",
        )
        return set(again) if skip else set()

    def _ask(self, code: str, field: str, text: str, **choices: str) -> bool:
        answer: str | None = getattr(self.answers, field)
        question = Question(code=code, text=text, field=field, choices=choices, answer=answer)
        self.reading.questions.append(question)
        return answer == "skip"
