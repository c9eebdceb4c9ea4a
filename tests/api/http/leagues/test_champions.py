"""What is kept of a season: its champions, and its tables for a spreadsheet."""

import csv

from tests.api.http.leagues.harbour import found, march, page, season
from tests.api.http.leagues.test_reported_seasons import report
from tests.support.server import Client


def titles(reader):
    return [
        (each["season"], each["board"], sorted((w["name"], w["score"]) for w in each["winners"]))
        for each in reader.get("/champions")["champions"]
    ]


def test_champions_are_kept_season_by_season(harbour):
    league = harbour.league("freeform")
    gm, public = found(league, game="freeform"), Client(harbour, None, league.path)
    season(league, 2, 3, "Winter", deadline=march(3))
    harbour.on(3)
    gained = [{"player": who, "changes": {"Score": n}} for who, n in (("Ann", 9), ("Bo", 2))]
    gm.do("report_session", rows=gained)
    assert titles(league) == []
    league.do("close_season", season="Winter")
    winter = "Winter", "players", [("Ann", 9)]

    league.do("add_person", name="Beatrice")
    league.do("link_seat", person="Beatrice", campaign=gm.id, player="Bo")
    season(league, 4, 5, deadline=march(5), points=[3, 2])
    harbour.on(5)
    report(gm, march(5), Ann=1, Bo=1)
    assert "Beatrice 2.5 points" in page(league, "/desk/close?season=Spring")
    league.do("close_season", season="Spring")
    assert titles(league) == [("Spring", "people", [("Ann", 2.5), ("Beatrice", 2.5)]), winter]
    assert public.request("GET", "/champions").status_code == 401

    league.do("publish")
    league.do("adjust_score", person="Beatrice", season="Spring", by=1, reason="Play-off")
    assert titles(public) == [("Spring", "people", [("Beatrice", 3.5)]), winter]
    gm.do("rename_player", player="Ann", name="Annie")
    assert "Champions Spring Beatrice 3.5 points Winter Annie 9 Score" in page(league)


def test_a_season_downloads_as_tidy_tables(harbour):
    league = harbour.league(None)
    gm = found(league, "=Catan", "freeform")
    season(league, points=[3, 1], best_results=1)
    for name in ("@Ann", "Zed"):
        league.do("add_person", name=name)
    harbour.on(6)
    first, second = report(gm, march(3), Ann=1, Bo=2), report(gm, march(4), Ann=2, Bo=1, Cy=3)
    league.do("link_seat", person="@Ann", campaign=gm.id, player="Ann")

    def table(name, *columns):
        text = gm.at(league).request("GET", f"/{name}.csv", season="Spring").content
        lines = csv.DictReader(text.decode("utf-8-sig").splitlines())
        return [" ".join(line[column] or "-" for column in columns) for line in lines]

    assert table("results", "played_on", "person", "place", "field", "points", "counts") == [
        "2025-03-03 '@Ann 1 2 3 yes",
        "2025-03-03 Bo 2 2 1 no",
        "2025-03-04 Bo 1 3 3 yes",
        "2025-03-04 '@Ann 2 3 1 no",
        "2025-03-04 Cy 3 3 0 yes",
    ]
    sessions = {f"'=Catan {seq} yes" for seq in (first, second)}
    assert set(table("results", "campaign", "entry", "reported")) == sessions
    assert table("people", "person", "rank", "score", "results", "dates") == [
        "'@Ann 1 3 2 2",
        "Bo 1 3 2 2",
        "Cy 3 0 1 1",
        "The GM of =Catan - - 0 2",
        "Zed - - 0 0",
    ]
    assert table("attendance", "kind") == [*["played"] * 2, "ran", *["played"] * 3, "ran"]
    assert set(table("attendance", "person_id")) < set(table("people", "person_id"))
    assert "reported" in page(league, "/results?subject=@Ann&season=Spring")
