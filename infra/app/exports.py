"""What a member takes away to check the host with: checkpoints, proofs and the export."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Sequence

from pydantic import BaseModel

from domain.refusal import NotFound
from infra.app.access import Access
from infra.proof import archive, merkle
from infra.store import texts
from infra.views import index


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


def checkpoint(access: Access) -> str:
    root = merkle.root(access.head.frontier)
    return access.ledger.signer.checkpoint(access.state.id, access.state.seq, root)


def verifier_key(access: Access) -> str:
    return access.ledger.signer.verifier_key(access.state.id)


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


async def export(access: Access) -> AsyncIterator[bytes]:
    """The zip of the log as far as `access` saw it, with the texts that they may read."""
    database, viewer = access.ledger.database, access.viewer
    stream, size = access.state.id, access.state.seq
    pieces = archive.pack(
        checkpoint(access),
        verifier_key(access),
        access.ledger.streams.lines(stream, 1, size),
        index.leaves(database, stream, size),
        (text for text in texts.all_of(database, stream) if not viewer.hidden(text.ref)),
    )
    while piece := await asyncio.to_thread(next, pieces, b""):
        yield piece
