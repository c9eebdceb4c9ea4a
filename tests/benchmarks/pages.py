"""How the Statement and Audit pages age, and what a visit downloads."""

import re

from tests.benchmarks.measuring import Thin, compare, report, side_by_side
from tests.benchmarks.play import campaign_of
from tests.support.server import Server

SHORT, LONG = 1_000, 50_000


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        gms = [campaign_of(server, size) for size in (SHORT, LONG)]
        short, long = (Thin(gm, prefix="") for gm in gms)
        dov = gms[0].character("Dov")["id"]
        for page, path in {
            "Statement": f"/statement?character={dov}&of=loot",
            "Audit": "/audit",
            "Treasures": "/history",
        }.items():
            times = side_by_side(lambda _, p=path: short(p), lambda _, p=path: long(p), 50)
            compare(f"{page} page at {LONG:,} entries against {SHORT:,}, {kind}", times, 2)
        visit(kind, gms[0])


def visit(kind, gm):
    table = gm.server.http.get(gm.path, headers={"Authorization": f"Bearer {gm.token}"})
    linked = set(re.findall(r'"(/static/[^"#]+)', table.text))
    files = [gm.server.http.get(path) for path in linked]
    sent = sum(reply.num_bytes_downloaded for reply in (table, *files))
    whole = sum(len(reply.content) for reply in (table, *files))
    compare(
        f"The table and its files, as sent against whole, {kind}",
        [whole / 1e3, sent / 1e3],
        0.5,
        "kB",
    )
    again = sum("immutable" not in reply.headers["cache-control"] for reply in files)
    report(f"Its files that are checked again, {kind}", f"{again} of {len(files)}", "0", not again)
