"""The manual as the server gives it, to somebody who has not signed in."""

import re
from html import unescape
from urllib.parse import urldefrag, urljoin

from api.web import manual
from tests.api.web.people import HTML, signed_in
from tests.support.programs import ROOT

TEMPLATES = ROOT / "api/web/templates"


def test_no_link_or_picture_is_dead_and_each_screens_part_exists(site):
    replies, waiting = {}, ["/help", *manual.HELP.values()]
    while waiting:
        path, anchor = urldefrag(waiting.pop())
        if path not in replies:
            replies[path] = reply = site.http.get(path, headers=HTML)
            assert reply.status_code == 200, path
            if path.startswith("/help"):
                links = re.findall(r'<\w+ [^>]*?(?:href|src)="(?!https?:)([^"]+)"', reply.text)
                waiting += [urljoin(path, unescape(link)) for link in links]
        assert not anchor or f' id="{anchor}"' in replies[path].text, (path, anchor)

    docs = ROOT / "docs"
    pages = {f"/help/{page.relative_to(docs).with_suffix('')}" for page in docs.rglob("*.md")}
    assert pages < replies.keys()
    for guide in manual.GUIDES:
        assert re.search(r'<img src="/static/\w+/images/', replies[f"/help/{guide}"].text)


def test_every_screen_has_its_help(site):
    extends = re.compile(r'{% extends "(base|inside|league/page).html"')
    screens = {
        file.relative_to(TEMPLATES).as_posix()
        for file in TEMPLATES.rglob("*.html")
        if extends.search(file.read_text())
    }
    frames, unattended = {"inside", "league/page"}, {"embed", "embed_away", "league/screen"}
    without = {f"{name}.html" for name in (*frames, *unattended, "help", "manual")}
    assert screens - without == manual.HELP.keys()
    browser, reply = signed_in(site.campaign())
    report = browser.get(reply.headers["location"] + "/report")
    assert 'href="/help/guides/night#play-on-paper"' in report.text


def test_only_the_manuals_pages_are_served(site):
    for name in ("nothing", "api.md", "guides", "..%2FREADME", "%2e%2e/README", "%00"):
        reply = site.http.get(f"/help/{name}", headers=HTML)
        assert (reply.status_code, "Nothing is here" in reply.text) == (404, True), name
