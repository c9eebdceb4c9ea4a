"""Searching a stream's entries."""

import re
from collections.abc import Sequence

from infra.draft import Recorded
from infra.streams import Head, Streams
from projections.index import Filing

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
    return [Recorded(head.book.parse(line), Filing(*filing)) for line, *filing in rows]


def session_spans(streams: Streams, head: Head) -> dict[int, tuple[int, int]]:
    """The first and last entry of each session."""
    rows = streams.database.query(
        "SELECT session, min(seq), max(seq) FROM entry_index WHERE stream = ? AND seq <= ? "
        "GROUP BY session ORDER BY session",
        head.state.id,
        head.state.seq,
    )
    return {session: (first, last) for session, first, last in rows}
