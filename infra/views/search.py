"""The full-text index. It takes entries a block at a time, so that most appends do nothing here.

A write only notes what is to be indexed, and does that afterwards in short steps, as all other
writes wait for each. A search reads from the log whatever the index lacks, and so never lags.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice, tee

from domain.campaign.corrected_history import revisions, with_revisions
from domain.decider import AnyDecider
from domain.stream import Stream
from infra.store import texts
from infra.store.database import Database, Reads, Transaction, marks, pages
from infra.store.full_text import Indexed, full_text
from infra.store.pending import PendingWrite
from infra.views import index
from infra.views import search_backlog as backlog
from infra.views.view import NewEntry, StoredView, Table
from projections.game import Game, Games
from projections.log import search
from projections.log.search import Document, Query

BLOCK = 32
# About 10 ms of writing.
TERMS_AT_ONCE = 4_000
# Which entries to index again when a text is erased or revealed.
_TEXTS = Table(
    "search_texts",
    "stream",
    "(stream {text}, ref {text}, seq BIGINT, PRIMARY KEY (stream, ref, seq)){clustered}",
)
_TABLES = (_TEXTS, backlog.TABLE)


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
    documents = search.documents(game, state, tagged)
    while some := list(islice(documents, 100)):
        refs = [ref for each in some for ref in each.texts if ref not in state.erased]
        prose = {found.ref: found.text for found in texts.find(reads, state.id, refs)}
        for each in some:
            yield each, each.with_prose(prose, state.seals)


def _with_texts(reads: Reads, stream: str, refs: set[str]) -> set[int]:
    sql = "SELECT seq FROM search_texts WHERE stream = ? AND ref IN ({})"
    return {
        seq
        for page in pages(list(refs))
        for (seq,) in reads.query(sql.format(marks(page)), stream, *page)
    }


@dataclass
class _Work:
    """What one write leaves to do for one stream."""

    database: Database
    game: Game
    decider: AnyDecider
    state: Stream
    # How far the index went before the write.
    done: int
    revised: set[int] = field(default_factory=set)
    # Texts that have been revealed, sealed again, or brought by a restore.
    altered: set[str] = field(default_factory=set)
    erased: set[str] = field(default_factory=set)
    owner: str = field(default_factory=partial(secrets.token_hex, 8))
    # Its part of the backlog.
    owned: list[int] = field(default_factory=list)

    def __call__(self, transaction: Transaction) -> None:
        stream, held, new = self.state.id, [], set(range(self.done + 1, _indexed(self.state) + 1))
        if self.revised or self.altered or self.erased:
            forgotten = _with_texts(transaction, stream, self.erased)
            full_text(self.database).forget(transaction, stream, forgotten)
            changed = self.revised | forgotten | _with_texts(transaction, stream, self.altered)
            new.update(seq for seq in changed if seq <= self.done)
            held = backlog.take_over(transaction, stream, self.owner)
        backlog.add(transaction, stream, new.difference(held), self.owner)
        self.owned = sorted(new.union(held))

    def steps(self) -> Iterator[PendingWrite]:
        yield from full_text(self.database).purge(self.database, self.state.id)
        some, terms = [], 0
        for document in _read(self.database, self.game, self.decider, self.state, self.owned):
            some.append(document)
            terms += len(document[1])
            if terms >= TERMS_AT_ONCE or document[0].seq == self.owned[-1]:
                yield PendingWrite(effects=[partial(self._index, some)])
                some, terms = [], 0
                if not self.owned:
                    return

    def _index(self, some: Sequence[tuple[Document, set[str]]], transaction: Transaction) -> None:
        stream, seqs = self.state.id, [each.seq for each, _ in some]
        if not backlog.take(transaction, stream, seqs, self.owner):
            self.owned = []
            return
        engine = full_text(self.database)
        engine.remove(transaction, stream, [seq for seq in seqs if seq <= self.done])
        rows = [Indexed(each.seq, terms, bool(each.texts)) for each, terms in some]
        engine.add(transaction, stream, rows)
        if uses := [(stream, ref, each.seq) for each, _ in some for ref in each.texts]:
            sql = "INSERT INTO search_texts VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
            transaction.execute_many(sql, uses)


class Search(StoredView):
    name = "search"
    # Raise it when a sentence is reworded, too.
    version = 4

    def __init__(self, database: Database, games: Games) -> None:
        self._database, self._engine, self._games = database, full_text(database), games
        self.tables = (*_TABLES, *(Table(name, "stream", "") for name in self._engine.tables))

    def create(self, transaction: Transaction, dialect: Mapping[str, str]) -> None:
        for table in _TABLES:
            table.create(transaction, dialect)
        self._engine.create(transaction)

    def clear(self, transaction: Transaction, stream: str) -> None:
        for table in _TABLES:
            table.clear(transaction, stream)
        self._engine.clear(transaction, stream)

    def resume(self, load: Callable[[str], tuple[AnyDecider, Stream]]) -> Iterator[PendingWrite]:
        for stream in backlog.streams(self._database):
            owner = secrets.token_hex(8)
            # Taken over before the stream is loaded, so that a later change takes it away again.
            with self._database.write() as transaction:
                owned = backlog.take_over(transaction, stream, owner)
            decider, state = load(stream)
            work = self._blank(decider, state)
            yield from replace(work, owner=owner, owned=owned).steps()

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

    def drop_texts(self, write: PendingWrite, stream: str, refs: set[str]) -> None:
        """For texts that go with a copy's history. Call it before that is cleared."""

        def forget(transaction: Transaction) -> None:
            self._engine.forget(transaction, stream, _with_texts(transaction, stream, refs))

        write.first.append(forget)
        write.afterwards.append(partial(self._engine.purge, self._database, stream))

    def _blank(self, decider: AnyDecider, state: Stream) -> _Work:
        return _Work(self._database, self._games[state.game], decider, state, _indexed(state))

    def _work(self, write: PendingWrite, decider: AnyDecider, state: Stream) -> _Work:
        if (work := write.last.get((self.name, state.id))) is None:
            work = write.last[self.name, state.id] = self._blank(decider, state)
            write.afterwards.append(work.steps)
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
    waiting = [seq for seq in backlog.of(database, state.id) if seq in old]
    fresh = _read(
        database, game, decider, state, [*waiting, *range(max(among.start, edge), among.stop)]
    )
    found = [each.seq for each, terms in fresh if search.matches(wanted, terms)]
    if old:
        order = old[::-1] if newest_first else old
        indexed = full_text(database).find(database, state.id, wanted, order, limit + len(waiting))
        found += set(indexed).difference(waiting)
    return sorted(found, reverse=newest_first)[:limit]
