"""Compares a spreadsheet with the campaign, and asks, refuses or records."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from pydantic import JsonValue

from domain import archiving, names
from domain.campaign.state import Campaign
from domain.dice import no_new_dice
from domain.play import rules
from domain.play.act import IdAllocator
from domain.play.characters import ImportCharacter
from domain.play.story import Story
from domain.refusal import Malformed
from infra.app.access import Access
from infra.app.importing import earnings
from infra.app.importing.cast import Cast
from infra.app.importing.commands import Recorder, is_played_by, with_sessions
from infra.app.importing.imported import Imported
from infra.app.importing.update import Line, lay_over
from infra.app.importing.view import ImportView, Outcome, totals
from infra.ledger.draft import Draft, local_time
from infra.spreadsheets.matching import Comparison, Key, compare, next_part
from infra.spreadsheets.questions import Answers, Question
from infra.spreadsheets.reading import Spreadsheet
from infra.spreadsheets.rows import Fault
from infra.spreadsheets.tabs import where
from projections.differences import differences
from projections.entries import entry_view
from projections.viewer import Viewer

_FAULTS_IN_DETAIL = 10
_DIFFERENCES_LISTED = 50


@dataclass
class Import:
    access: Access
    sheet: Spreadsheet
    answers: Answers
    draft: Draft

    def run(self) -> Outcome:
        access, sheet, draft, stream = self.access, self.sheet, self.draft, self.access.state.id
        before = draft.campaign(stream)
        by = access.keeper(before)
        if before.archived:
            raise archiving.read_only(before)
        self._check_answered()
        imported = Imported(access, before)
        cast = Cast(before.story, imported, sheet, self.answers)
        sheet.reading.questions += cast.questions(partial(is_played_by, draft, stream))
        self._check_answered()
        lines = [Line(row, cast.key(row)) for row in sheet.rows]
        recorder = Recorder(draft, stream, by, cast, imported)
        if self.answers.as_ == "totals":
            new = self._record_totals(recorder, imported, lines, before)
            skipped = 0
        else:
            lines = list(earnings.apart(access, imported, cast, lines))
            new = self._record_log(recorder, imported, cast, lines)
            skipped = len(lines) - len(new)
        recorder.check_players(new)
        sheet.reading.questions += cast.players_wanted(self.answers.player)
        if faults := [*sheet.faults, *recorder.faults]:
            raise _bad_rows(faults)
        after = draft.campaign(stream)
        if self.answers.as_ != "totals" and (
            faults := [*self._check_openings(imported, lines, new, after.story)]
        ):
            raise _bad_rows(faults)
        named = {line.key.character for line in lines}
        view = ImportView(
            entries=[entry_view(access.game, after, *each) for each in recorder.recorded],
            skipped=skipped,
            changes=differences(access.game, after, before.story, after.story),
            totals=list(totals(access, before.story, after.story, named)),
            reading=sheet.reading,
            preview=recorder.digest.hexdigest()[:32],
            assumed_encoding=sheet.assumed_encoding,
        )
        return view, Viewer(after, by, draft.texts(stream).unsaved())

    def _check_answered(self) -> None:
        reading = self.sheet.reading
        if open := [question for question in reading.questions if question.answer is None]:
            told = [
                *reading.differences[:_FAULTS_IN_DETAIL],
                *(q.text for q in open[:_FAULTS_IN_DETAIL]),
            ]
            strange = [c.heading for tab in reading.tabs for c in tab.columns if c.holds is None]
            facts: dict[str, JsonValue] = {"columns": [*strange]} if strange else {}
            raise Malformed(open[0].code, " ".join(told), field=open[0].field, **facts)

    def _record_log(
        self, recorder: Recorder, imported: Imported, cast: Cast, lines: Sequence[Line]
    ) -> Sequence[Line]:
        """Returns the lines that are new."""
        found, meaning = compare(imported.rows, [line.key for line in lines]), self.answers.as_
        if self.sheet.faults and (found.part is None or meaning == "update"):
            # Rows that cannot be read would seem to have been taken out.
            raise _bad_rows(self.sheet.faults)
        if not lines and meaning == "update":
            raise Malformed("no_rows", "This file has no rows, so it cannot be the whole log.")
        if imported.rows:
            self._ask_meaning(found, cast, lines)
        new = lines if meaning == "more" else [lines[n] for n in found.new]
        if meaning == "update" and imported.rows:
            if found.new or found.missing or found.corrected:
                items = lines if imported.played else list(with_sessions(lines, None))
                update = lay_over(imported, items, recorder.story.characters)
                imported.let_go()
                recorder.update(update)
            return new
        part = next_part(imported.rows) if meaning == "more" or found.part is None else found.part
        today = recorder.story.session.played_on
        recorder.append(new if imported.played else list(with_sessions(new, today)), part)
        return new

    def _ask_meaning(self, found: Comparison, cast: Cast, lines: Sequence[Line]) -> None:
        reading, meaning = self.sheet.reading, self.answers.as_
        if found.part is not None and not meaning:
            reading.remarks += self._corrected(found, cast)
            return
        reading.differences += _some(
            f"Not in the file: {self._told(r.standing, cast)} (entry {r.entry})."
            for r in found.missing
            if r.standing
        )
        reading.differences += _some(
            f"{lines[n].row.where} is new: {self._told(lines[n].key, cast)}." for n in found.new
        )
        reading.differences += self._corrected(found, cast)
        how = (
            "differs from what was imported before"
            if found.part is None
            else "can be taken in two ways"
        )
        choices = {
            "update": "The whole log: replace the old rows",
            "more": "More rows: add them all",
        }
        if found.overlaps or (meaning == "new" and found.part is not None):
            choices["new"] = "Recent rows: add only the new"
        reading.questions.append(
            Question(
                code="sheet_differs",
                text=f"This file {how}. Is it the whole log now, or more rows?",
                field="as",
                choices=choices,
                answer=meaning if meaning in choices else None,
            )
        )
        self._check_answered()

    def _corrected(self, found: Comparison, cast: Cast) -> list[str]:
        return _some(
            f"Corrected here, but not in the file: {self._told(row.key, cast)} (entry {row.entry})."
            for row in found.corrected
        )

    def _told(self, key: Key, cast: Cast) -> str:
        labels = self.access.game.views.labels
        changes = [f"{by:+} {labels.get(number, number)}" for number, by in key.changes]
        return ", ".join([str(key.day), cast.name(key.character)[:100], *changes])

    def _record_totals(
        self, recorder: Recorder, imported: Imported, lines: Sequence[Line], campaign: Campaign
    ) -> Sequence[Line]:
        """Of several dates, the latest figure holds."""
        today, latest = local_time(campaign, self.draft.now).date(), dict[str, Line]()
        seen: dict[tuple[str, object], Line] = {}
        for line in lines:
            character, row = line.key.character, line.row
            row = replace(row, numbers={**row.numbers, **row.balances})
            twin = seen.setdefault((character, row.played_on), Line(row, line.key))
            if not row.date_cell and any(
                row.numbers.get(n, was) != was for n, was in twin.row.numbers.items()
            ):
                recorder.faults.append(row.fault(f"{twin.row.where} has other totals for them."))
            if earlier := latest.get(character):
                numbers, words = earlier.row.numbers | row.numbers, earlier.row.words | row.words
                row = replace(row, numbers=numbers, words=words)
            latest[character] = Line(row, line.key._replace(day=today))
        found = list(latest.values())
        game = self.access.game.rules
        steps = earnings.by_way_of_gains(game, campaign.story, found, lines, played=imported.played)
        recorder.append_totals(list(steps), next_part(imported.rows), game.numbers)
        return found

    def _check_openings(
        self, imported: Imported, lines: Sequence[Line], new: Sequence[Line], story: Story
    ) -> Iterator[Fault]:
        """A first balance may hold an amount that no row accounts for, and so would be lost."""
        game = self.access.game.rules
        firsts = {id(line.row): line.key.character for line in new}
        for opening in self.sheet.openings:
            if not (opening.amount and (who := firsts.get(id(opening.row)))):
                continue
            character, number = names.find("character", who, story.names()), opening.number
            start = _starting(self.access, story)[number]
            earlier = _sum((row.standing for row in imported.rows), who)[number]
            held = (
                game.numbers(story, character)[number] - _sum((x.key for x in lines), who)[number]
            )
            if opening.amount not in (held, start, earlier, start + earlier):
                yield opening.row.fault(
                    f"By the balance, {opening.row.character} had {opening.amount} {number} before "
                    f"this row, but has {held} here. Add a row for the difference."
                )


def _some(sentences: Iterator[str]) -> list[str]:
    first, rest = [*islice(sentences, _DIFFERENCES_LISTED)], sum(1 for _ in sentences)
    return [*first, f"And {rest} more such."] if rest else first


def _sum(keys: Iterator[Key | None], character: str) -> Counter[str]:
    total: Counter[str] = Counter()
    for key in keys:
        if key and key.character == character:
            total.update(dict(key.changes))
    return total


def _starting(access: Access, story: Story) -> dict[str, int]:
    """The numbers that an imported character begins with."""
    game, command = access.game.rules, ImportCharacter(name="Anyone", player="Anyone")
    empty = game.story_type(options=story.options)
    _, act = rules.decide(game, max(game.versions), empty, command, IdAllocator(1), no_new_dice, [])
    return dict(game.numbers(act.state, *act.state.characters))


def _bad_rows(faults: Sequence[Fault]) -> Malformed:
    faults = sorted(set(faults))
    told = " ".join(f"{where(f.tab, f.row)}: {f.detail}" for f in faults[:_FAULTS_IN_DETAIL])
    more = len(faults) - _FAULTS_IN_DETAIL
    rest = f" And {names.counted(more, 'more row')}." if more > 0 else ""
    rows: list[JsonValue] = [
        {"row": f.row, "detail": f.detail, **({"tab": f.tab} if f.tab else {})} for f in faults
    ]
    return Malformed("bad_rows", f"Nothing was imported. {told}{rest}", rows=rows)
