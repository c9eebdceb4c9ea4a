"""A job that does not end until the test says so holds up no other member of its table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager
from functools import partial
from threading import Event

import pytest

from infra.app.access.admission import admit
from infra.app.access.fairness import asker, asker_of
from infra.app.access.tokens import hashed
from infra.app.reading import feed
from infra.app.reading.table import table
from infra.cache import Kind
from infra.ledger.threads import FairThreads
from tests.api.http.leagues.harbour import Harbour
from tests.api.http.play import ROLL

# Only a failing test waits for this long.
STUCK = 30


@pytest.fixture
def harbour(tmp_path):
    async def share_threads():
        asyncio.get_running_loop().set_default_executor(FairThreads())

    with Harbour(tmp_path, str(tmp_path / "ledger.db")) as harbour:
        harbour.call(share_threads)
        yield harbour


def begin(client, work):
    """Starts `work` in that member's turn. It has gone as far as it can without a thread."""
    app = client.server.app

    async def start():
        grant = await app.tokens.grant(hashed(client.token))
        access = await admit(app, grant, client.id)
        asker.set(asker_of(app, grant))
        task = asyncio.ensure_future(work(access))
        for _ in range(10):
            await asyncio.sleep(0)
        return task

    return client.server.call(start)


def result(harbour, task):
    return harbour.call(asyncio.wait_for, task, STUCK)


@contextmanager
def long_jobs(*clients):
    go_on = Event()
    jobs = [begin(client, lambda _: asyncio.to_thread(go_on.wait)) for client in clients]
    try:
        yield
        assert not any(job.done() for job in jobs)
    finally:
        go_on.set()


@pytest.mark.parametrize("busy", [1, 2])
def test_the_table_page_opens_though_a_busy_member_asked_for_it_first(harbour, busy):
    gm = harbour.campaign()
    ana, bo, cy = (gm.invite("player", name) for name in ("Ana", "Bo", "Cy"))
    open_page = partial(harbour.http.get, cy.path, headers={"Authorization": f"Bearer {cy.token}"})
    assert "Listening at the door" not in open_page().text
    with ThreadPoolExecutor(1) as phone, long_jobs(*[ana, bo][:busy]):
        gm.post("/entries", {**ROLL, "label": "Listening at the door"})
        begin(ana, table)
        page = phone.submit(open_page).result(STUCK)
        assert page.status_code == 200 and "Listening at the door" in page.text


def test_no_shared_work_waits_behind_whoever_asked_first(harbour):
    ana, other, kind = harbour.campaign().invite("player", "Ana"), harbour.campaign(), Kind(len)

    def asking(answer):
        return lambda access: access.ledger.cache.shared(
            kind, "key", 1, lambda _: asyncio.to_thread(str, answer)
        )

    with long_jobs(ana):
        begin(ana, asking("first"))
        assert result(harbour, begin(other, asking("second"))) == "first"


def test_no_feed_waits_behind_a_busy_members_feed(harbour, monkeypatch):
    gm, admit_again = harbour.campaign(), feed.admit_again
    ana = gm.invite("player", "Ana")

    async def with_a_job(access):
        """As for a browser that this process has forgotten."""
        await asyncio.to_thread(int)
        return await admit_again(access)

    async def first_entry(access):
        async with aclosing(feed.follow(access, 0)) as entries:
            return (await anext(entries))[1].seq

    monkeypatch.setattr(feed, "admit_again", with_a_job)
    with long_jobs(ana):
        feeds = [begin(each, first_entry) for each in (ana, gm)]
        assert [result(harbour, each) for each in reversed(feeds)] == [1, 1]
