"""How the replay, a recap, a corrected statement and a correction's form age."""

from tests.benchmarks.measuring import Thin, compare, report, seconds, side_by_side
from tests.benchmarks.play import GIVE, campaign_of
from tests.support.server import Server

SHORT, LONG = 1_000, 50_000
ONE_SESSION = 5_000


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
        for page in few:
            times = side_by_side(
                lambda _, p=page: short(few[p]), lambda _, p=page: long(many[p]), 20
            )
            compare(f"{page} at {LONG:,} entries against {SHORT:,}, {kind}", times, 2)
        times = side_by_side(*(lambda _, gm=gm: gm.get("/checkpoint") for gm in gms), 20)
        compare(f"The browser's check at {LONG:,} entries against {SHORT:,}, {kind}", times, 2)
        marathon(kind, gms[0])


def marathon(kind, gm):
    """The outline is of the whole session, so it alone grows with that."""
    gm.do("start_session")
    for _ in range(ONE_SESSION // 500):
        gm.post("/entries/batch", {"commands": [GIVE] * 500})
    page = Thin(gm, prefix="")
    took, size = seconds(lambda: page("/replay")), len(page("/replay"))
    measured = f"{1000 * took:.0f} ms, {size / 1e3:.0f} kB"
    report(f"Opening the replay of one session of {ONE_SESSION:,} entries, {kind}", measured, "")
