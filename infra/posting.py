"""Posting commands: one or a batch, with an idempotency key, `expect`, or as a dry run."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from domain.dice import Chance
from domain.entry import By
from domain.members import Stream
from domain.model import Command
from domain.pending_history import PendingHistory
from domain.refusal import Malformed, Refusal
from infra import log
from infra.access import Access
from infra.draft import Draft, Recorded, not_last, server_dice
from infra.texts import Viewer

# A longer batch is decided off the event loop.
_QUICK_BATCH = 8
_SORTED = json.JSONEncoder(sort_keys=True, check_circular=False)


@dataclass(frozen=True)
class Posted:
    recorded: Sequence[Recorded]
    viewer: Viewer
    # For a dry run: the history that it would make.
    tail: PendingHistory | None = field(default=None, repr=False)

    @property
    def state(self) -> Stream:
        return self.viewer.state


def _stand_in(_: str, __: int) -> int:
    """A dry run's dice: enough to learn which are needed. What follows from them is not shown."""
    return 0


async def post(
    access: Access,
    commands: Sequence[Command],
    *,
    batch: bool = False,
    key: str | None = None,
    expect: int | None = None,
    dry_run: bool = False,
    across: tuple[Sequence[str], Callable[[Draft, Command, By], Recorded]] | None = None,
) -> Posted:
    """`across` is for a command that touches other streams: those, and how to decide it."""
    ledger, stream = access.ledger, access.state.id
    key = None if dry_run else key
    digest = ledger.signer.digest(_canonical(commands, batch)) if key else b""

    def work(draft: Draft) -> Posted:
        state = draft.state(stream)
        by = access.sender(state)
        if expect is not None and expect != state.seq:
            raise Refusal(
                "stale_expect", f"The last entry is {state.seq}, not {expect}.", seq=state.seq
            )
        recorded = []
        for index, command in enumerate(commands):
            chance: Chance = _stand_in if dry_run else server_dice
            chance = chance if index == len(commands) - 1 else not_last
            decide = across[1] if across else partial(_decide_alone, stream, chance)
            try:
                recorded.append(decide(draft, command, by))
            except Refusal as refusal:
                refusal.facts.update({"index": index} if batch else {})
                raise
        if key:
            seqs = recorded[0].entry.seq, recorded[-1].entry.seq
            draft.change.rows["idempotency"].append((stream, by.member, key, digest, *seqs))
        if not dry_run:
            return Posted(recorded, Viewer(draft.state(stream), by))
        unsaved = draft.text_writer(stream).unsaved()
        return Posted(
            recorded, Viewer(draft.state(stream), by, unsaved), draft.projectors[stream].tail
        )

    def earlier() -> Posted | None:
        rows = ledger.database.query(
            "SELECT digest, first_seq, last_seq FROM idempotency "
            "WHERE stream = ? AND member = ? AND key = ?",
            stream,
            access.by.member,
            key,
        )
        if not rows:
            return None
        [(stored, first, last)] = rows
        head = ledger.streams.head(stream)
        by = access.sender(head.state)
        if stored != digest:
            raise Malformed("key_reused", "This idempotency key was used for another request.")
        found = log.search(ledger.streams, head, after=first - 1, limit=last - first + 1)
        return Posted(found, Viewer(head.state, by))

    return await ledger.transact(
        [stream, *(across[0] if across else ())],
        work,
        slow=bool(across) or len(commands) > _QUICK_BATCH or any(each.slow for each in commands),
        dry_run=dry_run,
        earlier=earlier if key else None,
    )


def _decide_alone(stream: str, chance: Chance, draft: Draft, command: Command, by: By) -> Recorded:
    return draft.decide(stream, command, by, chance)


def _canonical(commands: Sequence[Command], batch: bool) -> bytes:
    """The request as it was meant, whatever its spacing or the order of its fields."""
    dumped = [command.model_dump(mode="json") for command in commands]
    return _SORTED.encode([batch, dumped]).encode()
