"""The demo's evenings, through the real write path and the server's own dice."""

import asyncio

import pytest

from api.demo.stage import Stage
from api.games.speed_dungeon import demo, saga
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


def test_the_scripted_night_has_a_theft_a_death_and_a_comeback(tmp_path):
    async def play(app):
        stage = await Stage.open(app, "Tuesdays", "speed-dungeon", seed=0)
        await demo.begin(stage, 0)
        for name, by in (("Bram", 60), ("Dov", 20)):
            await stage.do("adjust", character=name, field="renown", by=by, reason="Old glories")
        await demo.evening(stage, saga.NIGHT)
        return {hero["name"]: hero for hero in (await stage.party())["characters"]}

    settings = Settings(database=str(tmp_path / "ledger.db"), key_file=tmp_path / "key")
    with open_application(settings) as app:
        heroes = asyncio.run(play(app))
    assert [treasure["name"] for treasure in heroes["Ash"]["treasures"]] == ["Crown of embers"]
    assert heroes["Bram"]["condition"] == "dead"
    assert max(heroes, key=lambda name: heroes[name]["renown"]) == "Cora"
