"""Entries that are not stored (yet), read as one history with any stored ones before them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any

from domain.decider import AnyDecider, History
from domain.entry import Entry
from domain.packed_lines import PackedLines
from domain.stream import Stream

# No load folds more entries than this, however long the log.
SNAPSHOT_EVERY = 100


class PendingHistory:
    def __init__(
        self,
        decider: AnyDecider,
        state: Stream | None = None,
        stored: History[Stream] | None = None,
    ) -> None:
        self.decider = decider
        self.state = state
        self.base = state.seq if state else 0
        self.lines = PackedLines()
        # The states worth keeping, in order.
        self.snapshots: list[Stream] = []
        self._corrections: list[int] = []
        self._first = state
        self._stored = stored

    @property
    def seq(self) -> int:
        return self.base + len(self.lines)

    def add(self, entry: Entry, line: bytes, state: Stream | None = None) -> Stream:
        """Adds an entry, and folds it unless the `state` after it is known already."""
        self.lines.append(line)
        if corrects := self.decider.rewrites_from(entry):
            self._corrections.append(entry.seq)
        self.state = after = state or self.decider.fold(self.state, [entry], self)
        # A snapshot at each correction keeps every later load going forward only.
        if entry.seq % SNAPSHOT_EVERY == 0 or corrects:
            self.snapshots.append(after)
        return after

    def entries(self, first: int, last: int) -> Iterator[Entry]:
        if self._stored and first <= self.base:
            yield from self._stored.entries(first, min(last, self.base))
        lines = self.lines.between(max(first - self.base - 1, 0), last - self.base)
        yield from map(self.decider.parse, lines)

    def corrections(self, first: int, last: int) -> Iterator[Entry]:
        if self._stored and first <= self.base:
            yield from self._stored.corrections(first, min(last, self.base))
        own = self._corrections
        for seq in own[bisect_left(own, first) : bisect_right(own, last)]:
            yield from self.entries(seq, seq)

    def state_at(self, seq: int) -> Any:
        if self._stored and seq < self.base:
            return self._stored.state_at(seq)
        passed = bisect_right(self.snapshots, seq, key=lambda state: state.seq)
        start = self.snapshots[passed - 1] if passed else self._first
        entries = list(self.entries(start.seq + 1 if start else 1, seq))
        return self.decider.fold(start, entries, self)
