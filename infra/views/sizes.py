"""How many bytes each entry adds to an export, with its texts, and who sent it."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate

from domain.stream import Stream
from domain.texts import REFERENCE, is_player
from infra.proof.archive import AROUND_ENTRY, AROUND_TEXT
from infra.store.database import Reads, Row, Transaction
from infra.store.pending import PendingWrite
from infra.views.view import NewEntry, StoredView, Table

# An erased text keeps its length, so a rebuild gives the same rows.
_ADD_TEXT = f"""
    UPDATE sizes SET bytes = bytes + COALESCE(
        (SELECT length(body) + {AROUND_TEXT} FROM texts WHERE stream = ? AND ref = ?), 0)
    WHERE stream = ? AND seq = ?"""


@dataclass
class _AddTexts:
    rows: list[Row] = field(default_factory=list)

    def __call__(self, transaction: Transaction) -> None:
        transaction.execute_many(_ADD_TEXT, self.rows)


class Sizes(StoredView):
    name = "sizes"
    version = 1
    tables = (
        Table(
            "sizes",
            "stream",
            """(stream {text} NOT NULL, seq BIGINT NOT NULL, member BIGINT NOT NULL,
            bytes BIGINT NOT NULL, PRIMARY KEY (stream, seq)){clustered}""",
        ),
    )

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        stream, seq, member = after.id, after.seq, new.entry.by.member or 0
        write.rows["sizes"].append((stream, seq, member, len(new.line) + AROUND_ENTRY))
        if b'"text:' in new.line or b'"sealed:' in new.line:
            adding = write.last.setdefault(self.name, _AddTexts())
            assert isinstance(adding, _AddTexts)
            refs = set(REFERENCE.findall(new.entry.command.model_dump_json()))
            adding.rows += [(stream, ref, stream, seq) for ref in refs if not is_player(ref)]


def by_member(reads: Reads, stream: str, after: int, last: int) -> dict[int, int]:
    sql = "SELECT member, sum(bytes) FROM sizes WHERE stream = ? AND seq > ? AND seq <= ?"
    rows = reads.query(f"{sql} GROUP BY member", stream, after, last)
    return {member: int(size) for member, size in rows}


def reach(reads: Reads, stream: str, after: int, last: int, most_bytes: int) -> int:
    """The entry that takes those after one past `most_bytes`, or else the `last`."""
    sql = "SELECT bytes FROM sizes WHERE stream = ? AND seq > ? AND seq <= ? ORDER BY seq"
    totals = list(accumulate(size for (size,) in reads.query(sql, stream, after, last)))
    return min(after + bisect_left(totals, most_bytes) + 1, last)
