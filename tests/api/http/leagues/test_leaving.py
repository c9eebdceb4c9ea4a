"""A group that leaves after a season's last day stays in that season."""

import pytest

from infra.app.leagues import seasons as closing
from tests.api.http.leagues.harbour import (
    Harbour,
    bring,
    evening,
    found,
    gain,
    gaining,
    leave,
    make,
    opened,
    rows,
    scores,
    season,
)
from tests.api.http.leagues.laptop import play, sends
from tests.api.http.leagues.test_closing import accept, close, pending, verifies, verify
from tests.support.server import problem

SPRING = {"season": "Spring"}


@pytest.fixture
def finished(harbour, league):
    """On the day after Spring's last: a campaign, and the entry that gave Ivo 8."""
    season(league)
    season(league, name="Year", ends=31)
    gm = found(league)
    make(gm, "Ivo", "Pia")
    [entry] = evening(gm, 18, Ivo=8)
    harbour.on(21)
    return gm, entry


def test_the_season_stays_as_it_was_on_leaving(harbour, league, finished, tmp_path):
    gm, entry = finished
    leave(gm)
    assert league.entries()[-1]["text"] == "Tuesdays left. It stays in Spring."
    assert gm.correct({entry: [gaining("Ivo", 80)]}).status_code == 201
    gm.do("rename", character="Ivo", name="Private")
    bring(harbour.league(), gm)
    evening(gm, 22, Private=5)

    def check(league):
        assert rows(league, "player", "character", "score", **SPRING) == [("Pia", "Ivo", 8)]
        behind = opened(league, rows(league, **SPRING)[0], **SPRING)
        assert (behind["characters"], behind["sources"]) == (["Ivo"], {"rulings": 8})
        assert (behind["waiting"], pending(league)) == (0, [])
        assert rows(league) == rows(league, season="Year") == []

    check(league)
    assert league.at(gm).request("GET", "/party").status_code == 404
    harbour.rebuild()
    check(league)
    with Harbour(tmp_path, str(tmp_path / "other.db")) as other:
        other.on(28)
        moved = league.via(other)
        moved.token = other.restore(league.get("/export"))
        moved.refused("campaign_elsewhere", "close_season", **SPRING)
        other.restore(gm.get("/export"))
        check(moved)
    harbour.on(28)
    assert close(league)["text"] == "Spring closed, with 1 campaign on record."
    check(league)
    verifies(tmp_path, league, gm)


def test_coming_back_moves_no_finished_season_until_it_is_accepted(
    harbour, league, finished, tmp_path
):
    gm, entry = finished
    leave(gm)
    assert gm.correct({entry: [gaining("Ivo", 80)]}).status_code == 201
    bring(league, gm)
    assert (scores(league, **SPRING), scores(league, season="Year")) == ({"Ivo": 8}, {"Ivo": 80})
    assert gm.correct({entry: [gaining("Ivo", 50)]}).status_code == 201
    gm.do("start_session", played_on="2025-03-19")
    gain(gm, "Ivo", 2)
    leave(gm)
    assert scores(league, **SPRING) == {"Ivo": 8}
    bring(league, gm)
    harbour.rebuild()
    assert scores(league, **SPRING) == {"Ivo": 8}
    assert [each["through"] for each in pending(league)] == [gm.seq]
    assert accept(league, gm).status_code == 201
    assert scores(league, **SPRING) == {"Ivo": 52}
    assert gm.correct({entry: []}).status_code == 201
    harbour.on(28)
    close(league)
    assert scores(league, **SPRING) == {"Ivo": 52}
    verifies(tmp_path, league, gm)


def test_a_season_that_is_lengthened_counts_a_returned_groups_play(league, finished):
    gm, _ = finished
    leave(gm)
    bring(league, gm)
    terms = {"starts": "2025-03-02", "ends": "2025-03-25"}
    league.do("amend_season", **SPRING, **terms, reason="One more week")
    evening(gm, 21, Ivo=2)
    assert scores(league, **SPRING) == {"Ivo": 10}


def test_leaving_on_the_last_day_is_leaving_the_season(harbour, league, finished):
    harbour.on(20, hour=23)
    leave(finished[0])
    assert rows(league, **SPRING) == []
    harbour.on(28)
    assert close(league)["text"] == "Spring closed, with 0 campaigns on record."


def test_leaving_is_no_way_round_the_organiser(harbour, league, finished, tmp_path):
    gm, entry = finished
    appeal = gm.post("/appeals", {"entry": entry, "reason": "Too much"})["appeal"]
    harbour.on(28)
    gm.correct(
        {entry - 1: [{"type": "start_session", "played_on": "2025-03-18"}, gaining("Ivo", 3)]}
    )
    leave(gm)
    size = gm.seq
    gm.do("free_roll", dice="1d6")
    [seen] = league.get("/flags", **SPRING)["campaigns"]
    assert (seen["campaign"], seen["through"]) == ("Tuesdays", size)
    assert league.get("/flags")["campaigns"] == []

    assert [each["through"] for each in pending(league)] == [size]
    problem(accept(league, gm, through=size + 1), "unknown_entry")
    assert accept(league, gm).status_code == 201
    assert scores(league, **SPRING) == {"Ivo": 11}
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="It was")
    adjusting = {"campaign": gm.id, "character": "Ivo", "by": -1, "reason": "Rude"}
    league.do("adjust_score", **adjusting, **SPRING)
    league.refused("campaign_left", "adjust_score", **adjusting, season="Year")
    assert scores(league, **SPRING) == {"Ivo": 2}
    notices = league.get("/notices", **SPRING)["notices"]
    assert [each["kind"] for each in notices] == ["revision", "strike", "adjustment"]
    close(league)
    assert scores(league, **SPRING) == {"Ivo": 2}
    verifies(tmp_path, league, gm)


def test_an_exclusion_takes_it_out_until_it_comes_back(league, finished):
    gm, _ = finished
    leave(gm)
    league.do("exclude_campaign", campaign=gm.id, reason="Cheats")
    league.do("lift_exclusion", campaign=gm.id, reason="Forgiven")
    assert rows(league, **SPRING) == []
    bring(league, gm)
    assert scores(league, **SPRING) == scores(league, season="Year") == {"Ivo": 8}


def test_a_closing_must_take_the_log_as_it_was_on_leaving(
    harbour, league, finished, tmp_path, monkeypatch
):
    gm, entry = finished
    leave(gm)
    harbour.on(28)
    take = closing.take
    monkeypatch.setattr(closing, "take", lambda *arguments: take(*arguments, entry - 1))
    close(league)
    status, output = verify(tmp_path, league, gm)
    assert status == 1 and "not of its leaving" in output


def test_an_outside_group_stays_too(harbour, league, group, laptop, tmp_path):
    play(group, 18, Ash=8)
    harbour.on(21)
    laptop.on(21)
    leave(group)
    evening(group, 21, Ash=5)
    sends(group)
    assert league.get("")["campaigns"][0]["status"] == "left"
    assert (scores(league, **SPRING), rows(league)) == ({"Ash": 8}, [])
    harbour.on(28)
    close(league)
    assert scores(league, **SPRING) == {"Ash": 8}
    verifies(tmp_path, league, group)
