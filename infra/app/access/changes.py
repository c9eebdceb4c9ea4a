"""Waiting for a stream to change. A league changes with each of its campaigns too."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import Context

from domain.league.state import League
from domain.stream import Stream
from infra.app.access.application import Application
from infra.errors import Unavailable

# However busy its tables are, those who watch a league are woken no more often than this.
LEAGUE_SECONDS = 1
# In case a wake-up is ever missed, and to notice access that was lost elsewhere.
LOOK_AGAIN_SECONDS = 15


async def wait(event: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


@contextmanager
def watch(app: Application, stream: Stream) -> Iterator[asyncio.Event]:
    """An event that is set whenever it may have changed, and when the server stops."""
    if not isinstance(stream, League):
        with app.ledger.notifier.subscribe(stream.id) as grown:
            yield grown
        return
    # All who watch one league share one relay, which lasts as long as any of them does.
    id = stream.id
    relay, watchers = app.relays.get(id) or (
        asyncio.create_task(_relay(app, id), context=Context()),
        0,
    )
    app.relays[id] = relay, watchers + 1
    try:
        with app.ledger.notifier.subscribe(_topic(id)) as changed:
            yield changed
    finally:
        if watchers := app.relays.pop(id)[1] - 1:
            app.relays[id] = relay, watchers
        else:
            relay.cancel()


def _topic(league: str) -> str:
    return f"standings of {league}"


async def _relay(app: Application, id: str) -> None:
    notifier, changed, heard = app.ledger.notifier, asyncio.Event(), set[str]()

    async def listen(stream: str) -> None:
        with notifier.subscribe(stream) as grown:
            while True:
                # At first too, for whatever was written before anybody listened.
                changed.set()
                await grown.wait()
                grown.clear()

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(listen(id))
        while True:
            await changed.wait()
            changed.clear()
            try:
                league = (await app.ledger.head(id)).state
            except Unavailable:
                changed.set()
            else:
                assert isinstance(league, League)
                for campaign in league.campaigns.keys() - heard:
                    heard.add(campaign)
                    tasks.create_task(listen(campaign))
            notifier.notify(_topic(id))
            await asyncio.sleep(LEAGUE_SECONDS)
