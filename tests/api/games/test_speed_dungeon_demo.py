"""The demo's evenings, through the real write path and the server's own dice."""

import asyncio

import pytest

from api.demo.stage import Stage
from api.games.speed_dungeon import demo
from api.settings import Settings
from api.wiring import open_application


@pytest.mark.parametrize("group", range(6))
def test_every_group_plays_its_evenings_without_a_refusal(tmp_path, group):
    async def play(app):
        stage = await Stage.open(app, "Tuesdays", "speed-dungeon", seed=group)
        await demo.begin(stage, group)
        seen = []
        for number, finish in enumerate([True, False, True, False], 1):
            await demo.evening(stage, number, finish=finish)
            party = await stage.party()
            seen.append((party["session"]["number"], party["place"], party["open"]))
        return seen

    settings = Settings(database=str(tmp_path / "ledger.db"), key_file=tmp_path / "key")
    with open_application(settings) as app:
        seen = asyncio.run(play(app))
    assert seen == [(1, "town", []), (2, "dungeon", []), (3, "town", []), (4, "dungeon", [])]
