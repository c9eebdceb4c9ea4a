"""A TCP proxy on loopback, in front of a test's own PostgreSQL, that can lose a COMMIT."""

import re
import select
import socket
from contextlib import suppress
from threading import Thread

_APPEND = re.compile(rb"INSERT INTO \S*\bentries\b")


class Proxy:
    def __init__(self, target):
        self._target = target
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(0.1)
        self.port = self._listener.getsockname()[1]
        self.down = self._closed = False
        self.cuts = 0
        self._plan = None

    def cut_next_commit(self, *, delivered, stay_down):
        self._plan = delivered, stay_down

    def __enter__(self):
        self._thread = Thread(target=self._accept, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closed = self.down = True
        self._thread.join()
        self._listener.close()

    def _accept(self):
        while not self._closed:
            with suppress(TimeoutError):
                Thread(target=self._relay, args=self._listener.accept()[:1], daemon=True).start()

    def _relay(self, client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", self._target)) as db:
            for end in (client, db):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            appends = False
            while not self.down:
                for source in select.select([client, db], [], [], 0.1)[0]:
                    if not (data := source.recv(65536)) or self.down:
                        return
                    # The views and the server's upkeep commit too, whenever they like.
                    appends |= source is client and bool(_APPEND.search(data))
                    if source is client and b"COMMIT\0" in data:
                        if appends and self._plan:
                            self._cut(db, data)
                            return
                        appends = False
                    (db if source is client else client).sendall(data)

    def _cut(self, db, commit):
        (delivered, stay_down), self._plan = self._plan, None
        if delivered:
            db.sendall(commit)
            db.recv(65536)
        self.cuts += 1
        self.down = stay_down
