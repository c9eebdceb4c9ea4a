"""One campaign, written through two servers at once."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import sleep

from tests.benchmarks.measuring import Thin, compare, report, seconds
from tests.benchmarks.play import GIVE, campaign_of
from tests.support.server import Server, together

BACK, WRITES = 10_000, 500


def run(folder, kind, new_database):
    if kind != "PostgreSQL":
        return
    with Server(folder, database := new_database()) as one, Server(folder, database) as other:
        times = [correction(campaign_of(one, BACK), other, rolls) for rolls in (False, True)]
        # It loses once, and then claims the campaign.
        work = f"Correction {BACK:,} back, with a write each second elsewhere against none"
        compare(work, times, 2.5, "s")

        gm = campaign_of(one, 100)

        def write(client):
            thin = Thin(client)
            for _ in range(WRITES):
                thin("/entries", GIVE)

        alone, both = (
            seconds(partial(together, partial(write, gm), partial(write, gm.via(server))))
            for server in (one, other)
        )
        measured = f"{both / alone:.1f}x ({both:.1f} against {alone:.1f} s), no error"
        report("Two writers through two servers, against one", measured, "no error", True)


def correction(gm, other, rolls):
    [first] = gm.get("/entries", type="open_challenge", limit=1)["entries"]
    changes = [{"entry": first["seq"], "replace": [{**first["command"], "title": "Reworded"}]}]
    command = {"type": "correct", "reason": "A slip", "changes": changes}
    with ThreadPoolExecutor(1) as pool:
        correcting = pool.submit(seconds, lambda: Thin(gm)("/entries", command))
        while rolls and not correcting.done():
            Thin(gm.via(other))("/entries", GIVE)
            sleep(1)
    return correcting.result()
