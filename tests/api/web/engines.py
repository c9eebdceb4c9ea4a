"""WebKit and Firefox as Debian ships them, driven by a few WebDriver commands."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.support.postgres import free_port
from tests.support.programs import program
from tests.support.server import until


class NotYet(Exception):
    """The element is not there, or cannot be tapped."""


class Phone:
    def __init__(self, call):
        self._call = call

    def visit(self, url):
        self._call("Navigate", "url", url=url)

    def run(self, script, *args):
        return self._call("ExecuteScript", "execute/sync", script=script, args=args)

    def _on(self, xpath, name, path, **params):
        def done():
            with suppress(NotYet):
                element = self._call("FindElement", "element", using="xpath", value=xpath)
                # Left to itself, the driver scrolls it to the edge, under the dock.
                self.run("arguments[0].scrollIntoView({block: 'center'})", element)
                [id] = element.values()
                self._call(name, f"element/{id}/{path}", id=id, **params)
                return True

        until(done, 30)

    def tap(self, text):
        tappable = "self::button[not(@aria-disabled)] or self::summary or self::a"
        named = f'@aria-label="{text}" or normalize-space()="{text}" or span/b="{text}"'
        self._on(f"//*[({tappable}) and ({named})]", "ElementClick", "click")

    def type(self, name, text):
        self._on(f'//*[@name="{name}"]', "ElementSendKeys", "value", text=text)

    def sees(self, text, within="body"):
        def seen():
            with suppress(NotYet):
                shown = self.run("return document.querySelector(arguments[0])?.innerText", within)
                return text in (shown or "")

        until(seen, 30)


@contextmanager
def _running(command, folder):
    own = {"HOME": str(folder), "no_proxy": "*", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            command, env=os.environ | own, stdout=log, stderr=log, start_new_session=True
        )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _connect(port):
    with suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), timeout=60)


@contextmanager
def webkit(folder):
    port = free_port()
    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]
    with _running(command, folder):
        until(lambda: _connect(port), 60).close()
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
        session = http.post("/session", json={"capabilities": {}}).json()["value"]["sessionId"]

        def call(_, path, **params):
            reply = http.post(f"/session/{session}/{path}", json=params)
            if reply.is_error:
                raise NotYet(reply.text)
            return reply.json()["value"]

        yield Phone(call)


@contextmanager
def firefox(folder):
    """Debian has no geckodriver. Firefox takes the same commands itself, by Marionette."""
    port = free_port()
    (folder / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder]
    with _running(command, folder), until(lambda: _connect(port), 60).makefile("rwb") as wire:

        def receive():
            return json.loads(wire.read(int(b"".join(iter(lambda: wire.read(1), b":")))))

        def call(name, _, **params):
            message = json.dumps([0, 0, f"WebDriver:{name}", params]).encode()
            wire.write(b"%d:%s" % (len(message), message))
            wire.flush()
            _, _, error, result = receive()
            if error:
                raise NotYet(error)
            return result.get("value")

        receive()
        call("NewSession", None)
        yield Phone(call)
