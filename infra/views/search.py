"""The full-text index. It takes entries a block at a time, so that most appends do nothing here.

A search reads the few entries since the last block from the log itself, and so never lags.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, tee

from domain.campaign.corrected_history import revisions, with_revisions
from domain.decider import AnyDecider
from domain.limits import SEQ
from domain.stream import Stream
from domain.texts import is_sealed
from infra.store import texts
from infra.store.database import Database, Reads, Transaction, marks, pages
from infra.store.full_text import FullText, Indexed, full_text
from infra.store.pending import PendingWrite
from infra.views import index
from infra.views.view import NewEntry, StoredView, Table
from projections import search
from projections.game import Game, Games
from projections.search import Document, Query

BLOCK = 32
# Which entries to index again when a text is erased or revealed.
_TEXTS = Table(
    "search_texts",
    "stream",
    "(stream {text}, ref {text}, seq BIGINT, PRIMARY KEY (stream, ref, seq)){clustered}",
)


def _indexed(state: Stream) -> int:
    return state.seq - state.seq % BLOCK


def _read(
    reads: Reads, game: Game, decider: AnyDecider, state: Stream, seqs: Sequence[int]
) -> Iterator[tuple[Document, set[str]]]:
    """These entries, in order, each with its terms as they are at `state`."""
    corrections = index.corrections(reads, decider, state, seqs[0]) if seqs else []
    ours, theirs = tee(index.tagged(reads, decider, state, seqs))
    corrected = with_revisions(game.rules, (entry for entry, _ in ours), corrections)
    tagged = zip(corrected, (tags for _, tags in theirs), strict=True)
    documents, revealed = search.documents(game, state, tagged), state.revealed()
    while some := list(islice(documents, 100)):
        refs = [ref for each in some for ref in each.texts if ref not in state.erased]
        prose = {found.ref: found.text for found in texts.find(reads, state.id, refs)}
        for each in some:
            yield each, each.with_prose(prose, lambda ref: is_sealed(ref) and ref not in revealed)


@dataclass
class _Work:
    """What one write leaves to do for one stream. It runs last, once the texts are stored."""

    engine: FullText
    game: Game
    decider: AnyDecider
    state: Stream
    # How far the index went before the write.
    done: int
    revised: set[int] = field(default_factory=set)
    # Texts that have been revealed, sealed again, or brought by a restore.
    altered: set[str] = field(default_factory=set)
    erased: set[str] = field(default_factory=set)

    def __call__(self, transaction: Transaction) -> None:
        stream = self.state.id
        forgetting = self._with_texts(transaction, self.erased)
        changed = self.revised | forgetting | self._with_texts(transaction, self.altered)
        again = sorted(seq for seq in changed if seq <= self.done)
        for seq in again:
            self.engine.remove(transaction, stream, seq, seq)
        seqs = [*again, *range(self.done + 1, _indexed(self.state) + 1)]
        found = _read(transaction, self.game, self.decider, self.state, seqs)
        while some := list(islice(found, 500)):
            rows = [Indexed(each.seq, terms, bool(each.texts)) for each, terms in some]
            self.engine.add(transaction, stream, rows)
            if uses := [(stream, ref, each.seq) for each, _ in some for ref in each.texts]:
                sql = "INSERT INTO search_texts VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
                transaction.execute_many(sql, uses)
        if forgetting:
            self.engine.purge(transaction, stream, forgetting)

    def _with_texts(self, reads: Reads, refs: set[str]) -> set[int]:
        sql = "SELECT seq FROM search_texts WHERE stream = ? AND ref IN ({})"
        return {
            seq
            for page in pages(list(refs))
            for (seq,) in reads.query(sql.format(marks(page)), self.state.id, *page)
        }


class Search(StoredView):
    name = "search"
    # Raise it when a sentence is reworded, too.
    version = 2

    def __init__(self, database: Database, games: Games) -> None:
        self._engine, self._games = full_text(database), games
        self.tables = (_TEXTS, *(Table(name, "stream", "") for name in self._engine.tables))

    def create(self, transaction: Transaction, dialect: Mapping[str, str]) -> None:
        columns = _TEXTS.columns.format_map(dialect)
        transaction.execute(f"CREATE TABLE IF NOT EXISTS {_TEXTS.name} {columns}")
        self._engine.create(transaction)

    def clear(self, transaction: Transaction, stream: str) -> None:
        transaction.execute(f"DELETE FROM {_TEXTS.name} WHERE stream = ?", stream)
        self._engine.remove(transaction, stream, 1, SEQ)

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        if before is None:
            return
        revised = [each.entry for each in revisions(new.entry) if each.steps]
        revealed = _changed(before.revealed(), after.revealed())
        erased = _changed(before.erased, after.erased)
        if revised or revealed or erased or after.seq % BLOCK == 0:
            work = self._work(write, new.history.decider, before)
            work.state = after
            work.revised.update(revised)
            work.altered |= revealed
            work.erased |= erased

    def add_texts(
        self, write: PendingWrite, decider: AnyDecider, state: Stream, refs: set[str]
    ) -> None:
        """For texts that a restore brings to entries which have been without them."""
        self._work(write, decider, state).altered |= refs

    def forget_texts(
        self, write: PendingWrite, decider: AnyDecider, state: Stream, refs: set[str]
    ) -> None:
        """For texts of a copy that were erased after its last entry."""
        self._work(write, decider, state).erased |= refs

    def _work(self, write: PendingWrite, decider: AnyDecider, state: Stream) -> _Work:
        blank = _Work(self._engine, self._games[state.game], decider, state, _indexed(state))
        work = write.last.setdefault((self.name, state.id), blank)
        assert isinstance(work, _Work)
        return work


def _changed(before: frozenset[str], after: frozenset[str]) -> frozenset[str]:
    return frozenset() if before is after else before ^ after


def find(
    database: Database,
    game: Game,
    decider: AnyDecider,
    state: Stream,
    wanted: Query,
    among: range,
    limit: int,
    *,
    newest_first: bool,
) -> list[int]:
    """The first entries that match, of those `among`."""
    edge = _indexed(state) + 1
    old = range(among.start, min(among.stop, edge))
    fresh = _read(database, game, decider, state, range(max(among.start, edge), among.stop))
    found = [each.seq for each, terms in fresh if search.matches(wanted, terms)]
    if old:
        order = old[::-1] if newest_first else old
        found += full_text(database).find(database, state.id, wanted, order, limit)
    return sorted(found, reverse=newest_first)[:limit]
