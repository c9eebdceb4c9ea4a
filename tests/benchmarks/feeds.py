"""A thousand open feeds, and one reader who has stopped reading."""

import asyncio
import socket
import time

from tests.benchmarks.measuring import Thin, compare, report, side_by_side
from tests.benchmarks.play import GIVE, campaign_of
from tests.support.server import Server

FEEDS, CAMPAIGNS, ENTRIES = 1_000, 50, 50


def asking(gm, after):
    path = f"/api/v1{gm.path}/feed?after={after}"
    return f"GET {path} HTTP/1.0\r\nAuthorization: Bearer {gm.token}\r\n\r\n".encode()


async def listen(campaigns, first):
    async def opened(gm):
        reader, writer = await asyncio.open_connection("127.0.0.1", gm.server.port)
        writer.write(asking(gm, first - 1))
        await reader.readuntil(b"retry:")
        return reader, writer

    async def heard(reader, writer):
        ids = []
        while first + ENTRIES - 1 not in ids[-1:] and (line := await reader.readline()):
            ids += [int(line[3:])] if line.startswith(b"id:") else []
        writer.close()
        return ids

    def play():
        clients = list(map(Thin, campaigns))
        for client in clients * ENTRIES:
            client("/entries", GIVE)

    feeds = [await opened(campaigns[n % CAMPAIGNS]) for n in range(FEEDS)]
    listening = asyncio.gather(*(heard(*feed) for feed in feeds))
    await asyncio.to_thread(play)
    played = time.perf_counter()
    return await asyncio.wait_for(listening, 300), time.perf_counter() - played


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server, socket.socket() as stalled:
        campaigns = [campaign_of(server, 0) for _ in range(CAMPAIGNS)]
        watched, unwatched = campaign_of(server, 0), campaign_of(server, 0)
        # Far more than the buffers between the server and a reader can hold.
        for gm in (watched, unwatched) * 25:
            gm.post("/entries/batch", {"commands": [{**GIVE, "note": "long " * 790}] * 200})
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(asking(watched, 0))

        first = campaigns[0].seq + 1
        heard, behind = asyncio.run(listen(campaigns, first))
        whole = heard.count(list(range(first, first + ENTRIES)))
        measured = (
            f"{whole:,} got all {ENTRIES} entries once and in order, the last {behind:.2f} s behind"
        )
        report(f"1,000 open feeds beside a stalled one, {kind}", measured, "all", whole == FEEDS)
        free, held = Thin(unwatched), Thin(watched)
        times = side_by_side(
            lambda _: free("/entries", GIVE), lambda _: held("/entries", GIVE), 300
        )
        compare(f"Append with a stalled reader against none, {kind}", times, 1.25)
