"""Brings a verified export into a ledger, whole or not at all."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from itertools import islice
from tempfile import SpooledTemporaryFile

from domain.refusal import Malformed, Refusal
from domain.stream import STREAM_ID, Kind
from domain.texts import SaltedText, withhold
from infra.app.access import retries
from infra.app.access.application import Application
from infra.app.access.tokens import Grant
from infra.ledger.draft import Draft
from infra.progress import Progress, unreported
from infra.proof import merkle
from infra.proof.archive import MIB, Archive, damaged
from infra.proof.verifying import Verdict, roots_at, verify
from infra.store import copies, receipts, texts
from infra.store.database import PAGE
from infra.views import index
from infra.views.search import Search


@dataclass(frozen=True)
class Lack:
    """A text that the ledger is still without: `sealed`, `text` or `player`."""

    entry: int
    kind: str


@dataclass(frozen=True)
class Restored:
    id: str
    kind: Kind
    name: str
    entries: int
    added: int
    # For the GM, or a league's organiser, as tokens are no part of an export. Empty where the
    # ledger held it already: the host's only way into that is a recovery, which is on record.
    token: str
    lacking: list[Lack]
    # What signed the export. Anybody can sign one, so the host must know it from elsewhere.
    key: str


@asynccontextmanager
async def uploaded(upload: AsyncIterable[bytes]) -> AsyncIterator[tuple[Archive, str]]:
    """With its digest. By way of a file, as a zip is read from its end and may be very large."""
    with SpooledTemporaryFile(MIB) as file:
        digest = sha256()
        async for chunk in upload:
            file.write(chunk)
            digest.update(chunk)
        with await asyncio.to_thread(Archive, file) as archive:
            yield archive, digest.hexdigest()


async def restore_upload(app: Application, upload: AsyncIterable[bytes]) -> Restored:
    async with uploaded(upload) as (archive, digest):
        retries.is_for(digest)
        return await restore(app, archive)


@retries.once
async def restore(app: Application, archive: Archive, progress: Progress = unreported) -> Restored:
    ledger = app.ledger

    # Checking is the first half of the work, and storing the second.
    def half(done: int, total: int | None) -> None:
        progress(done, total and 2 * total)

    verdict = await asyncio.to_thread(verify, app.games, archive, progress=half)
    if verdict.failures or not verdict.history or not verdict.history.state:
        failure = withhold(verdict.failures[0])
        raise Malformed("export_fails_proof", f"Nothing was restored. {failure}")
    if not STREAM_ID.fullmatch(stream := verdict.history.state.id):
        raise damaged("its id is not one that Delvebook makes")
    # They would only be made again.
    verdict.history.snapshots.clear()
    held = [stream] if await ledger.holds(stream) else []
    return await retries.transact(
        ledger, held, partial(_restore, app, archive, verdict, stream, half)
    )


def bring_texts(app: Application, draft: Draft, stream: str, given: Iterable[SaltedText]) -> None:
    """For entries that were verified, once they have been appended."""
    database, history, state = app.ledger.database, draft.history(stream), draft.state(stream)
    # An erased text keeps its row, so neither test here lets an old export bring it back.
    unerased, new = (text for text in given if text.ref not in state.erased), set[str]()
    while brought := {text.ref: text for text in islice(unerased, PAGE)}:
        lacking = brought.keys() - texts.lengths(database, stream, list(brought)).keys()
        texts.add_missing(draft.write, stream, (brought[ref] for ref in lacking))
        new |= lacking
    if history.base and new:
        Search(database, app.games).add_texts(draft.write, history.decider, state, new)


def _restore(
    app: Application,
    archive: Archive,
    verdict: Verdict,
    stream: str,
    progress: Progress,
    draft: Draft,
) -> Restored:
    assert verdict.history
    ledger, decider, lines = app.ledger, verdict.history.decider, verdict.history.lines
    if stream not in draft.projectors:
        if ledger.streams.last_seq(stream):
            raise Refusal("restored_meanwhile", "It was restored by someone else just now.")
        draft.begin(stream, decider.name)
        # A league may be expecting it from another server, and have had nothing yet.
        draft.write.first.append(partial(copies.forget, stream))
    if stream in draft.copies:
        raise Refusal(
            "is_a_copy",
            "This server holds a league's copy of that campaign, which only its group adds to. "
            "Its GM can upload the export on the league's page.",
        )
    stored = draft.history(stream).seq
    if shared := min(stored, len(lines)):
        own = index.root(ledger.database, stream, shared)
        if own != roots_at(lines.between(0, shared), [shared])[1][shared]:
            pairs = zip(index.leaves(ledger.database, stream, shared), lines, strict=False)
            seq = next(
                n for n, (leaf, line) in enumerate(pairs, 1) if leaf != merkle.leaf_hash(line)
            )
            raise Refusal(
                "fork",
                f"This ledger holds the same campaign with another history from entry {seq} on. "
                "Nothing was restored.",
                entry=seq,
            )
    for seq, line in enumerate(lines.between(stored, len(lines)), stored + 1):
        draft.append(decider.parse(line), line)
        if seq % 500 == 0:
            progress(len(lines) + seq, len(lines))
    state = draft.state(stream)
    bring_texts(app, draft, stream, (t for t in archive.texts() if t.ref in verdict.texts))
    draft.also(partial(receipts.add, stream, verdict.receipts))
    if not (devices := [d for d, member in state.devices.items() if member in state.keepers()]):
        raise damaged("it leaves nobody in charge")
    token = "" if stored else Grant(stream, min(devices)).issue(draft.write, retries.secret())
    had = {
        text.ref for text in texts.find(ledger.database, stream, list(verdict.lacking))
    } | state.erased
    lacking = [
        Lack(seq, ref.partition(":")[0]) for ref, seq in verdict.lacking.items() if ref not in had
    ]
    added = max(len(lines) - stored, 0)
    return Restored(stream, state.kind, state.name, state.seq, added, token, lacking, verdict.key)
