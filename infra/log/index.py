"""The index: each entry's Merkle hashes, its size, its tags, and what corrections made of it.

Deciding and proving need it, so it alone is written with the entries, and with it the snapshots.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from datetime import datetime
from itertools import accumulate, filterfalse
from typing import NamedTuple, Self

from pydantic_core import to_json

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.decider import CampaignDecider
from domain.decider import AnyDecider
from domain.entry import Entry
from domain.league.seasons import RecordStandings
from domain.play.story import Story
from domain.stream import Stream
from domain.texts import is_player, references_in
from infra.errors import views_missing
from infra.log import snapshots
from infra.log.view import NewEntry, Table, View
from infra.proof import merkle
from infra.proof.archive import AROUND_ENTRY, AROUND_TEXT
from infra.store import texts
from infra.store.batch import Batch
from infra.store.cursors import INDEX
from infra.store.database import PAGE, Reads, Row, Transaction, by_key
from infra.store.entries import LAST_INDEXED, LAST_SEQ, STREAMS, line_of
from projections.audit.changes import reached_by
from projections.log import index
from projections.log.index import IndexRow

_LIKE_SPECIAL = re.compile(r"([!%_])")
_AT_ONCE = 64
_LINE = line_of("entry_index")
_MARKS = "session", "status", "corrected_by", "voided_roll"
_REVISED = "entry_revised"


class Found(NamedTuple):
    entry: Entry
    row: IndexRow


_TABLE = Table(
    "entry_index",
    "stream",
    # `bytes` is what the entry adds to an export, with its texts.
    """(stream {text} NOT NULL, seq BIGINT NOT NULL, hashes {blob} NOT NULL,
    session BIGINT NOT NULL, tags TEXT NOT NULL, status TEXT, corrected_by BIGINT,
    voided_roll INTEGER NOT NULL, member BIGINT NOT NULL, bytes BIGINT NOT NULL,
    PRIMARY KEY (stream, seq)){clustered}""",
)
_CORRECTIONS = Table(
    "corrections", "stream", "(stream {text}, seq BIGINT, PRIMARY KEY (stream, seq))"
)
# When a league closed each season.
_CLOSINGS = Table(
    "closings", "stream", "(stream {text}, seq BIGINT, at TEXT, PRIMARY KEY (stream, seq))"
)
# The last entry before each of two sessions. Those never go down, so halving finds it unindexed.
_ENDS = """WITH RECURSIVE halving (wanted, step, found) AS (
    SELECT column1, CAST(? AS BIGINT), CAST(0 AS BIGINT) FROM (VALUES (?), (?)) AS sessions
    UNION ALL SELECT wanted, step / 2, coalesce((SELECT seq FROM entry_index
        WHERE stream = ? AND seq = found + step AND found + step <= ? AND session < wanted), found)
    FROM halving WHERE step > 0)
    SELECT found FROM halving WHERE step = 0
    AND EXISTS (SELECT 1 FROM entry_index WHERE stream = ? AND seq = ?) ORDER BY wanted"""
_MARK = """UPDATE entry_index SET tags = ?, session = ?, status = ?, corrected_by = ?,
    voided_roll = ? WHERE stream = ? AND seq = ?"""


@dataclass
class Index(View):
    # None if it is to be read from the rows before this batch.
    frontier: merkle.Frontier | None = None
    # What corrections have made of earlier entries, by `seq`. Only the latest word on each counts.
    revised: dict[int, Row] = field(default_factory=dict)
    # Each row but for the bytes of its texts, with those.
    _unweighed: list[tuple[Row, set[str]]] = field(default_factory=list)

    name = INDEX
    version = 4
    tables = (_TABLE, _CORRECTIONS, _CLOSINGS, snapshots.TABLE)

    @classmethod
    def stored_types(cls, deciders: Iterable[AnyDecider]) -> Sequence[object]:
        return list(map(snapshots.topic, deciders))

    def follow(self, new: NewEntry) -> None:
        (entry, line, _, after, tags, is_kept), history, rows = new, self.history, self.batch.rows
        stream, seq, decider = self.stream, entry.seq, history.decider
        if self.frontier is None:
            self.frontier = frontier(self.reads, stream, seq - 1)
        self.frontier, hashes = merkle.append(self.frontier, seq - 1, merkle.leaf_hash(line))
        found_by = index.session_of(after), tags, None, None, 0
        row = stream, seq, b"".join(hashes), *found_by, entry.by.member or 0, len(line)
        self._unweighed.append((row, _prose(entry, line)))
        if is_kept and not snapshots.needless(entry):
            rows["snapshots"].append(snapshots.row(decider, after))
        if isinstance(decider, CampaignDecider):
            if reached := reached_by(decider.game, history, entry):
                rows["corrections"].append((stream, seq))
                self._mark(seq, *reached)
        elif isinstance(entry.command, RecordStandings):
            rows["closings"].append((stream, seq, entry.recorded_at.isoformat()))

    def _mark(self, correction: int, story: Story, window: Iterable[CorrectedEntry]) -> None:
        for each, r in index.changed_by(correction, story.session.number, window):
            self.revised[r.seq] = index.tags_as_corrected(each), *astuple(r)[1:], self.stream, r.seq

    def finish(self) -> None:
        self.weigh({}, {})
        self.revise(self.batch)

    def next(self) -> Self:
        return replace(super().next(), frontier=self.frontier)

    def revise(self, batch: Batch) -> None:
        batch.execute_many(_MARK, [*self.revised.values()])

    def weigh(self, unsaved: Mapping[str, int], added: dict[int, int]) -> None:
        """Given the sizes of texts that are not stored yet. `added` gets the bytes by member."""
        saved = [ref for _, refs in self._unweighed for ref in refs if ref not in unsaved]
        # An erased text keeps its length, so a rebuild gives the same rows.
        sizes = texts.lengths(self.reads, self.stream, saved) if saved else {}
        rows = []
        for (*row, size), refs in self._unweighed:
            lengths = (unsaved.get(ref) or sizes.get(ref, 0) for ref in refs)
            size += AROUND_ENTRY + sum(length + AROUND_TEXT for length in lengths if length)
            rows.append((*row, size))
            added[row[-1]] = added.get(row[-1], 0) + size
        self.batch.rows["entry_index"] = rows

    @classmethod
    def cut(cls, transaction: Transaction, stream: str, after: int) -> None:
        for table in cls.tables:
            seq = "originator_version" if table is snapshots.TABLE else "seq"
            sql = f"DELETE FROM {table.name} WHERE {table.owner} = ? AND {seq} > ?"
            transaction.execute(sql, stream, after)


def _prose(entry: Entry, line: bytes) -> set[str]:
    if b'"text:' not in line and b'"sealed:' not in line:
        return set()
    return set(filterfalse(is_player, references_in([to_json(entry.command)])))


def lacking(reads: Reads) -> dict[str, int]:
    """The streams whose index is not whole, with their sizes."""
    last, indexed = (each.replace("?", "id") for each in (LAST_SEQ, LAST_INDEXED))
    return dict(reads.query(f"{STREAMS} SELECT id, {last} FROM ids WHERE {indexed} < {last}"))


def bytes_by_member(reads: Reads, stream: str, after: int, last: int) -> dict[int, int]:
    sql = "SELECT member, sum(bytes) FROM entry_index WHERE stream = ? AND seq > ? AND seq <= ?"
    rows = reads.query(f"{sql} GROUP BY member", stream, after, last)
    return {member: int(size) for member, size in rows}


def reach(reads: Reads, stream: str, after: int, last: int, most_bytes: int) -> int:
    """The entry that takes those after one past `most_bytes`, or else the `last`."""
    sql = "SELECT bytes FROM entry_index WHERE stream = ? AND seq > ? AND seq <= ? ORDER BY seq"
    totals = list(accumulate(size for (size,) in reads.query(sql, stream, after, last)))
    return min(after + bisect_left(totals, most_bytes) + 1, last)


def last_closing(reads: Reads, league: str) -> datetime | None:
    rows = reads.query("SELECT at FROM closings WHERE stream = ? ORDER BY seq DESC LIMIT 1", league)
    return datetime.fromisoformat(rows[0][0]) if rows else None


def search(
    reads: Reads,
    decider: AnyDecider,
    state: Stream,
    *,
    after: int = 0,
    before: int | None = None,
    limit: int | None = None,
    tags: Sequence[str] = (),
    newest_first: bool = False,
    most_bytes: int | None = None,
) -> list[Found]:
    """The entries up to `state` that have every one of `tags`: types and character ids.

    It stops early with the entry that takes it past `most_bytes`.
    """
    last = state.seq if before is None else min(state.seq, before - 1)
    # Corrections are few and listed, so they need not be searched for.
    among = (
        "corrections JOIN entry_index USING (stream, seq)" if _REVISED in tags else "entry_index"
    )
    sql = f"FROM {among} WHERE stream = ? AND seq > ? AND seq <= ?"
    params: list[object] = [state.id, after, last]
    for tag in tags:
        sql += " AND tags LIKE ? ESCAPE '!'"
        # LIKE minds letter case on PostgreSQL and not on SQLite. Tags are all in lower case.
        params.append("% " + _LIKE_SPECIAL.sub(r"!\1", tag.lower()) + " %")
    sql += f" ORDER BY seq {'DESC' if newest_first else 'ASC'} LIMIT ?"
    count = last if limit is None else limit
    if most_bytes is not None:
        sizes = (size for (size,) in reads.query(f"SELECT length({_LINE}) {sql}", *params, count))
        totals = list(accumulate(sizes))
        count = min(len(totals), bisect_left(totals, most_bytes) + 1)
    sql = f"SELECT {_LINE}, seq, {', '.join(_MARKS)} {sql}"
    rows = reads.query(sql, *params, count) if count else []
    return [Found(decider.parse(line), IndexRow(*row)) for line, *row in rows]


def at(reads: Reads, decider: AnyDecider, state: Stream, seqs: Sequence[int]) -> Iterator[Found]:
    """These entries in this order, read a few at a time."""
    for start in range(0, len(seqs), _AT_ONCE):
        some = seqs[start : start + _AT_ONCE]
        found = by_key(reads, _TABLE.name, state.id, "seq", some, _LINE, *_MARKS)
        rows = {seq: (line, IndexRow(seq, *row)) for seq, line, *row in found}
        for line, row in (rows[seq] for seq in some):
            yield Found(decider.parse(line), row)


def session_of(reads: Reads, stream: str, seq: int) -> int:
    sql = "SELECT session FROM entry_index WHERE stream = ? AND seq = ?"
    [(session,)] = reads.query(sql, stream, seq)
    return int(session)


def session_span(reads: Reads, state: Stream, session: int) -> range:
    """What was recorded during a session."""
    stream, last = state.id, state.seq
    asked = 1 << last.bit_length(), session, session + 1, stream, last, stream, last
    if not (ends := reads.query(_ENDS, *asked)):
        raise views_missing()
    return range(ends[0][0] + 1, ends[1][0] + 1)


def corrections(reads: Reads, decider: AnyDecider, state: Stream, since: int) -> list[Entry]:
    """The corrections from entry `since` on. No earlier one can have touched what follows."""
    return corrections_between(reads, decider, state.id, since, state.seq)


def corrections_between(
    reads: Reads, decider: AnyDecider, stream: str, first: int, last: int
) -> list[Entry]:
    where = "WHERE stream = ? AND seq >= ? AND seq <= ?"
    sql = f"SELECT {line_of('corrections')} FROM corrections {where} ORDER BY seq"
    return [decider.parse(line) for (line,) in reads.query(sql, stream, first, last)]


def frontier(reads: Reads, stream: str, size: int) -> merkle.Frontier:
    return tuple(_hashes(reads, stream, merkle.nodes((0, size))))


def root(reads: Reads, stream: str, size: int) -> bytes:
    return merkle.root(frontier(reads, stream, size))


def span_hashes(reads: Reads, stream: str, spans: Sequence[merkle.Span]) -> list[bytes]:
    wanted = [merkle.nodes(span) for span in spans]
    flat = [node for nodes in wanted for node in nodes]
    hashes = dict(zip(flat, _hashes(reads, stream, flat), strict=True))
    return [merkle.root([hashes[node] for node in nodes]) for nodes in wanted]


def leaves(reads: Reads, stream: str, last: int, first: int = 1) -> Iterator[bytes]:
    for start in range(first, last + 1, PAGE):
        seqs = range(start, min(start + PAGE, last + 1))
        yield from _hashes(reads, stream, [(seq, 0) for seq in seqs])


def hashes_at(reads: Reads, stream: str, seqs: Iterable[int]) -> dict[int, bytes]:
    """Of those entries that there are: its leaf's, and then that of each subtree that it ends."""
    return dict(by_key(reads, _TABLE.name, stream, "seq", seqs, "hashes"))


def _hashes(reads: Reads, stream: str, nodes: Sequence[merkle.Node]) -> list[bytes]:
    rows = hashes_at(reads, stream, seqs := {seq for seq, _ in nodes})
    if len(rows) < len(seqs):
        raise views_missing()
    size = merkle.HASH_BYTES
    return [rows[seq][height * size : (height + 1) * size] for seq, height in nodes]
