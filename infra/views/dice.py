"""The dice report's running totals."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from domain.play.characters import CharacterMade
from infra.log.view import NewEntry, Table, View
from infra.store.database import Reads, Row
from projections.audit.changes import Change
from projections.audit.dice_report import Count, DiceReport, counts, dice_report

# `seq` and `nth` say where each was first met, which is the order of the report.
_TABLES = (
    Table(
        "dice_totals",
        "stream",
        """(stream {text}, subject {text}, player {text}, kind {text}, source {text}, odds {text},
        rolls BIGINT, dice BIGINT, hits BIGINT, seq BIGINT, nth BIGINT,
        PRIMARY KEY (stream, subject, player, kind, source, odds)){clustered}""",
    ),
    Table(
        "first_players",
        "stream",
        """(stream {text}, subject {text}, player {text}, seq BIGINT, nth BIGINT,
        PRIMARY KEY (stream, subject)){clustered}""",
    ),
)
_ADD = """INSERT INTO dice_totals AS t VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (stream, subject, player, kind, source, odds) DO UPDATE SET
    rolls = t.rolls + excluded.rolls, dice = t.dice + excluded.dice,
    hits = t.hits + excluded.hits"""
_MADE = """INSERT INTO first_players VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (stream, subject) DO UPDATE SET player = excluded.player"""


@dataclass
class DiceTotals(View):
    _totals: dict[Row, list[int]] = field(default_factory=dict)
    _made: list[Row] = field(default_factory=list)

    name = "dice report"
    version = 1
    tables = _TABLES

    def change(self, change: Change, by: NewEntry) -> None:
        if not change.now.corrected.is_play:
            return
        seq = change.now.corrected.entry.seq
        (was, now), game = change, self.game
        old = [*counts(game, was.corrected, was.after)] if was else []
        new = [*counts(game, now.corrected, now.after)]
        if new != old:
            self._add(seq, old, -1)
            self._add(seq, new, 1)
        for nth, applied in enumerate(change.now.events if change.has_other_steps else ()):
            if isinstance(event := applied.event, CharacterMade):
                self._made.append((self.stream, event.id, event.player, seq, nth))

    def _add(self, seq: int, rolled: Iterable[Count], times: int) -> None:
        for nth, count in enumerate(rolled):
            sums = self._totals.setdefault((self.stream, *count[:5]), [0, 0, 0, seq, nth])
            sums[0] += times * count.rolls
            sums[1] += times * count.dice
            sums[2] += times * count.hits

    def finish(self) -> None:
        self.batch.execute_many(_ADD, [(*key, *sums) for key, sums in self._totals.items()])
        self.batch.execute_many(_MADE, self._made)


def report(reads: Reads, stream: str) -> DiceReport:
    counts = reads.query(
        "SELECT subject, player, kind, source, odds, rolls, dice, hits FROM dice_totals "
        "WHERE stream = ? AND rolls > 0 ORDER BY seq, nth, subject, player, kind, source, odds",
        stream,
    )
    sql = "SELECT subject, player FROM first_players WHERE stream = ? ORDER BY seq, nth, subject"
    return dice_report((Count(*row) for row in counts), dict(reads.query(sql, stream)))
