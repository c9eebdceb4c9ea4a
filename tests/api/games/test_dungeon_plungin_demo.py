"""The demo's evenings, through the real write path and the server's own dice."""

import asyncio

from api.demo.stage import Stage
from api.games.dungeon_plungin import demo
from api.settings import Settings
from api.wiring import open_application


def staged(folder, script):
    async def play(app):
        stage = await Stage.open(app, "Plungers", "dungeon-plungin", seed=1)
        await demo.begin(stage, 0)
        return await script(stage)

    settings = Settings(database=str(folder / "ledger.db"), key_file=folder / "key")
    with open_application(settings) as app:
        return asyncio.run(play(app))


def test_the_first_night_has_a_death_a_narrow_escape_and_a_comeback(tmp_path):
    async def play(stage):
        await demo.evening(stage, 1)
        history = (await stage.access()).history
        events = [
            event for entry in history.entries(1, stage.recorded + 1) for event in entry.events
        ]
        return events, (await stage.party())["characters"]

    events, (pell, yarrow, rook, odile) = staged(tmp_path, play)
    assert [each["score"] for each in (pell, yarrow, rook, odile)] == [0, 22, 95, 120]
    assert [e.oops for e in events if e.type == "oops_rolled"] == [35]
    assert [(e.character, e.condition) for e in events if e.type == "condition_changed"] == [
        (odile["id"], "dying"),
        (odile["id"], "able"),
        (pell["id"], "dead"),
    ]
    changes = (e for e in events if e.type == "stamina_changed" and e.character == yarrow["id"])
    assert yarrow["max_stamina"] + sum(e.by for e in changes if e.by < 0) == 1


def test_the_evenings_play_without_a_refusal(tmp_path):
    async def play(stage):
        seen = []
        for number, finish in enumerate([True, False, True, True, False], 1):
            await demo.evening(stage, number, finish=finish)
            party = await stage.party()
            seen.append((party["session"]["number"], bool(party["dungeon"]), party["open"]))
        return seen

    seen = staged(tmp_path, play)
    assert seen == [(1, False, []), (2, True, []), (3, False, []), (4, False, []), (5, True, [])]
