"""What a member takes away to check the host with: checkpoints, proofs and the export."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic import BaseModel

from domain.refusal import NotFound
from domain.texts import SaltedText, references_in
from infra.app.access.admission import Access, outside_tie
from infra.app.access.application import Application
from infra.log import index
from infra.proof import archive, merkle
from infra.proof.notes import Verifier
from infra.proof.receipts import Receipt
from infra.store import copies, receipts, texts
from infra.store.database import Reads


class Inclusion(BaseModel):
    seq: int
    size: int
    # The entry's exact bytes, which are UTF-8. They are leaf `seq - 1`.
    entry: str
    proof: list[str]


class Consistency(BaseModel):
    old: int
    size: int
    proof: list[str]


class Signed(NamedTuple):
    size: int
    note: str
    key: str


def _sign(app: Application, stream: str, size: int, root: bytes) -> Signed:
    signer = app.ledger.signer
    return Signed(size, signer.checkpoint(stream, size, root), signer.verifier_key(stream))


def of_copy(reads: Reads, stream: str) -> Signed | None:
    """As its own server signed it. That may be for more entries than a reader's head has."""
    receipt, copy = receipts.latest(reads, stream), copies.find(reads, stream)
    if not (receipt and copy and copy.key):
        return None
    return Signed(receipt.checkpoint.size, Verifier.parse(copy.key).alone(receipt.note), copy.key)


def own_checkpoint(access: Access) -> Signed:
    return _sign(access.app, access.state.id, access.state.seq, merkle.root(access.head.frontier))


async def _signed(access: Access) -> Signed:
    stream, database = access.state.id, access.ledger.database
    theirs = await asyncio.to_thread(of_copy, database, stream) if access.head.copy else None
    return theirs or own_checkpoint(access)


async def checkpoint(access: Access) -> str:
    return (await _signed(access)).note


async def verifier_key(access: Access) -> str:
    return (await _signed(access)).key


async def receipt(access: Access) -> Receipt | None:
    """The latest checkpoint that its latest league on another server cosigned."""
    stream, league = access.campaign.id, tie.league if (tie := outside_tie(access)) else None
    return await asyncio.to_thread(receipts.latest, access.ledger.database, stream, league)


def _size(access: Access, first: int, size: int | None) -> int:
    size = size or access.state.seq
    if not first <= size <= access.state.seq:
        last = min(size, access.state.seq)
        raise NotFound("unknown_entry", f"A log of {last} has no entry {max(first, size)}.")
    return size


async def _proof(access: Access, spans: Sequence[merkle.Span]) -> list[str]:
    database, stream = access.ledger.database, access.state.id
    hashes = await asyncio.to_thread(index.span_hashes, database, stream, spans)
    return [b64encode(hash).decode() for hash in hashes]


async def inclusion(access: Access, seq: int, size: int | None) -> Inclusion:
    size = _size(access, seq, size)
    [line] = await asyncio.to_thread(list, access.ledger.streams.lines(access.state.id, seq, seq))
    proof = await _proof(access, merkle.inclusion_spans(seq - 1, size))
    return Inclusion(seq=seq, size=size, entry=line.decode(), proof=proof)


async def consistency(access: Access, old: int, size: int | None) -> Consistency:
    size = _size(access, old, size)
    proof = await _proof(access, merkle.consistency_spans(old, size))
    return Consistency(old=old, size=size, proof=proof)


async def export(
    access: Access,
    *,
    sealed: bool = False,
    for_league: bool = False,
    after: int = 0,
    last: int | None = None,
) -> AsyncIterator[bytes]:
    """The zip of the log as far as `access` saw it, with the texts that a spectator may read.

    With `sealed`, it has all that they may read themselves. A league gets nothing from after the
    campaign left it. With `after` or `last`, it is a part of the log.
    """
    database, streams, stream = access.ledger.database, access.ledger.streams, access.state.id
    viewer = access.viewer if sealed else access.audience
    if for_league and last is None and (tie := outside_tie(access)):
        last = tie.until
    if last is None:
        size, note, key = await _signed(access)
    else:
        root = await asyncio.to_thread(index.root, database, stream, last)
        size, note, key = _sign(access.app, stream, last, root)
    if after > size:
        raise NotFound("unknown_entry", f"A log of {size} has no entry {after}.")
    is_whole = not after and last is None

    def prose() -> Iterator[SaltedText]:
        if is_whole:
            yield from texts.all_of(database, stream)
        elif after < size:
            refs = references_in(streams.lines(stream, after + 1, size))
            then, now = (streams.load(stream, seq)[1] for seq in (after or 1, size))
            refs |= now.revealed() - then.revealed()
            # What was revealed later goes with the entry that revealed it, if that is ever sent.
            by_then = replace(viewer, state=now)
            yield from texts.find(database, stream, [r for r in refs if not by_then.hidden(r)])

    pieces = archive.pack(
        note,
        key,
        streams.lines(stream, after + 1, size),
        index.leaves(database, stream, size if is_whole else 0),
        (text for text in prose() if not viewer.hidden(text.ref)),
        receipts.up_to(database, stream, size, after) if last is None else (),
    )
    return in_turn(pieces)


async def in_turn(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    while piece := await asyncio.to_thread(next, pieces, b""):
        yield piece
