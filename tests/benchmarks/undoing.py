"""What undos cost as they pile up, and the memory that previewing a correction takes."""

from statistics import median

from tests.benchmarks.measuring import (
    Thin,
    caught_up,
    compare,
    forget_peak,
    megabytes,
    report,
    side_by_side,
)
from tests.benchmarks.play import GIVE, campaign_of
from tests.support.server import Server

UNDO = {"type": "undo"}
FAR_BACK = 50_000


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        undos(kind, server)
        replay(kind, server)
    with Server(folder, new_database()) as server:
        preview(kind, server)


def played(server, gifts, undone=0):
    """One at a time, as undo takes back a whole batch."""
    client = Thin(campaign_of(server, 6))
    for command in [GIVE] * gifts + [UNDO] * undone:
        client("/entries", command)
    return client


def undos(kind, server):
    # A hundred each, so that both lie at every distance from a snapshot.
    few, many = played(server, 1_100, 20), played(server, 1_100, 1_000)
    times = side_by_side(
        lambda _: few("/entries", UNDO), lambda _: many("/entries", UNDO), 100, median
    )
    compare(f"An undo after 1,000 undos against one after 20, {kind}", times, 1.25)


def replay(kind, server):
    plain, undone = played(server, 400), played(server, 200, 200)
    caught_up(server)
    for telling in ("recorded", "corrected"):
        path = f"/replay?as={telling}&limit=1000"
        times = side_by_side(lambda _, p=path: plain(p), lambda _, p=path: undone(p), 7)
        compare(f"Replay as {telling} of 400 entries, 200 of them undos or none, {kind}", times, 2)


def preview(kind, server):
    gm, growth = campaign_of(server, FAR_BACK + 100), []
    for back in (FAR_BACK // 10, FAR_BACK):
        server.stop()
        server.start()
        [found] = gm.get("/entries", type="open_challenge", after=gm.seq - back, limit=1)["entries"]
        changes = [{"entry": found["seq"], "replace": [{**found["command"], "title": "Reworded"}]}]
        forget_peak(server)
        before = megabytes(server)
        Thin(gm)("/entries?dry_run=true", {"type": "correct", "reason": "Slip", "changes": changes})
        growth.append(megabytes(server, "VmHWM") - before)
    measured = f"{growth[1]:.0f} against {growth[0]:.0f} MB more at its peak"
    work = f"Memory to preview a correction 50,000 back against 5,000, {kind}"
    report(work, measured, "constant", growth[1] < growth[0] + 10)
