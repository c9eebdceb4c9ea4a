"""Every `asyncio.to_thread` runs in its asker's turn."""

import asyncio
from threading import Event

import pytest

from infra.ledger.threads import THREADS, Asker, FairThreads, asker
from infra.store.pacing import LONG_READ, about_to_read


def job(who, work):
    async def run():
        asker.set(who)
        return await asyncio.to_thread(work)

    return asyncio.create_task(run())


def test_long_jobs_hold_up_only_their_own_member_and_then_their_own_table():
    async def run():
        asyncio.get_running_loop().set_default_executor(FairThreads())
        go_on, started = Event(), []

        def hold(member):
            return job(Asker("a", member), lambda: (started.append(member), go_on.wait(30)))

        held = [hold("Ana") for _ in range(2 * THREADS)]
        assert await job(Asker("a", "Bo"), lambda: "served") == "served"
        held += [hold("Bo"), hold("Cy")]
        assert await job(Asker("b", "Ana"), lambda: "served") == "served"
        while len(started) < 2:
            await asyncio.sleep(0.01)
        assert sorted(started) == ["Ana", "Bo"]
        held.pop(1).cancel()
        await asyncio.sleep(0.01)
        go_on.set()
        await asyncio.gather(*held)
        assert len(started) == len(held)
        with pytest.raises(ZeroDivisionError):
            await job(Asker("a", "Ana"), lambda: 1 / 0)

    asyncio.run(asyncio.wait_for(run(), 20))


def test_a_table_reads_one_long_stretch_of_its_log_at_a_time():
    async def run():
        asyncio.get_running_loop().set_default_executor(FairThreads())
        reading, go_on = Event(), Event()

        def read(entries):
            return lambda: about_to_read(entries)

        first = job(
            Asker("a", "Ana"), lambda: (read(LONG_READ + 1)(), reading.set(), go_on.wait(30))
        )
        await asyncio.to_thread(reading.wait, 30)
        await job(Asker("a", "Bo"), read(LONG_READ))
        await job(Asker("b", "Bo"), read(LONG_READ + 1))
        second = job(Asker("a", "Bo"), read(LONG_READ + 1))
        assert not (await asyncio.wait([second], timeout=0.1))[0]
        go_on.set()
        await asyncio.gather(first, second)

    asyncio.run(asyncio.wait_for(run(), 20))
