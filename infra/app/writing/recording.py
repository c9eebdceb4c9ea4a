"""Recording commands: one or a batch, with an idempotency key, `expect`, or as a dry run."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from domain.decider import Decision
from domain.dice import lowest_dice
from domain.entry import By
from domain.model import Command
from domain.refusal import Refusal
from domain.stream import Stream
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.writing import naming
from infra.app.writing.taking_back import taken_back
from infra.ledger.draft import Draft, not_last, server_dice
from projections.log.entries import EntryView, entry_view
from projections.log.index import IndexRow, session_of
from projections.table.previews import previews
from projections.viewer import Viewer

# A longer batch is decided off the event loop.
_QUICK_BATCH = 8
_SORTED = json.JSONEncoder(sort_keys=True, check_circular=False)


class Recorded(NamedTuple):
    # For a dry run, each is a `Preview`.
    entries: Sequence[EntryView]
    viewer: Viewer


def _views(access: Access, draft: Draft, decisions: Sequence[Decision[Stream]]) -> list[EntryView]:
    history, after = draft.history(access.state.id), decisions[-1].state
    lines = dict(enumerate(history.lines, history.base + 1))
    rows = ((d.entry, IndexRow(d.entry.seq, session_of(d.state))) for d in decisions)
    return [
        entry_view(access.sole_game, after, entry, row, history, lines[row.seq])
        for entry, row in rows
    ]


async def record(
    access: Access,
    commands: Sequence[Command],
    *,
    batch: bool = False,
    expect: int | None = None,
    dry_run: bool = False,
    prepare: Callable[[Draft], Sequence[Command]] | None = None,
    across: tuple[Sequence[str], Callable[[Draft, Command, By], Decision[Stream]]] | None = None,
    review: Callable[[Draft], None] | None = None,
) -> Recorded:
    """`prepare` has a last look under the lock, and gives the commands to decide in their place.

    `across` is for a command that touches other streams: those, and how to decide it.
    `review` may refuse what they have all come to. It is not for commands that roll dice.
    """
    ledger, stream = access.ledger, access.state.id
    key = None if dry_run else retries.members_key(access, partial(_canonical, commands, batch))

    def work(draft: Draft) -> Recorded:
        before = draft.state(stream)
        by = access.member_in(before)
        if expect is not None and expect != before.seq:
            raise Refusal(
                "stale_expect", f"The last entry is {before.seq}, not {expect}.", seq=before.seq
            )
        decisions, final = [], prepare(draft) if prepare else commands
        for nth, command in enumerate(final):
            chance = not_last if nth < len(final) - 1 else lowest_dice if dry_run else server_dice
            try:
                if across:
                    decisions.append(across[1](draft, command, by))
                else:
                    decisions.append(draft.decide(stream, command, by, chance))
            except Refusal as refusal:
                refusal.facts.update({"index": nth} if batch else {})
                raise
            if command.slow:
                naming.follow_own_erasure(access, draft, decisions[-1].entry)
        if review:
            review(draft)
        after = draft.state(stream)
        if dry_run:
            shown = previews(access.sole_game, before, decisions, draft.history(stream))
            if len(final) == 1 and (old := taken_back(access, final[0])):
                shown = [shown[0].model_copy(update={"takes_back": old.seq})]
            return Recorded(shown, Viewer(after, by, draft.texts(stream).unsaved()))
        entries = _views(access, draft, decisions)
        retries.keep_entries(key, draft, entries)
        return Recorded(entries, Viewer(after, by))

    slow = (
        dry_run
        or prepare
        or across
        or len(commands) > _QUICK_BATCH
        or any(c.slow for c in commands)
    )
    return await ledger.transact(
        [stream, *(across[0] if across else ())],
        work,
        slow=bool(slow),
        dry_run=dry_run,
        earlier=partial(_earlier, access, key) if key else None,
    )


def _earlier(access: Access, key: retries.Key) -> Recorded | None:
    again = retries.entries_again(access, key)
    return Recorded(*again) if again else None


def _canonical(commands: Sequence[Command], batch: bool) -> bytes:
    """The request as it was meant, whatever its spacing or the order of its fields."""
    dumped = [command.model_dump(mode="json") for command in commands]
    return _SORTED.encode([batch, dumped]).encode()
