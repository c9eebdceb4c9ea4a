"""The demo's evenings, through the real write path and the server's own dice."""

import asyncio

from api.demo.stage import Stage
from api.games.dungeon_plungin import demo
from api.settings import Settings
from api.wiring import open_application


def test_the_evenings_play_without_a_refusal(tmp_path):
    async def play(app):
        stage = await Stage.open(app, "Plungers", "dungeon-plungin", seed=1)
        await demo.begin(stage, 0)
        seen = []
        for number, finish in enumerate([True, False, True, True, False], 1):
            await demo.evening(stage, number, finish=finish)
            party = await stage.party()
            seen.append((party["session"]["number"], bool(party["dungeon"]), party["open"]))
        return seen

    settings = Settings(database=str(tmp_path / "ledger.db"), key_file=tmp_path / "key")
    with open_application(settings) as app:
        seen = asyncio.run(play(app))
    assert seen == [(1, False, []), (2, True, []), (3, False, []), (4, False, []), (5, True, [])]
