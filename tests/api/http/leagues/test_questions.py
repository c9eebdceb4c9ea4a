"""Anybody in a league can question any table's result."""

import pytest

from domain.league import appeals
from tests.api.http.leagues.harbour import evening, found, leave, make, march, page, season
from tests.api.http.leagues.test_closing import close, verifies
from tests.api.http.leagues.test_people import board
from tests.api.http.leagues.test_reported_seasons import report
from tests.api.http.leagues.test_signing_in import joined
from tests.support.server import checked, problem


@pytest.fixture
def club(harbour):
    league = harbour.league(None)
    season(league, points=[3, 1])
    harbour.on(10)
    return league, found(league, "Catan", "freeform"), found(league, "Rivals")


def asking(who, table, reason="Was it played?", **which):
    return who.request("POST", "/questions", {"campaign": table.id, "reason": reason, **which})


def ask(who, table, entry):
    return checked(asking(who, table, entry=entry), 201)["appeal"]


def erasing(who, appeal):
    return who.request("DELETE", f"/questions/{appeal}/reason")


def test_a_rivals_question_strikes_a_report_with_its_places(club, tmp_path):
    league, paper, rivals = club
    report(paper, march(3), Ann=1, Bo=2)
    rows = [{"player": "Bo", "place": 1}, {"player": "Cy", "place": 2}]
    entry = paper.do("report_session", title="At Mum's", played_on=march(4), rows=rows)["seq"]
    make(rivals, "Ash", "Di")
    di = rivals.invite("player", "Di").at(league)
    appeal = ask(di, paper, entry)

    assert [(a["seq"], a["question"]) for a in league.get("")["appeals"]] == [(appeal, True)]
    assert "Was it played?" in page(paper, f"/entries/{entry}")
    assert "Erase my reason" not in page(paper, f"/entries/{entry}")
    problem(paper.send("erase_text", entry=entry), "evidence_kept")
    assert "Mum" in page(league, "/desk")
    assert "Mum" not in f"{di.get('/questions')} {di.entries()} {page(di, '/questions')}"
    assert di.at(paper).request("GET", "/entries").status_code == 404

    league.server.on(27)
    close(league)
    assert board(league)[:2] == [(1, "Bo", 4), (2, "Ann", 3)]
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="Nobody saw it")
    assert board(league) == [(1, "Ann", 3), (2, "Bo", 1)]
    assert "struck from every board" in page(di, f"/questions?campaign={paper.id}&entry={entry}")
    [own] = di.get("/questions", mine=True)["questions"]
    assert (own["played_on"], own["struck"]) == (march(4), True)
    assert own["ruling"]["reason"] == "Nobody saw it"
    assert paper.at(league).get("/questions", mine=True)["questions"] == []

    for other in (paper.at(league), rivals.at(league), league):
        problem(erasing(other, appeal), "not_yours")
    problem(paper.request("DELETE", f"/appeals/{appeal}/reason"), "not_yours")
    checked(erasing(di, appeal), 204)
    assert "played?" not in f"{league.get('/questions')} {league.entries()}"
    verifies(tmp_path, league, paper, rivals)
    league.do("lift_strike", appeal=appeal, reason="A witness came")
    assert board(league)[0] == (1, "Bo", 4)


def test_questions_are_limited_by_who_asks(club, monkeypatch):
    league, paper, rivals = club
    nights = [report(paper, march(day), Ann=1) for day in (3, 4, 5, 6)]
    monkeypatch.setattr(appeals, "QUESTIONS_FROM_A_TABLE", 4)
    monkeypatch.setattr(appeals.limits, "OPEN_DISPUTES", 1)
    gm, player = rivals.at(league), rivals.invite("player", "Di").at(league)
    first, *_ = (ask(gm, paper, entry) for entry in nights[:3])
    problem(asking(gm, paper, entry=nights[0]), "already_appealed")
    problem(asking(gm, paper, entry=nights[3]), "too_many_questions")
    ask(player, paper, nights[0])
    problem(asking(player, paper, entry=nights[1]), "too_many_questions")

    person = joined(league, "Eve")
    checked(erasing(person, ask(person, paper, nights[0])), 204)
    ruling = paper.do("adjust", character="Ann", field="Score", by=1, reason="Cake")["seq"]
    paper.post("/appeals", {"entry": ruling, "reason": "The table's own list is not full"})
    league.do("rule_appeal", appeal=first, upheld=False, reason="It was")
    problem(asking(gm, paper, entry=nights[0]), "already_dismissed")


def test_only_what_the_boards_show_can_be_questioned(club):
    league, paper, rivals = club
    make(rivals, "Ash", "Di")
    rivals.post("/import", content=b"date,character,renown\n2025-03-03,Ash,7\n")
    [ruling] = evening(rivals, 11, Ash=2)
    asker = paper.at(league)
    for entry in (1, ruling, 999):
        problem(asking(asker, rivals, entry=entry), "unknown_session")
    problem(asking(asker, rivals), "unknown_session")
    reader = paper.post("/devices", {"scope": "read"})["token"]
    problem(asking(type(asker)(asker.server, reader, league.path), rivals, entry=1), "read_only")

    [row] = league.get("/leaderboard", board="people", season="Spring")["rows"]
    found = asker.get("/results", subject=row["subject"], campaign_id=rivals.id, season="Spring")
    imported, played = (
        checked(asking(asker, rivals, **{k: each[k] for k in ("entry", "played_on", "seat")}), 201)
        for each in found["results"]
    )
    verdict = {"upheld": True, "strike": True, "reason": "No"}
    problem(league.send("rule_appeal", **played, **verdict), "nothing_to_strike")
    league.do("rule_appeal", **imported, **verdict)
    assert board(league, "raw") == [(2,)]
    leave(paper)
    checked(paper.request("DELETE", f"/appeals/{played['appeal']}/reason"), 204)
