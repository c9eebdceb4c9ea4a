"""A commit that is cancelled or fails is never taken for what it was not."""

import asyncio
from contextlib import closing, contextmanager
from threading import Event

import pytest
from eventsourcing.persistence import StoredEvent

from api.games import GAMES
from domain.entry import HOST
from domain.members import RecoverAccess
from infra.app.hosting import open_application
from infra.app.membership.founding import create_campaign
from infra.errors import Unavailable
from infra.ledger.writer import Writer
from infra.store.batch import Batch


@pytest.fixture
def app(database, tmp_path):
    with open_application(database, tmp_path / "key", GAMES) as app:
        yield app


@pytest.fixture
def ledger(app):
    return app.ledger


async def new_campaign(app):
    return (await create_campaign(app, "Tuesdays", "speed-dungeon", {})).stream


def writing(ledger, stream, effect=lambda _: None):
    def work(draft):
        draft.decide(stream, RecoverAccess(), HOST)
        draft.also(effect)

    return asyncio.create_task(ledger.transact([stream], work, slow=False))


async def held_up(ledger, stream):
    """A write that is inside its transaction, and the event that lets it finish."""
    inside, go_on = Event(), Event()
    write = writing(ledger, stream, lambda _: (inside.set(), go_on.wait(30)))
    assert await asyncio.to_thread(inside.wait, 30)
    return write, go_on


def test_a_write_cancelled_during_its_commit_leaves_no_stale_head(app, ledger):
    async def run():
        stream = await new_campaign(app)
        write, go_on = await held_up(ledger, stream)
        write.cancel()
        await asyncio.wait([write], timeout=0.2)
        await ledger.head(stream)
        changes = ledger.notifier.follow(stream)
        await anext(changes)
        go_on.set()
        await asyncio.wait_for(anext(changes), 10)
        await asyncio.wait([write])
        assert write.cancelled()
        assert (await ledger.head(stream)).state.seq == ledger.streams.last_seq(stream) == 2

    asyncio.run(run())


def test_a_write_cancelled_before_its_commit_is_not_stored(app, ledger):
    async def run():
        busy, stream = await new_campaign(app), await new_campaign(app)
        first, go_on = await held_up(ledger, busy)
        waiting = writing(ledger, stream)
        while not ledger._writer._waiting:
            await asyncio.sleep(0)
        waiting.cancel()
        await asyncio.wait([waiting])
        go_on.set()
        await first
        await writing(ledger, busy)
        assert (await ledger.head(stream)).state.seq == ledger.streams.last_seq(stream) == 1

    asyncio.run(run())


def change(stream, **fields):
    return Batch(entries=[StoredEvent(stream, 1, "speed-dungeon", b"line")], **fields)


def commit_together(database, *changes):
    async def run():
        with closing(Writer(database)) as writer:
            return await asyncio.gather(*map(writer.commit, changes), return_exceptions=True)

    return asyncio.run(run())


def test_writes_that_come_together_are_not_all_held_for_one_commit(ledger, monkeypatch):
    groups, real = [], Writer._commit
    monkeypatch.setattr(
        Writer, "_commit", lambda w, jobs: (groups.append(len(jobs)), real(w, jobs))
    )
    assert commit_together(ledger.database, *(change(f"s{n}") for n in range(20))) == [None] * 20
    assert groups == [8, 12]


def test_a_failed_group_is_not_acknowledged_for_an_entry_that_another_stored(ledger, monkeypatch):
    lost = Unavailable("storage_unavailable", "The lock timed out.")

    def write():
        raise lost

    assert commit_together(ledger.database, change("a")) == [None]
    monkeypatch.setattr(ledger.database, "write", write)
    assert commit_together(ledger.database, change("a"), change("b")) == [lost, lost]


def test_an_erasure_whose_reply_was_lost_is_acknowledged_and_scrubbed(ledger, monkeypatch):
    real, scrubs = ledger.database.write, []

    @contextmanager
    def write():
        with real() as transaction:
            yield transaction
        raise Unavailable("storage_unavailable", "The reply was lost.")

    monkeypatch.setattr(ledger.database, "write", write)
    monkeypatch.setattr(ledger.database, "scrub", lambda: scrubs.append(True))
    assert commit_together(ledger.database, change("a"), change("b", erases=True)) == [None, None]
    assert scrubs == [True]
