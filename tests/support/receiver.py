"""Another server, on loopback, that keeps what it is sent and answers as it is told."""

import json
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from tests.support.server import until

HANG = "hang"
# As Discord answers. A program may answer with anything.
POSTED = 200, {}, b'{"id": "1", "channel_id": "2"}'


@dataclass
class Call:
    path: str
    headers: dict
    body: bytes
    at: float
    status: object

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """`answers` are used up in order: a status, `HANG`, a status with headers and a body, or a
    function from the call to one of those."""

    def __init__(self, *answers, then=200, host="127.0.0.1"):
        self.calls, self.answers, self.then, self.freed = [], deque(answers), then, Event()
        # What a browser is given.
        self.page = ""
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                receiver.answer(self)

            def do_GET(self):
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(receiver.page.encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer((host, 0), Handler)
        self.port = self._server.server_port
        self.url = f"http://{host}:{self.port}/hook/s3cret"

    def answer(self, request):
        body = request.rfile.read(int(request.headers["content-length"]))
        answer = self.answers.popleft() if self.answers else self.then
        given = {name.lower(): value for name, value in request.headers.items()}
        call = Call(request.path, given, body, time.monotonic(), None)
        answer = answer(call) if callable(answer) else answer
        answer = POSTED if answer == 200 else answer
        status, headers, reply = answer if isinstance(answer, tuple) else (answer, {}, b"")
        self.calls.append(replace(call, status=status))
        if status == HANG:
            self.freed.wait(60)
            return
        request.send_response(status)
        for name, value in {"Content-Length": len(reply), **headers}.items():
            request.send_header(name, value)
        with suppress(OSError):
            request.end_headers()
            request.wfile.write(reply)

    @property
    def accepted(self):
        return [call.json for call in self.calls if call.status == 200]

    def takes(self, count):
        until(lambda: len(self.accepted) >= count)
        return self.accepted

    def reads(self, words):
        """All that a Discord channel shows, once it shows these words."""

        def shown():
            return "\n".join(message["content"] for message in self.accepted)

        until(lambda: words in shown())
        return shown()

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.freed.set()
        self._server.shutdown()
        self._server.server_close()
