"""Checkpoints, proofs and the export."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from api.common.auth import Member
from api.common.parameters import (
    Position,
    Seq,
)
from api.http.downloads import saved_as
from api.http.replies import gives
from api.http.routing import ApiRoute
from domain.limits import SEQ
from infra.app.transfer import exports

router = APIRouter(tags=["Proof"], route_class=ApiRoute)

Size = Annotated[int | None, Query(ge=1, le=SEQ, description="The last entry unless given.")]


@router.get("/checkpoint", response_class=PlainTextResponse)
async def get_checkpoint(access: Member) -> Response:
    """The log's size and root, as a signed note. Keep it: it is what exposes a rewrite."""
    return PlainTextResponse(await exports.checkpoint(access))


@router.get("/key", response_class=PlainTextResponse)
async def get_key(access: Member) -> Response:
    """The key that verifies this log's checkpoints."""
    return PlainTextResponse(f"{await exports.verifier_key(access)}\n")


@router.get("/proofs/inclusion")
async def prove_inclusion(access: Member, seq: Seq, size: Size = None) -> exports.Inclusion:
    """That entry `seq` is in the log of `size` entries (RFC 9162)."""
    return await exports.inclusion(access, seq, size)


@router.get("/proofs/consistency")
async def prove_consistency(access: Member, old: Seq, size: Size = None) -> exports.Consistency:
    """That the log of `size` entries begins with the log of `old` entries (RFC 9162)."""
    return await exports.consistency(access, old, size)


@router.get("/export", response_class=Response, responses=gives("application/zip"))
async def get_export(
    access: Member,
    to_share: Annotated[bool, Query(description="Only what a spectator may read.")] = False,
    for_league: Annotated[bool, Query(description="Only what a league may be given.")] = False,
    after: Annotated[Position, Query(description="Only the entries after this one.")] = 0,
) -> Response:
    """The whole log, its checkpoint and key, and the texts that you may read.

    A GM's holds the sealed texts, and its name ends in `-gm-only.zip`.
    """
    sealed = access.by.role == "gm" and not (to_share or for_league)
    headers = saved_as(access.state.name, f"{access.state.seq}{'-gm-only' if sealed else ''}.zip")
    pieces = await exports.export(access, sealed=sealed, for_league=for_league, after=after)
    return StreamingResponse(pieces, media_type="application/zip", headers=headers)
