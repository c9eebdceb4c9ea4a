"""A group's own server, with a clock of its own and a network to the league's that can be cut."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from ipaddress import ip_network

import httpx

from domain.decider import Context
from domain.pending_history import PendingHistory
from infra.app.federation.group import calling, delivering
from infra.log.repository import StoredHistory
from infra.outbound.caller import Caller
from infra.proof.signing import load_signer
from tests.api.http.leagues.harbour import Harbour, code, evening
from tests.infra.proof.forging import Export
from tests.support.server import Client, sql

# Nothing is sent there: the laptop's network is the league's own routes.
ADDRESS = "http://127.0.0.1:1"


class _Network(httpx.AsyncBaseTransport):
    def __init__(self, harbour):
        self.harbour, self.down, self.calls = harbour, False, []
        # The ends of the paths whose next reply is lost.
        self.losing = []
        # By the end of a path: what answers in the place of the league.
        self.instead = {}

    async def handle_async_request(self, request):
        if self.down:
            raise httpx.ConnectError("down")
        self.calls.append(request)
        answer = self.instead.get(request.url.path.rpartition("/")[2], self.harbour.http.send)
        reply = await asyncio.to_thread(answer, request)
        if self.losing and request.url.raw_path.decode().endswith(self.losing[0]):
            del self.losing[0]
            raise httpx.ReadError("lost")
        return httpx.Response(reply.status_code, stream=httpx.ByteStream(reply.content))


class Laptop(Harbour):
    """It has no sender running, so a test says when it `sends`."""

    def __init__(self, folder, harbour):
        folder.mkdir(exist_ok=True)
        self.network = _Network(harbour)
        caller = Caller([ip_network("127.0.0.1")], lambda: self.network)
        super().__init__(folder, str(folder / "ledger.db"), caller)

    def backup(self, folder):
        """The laptop as it would be after going back to a backup made now."""
        other = Laptop(folder, self.network.harbour)
        with closing(sqlite3.connect(self.database)) as live:
            live.execute("VACUUM INTO ?", [other.database])
        shutil.copy(self.folder / "key", folder)
        return other


def link(league, **fields):
    return f"{ADDRESS}/join#{league.post('/invitations', fields or None)['code']}"


def join(league, gm):
    gm.post("/league", {"url": f"{ADDRESS}/join#{code(league)}"})
    sends(gm)
    return gm


def sends(gm):
    """Exchanges until there is nothing more to do, and says how the campaign then stands."""
    laptop, league = gm.server, gm.get("/league")["league"]
    subscription = laptop.call(calling.subscription_of, laptop.app, gm.id, league)
    links = []
    while len(links) < 2 or links[-1] != links[-2]:
        assert len(links) < 50
        links.append(
            laptop.call(delivering.exchange, laptop.app, subscription)._replace(heard_at=0)
        )
    return gm.get("/league")


def carrier(league, gm):
    """The group's server as the league knows it."""
    [(secret,)] = sql(
        gm.server.database, f"SELECT secret FROM subscriptions WHERE stream='{gm.id}'"
    )
    return Client(league.server, secret, league.path)


def forged(gm, seq, change):
    """The group's export with one entry changed, signed again with the group's own key."""
    export = Export(gm.get("/export")).edit(seq, change).sign(load_signer(gm.server.folder / "key"))
    return export.zipped(**{"receipts.jsonl": None})


def deliver(client, export):
    return client.request("POST", "/deliveries", content=export)


def invented(gm, *commands, at=None):
    """The group's export, and after it entries that follow the rules but that no door let in."""
    export, ledger = Export(gm.get("/export")), gm.server.app.ledger
    decider, state = ledger.streams.load(gm.id)
    history = PendingHistory(decider, state, StoredHistory(ledger.streams, gm.id, decider))
    for fields in commands:
        line = json.dumps({**export.entry(1), "command": fields})
        command = decider.parse(line.encode()).command
        by, now = state.members[1], at or state.recorded_at
        context = Context(
            stream=gm.id, by=by, now=now, version=max(decider.versions), history=history
        )
        decision = decider.decide(history.state, command, context)
        export.lines.append(decision.entry.line())
        history.add(decision.entry, export.lines[-1], decision.state)
    return export.sign(ledger.signer).zipped()


def play(gm, day, arrives=None, **gains):
    seqs = evening(gm, day, **gains)
    gm.server.network.harbour.on(arrives or day)
    sends(gm)
    return seqs


def stored_texts(league, gm):
    found = sql(league.server.database, f"SELECT body FROM texts WHERE stream = '{gm.id}'")
    return b" ".join(body for (body,) in found).decode()
