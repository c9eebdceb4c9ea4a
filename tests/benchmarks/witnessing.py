"""What a league's server spends on an outside campaign, as that campaign's log grows."""

from contextlib import ExitStack

from tests.benchmarks.measuring import (
    Thin,
    caught_up,
    compare,
    megabytes,
    report,
    seconds,
    side_by_side,
    verify,
)
from tests.benchmarks.play import GIVE, campaign_of
from tests.support.server import Server, sql, until

SHORT, LONG = 1_000, 50_000


def run(folder, kind, new_database):
    with ExitStack() as running:
        club = running.enter_context(Server(folder, new_database()))
        (own := folder / f"laptop-{kind}").mkdir()
        laptop = running.enter_context(Server(own, own / "ledger.db", outbound_allow="127.0.0.1"))
        league, groups = club.league(), [campaign_of(laptop, size) for size in (SHORT, LONG)]

        def join(gm):
            gm.post("/league", {"url": league.post("/invitations")["url"]})
            until(lambda: gm.get("/league")["witnessed"] == gm.seq, 600)
            caught_up(club)

        join(groups[0])
        caught_up(laptop)
        (export := own / "long.zip").write_bytes(Thin(groups[1])("/export"))
        verifying = seconds(lambda: verify(export))
        took = seconds(lambda: join(groups[1]))
        compare(f"Joining with {LONG:,} entries, against verify, {kind}", (verifying, took), 3, "s")
        report(f"The league's peak memory, {kind}", f"{megabytes(club, 'VmHWM'):.0f} MB", "")

        # From here on the deliveries are made by hand, so that each can be timed.
        secrets = dict(sql(own / "ledger.db", "SELECT stream, secret FROM subscriptions"))
        sql(own / "ledger.db", "UPDATE subscriptions SET state = 'paused'")
        parts = {gm.id: [] for gm in groups}
        for _ in range(50):
            for gm in groups:
                after = gm.seq
                gm.post("/entries/batch", {"commands": [GIVE] * 10})
                parts[gm.id].append(Thin(gm)(f"/export?for_league=true&after={after}"))

        def deliver(gm):
            def nth(n):
                headers = {"Authorization": f"Bearer {secrets[gm.id]}"}
                path = f"/api/v1{league.path}/deliveries"
                assert club.http.post(path, content=parts[gm.id][n], headers=headers).is_success

            return nth

        times = side_by_side(*map(deliver, groups), 50)
        compare(f"A delivery of 10 entries, at {LONG:,} against {SHORT:,}, {kind}", times, 2)
