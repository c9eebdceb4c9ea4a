"""The demo's evenings, through the real write path and the server's own dice."""

import asyncio

import pytest

from api.demo import speed_dungeon
from api.demo.stage import Stage
from api.settings import Settings
from api.wiring import open_ledger


@pytest.mark.parametrize("group", range(6))
def test_every_group_plays_its_evenings_without_a_refusal(tmp_path, group):
    async def play(ledger):
        stage = await Stage.open(ledger, "Tuesdays", "speed-dungeon", seed=group)
        await speed_dungeon.begin(stage, group)
        seen = []
        for number, finish in enumerate([True, False, True, False], 1):
            await speed_dungeon.evening(stage, number, finish=finish)
            party = await stage.party()
            seen.append((party["session"]["number"], party["place"], party["open"]))
        return seen

    settings = Settings(database=str(tmp_path / "ledger.db"), key_file=tmp_path / "key")
    with open_ledger(settings) as ledger:
        seen = asyncio.run(play(ledger))
    assert seen == [(1, "town", []), (2, "dungeon", []), (3, "town", []), (4, "dungeon", [])]
