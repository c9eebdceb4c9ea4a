"""Taking from a league's copy what this server lacks: entries lost with a backup, and receipts."""

import asyncio
from collections import deque
from collections.abc import AsyncIterable
from contextlib import suppress
from functools import partial
from io import BytesIO

from domain.refusal import Malformed, Refusal
from infra.app.access import retries
from infra.app.access.admission import Access, outside_tie
from infra.app.federation.group import calling, delivering
from infra.app.federation.group.calling import LeagueServer
from infra.app.federation.group.reading import not_linked
from infra.app.transfer import extending, restoring
from infra.app.transfer.extending import Unsound
from infra.ledger.draft import Draft
from infra.ledger.quotas import LOG_BYTES, WRITE_BYTES
from infra.proof.archive import Archive
from infra.proof.notes import BadNote, witness_name
from infra.proof.parts import Part
from infra.proof.receipts import Receipt
from infra.store import receipts
from infra.store.database import Transaction

_SECONDS = 120


def _league(access: Access) -> str:
    access.keeper(access.campaign)
    if (tie := outside_tie(access)) is None:
        raise not_linked()
    return tie.league


@retries.once
async def from_league(access: Access) -> int:
    """Returns how many entries came back."""
    app, stream = access.app, access.state.id
    subscription = await calling.subscription_of(app, stream, _league(access))
    body = await LeagueServer.of(app, subscription).call(
        "GET",
        f"/campaigns/{stream}/export",
        query={"after": min(access.state.seq, (await delivering.catch_up(app, subscription)).held)},
        most_bytes=WRITE_BYTES,
        seconds=_SECONDS,
    )
    with await asyncio.to_thread(Archive, BytesIO(body)) as archive:
        added = await _take(access, archive)
    await delivering.exchange(app, subscription)
    return added


@retries.once
async def from_file(access: Access, upload: AsyncIterable[bytes]) -> int:
    _league(access)
    async with restoring.uploaded(upload) as (archive, _):
        return await _take(access, archive)


def _played_on(first: int) -> Refusal:
    return Refusal(
        "fork",
        f"From entry {first} on, this campaign is not as the league's copy has it, "
        "so nothing was taken back. Ask the organiser to accept the new history.",
    )


async def _take(access: Access, archive: Archive) -> int:
    ledger, stream, witness = access.ledger, access.state.id, witness_name(_league(access))
    part = await asyncio.to_thread(Part.read, archive, LOG_BYTES)
    # The league is trusted no more than it trusts us: it can give back only what we signed.
    if part.key not in (access.state.key, ledger.signer.verifier_key(stream)):
        raise Malformed("bad_signature", "That is no history that this campaign's server signed.")

    def keep_receipts(size: int, found: list[Receipt], transaction: Transaction) -> None:
        own = [each for each in found if delivering.is_of(transaction, stream, size, each)]
        receipts.add(stream, own, transaction)

    def work(draft: Draft) -> int:
        access.keeper(draft.state(stream))
        meeting = extending.meet(ledger, part)
        if meeting.forks:
            raise _played_on(meeting.new.first)
        history = extending.history_before(ledger, access.head.decider, meeting.new)
        try:
            deque(extending.decided_again(history, meeting.new), 0)
        except Unsound as fault:
            raise Malformed("export_fails_proof", f"Nothing was taken back. {fault}") from None
        for line in meeting.new.lines:
            draft.append(history.decider.parse(line), line)
        campaign = draft.campaign(stream)
        shared = extending.shared_texts(archive, part, campaign)
        draft.bring_texts(stream, shared)
        draft.also(partial(keep_receipts, campaign.seq, _receipts(archive, witness)))
        return len(meeting.new.lines)

    return await retries.transact(ledger, [stream], work)


def _receipts(archive: Archive, witness: str) -> list[Receipt]:
    found = []
    with suppress(BadNote):
        for note, key in archive.receipts():
            found.append(Receipt.read(note, key))
    return [each for each in found if each.witness == witness]
