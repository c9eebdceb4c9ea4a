"""Brings a verified export into a ledger, whole or not at all."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from tempfile import SpooledTemporaryFile

from domain.entry import Entry
from domain.pending_history import PendingHistory
from domain.refusal import Malformed, Refusal
from domain.stream import STREAM_ID, Kind, Stream
from domain.texts import withhold
from infra.app.access import retries
from infra.app.access.application import Application
from infra.app.access.tokens import Grant
from infra.errors import Unavailable, spooling
from infra.ledger.draft import Draft
from infra.ledger.extension import Extension
from infra.log import index
from infra.log.repository import Repository
from infra.progress import Progress, unreported
from infra.proof import merkle
from infra.proof.archive import MIB, Archive, damaged
from infra.proof.verifying import Verdict, roots_at, verify
from infra.store import copies, receipts, texts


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
    with spooling(), SpooledTemporaryFile(MIB) as file:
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


@dataclass
class _Indexing:
    """Indexes the entries that the ledger lacks as they are checked, so each is read only once."""

    streams: Repository
    stored: int = 0
    before: Stream | None = None
    extension: Extension | None = None

    def __call__(self, entry: Entry, line: bytes, history: PendingHistory) -> None:
        if entry.seq == 1:
            if not STREAM_ID.fullmatch(entry.stream):
                raise damaged("its id is not one that Delvebook makes")
            self.stored = self.streams.last_seq(entry.stream)
        if entry.seq <= self.stored:
            self.before = history.state
            return
        if self.extension is None:
            frontier = index.frontier(self.streams.database, entry.stream, self.stored)
            self.extension = Extension(self.streams, entry.stream, history, self.before, frontier)
        self.extension.add(entry, line)


@retries.once
async def restore(app: Application, archive: Archive, progress: Progress = unreported) -> Restored:
    ledger, indexing = app.ledger, _Indexing(app.ledger.streams)

    # Checking is the first half of the work, and the views are the second.
    def half(done: int, total: int | None) -> None:
        progress(done, total and 2 * total)

    verdict = await asyncio.to_thread(verify, app.games, archive, progress=half, each=indexing)
    if verdict.failures or not verdict.history or not verdict.history.state:
        failure = withhold(verdict.failures[0])
        raise Malformed("export_fails_proof", f"Nothing was restored. {failure}")
    # The index has them by now.
    verdict.history.snapshots.clear()
    stream, size = verdict.history.state.id, verdict.size
    done = await retries.transact(
        ledger, [stream], partial(_restore, app, archive, verdict, indexing)
    )
    # It is stored whatever happens here, and any read would finish the work.
    with suppress(Unavailable):
        while followed := await asyncio.to_thread(ledger.follower.advance, stream):
            half(size + followed, size)
    return done


def _restore(
    app: Application, archive: Archive, verdict: Verdict, indexing: _Indexing, draft: Draft
) -> Restored:
    assert verdict.history and verdict.history.state
    ledger, lines, stream = app.ledger, verdict.history.lines, verdict.history.state.id
    stored = draft.history(stream).seq if draft.holds(stream) else 0
    if not stored:
        # A league may be expecting it from another server, and have had nothing yet.
        draft.write.first.append(partial(copies.forget, stream))
    if stream in draft.copies:
        raise Refusal(
            "is_a_copy",
            "This server holds a league's copy of that campaign, which only its group adds to. "
            "Its GM can upload the export on the league's page.",
        )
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
    if indexing.extension:
        if stored != indexing.stored:
            raise Refusal("restored_meanwhile", "It was restored by someone else just now.")
        draft.extensions[stream] = indexing.extension
    state = draft.state(stream)
    draft.bring_texts(stream, (t for t in archive.texts() if t.ref in verdict.texts))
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
