"""What a club's board, a passport and a report cost, as its people and its results grow."""

from datetime import timedelta
from random import Random

from tests.api.http.leagues.harbour import Harbour, found
from tests.benchmarks.measuring import compare, side_by_side

AT_A_TABLE, TABLES, ROUNDS = 5, 5, 15


class Club:
    """Each person keeps to one table, and five of each table's people play each night.

    The last to join, whose passport is measured, never misses one.
    """

    def __init__(self, harbour, people, nights):
        self.harbour, self.league, self.random = harbour, harbour.league("freeform"), Random(1)
        self.first = harbour.now.date() - timedelta(days=nights)
        dates = {"starts": str(self.first), "ends": str(harbour.now.date())}
        terms = {"points": "field", "best_results": 8, "tie_breaks": ["countback"]}
        self.league.do("create_season", name="Club", **dates, **terms)
        self.gms = [found(self.league, f"Table {n}", "freeform") for n in range(TABLES)]
        self.players = {gm: [f"P{n}" for n in range(people // TABLES)] for gm in self.gms}
        for gm, players in self.players.items():
            for player in players:
                gm.do("create_character", name=player, player=player)
                self.person = self.league.do("add_person", name=player)["events"][0]["person"]
                self.league.do("link_seat", person=self.person, campaign=gm.id, player=player)
        for night in range(nights):
            for gm in self.gms:
                self.report(gm, self.first + timedelta(days=night))
        self.board()

    def report(self, gm, day):
        players = self.random.sample(self.players[gm], AT_A_TABLE)
        if gm is self.gms[-1] and (regular := self.players[gm][-1]) not in players:
            players[self.random.randrange(AT_A_TABLE)] = regular
        rows = [{"player": player, "place": n} for n, player in enumerate(players, 1)]
        gm.do("report_session", played_on=str(day), rows=rows, another=True)

    def board(self):
        self.league.get("/leaderboard", season="Club", board="people", limit=25)

    def page(self, path, **query):
        headers = {"Authorization": f"Bearer {self.league.token}"}
        reply = self.harbour.http.get(self.league.path + path, headers=headers, params=query)
        assert reply.is_success


def run(folder, kind, new_database):
    with Harbour(folder, new_database()) as harbour:

        def measure(work, clubs, action):
            times = side_by_side(*(lambda _, club=club: action(club) for club in clubs), ROUNDS)
            compare(f"{work}, {kind}", times, 1.5)

        clubs, grown = (
            (Club(harbour, 50, 10), Club(harbour, 500, 100)),
            "at ten times the people and nights",
        )
        measure(f"The people board by API, {grown}", clubs, Club.board)
        measure(f"Its page, {grown}", clubs, lambda club: club.page("", season="Club"))
        measure(
            f"The passport of somebody who comes every night, {grown}",
            clubs,
            lambda club: club.page("/results", subject=club.person, season="Club"),
        )

        def report(club):
            club.report(club.gms[0], club.first)

        def report_and_read(club):
            report(club)
            club.board()

        clubs, grown = (
            (Club(harbour, 50, 2), Club(harbour, 50, 200)),
            "after 5,000 results against 50",
        )
        measure(f"A report, {grown}", clubs, report)
        for club in clubs:
            club.board()
        measure(f"A report and then the board, {grown}", clubs, report_and_read)
