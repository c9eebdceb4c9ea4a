"""Every `asyncio.to_thread` runs in its asker's turn."""

import asyncio
from threading import Event

import pytest

from infra.ledger.threads import FairThreads, for_play
from infra.ledger.turns import JOBS, Asker, asker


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

        held = [hold("Ana") for _ in range(2 * JOBS)]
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


def test_play_has_threads_when_every_turn_is_taken():
    async def run():
        asyncio.get_running_loop().set_default_executor(FairThreads())
        go_on = Event()
        held = [job(Asker(table, "Ana"), lambda: go_on.wait(30)) for table in range(3 * JOBS)]
        await asyncio.sleep(0)
        asker.set(Asker(0, "Ana"))
        assert await for_play(str, "served") == "served"
        go_on.set()
        assert all(await asyncio.gather(*held))

    asyncio.run(asyncio.wait_for(run(), 20))
