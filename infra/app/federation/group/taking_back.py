"""Taking from a league's copy what this server lacks: entries lost with a backup, and receipts."""

from collections.abc import AsyncIterable, AsyncIterator
from functools import partial

from domain.refusal import Malformed, Refusal
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.federation.group import calling, delivering
from infra.app.transfer import extending
from infra.ledger.draft import Draft
from infra.ledger.quotas import WRITE_BYTES

_SECONDS = 120


def _league(access: Access) -> str:
    access.keeper(access.campaign)
    return calling.league_of(access, even_if_left=True)


@retries.once
async def from_league(access: Access) -> int:
    """Returns how many entries came back."""
    app, stream = access.app, access.state.id
    calls = await calling.subscription_of(app, stream, _league(access))
    after = min(access.state.seq, (await delivering.catch_up(app, calls)).held)
    path = f"/campaigns/{stream}/export?after={after}"

    async def download() -> AsyncIterator[bytes]:
        yield await calling.call(app, calls, "GET", path, most_bytes=WRITE_BYTES, seconds=_SECONDS)

    added = await from_file(access, download())
    await delivering.exchange(app, calls)
    return added


@retries.once
async def from_file(access: Access, upload: AsyncIterable[bytes]) -> int:
    ledger, stream, league = access.ledger, access.state.id, _league(access)

    def work(draft: Draft) -> int:
        access.keeper(draft.state(stream))
        # The league is trusted no more than it trusts us: it can give back only what we signed.
        if part.key not in (access.state.key, ledger.signer.verifier_key(stream)):
            raise Malformed("bad_signature", "This campaign's server did not sign that history.")
        if (met := extending.meet(ledger, part)).forks:
            raise Refusal(
                "fork",
                f"From entry {met.new.first} on, this campaign is not as the league's copy has it, "
                "so nothing was taken back. Ask the organiser to accept the new history.",
            )
        added = sum(1 for _ in extending.decided_again(draft.extensions[stream], met.new))
        draft.bring_texts(stream, extending.shared_texts(part, campaign := draft.campaign(stream)))
        said = list(part.archive.receipts())
        draft.also(partial(delivering.keep_receipts, stream, league, campaign.seq, said))
        return added

    async with extending.uploaded(upload) as part:
        return await retries.transact(ledger, [stream], work)
