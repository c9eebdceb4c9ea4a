"""A league fixes its campaigns' options, house rules included."""

import pytest

from domain.league import entrants
from domain.league.state import League
from domain.league.versions import VERSIONS
from domain.refusal import Refusal
from tests.api.http.play import award
from tests.support.server import Client, checked, delvebook, problem
from tests.support.table import NOW


def change(value):
    return {"type": "change_option", "option": "level_exp", "value": value}


def joining(gm, league):
    return gm.request("POST", "/league", {"code": league.post("/invitations")["code"]})


@pytest.mark.parametrize(
    ("game", "option"), [("speed-dungeon", "level_exp"), ("dungeon-plungin", "torch_tokens")]
)
def test_a_league_requires_the_book_or_its_own_house_rule(server, game, option):
    plain, housed = server.league(game), server.league(game, options={option: 5})
    book, house = server.campaign(game), server.campaign(game, options={option: 5})
    assert problem(joining(house, plain), "other_options")["options"] == [option]
    assert problem(joining(book, housed), "other_options")["options"] == [option]
    book.do("change_option", option=option, value=5)
    assert joining(book, housed).is_success
    book.refused("fixed_by_league", "change_option", option=option, value=6)


def test_characters_made_under_other_rules_are_flagged(server):
    league, gm = server.league(), server.campaign(options={"primary_dice": 20, "level_exp": 1})
    gm.post("/entries", change(10))
    gm.do("import_character", name="Ash", player="North")
    back = gm.do("change_option", option="primary_dice", value=4)["seq"]
    assert joining(gm, league).is_success
    league.do("create_season", name="Later", starts="2999-01-01", ends="2999-02-01")
    for season in ({}, {"season": "Later"}):
        [campaign] = league.get("/flags", **season)["campaigns"]
        flagged = {m["name"]: m["entries"] for m in campaign["measures"] if m["flagged"]}
        assert flagged == {"Other rules before joining": [back]}


def test_a_row_from_before_a_hand_over_counts_for_the_former_player(server):
    league, gm = server.league(), server.campaign()
    assert joining(gm, league).is_success
    gm.do("import_character", name="Ash", player="North")
    gm.do("hand_over", character="Ash", player="West")
    row = gm.post("/import", content="date,character,renown\n2026-03-07,Ash,5\n")["entries"][-1]
    assert row["text"].endswith("It counts for North, who played Ash then.")
    rows = league.get("/leaderboard")["rows"]
    assert [(each["player"], each["score"]) for each in rows] == [("North", 15), ("West", 0)]


def test_a_new_campaign_may_spell_the_leagues_bundles_its_own_way(server):
    league = server.league(options={"renown_bundles": "2:1, 9:4"})
    invited = Client(server, league.post("/invitations")["code"])
    options = {"renown_bundles": "9 for 4, 2 for 1"}
    assert invited.post("/campaigns", {"name": "A", "game": "speed-dungeon", "options": options})


def test_a_league_that_names_no_house_rule_plays_by_the_book():
    stream = {"id": "0" * 16, "seq": 1, "recorded_at": NOW, "rules": "league/1", "key": "k"}
    league = League(**stream, name="Old", game="speed-dungeon", options={}, time_zone="UTC")
    who = {"campaign": "c", "name": "A", "game": "speed-dungeon", "options": {"level_exp": 1}}
    with pytest.raises(Refusal, match="level_exp must be as the book has it"):
        housed = entrants.AdmitCampaign(**who, house_rules=("level_exp",))
        entrants.decide(league, housed, NOW.date(), VERSIONS[2])


def test_no_correction_or_undo_changes_the_options_of_play_in_a_league(gm, tmp_path):
    league = gm.server.league()
    away, back = (gm.post("/entries", change(value))["seq"] for value in (1, 10))
    assert joining(gm, league).is_success
    gm.refused("fixed_by_league", "undo")
    inside = gm.post("/entries", award(1))["seq"]
    smuggled = {inside: [change(1), award(1), change(10)]}
    for changes in ({back: []}, {away: [change(2)]}, smuggled):
        problem(gm.correct(changes), "fixed_by_league")
    checked(gm.correct({inside: [award(2)]}), 201)

    assert gm.request("DELETE", "/league").is_success
    for changes in ({back: []}, smuggled):
        problem(gm.correct(changes), "fixed_by_league")
    after = gm.post("/entries", change(4))["seq"]
    checked(gm.correct({after: [change(5)]}), 201)
    assert gm.get("/party")["options"]["level_exp"] == 5
    (tmp_path / "export.zip").write_bytes(gm.get("/export"))
    assert delvebook(tmp_path, "verify", "export.zip").returncode == 0
