"""Who is in the middle of something. Each page says so, and only a page's action asks."""

import asyncio
from collections.abc import Collection, Sequence
from time import time
from typing import NamedTuple

from domain.model import Command
from domain.senders import GM_OR_PLAYER
from infra.app.access.admission import Access
from infra.store import unsent as stored
from projections.table import unsent
from projections.wording.members import called

# A page that is awake says so again every few minutes. One that sleeps through a break at the table
# still has its basket, and one that has been silent for longer has probably died or gone home.
_BELIEVED_SECONDS = 30 * 60
_RENEWED_SECONDS = 60


class Filled(NamedTuple):
    """A form that is filled in and not sent."""

    id: str
    fields: Sequence[unsent.Fields]
    # Empty while it is not whole.
    commands: Sequence[Command]


class Page(NamedTuple):
    """One tab of one browser."""

    id: str
    forms: Sequence[Filled]

    def marks(self, access: Access) -> list[set[str]]:
        return unsent.marks(access.game, access.campaign, [form.fields for form in self.forms])


class Begun(NamedTuple):
    # None for the asker's own page.
    who: str | None
    marks: set[str]


def _rows(access: Access) -> dict[tuple[int, str], stored.UnsentRow]:
    rows = stored.since(access.ledger.database, access.state.id, time() - _BELIEVED_SECONDS)
    return {(row.device, row.page): row for row in rows}


async def note(access: Access, page: Page) -> None:
    GM_OR_PLAYER.check(access.member_in(access.state).role)

    def keep() -> None:
        where = access.grant.device, page.id
        moves = "\n".join(sorted(set[str]().union(*page.marks(access))))
        was = _rows(access).get(where)
        is_old = was and was.noted_at < time() - _RENEWED_SECONDS
        # Most taps change only how many, and write nothing.
        if is_old or moves != (was.moves if was else ""):
            row = stored.UnsentRow(access.state.id, *where, moves, time())
            stored.keep(access.ledger.database, row)

    await asyncio.to_thread(keep)


def elsewhere(access: Access, page: Page) -> list[Begun]:
    """On every other page of a device that is still signed in. It blocks."""
    state, found = access.state, dict[str, set[str]]()
    for (device, id), row in _rows(access).items():
        if device in state.devices and (device, id) != (access.grant.device, page.id):
            who = called(state, state.members[state.devices[device]])
            found.setdefault(who, set()).update(row.moves.splitlines())
    return [Begun(*each) for each in found.items()]


def forget(access: Access, dropped: Collection[str]) -> None:
    """Or a page that has died would be asked after whenever those moves came round again."""
    for row in _rows(access).values():
        left = "\n".join(mark for mark in row.moves.splitlines() if mark not in dropped)
        if left != row.moves:
            stored.keep(access.ledger.database, row._replace(moves=left))
