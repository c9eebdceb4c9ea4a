"""How the cost of each job follows the length of a campaign's log."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import mean, median
from zipfile import ZipFile

from api.games import GAMES
from infra.app import hosting
from tests.benchmarks.measuring import (
    Thin,
    caught_up,
    childrens_peak,
    compare,
    forget_peak,
    megabytes,
    report,
    seconds,
    side_by_side,
    verify,
)
from tests.benchmarks.play import GIVE, campaign_of
from tests.support.server import Server

LONG = 100_000
# Ten times the entries may cost this many times as much, and still count as linear.
LINEAR = 12


def run(folder, kind, new_database):
    with Server(folder, new_database()) as middling, Server(folder, new_database()) as server:
        tenth, long = campaign_of(middling, LONG // 10), campaign_of(server, LONG)
        whole_log(folder, kind, new_database, tenth, long)
        thousand = campaign_of(server, 1_000)
        caught_up(server)
        past(kind, thousand, long)
        corrections(kind, thousand, long)
        caught_up(server)
        present(kind, long)


def present(kind, long):
    short, big = Thin(campaign_of(long.server, 100)), Thin(long)
    times = side_by_side(lambda _: short("/characters/Dov"), lambda _: big("/characters/Dov"), 1000)
    compare(f"Character read at 100,000 entries against 100, {kind}", times, 1.25)
    # A hundred appends each, so that both take a snapshot; a mean, so that its cost counts.
    shorts = [Thin(campaign_of(long.server, 100)) for _ in range(10)]
    times = side_by_side(
        lambda n: shorts[n // 100]("/entries", GIVE), lambda _: big("/entries", GIVE), 1000, mean
    )
    compare(f"Append at 100,000 entries against 100, {kind}", times, 1.25)


def past(kind, thousand, long):
    small, big, random = Thin(thousand), Thin(long), Random(1)
    for view in ("characters/Dov", "party"):
        times = side_by_side(
            lambda _, view=view: small(f"/{view}?at={random.randrange(6, 1_000)}"),
            lambda _, view=view: big(f"/{view}?at={random.randrange(6, LONG)}"),
            300,
        )
        name = view.partition("s/")[0]
        compare(f"`at=` read of a {name}, anywhere in 100,000 against 1,000, {kind}", times, 2)
    server, warm_up, cold = long.server, campaign_of(long.server, 150), []
    for _ in range(7):
        # Each time the head is further from its last snapshot.
        for gm in (thousand, long):
            gm.post("/entries/batch", {"commands": [GIVE] * 12})
        server.stop()
        server.start()
        warm_up.character("Dov")
        cold.append(
            [1000 * seconds(lambda gm=gm: Thin(gm)("/characters/Dov")) for gm in (thousand, long)]
        )
    times = [median(each) for each in zip(*cold, strict=True)]
    compare(f"First read after a restart, 100,000 against 1,000, {kind}", times, 2)


def corrections(kind, thousand, long):
    def amend(gm, back):
        """Rewords the title of the challenge that is about `back` entries from the end."""
        found = gm.get("/entries", type="open_challenge", after=gm.seq - back, limit=1)["entries"][
            0
        ]
        changes = [{"entry": found["seq"], "replace": [{**found["command"], "title": "Reworded"}]}]
        command = {"type": "correct", "reason": "A slip", "changes": changes}
        return lambda: Thin(gm)("/entries", command)

    def alone(correct):
        """Or the views of one correction would catch up in the next one's time."""
        caught_up(long.server)
        return 1000 * seconds(correct)

    pair = amend(thousand, 500), amend(long, 500)
    times = map(median, zip(*([*map(alone, pair)] for _ in range(7)), strict=True))
    compare(f"Correction 500 entries back, in 100,000 against 1,000, {kind}", times, 1.5)
    # Not in turns: a correction also re-reads what the corrections after its target had changed.
    near, far = amend(long, 1_000), amend(long, 10_000)
    times = [median(alone(each) for _ in range(3)) for each in (near, far)]
    compare(f"Correction 10,000 entries back against 1,000, {kind}", times, LINEAR)
    waits = appends_during(thousand, far)
    measured = f"median {median(waits):.0f} ms, slowest {max(waits):.0f} ms"
    served = max(waits) < times[1] / 2
    report(f"Another table's appends during that correction, {kind}", measured, "served", served)


def appends_during(gm, work):
    """How many milliseconds each took, at twenty a second."""
    client, waits = Thin(gm), []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not working.done():
            waits.append(1000 * seconds(lambda: client("/entries", GIVE)))
            time.sleep(0.05)
        working.result()
    return waits


def whole_log(folder, kind, new_database, tenth, long):
    pair, growth = (tenth, long), []

    def each(work, action):
        times = [seconds(lambda gm=gm: action(gm)) for gm in pair]
        compare(f"{work}, 100,000 against 10,000, {kind}", times, LINEAR, "s")
        return times[1]

    def saved(gm):
        return folder / f"{gm.id}.zip"

    def replay(gm):
        client = Thin(gm)
        for session in range(json.loads(client("/party"))["session"]["number"] + 1):
            client(f"/replay?session={session}&as=corrected")

    def export(gm):
        forget_peak(gm.server)
        before = megabytes(gm.server)
        saved(gm).write_bytes(Thin(gm)("/export"))
        growth.append(megabytes(gm.server, "VmHWM") - before)

    def restore(gm, server):
        server.http.timeout = 600
        server.host.post("/restore", content=saved(gm).read_bytes())

    def rebuild(gm):
        hosting.rebuild(gm.server.database, GAMES)

    for gm in pair:
        caught_up(gm.server)
        gm.server.stop()
        gm.server.start()
        gm.character("Dov")
    # A server's own upkeep, soon after its start, is no part of an export.
    time.sleep(10)
    each("Export", export)
    measured = f"{growth[1]:.0f} against {growth[0]:.0f} MB more at its peak"
    report(f"Memory during that export, {kind}", measured, "constant", growth[1] < growth[0] + 10)
    each("Replay of every session", replay)
    verifying = each("Verify", lambda gm: verify(saved(gm)))
    with Server(folder, new_database()) as elsewhere:
        with childrens_peak(elsewhere) as checking:
            took = each("Restore", lambda gm: restore(gm, elsewhere))
        compare(
            f"That restore, views included, against verify, {kind}", (verifying, took), 1.5, "s"
        )
        peak = megabytes(elsewhere, "VmHWM") + checking[0]
        size = sum(each.file_size for each in ZipFile(saved(long)).infolist()) / 2**20
        measured = f"{peak:.0f} MB ({checking[0]:.0f} in checking), for a log of {size:.0f} MiB"
        report(f"Peak memory in that restore, {kind}", measured, "under 500 MB", peak < 500)
    with Server(folder, new_database()) as busy:
        waits = appends_during(campaign_of(busy, 100), lambda: restore(long, busy))
        measured = f"median {median(waits):.0f} ms, slowest {max(waits):.0f} ms"
        report(f"Another table's appends during it, {kind}", measured, "250 ms", max(waits) <= 250)
    for gm in pair:
        gm.server.stop()
    took = each("Rebuild", rebuild)
    compare(f"That rebuild against verify, {kind}", (verifying, took), 1, "s")
    for gm in pair:
        gm.server.start()
