"""A long write is stored in short transactions where nobody can see it, and shown by a last one."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from domain.texts import SaltedText, is_player, references_in
from infra.ledger.extension import PIECE, Extension
from infra.log.index import Index
from infra.store import entries, texts, unfinished
from infra.store.batch import Batch, joined
from infra.store.database import Database, Effect, Transaction, pages


@dataclass(frozen=True)
class LongWrite:
    stream: str
    extension: Extension
    prose: Sequence[SaltedText]

    def steps(self, rest: Batch) -> Iterator[Batch]:
        """The last has the stream's last entries, and the `rest` of the write."""
        stream, base, writer = self.stream, self.extension.base, secrets.token_hex(8)
        hold = partial(unfinished.hold, stream, base, writer)
        heads = {stream: base} if base else {}
        hidden = partial(replace, heads=heads, claims=True, first=[partial(hold, begin=False)])
        yield hidden(Batch(), first=[partial(hold, begin=True)])
        for page in pages(self.prose):
            texts.add(batch := Batch(), stream, page)
            yield hidden(batch)
        # A correction marks earlier entries, and those of a stream that exists can be seen.
        waiting: list[Effect] = []
        last = next(pieces := self.extension.batches())
        for following in pieces:
            waiting += last.effects if base else ()
            yield hidden(last, effects=[] if base else last.effects)
            last = following
        rest.first.insert(0, partial(unfinished.end, writer))
        yield joined(rest, Batch(effects=waiting), last)


def clearing(database: Database, stream: str) -> Iterator[Batch]:
    """Takes away what a long write left when its process died. Store each before the next."""
    writer = secrets.token_hex(8)
    with database.write() as transaction:
        if (end := unfinished.take_over(transaction, stream, writer)) is None:
            return
    hidden = partial(
        Batch, claims=True, first=[partial(unfinished.hold, stream, end, writer, begin=False)]
    )
    kept = references_in(entries.lines(database, stream, 1, end))
    orphans = [ref for ref in texts.refs_of(database, stream) if ref not in kept]
    for page in pages([ref for ref in orphans if not is_player(ref)]):
        texts.erase(batch := hidden(), stream, page)
        texts.drop(batch, stream, page)
        yield batch
    for after in reversed(range(end, entries.last_stored(database, stream), PIECE)):
        yield hidden(effects=[partial(_cut, stream, after)])
    yield Batch(effects=[partial(unfinished.end, writer)])


def _cut(stream: str, after: int, transaction: Transaction) -> None:
    entries.delete_after(stream, after, transaction)
    Index.cut(transaction, stream, after)
