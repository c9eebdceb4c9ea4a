"""A real browser, and a real server holding the demo."""

import re
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.api.web.people import Person
from tests.support.programs import program
from tests.support.server import DELVEBOOK, Server, environment, until

expect.set_options(timeout=30_000)


# For a module only: while Playwright runs, it holds the thread's event loop.
@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # A name that is not `localhost`, so that pages run as on plain HTTP over Wi-Fi.
        rule = "--host-resolver-rules=MAP table.test 127.0.0.1"
        yield playwright.chromium.launch(executable_path=chromium, args=[rule, "--no-proxy-server"])


@pytest.fixture
def person(browser):
    """Makes people, each with a browser of their own. No page may raise or break the CSP."""
    people = []

    def make(url, **options):
        people.append(Person(browser, url.replace("127.0.0.1", "table.test"), **options))
        return people[-1]

    yield make
    for each in people:
        each.page.context.close()
    assert [fault for each in people for fault in each.faults] == []


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, folder / "ledger.db") as server:
        yield server


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """The links that `delvebook demo` prints, by what it calls them."""
    folder = tmp_path_factory.mktemp("demo")
    log = folder / "log"
    with log.open("w") as file:
        command = [*DELVEBOOK, "demo", "--port", "0"]
        process = subprocess.Popen(command, env=environment(folder), stdout=file, stderr=file)
    try:
        until(lambda: "Ctrl-C" in log.read_text() or process.poll() is not None, 300)
        assert process.poll() is None, log.read_text()
        links = re.findall(r"^  (http\S+)", log.read_text(), re.M)
        names = ("opening", "organiser", "gm", "player", "plungin", "host", "public", "reference")
        yield dict(zip((*names, "outside"), links, strict=True))
    finally:
        process.terminate()
        process.wait()
