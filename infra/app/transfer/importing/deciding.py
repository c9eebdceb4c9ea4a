"""Compares a spreadsheet with the campaign, and asks, refuses or records."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pydantic import JsonValue

from domain import archiving, names
from domain.campaign import namesakes
from domain.campaign.state import Campaign
from domain.dice import no_new_dice
from domain.play import rules
from domain.play.act import IdAllocator
from domain.play.characters import ImportCharacter
from domain.play.story import Story
from domain.refusal import Malformed
from infra.app.access.admission import Access
from infra.app.transfer.importing import earnings
from infra.app.transfer.importing.by_player import with_characters
from infra.app.transfer.importing.cast import Cast
from infra.app.transfer.importing.changed_players import ChangedPlayers
from infra.app.transfer.importing.commands import Recorder, is_played_by, with_sessions
from infra.app.transfer.importing.doubles import Doubles
from infra.app.transfer.importing.imported import Imported
from infra.app.transfer.importing.meaning import Meanings
from infra.app.transfer.importing.players import Players
from infra.app.transfer.importing.sheet_texts import SheetTexts
from infra.app.transfer.importing.update import Line, Update, among, lay_over, swapped
from infra.app.transfer.importing.view import ImportView, Outcome, totals
from infra.ledger.draft import Draft, local_time
from infra.spreadsheets.matching import Key, next_part
from infra.spreadsheets.questions import Answers
from infra.spreadsheets.reading import Spreadsheet
from infra.spreadsheets.rows import Fault
from infra.spreadsheets.wording import where
from projections.audit.differences import differences
from projections.log.entries import entry_view
from projections.viewer import Viewer

_FAULTS_IN_DETAIL = 10


@dataclass
class Import:
    access: Access
    sheet: Spreadsheet
    answers: Answers
    draft: Draft

    def run(self) -> Outcome:
        access, draft, stream = self.access, self.draft, self.access.state.id
        before = draft.campaign(stream)
        by = access.keeper(before)
        if before.archived:
            raise archiving.read_only(before)
        self._check_answered()
        imported, texts = Imported(access, before), draft.texts(stream)
        as_called = namesakes.spelt_out(before.story, texts)
        self.sheet = sheet = with_characters(self.sheet, as_called, imported, texts, self.answers)
        self._check_answered()
        cast = Cast(as_called, imported, sheet, self.answers)
        sheet.reading.questions += cast.questions(partial(is_played_by, draft, stream))
        self._check_answered()
        lines: Sequence[Line] = [Line(row, cast.key(row)) for row in sheet.rows]
        if self.answers.as_ != "totals":
            lines = list(earnings.apart(access, imported, cast, lines))
        then = Players(imported, texts)
        players = ChangedPlayers(before.story, imported, texts, then, lines)
        sheet.reading.questions += players.questions(self.answers)
        notes = SheetTexts(before, texts, imported, self.answers)
        recorder = Recorder(
            draft, stream, by, cast, then, notes, played=imported.played, game=access.game
        )
        if self.answers.as_ == "totals":
            self._check_answered()
            self._correct(recorder, imported, players, Update())
            lines = new = self._record_totals(recorder, imported, players.lines, before)
        else:
            doubles = Doubles(access, before, imported, sheet.reading, self.answers)
            lines = doubles.left_out_of(players.lines)
            new = self._record_log(recorder, imported, cast, players, lines)
        recorder.check_players(lines)
        sheet.reading.questions += cast.players_wanted(self.answers.player)
        after, faults = draft.campaign(stream), [*sheet.faults, *recorder.faults]
        if faults := faults or [*self._check_openings(imported, lines, new, after.story)]:
            raise _bad_rows(faults)
        notes.tell(sheet.reading)
        self._check_answered()
        named = {line.key.character for line in lines}
        view = ImportView(
            entries=[
                entry_view(access.game, after, *each, draft.history(stream))
                for each in recorder.recorded
            ],
            skipped=len(lines) - len(new),
            changes=differences(access.game, after, before.story, after.story),
            totals=list(totals(access, before.story, after.story, named)),
            reading=sheet.reading,
            preview=recorder.digest.hexdigest()[:32],
            assumed_encoding=sheet.assumed_encoding,
        )
        return view, Viewer(after, by, texts.unsaved())

    def _check_answered(self) -> None:
        reading = self.sheet.reading
        if open := [question for question in reading.questions if question.answer is None]:
            told = [q.text for q in open[:_FAULTS_IN_DETAIL]]
            if any(q.code == "sheet_differs" for q in open):
                told[:0] = reading.differences[:_FAULTS_IN_DETAIL]
            strange = [c.heading for tab in reading.tabs for c in tab.columns if c.holds is None]
            facts: dict[str, JsonValue] = {"columns": [*strange]} if strange else {}
            raise Malformed(open[0].code, " ".join(told), field=open[0].field, **facts)

    def _record_log(
        self,
        recorder: Recorder,
        imported: Imported,
        cast: Cast,
        players: ChangedPlayers,
        lines: Sequence[Line],
    ) -> Sequence[Line]:
        """Returns the lines that are new."""
        sheet, meaning = self.sheet, self.answers.as_
        meanings = Meanings(imported.rows, lines, [row.played_on for row in sheet.rows])
        replaced, found = meanings.replaced.get(meaning), meanings.compared(meaning)
        if sheet.faults and (meanings.found.part is None or replaced is not None):
            # Rows that cannot be read would seem to have been taken out.
            raise _bad_rows(sheet.faults)
        if not sheet.rows and replaced is not None:
            raise Malformed("no_rows", "This file has no rows, so it cannot be the whole log.")
        if imported.rows:
            meanings.ask(meaning, sheet.reading, cast, self.access.game.labels(recorder.story))
        self._check_answered()
        recorder.texts.match(lines, replaced or ())
        lines = lines if replaced else recorder.texts.held_first(lines)
        new = lines if meaning == "more" else [lines[n] for n in found.new]
        part = next_part(imported.rows)
        if not replaced:
            if meaning in (None, "new") and found.part is not None:
                part = found.part
            today = recorder.story.session.played_on
            update = Update(appended=[*new] if imported.played else [*with_sessions(new, today)])
        elif found.new or found.missing or found.corrected:
            part, log = max(row.id.part for row in replaced), among(imported.rows, replaced, lines)
            items = log if imported.played else list(with_sessions(log, None))
            update = lay_over(imported, items, recorder.story.characters, recorder.texts.mark)
        else:
            update = Update()
        self._correct(recorder, imported, players, update)
        # Rows that follow an update's correction are in its part, and name none.
        if not recorder.faults:
            recorder.append(update.appended, 0 if update.replaced else part)
        return new

    def _correct(
        self, recorder: Recorder, imported: Imported, players: ChangedPlayers, update: Update
    ) -> None:
        """Makes the update, and with it the changes of player."""
        update = swapped(imported, update, players.swaps)
        imported.let_go()
        for rename in players.renames:
            recorder.decide(rename)
        recorder.update(update)

    def _record_totals(
        self, recorder: Recorder, imported: Imported, lines: Sequence[Line], campaign: Campaign
    ) -> Sequence[Line]:
        """Of several dates, the latest figure holds."""
        today, latest = local_time(campaign, self.draft.now).date(), dict[str, Line]()
        seen: dict[tuple[str, object], Line] = {}
        for line in lines:
            character, row = line.key.character, line.row
            row = replace(row, numbers=row.figures)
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
        called = namesakes.spelt_out(story, self.draft.texts(self.access.state.id)).names()
        firsts = {(line.row.where, line.row.character): line.key.character for line in new}
        for opening in self.sheet.openings:
            who = firsts.get((opening.row.where, opening.row.character))
            if not (opening.amount and who):
                continue
            character, number = names.find("character", who, called), opening.number
            start = _starting(self.access, story)[number]
            earlier = _sum((row.standing for row in imported.rows), who)[number]
            held = (
                game.numbers(story, character)[number] - _sum((x.key for x in lines), who)[number]
            )
            if opening.amount not in (held, start, earlier, start + earlier):
                yield opening.row.fault(
                    f"By the balance, {opening.row.character} had {opening.amount} "
                    f"{game.counters(story).get(number, number)} before this row, "
                    f"but has {held} here. Add a row for the difference."
                )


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
