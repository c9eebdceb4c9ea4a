from tests.api.http.leagues.harbour import creating, gaining
from tests.api.web.people import party, win_loot
from tests.support.server import checked


def award(gm, name, by):
    return gm.do("adjust", character=name, field="renown", by=by, reason="Fame")["seq"]


def told(gm, **params):
    return [
        (
            each["number"],
            each["title"],
            {c["name"]: {g["field"]: g["by"] for g in c["gains"]} for c in each["characters"]},
            each["absent"],
        )
        for each in gm.get("/sessions", after=0, **params)["sessions"]
    ]


def test_sessions_have_their_attendance_and_gains_as_corrected(server):
    gm = server.campaign()
    party(gm, "Ash", "Bram")
    first = gm.do("start_session", title="One", played_on="2024-01-31")["seq"]
    slip = award(gm, "Ash", 5)
    gm.do("depart", character="Bram")
    second = gm.do("start_session", title="Two", absent=["Bram"])["seq"]
    award(gm, "Ash", 2)
    assert told(gm) == [
        (1, "One", {"Ash": {"renown": 5}, "Bram": {}}, []),
        (2, "Two", {"Ash": {"renown": 2}}, ["Bram"]),
    ]
    one = gm.get("/sessions")["sessions"][1]
    assert (one["played_on"], one["first"], one["last"]) == ("2024-01-31", first, second - 1)

    gm.do("start_session", title="A slip")
    gm.do("undo")
    moved = {"type": "adjust", "character": "Bram", "field": "renown", "by": 4, "reason": "Fame"}
    checked(gm.correct({slip: [moved]}), 201)
    assert told(gm) == [
        (1, "One", {"Ash": {}, "Bram": {"renown": 4}}, []),
        (2, "Two", {"Ash": {"renown": 2}}, ["Bram"]),
    ]
    checked(gm.correct({second: []}), 201)
    assert told(gm) == [(1, "One", {"Ash": {"renown": 2}, "Bram": {"renown": 4}}, [])]


def test_sessions_are_paged_either_way(server):
    gm = server.campaign()
    party(gm, "Ash")
    for _ in range(3):
        gm.do("start_session")
    win_loot(gm, "Ash", 1)

    def page(**params):
        found = gm.get("/sessions", limit=2, **params)
        return [each["number"] for each in found["sessions"]], found["next"]

    assert [page(), page(after=1), page(after=3)] == [([0, 1], 1), ([2, 3], None), ([], None)]
    assert page(newest_first=True) == ([3, 2], 2)
    assert page(newest_first=True, before=2) == ([1, 0], None)


def test_the_recap_of_a_crowd_ranks_the_leaders_and_those_who_came(server):
    gm, heroes = server.campaign(), [f"Hero {n}" for n in range(51)]
    gm.post("/entries/batch", {"commands": [creating(hero, f"{hero}'s") for hero in heroes]})
    gm.post("/entries/batch", {"commands": [gaining(h, 100 - n) for n, h in enumerate(heroes)]})
    gm.do("start_session", present=["Hero 30", "Hero 50"])
    award(gm, "Hero 50", 15)
    gm.do("retire", character="Hero 40")
    told, _, standings = gm.request("GET", "/sessions/1/recap").text.partition("## Standings")
    assert "| Hero 40 | retired | no | yes |".lower() in told.lower()
    rows = [line.split(" | ") for line in standings.splitlines() if "Hero" in line]
    assert [(row[0], row[2]) for row in rows] == [
        *((f"| {n + 1}", f"Hero {n}") for n in range(10)),
        ("| 31", "Hero 30"),
        ("| 36", "Hero 50"),
    ]
