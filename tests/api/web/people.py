"""Somebody at the table with a phone."""

import json
import re
from contextlib import suppress
from html import unescape
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import Error, expect

from tests.support.server import NO_TLS

HTML = {"Accept": "text/html"}
LOADED = ":root[data-loaded]"
HELD = "The page held a tap back."
WATCHER = f"""
addEventListener("load", () => (document.documentElement.dataset.loaded = ""));
addEventListener("submit", (e) => e.submitter?.ariaDisabled && console.debug("{HELD}"), true);
addEventListener("recorded", ({{ detail }}) => (window.recorded = detail.seq));
"""
READY = """() => document.querySelector("[data-loaded]:not(:has([aria-disabled=true])) #live")
    ?.dataset.seq"""
# Somebody else's entry may reach the page first.
SHOWN = """(before) => {
    const seq = document.querySelector("#live")?.dataset.seq;
    const isAnswered = !document.querySelector("form.htmx-request");
    return seq && seq !== before && isAnswered && Number(seq) >= (window.recorded ?? 0);
}"""


def signed_in(client):
    """A browser without scripts."""
    url = client.server.url
    headers = {"Origin": url, **HTML}
    browser = httpx.Client(base_url=url, headers=headers, verify=NO_TLS, trust_env=False)
    reply = browser.post("/signin", data={"token": client.token})
    assert reply.status_code == 303
    return browser, reply


def tap(client, command, **form):
    """What a button for this command sends, from a page that is up to date."""
    form = {"c": json.dumps(command), "seen": client.seq, **form}
    return signed_in(client)[0].post(f"{client.path}/do", data=form, headers={"HX-Request": "true"})


def link_for(client):
    return f"{client.server.url}/signin#{client.token}"


def crawl(client):
    """Every page, form and download that can be reached from the table."""
    browser, reply = signed_in(client)
    found, waiting = {}, [reply.headers["location"]]
    while waiting:
        if (url := waiting.pop()) not in found:
            reply = browser.get(url)
            assert reply.status_code == 200, (url, reply.text)
            found[url] = reply.text
            links = map(unescape, re.findall(r'(?:href|hx-get)="([^"#]+)"', reply.text))
            links = (url.partition("?")[0] + link if link[0] == "?" else link for link in links)
            waiting += [link for link in links if client.id in link and "/export" not in link]
    return found


class Person:
    def __init__(self, browser, url, width=390, scheme="light"):
        context = browser.new_context(viewport={"width": width, "height": 720}, color_scheme=scheme)
        self.page = page = context.new_page()
        self.taps = 0
        self._losing = None
        self._held = False
        page.add_init_script(WATCHER)
        self.faults = []
        self.origin = "://".join(urlsplit(url)[:2])
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._heard)
        page.on("request", self._asked)
        page.on("response", self._answered)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        if urlsplit(url).path == "/signin" and "#" in url:
            page.wait_for_url(lambda now: "/signin" not in now)
        self.home = page.url

    def _heard(self, message):
        self._held |= message.text == HELD
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _asked(self, request):
        if not request.url.startswith((self.origin, "data:", "blob:")):
            self.faults.append(f"loaded from another host: {request.url}")

    def _answered(self, response):
        if response.status == 500:
            self.faults.append(f"500 from {response.url}")

    def visit(self, path=""):
        self.page.goto(self.home + path)

    def find(self, selector):
        """Only once the page has its scripts, as a button does nothing until then."""
        return self.page.locator(LOADED).locator(selector)

    def tap(self, target, within="body"):
        """One tap: on a button or link by its name, or on a locator."""
        if isinstance(target, str):
            scope = self.find(within)
            named = {"name": target, "exact": True}
            target = scope.get_by_role("button", **named).or_(scope.get_by_role("link", **named))
        self._held = True
        # A refresh may pause the buttons just as the finger comes down. A person taps again.
        while self._held:
            self._held = False
            target.and_(self.find("*")).click()
        self.taps += 1

    def wait_until_ready(self):
        """Buttons pause for a moment after each tap. It returns the last entry that is shown."""
        return self.page.wait_for_function(READY).json_value()

    def record(self, target, within="body"):
        """A tap that records something. It returns once the page shows the outcome."""
        before = self.wait_until_ready()
        self.tap(target, within)
        self.page.wait_for_function(SHOWN, arg=before)

    def unfold(self, selector):
        if self.find(selector).get_attribute("open") is None:
            self.tap(self.find(f"{selector} > summary"))

    def lose_a_reply(self):
        """The next write reaches the server, and its reply never comes back."""

        def paused(event):
            request, id = event["request"], {"requestId": event["requestId"]}
            if (
                self._losing
                and request["method"] == "POST"
                and "look=" not in request.get("postData", "")
            ):
                self._losing = False
                wire.send("Fetch.failRequest", {**id, "errorReason": "ConnectionReset"})
            else:
                # The page may have gone on to another meanwhile, and given the request up.
                with suppress(Error):
                    wire.send("Fetch.continueRequest", id)

        if self._losing is None:
            wire = self.page.context.new_cdp_session(self.page)
            wire.on("Fetch.requestPaused", paused)
            pattern = {"resourceType": "XHR", "requestStage": "Response"}
            wire.send("Fetch.enable", {"patterns": [pattern]})
        self._losing = True

    def fill(self, within="dialog[open]", **fields):
        for name, value in fields.items():
            field = self.find(f'{within} [name="c/{name}"]')
            if value is True:
                field.check()
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def command(self, label, **fields):
        """Opens a command's form, fills it in and records it."""
        self.tap(label)
        self.fill(**fields)
        self.record("Record", "dialog")

    def row(self, name):
        named = self.page.get_by_text(name, exact=True).and_(self.page.locator("summary .name b"))
        return self.find(".member-row").filter(has=named)

    def sheet(self, name):
        """At the table, it opens the character's row first."""
        expect(self.find("#live h1").first).to_be_visible()
        if self.find(".table").count() and self.row(name).get_attribute("open") is None:
            self.tap(self.row(name).locator("> summary"))
        return self.page.get_by_role("article", name=name, exact=True)

    def is_on_first_screen(self, selector):
        """Whether all of it can be seen, above the dock, without scrolling."""
        box, dock = self.find(selector).bounding_box(), self.find("#dock").bounding_box()
        return self.page.evaluate("scrollY") == 0 and box["y"] + box["height"] <= dock["y"]

    def number(self, name, label):
        return (
            self.sheet(name)
            .locator("a.number")
            .filter(has=self.page.get_by_text(label, exact=True))
        )

    def sees(self, text, within="main"):
        expect(self.find(within)).to_contain_text(text)

    def sees_number(self, name, label, value):
        expect(self.number(name, label).locator("b")).to_have_text(str(value))


def party(gm, *names):
    """Speed Dungeon characters, each played by the player of the same name with `'s player`."""
    for name in names:
        words = {"kind": "Elf", "primary": "Mage", "secondary": "Cook"}
        gm.do("create_character", name=name, player=f"{name}'s player", **words)


def win_loot(gm, name, loot):
    gm.do("open_challenge", gm={"dice": 0}, rolls={name: {"dice": 11, "hits": loot + 1}})
    return gm.do("resolve_challenge", success_by=name, rewards={name: {"loot": loot}})
