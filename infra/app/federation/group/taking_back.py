"""Taking from a league's copy what this server lacks: entries lost with a backup, and receipts."""

import asyncio
from collections.abc import AsyncIterable
from functools import partial
from io import BytesIO

from domain.refusal import Malformed, Refusal
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.federation.group import calling, delivering
from infra.app.transfer import extending, restoring
from infra.app.transfer.extending import Unsound
from infra.ledger.draft import Draft
from infra.ledger.quotas import LOG_BYTES, WRITE_BYTES
from infra.proof.archive import Archive
from infra.proof.parts import Part

_SECONDS = 120


def _league(access: Access) -> str:
    access.keeper(access.campaign)
    return calling.league_of(access, even_if_left=True)


@retries.once
async def from_league(access: Access) -> int:
    """Returns how many entries came back."""
    app, stream = access.app, access.state.id
    subscription = await calling.subscription_of(app, stream, _league(access))
    after = min(access.state.seq, (await delivering.catch_up(app, subscription)).held)
    path = f"/campaigns/{stream}/export?after={after}"
    body = await calling.call(
        app, subscription, "GET", path, most_bytes=WRITE_BYTES, seconds=_SECONDS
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


async def _take(access: Access, archive: Archive) -> int:
    ledger, stream, league = access.ledger, access.state.id, _league(access)
    part = await asyncio.to_thread(Part.read, archive, LOG_BYTES)
    # The league is trusted no more than it trusts us: it can give back only what we signed.
    if part.key not in (access.state.key, ledger.signer.verifier_key(stream)):
        raise Malformed("bad_signature", "That is no history that this campaign's server signed.")
    said = await asyncio.to_thread(list, archive.receipts())

    def work(draft: Draft) -> int:
        access.keeper(draft.state(stream))
        new = (meeting := extending.meet(ledger, part)).new
        if meeting.forks:
            raise Refusal(
                "fork",
                f"From entry {new.first} on, this campaign is not as the league's copy has it, "
                "so nothing was taken back. Ask the organiser to accept the new history.",
            )
        history = extending.history_before(ledger, access.head.decider, new)
        try:
            for entry, after in extending.decided_again(history, new):
                draft.append(entry, new.lines[entry.seq - new.first], after)
        except Unsound as fault:
            raise Malformed("export_fails_proof", f"Nothing was taken back. {fault}") from None
        draft.bring_texts(stream, extending.shared_texts(archive, part, draft.campaign(stream)))
        draft.also(partial(delivering.keep_receipts, stream, league, draft.state(stream).seq, said))
        return len(new.lines)

    return await retries.transact(ledger, [stream], work)
