"""A server in the test's own process, so that its clock can be set, and leagues to run on it."""

import re
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from html import unescape

import httpx
from anyio.from_thread import start_blocking_portal

from api.settings import Settings
from api.wiring import create_site, open_application
from infra.app.hosting import VIEWS
from infra.cache import Cache
from infra.log.follower import Follower
from infra.log.rebuilding import rebuild
from infra.progress import unreported
from tests.support.server import HOST_TOKEN, Client, Server


class Harbour(Server):
    def __init__(self, folder, database, caller=None):
        self.folder, self.database, self.caller = folder, database, caller
        self.host, self.stranger = Client(self, HOST_TOKEN), Client(self, None)

    def __enter__(self):
        settings = Settings(
            database=self.database,
            key_file=self.folder / "key",
            host_token=HOST_TOKEN,
            rate_limit=False,
        )
        self._open = ExitStack()
        self.app = self._open.enter_context(open_application(settings))
        self.app = replace(self.app, caller=self.caller or self.app.caller)
        self.app.ledger.clock = lambda: self.now
        self._loop = self._open.enter_context(start_blocking_portal())
        self._app = httpx.ASGITransport(create_site(self.app, settings))
        transport = httpx.MockTransport(lambda request: self._loop.call(self._serve, request))
        self.http = httpx.Client(transport=transport, base_url="http://harbour.test")
        self.on(1)
        return self

    def __exit__(self, *_):
        self._open.close()

    async def _serve(self, request):
        reply = await self._app.handle_async_request(request)
        return httpx.Response(reply.status_code, headers=reply.headers, content=await reply.aread())

    def call(self, use_case, *arguments):
        return self._loop.call(use_case, *arguments)

    def on(self, day, hour=19):
        """Sets the clock to that day of March."""
        self.now = datetime(2025, 3, day, hour, tzinfo=UTC)

    def rebuild(self):
        """While it serves, as a second process may on PostgreSQL."""
        streams = self.app.ledger.streams
        rebuild(streams, Follower(streams, VIEWS, Cache()), unreported, everything=True)

    def restore(self, export):
        done = self.host.post("/restore", content=export)
        return done["token"]


def march(day):
    return f"2025-03-{day:02}"


def code(league):
    return league.post("/invitations")["code"]


def found(league, name="Tuesdays", game="speed-dungeon", **fields):
    """A new campaign, made with the league's invitation."""
    invited = Client(league.server, code(league))
    made = invited.post("/campaigns", {"name": name, "game": game, **fields})
    return Client(league.server, made["token"], f"/campaigns/{made['id']}")


def bring(league, gm):
    gm.post("/league", {"code": code(league)})
    return gm


def leave(gm):
    assert gm.request("DELETE", "/league").status_code == 204


def creating(name, player):
    sheet = {"kind": "Dwarf", "primary": "Miner", "secondary": "Cook"}
    return {"type": "create_character", "name": name, "player": player, **sheet}


def gaining(name, by, field="renown"):
    return {"type": "adjust", "character": name, "field": field, "by": by, "reason": "Earned"}


def make(gm, name, player, renown=None):
    """A new character, whom a ruling takes to `renown` if that is given."""
    gm.post("/entries", creating(name, player))
    if renown is not None and (by := renown - gm.character(name)["renown"]):
        gain(gm, name, by)


def gain(gm, name, by, field="renown"):
    return gm.post("/entries", gaining(name, by, field))["seq"]


def kill(gm, name):
    for stat, dice in gm.character(name)["stats"].items():
        if dice["dice"] and gm.character(name)["condition"] != "dead":
            gain(gm, name, -dice["dice"], stat)
    assert gm.character(name)["condition"] == "dead"


def evening(gm, day, absent=(), **gains):
    """One session, recorded on the day that it is played."""
    gm.server.on(day)
    gm.do("start_session", absent=list(absent))
    return [gain(gm, name, by) for name, by in gains.items()]


def season(league, starts=2, ends=20, name="Spring", **terms):
    league.do("create_season", name=name, starts=march(starts), ends=march(ends), **terms)


def rows(reader, *fields, **query):
    found = reader.get("/leaderboard", **query)["rows"]
    return [tuple(row[field] for field in fields) for row in found] if fields else found


def scores(reader, **query):
    return dict(rows(reader, "character", "score", **query))


def page(client, path="", of=None):
    """The words of one of its pages, or of another stream's."""
    headers = {"Authorization": f"Bearer {client.token}", "Accept": "text/html"}
    reply = client.server.http.get((of or client).path + path, headers=headers)
    return " ".join(unescape(re.sub("<[^>]+>", " ", reply.raise_for_status().text)).split())


def opened(reader, row, **query):
    return reader.get("/breakdown", campaign_id=row["campaign_id"], subject=row["subject"], **query)
