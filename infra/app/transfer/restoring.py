"""Brings a verified export into a ledger, whole or not at all."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from itertools import islice
from tempfile import SpooledTemporaryFile

from domain.refusal import Malformed, Refusal
from domain.stream import STREAM_ID, Kind
from domain.texts import withhold
from infra.app.access import retries
from infra.app.access.application import Application
from infra.app.access.tokens import Grant
from infra.app.transfer.ahead import Ahead
from infra.errors import Unavailable, spooling
from infra.ledger.draft import Draft
from infra.log import index
from infra.progress import Progress, unreported
from infra.proof import merkle
from infra.proof.archive import MIB, Archive, damaged
from infra.proof.notes import BadNote, claimed_in, origin_of
from infra.proof.outcomes import versions_in
from infra.proof.verifying import Verdict, verify
from infra.store import copies, receipts, texts

# From this many entries on, a second process saves more time than it takes to start.
LONG = 8_000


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


@retries.once
async def restore(app: Application, archive: Archive, progress: Progress = unreported) -> Restored:
    ledger, (stream, topic, size) = app.ledger, await asyncio.to_thread(_claims, archive)
    work = partial(_restore, app, archive, stream, topic)
    # A league's views would show before it did, and a short log is done before a process starts.
    if size > LONG and topic in app.games and not await ledger.holds(stream):
        try:
            with closing(ahead := Ahead(app, archive, stream, topic, size)):
                steps = ahead.steps(progress)
                done = await retries.transact(ledger, [stream], partial(work, ahead.show), steps)
        except Exception:
            with suppress(Unavailable):
                await ledger.clear_unfinished(stream)
            raise
    else:
        verdict = await asyncio.to_thread(verify, app.games, archive, progress=progress)
        done = await retries.transact(ledger, [stream], partial(work, lambda _: verdict))
    # It is stored whatever happens here, and any read would finish the work.
    with suppress(Unavailable):
        while await asyncio.to_thread(ledger.follower.advance, stream):
            pass
    return done


def _claims(archive: Archive) -> tuple[str, str, int]:
    """Its stream, decider and size, none of which is checked yet."""
    try:
        signed = claimed_in(archive.note("checkpoint"))
    except BadNote as error:
        raise _unproved(f"The export's checkpoint does not hold: {error}.") from None
    if not STREAM_ID.fullmatch(stream := signed.origin.removeprefix(origin_of(""))):
        raise damaged("its id is not one that Delvebook makes")
    return stream, versions_in(next(archive.lines(), b"")).decider, signed.size


def _unproved(failure: str) -> Malformed:
    return Malformed("export_fails_proof", f"Nothing was restored. {withhold(failure)}")


def _restore(
    app: Application,
    archive: Archive,
    stream: str,
    topic: str,
    verdict_for: Callable[[Draft], Verdict],
    draft: Draft,
) -> Restored:
    ledger, stored = app.ledger, draft.state(stream).seq if draft.holds(stream) else 0
    if (verdict := verdict_for(draft)).failures:
        raise _unproved(verdict.failures[0])
    if not stored:
        # A league may be expecting it from another server, and have had nothing yet.
        draft.write.first.append(partial(copies.forget, stream))
    if stream in draft.copies:
        raise Refusal(
            "is_a_copy",
            "This server holds a league's copy of that campaign, which only its group adds to. "
            "Its GM can upload the export on the league's page.",
        )
    leaves = index.leaves(ledger.database, stream, min(stored, verdict.size))
    for seq, (leaf, line) in enumerate(zip(leaves, archive.lines(), strict=False), 1):
        if leaf != merkle.leaf_hash(line):
            raise Refusal(
                "fork",
                f"This ledger holds the same campaign with another history from entry {seq} on. "
                "Nothing was restored.",
                entry=seq,
            )
    if not draft.holds(stream):
        draft.begin(stream, topic)
    history = draft.history(stream)
    for line in islice(archive.lines(), history.seq, None):
        draft.append(history.decider.parse(line), line)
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
    added = max(verdict.size - stored, 0)
    return Restored(stream, state.kind, state.name, state.seq, added, token, lacking, verdict.key)
