"""A published board on another site."""

import json

from tests.api.http.play import award
from tests.support.server import Client


def test_only_a_published_board_is_framed_or_fetched(server, gm, league):
    def opened(path):
        headers = server.http.get(path, headers={"Authorization": f"Bearer {league.token}"}).headers
        framed = "frame-ancestors" not in headers["content-security-policy"]
        return framed, headers.get("access-control-allow-origin")

    page, api = league.path, f"/api/v1{league.path}"
    assert opened(f"{api}/leaderboard") == (False, None)
    private, unknown = (server.http.get(f"{each}/embed") for each in (page, f"/leagues/{'0' * 16}"))
    assert (private.status_code, private.text) == (404, unknown.text)
    league.do("publish")
    assert opened(f"{page}/embed") == opened(f"{page}/embed?season=Gone") == (True, None)
    for path in ("leaderboard", "leaderboard.csv", "notices"):
        assert opened(f"{api}/{path}") == (False, "*")
    for path in (page, f"{page}/screen", f"{page}/desk", api, f"{api}/entries", "/"):
        assert opened(path) == (False, None)


def test_its_link_unfurls_with_the_leaders(server, gm, league):
    league.do("publish")
    gm.post("/entries", award(7, "Bryn", "renown"))
    page = server.http.get(league.path).text
    assert 'og:title" content="Harbour League: all time"' in page
    assert 'og:description" content="1. Ben, ' in page
    page = server.http.get(f"{league.path}/screen?season=all&from=chat").text
    assert f'og:url" content="{server.url}{league.path}/screen?season=all"' in page
    picture = server.http.get(page.split('og:image" content="')[1].split('"')[0])
    assert picture.headers["content-type"] == "image/png" and picture.url.port == server.port


def test_the_feed_sends_each_change_until_the_board_is_withdrawn(server, gm, league):
    league.do("publish")
    anyone = Client(server, None, league.path)
    with server.http.stream("GET", f"/api/v1{league.path}/leaderboard/feed") as reply:
        assert reply.headers["access-control-allow-origin"] == "*"
        boards = (json.loads(line[5:]) for line in reply.iter_lines() if line.startswith("data:"))
        assert next(boards) == anyone.get("/leaderboard")
        gm.post("/entries", award(7, "Bryn", "renown"))
        assert next(boards) == anyone.get("/leaderboard")
        league.do("publish", published=False)
        assert list(boards) == []
