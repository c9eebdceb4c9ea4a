"""What a league costs as its campaigns grow old, and what disputes cost at their limits."""

from datetime import UTC, datetime, timedelta

from domain import limits
from tests.benchmarks.measuring import Thin, compare, report, side_by_side
from tests.benchmarks.play import NAMES, party, purse
from tests.support.server import Client, Server

FEW, MANY = 10, 5_000
# A year of weekly evenings.
DATES = 52


def scoring(n=0):
    return {**purse(1), "character": NAMES[n % len(NAMES)], "field": "renown"}


def record(gm, commands):
    for start in range(0, len(commands), 100):
        gm.post("/entries/batch", {"commands": commands[start : start + 100]})


def league_of(server, gains):
    """One campaign with this many gains in a season that ends today. Returns both."""
    league, today = server.league(), datetime.now(UTC).date()
    dates = {"starts": str(today - timedelta(weeks=DATES)), "ends": str(today)}
    league.do("create_season", name="Year", deadline=str(today), **dates)
    founding = {"name": f"Of {gains}", "game": "speed-dungeon"}
    made = Client(server, league.post("/invitations")["code"]).post("/campaigns", founding)
    gm, commands = Client(server, made["token"], f"/campaigns/{made['id']}"), party()
    for n in range(gains):
        if n % (MANY // DATES + 1) == 0:
            day = today - timedelta(weeks=DATES - n * DATES // MANY)
            commands.append({"type": "start_session", "played_on": str(day)})
        commands.append(scoring(n))
    record(gm, commands)
    return league, gm


def page_of(league):
    def look(_):
        headers = {"Authorization": f"Bearer {league.token}"}
        assert league.server.http.get(league.path, headers=headers).status_code == 200

    return look


def quarrel(server, statements):
    """As many disputes as may be open, each with this many statements of the longest text."""
    gm, words = server.campaign(), "x" * limits.TEXT
    disputing = {"type": "open_dispute", "entry": 1, "reason": words}
    record(gm, [disputing] * limits.OPEN_DISPUTES)
    for seq in range(2, limits.OPEN_DISPUTES + 2):
        record(gm, [{"type": "add_statement", "dispute": seq, "text": words}] * statements)
    return Thin(gm)


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        (small, young), (large, old) = league_of(server, FEW), league_of(server, MANY)
        few, many = Thin(young), Thin(old)
        times = side_by_side(
            lambda n: few("/entries", scoring(n)), lambda n: many("/entries", scoring(n)), 100
        )
        compare(f"A scoring append in a league, at 5,000 gains against 10, {kind}", times, 1.25)

        for league in (small, large):
            league.do("close_season", season="Year")
        times = side_by_side(page_of(small), page_of(large), 50)
        compare(f"A closed season's page, at 5,000 gains against 10, {kind}", times, 2)

        few, many = quarrel(server, 1), quarrel(server, limits.DISPUTE_STATEMENTS)
        sizes = [len(each("/party")) / 1000 for each in (few, many)]
        work = f"The party view with 100 disputes, at 200 statements each against 1, {kind}"
        compare(work, sizes, 1.25, unit="kB")
        report(f"That view's size, {kind}", f"{sizes[1]:.0f} kB", "under 1 MB", sizes[1] < 1000)
