"""A table of six, alone in its campaign and among 500 living characters."""

from datetime import UTC, datetime, timedelta
from statistics import median

from api.games import GAMES as RULES
from tests.benchmarks.measuring import Thin, caught_up, compare
from tests.benchmarks.table import cpu_ms
from tests.support.server import Client, Server

HERE, CLUB, SESSIONS, EVENING, APPENDS, ROUNDS = 6, 500, 21, 30, 200, 4
WEEK = timedelta(weeks=1)
GAMES = {
    "speed-dungeon": ({"kind": "Elf", "primary": "Mage", "secondary": "Cook"}, "loot"),
    "dungeon-plungin": ({"ability": 5, "stamina": 19, "luck": 9, "silver": 3}, "silver"),
}
PAGES = {
    "The table": "",
    "A form that names a character": "/form?given=%7B%22type%22%3A%22free_roll%22%7D",
    "A character's page": "/characters/Hero%20{last}",
    "The chronicle": "/log",
    "The list of sessions": "/sessions",
}
CALLS = {
    "The party present": ("/party?present=true", None),
    "A recap": (f"/sessions/{SESSIONS}/recap", None),
    "An undo": ("/entries", {"type": "undo"}),
}


def club(server, game, size):
    """In a season, with a member for each character, and the last six at its latest session."""
    league, today = server.league(game), datetime.now(UTC).date()
    league.do("create_season", name="Now", starts=str(today - WEEK), ends=str(today + WEEK))
    code = league.post("/invitations", {})["code"]
    made = Client(server, code).post("/campaigns", {"name": f"Of {size}", "game": game})
    gm, names = Client(server, made["token"], f"/campaigns/{made['id']}"), range(size)
    code = gm.post("/invitations", {"role": "player", "uses": size})["code"]
    for n in names:
        Client(server, None).post("/join", {"code": code, "player": f"Player {n}"})
    new = {"type": "create_character", **GAMES[game][0]}
    everyone = [{**new, "name": f"Hero {n}", "player": f"Player {n}"} for n in names]
    gm.post("/entries/batch", {"commands": everyone})
    for left in range(SESSIONS, 0, -1):
        gm.do(
            "start_session",
            present=[f"Hero {(-1 - n - (left - 1) * HERE) % size}" for n in range(HERE)],
        )
        gm.post("/entries", ruling(game, size))
    gm.do("enter_dungeon", dungeon="The crypt", **({"reward": 10} if "speed" in game else {}))
    gm.post("/entries/batch", {"commands": [ruling(game, size)] * EVENING})
    # Its tallies are followed only once the league has asked for them.
    league.get("/leaderboard")
    return gm


def ruling(game, size, *, scores=False):
    field = RULES[game].rules.score if scores else GAMES[game][1]
    who = {"character": f"Hero {size - 1}", "field": field}
    return {"type": "adjust", **who, "by": 1, "reason": "Well played"}


def appends(gm, command):
    """The server's CPU for each of many, with its share of the snapshots."""
    write, start = Thin(gm), cpu_ms(gm.server)
    for _ in range(APPENDS):
        write("/entries", command)
    spent = cpu_ms(gm.server) - start
    caught_up(gm.server)
    return spent / APPENDS


def with_views(gm, command):
    """As at a table, where the views follow each entry alone."""
    start = cpu_ms(gm.server)
    Thin(gm)("/entries", command)
    caught_up(gm.server)
    return cpu_ms(gm.server) - start


def after_a_write(gm, command, path, prefix="", body=None):
    """The server's CPU for a request that the cache cannot answer."""
    write, read = Thin(gm), Thin(gm, prefix)
    write("/entries", command)
    caught_up(gm.server)
    start = cpu_ms(gm.server)
    read(path, body)
    return cpu_ms(gm.server) - start


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        for game in GAMES:
            tables = [(club(server, game, size), ruling(game, size), size) for size in (HERE, CLUB)]
            caught_up(server)
            among = f"among {CLUB} against {HERE}, {game}, {kind}"
            for work, scores in ("An append with its views", False), ("One that scores", True):
                rounds = [
                    [with_views(gm, ruling(game, n, scores=scores)) for gm, _, n in tables]
                    for _ in range(2 * ROUNDS + 1)
                ]
                compare(f"{work} {among}", map(median, zip(*rounds, strict=True)), 1.5)
            pages = [(work, path, "", None) for work, path in PAGES.items()]
            calls = [(work, path, "/api/v1", body) for work, (path, body) in CALLS.items()]
            for work, path, *how in pages + calls:
                rounds = [
                    [after_a_write(gm, c, path.format(last=n - 1), *how) for gm, c, n in tables]
                    for _ in range(ROUNDS)
                ]
                compare(f"{work} {among}", map(min, zip(*rounds, strict=True)), 2)
            # Last, as they make the session far longer than an evening.
            rounds = [[appends(gm, command) for gm, command, _ in tables] for _ in range(3)]
            compare(f"An append {among}", map(min, zip(*rounds, strict=True)), 1.5)
            sizes = [len(Thin(gm)("/party")) / size / 1e3 for gm, _, size in tables]
            compare(f"The whole party view, for each character, {among}", sizes, 1.25, "kB")
