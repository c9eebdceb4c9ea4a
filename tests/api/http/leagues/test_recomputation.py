"""Whatever happens to a league, its standings are what its logs plainly give."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from tests.api.http.leagues import plain
from tests.api.http.leagues.harbour import (
    Harbour,
    code,
    creating,
    found,
    gaining,
    opened,
    rows,
    season,
)
from tests.support.views import VIEW_TABLES

SEASONS = {
    "Plain": {"starts": 2, "ends": 9, "deadline": "2025-03-10"},
    "Capped": {"starts": 4, "ends": 14, "deadline": "2025-03-15", "cap": 12, "best_dates": 2},
    "Regulars": {"starts": 3, "ends": 25, "min_attendance": 3, "best_dates": 4},
}
STEPS = 280
COLUMNS = ("rank", "campaign_id", "player", "character", "score", "raw", "dead")


class Simulation:
    def __init__(self, harbour, seed):
        self.harbour, self.random = harbour, Random(seed)
        self.league = harbour.league(time_zone="Pacific/Auckland")
        self.rival = harbour.league(time_zone="America/Denver")
        for name, terms in SEASONS.items():
            season(self.league, name=name, **terms)
        self.gms = [found(self.league, "A"), found(self.league, "B"), harbour.campaign()]
        self.cast = {gm: [] for gm in self.gms}
        self.played = {gm: [] for gm in self.gms}
        self.done = Counter()

    def command(self, gm):
        pick, cast = self.random.choice, self.cast[gm]
        if len(cast) < 2 or self.random.random() < 0.05:
            cast.append(f"Hero {len(cast)}")
            return creating(cast[-1], pick(["Ann", "Bo", "Cy"]))
        hero = pick(cast)
        day = self.harbour.now.date() - timedelta(days=self.random.randrange(5))
        return pick(
            [gaining(hero, pick([-9, -2, 1, 5, 5, 30]))] * 6
            + [{"type": "start_session", "absent": self.random.sample(cast, pick([0, 1]))}] * 3
            + [
                {"type": "start_session", "played_on": str(day)},
                {"type": pick(["arrive", "depart"]), "character": hero},
                {"type": "enter_dungeon", "dungeon": pick("XYZ"), "reward": 4},
                {"type": "enter_dungeon", "dungeon": pick("XYZ"), "reward": 4},
                {"type": pick(["finish_dungeon", "leave_dungeon"])},
                {"type": pick(["finish_dungeon", "begin_recovery", "end_recovery"])},
            ]
        )

    def play(self, gm):
        reply = gm.request("POST", "/entries", self.command(gm))
        self.played[gm] += [reply.json()["seq"]] if reply.status_code == 201 else []
        return reply

    def die(self, gm):
        hero = self.random.choice(gm.get("/party")["characters"])
        stats = {stat: dice["dice"] for stat, dice in hero["stats"].items() if stat != "gear"}
        blows = [gaining(hero["id"], -dice, stat) for stat, dice in stats.items()]
        return gm.request("POST", "/entries/batch", {"commands": blows})

    def correct(self, gm):
        commands = [self.command(gm) for _ in range(self.random.choice([0, 1, 1, 3]))]
        return gm.correct({self.random.choice(self.played[gm]): commands})

    def undo(self, gm):
        return gm.send("undo")

    def join(self, gm):
        league = self.rival if self.random.random() < 0.15 else self.league
        self.league.send("lift_exclusion", campaign=gm.id, reason="Forgiven")
        return gm.request("POST", "/league", {"code": code(league)})

    def leave(self, gm):
        return gm.request("DELETE", "/league")

    def exclude(self, gm):
        return self.league.send("exclude_campaign", campaign=gm.id, reason="Suspect")

    def adjust(self, gm, which=None):
        pick = self.random.choice
        where = {"season": which or pick([None, *SEASONS])}
        who = {"campaign": gm.id, "character": pick(self.cast[gm])}
        return self.league.send("adjust_score", **who, **where, by=pick([-7, 3]), reason="Fair")

    def close(self, _):
        return self.league.send("close_season", season=self.random.choice(["Plain", "Capped"]))

    def revise(self, gm):
        which = self.random.choice(["Plain", "Capped"])
        if self.random.random() < 0.5:
            self.adjust(gm, which)
        return self.league.send("accept_revision", season=which, campaign=gm.id, reason="Fair")

    def step(self):
        self.harbour.now += timedelta(minutes=self.random.randrange(260))
        gm = self.random.choice(self.gms)
        odds = {"play": 56, "correct": 13, "undo": 3, "die": 1, "join": 12, "leave": 2}
        odds |= {"exclude": 3, "adjust": 5, "close": 2, "revise": 6}
        [act] = self.random.choices(list(odds), list(odds.values()))
        act = act if len(self.played[gm]) > 4 else "play"
        reply = getattr(self, act)(gm)
        assert reply.status_code in (201, 204, 409), reply.text
        self.done[act] += reply.is_success

    def check(self, *, breakdowns=False):
        logs = {gm.id: gm.get("/entries", limit=1000)["entries"] for gm in self.gms}
        league_log = self.league.get("/entries", limit=1000)["entries"]
        league_log[0]["stream"] = self.league.id
        for name in (None, *SEASONS):
            query = {"season": name} if name else {}
            for board, expected in plain.standings(league_log, logs, name).items():
                shown = rows(self.league, board=board, **query)
                assert sorted(tuple(row[c] for c in COLUMNS) for row in shown) == expected, name
                assert [row["rank"] for row in shown] == [row[0] for row in expected]
                self.done[f"{name} rows"] += len(shown)
                for row in shown[:2] if breakdowns else ():
                    behind = opened(self.league, row, **query)
                    assert sum(behind["sources"].values()) == behind["score"] == row["score"]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_standings_equal_a_plain_recomputation(database, tmp_path, seed):
    with Harbour(tmp_path, database) as harbour:
        simulation = Simulation(harbour, seed)
        for step in range(1, STEPS + 1):
            simulation.step()
            if step % 28 == 0:
                simulation.check()
            if step == STEPS // 2:
                harbour.rebuild()
                simulation.check()
        simulation.check(breakdowns=True)

        with harbour.app.ledger.database.write() as transaction:
            for view in VIEW_TABLES:
                transaction.execute(f"DROP TABLE {view}")
        harbour.rebuild()
        simulation.check()

    # A run in which something never happened would prove nothing about it.
    assert len(+simulation.done) == 14, simulation.done
