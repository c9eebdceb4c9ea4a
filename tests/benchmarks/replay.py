"""How the replay, a recap, a corrected statement and a correction's form age."""

from statistics import median

from tests.benchmarks.measuring import Thin, caught_up, compare, report, seconds, side_by_side
from tests.benchmarks.play import GIVE, campaign_of
from tests.support.server import Server

SHORT, LONG = 1_000, 50_000


def paths(gm):
    """Of the last whole evening, in which a purchase has been voided."""
    session = gm.get("/party")["session"]["number"] - 1
    steps = gm.get("/replay", session=session)["steps"]
    first, purchase = steps[0]["seq"], steps[-3]["seq"]
    gm.correct({purchase: []}).raise_for_status()
    cast = [character["id"] for character in gm.get("/party")["characters"]]
    scene = f"first={first + 2}&step={first + 3}&by=scene"
    return {
        "Replay page": f"/replay?session={session}",
        "Replay page, as corrected": f"/replay?session={session}&as=corrected",
        "One scene of it": f"/replay/moment?{scene}&cast={'+'.join(cast)}",
        "Statement with a line taken away": f"/statement?character={cast[-1]}&of=loot",
        "Correction's form": f"/correct?entry={first + 3}",
    }


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        gms = [campaign_of(server, size) for size in (SHORT, LONG)]
        short, long = (Thin(gm, prefix="") for gm in gms)
        few, many = map(paths, gms)
        caught_up(server)
        for page in few:
            times = side_by_side(
                lambda _, p=page: short(few[p]), lambda _, p=page: long(many[p]), 20
            )
            compare(f"{page} at {LONG:,} entries against {SHORT:,}, {kind}", times, 2)
        times = side_by_side(*(lambda _, gm=gm: gm.get("/checkpoint") for gm in gms), 20)
        compare(f"The browser's check at {LONG:,} entries against {SHORT:,}, {kind}", times, 2)
        marathon(kind, server)


def marathon(kind, server):
    """All in one session. A server reads that through once, and then only what is added to it."""
    gms = [campaign_of(server, 0) for _ in (SHORT, LONG)]
    for gm, size in zip(gms, (SHORT, LONG), strict=True):
        for _ in range(size // 500):
            gm.post("/entries/batch", {"commands": [GIVE] * 500})
    caught_up(server)
    pages = [Thin(gm, prefix="") for gm in gms]
    small, large = (1000 * seconds(lambda page=page: page("/replay")) for page in pages)
    work = f"a session of {LONG:,} entries against {SHORT:,}, {kind}"
    measured = f"{large / small:.1f}x ({large:.0f} against {small:.0f} ms)"
    report(f"The server's first replay of {work}", measured, "linear")

    def reopen(gm, page):
        gm.post("/entries", GIVE)
        return 1000 * seconds(lambda: page("/replay"))

    rounds = [[reopen(*each) for each in zip(gms, pages, strict=True)] for _ in range(15)]
    compare(
        f"A later replay, after a new entry, of {work}", map(median, zip(*rounds, strict=True)), 2
    )
