"""Statements' lines. One that a correction takes away is kept, with when it stopped standing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from infra.log.view import NewEntry, Table, View
from infra.store.database import Reads, Row
from infra.store.entries import line_of
from projections.audit import statements
from projections.audit.changes import Change, Outcome
from projections.audit.statements import Line, Statement, TakenAway
from projections.game import Game

_TABLES = (
    # A line stands from entry `since`, its own or a correction, until the correction `until`.
    # It holds no balance, or a correction would change every line after it.
    Table(
        "statement_lines",
        "stream",
        """(stream {text}, seq BIGINT, since BIGINT, until BIGINT, corrected_by BIGINT,
        step INTEGER, event INTEGER, session BIGINT, subject {text}, field {text}, change BIGINT,
        PRIMARY KEY (stream, subject, field, seq, step, event, since)){clustered}""",
        (
            # It has every column, or SQLite would go through the standing lines instead.
            "statement_lines_gone ON statement_lines (stream, subject, field, seq, step, event, "
            "since, until, corrected_by, session, change) WHERE until IS NOT NULL",
        ),
    ),
    # What a correction put in an entry's place, so that a line is read without all the rest of it.
    Table(
        "revised_steps",
        "stream",
        """(stream {text}, seq BIGINT, corrected_by BIGINT, step INTEGER, line {blob},
        PRIMARY KEY (stream, seq, corrected_by, step))""",
    ),
)
_STANDING = """l.stream = ? AND subject = ? AND field = ?
    AND since <= ? AND (until IS NULL OR until > ?)"""
# A line that was put back with the same effect has not been taken away.
_GONE = """l.stream = ? AND subject = ? AND field = ? AND until IS NOT NULL AND until <= ?
    AND (SELECT sum(CASE WHEN o.since = l.until THEN o.change ELSE -o.change END)
        FROM statement_lines o
        WHERE (o.stream, o.subject, o.field, o.seq) = (l.stream, l.subject, l.field, l.seq)
        AND l.until IN (o.since, o.until)) <> 0"""
_REVISED = """(SELECT line FROM revised_steps r
    WHERE (r.stream, r.seq, r.corrected_by, r.step) = (l.stream, l.seq, l.corrected_by, l.step))"""
_LINES = f"""SELECT seq, step, event, since, until, session, corrected_by, change,
    COALESCE({_REVISED}, {line_of("l")}) FROM statement_lines l"""
_AT_ONCE = 64
_TAKE_AWAY = """UPDATE statement_lines SET until = ? WHERE stream = ? AND subject = ? AND field = ?
    AND seq = ? AND since < ? AND until IS NULL"""


@dataclass
class Statements(View):
    _gone: list[Row] = field(default_factory=list)

    name = "statements"
    version = 1
    tables = _TABLES

    def change(self, change: Change, by: NewEntry) -> None:
        corrected, since = change.now.corrected, by.entry.seq
        entry, new = corrected.entry, self._lines(change.now)
        if change.was:
            old = self._lines(change.was)
            if new == old and not change.has_other_steps:
                return
            self._gone += [(since, self.stream, *line[4:6], entry.seq, since) for line in old]
            for nth, step in enumerate(corrected.steps if change.has_other_steps else ()):
                line = entry.model_copy(update=dict(step)).line()
                self.batch.insert("revised_steps", [(self.stream, entry.seq, since, nth, line)])
        self.batch.insert(
            "statement_lines", [(self.stream, entry.seq, since, None, *n) for n in new]
        )

    def _lines(self, outcome: Outcome) -> list[Row]:
        rules, corrected_by = self.game.rules, outcome.corrected.corrected_by
        return [
            (corrected_by, *applied.place, applied.after.session.number, *movement)
            for applied in outcome.events
            if applied.after.characters is not applied.before.characters
            for movement in statements.movements(rules, applied)
        ]

    def finish(self) -> None:
        self.batch.execute_many(_TAKE_AWAY, self._gone)


def lines(
    reads: Reads,
    game: Game,
    decider: AnyDecider,
    campaign: Campaign,
    character: str,
    heading: Statement,
    past: int,
    *,
    newest_first: bool,
) -> Iterator[Line]:
    """The lines that stand in `campaign`, beyond entry `past`, read as they are needed."""
    own = campaign.id, character, heading.of, campaign.seq, campaign.seq
    passed = f"{_STANDING} AND seq {'>=' if newest_first else '<='} ?"
    [(total,)] = reads.query(
        f"SELECT sum(change) FROM statement_lines l WHERE {passed}", *own, past
    )
    balance = heading.balance - int(total or 0) if newest_first else int(total or 0)
    rows = _rows(reads, _STANDING, own, past, newest_first)
    for seq, _, event, _, _, session, corrected_by, change, line in rows:
        step = decider.parse(line)
        yield Line(
            seq=seq,
            session=session,
            corrected_by=corrected_by,
            change=change,
            balance=balance if newest_first else balance + change,
            **statements.why(game, campaign, step, step.events[event]),
        )
        balance += -change if newest_first else change


def taken_away(
    reads: Reads,
    game: Game,
    decider: AnyDecider,
    campaign: Campaign,
    character: str,
    heading: Statement,
    past: int,
    *,
    newest_first: bool,
) -> Iterator[TakenAway]:
    """The lines that once stood and no longer do, beyond entry `past`."""
    own = campaign.id, character, heading.of, campaign.seq
    rows = _rows(reads, _GONE, own, past, newest_first)
    for seq, _, event, _, until, session, corrected_by, change, line in rows:
        step = decider.parse(line)
        yield TakenAway(
            seq=seq,
            session=session,
            corrected_by=corrected_by,
            change=change,
            taken_by=until,
            **statements.why(game, campaign, step, step.events[event]),
        )


def _rows(reads: Reads, which: str, own: Row, past: int, newest_first: bool) -> Iterator[Row]:
    beyond, way, step = ("<", "DESC", -1) if newest_first else (">", "ASC", 2**30)
    sql = (
        f"{_LINES} WHERE {which} AND (l.seq, l.step, event, since) {beyond} (?, ?, ?, ?) "
        f"ORDER BY l.seq {way}, l.step {way}, event {way}, since {way} LIMIT {_AT_ONCE}"
    )
    rows = reads.query(sql, *own, past, step, 0, 0)
    yield from rows
    while len(rows) == _AT_ONCE:
        yield from (rows := reads.query(sql, *own, *rows[-1][:4]))
