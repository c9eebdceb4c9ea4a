"""How each session ended, its strays, and the deeds of each character, Treasure and bond."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial

from domain.campaign.corrected_history import CorrectedEntry, is_play
from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from domain.entry import Entry, Step
from domain.play import rules
from domain.play.sessions import SessionStarted
from domain.play.story import Story
from domain.stream import Stream
from infra.store.database import Reads, Transaction, marks, pages
from infra.store.entries import line_of
from infra.store.pending import PendingWrite
from infra.views.view import NewEntry, StoredView, Table
from projections.audit.statements import Deed
from projections.game import Game, Games
from projections.sessions.chapters import Closing, closing
from projections.sessions.strays import Stray, Strays, has_imports, strays_in

# The subjects of deeds that are no character's.
TREASURES, BONDS = "treasures", "bonds"
_INDEXED = "entry_index i WHERE i.stream = d.stream AND i.seq = d.seq"
_DEEDS = f"""SELECT COALESCE(line, {line_of("d")}), event,
    (SELECT session FROM {_INDEXED}), (SELECT corrected_by FROM {_INDEXED})
    FROM deeds d WHERE stream = ? AND subject = ?"""


class Chapters(StoredView):
    name = "chapters"
    version = 2
    # A row is written by entry `since`: its own, or a correction, which deletes the older ones.
    tables = (
        Table(
            "session_closings",
            "stream",
            """(stream {text}, number BIGINT, since BIGINT, played_on TEXT, closing TEXT,
            PRIMARY KEY (stream, number, since))""",
        ),
        Table(
            "strays",
            "stream",
            """(stream {text}, since BIGINT, seq BIGINT, step INTEGER, steps INTEGER,
            session BIGINT, kind TEXT, subject TEXT, player TEXT, played_on TEXT, changes TEXT,
            PRIMARY KEY (stream, seq, step, since)){clustered}""",
        ),
        # `line` is there only where a correction has put another step in the entry's place.
        Table(
            "deeds",
            "stream",
            """(stream {text}, subject {text}, seq BIGINT, step INTEGER, event INTEGER,
            since BIGINT, line {blob},
            PRIMARY KEY (stream, subject, seq, step, event, since)){clustered}""",
        ),
    )

    def __init__(self, games: Games) -> None:
        self._games = games

    def stored_types(self) -> Sequence[object]:
        return [Closing.model_json_schema()]

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        if not isinstance(before, Campaign) or not isinstance(after, Campaign):
            return
        game, entry = self._games[before.game], new.entry
        if _starts(entry):
            _close(write, game, entry, entry.seq, before.story, after.story)
        if is_play(game.rules, entry.command):
            _add_deeds(write, game, entry, entry.seq, [entry])
            if entry.command.mark == "import":
                _add_strays(write, game, entry.seq, before.story, CorrectedEntry(entry, True))
        elif new.rewritten:
            story, window = new.rewritten
            first = next(iter(window)).entry.seq
            write.effects.append(partial(_forget, after, story.session.number, first))
            imports = _retell(write, game, entry.seq, story, window)
            write.effects.append(partial(_forget_strays, after, imports))


def _starts(step: Step) -> bool:
    return any(isinstance(event, SessionStarted) for event in step.events)


def _close(
    write: PendingWrite, game: Game, opener: Entry, since: int, before: Story, after: Story
) -> None:
    here = tuple(c.id for c in after.party() if after.attends(c.id))
    opening = {"next_at": opener.recorded_at, "next_here": here}
    row = closing(game, before, opener.seq - 1).model_copy(update=opening)
    key, day = (opener.stream, row.number, since), row.played_on and str(row.played_on)
    write.rows["session_closings"].append((*key, day, row.model_dump_json()))


def _add_strays(
    write: PendingWrite, game: Game, since: int, story: Story, corrected: CorrectedEntry
) -> None:
    for *plain, day, changes in strays_in(game.rules, story, corrected):
        row = corrected.entry.stream, since, *plain, day and str(day), json.dumps(changes)
        write.rows["strays"].append(row)


def _add_deeds(
    write: PendingWrite, game: Game, entry: Entry, since: int, steps: Sequence[Step]
) -> None:
    for nth, step in enumerate(steps):
        for at, event in enumerate(step.events):
            subjects = set(game.views.doers(event))
            subjects.update([TREASURES] if game.views.trace(event) else ())
            subjects.update([BONDS] if game.views.bond(event) else ())
            for doer in subjects:
                line = None if step is entry else entry.model_copy(update=dict(step)).line()
                write.rows["deeds"].append((entry.stream, doer, entry.seq, nth, at, since, line))


def _retell(
    write: PendingWrite, game: Game, since: int, story: Story, window: Iterable[CorrectedEntry]
) -> list[int]:
    """Returns the entries that hold an import, or ever did."""
    # Most corrections reach over no import and no session's start, and then nothing needs folding.
    unfolded: list[Step] = []
    imports = []
    for corrected in window:
        if any(map(has_imports, corrected.outcomes)):
            story, unfolded = rules.fold(game.rules, story, unfolded), []
            imports.append(corrected.entry.seq)
            _add_strays(write, game, since, story, corrected)
        for step in corrected.steps:
            if _starts(step):
                before = rules.fold(game.rules, story, unfolded)
                story, unfolded = rules.fold(game.rules, before, [step]), []
                _close(write, game, corrected.entry, since, before, story)
            else:
                unfolded.append(step)
        _add_deeds(write, game, corrected.entry, since, corrected.steps)
    return imports


def _forget_strays(campaign: Campaign, seqs: Sequence[int], transaction: Transaction) -> None:
    sql = "DELETE FROM strays WHERE stream = ? AND seq = ? AND since < ?"
    transaction.execute_many(sql, [(campaign.id, seq, campaign.seq) for seq in seqs])


def _forget(campaign: Campaign, session: int, first: int, transaction: Transaction) -> None:
    sql = "DELETE FROM session_closings WHERE stream = ? AND number >= ? AND since < ?"
    transaction.execute(sql, campaign.id, session, campaign.seq)
    subjects = list({*campaign.cast, *campaign.story.characters, TREASURES, BONDS})
    transaction.execute(
        f"DELETE FROM deeds WHERE stream = ? AND subject IN ({marks(subjects)}) "
        "AND seq >= ? AND since < ?",
        *(campaign.id, *subjects, first, campaign.seq),
    )


def closings(
    reads: Reads, game: Game, campaign: Campaign, numbers: Iterable[int]
) -> dict[int, Closing]:
    """Of those sessions that there are. The latest is as it stands now."""
    wanted, latest = list(numbers), campaign.story.session.number
    if not wanted:
        return {}
    where = f"stream = ? AND number IN ({marks(wanted)})"
    sql = f"SELECT number, closing FROM session_closings WHERE {where}"
    found = {n: Closing.model_validate_json(c) for n, c in reads.query(sql, campaign.id, *wanted)}
    if latest in wanted:
        found[latest] = closing(game, campaign.story, campaign.seq)
    return found


def strays(reads: Reads, campaign: Campaign, first: int = 1, last: int | None = None) -> Strays:
    """All of them, or those among some entries."""
    rows = reads.query(
        "SELECT seq, step, steps, session, kind, subject, player, played_on, changes FROM strays "
        "WHERE stream = ? AND seq >= ? AND seq <= ? ORDER BY seq, step",
        # A new character goes with the row that follows.
        *(campaign.id, first, min((last or campaign.seq) + 1, campaign.seq)),
    )
    found = [
        Stray._make((*plain, day and date.fromisoformat(day), json.loads(changes)))
        for *plain, day, changes in rows
    ]
    if not any(each.played_on for each in found):
        return Strays([], {})
    latest = campaign.story.session
    sql = "SELECT number, played_on FROM session_closings WHERE stream = ? AND number < ?"
    days = [*reads.query(sql, campaign.id, latest.number), (latest.number, latest.played_on)]
    return Strays(found, {number: date.fromisoformat(str(day)) for number, day in days if day})


def deeds(
    reads: Reads, decider: AnyDecider, stream: str, character: str, before: int, limit: int
) -> Iterator[tuple[Entry, int, int]]:
    """Newest first: the step, which of its events, and the session. No entry's are parted."""
    sql = "SELECT DISTINCT seq FROM deeds WHERE stream = ? AND subject = ? AND seq < ?"
    if seqs := reads.query(f"{sql} ORDER BY seq DESC LIMIT ?", stream, character, before, limit):
        sql = f"{_DEEDS} AND d.seq < ? AND d.seq >= ? ORDER BY d.seq DESC, step DESC, event DESC"
        rows = reads.query(sql, stream, character, before, seqs[-1][0])
        yield from ((decider.parse(line), event, session) for line, event, session, _ in rows)


def every_deed(
    reads: Reads, decider: AnyDecider, campaign: Campaign, subject: str
) -> Iterator[Deed]:
    """Every deed, oldest first."""
    sql = "SELECT DISTINCT seq FROM deeds WHERE stream = ? AND subject = ? AND seq <= ?"
    seqs = reads.query(f"{sql} ORDER BY seq", campaign.id, subject, campaign.seq)
    for page in pages(seqs):
        sql = f"{_DEEDS} AND d.seq >= ? AND d.seq <= ? ORDER BY d.seq, step, event"
        for line, event, *place in reads.query(sql, campaign.id, subject, *page[0], *page[-1]):
            step = decider.parse(line)
            yield Deed(step, step.events[event], *place)
