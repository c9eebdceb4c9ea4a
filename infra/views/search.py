"""The index of words. It has a row for each block of entries, and a search scans a stream's rows.

The databases' own full-text indexes keep traces of what is deleted. Here no row ever moves, and an
erased text is overwritten where it lies, just as it is in the table of texts.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from domain.entry import Step
from infra.log.view import NewEntry, Table, View
from infra.store import texts
from infra.store.database import Database, Transaction
from projections.audit.changes import Change
from projections.log import index, search
from projections.log.search import Document, Query
from projections.log.search_blocks import Block, blanked, in_blocks
from projections.viewer import Viewer

_KEY = "stream = ? AND made_at = ? AND nth = ?"
# With more terms than this, ruling blocks out in SQL is no quicker than reading them.
_FEW = 8
# An erasure finds its blocks by this much of each reference, which is little to read through.
_ENDING = 5


@dataclass
class Search(View):
    _documents: list[Document] = field(default_factory=list)

    name = "search index"
    # Raise it when a sentence is reworded, too.
    version = 7
    reads_texts = True
    tables = (
        Table(
            "search_blocks",
            "stream",
            """(stream {text}, made_at BIGINT, nth INTEGER, first BIGINT, last BIGINT, endings TEXT,
            prose TEXT, terms TEXT, seqs TEXT, masks {blob}, texts TEXT,
            PRIMARY KEY (stream, made_at, nth))""",
        ),
    )

    def follow(self, new: NewEntry) -> None:
        self._add(new, new.entry.seq, [new.entry], new.tags)

    def change(self, change: Change, by: NewEntry) -> None:
        """An entry is found by what was recorded, and by whatever has been put in its place."""
        corrected = change.now.corrected
        if change.was and change.has_other_steps and corrected.steps:
            self._add(by, corrected.entry.seq, corrected.steps, index.tags(corrected.steps))

    def _add(self, by: NewEntry, seq: int, steps: Sequence[Step], tags: str) -> None:
        game = self.games.get(by.after.game)
        self._documents.append(search.document(game, by.after, seq, steps, tags, self.history))

    def finish(self) -> None:
        refs = [ref for each in self._documents for ref in each.texts]
        prose = {text.ref: text.text for text in texts.find(self.reads, self.stream, refs)}
        for nth, some in enumerate(in_blocks(self._documents, prose)):
            block, seqs = Block.of(some, prose), [each.seq for each in some]
            key = self.stream, self.history.seq, nth, min(seqs), max(seqs)
            endings = " ".join(text[-_ENDING:] for text in block.texts.split("\n"))
            row = endings, block.prose, block.terms, block.seqs, block.masks, block.texts
            self.batch.insert("search_blocks", [(*key, *row)])

    @classmethod
    def erase(cls, transaction: Transaction, stream: str, refs: Collection[str] | None) -> None:
        sought = {ref[-_ENDING:] for ref in refs or ()}
        like = f"%{min(sought)}%" if len(sought) == 1 else "_%"
        sql = "SELECT made_at, nth, endings FROM search_blocks WHERE stream = ? AND endings LIKE ?"
        for *key, endings in transaction.query(sql, stream, like):
            if refs is None or not sought.isdisjoint(endings.split()):
                sql = f"SELECT texts, prose FROM search_blocks WHERE {_KEY}"
                [(held, prose)] = transaction.query(sql, stream, *key)
                sql = f"UPDATE search_blocks SET prose = ? WHERE {_KEY}"
                transaction.execute(sql, blanked(held, prose, refs), stream, *key)

    @classmethod
    def clear(cls, transaction: Transaction, stream: str) -> None:
        cls.erase(transaction, stream, None)
        sql = "UPDATE search_blocks SET stream = ? WHERE stream = ?"
        transaction.execute(sql, texts.no_stream(), stream)


def find(
    database: Database,
    viewer: Viewer,
    query: Query,
    among: range,
    limit: int,
    *,
    newest_first: bool,
) -> list[int]:
    """The first entries that match, of those `among`."""
    stream, position = viewer.state.id, database.dialect["position"]
    sql = "SELECT made_at, nth, first, last FROM search_blocks WHERE stream = ?"
    sql += " AND last >= ? AND first < ?"
    params: list[object] = [stream, among.start, among.stop]
    for sought in (each for each in query if len(each.terms) <= _FEW):
        wanted = [("terms", f" {term.text}") for term in sought.terms]
        wanted += [("prose", sought.in_prose)] if sought.in_prose else []
        sql += f" AND ({' OR '.join(f'{position}({column}, ?) > 0' for column, _ in wanted)})"
        params += (text for _, text in wanted)
    order, found = "last DESC" if newest_first else "first", list[int]()
    for *key, first, last in database.query(f"{sql} ORDER BY {order}", *params):
        # A correction's block reaches back among the others.
        if len(found) == limit and (last < found[-1] if newest_first else first > found[-1]):
            break
        sql = f"SELECT {', '.join(Block._fields)} FROM search_blocks WHERE {_KEY}"
        for row in database.query(sql, stream, *key):
            more = (seq for seq in Block(*row).matching(query, viewer.hidden) if seq in among)
            found = sorted({*found, *more}, reverse=newest_first)[:limit]
    return found
