"""Clients that write without pause and retry by key, and the audit that ends each fault."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import httpx

from tests.api.http.play import award, hero, keyed, seqs
from tests.support.server import checked, delvebook, together, until

_MOST_EACH = 5_000
_PATIENCE = 180


def campaigns(server, count=2):
    made = [server.campaign() for _ in range(count)]
    for gm in made:
        gm.post("/entries", hero("Ash", "Ana"))
    return made


def pair(key):
    """Two commands that are stored together or not at all, each with a text, one with dice."""
    return {"commands": [award(1, reason=key), {"type": "free_roll", "dice": "9d100", "note": key}]}


def send(gm, key):
    return keyed(gm, key, pair(key), "/entries/batch")


class Load:
    """One client for each GM given. On leaving, each ends its write and the logs are audited."""

    def __init__(self, gms):
        self.gms = gms
        self.acknowledged = {}
        self.setbacks = []
        self._stop = Event()
        self._clients = []

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self.gms))
        self._clients = [self._pool.submit(self._client, *each) for each in enumerate(self.gms)]
        return self

    def __exit__(self, failure, *_):
        self._stop.set()
        self._pool.shutdown()
        if not failure:
            for client in self._clients:
                client.result()
            self.audit()

    def _client(self, number, gm):
        for nth in range(_MOST_EACH):
            if self._stop.is_set():
                return
            self.write(gm, f"key-{number}-{nth}")

    def write(self, gm, key):
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            try:
                reply = send(gm, key)
            except httpx.TransportError:
                self.setbacks.append("no_reply")
            else:
                if reply.status_code != 503:
                    self.acknowledged[gm.id, key] = checked(reply, 201)["entries"]
                    return
                assert int(reply.headers["Retry-After"]) >= 1
                self.setbacks.append(reply.json()["code"])
            time.sleep(0.05)
        raise AssertionError(f"{key} was never taken")

    def wait(self, condition):
        for client in self._clients:
            assert not client.done() or not client.exception(), client.exception()
        return condition()

    def advance(self, writes=20):
        goal = len(self.acknowledged) + writes
        until(partial(self.wait, lambda: len(self.acknowledged) >= goal), _PATIENCE)

    def meet(self, setback):
        until(partial(self.wait, lambda: setback in self.setbacks), _PATIENCE)

    def audit(self):
        """No acknowledged entry lost, none half written or doubled, and `verify` passes."""
        assert self.acknowledged, Counter(self.setbacks)
        together(*(partial(self._audit, gm) for gm in {gm.id: gm for gm in self.gms}.values()))

    def _audit(self, gm):
        told = [e for (id, _), both in self.acknowledged.items() if id == gm.id for e in both]
        stored = gm.entries()
        assert seqs(stored) == list(range(1, len(stored) + 1))
        assert stored[2:] == sorted(told, key=lambda entry: entry["seq"])
        assert gm.character("Ash")["loot"] * 2 == len(told)
        verify(gm)


def verify(gm):
    export = gm.server.folder / f"{gm.id}.zip"
    export.write_bytes(gm.get("/export"))
    ran = delvebook(gm.server.folder, "verify", export)
    assert ran.returncode == 0, ran.stdout
    assert "lacks" not in ran.stdout
