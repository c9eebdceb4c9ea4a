"""How the chronicle's pages age, and how quick a search is."""

from itertools import count, islice
from statistics import median

from tests.benchmarks.measuring import Thin, compare, report, seconds, side_by_side
from tests.benchmarks.play import campaign_of, evening
from tests.support.server import Server

SHORT, LONG, LONGEST = 1_000, 50_000, 100_000
# The number of one evening, and of its crypt, that starts no other word.
RARE = 7_777
SEARCHES = {
    "common words": "dov+loot",
    "a rare word": f"crypt+{RARE}+bell",
    "a rare and a common word": "walrus+dov",
    "one letter": "r",
    "no match": "narwhal",
}


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        # Six more, so that each ends with a whole evening.
        gms = [campaign_of(server, size + 6) for size in (SHORT, LONG)]
        for gm in gms:
            gm.do("adjust", character="Dov", field="exp", by=1, reason="A walrus")
            play(gm, 50, RARE)
            end_alike(gm)
        short, long = (Thin(gm, prefix="") for gm in gms)
        dov = gms[0].character("Dov")["id"]
        for page, path in {
            "The latest chapter": "/log",
            "An early chapter": "/log?session=3",
            "The list of sessions": "/sessions",
            "A character's page": f"/characters/{dov}",
            "A topic": "/log?topic=Purchases",
            "A topic with no entries": "/log?topic=PvP",
            **{f"A search for {what}": f"/log?q={q}" for what, q in SEARCHES.items()},
        }.items():
            times = side_by_side(lambda _, p=path: short(p), lambda _, p=path: long(p), 15)
            compare(f"{page} at {LONG:,} entries against {SHORT:,}, {kind}", times, 2)
        play(gms[1], LONGEST - LONG, 10_000)
        end_alike(gms[1])
        api = Thin(gms[1])
        for what, q in SEARCHES.items():
            path = f"/entries?q={q}&limit=20"
            ways = lambda _, p=path: api(p), lambda _, p=path: api(f"{p}&newest_first=true")
            slower = max(side_by_side(*ways, 15))
            work = f"A search for {what} in {LONGEST:,} entries, {kind}"
            report(work, f"{slower:.1f} ms", "under 50 ms", slower < 50)
        erasing(kind, gms[1])


def erasing(kind, gm):
    titled = gm.get("/entries", type="open_challenge", newest_first=True, limit=5)["entries"]
    erase = [{"type": "erase_text", "entry": each["seq"], "field": "title"} for each in titled]
    took = 1000 * median(seconds(lambda each=each: gm.post("/entries", each)) for each in erase)
    report(f"Erasing a text among {LONGEST:,} entries, {kind}", f"{took:.0f} ms", "")


def end_alike(gm):
    """With a last evening, so that the latest chapters are alike."""
    play(gm, 50, 90_000 + gm.seq)


def play(gm, size, first):
    commands = list(islice((each for n in count(first) for each in evening(n)), size))
    for start in range(0, size, 500):
        gm.post("/entries/batch", {"commands": commands[start : start + 500]})
