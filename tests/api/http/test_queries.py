"""Searching the log, and the views at any entry."""

from domain.pending_history import SNAPSHOT_EVERY
from tests.api.http.play import ROLL, award, batch, gift, seqs
from tests.support.server import checked, problem


def test_filters_combine(gm):
    session = {"type": "start_session"}
    checked(batch(gm, award(5), session, gift(1), award(1, "Bryn"), session, award(1), ROLL), 201)
    assert seqs(gm.entries(type="adjust")) == [4, 7, 9]
    assert seqs(gm.entries(type="ADJUST")) == [4, 7, 9]
    assert seqs(gm.entries(type="session_started")) == [5, 8]
    assert gm.request("GET", "/entries", type="a_just").json()["suggestion"] == "adjust"
    assert seqs(gm.entries(character="bryn")) == [3, 6, 7]
    assert seqs(gm.entries(character="character-3")) == [3, 6, 7]
    assert seqs(gm.entries(session=0)) == [1, 2, 3, 4]
    assert seqs(gm.entries(session=1, character="Bryn", type="adjust")) == [7]
    unknown = problem(gm.request("GET", "/entries", character="Brin"), "unknown_character", 404)
    assert unknown["suggestion"] == "Bryn"


def test_cursors_page_both_ways(gm):
    checked(batch(gm, *[award(1), award(1, "Bryn")] * 4), 201)

    def pages(cursor, start, **params):
        while start is not None:
            page = gm.get("/entries", limit=2, character="Ash", **{cursor: start}, **params)
            yield seqs(page["entries"])
            start = page.get("next")

    assert list(pages("after", 0)) == [[2, 4], [6, 8], [10]]
    assert list(pages("before", 99, newest_first=True)) == [[10, 8], [6, 4], [2]]
    assert gm.get("/entries", after=99) == {"entries": []}
    for bad in ({"limit": 0}, {"limit": 1001}, {"after": -1}, {"after": 2**70}, {"type": "%"}):
        problem(gm.request("GET", "/entries", **bad), "malformed", 422)


def test_a_past_view_is_what_was_shown_then(gm):
    shown = {}

    def look():
        shown[gm.seq] = gm.get("/party"), gm.get("/leaderboard"), gm.character("Ash")

    def cross(snapshot):
        checked(batch(gm, *[award(1, field="renown")] * (snapshot - 2 - gm.seq)), 201)
        for _ in range(3):
            gm.post("/entries", award(1))
            look()

    look()
    cross(SNAPSHOT_EVERY)
    checked(gm.correct({4: [award(50, "Bryn", "renown")]}), 201)
    look()
    cross(2 * SNAPSHOT_EVERY)
    checked(gm.correct({SNAPSHOT_EVERY: []}), 201)
    look()
    gm.do("undo")
    look()
    assert [ash["loot"] for _, _, ash in shown.values()] == [0, 1, 2, 3, 3, 4, 5, 6, 5, 6]
    for at, then in shown.items():
        now = gm.get("/party", at=at), gm.get("/leaderboard", at=at), gm.character("Ash", at=at)
        assert now == then


def test_a_past_view_has_its_bounds(gm):
    problem(gm.request("GET", "/party", at=4), "unknown_entry", 404)
    problem(gm.request("GET", "/party", at=0), "malformed", 422)
    problem(gm.request("GET", "/characters/Bryn", at=2), "unknown_character", 404)
    gm.do("rename", character="Ash", name="Cinder")
    assert gm.character("Cinder", at=3)["name"] == "Ash"
