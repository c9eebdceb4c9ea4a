"""The dice report's running totals."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from domain.entry import Step
from domain.play.characters import CharacterMade
from infra.store.database import Reads, Row, Transaction
from infra.store.pending import PendingWrite
from infra.views.view import Table
from projections.audit.dice_report import Count, DiceReport, dice_report

# `seq` and `nth` say where each was first met, which is the order of the report.
TABLES = (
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
class _Changes:
    """All that one write does to the totals."""

    totals: dict[Row, list[int]] = field(default_factory=dict)
    made: list[Row] = field(default_factory=list)

    def __call__(self, transaction: Transaction) -> None:
        if self.totals:
            transaction.execute_many(_ADD, [(*key, *sums) for key, sums in self.totals.items()])
        if self.made:
            transaction.execute_many(_MADE, self.made)


def _changes(write: PendingWrite) -> _Changes:
    changes = write.last.setdefault("dice", _Changes())
    assert isinstance(changes, _Changes)
    return changes


def add(write: PendingWrite, stream: str, seq: int, counts: Iterable[Count], times: int) -> None:
    for nth, count in enumerate(counts):
        sums = _changes(write).totals.setdefault((stream, *count[:5]), [0, 0, 0, seq, nth])
        for place, number in enumerate((count.rolls, count.dice, count.hits)):
            sums[place] += times * number


def note_players(write: PendingWrite, stream: str, seq: int, steps: Iterable[Step]) -> None:
    for nth, event in enumerate(event for step in steps for event in step.events):
        if isinstance(event, CharacterMade):
            _changes(write).made.append((stream, event.id, event.player, seq, nth))


def report(reads: Reads, stream: str) -> DiceReport:
    counts = reads.query(
        "SELECT subject, player, kind, source, odds, rolls, dice, hits FROM dice_totals "
        "WHERE stream = ? AND rolls > 0 ORDER BY seq, nth, subject, player, kind, source, odds",
        stream,
    )
    sql = "SELECT subject, player FROM first_players WHERE stream = ? ORDER BY seq, nth, subject"
    return dice_report((Count(*row) for row in counts), dict(reads.query(sql, stream)))
