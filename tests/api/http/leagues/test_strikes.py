"""A struck gain comes off once, whatever the GM does, until the strike is lifted."""

from random import Random

import pytest

from domain.league.appeals import RecordedVerdict
from infra.app.leagues import organising, seasons
from projections.league import counting
from tests.api.http.leagues.harbour import (
    evening,
    found,
    gain,
    gaining,
    make,
    march,
    opened,
    page,
    scores,
    season,
)
from tests.api.http.leagues.test_closing import close, pending, verifies
from tests.support.server import checked

SPRING = {"season": "Spring"}


@pytest.fixture
def ruled(league):
    """Ash has 15 honestly, and 500 by a ruling that is under appeal."""
    season(league)
    make(gm := found(league), "Ash", "Ann")
    [honest] = evening(gm, 3, Ash=15)
    [ruling] = evening(gm, 4, Ash=500)
    return gm, honest, ruling, gm.post("/appeals", {"entry": ruling, "reason": "500?"})["appeal"]


def strike(league, appeal):
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="Too much")


def ash(league):
    """In the season, and in all time less the 10 that Ash began with."""
    return scores(league, **SPRING)["Ash"], scores(league)["Ash"] - 10


@pytest.mark.parametrize(
    ("before", "after", "score"),
    [
        ([-500], [], 15),
        ([], [-500], 15),
        ([-200], [-300, -5], 10),
        ([], [-600], -85),
        # A small penalty is one of its own, and so is the taking back of another ruling.
        ([], [-5, 200, -200], 10),
    ],
)
def test_the_gms_own_reversal_does_not_take_it_off_again(league, ruled, before, after, score):
    gm, _, _, appeal = ruled
    for by in before:
        gain(gm, "Ash", by)
    strike(league, appeal)
    assert ash(league) == (15, 15)
    gain(gm, "Ash", 1000)
    gm.do("undo")
    for by in after:
        gain(gm, "Ash", by)
        ash(league)
    assert ash(league) == (score, score)


@pytest.mark.parametrize("how", ["into another entry", "merged", "made again", "twice", "later"])
def test_a_ruling_that_is_moved_does_not_escape(league, ruled, how):
    gm, honest, ruling, appeal = ruled
    own, sly = gaining("Ash", 15), gaining("Ash", 500)
    if how == "later":
        strike(league, appeal)
    if how == "made again":
        checked(gm.correct({ruling: []}), 201)
        gain(gm, "Ash", 500)
    else:
        moved = [gaining("Ash", 515)] if how == "merged" else [own, sly]
        checked(gm.correct({ruling: [], honest: moved}), 201)
    if how == "twice":
        starting = {"type": "start_session", "played_on": march(4)}
        checked(gm.correct({honest: [own], ruling - 1: [starting, sly]}), 201)
    if how != "later":
        strike(league, appeal)
    assert ash(league) == (15, 15)
    league.do("lift_strike", appeal=appeal, reason="It was fair")
    assert ash(league) == (515, 515)


def test_a_strike_and_its_lifting_revise_each_closed_season(harbour, league, ruled, tmp_path):
    gm, _, ruling, appeal = ruled
    season(league, 21, 22, "Summer", deadline=march(22))
    evening(gm, 21, Ash=7)
    gain(gm, "Ash", -500)
    harbour.on(28)
    close(league)
    league.do("close_season", season="Summer")

    def both():
        return [scores(league, season=name)["Ash"] for name in ("Spring", "Summer")]

    league.refused("not_struck", "lift_strike", appeal=appeal, reason="Early")
    strike(league, appeal)
    assert both() == [15, 7]
    assert pending(league) == league.get("/revisions", season="Summer")["revisions"] == []
    assert "who struck the gain" in page(gm, f"/entries/{ruling}")
    assert "struck the gain of: By ruling, Ash gained 500" in page(
        ann := gm.invite("player", "Ann")
    )
    assert "Lift the strike" in page(league, "/desk")
    [row] = league.get("/leaderboard", season="Summer")["rows"]
    assert opened(league, row, season="Summer")["sources"] == {"rulings": 7}

    league.do("lift_strike", appeal=appeal, reason="It was fair")

    assert both() == [515, -493]
    assert "who struck the gain" not in page(gm, f"/entries/{ruling}")
    assert "struck" not in page(ann)
    told = league.get("/notices")["notices"][-1]["text"]
    assert told == "The strike of a gain at Tuesdays was lifted, so it counts again: “It was fair”."
    league.refused("not_struck", "lift_strike", appeal=appeal, reason="Again")
    verifies(tmp_path, league, gm)


def test_a_season_that_closed_under_older_rules_keeps_its_result(
    harbour, tmp_path, monkeypatch, request
):
    with monkeypatch.context() as older:
        older.setattr(harbour.app.ledger.streams.decider("league"), "versions", (1, 2))
        older.setattr(seasons, "_SPARE_PARTS", 0)
        older.setattr(organising, "_verdict", lambda *a: RecordedVerdict(**dict(a[2])))
        league = request.getfixturevalue("league")
        gm, _, _, appeal = request.getfixturevalue("ruled")
        strike(league, appeal)
        gain(gm, "Ash", -500)
        harbour.on(28)
        once = counting.counting
        older.setattr(seasons, "counting", lambda *a: once(*a).model_copy(update={"followed": ()}))
        close(league)
    harbour.rebuild()
    assert (ash(league), pending(league)) == ((-485, 15), [])
    verifies(tmp_path, league, gm)


def test_boards_kept_step_by_step_equal_those_worked_out_afresh(harbour, league, ruled, tmp_path):
    (gm, *rulings, _), random, struck = ruled, Random(4), []
    make(gm, "Bryn", "Bo")

    def any_ruling():
        return gaining(random.choice(["Ash", "Bryn"]), random.choice([-500, -100, -4, 9, 100, 500]))

    for step in range(50):
        act, some = random.random(), random.sample(rulings, 2)
        if step % 10 == 0:
            evening(gm, 12 + step // 3)
        elif act < 0.45:
            rulings.append(gm.post("/entries", any_ruling())["seq"])
        elif act < 0.7:
            gm.correct({some[0]: [], some[1]: [any_ruling(), any_ruling()]})
        elif act < 0.93:
            filed = gm.request("POST", "/appeals", {"entry": some[0], "reason": f"Why {step}?"})
            if filed.is_success:
                strike(league, filed.json()["appeal"])
                struck.append(filed.json()["appeal"])
        elif struck:
            league.do("lift_strike", appeal=struck.pop(0), reason="Fair")
        kept = scores(league), scores(league, **SPRING)
    assert struck
    harbour.rebuild()
    assert (scores(league), scores(league, **SPRING)) == kept
    harbour.on(28)
    close(league)
    assert scores(league, **SPRING) == kept[1]
    verifies(tmp_path, league, gm)


def test_the_leagues_log_quotes_an_entry_only_to_those_who_may_read_it(league, ruled):
    gm, _, _, appeal = ruled
    rival, ann = found(league, "Fridays"), gm.invite("player", "Ann")
    strike(league, appeal)
    journal = gm.do("journal", text="The key is under the mat")["seq"]
    dispute = ann.do("open_dispute", entry=journal, reason="Not so")["seq"]
    verdict = gm.do("rule_dispute", dispute=dispute, upheld=False, reason="It is")["seq"]
    second = ann.post("/appeals", {"entry": verdict, "reason": "Look again"})["appeal"]
    league.do("rule_appeal", appeal=second, upheld=False, reason="It is there")

    for reader in (league, ann, rival):
        log = page(reader, "/log", league)
        assert "A ruling at Tuesdays is appealed: “500?”" in log
        assert "The GM's ruling on a dispute at Tuesdays is appealed" in log
        told = [log.count(words) for words in ("By ruling, Ash gained 500", "under the mat")]
        assert told == ([0, 0] if reader is rival else [2, 2])
    assert "Open it, if you play at Tuesdays" in log
    assert "struck the gain of \u2018By ruling, Ash gained 500 RENOWN" in page(league, "/desk")

    gm.server.on(25)
    gm.do("erase_text", entry=journal)
    assert "under the mat" not in page(league, "/log")
