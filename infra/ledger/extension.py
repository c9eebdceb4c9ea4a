"""Entries on their way into one stream's log, with their rows of the index."""

from collections.abc import Iterator, Mapping
from itertools import islice

from eventsourcing.persistence import StoredEvent

from domain.decider import AnyDecider
from domain.entry import Entry
from domain.pending_history import PendingHistory
from domain.stream import Stream
from infra.log.index import Index
from infra.log.repository import Head, Repository, StoredHistory
from infra.log.view import NewEntry
from infra.proof import merkle
from infra.store.batch import Batch
from infra.store.database import Row

# Every other write waits for a transaction, so none takes more entries than this.
PIECE = 500


class Extension:
    def __init__(
        self,
        repository: Repository,
        stream: str,
        decider: AnyDecider,
        before: Stream | None,
        frontier: merkle.Frontier,
    ) -> None:
        """`before` and `frontier` are those of the log as it is stored."""
        self.history = PendingHistory(decider, before, StoredHistory(repository, stream, decider))
        self.before = before
        self.base = before.seq if before else 0
        self._repository, self._stream, self._state = repository, stream, before
        self._frontier = frontier
        self._pieces: list[Index] = []
        self._revised: dict[int, Row] = {}

    @property
    def head(self) -> Head:
        assert self._state
        return Head(self.history.decider, self._state, self._frontier)

    def add(self, entry: Entry, line: bytes) -> None:
        """For the entry that `history` has just been given."""
        if (entry.seq - self.base - 1) % PIECE == 0:
            games, database = self._repository.games, self._repository.database
            so_far = self._frontier, self._revised
            self._pieces.append(
                Index(self._stream, games, self.history, database, Batch(), *so_far)
            )
        self._pieces[-1].follow(NewEntry.of(entry, line, self._state, self.history))
        self._state, self._frontier = self.history.state, self._pieces[-1].frontier or ()

    def finish(self, text_bytes: Mapping[str, int]) -> dict[int, int]:
        """Given the sizes of texts that are not stored yet. Returns the bytes by member."""
        added: dict[int, int] = {}
        for piece in self._pieces:
            piece.weigh(text_bytes, added)
        return added

    @property
    def is_long(self) -> bool:
        return len(self._pieces) > 1

    def lines(self) -> Iterator[bytes]:
        return self.history.lines.between(self.base - self.history.base, len(self.history.lines))

    def batches(self) -> Iterator[Batch]:
        """One for each piece, made as it is needed. Only the last touches earlier entries."""
        numbered, topic = enumerate(self.lines(), self.base + 1), self.history.decider.name
        for piece in self._pieces:
            entries = [
                StoredEvent(self._stream, n, topic, line) for n, line in islice(numbered, PIECE)
            ]
            batch = Batch(entries=entries, rows=piece.batch.rows)
            if self._revised and piece is self._pieces[-1]:
                piece.revise(batch)
            yield batch
