"""What is worked out once for a league's pages never outlasts what it came from."""

from tests.api.http.leagues.harbour import evening, found, gain, gaining, make, rows, season
from tests.api.http.leagues.test_closing import close, pending, played, verifies
from tests.support.server import checked


def page(league, reader=None):
    headers = {"Authorization": f"Bearer {(reader or league).token}"}
    return league.server.http.get(league.path, headers=headers).raise_for_status().text


def test_the_page_shows_a_new_name_and_an_erasure_at_once(league):
    one, _, _ = played(league)
    close(league)
    assert "Ann (Tuesdays)" in page(league)
    one.do("rename_player", player="Ann", name="Hanna")
    assert "Hanna (Tuesdays)" in page(league) and "Ann" not in page(league)
    one.do("erase_text", player="Hanna")
    assert "[erased] (Tuesdays)" in page(league) and "Hanna" not in page(league)


def test_each_reader_of_one_board_is_shown_their_own_row(league):
    one, two, _ = played(league)
    for gm, name in ((one, "Ann"), (two, "Bo")):
        player = gm.invite("player", name)
        assert [who for who, you in rows(player.at(league), "player", "you") if you] == [name]
        [own] = [row for row in page(league, player).split("<tr ") if ">you</span>" in row]
        assert f">{name}</a>" in own
    assert ">you</span>" not in page(league)


def test_the_chart_follows_play_that_moves_no_score(league):
    season(league)
    make(gm := found(league), "Ash", "Ann")
    evening(gm, 3, Ash=5)
    before = page(league).count("<circle")
    evening(gm, 10, Ash=5)
    gain(gm, "Ash", -5)
    assert page(league).count("<circle") == before + 1


def test_the_flags_follow_play(league):
    one, _, _ = played(league)

    def from_rulings():
        [own] = [c for c in league.get("/flags")["campaigns"] if c["campaign_id"] == one.id]
        return next(m["value"] for m in own["measures"] if m["name"].endswith("not decide"))

    assert from_rulings() == 30
    gain(one, "Ash", 7)
    assert from_rulings() == 37


def test_a_settled_season_notices_an_undo_and_an_adjustment(league):
    one, two, _ = played(league)
    close(league)
    assert pending(league) == []
    one.do("undo")
    assert [each["campaign_id"] for each in pending(league)] == [one.id]
    who = {"campaign": two.id, "character": "Bryn"}
    league.do("adjust_score", season="Spring", **who, by=-1, reason="Late")
    assert {each["campaign_id"] for each in pending(league)} == {one.id, two.id}


def test_a_strike_revises_only_the_seasons_that_held_the_gain(harbour, league, tmp_path):
    season(league, 2, 5, "First")
    season(league, 6, 9, "Second")
    make(gm := found(league), "Ash", "Ann")
    [first] = evening(gm, 3, Ash=5)
    evening(gm, 7, Ash=8)
    checked(gm.correct({first: [gaining("Ash", 50)]}), 201)
    correction = gm.seq
    harbour.on(20)
    for name in ("First", "Second"):
        league.do("close_season", season=name)
    who = {"campaign": gm.id, "character": "Ash"}
    league.do("adjust_score", season="Second", **who, by=-1, reason="Not yet accepted")

    appeal = gm.post("/appeals", {"entry": correction, "reason": "It was 5"})["appeal"]
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="So it was")

    assert [rows(league, "score", season=name) for name in ("First", "Second")] == [[(5,)], [(8,)]]
    verifies(tmp_path, league, gm)
    all_time = [(gm.character("Ash")["renown"] - 45,)]
    assert rows(league, "score") == all_time
    harbour.rebuild()
    assert rows(league, "score") == all_time
