"""A real browser, and a real server holding the demo."""

import asyncio
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.api.web.people import Person
from tests.support import processes
from tests.support.programs import program
from tests.support.server import OWN, Server, environment, until

expect.set_options(timeout=30_000)

FLAGS = [
    # A name that is not `localhost`, so that pages run as on plain HTTP over Wi-Fi.
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    "--no-proxy-server",
    # No page lives long enough to repay the optimising of its scripts.
    "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=32",
]


@pytest.fixture(scope="session")
def _chromium():
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def browser(_chromium):
    """Playwright holds the thread's event loop. Between its tests, others need to run their own."""
    browser, loop = _chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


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


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    with serve_demo(tmp_path_factory.mktemp("demo")) as links:
        yield links


@contextmanager
def serve_demo(folder):
    """The links that `delvebook demo` prints, by what it calls them."""
    (log := folder / "log").touch()
    process = processes.start(OWN, ["demo", "--port", 0], environment(folder), folder, log)
    try:
        until(lambda: "Ctrl-C" in log.read_text() or not process.is_alive(), 300)
        assert process.is_alive(), log.read_text()
        links = re.findall(r"^  (http\S+)", log.read_text(), re.M)
        names = ("opening", "organiser", "gm", "player", "plungin", "paper", "host", "public")
        yield dict(zip((*names, "reference", "outside"), links, strict=True))
    finally:
        process.terminate()
        process.join()
