"""Each database's own full-text index. Terms come ready made, so both find the same entries."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from infra.store.database import Database, Reads, Transaction, marks, pages
from infra.store.pending import PendingWrite

# Groups of terms, each with whether it is a prefix. Some term of every group must be there.
Wanted = Sequence[Sequence[tuple[str, bool]]]


class Indexed(NamedTuple):
    seq: int
    # Of letters and digits only.
    terms: Collection[str]
    # Whether any of them come from prose, and so may one day have to go.
    erasable: bool


def _scoped(stream: str, term: str) -> str:
    """So that a search does not wade through other campaigns' uses of its words."""
    return stream[:4] + term


def _line(stream: str, entry: Indexed) -> str:
    return " ".join(_scoped(stream, term) for term in sorted(entry.terms))


class FullText(ABC):
    tables: tuple[str, ...]

    @abstractmethod
    def create(self, transaction: Transaction) -> None: ...

    @abstractmethod
    def add(self, transaction: Transaction, stream: str, entries: Sequence[Indexed]) -> None: ...

    @abstractmethod
    def remove(self, transaction: Transaction, stream: str, seqs: Sequence[int]) -> None: ...

    @abstractmethod
    def clear(self, transaction: Transaction, stream: str) -> None: ...

    @abstractmethod
    def forget(self, transaction: Transaction, stream: str, seqs: Collection[int]) -> None:
        """Removes entries that held an erased text, by the end of `purge` at the latest."""

    def purge(self, reads: Reads, stream: str) -> Iterator[PendingWrite]:
        """Short steps that leave no trace of what was forgotten, where the database allows it."""
        return iter(())

    @abstractmethod
    def find(
        self, reads: Reads, stream: str, wanted: Wanted, among: range, limit: int
    ) -> list[int]:
        """The first entries that match, in the order of `among`, which may run backwards."""


def _bounds(among: range) -> tuple[int, int, str]:
    return (among[0], among[-1], "ASC") if among.step > 0 else (among[-1], among[0], "DESC")


class Fts5(FullText):
    """A deleted term lingers in FTS5's pages, so its table is made afresh after an erasure.

    The rest of it is copied to `search_next`, which then takes its place, and `secure_delete`
    zeroes its pages. So that this is soon done, entries with prose are dealt out among several.
    """

    _PROSE, _RUN = tuple(f"search_prose_{nth}" for nth in range(16)), 128
    _INDEXES = ("search_plain", "search_next", *_PROSE)
    _COPIED_BYTES = 64 * 1024
    tables = ("search_streams", "search_forgotten", *_INDEXES)

    def create(self, transaction: Transaction) -> None:
        transaction.execute(
            "CREATE TABLE IF NOT EXISTS search_streams "
            "(number INTEGER PRIMARY KEY, stream TEXT UNIQUE)"
        )
        transaction.execute(
            "CREATE TABLE IF NOT EXISTS search_forgotten "
            "(nth INTEGER PRIMARY KEY, id INTEGER UNIQUE, stream TEXT, held_in TEXT)"
        )
        for table in self._INDEXES:
            transaction.execute(
                f"CREATE VIRTUAL TABLE IF NOT EXISTS {table} "
                "USING fts5(terms, tokenize=ascii, detail=none, columnsize=0)"
            )

    def _base(self, reads: Reads, stream: str) -> int:
        """A row's id is this plus the entry's `seq`, so that FTS5 gives them in order."""
        rows = reads.query("SELECT number FROM search_streams WHERE stream = ?", stream)
        return int(rows[0][0]) << 32 if rows else 0

    def _prose(self, base: int, seq: int) -> str:
        return self._PROSE[((base >> 32) + (seq - 1) // self._RUN) % len(self._PROSE)]

    def add(self, transaction: Transaction, stream: str, entries: Sequence[Indexed]) -> None:
        transaction.execute("INSERT OR IGNORE INTO search_streams (stream) VALUES (?)", stream)
        base, rows = self._base(transaction, stream), defaultdict(list)
        for each in entries:
            table = self._prose(base, each.seq) if each.erasable else "search_plain"
            rows[table].append((base + each.seq, _line(stream, each)))
        for table, some in rows.items():
            transaction.insert(f"{table} (rowid, terms)", some)
        if (copying := self._copying(transaction)) in rows:
            copied = self._copied(transaction)
            passed = [(id, terms) for id, terms in rows[copying] if id < copied]
            transaction.insert("search_next (rowid, terms)", passed)

    def _holding(self, base: int, first: int, last: int) -> set[str]:
        """The tables in which these entries could be."""
        runs = range(first, last + 1, self._RUN)[: len(self._PROSE)]
        return {"search_plain", *(self._prose(base, seq) for seq in (*runs, last))}

    def remove(self, transaction: Transaction, stream: str, seqs: Sequence[int]) -> None:
        base = self._base(transaction, stream)
        for page in pages(seqs):
            for table in {"search_plain", "search_next", *(self._prose(base, n) for n in page)}:
                sql = f"DELETE FROM {table} WHERE rowid IN ({marks(page)})"
                transaction.execute(sql, *(base + seq for seq in page))

    def clear(self, transaction: Transaction, stream: str) -> None:
        base = self._base(transaction, stream)
        for table in self._INDEXES:
            sql = f"DELETE FROM {table} WHERE rowid BETWEEN ? AND ?"
            transaction.execute(sql, base, base + 2**32 - 1)

    def forget(self, transaction: Transaction, stream: str, seqs: Collection[int]) -> None:
        base = self._base(transaction, stream)
        rows = [(base + seq, stream, self._prose(base, seq)) for seq in seqs]
        if self._copying(transaction) in {table for *_, table in rows}:
            transaction.execute("DROP TABLE search_next")
            self.create(transaction)
        sql = "INSERT OR IGNORE INTO search_forgotten (id, stream, held_in) VALUES (?, ?, ?)"
        transaction.execute_many(sql, rows)

    def purge(self, reads: Reads, stream: str) -> Iterator[PendingWrite]:
        sql, purged = "SELECT 1 FROM search_forgotten WHERE stream = ? LIMIT 1", False
        while reads.query(sql, stream):
            purged = True
            yield PendingWrite(effects=[self._copy_more])
        if purged:
            yield PendingWrite(erases=True)

    def _copying(self, reads: Reads) -> str:
        """The table that `search_next` is to replace, if any."""
        rows = reads.query("SELECT held_in FROM search_forgotten ORDER BY nth LIMIT 1")
        return str(rows[0][0]) if rows else ""

    def _copied(self, reads: Reads) -> int:
        rows = reads.query("SELECT rowid FROM search_next ORDER BY rowid DESC LIMIT 1")
        return int(rows[0][0]) if rows else 0

    def _copy_more(self, transaction: Transaction) -> None:
        if not (table := self._copying(transaction)):
            return
        rows = transaction.query(
            f"SELECT rowid, terms FROM {table} WHERE rowid > ? "
            "AND rowid NOT IN (SELECT id FROM search_forgotten) ORDER BY rowid LIMIT 200",
            self._copied(transaction),
        )
        if sizes := list(accumulate(len(terms) for _, terms in rows)):
            some = rows[: bisect_left(sizes, self._COPIED_BYTES) + 1]
            transaction.insert("search_next (rowid, terms)", some)
        else:
            transaction.execute(f"DROP TABLE {table}")
            transaction.execute(f"ALTER TABLE search_next RENAME TO {table}")
            transaction.execute("DELETE FROM search_forgotten WHERE held_in = ?", table)
            self.create(transaction)

    def find(
        self, reads: Reads, stream: str, wanted: Wanted, among: range, limit: int
    ) -> list[int]:
        groups = (
            " OR ".join(f'"{_scoped(stream, term)}"{"*" * prefix}' for term, prefix in group)
            for group in wanted
        )
        match = " AND ".join(f"({group})" for group in groups)
        base, (low, high, way) = self._base(reads, stream), _bounds(among)
        found = (
            rowid - base
            for table in self._holding(base, low, high)
            for (rowid,) in reads.query(
                f"SELECT rowid FROM {table} WHERE {table} MATCH ? AND rowid BETWEEN ? AND ? "
                f"ORDER BY rowid {way} LIMIT ?",
                *(match, base + low, base + high, limit),
            )
        )
        return sorted(set(found), reverse=among.step < 0)[:limit]


class TsVectors(FullText):
    tables = ("search_terms",)
    _NEARBY = 1_000

    def create(self, transaction: Transaction) -> None:
        transaction.execute(
            'CREATE TABLE IF NOT EXISTS search_terms (stream TEXT COLLATE "C", seq BIGINT, '
            "terms TSVECTOR, PRIMARY KEY (stream, seq))"
        )
        # Every search reads the whole list of pending rows, so it is kept short.
        transaction.execute(
            "CREATE INDEX IF NOT EXISTS search_by_term ON search_terms USING gin (terms) "
            "WITH (gin_pending_list_limit = 128)"
        )

    def add(self, transaction: Transaction, stream: str, entries: Sequence[Indexed]) -> None:
        for page in pages(entries):
            seqs, lines = [e.seq for e in page], [_line(stream, e) for e in page]
            transaction.execute(
                "INSERT INTO search_terms SELECT ?, seq, line::tsvector "
                "FROM unnest(?::bigint[], ?::text[]) AS new (seq, line)",
                *(stream, seqs, lines),
            )

    def remove(self, transaction: Transaction, stream: str, seqs: Sequence[int]) -> None:
        if seqs:
            sql = "DELETE FROM search_terms WHERE stream = ? AND seq = ANY(?::bigint[])"
            transaction.execute(sql, stream, list(seqs))

    def clear(self, transaction: Transaction, stream: str) -> None:
        transaction.execute("DELETE FROM search_terms WHERE stream = ?", stream)

    def forget(self, transaction: Transaction, stream: str, seqs: Collection[int]) -> None:
        """PostgreSQL reclaims old row versions, and their places in an index, itself."""
        self.remove(transaction, stream, list(seqs))

    def find(
        self, reads: Reads, stream: str, wanted: Wanted, among: range, limit: int
    ) -> list[int]:
        groups = (
            " | ".join(f"'{_scoped(stream, term)}'{':*' * prefix}" for term, prefix in group)
            for group in wanted
        )
        match, way = " & ".join(f"({group})" for group in groups), _bounds(among)[2]
        within, has = "stream = ? AND seq BETWEEN ? AND ?", "terms @@ ?::tsquery"
        # The index has no order, and the planner cannot tell how common a prefix is. So common
        # words are sought among the nearest entries, and rare ones by the index. OFFSET keeps
        # the planner from mixing the two.
        near, far = among[: self._NEARBY], among[self._NEARBY :]
        found = reads.query(
            f"SELECT seq FROM (SELECT * FROM search_terms WHERE {within} ORDER BY seq {way} "
            f"OFFSET 0) AS near WHERE {has} ORDER BY seq {way} LIMIT ?",
            *(stream, *_bounds(near)[:2], match, limit),
        )
        if far and len(found) < limit:
            found += reads.query(
                f"SELECT seq FROM (SELECT stream, seq FROM search_terms WHERE {has} OFFSET 0) "
                f"AS far WHERE {within} ORDER BY seq {way} LIMIT ?",
                *(match, stream, *_bounds(far)[:2], limit - len(found)),
            )
        return [seq for (seq,) in found]


def full_text(database: Database) -> FullText:
    return {"fts5": Fts5, "tsvector": TsVectors}[database.dialect["full_text"]]()
