"""What one write costs the server while eight phones show the table."""

from pathlib import Path

from tests.benchmarks.measuring import Thin, compare, report
from tests.benchmarks.play import GIVE, NAMES, campaign_of
from tests.support.server import Server

DEAD, PHONES, WRITES, ROUNDS = 225, 8, 40, 3
TARGETS = {"SQLite": 12, "PostgreSQL": 18}


def bury(gm):
    words = {"kind": "Elf", "primary": "Mage", "secondary": "Cook", "player": "Unlucky"}
    for number in range(DEAD):
        name = f"Hireling {number}"
        falls = [
            {"type": "adjust", "character": name, "field": stat, "by": -dice, "reason": "A fall"}
            for stat, dice in (("kind", 2), ("primary", 4), ("secondary", 3))
        ]
        made = {"type": "create_character", "name": name, **words}
        gm.post("/entries/batch", {"commands": [made, *falls]})


def phones_of(gm):
    players = [gm.invite("player", f"{name}'s") for name in NAMES]
    onlookers = [gm.invite("spectator") for _ in range(PHONES - len(NAMES) - 1)]
    return [Thin(each, prefix="") for each in (gm, *players, *onlookers)]


def cpu_ms(server):
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def cost(gm, phones):
    write, before = Thin(gm), cpu_ms(gm.server)
    for _ in range(WRITES):
        write("/entries", GIVE)
        for phone in phones:
            phone("")
    return (cpu_ms(gm.server) - before) / WRITES


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        fresh, bereaved = gms = [campaign_of(server, 1_006) for _ in range(2)]
        bury(bereaved)
        tables = [(gm, phones_of(gm)) for gm in gms]
        for gm in gms:
            gm.do("enter_dungeon", dungeon="The last crypt", reward=10)
        rounds = [[cost(*each) for each in tables] for _ in range(ROUNDS)]
        sizes = [len(Thin(gm, prefix="")("")) / 1e3 for gm in (fresh, bereaved)]
    few, many = map(min, zip(*rounds, strict=True))
    most = TARGETS[kind]
    report(
        f"CPU of a write with {PHONES} phones open, {kind}",
        f"{few:.0f} ms",
        f"{most} ms",
        few <= most,
    )
    compare(f"The same with {DEAD} dead characters against none, {kind}", [few, many], 1.25)
    compare(f"The GM's page with them against without, {kind}", sizes, 1.25, "kB")
