import csv
import io

import pytest

from infra.views import boards
from tests.api.http.leagues.harbour import (
    Harbour,
    bring,
    creating,
    evening,
    found,
    gain,
    gaining,
    kill,
    leave,
    make,
    page,
    rows,
    scores,
    season,
)
from tests.infra.proof.forging import Export
from tests.support.server import Client, checked, problem


def test_ties_share_a_rank_and_the_dead_keep_their_place(harbour, league):
    one, two = found(league), bring(league, harbour.campaign(name="Fridays"))
    make(one, "Ash", "Ann", 60)
    make(one, "Cole", "Cy", 10)
    make(two, "Bryn", "Bo", 60)
    make(two, "Dara", "Di", -3)
    kill(one, "Cole")

    assert rows(league, "rank", "score", "dead") == [
        (1, 60, False),
        (1, 60, False),
        (3, 10, True),
        (4, -3, False),
    ]
    assert rows(league, "player", "character", "campaign")[2:] == [
        ("Cy", "Cole", "Tuesdays"),
        ("Di", "Dara", "Fridays"),
    ]


def test_a_player_stands_by_their_best_character_and_a_party_by_its_players(league):
    gm = found(league)
    make(gm, "Ash", "Ann", 40)
    kill(gm, "Ash")
    make(gm, "Ash II", "Ann", 25)
    make(gm, "Bryn", "Bo", 7)

    assert scores(league) == {"Ash": 40, "Bryn": 7}
    assert scores(league, board="characters") == {"Ash": 40, "Ash II": 25, "Bryn": 7}
    assert rows(league, "campaign", "player", "score", board="parties") == [("Tuesdays", None, 47)]


def test_standings_follow_each_write_at_once(harbour, league):
    gm = harbour.campaign()
    make(gm, "Ash", "Ann", 20)
    bring(league, gm)
    assert scores(league) == {"Ash": 20}
    slip = gain(gm, "Ash", 50)
    assert scores(league) == {"Ash": 70}
    checked(gm.correct({slip: [gaining("Ash", 5)]}), 201)
    assert scores(league) == {"Ash": 25}
    gm.do("undo")
    gm.do("rename", character="Ash", name="Ash the Bold")
    assert scores(league) == {"Ash the Bold": 70}
    gm.post("/entries", gaining("Ash the Bold", 1), dry_run=True)
    assert scores(league) == {"Ash the Bold": 70}
    leave(gm)
    assert scores(league) == {}


def crowd(league):
    """Three campaigns of four, with plenty of ties."""
    gms = [found(league, name) for name in ("A", "B", "C")]
    for gm in gms:
        commands = [creating(f"Hero {n}", f"Player {n}") for n in range(4)]
        commands += [gaining(f"Hero {n}", 1 + n // 2) for n in range(4)]
        gm.post("/entries/batch", {"commands": commands})
    return gms


@pytest.mark.parametrize("limit", [1, 5])
def test_paging_neither_repeats_nor_skips_while_play_goes_on(league, limit):
    gms = crowd(league)
    whole = rows(league)
    by_id = {gm.id: gm for gm in gms}
    page = league.get("/leaderboard", limit=limit)
    seen = page["rows"]
    leave(by_id[whole[-1]["campaign_id"]])
    make(found(league, "Latecomers"), "Zed", "Zo", 2)
    while page["next"]:
        # One who has been shown drops to the bottom, and one who has not leaps to the top.
        for row, by in ((seen[-1], -100), (whole[len(seen)], 100)):
            gain(by_id[row["campaign_id"]], row["character"], by)
        page = league.get("/leaderboard", limit=limit, after=page["next"])
        seen += page["rows"]

    assert seen == whole
    assert [row["rank"] for row in seen] == [1] * 6 + [7] * 6
    assert rows(league) != whole


def test_a_player_jumps_to_their_own_row(league):
    gm = crowd(league)[1]
    player = gm.invite("player", "Player 1").at(league)
    whole = rows(player)
    [place] = [n for n, row in enumerate(whole) if row["you"]]

    assert (whole[place]["campaign"], whole[place]["player"]) == ("B", "Player 1")
    assert rows(player, mine=True) == whole[place:]
    assert rows(player, "rank", "you", mine=True, limit=1) == [(7, True)]
    assert rows(player, "campaign", "you", board="parties", mine=True, limit=1) == [("B", True)]
    assert rows(gm.at(league), "rank", "campaign", mine=True, limit=1) == [(1, "B")]
    problem(league.request("GET", "/leaderboard", mine=True), "not_ranked", 404)


def test_a_cursor_is_good_for_its_own_board_only_and_not_for_long(league, monkeypatch):
    crowd(league)
    cursor = league.get("/leaderboard", limit=2)["next"]
    edited = cursor[:-12] + ("A" if cursor[-12] != "A" else "B") + cursor[-11:]
    for query in ({"after": "é"}, {"after": edited}, {"after": cursor, "board": "characters"}):
        problem(league.request("GET", "/leaderboard", **query), "bad_cursor", 422)

    later = boards.microseconds() + 31 * 60 * 10**6
    monkeypatch.setattr(boards, "microseconds", lambda: later)
    problem(league.request("GET", "/leaderboard", after=cursor), "cursor_expired", 409)


def test_a_rebuild_ends_paging_rather_than_skip_the_rest(database, tmp_path):
    with Harbour(tmp_path, database) as harbour:
        league = harbour.league()
        crowd(league)
        cursor = league.get("/leaderboard", limit=2)["next"]
        harbour.rebuild()
        problem(league.request("GET", "/leaderboard", after=cursor), "cursor_expired", 409)
        cursor = league.get("/leaderboard", limit=2)["next"]
        assert len(rows(league, after=cursor)) == 10


def test_the_csv_keeps_names_as_text_and_scores_as_numbers(league):
    gm = found(league, "@Home")
    make(gm, "=1+1", "-Ann", 4)
    make(gm, "+1 sword", "Bo", -3)

    text = league.get("/leaderboard.csv").decode("utf-8-sig")

    assert list(csv.reader(io.StringIO(text))) == [
        ["rank", "player", "character", "campaign", "score", "raw", "retired", "rolled_by"],
        ["1", "'-Ann", "'=1+1", "'@Home", "4", "4", "", "league"],
        ["2", "Bo", "'+1 sword", "'@Home", "-3", "-3", "", "league"],
    ]


def test_an_erased_name_is_gone_from_live_and_closed_standings(harbour, league):
    season(league)
    gm = found(league)
    make(gm, "Ash", "Annabel Lee")
    evening(gm, 3, Ash=5)
    harbour.on(28)
    league.do("close_season", season="Spring")
    assert rows(league, "player", season="Spring") == [("Annabel Lee",)]

    gm.do("erase_text", player="Annabel Lee")

    for query in ({}, {"season": "Spring"}):
        assert rows(league, "player", "character", **query) == [("[erased]", "Ash")]
        assert b"Annabel" not in league.get("/leaderboard.csv", **query)
    assert "Annabel" not in str(league.get("/entries"))


def test_a_board_is_worked_out_once_for_each_version_whoever_reads_it(harbour, league, monkeypatch):
    gm, elsewhere = found(league), harbour.campaign()
    make(gm, "Ash", "Ann", 5)
    make(gm, "Bram", "Bo", 3)
    ann, bo = (gm.invite("player", name).at(league) for name in ("Ann", "Bo"))
    pages, real = [], boards.BoardReader.page
    monkeypatch.setattr(
        boards.BoardReader, "page", lambda *args, **kw: pages.append(1) or real(*args, **kw)
    )
    assert rows(ann, "player", "you") == [("Ann", True), ("Bo", False)]
    make(elsewhere, "Cora", "Cy")
    assert rows(bo, "player", "you") == [("Ann", False), ("Bo", True)]
    assert len(pages) == 1
    assert "Ann" in page(bo)
    gm.do("rename_player", player="Ann", name="Anna")
    assert rows(bo, "player") == [("Anna",), ("Bo",)]
    assert "Anna" in page(bo)


def test_a_name_that_comes_later_than_its_entries_reaches_the_board(league, new_database, tmp_path):
    gm = found(league)
    make(gm, "Ash", "Ann", 5)
    whole = gm.get("/export")
    with Harbour(tmp_path, new_database()) as other:
        there = Client(other, other.restore(league.get("/export")), league.path)
        other.restore(Export(whole).zipped(**{"texts.jsonl": None}))
        assert rows(there, "player") == [("[withheld]",)]
        other.restore(whole)
        assert rows(there, "player") == [("Ann",)]
