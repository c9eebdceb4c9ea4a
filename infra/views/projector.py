"""Feeds one stream's new entries to the views. Writes, restores and rebuilds all come this way."""

from collections.abc import Sequence

from domain.decider import Decision
from domain.entry import Entry
from domain.pending_history import PendingHistory
from domain.stream import Stream
from infra.proof import merkle
from infra.store.pending import PendingWrite
from infra.views.streams import Head
from infra.views.view import NewEntry, StoredView

_PACKED_EVERY = 2_000


class Projector:
    def __init__(
        self,
        views: Sequence[StoredView],
        write: PendingWrite,
        history: PendingHistory,
        frontier: merkle.Frontier = (),
    ) -> None:
        self.history = history
        self._views = views
        self._write = write
        self._frontier = frontier

    @property
    def head(self) -> Head:
        assert self.history.state
        return Head(self.history.decider, self.history.state, self._frontier)

    def project(
        self,
        entry: Entry,
        line: bytes,
        decision: Decision[Stream] | None = None,
        *,
        is_news: bool = False,
    ) -> None:
        if self.history.lines and len(self.history.lines) % _PACKED_EVERY == 0:
            self._write.pack()
        before = self.history.state
        after = self.history.add(entry, line, decision.state if decision else None)
        leaf = merkle.leaf_hash(line)
        self._frontier, hashes = merkle.append(self._frontier, entry.seq - 1, leaf)
        new = NewEntry(entry, line, hashes, self.history, decision, is_news)
        for view in self._views:
            view.apply(before, new, after, self._write)
