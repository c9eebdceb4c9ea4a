"""The index: what each entry is searched by, what corrections made of it, and its Merkle hashes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from domain.decider import AnyDecider
from domain.entry import Entry
from domain.stream import Stream
from infra.errors import views_missing
from infra.proof import merkle
from infra.store.database import PAGE, Reads, marks, pages
from infra.store.entries import line_of
from infra.store.pending import PendingWrite
from infra.views.view import NewEntry, StoredView, Table
from projections.log import index
from projections.log.index import IndexRow

_LIKE_SPECIAL = re.compile(r"([!%_])")
_AT_ONCE = 64
_LINE = line_of("entry_index")
_FOUND = f"{_LINE}, seq, session, status, corrected_by, voided_roll"
_REVISED = "entry_revised"


class Found(NamedTuple):
    entry: Entry
    row: IndexRow


class Index(StoredView):
    name = "index"
    version = 1
    tables = (
        Table(
            "entry_index",
            "stream",
            """(stream {text} NOT NULL, seq BIGINT NOT NULL, hashes {blob} NOT NULL,
            session BIGINT NOT NULL, tags TEXT NOT NULL, status TEXT, corrected_by BIGINT,
            voided_roll INTEGER NOT NULL, PRIMARY KEY (stream, seq)){clustered}""",
        ),
        Table("corrections", "stream", "(stream {text}, seq BIGINT, PRIMARY KEY (stream, seq))"),
    )

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        stream, seq, tags = after.id, after.seq, index.tags([new.entry], new.line)
        row = stream, seq, b"".join(new.hashes), index.session_of(after), tags, None, None, 0
        write.rows["entry_index"].append(row)
        if new.rewritten:
            story, window = new.rewritten
            write.rows["corrections"].append((stream, seq))
            rows = [
                (index.tags_as_corrected(each), *astuple(r)[1:], stream, r.seq)
                for each, r in index.changed_by(seq, story.session.number, window)
            ]
            sql = (
                "UPDATE entry_index SET tags = ?, session = ?, status = ?, corrected_by = ?, "
                "voided_roll = ? WHERE stream = ? AND seq = ?"
            )
            write.effects.append(lambda transaction: transaction.execute_many(sql, rows))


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
    rows = reads.query(f"SELECT {_FOUND} {sql}", *params, count)
    return [Found(decider.parse(line), IndexRow(*row)) for line, *row in rows]


def at(reads: Reads, decider: AnyDecider, state: Stream, seqs: Sequence[int]) -> Iterator[Found]:
    """These entries in this order, read a few at a time."""
    for start in range(0, len(seqs), _AT_ONCE):
        some = seqs[start : start + _AT_ONCE]
        sql = f"SELECT {_FOUND} FROM entry_index WHERE stream = ? AND seq IN ({marks(some)})"
        rows = {row[0]: (line, row) for line, *row in reads.query(sql, state.id, *some)}
        for line, row in (rows[seq] for seq in some):
            yield Found(decider.parse(line), IndexRow(*row))


def tagged(
    reads: Reads, decider: AnyDecider, state: Stream, seqs: Sequence[int]
) -> Iterator[tuple[Entry, list[str]]]:
    for page in pages(seqs):
        where = f"WHERE stream = ? AND seq IN ({marks(page)})"
        sql = f"SELECT {_LINE}, tags FROM entry_index {where} ORDER BY seq"
        for line, tags in reads.query(sql, state.id, *page):
            yield decider.parse(line), tags.split()


def session_of(reads: Reads, stream: str, seq: int) -> int:
    sql = "SELECT session FROM entry_index WHERE stream = ? AND seq = ?"
    [(session,)] = reads.query(sql, stream, seq)
    return int(session)


def session_span(reads: Reads, state: Stream, session: int) -> range:
    """What was recorded during a session. Sessions never go down, so this needs no index."""
    seqs, of = range(1, state.seq + 1), cache(partial(session_of, reads, state.id))
    return seqs[bisect_left(seqs, session, key=of) : bisect_right(seqs, session, key=of)]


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


def _hashes(reads: Reads, stream: str, nodes: Sequence[merkle.Node]) -> list[bytes]:
    if not nodes:
        return []
    seqs = list({seq for seq, _ in nodes})
    sql = f"SELECT seq, hashes FROM entry_index WHERE stream = ? AND seq IN ({marks(seqs)})"
    rows: dict[int, bytes] = dict(reads.query(sql, stream, *seqs))
    if len(rows) < len(seqs):
        raise views_missing()
    size = merkle.HASH_BYTES
    return [rows[seq][height * size : (height + 1) * size] for seq, height in nodes]
