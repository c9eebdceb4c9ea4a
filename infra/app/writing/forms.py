"""Sending a form at a live table, so that what is recorded is what it showed."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from domain.dice import lowest_dice
from domain.model import Command
from domain.refusal import Refusal
from infra.app.access.admission import Access
from infra.app.writing.recording import Recorded, record
from infra.ledger.draft import Draft, not_last
from infra.log import index
from infra.log.repository import Head
from projections.table.forecasts import Forecast, forecast
from projections.viewer import Viewer


class Unconfirmed(Refusal):
    """Nothing is recorded until its sender has seen this forecast."""

    def __init__(self, now: Forecast, viewer: Viewer, *, changed: bool) -> None:
        super().__init__("unconfirmed", "Look at what this would do, and then confirm it.")
        self.forecast, self.viewer, self.changed = now, viewer, changed


class Outlook(NamedTuple):
    # Those of the form that apply.
    commands: Sequence[Command]
    forecast: Forecast
    viewer: Viewer


def _try(access: Access, head: Head, commands: Sequence[Command]) -> Outlook:
    stream, draft = head.state.id, access.ledger.scratch(head)
    before = draft.campaign(stream)
    *first, last = trimmed = access.game.views.trim(before.story, commands)
    decisions = [draft.decide(stream, command, access.by, not_last) for command in first]
    decisions.append(draft.decide(stream, last, access.by, lowest_dice))
    viewer = Viewer(draft.state(stream), access.by, draft.texts(stream).unsaved())
    return Outlook(trimmed, forecast(access.game, before, decisions, draft.history(stream)), viewer)


async def preview(access: Access, commands: Sequence[Command]) -> Outlook:
    access.member_in(access.state)
    return await asyncio.to_thread(_try, access, access.head, commands)


def _promised(access: Access, seen: int, commands: Sequence[Command]) -> list[str] | None:
    """What they would have done as things stood at that entry. None if they were refused."""
    ledger, stream = access.ledger, access.state.id
    try:
        decider, state = ledger.streams.load(stream, seen)
        then = Head(decider, state, index.frontier(ledger.database, stream, state.seq))
        return _try(access, then, commands).forecast.promise()
    except Refusal:
        return None


async def submit(
    access: Access,
    commands: Sequence[Command],
    *,
    seen: int | None,
    confirmed: bool,
    expect: int | None = None,
) -> Recorded:
    """`seen` is the last entry that the form took in. Later ones matter only if they alter it."""
    stream = access.state.id

    def check(draft: Draft) -> Sequence[Command]:
        head = draft.head(stream)
        trimmed, now, viewer = _try(access, head, commands)
        changed = bool(
            seen and seen != head.state.seq and _promised(access, seen, commands) != now.promise()
        )
        if changed or (now.costs and not confirmed):
            raise Unconfirmed(now, viewer, changed=changed)
        return trimmed

    return await record(access, commands, expect=expect, prepare=check)
