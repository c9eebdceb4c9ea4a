"""Searching a stream's entries."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, partial

from domain.entry import Entry
from infra.draft import Recorded
from infra.streams import Head, Streams
from projections.index import IndexRow

_LIKE_SPECIAL = re.compile(r"([!%_])")


def search(
    streams: Streams,
    head: Head,
    *,
    after: int = 0,
    before: int | None = None,
    limit: int | None = None,
    tags: Sequence[str] = (),
    session: int | None = None,
    newest_first: bool = False,
) -> list[Recorded]:
    """The entries up to `head` that have every one of `tags`: types and character ids."""
    last = head.state.seq if before is None else min(head.state.seq, before - 1)
    sql = (
        "SELECT state, seq, session, tags, status, corrected_by FROM entry_index "
        "JOIN entries ON originator_id = stream AND originator_version = seq "
        "WHERE stream = ? AND seq > ? AND seq <= ?"
    )
    params: list[object] = [head.state.id, after, last]
    for tag in tags:
        sql += " AND tags LIKE ? ESCAPE '!'"
        # LIKE minds letter case on PostgreSQL and not on SQLite. Tags are all in lower case.
        params.append("% " + _LIKE_SPECIAL.sub(r"!\1", tag.lower()) + " %")
    if session is not None:
        sql += " AND session = ?"
        params.append(session)
    sql += f" ORDER BY seq {'DESC' if newest_first else 'ASC'} LIMIT ?"
    rows = streams.database.query(sql, *params, last if limit is None else limit)
    return [Recorded(head.decider.parse(line), IndexRow(*row)) for line, *row in rows]


def session_of(streams: Streams, head: Head, seq: int) -> int:
    sql = "SELECT session FROM entry_index WHERE stream = ? AND seq = ?"
    [(session,)] = streams.database.query(sql, head.state.id, seq)
    return int(session)


def session_span(streams: Streams, head: Head, session: int) -> range:
    """The entries of a session. Sessions never go down, so a search finds them with no index."""
    seqs, of = range(1, head.state.seq + 1), cache(partial(session_of, streams, head))
    return seqs[bisect_left(seqs, session, key=of) : bisect_right(seqs, session, key=of)]


def corrections(streams: Streams, head: Head, since: int) -> list[Entry]:
    """The corrections from entry `since` on. No earlier one can have touched what follows."""
    rows = streams.database.query(
        "SELECT state FROM corrections JOIN entries ON originator_id = stream "
        "AND originator_version = seq WHERE stream = ? AND seq >= ? AND seq <= ? ORDER BY seq",
        head.state.id,
        since,
        head.state.seq,
    )
    return [head.decider.parse(line) for (line,) in rows]
