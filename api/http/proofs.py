"""Checkpoints, proofs, the export, and restoring one."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import BaseModel

from api.http.auth import Member, check_host
from api.http.downloads import saved_as
from api.http.openapi import gives, takes_file
from api.http.service import chunks, ledger_of
from domain import limits
from domain.refusal import NotFound
from infra.access import Access
from infra.proof import archive, merkle
from infra.proof.restoring import Restored, restore

router = APIRouter(tags=["Proof"])
restoring = APIRouter(tags=["Proof"])

Seq = Annotated[int, Query(ge=1, le=limits.SEQ)]
Size = Annotated[int | None, Query(ge=1, le=limits.SEQ, description="The last entry unless given.")]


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


@router.get("/checkpoint", response_class=PlainTextResponse)
async def get_checkpoint(access: Member) -> Response:
    """The log's size and root, as a signed note. Keep it: it is what exposes a rewrite."""
    return PlainTextResponse(archive.checkpoint(access))


@router.get("/key", response_class=PlainTextResponse)
async def get_key(access: Member) -> Response:
    """The key that verifies this log's checkpoints."""
    return PlainTextResponse(f"{access.ledger.signer.verifier_key(access.state.id)}\n")


def _size(access: Access, first: int, size: int | None) -> int:
    size = size or access.state.seq
    if not first <= size <= access.state.seq:
        last = min(size, access.state.seq)
        raise NotFound("unknown_entry", f"A log of {last} has no entry {max(first, size)}.")
    return size


async def _proof(access: Access, spans: Sequence[merkle.Span]) -> list[str]:
    hashes = await asyncio.to_thread(access.ledger.streams.span_hashes, access.state.id, spans)
    return [b64encode(hash).decode() for hash in hashes]


@router.get("/proofs/inclusion")
async def prove_inclusion(access: Member, seq: Seq, size: Size = None) -> Inclusion:
    """That entry `seq` is in the log of `size` entries (RFC 9162)."""
    size = _size(access, seq, size)
    [line] = await asyncio.to_thread(list, access.ledger.streams.lines(access.state.id, seq, seq))
    proof = await _proof(access, merkle.inclusion_spans(seq - 1, size))
    return Inclusion(seq=seq, size=size, entry=line.decode(), proof=proof)


@router.get("/proofs/consistency")
async def prove_consistency(access: Member, old: Seq, size: Size = None) -> Consistency:
    """That the log of `size` entries begins with the log of `old` entries (RFC 9162)."""
    size = _size(access, old, size)
    proof = await _proof(access, merkle.consistency_spans(old, size))
    return Consistency(old=old, size=size, proof=proof)


@router.get("/export", response_class=Response, responses=gives("application/zip"))
async def get_export(access: Member) -> Response:
    """The whole log, its checkpoint and key, and the texts that you may read."""
    headers = saved_as(access.state.name, f"{access.state.seq}.zip")
    return StreamingResponse(archive.export(access), media_type="application/zip", headers=headers)


@restoring.post("/restore", status_code=201, openapi_extra=takes_file("application/zip"))
async def restore_export(request: Request) -> Restored:
    """For the host: verify an export, and store it or the part of it that is new here."""
    await check_host(request)
    return await restore_upload(request, chunks(request, archive.FILE_BYTES))


async def restore_upload(request: Request, upload: AsyncIterable[bytes]) -> Restored:
    """By way of a file, as a zip is read from its end and may be too large to hold."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "export.zip")
        with path.open("wb") as file:
            async for chunk in upload:
                file.write(chunk)
        with await asyncio.to_thread(archive.Archive, path) as opened:
            return await restore(ledger_of(request), opened)
