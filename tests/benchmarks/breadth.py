"""Ten thousand campaigns on one server, and in one league."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.benchmarks.measuring import Thin, compare, megabytes, report, side_by_side
from tests.benchmarks.play import GIVE, NAMES, party, purse
from tests.support.server import Client, Server

MANY = 10_000


def enrol(league, number):
    code = json.loads(Thin(league)("/invitations", {}))["code"]
    founding = {"name": f"Group {number}", "game": "speed-dungeon"}
    made = json.loads(Thin(Client(league.server, code))("/campaigns", founding))
    gm, random = Client(league.server, made["token"], f"/campaigns/{made['id']}"), Random(number)
    scores = [
        {**purse(random.randrange(1, 5_000)), "character": n, "field": "renown"} for n in NAMES
    ]
    Thin(gm)("/entries/batch", {"commands": [*party(), purse(), *scores]})
    return gm


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server, ThreadPoolExecutor(4) as pool:
        small, large = server.league(), server.league()
        list(pool.map(enrol, [small] * 100, range(100)))
        campaigns = list(pool.map(enrol, [large] * MANY, range(MANY)))
        list(pool.map(lambda gm: Thin(gm)("/entries", GIVE), campaigns))
        peak = megabytes(server, "VmHWM")
        work = f"10,000 campaigns written in turn, {kind}"
        report(work, f"{peak:.0f} MB at its peak", "under 500 MB", peak < 500)
        few, many = Thin(small), Thin(large)
        times = side_by_side(lambda _: few("/leaderboard"), lambda _: many("/leaderboard"), 200)
        compare(f"A league's top 100, of 10,000 campaigns against 100, {kind}", times, 2)
