"""The scheduler, against a plain count of who is under way."""

import asyncio
from collections import Counter
from random import Random

import pytest

from infra.ledger.turns import JOBS, JOBS_PER_STREAM, Asker, Turns


@pytest.mark.parametrize("tables", [1, 3, JOBS])
def test_everybody_gets_one_turn_and_no_line_has_too_many(tables):
    turns, random, running, started = Turns("job"), Random(tables), [], []

    def ask(nth):
        who = Asker(random.randrange(tables), random.randrange(4))

        def start():
            running.append(who)
            started.append((who, nth))
            assert len(set(running)) == len(running) <= JOBS
            assert max(Counter(each.stream for each in running).values()) <= JOBS_PER_STREAM

        if turns.take(who, start):
            start()

    def end():
        turns.end(running.pop(random.randrange(len(running))))

    for nth in range(1_000):
        ask(nth)
        if random.random() < 0.7:
            end()
    assert len(running) == min(JOBS, tables * JOBS_PER_STREAM)
    while running:
        end()
    assert sorted(nth for _, nth in started) == list(range(1_000))
    assert sorted(started, key=lambda each: each[0]) == sorted(started)
    assert not turns._lengths and not turns._waiting


def test_a_flood_goes_no_faster_than_another_member_of_its_table():
    turns, order = Turns("feed"), []
    ana, bo = Asker("a", "Ana"), Asker("a", "Bo")
    for who in [ana] * 4 + [bo] * 2:
        if turns.take(who, lambda who=who: order.append(who)):
            order.append(who)
    for who in order:
        turns.end(who)
    assert order == [ana, bo, ana, bo, ana, ana]


@pytest.mark.parametrize("too_late", [False, True])
def test_whoever_gives_up_waiting_passes_the_turn_on(too_late):
    async def run():
        turns, ana = Turns("feed"), Asker("a", "Ana")
        await turns.wait(ana)
        gone, last = (asyncio.create_task(turns.wait(ana)) for _ in range(2))
        await asyncio.sleep(0)
        gone.cancel()
        if not too_late:
            await asyncio.wait([gone])
        turns.end(ana)
        await last
        assert gone.cancelled()
        turns.end(ana)
        assert turns.take(ana, pytest.fail)

    asyncio.run(asyncio.wait_for(run(), 20))
