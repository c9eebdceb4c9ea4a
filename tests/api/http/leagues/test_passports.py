"""A person's page, what a link would move, and changing or erasing their name."""

import io
import re
import zipfile
from html import unescape

import pytest

from tests.api.http.journeys.club import all_verify, send
from tests.api.http.leagues.harbour import Harbour, evening, found, leave, make, page, rows, season
from tests.api.http.leagues.test_closing import close
from tests.api.http.leagues.test_people import add, board, link, two_tables
from tests.api.http.leagues.test_signing_in import joined, seat, wall
from tests.support.server import Client, checked, problem


def fetch(who, path):
    headers = {"Authorization": f"Bearer {who.token}"} if who.token else {}
    return who.server.http.get(path, headers=headers | {"Accept": "text/html"})


def links(who, path):
    main = fetch(who, path).raise_for_status().text.partition("<main")[2]
    found = (unescape(each) for each in re.findall(r'(?:href|hx-get)="([/?][^"#]*)', main))
    return {path.partition("?")[0] + each if each[0] == "?" else each for each in found}


def moves(league, type, **fields):
    reply = league.request("POST", "/entries", {"type": type, **fields}, dry_run=True)
    found = checked(reply, 200).get("scores", ())
    return sorted((m["person"], m.get("was", -1), m.get("now", -1)) for m in found)


def test_a_dry_run_gives_the_scores_that_a_link_or_a_merge_then_makes(league):
    east, west = two_tables(league, cap=10)
    evening(east, 3, Ash=8, Bryn=3)
    evening(west, 3, Wren=7, Cole=4)
    sam, before = add(league, "Sam"), board(league)
    annie = {"campaign": west.id, "player": "Annie"}

    assert moves(league, "unlink_seat", **annie) == [("Ann Lee", 10, 8), ("Annie", -1, 7)]
    assert moves(league, "link_seat", person=sam, **annie) == [("Ann Lee", 10, 8), ("Sam", -1, 7)]
    assert board(league) == before
    link(league, sam, west, "Annie")
    league.do("adjust_score", person=sam, season="Spring", by=100, reason="Tidied up")
    merge = {"person": sam, "into": "Ann Lee"}
    assert moves(league, "merge_people", **merge) == [("Ann Lee", 8, 110), ("Sam", 107, -1)]
    league.do("merge_people", **merge)
    assert board(league)[0] == (1, "Ann Lee", 110)
    assert moves(league, "unmerge_person", person=sam) == [("Ann Lee", 110, 8), ("Sam", -1, 107)]
    league.server.on(27)
    close(league)
    assert moves(league, "unmerge_person", person=sam) == []


def test_a_passport_is_paged_and_leads_only_where_its_reader_may_go(league):
    east, west = two_tables(league, points=[3, 1], best_results=2)
    for day in (3, 4, 5):
        evening(east, day, Ash=1 + day % 2, Bryn=2 - day % 2)
    evening(west, 6, Wren=1, Cole=2)
    league.do("adjust_score", person="Ann Lee", season="Spring", by=2, reason="Tidied up")
    send(league, "Wren", west, east)

    own = league.get("/results", subject="Ann Lee", season="Spring", limit=3)
    rest = league.get("/results", subject=own["id"], season="Spring", before=own["earlier"])
    assert (own["rank"], own["score"], rest["earlier"]) == (1, 8, None)
    assert [(r["points"], r["counts"]) for r in rest["results"] + own["results"]] == [
        *((2, True), (3, True), (1, False), (3, True), (1, False))
    ]
    assert {(c["name"], c["campaign"]) for c in own["characters"]} == {
        *(("Ash", "East"), ("Wren", "East"))
    }
    path = f"{league.path}/results?subject={own['id']}&season=Spring"
    cy = west.invite(player="Cy")
    for reader, tables in ((league, {east, west}), (cy, {west}), (joined(league, "Di"), set())):
        found = links(reader, path)
        assert {t for t in (east, west) if any(f"{t.path}/log" in u for u in found)} == tables
        assert {fetch(reader, each).status_code for each in found} == {200}
    leave(west)
    assert {fetch(league, each).status_code for each in links(league, path)} == {200}

    [bo] = (row for row in rows(league, board="people") if row["person"] == "Bo")
    seated = page(league, f"/results?subject={bo['subject']}&campaign_id={east.id}")
    assert "A seat at East Bo" in seated and "Characters" not in seated
    league.do("publish")
    assert fetch(Client(league.server, None), path).status_code == 401
    assert fetch(east, f"{league.path}/roster").status_code == 403


def test_a_new_name_is_everywhere_and_only_its_owner_or_the_organiser_gives_it(league):
    east, west = two_tables(league)
    ann = joined(league, code=wall(league, person="Ann Lee", uses=1)["code"])
    evening(east, 3, Ash=9)
    evening(west, 4, Wren=1)
    league.do("adjust_score", person=ann.person, season="Spring", by=2, reason="Tidied up")
    league.server.on(27)
    close(league)
    other = joined(league, "Di")
    problem(other.send("rename_person", person=ann.person, name="X"), "not_yours", 403)
    problem(other.send("erase_text", person=ann.person), "not_yours", 403)
    problem(other.send("erase_text", entry=2), "not_yours", 403)

    [own] = (each for each in links(ann, league.path) if f"?subject={ann.person}" in each)
    assert "Change the name…" in fetch(ann, own).text
    assert "Change the name…" not in fetch(other, own).text
    ann.do("rename_person", person=ann.person, name="Cy")
    assert board(league)[0] == (1, "Cy", 12)
    closed = rows(league, "campaign", "player", "score", season="Spring")
    assert {("East", "Cy", 9), ("West", "Cy (2)", 1), ("West", "Cy", 0)} < set(closed)
    assert "The score of Cy in" in league.get("/notices", season="Spring")["notices"][0]["text"]
    assert "Ann" not in str(league.entries())
    hits = [[e["text"] for e in league.get("/entries", q=q)["entries"]] for q in ("cy", "ann")]
    assert "A seat at West now counts for Cy." in hits[0] and hits[1] == []
    all_verify(league, east, west)


@pytest.mark.parametrize("name", ["[Erased]", "person-12", "seat_0123456789ab", f"text:{'a' * 64}"])
def test_a_name_cannot_pass_for_anything_else(league, name):
    league.refused("reserved_name", "add_person", name=name)
    league.refused("reserved_name", "rename_person", person=add(league, "Ann"), name=name)
    joining = {"code": wall(league)["code"], "name": name}
    problem(Client(league.server, None).request("POST", "/join", joining), "reserved_name")


def test_an_erased_name_is_in_no_reply_export_or_byte(tmp_path):
    with Harbour(tmp_path, str(tmp_path / "ledger.db")) as harbour:
        season(league := harbour.league())
        tables = east, west, north = [found(league, name) for name in ("East", "West", "North")]
        own, double = joined(league, "Xylo First"), add(league, "Xylo Double")
        make(east, "Ash", "Xylo East")
        make(west, "Wren", "Xylo West")
        make(west, "Cole", "Cy")
        for name in ("Xylo Chair", "Xylo Chaired"):
            checked(north.request("POST", "/name", {"name": name}), 204)
        link(league, own.person, east, "Xylo East")
        link(league, double, west, "Xylo West")
        link(league, double, north, "GM")
        seat(own, east).do("rename_player", player="Xylo East", name="Xylo Seated")
        evening(east, 3, Ash=5)
        evening(west, 4, Wren=1)
        send(league, "Ash", east, north)
        league.do("adjust_score", person=double, season="Spring", by=2, reason="Tidied up")
        league.do("rename_person", person=double, name="Xylo Later")
        harbour.on(27)
        close(league)
        league.do("merge_people", person=double, into=own.person)
        league.do("rename_person", person=own.person, name="Xylo Last")
        leave(west)
        west.do("archive")

        def everything():
            reads = [
                (league, path)
                for path in (
                    *(
                        "/people",
                        "/members",
                        "/entries",
                        "/entries?q=xylo",
                        "/notices?season=Spring",
                    ),
                    *(f"/results?subject={id}&season=Spring" for id in (own.person, double)),
                    *(f"/leaderboard?board={b}&season=Spring" for b in ("people", "players")),
                    "/leaderboard.csv?board=people",
                )
            ] + [(t, p) for t in tables for p in ("/entries", "/entries?q=xylo", "/members")]
            seen = [who.request("GET", path).raise_for_status().content for who, path in reads]
            pages = ("", "/roster", "/log", "/people", f"/results?subject={own.person}")
            seen += [page(league, path).encode() for path in pages]
            for who in (league, *tables):
                export = zipfile.ZipFile(io.BytesIO(who.request("GET", "/export").content))
                seen += map(export.read, export.namelist())
            return seen + [file.read_bytes() for file in tmp_path.glob("ledger.db*")]

        assert sum(b"xylo" in each.lower() for each in everything()) > 20
        own.do("erase_text", person=own.person)

        assert [nth for nth, each in enumerate(everything()) if b"xylo" in each.lower()] == []
        assert board(league) == [(1, "[erased]", 5), (2, "[erased]", 3), (3, "Cy", 0)]
        league.refused("name_erased", "rename_person", person=own.person, name="Back")
        league.refused("nothing_to_erase", "erase_text", person=own.person)
        all_verify(league, *tables)


def test_a_player_of_paper_slips_has_one_name_on_their_passport(harbour):
    paper = found(league := harbour.league("freeform"), "Paper", "freeform")
    paper.do("report_session", rows=[{"player": "Annie", "place": 1}, {"player": "Bo", "place": 2}])
    link(league, ann := add(league, "Ann"), paper, "Annie")
    league.do("rename_person", person=ann, name="Anne")
    assert [c["name"] for c in league.get("/results", subject=ann)["characters"]] == ["Anne"]
    league.do("erase_text", person=ann)
    assert "Characters [erased] at Paper" in page(league, f"/results?subject={ann}")
    assert "Ann" not in str(paper.entries())


def test_a_league_cannot_erase_whoever_sat_down_after_a_table_left(league):
    east, _ = two_tables(league)
    leave(east)
    make(east, "Dale", "Di")
    link(league, add(league, "Nobody"), east, "Di")
    league.do("erase_text", person="Nobody")
    league.do("rename_person", person="Ann Lee", name="Anne")
    assert [east.character(name)["player"] for name in ("Dale", "Ash")] == ["Di", "Ann"]
