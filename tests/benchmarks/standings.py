"""What a tap costs while a hall's phones are left on the league's standings."""

import asyncio
import multiprocessing
import time
from statistics import median, quantiles

from tests.benchmarks.leagues import record, scoring
from tests.benchmarks.measuring import Thin, compare, report, seconds
from tests.benchmarks.play import NAMES, party
from tests.benchmarks.table import cpu_ms
from tests.support.server import Client, Server, until

TABLES, PHONES_EACH, TAPS, TAPS_A_SECOND = 40, 3, 150, 10


def table_in(league, number):
    invited = Client(league.server, league.post("/invitations")["code"])
    made = invited.post("/campaigns", {"name": f"Table {number}", "game": "speed-dungeon"})
    gm = Client(league.server, made["token"], f"/campaigns/{made['id']}")
    record(gm, [*party(), {"type": "start_session"}, *map(scoring, range(20 + number))])
    return gm


async def phone(port, path, token, loads):
    """As the page does, it loads the standings afresh whenever its feed speaks."""

    async def ask(path):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        headers = f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\nConnection: close"
        writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        assert b" 200 " in await reader.readline()
        return reader, writer

    feed, _open = await ask(f"/api/v1{path}/leaderboard/feed?limit=50&every_change=true")
    async for line in feed:
        if line.startswith(b"data:"):
            page, writer = await ask(path)
            await page.read()
            writer.close()
            loads.value += 1


def hall(port, path, tokens, loads):
    async def watch():
        await asyncio.gather(*(phone(port, path, token, loads) for token in tokens))

    asyncio.run(watch())


def taps(tables):
    """Each changes a score. Their times are in milliseconds."""
    times, began = [], time.monotonic()
    for n in range(TAPS):
        time.sleep(max(began + n / TAPS_A_SECOND - time.monotonic(), 0))
        # One connection would have been closed as idle by its table's next turn.
        tap = Thin(tables[n % TABLES])
        times.append(1000 * seconds(lambda tap=tap, n=n: tap("/entries", scoring(n))))
    return times


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        league = server.league()
        tables = [table_in(league, number) for number in range(TABLES)]
        seated = [gm.invite("player", f"{name}'s") for gm in tables for name in NAMES[:PHONES_EACH]]
        league.get("/leaderboard")
        alone = taps(tables)

        # In a process of their own, so that they take none of the tapper's time.
        processes = multiprocessing.get_context("fork")
        loads, tokens = processes.Value("i"), [each.token for each in seated]
        phones = processes.Process(target=hall, args=(server.port, league.path, tokens, loads))
        phones.start()
        try:
            opening = seconds(lambda: until(lambda: loads.value >= len(tokens)))
            before, used, began = loads.value, cpu_ms(server), time.monotonic()
            watched = taps(tables)
            took, used = time.monotonic() - began, cpu_ms(server) - used
            assert phones.is_alive()
            every = took * len(tokens) / (loads.value - before)
        finally:
            phones.terminate()
            phones.join()
    work = f"A tap at one of {TABLES} tables, with {len(tokens)} phones on the standings"
    compare(f"{work} against none, {kind}", [median(alone), median(watched)], 2)
    slowest = [quantiles(each, n=20)[-1] for each in (watched, alone)]
    report(f"Its 95th percentile, {kind}", "{:.1f} against {:.1f} ms".format(*slowest), "")
    busy = f"every {every:.1f} s, on {used / took / 10:.0f}% of a core"
    report(f"How often each phone is brought up to date, {kind}", busy, "")
    report(f"Opening the standings on all of them at once, {kind}", f"{opening:.1f} s", "")
