"""Timing, memory, and the table of results."""

import http.client
import json
import re
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from threading import Event, Thread

from api.games import GAMES
from infra.proof import verifying
from infra.proof.archive import Archive
from tests.support.server import sql

# A stream with no cursor at all has not been followed yet.
_BEHIND = """
SELECT 1 FROM (SELECT stream, MAX(seq) AS last FROM entry_index GROUP BY stream) AS log
WHERE last > COALESCE((SELECT MIN(seq) FROM cursors WHERE cursors.stream = log.stream), 0)
"""


def report(work, measured, target, met=None):
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"| {work} | {measured} | {target} | {verdict} |", flush=True)


def seconds(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def side_by_side(small, large, rounds, summary=median):
    """The time of each, in milliseconds. They take turns, so that noise falls on both."""
    times = [(seconds(lambda n=n: small(n)), seconds(lambda n=n: large(n))) for n in range(rounds)]
    return [1000 * summary(each) for each in zip(*times, strict=True)]


def compare(work, times, most, unit="ms"):
    small, large = times
    measured = f"{large / small:.2f}x ({large:.2f} against {small:.2f} {unit})"
    report(work, measured, f"{most}x or less", large / small <= most)


def caught_up(server):
    """Waits until every view has followed every log."""
    while sql(server.database, _BEHIND):
        time.sleep(0.05)


def verify(export):
    """Called here, as starting the command line would add seconds and flatter a ratio."""
    with Archive(export) as archive:
        assert verifying.verify(GAMES, archive).failures == []


def megabytes(server, which="VmRSS"):
    return _megabytes(server.process.pid, which)


def _megabytes(pid, which):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{which}:\s+(\d+)", status)[1]) / 1024


@contextmanager
def childrens_peak(server):
    """Gives a list whose one figure is then the most MB that a child of the server held."""
    peak, done = [0], Event()

    def watch():
        while not done.wait(0.2):
            for children in Path(f"/proc/{server.process.pid}/task").glob("*/children"):
                # It may have just ended.
                with suppress(OSError, TypeError):
                    for pid in children.read_text().split():
                        peak[0] = max(peak[0], _megabytes(pid, "VmHWM"))

    (watcher := Thread(target=watch)).start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()


def forget_peak(server):
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")


class Thin:
    """A client that adds little of its own, so that a ratio is the server's."""

    def __init__(self, client, prefix="/api/v1"):
        self._path = prefix + client.path
        self._headers = {"Authorization": f"Bearer {client.token}"}
        self._port = client.server.port
        self._used = 0

    def __call__(self, path, body=None):
        # After a pause, the server may have been restarted.
        if time.monotonic() - self._used > 2:
            self._connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=600)
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self._connection.request(method, self._path + path, sent, self._headers)
        reply = self._connection.getresponse()
        data = reply.read()
        assert reply.status < 300, data
        self._used = time.monotonic()
        return data
