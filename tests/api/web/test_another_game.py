"""A game that is added to the one list gets everything that shared code gives."""

import asyncio
import sys

from api.cli.demo import wired_to
from api.demo.league import play
from api.games import GAMES
from api.settings import Settings
from api.wiring import open_application
from infra.progress import unreported
from tests.api.web.people import crawl
from tests.support import marbles
from tests.support.server import Server, checked

LISTED = """from api.games import GAMES
from tests.support import marbles
GAMES["marbles"] = marbles.GAME
from api.cli.main import app; app()"""


def test_its_api_pages_import_league_and_proof(tmp_path):
    with Server(tmp_path, tmp_path / "ledger.db", command=[sys.executable, "-c", LISTED]) as server:
        gm, league = server.campaign("marbles"), server.league("marbles")
        gm.post("/league", {"code": league.post("/invitations")["code"]})
        gm.post("/import", content="date,character,player,marbles\n2024-01-31,Pip,North,10\n")
        shot = gm.invite("player", "North").do("shoot", character="Pip", knocked=[4])
        amended = {"type": "shoot", "character": "Pip", "knocked": [5]}
        checked(gm.correct({shot["seq"]: [amended]}), 201)

        assert [row["score"] for row in league.get("/leaderboard")["rows"]] == [15]
        pages = "".join(crawl(gm).values())
        for words in ("In the yard", "Pip shoots", "Marbles knocked out", "/marbles/game.css"):
            assert words in pages
        assert "Marbles is traditional." in server.http.get("/").text
        assert server.http.get("/static/marbles/game.css").status_code == 200
        schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
        assert {"Shoot", "MarblesCreateCharacter", "MarblesCharacter"} <= schemas.keys()
        assert server.host.post("/restore", content=gm.get("/export"))["entries"] == gm.seq


def test_its_place_in_the_demo(tmp_path, monkeypatch):
    async def marbles_won(app, laptop):
        played = await play(app, "http://127.0.0.1", wired_to(laptop, app, settings), unreported)
        party = await played.others["marbles"].party()
        return party["characters"][0]["marbles"]

    monkeypatch.setitem(GAMES, "marbles", marbles.GAME)
    settings = Settings(database=str(tmp_path / "ledger.db"))
    own = Settings(database=str(tmp_path / "laptop.db"), outbound_allow="127.0.0.1")
    with open_application(settings) as app, open_application(own) as laptop:
        assert asyncio.run(marbles_won(app, laptop)) == 1 + 2 + 3
