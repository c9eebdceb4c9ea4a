"""The demo's evenings, through the real write path and the server's own dice."""

import asyncio

from api.demo import dungeon_plungin
from api.demo.stage import Stage
from api.settings import Settings
from api.wiring import open_ledger


def test_the_evenings_play_without_a_refusal(tmp_path):
    async def play(ledger):
        stage = await Stage.open(ledger, "Plungers", "dungeon-plungin", seed=1)
        await dungeon_plungin.begin(stage)
        seen = []
        for number, finish in enumerate([True, False, True, True, False], 1):
            await dungeon_plungin.evening(stage, number, finish=finish)
            party = await stage.party()
            seen.append((party["session"]["number"], bool(party["dungeon"]), party["open"]))
        return seen

    settings = Settings(database=str(tmp_path / "ledger.db"), key_file=tmp_path / "key")
    with open_ledger(settings) as ledger:
        seen = asyncio.run(play(ledger))
    assert seen == [(1, False, []), (2, True, []), (3, False, []), (4, False, []), (5, True, [])]
