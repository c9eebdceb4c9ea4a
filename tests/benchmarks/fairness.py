"""What one table feels while another does its worst."""

import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from random import Random
from statistics import quantiles
from string import ascii_lowercase

from tests.api.http.play import ROLL
from tests.benchmarks.measuring import Thin, forget_peak, megabytes, report, seconds
from tests.benchmarks.play import GIVE, NAMES, campaign_of
from tests.faults.abuse import asking, erasures, long_rolls, sent, status
from tests.support.server import Server

LONG = 10_000
MOST_MS = 100
MOST_MB = 500
FAR_BACK = {
    "type": "correct",
    "reason": "A slip",
    "changes": [{"entry": 6, "replace": [{"type": "start_session", "title": "Reworded"}]}],
}


def read(connection):
    """To its end, as a download is made only as fast as it is read."""
    code = status(connection)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**20)
    while connection.recv(2**20):
        pass
    return code


def words(random, count):
    return " ".join("".join(random.choices(ascii_lowercase, k=5)) for _ in range(count))


def notes(random, count):
    return [{**ROLL, "dice": "1d6", "faces": [1], "note": words(random, 660)} for _ in range(count)]


def long_sheet(random):
    rows = ["date,character,player,loot,note"]
    for nth in range(10_000):
        day, name = date(2010, 1, 1) + timedelta(weeks=nth // 20), random.choice(NAMES)
        rows.append(f"{day},{name},{name}'s,{random.randint(1, 9)},{words(random, 15)}")
    return "\n".join(rows).encode()


def run(folder, kind, new_database):
    with Server(folder, new_database()) as server:
        noisy, quiet = campaign_of(server, LONG), Thin(campaign_of(server, 200))
        players = [noisy.invite("player", f"Player {n}") for n in range(6)]
        writer, wordy, importer = (server.campaign() for _ in range(3))
        ana, random = players[0], Random(1)
        for _ in range(10):
            long_rolls(writer)

        def play(go_on):
            """The 99th percentile of writes and reads, and the slowest. Any error fails."""
            waits = []
            while len(waits) < 200 or go_on():
                waits.append(1000 * seconds(lambda: quiet("/entries", GIVE)))
                waits.append(1000 * seconds(lambda: quiet("/entries?newest_first=true&limit=20")))
            return quantiles(waits, n=100)[-1], max(waits)

        calm, at_rest = play(lambda: False)[0], megabytes(server)
        forget_peak(server)
        for abuse, requests in {
            "a dry run of 500 erasures, then 1,000 rolls": [
                erasures(ana, 500),
                *[asking(ana, "/entries", ROLL)] * 1_000,
            ],
            "six members downloading the whole log as CSV": [
                asking(p, "/entries.csv", Connection="close") for p in players
            ],
            "six members reading a statement of 4,800 lines": [
                asking(p, "/characters/Dov/statement?of=loot") for p in players
            ],
            "a correction 10,000 entries back, and three such statements": [
                asking(noisy, "/entries", FAR_BACK),
                *(asking(p, "/characters/Dov/statement?of=loot") for p in players[:3]),
            ],
            "4 MB of new words, in batches": [
                asking(wordy, "/entries/batch", {"commands": notes(random, 200)}) for _ in range(5)
            ],
            "erasures among those words": [
                asking(wordy, "/entries", {"type": "erase_text", "entry": seq})
                for seq in range(2, 1_000, 100)
            ],
            "1,000 reads of the party at once": [asking(p, "/party") for p in players[:5]] * 200,
            "200 full pages left unread": [asking(writer, "/entries?limit=1000")] * 200,
            "an import of 10,000 rows": [asking(importer, "/import", long_sheet(random))],
            "a search of those rows, for which their views catch up": [
                asking(importer, "/entries?q=loot")
            ],
        }.items():
            with sent(server, requests) as connections, ThreadPoolExecutor(1) as pool:
                answered = pool.submit(list, map(read if "CSV" in abuse else status, connections))
                p99, worst = play(lambda answered=answered: not answered.done())
            assert set(answered.result()) <= {200, 201, 429}
            measured = (
                f"{p99 / calm:.1f}x ({p99:.0f} against {calm:.0f} ms), slowest {worst:.0f} ms"
            )
            work = f"Another table's p99 during {abuse}, against none, {kind}"
            report(work, measured, f"under {MOST_MS} ms", p99 < MOST_MS)
        peak = megabytes(server, "VmHWM")
        measured = f"{peak / at_rest:.1f}x ({peak:.0f} against {at_rest:.0f} MB)"
        work = f"Peak memory through all of that, against at rest, {kind}"
        report(work, measured, f"under {MOST_MB} MB", peak < MOST_MB)
