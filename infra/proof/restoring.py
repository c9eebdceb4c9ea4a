"""Brings a verified export into a ledger, whole or not at all."""

import asyncio
from dataclasses import dataclass
from functools import partial

from domain.refusal import Malformed, Refusal
from infra.draft import Draft
from infra.ledger import Ledger
from infra.proof import merkle
from infra.proof.archive import Archive, damaged
from infra.proof.verifying import Progress, Verdict, roots_at, verify
from infra.store.database import Transaction
from infra.streams import STREAM_ID
from infra.texts import withhold
from infra.tokens import Grant


@dataclass(frozen=True)
class Lack:
    """A text that the ledger is still without: `sealed`, `text` or `player`."""

    entry: int
    kind: str


@dataclass(frozen=True)
class Restored:
    id: str
    name: str
    entries: int
    added: int
    # For the GM, or a league's organiser. Tokens are no part of an export.
    token: str
    lacking: list[Lack]
    # What signed the export. Anybody can sign one, so the host must know it from elsewhere.
    key: str


async def restore(
    ledger: Ledger, archive: Archive, progress: Progress = lambda *_: None
) -> Restored:
    # Checking is the first half of the work, and storing the second.
    def half(done: int, total: int | None) -> None:
        progress(done, total and 2 * total)

    verdict = await asyncio.to_thread(verify, archive, progress=half)
    if verdict.failures or not verdict.tail or not verdict.tail.state:
        failure = withhold(verdict.failures[0])
        raise Malformed("export_fails_proof", f"Nothing was restored. {failure}")
    if not STREAM_ID.fullmatch(stream := verdict.tail.state.id):
        raise damaged("its id is not one that Delvebook makes")
    held = [stream] if await ledger.holds(stream) else []
    return await ledger.transact(held, partial(_restore, ledger, verdict, stream, half))


def _restore(
    ledger: Ledger, verdict: Verdict, stream: str, progress: Progress, draft: Draft
) -> Restored:
    assert verdict.tail
    decider, lines = verdict.tail.decider, verdict.tail.lines
    if stream not in draft.projectors:
        if ledger.streams.last_seq(stream):
            raise Refusal("restored_meanwhile", "It was restored by someone else just now.")
        draft.begin(stream, decider)
    projector = draft.projectors[stream]
    stored = projector.tail.seq
    if shared := min(stored, len(lines)):
        [own] = ledger.streams.span_hashes(stream, [(0, shared)])
        if own != roots_at(lines[:shared], [shared])[1][shared]:
            pairs = zip(ledger.streams.leaves(stream, shared), lines, strict=False)
            seq = next(
                n for n, (leaf, line) in enumerate(pairs, 1) if leaf != merkle.leaf_hash(line)
            )
            raise Refusal(
                "fork",
                f"This ledger holds the same campaign with another history from entry {seq} on. "
                "Nothing was restored.",
                entry=seq,
            )
    for line in lines[stored:]:
        seq = projector.append(decider.parse(line), line).seq
        if seq % 500 == 0:
            progress(len(lines) + seq, len(lines))
    state = draft.state(stream)
    # An erased text keeps its row, so neither test here lets an old export bring it back.
    rows = [text.row(stream) for ref, text in verdict.texts.items() if ref not in state.erased]
    draft.also(partial(_add_texts, rows))
    if not (devices := [d for d, member in state.devices.items() if member in state.keepers()]):
        raise damaged("it leaves nobody in charge")
    token, row = Grant(stream, min(devices)).issue()
    draft.change.rows["tokens"].append(row)
    had = {text.ref for text in ledger.texts.stored(stream, list(verdict.lacking))} | state.erased
    lacking = [
        Lack(seq, ref.partition(":")[0]) for ref, seq in verdict.lacking.items() if ref not in had
    ]
    added = max(len(lines) - stored, 0)
    return Restored(stream, state.name, state.seq, added, token, lacking, verdict.key)


def _add_texts(rows: list[tuple[object, ...]], transaction: Transaction) -> None:
    transaction.execute_many("INSERT INTO texts VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", rows)
