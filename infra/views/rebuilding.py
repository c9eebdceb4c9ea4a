"""Makes views again from the log."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from domain.pending_history import PendingHistory
from domain.refusal import Refusal
from infra.errors import Unavailable
from infra.progress import Progress
from infra.store import entries, view_shapes
from infra.store.database import Database
from infra.store.pending import PendingWrite, store
from infra.views.projector import Projector
from infra.views.streams import Streams
from infra.views.view import StoredView

_ATTEMPTS = 20
log = logging.getLogger("delvebook")


def outdated(database: Database, views: Sequence[StoredView]) -> list[StoredView]:
    """The views that were built in another shape, or not to the end, or that have lost a table."""
    built = view_shapes.built(database)
    return [v for v in views if built.get(v.name) != v.shape or _lacks_a_table(database, v)]


def _lacks_a_table(database: Database, view: StoredView) -> bool:
    try:
        for table in view.tables:
            database.query(f"SELECT 1 FROM {table.name} LIMIT 0")
    except Unavailable as error:
        if error.code != "views_missing":
            raise
        return True
    return False


@dataclass
class Rebuilt:
    streams: int = 0
    entries: int = 0
    # The streams that hold an entry which cannot be read. The others do not wait for them.
    unreadable: list[str] = field(default_factory=list)


def rebuild(
    streams: Streams, views: Sequence[StoredView], progress: Progress, *, everything: bool
) -> Rebuilt:
    """Rebuilds `everything`, or else what is outdated."""
    database = streams.database
    if not everything and not outdated(database, views):
        return Rebuilt()
    with database.alone():
        # Asked again, as another server may have done it while we waited.
        stale, built = outdated(database, views), view_shapes.built(database)
        with database.write() as transaction:
            for view in stale:
                # A view that has only lost a table keeps its others, for any server that is up.
                if built.get(view.name) != view.shape:
                    view.drop(transaction)
                view.create(transaction, database.dialect)
                view_shapes.forget(transaction, view.name)
        rebuilt = _replay_all(streams, views if everything else stale, progress)
        # Only now, so that a rebuild that is cut short begins again at the next start.
        with database.write() as transaction:
            for view in stale:
                view_shapes.record(transaction, view.name, view.shape)
    return rebuilt


def resume(streams: Streams, views: Sequence[StoredView]) -> None:
    for view in views:
        _store_each(streams.database, view.resume(streams.load))


def _store_each(database: Database, writes: Iterable[PendingWrite]) -> None:
    for write in writes:
        with database.write() as transaction:
            store(transaction, [write])
        if write.erases:
            database.scrub()


def _replay_all(streams: Streams, views: Sequence[StoredView], progress: Progress) -> Rebuilt:
    rebuilt = Rebuilt()
    if not views or not (topics := entries.topics(streams.database)):
        return rebuilt
    total = entries.count(streams.database)
    log.info("rebuilding", extra={"views": [view.name for view in views], "entries": total})
    for stream, topic in topics.items():
        try:
            rebuilt.entries += _replay(
                streams, views, stream, topic, lambda seq: progress(rebuilt.entries + seq, total)
            )
            rebuilt.streams += 1
        except (ValueError, Refusal):
            log.exception("unreadable log", extra={"stream": stream})
            rebuilt.unreadable.append(stream)
        progress(rebuilt.entries, total)
    return rebuilt


def _replay(
    streams: Streams,
    views: Sequence[StoredView],
    stream: str,
    topic: str,
    reached: Callable[[int], None],
) -> int:
    """In one transaction, so that the stream is never seen half done. Returns its size."""
    decider = streams.decider(topic)
    for _ in range(_ATTEMPTS):
        size, write = streams.last_seq(stream), PendingWrite()
        projector = Projector(views, write, PendingHistory(decider))
        for seq, line in enumerate(streams.lines(stream, 1, size), 1):
            projector.project(decider.parse(line), line)
            if seq % 500 == 0:
                reached(seq)
        with streams.database.write() as transaction:
            if entries.last_seq(transaction, stream) != size:
                continue
            for view in views:
                view.clear(transaction, stream)
            store(transaction, [write])
        _store_each(streams.database, write.steps())
        return size
    raise Unavailable("busy", f"{stream} keeps being written to. Stop the servers first.")
