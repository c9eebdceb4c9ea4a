"""A report is no cheat in itself, and no way round the referee."""

import pytest

from projections.league.flags import NOT_BY_DICE
from projections.league.windfalls import OVERSTATED
from tests.api.http.leagues.harbour import evening, found, make, march, page, season
from tests.api.http.leagues.test_cheats import club, coles, only_flag, raised
from tests.api.http.leagues.test_reported_seasons import report
from tests.support.server import checked


def gained(day, name="Cole", **changes):
    rows = [{"character": name, "changes": changes}]
    return {"type": "report_session", "played_on": march(day), "rows": rows}


@pytest.mark.parametrize("field", ["renown", "loot"])
def test_a_lavish_report_stands_out_at_a_table_that_plays_on_the_ledger(harbour, field):
    league, sly, _ = club(harbour)
    harbour.on(9)
    sly.post("/entries", gained(6, renown=25, loot=6))
    assert raised(league) == {}

    seq = sly.post("/entries", gained(7, **{field: 1000}))["seq"]
    assert seq in only_flag(league, NOT_BY_DICE)["entries"]
    before = coles(league, season="Spring")
    assert list(before["not_by_dice_sources"]) == [OVERSTATED]
    if field == "renown":
        assert (before["not_by_dice"], before["sources"]["reports"]) == (900, 1025)
    else:
        evening(sly, 10)
        sly.do("enter_dungeon", dungeon="A hole", reward=0)
        for type in ("finish_dungeon", "begin_recovery"):
            sly.do(type)
        sly.do("buy_renown", character="Cole", renown=50)
        after = coles(league, season="Spring")
        assert after["score"] > before["score"] and after["not_by_dice"] == before["not_by_dice"]
        assert seq in only_flag(league, NOT_BY_DICE)["entries"]


def test_a_paper_table_is_not_flagged_for_a_good_night_or_a_mended_slip(harbour):
    league, *_ = club(harbour)
    paper = found(league, "Paper")
    make(paper, "Dot", "Di")
    harbour.on(9)
    for day, renown in ((6, 12), (7, 40), (8, 2)):
        seq = paper.post("/entries", gained(day, "Dot", renown=renown, loot=4))["seq"]
    checked(paper.correct({seq: [gained(8, "Dot", renown=32, loot=9)]}), 201)
    assert raised(league) == {}

    paper.post("/entries", gained(9, "Dot", renown=1000))
    assert list(raised(league)["Paper"]) == ["Score for each date"]


def test_a_season_by_place_compares_no_scores_and_shows_who_sat_how_often(harbour):
    league = harbour.league(None)
    season(league)
    harbour.on(9)
    for name, score in (("Chess", 1), ("Go", 2), ("Canasta", 5000)):
        gm = found(league, name, "freeform")
        for day in (3, 4, 5):
            rows = [{"player": "Ann", "changes": {"Score": score}}, {"player": "Bo"}]
            gm.do("report_session", played_on=march(day), rows=rows)
    report(gm, march(5), Bo=1, Ann=2, Ghost=3, Shade=4, Wisp=5)

    assert raised(league) == raised(league, None) == {}
    told = "4 sessions on 3 dates, 4 of them reported. Up to 5 players at the table, and 3 players"
    assert told in page(league, "/desk")
    measures = league.get("/flags", season="Spring")["campaigns"][-1]["measures"]
    assert [(m["value"], m["median"]) for m in measures if m["name"] == "Largest table"] == [(5, 2)]
