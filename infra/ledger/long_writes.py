"""A long write is stored in short transactions where nobody can see it, and shown by a last one.

For as long as it is unfinished, its first entry is stored. So any other write collides with that,
and clears it away, and is never itself taken for a part of it.
"""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from domain.texts import SaltedText, is_player, references_in
from infra.ledger.extension import PIECE, Extension
from infra.log.follower import Follower
from infra.log.index import Index
from infra.store import entries, texts, unfinished
from infra.store.batch import Batch, joined
from infra.store.database import PAGE, Database, Transaction, pages


@dataclass(frozen=True)
class Unseen:
    """Makes steps of what is stored after entry `base`, which nobody sees until the `end`."""

    stream: str
    base: int
    writer: str = field(default_factory=partial(secrets.token_hex, 8))

    def step(self, batch: Batch, *, begin: bool = False) -> Batch:
        hold = partial(unfinished.hold, self.stream, self.base, self.writer, begin=begin)
        heads = {self.stream: self.base} if self.base else {}
        return replace(batch, heads=heads, claims=True, first=[hold])

    def begin(self, first_entries: Batch, prose: Iterable[SaltedText]) -> Iterator[Batch]:
        yield self.step(first_entries, begin=True)
        left = iter(prose)
        while page := list(islice(left, PAGE)):
            texts.add(batch := Batch(), self.stream, page)
            yield self.step(batch)

    def end(self, write: Batch) -> None:
        write.first.insert(0, partial(unfinished.end, self.writer))


@dataclass(frozen=True)
class LongWrite:
    stream: str
    extension: Extension
    prose: Sequence[SaltedText]

    def steps(self, rest: Batch) -> Iterator[Batch]:
        """The last has the stream's last entries, and the `rest` of the write."""
        unseen = Unseen(self.stream, self.extension.base)
        yield from unseen.begin(next(pieces := self.extension.batches()), self.prose)
        last = next(pieces)
        for following in pieces:
            yield unseen.step(last)
            last = following
        unseen.end(rest)
        yield joined(rest, last)


def clearing(database: Database, follower: Follower, stream: str) -> Iterator[Batch]:
    """Takes away what a long write left when it failed or died. Store each before the next."""
    writer = secrets.token_hex(8)
    with database.write() as transaction:
        if (end := unfinished.take_over(transaction, stream, writer)) is None:
            return
    hidden = partial(
        Batch, claims=True, first=[partial(unfinished.hold, stream, end, writer, begin=False)]
    )
    # Only a new stream's views can have followed it.
    for view in () if end else (view for view in follower.views if view is not Index):
        forget = partial(follower.start_again, stream)
        yield hidden(effects=[forget, partial(view.clear, stream=stream)], erases=view.reads_texts)
    kept = references_in(entries.lines(database, stream, 1, end))
    orphans = [ref for ref in texts.refs_of(database, stream) if ref not in kept]
    for page in pages([ref for ref in orphans if not is_player(ref)]):
        texts.erase(batch := hidden(), stream, page)
        texts.drop(batch, stream, page)
        yield batch
    for after in reversed(range(end + PIECE, entries.last_stored(database, stream), PIECE)):
        yield hidden(effects=[partial(_cut, stream, after)])
    yield Batch(effects=[partial(_cut, stream, end), partial(unfinished.end, writer)])


def _cut(stream: str, after: int, transaction: Transaction) -> None:
    entries.delete_after(stream, after, transaction)
    Index.cut(transaction, stream, after)
