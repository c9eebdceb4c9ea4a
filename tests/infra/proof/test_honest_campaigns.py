"""Whatever a table really plays verifies, and its statements add up."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from api.demo.stage import Stage
from api.games import GAMES
from api.settings import Settings
from api.wiring import open_application
from domain.refusal import Refusal
from infra.app.reading import history
from infra.app.transfer import exports
from tests.api.http.audit.crypt import FINISH, THEFT, VAULT, play
from tests.infra.proof.forging import Export, stranger
from tests.support.server import checked
from tests.support.speed_dungeon_player import next_command
from tests.support.table import Table


def test_corrections_undos_disputes_members_and_erasures(server, verify):
    crypt = play(server)
    gm, south = crypt.gm, crypt.south
    kept = south.get("/checkpoint")
    dispute = south.do("open_dispute", entry=VAULT, reason="Those were Bram's")["seq"]
    crypt.north.do("add_statement", dispute=dispute, text="True")
    crypt.put_right()
    gm.do("undo")
    crypt.put_right()
    gm.do("rule_dispute", dispute=dispute, upheld=True, reason="Corrected")
    rolled = gm.do("open_challenge", gm={"dice": 4}, rolls={"Ash": {"dice": 5}})["seq"]
    again = {"type": "open_challenge", "title": "Bees", "gm": {"dice": 4}}
    checked(gm.correct({rolled: [again], FINISH: [{"type": "finish_dungeon", "note": "Out"}]}), 201)
    gm.do("undo")
    gm.do("undo", reason="No bees after all")
    south.do("erase_text", entry=THEFT)
    crypt.north.do("erase_text", player="North")
    south.post("/devices")
    checked(gm.request("DELETE", "/members/2"), 204)
    gm.invite("spectator")
    gm.token = server.host.at(gm).post("/recovery")["token"]
    gm.do("end_campaign")

    printed = verify(south.get("/export"), kept=kept)
    assert f"In {gm.seq} of them, the outcome follows" in printed
    rows = gm.get("/leaderboard")["rows"]
    shown = [str(row[cell]) for row in rows for cell in ("rank", "player", "character", "score")]
    assert printed.split()[-12:] == shown and "[erased]" in shown


@pytest.mark.parametrize("seed", range(2))
def test_random_play_with_random_corrections(honest, verify, seed):
    table, random = Table("speed-dungeon", seed), Random(seed)
    while table.history.seq < 250:
        command = next_command(table.party, random)
        earlier = random.randint(max(table.history.seq - 20, 1), table.history.seq)
        with suppress(Refusal):
            if random.random() < 0.2:
                table.correct({earlier: random.choice([[], [command]])})
            elif random.random() < 0.05:
                table.do("undo")
            else:
                table.do(command.pop("type"), **command)
    export = Export(honest.data)
    export.lines = [*table.history.lines]
    assert sum(b'"entry_revised"' in line for line in export.lines) > 10
    assert "In 250 of them" in verify(export.sign(stranger()).zipped())


def test_a_league_and_a_campaign_in_it(server, verify):
    organiser, gm = server.league(), play(server).gm
    gm.post("/league", {"code": organiser.post("/invitations")["code"]})
    checked(gm.request("DELETE", "/league"), 204)
    for client in (organiser, gm):
        assert f"In {client.seq} of them" in verify(client.get("/export"))


@pytest.mark.parametrize("game", GAMES)
def test_the_demo_evenings(tmp_path, verify, game):
    async def evenings(app):
        stage = await Stage.open(app, "Tuesdays", game, seed=1)
        await GAMES[game].demo.begin(stage, 0)
        for number in (1, 2, 3):
            await GAMES[game].demo.evening(stage, number)
        await stage.do("undo")
        access = await stage.access()
        story = access.campaign.story
        for id in story.characters:
            for field, value in access.game.rules.numbers(story, id).items():
                found = await history.statement_page(access, id, field, 0)
                assert found.balance == sum(line.change for line in found.lines) == value
                assert all(line.text for line in found.lines)
        return access.state.seq, b"".join([piece async for piece in await exports.export(access)])

    settings = Settings(database=str(tmp_path / "db"), key_file=tmp_path / "key")
    with open_application(settings) as app:
        entries, export = asyncio.run(evenings(app))
    assert f"In {entries} of them" in verify(export)
