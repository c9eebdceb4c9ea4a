"""A list that ends within a tie says how many more are tied."""

import re
from html import unescape

from tests.api.http.leagues.harbour import found, season
from tests.api.http.play import award, batch, hero
from tests.support.server import checked


def page(client, path=""):
    headers = {"Authorization": f"Bearer {client.token}"}
    reply = client.server.http.get(client.path + path, headers=headers)
    assert reply.status_code == 200
    return unescape(reply.text)


def preview(league, path=""):
    return re.search(r'og:description" content="(.*)"', page(league, path))[1]


def seat(gm, *gains):
    """A player for each gain, over the 10 RENOWN that everyone starts with."""
    made = [hero(f"Hero {n}", f"Player {n}") for n in range(len(gains))]
    checked(
        batch(gm, *made, *(award(by, f"Hero {n}", "renown") for n, by in enumerate(gains))), 201
    )


def test_every_top_few_counts_the_rest_of_a_long_tie(harbour, league):
    season(league)
    league.do("publish")
    harbour.on(3)
    for count in (13, 20, 20):
        gm = found(league)
        gm.do("start_session")
        seat(gm, *[5] * count, 1)
    gm.do("start_session")
    assert "and 8 more tied on 15" in page(gm)
    assert "Not drawn: 14 more tied" in page(gm, "/characters/Hero 0")

    pages = [league.get("/leaderboard", limit=limit) for limit in (52, 53, 54, 56)]
    assert [each["more_tied"] for each in pages] == [1, 0, 2, 0]
    assert league.get("/leaderboard", limit=1, after=pages[1]["next"])["more_tied"] == 2

    harbour.on(28)
    league.do("close_season", season="Spring")
    assert preview(league).endswith("and 47 more tied")
    assert " and 49 more</b>" in page(league)
    assert "Not drawn: 48 more tied" in page(league)
    for path, more in (("", 3), ("/screen", 43), ("/embed", 43)):
        assert f"and {more} more tied on 5" in page(league, path)
