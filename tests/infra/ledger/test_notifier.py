import asyncio
from types import SimpleNamespace

from infra.ledger import notifier
from infra.ledger.notifier import Notifier


def test_a_change_while_a_follower_is_busy_is_not_lost_and_stopping_ends_it():
    async def run():
        told = Notifier(SimpleNamespace(shared=False))
        changes = told.follow("a", look_again=600)
        await anext(changes)
        told.notify("a")
        await asyncio.wait_for(anext(changes), 10)

        waiting = asyncio.ensure_future(anext(changes, "ended"))
        told.notify("b")
        assert not (await asyncio.wait([waiting], timeout=notifier.APART_SECONDS))[0]
        told.close()
        assert await asyncio.wait_for(waiting, 10) == "ended"

    asyncio.run(run())
