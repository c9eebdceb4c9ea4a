"""What an organiser's work on one season costs, as the history before it grows."""

from datetime import timedelta
from itertools import count

from tests.api.http.leagues.harbour import Harbour, found
from tests.benchmarks.leagues import record, scoring
from tests.benchmarks.measuring import compare, side_by_side
from tests.benchmarks.play import party

# A night is 100 entries, so that every campaign is as far from its last snapshot.
GROUPS, GAINS, FEW, MANY, ROUNDS = 8, 99, 3, 30, 5


class Club:
    """A league whose every season is one night."""

    def __init__(self, harbour, seasons):
        self.harbour, self.league, self.names = harbour, harbour.league(), count()
        self.gms = [found(self.league, f"Table {number}") for number in range(GROUPS)]
        for gm in self.gms:
            record(gm, party())
        for _ in range(seasons):
            self.close(self.night())

    def night(self):
        """Returns its season, which is ready to close."""
        self.harbour.now += timedelta(days=1)
        name, day = f"Night {next(self.names)}", str(self.harbour.now.date())
        self.league.do("create_season", name=name, starts=day, ends=day, deadline=day)
        for gm in self.gms:
            record(gm, [{"type": "start_session"}, *map(scoring, range(GAINS))])
        self.league.get("/leaderboard")
        return name

    def close(self, season):
        self.league.do("close_season", season=season)

    def appeals(self):
        """One of each of some groups' last gains."""
        appealing = ((gm, {"entry": gm.seq, "reason": "Too much"}) for gm in self.gms[:ROUNDS])
        return [gm.post("/appeals", appeal)["appeal"] for gm, appeal in appealing]

    def strike(self, appeal):
        self.league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="It was")

    def desk(self):
        headers = {"Authorization": f"Bearer {self.league.token}"}
        assert self.harbour.http.get(f"{self.league.path}/desk", headers=headers).is_success


def run(folder, kind, new_database):
    with Harbour(folder, new_database()) as harbour:
        clubs = Club(harbour, FEW), Club(harbour, MANY)

        def measure(work, action):
            times = side_by_side(*(lambda n, club=club: action(club, n) for club in clubs), ROUNDS)
            compare(f"{work}, after {MANY} seasons against {FEW}, {kind}", times, 1.5)

        nights = {club: [club.night() for _ in range(ROUNDS)] for club in clubs}
        measure("Closing a season", lambda club, n: club.close(nights[club][n]))
        appeals = {club: club.appeals() for club in clubs}
        measure("A strike", lambda club, n: club.strike(appeals[club][n]))
        for club in clubs:
            club.night()
        # Both are then past their deadlines, when the desk has the most to do.
        harbour.now += timedelta(days=1)
        for club in clubs:
            club.desk()

        def after_play(club, n):
            for gm in club.gms:
                gm.post("/entries", scoring(n))
            club.desk()

        measure("The desk", lambda club, _: club.desk())
        measure("A gain at every table, and then the desk", after_play)
