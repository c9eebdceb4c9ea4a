"""Appends from 16 connections over 64 campaigns, beside the baseline and an empty endpoint."""

import json
import secrets
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from tests.benchmarks.measuring import caught_up, report, seconds
from tests.benchmarks.play import NAMES, campaign_of
from tests.support.server import Server

CAMPAIGNS, CONNECTIONS, ROUNDS, SECONDS = 64, 16, 3, 5
# Against the baseline: as answered, and counting the time until every view has caught up.
TIMES = {"SQLite": (2, 1.6), "PostgreSQL": (3, 2.4)}


def uvicorn(folder, app, variables):
    server = Server(folder, "", command=[sys.executable, "-m", "uvicorn"])
    server.arguments = ["--port", server.port, "--no-access-log", "--log-level", "warning", *app]
    server.environment |= variables
    return server


def baseline(folder, database):
    url = urlsplit(database)
    if url.scheme:
        parts = {"DBNAME": url.path[1:], "HOST": url.hostname, "PORT": str(url.port)}
        parts |= {"USER": url.username, "PASSWORD": "none"}
        variables = {f"POSTGRES_{name}": value for name, value in parts.items()}
    else:
        variables = {"SQLITE_DBNAME": database}
    variables["PERSISTENCE_MODULE"] = f"eventsourcing.{'postgres' if url.scheme else 'sqlite'}"
    return uvicorn(folder, ["--factory", "tests.benchmarks.baseline:documented"], variables)


def load(server, campaigns):
    arguments = [secrets.token_hex(4), *(part for campaign in campaigns for part in campaign)]
    script = Path(__file__).with_name("appends.lua")
    flags = ["-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "--timeout", "10s", "-s", script]
    ran = subprocess.run(
        ["wrk", *flags, server.url, "--", *arguments], capture_output=True, check=True
    )
    figures = json.loads(ran.stdout.splitlines()[-1])
    # Also so that one contender's views do not run in the next one's time.
    more = seconds(lambda: caught_up(server)) if server.database else 0
    return figures | {"caught up": figures["rate"] * SECONDS / (SECONDS + more)}


def ours(server):
    return [(gm.path, gm.token) for gm in (campaign_of(server, 0) for _ in range(CAMPAIGNS))]


def theirs(server):
    headers = {"Authorization": "Bearer secret"}
    made = (server.http.post("/campaigns", json=NAMES, headers=headers) for _ in range(CAMPAIGNS))
    return [(f"/campaigns/{reply.json()['id']}", "secret") for reply in made]


def run(folder, kind, new_database):
    with ExitStack() as running:
        start = running.enter_context
        delvebook = start(Server(folder, new_database()))
        library = start(baseline(folder, new_database()))
        contenders = {"ours": (delvebook, ours(delvebook)), "baseline": (library, theirs(library))}
        if kind == "SQLite":
            empty = start(uvicorn(folder, ["tests.benchmarks.baseline:empty"], {}))
            contenders["empty"] = (empty, contenders["ours"][1])
        else:
            two = start(Server(folder, new_database(), "--workers", "2"))
            contenders["two workers"] = (two, ours(two))
        rounds = [{name: load(*each) for name, each in contenders.items()} for _ in range(ROUNDS)]
    assert not any(each["ours"]["failed"] for each in rounds)
    rate, with_views, p99 = (
        {name: median(each[name][figure] for each in rounds) for name in contenders}
        for figure in ("rate", "caught up", "p99")
    )
    rows = {"Appends": rate["ours"], "Appends and their views": with_views["ours"]}
    for (work, each), least in zip(rows.items(), TIMES[kind], strict=True):
        times = each / rate["baseline"]
        measured = f"{times:.2f}x ({each:,.0f} against {rate['baseline']:,.0f} a second)"
        report(
            f"{work} against the baseline, {kind}", measured, f"{least}x or more", times >= least
        )
    measured = f"{p99['ours']:.0f} against {p99['baseline']:.0f} ms"
    report(f"Their p99, {kind}", measured, "lower", p99["ours"] < p99["baseline"])
    if "empty" in rate:
        share = rate["ours"] / rate["empty"]
        measured = f"{share:.0%} (of {rate['empty']:,.0f} a second)"
        report("Appends against an empty endpoint, SQLite", measured, "25% or more", share >= 0.25)
    else:
        measured = (
            f"{rate['two workers'] / rate['ours']:.2f}x ({rate['two workers']:,.0f} a second)"
        )
        report("Two workers against one, PostgreSQL", measured, "")
