"""What play at the table changed on given dates. It blocks, so use it in a thread."""

from bisect import bisect_left
from collections.abc import Iterator, Set
from datetime import UTC, date

from domain.campaign.corrected_history import Window
from domain.campaign.state import Campaign
from domain.play.characters import NewCharacter
from domain.play.reports import ReportSession
from domain.play.sessions import SessionStarted
from infra.app.access.admission import Access
from infra.app.transfer.importing.imported import Imported
from infra.log import index
from projections.audit.changes import apply_events
from projections.audit.statements import movements


def played_on(
    access: Access, campaign: Campaign, imported: Imported, days: Set[date]
) -> Iterator[tuple[date, str, str]]:
    """Each date with a character and a number of theirs. It may give other dates too."""
    game, database = access.game.rules, access.ledger.database
    # Of each session at the table: the date that it bears, and the one on which it was entered.
    sessions = {
        event.number: (event.played_on, each.entry.recorded_on(UTC))
        for each in imported.tagged("session_started")
        if each.entry.seq not in imported.before_play
        for step in each.steps
        for event in step.events
        if isinstance(event, SessionStarted) and not event.aside
    }
    spans = [_entered(access, campaign, min(days), max(days))]
    if numbers := [number for number, (day, _) in sessions.items() if day in days]:
        spans += (index.session_span(database, campaign, n) for n in (min(numbers), max(numbers)))
    if not (ends := [seq for span in spans if span for seq in (span[0], span[-1])]):
        return
    window = Window(game, access.history, min(ends), max(ends), campaign.seq)
    for applied in apply_events(game, window.story_before(), window):
        command = applied.step.command
        if command.mark == "import" or isinstance(command, NewCharacter):
            continue
        entered = applied.corrected.entry.recorded_on(UTC)
        dated, begun = sessions.get(applied.after.session.number, (None, None))
        if isinstance(command, ReportSession):
            dated, begun = command.played_on, entered
        # A table may play on for weeks without starting another session.
        for day in filter(None, (dated, entered if entered != begun else None)):
            yield from ((day, each.character, each.field) for each in movements(game, applied))


def _entered(access: Access, campaign: Campaign, first: date, last: date) -> range:
    """The entries that were recorded on those dates, in whichever zone."""

    def day(seq: int) -> int:
        [entry] = access.history.entries(seq, seq)
        return entry.recorded_at.astimezone(UTC).toordinal()

    seqs = range(2, campaign.seq + 1)
    start, stop = first.toordinal() - 1, last.toordinal() + 2
    return seqs[bisect_left(seqs, start, key=day) : bisect_left(seqs, stop, key=day)]
