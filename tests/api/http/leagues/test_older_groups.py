"""A group's server need not upgrade whenever its league's does."""

import json
from functools import partial
from pathlib import Path

import jsonschema_rs
import pytest

from api.demo.stage import Stage
from api.games import GAMES
from infra.app.membership.members import Admitted
from projections.league.breakdown import Breakdown
from tests.api.http.leagues.harbour import gain, make, opened, rows, scores, season
from tests.api.http.leagues.laptop import carrier, deliver, join, link, play, sends
from tests.api.http.leagues.test_closing import verify
from tests.support.server import checked, problem

# What a group's server of rules version 2 requires of a league's replies. Never change it.
RELEASED = json.loads(Path(__file__).with_name("released_replies.json").read_text())


def readable(model, reply):
    jsonschema_rs.validate({"$ref": f"#/$defs/{model}", "$defs": RELEASED}, reply)
    return reply


def hold_back(monkeypatch, server, version, game="speed-dungeon"):
    decider = server.app.ledger.streams.decider(game)
    known = {n: each for n, each in decider.versions.items() if n <= version}
    monkeypatch.setattr(decider, "versions", known)


@pytest.mark.parametrize("game", ["speed-dungeon", "dungeon-plungin"])
def test_play_under_version_2_is_taken(harbour, laptop, game, monkeypatch):
    hold_back(monkeypatch, laptop, 2, game)
    league, demo = harbour.league(game), GAMES[game].demo
    gm = join(league, laptop.campaign(game))
    stage = Stage(laptop.app, Admitted("campaign", gm.id, gm.token), seed=1)
    laptop.call(demo.begin, stage, 0)
    laptop.call(partial(demo.evening, stage, 1, finish=True))

    assert sends(gm)["witnessed"] == gm.seq
    assert {entry["rules"] for entry in league.at(gm).entries()} == {f"{game}/2"}
    own = [(row["player"], row["score"]) for row in gm.get("/leaderboard")["rows"]]
    assert sorted(rows(league, "player", "score")) == sorted(own)


def test_it_reads_every_reply_and_can_upgrade_in_mid_season(league, laptop, monkeypatch, tmp_path):
    hold_back(monkeypatch, laptop, 2)
    season(league, cap=50)
    gm = laptop.campaign(name="Cellar")
    make(gm, "Ash", "Ann")
    own = carrier(league, join(league, gm))
    told = readable("LeagueDetails", league.server.http.send(laptop.network.calls[0]).json())
    # That server joins only if this is its own version.
    assert told["rules"] == "speed-dungeon/2"

    [ruling] = play(gm, 3, Ash=7)
    readable("Delivered", checked(deliver(own, gm.get("/export")), 200))
    appeal = {"role": "gm", "entry": ruling, "reason": "Seven?"}
    readable("Appealed", own.post("/appeals", appeal))
    league.do("adjust_score", season="Spring", campaign=gm.id, character="Ash", by=1, reason="Tea")
    readable("LeagueView", own.get(""))
    readable("News", own.get("/news"))
    readable("Notices", own.get("/notices", season="Spring"))
    [row] = readable("Standings", own.get("/leaderboard", season="Spring"))["rows"]
    behind = readable("Breakdown", opened(own, row, season="Spring"))
    # The group may also be the first to upgrade.
    older = {name: behind[name] for name in RELEASED["Breakdown"]["properties"]}
    assert Breakdown.model_validate(older).not_by_dice is None

    monkeypatch.undo()
    play(gm, 4, Ash=2)
    assert league.at(gm).entries()[-1]["rules"] != "speed-dungeon/2"
    assert scores(league, season="Spring") == {"Ash": 10}
    league.do("rule_appeal", appeal=league.get("")["appeals"][0]["seq"], upheld=False, reason="No")
    league.server.on(28)
    league.do("close_season", season="Spring")
    readable("News", own.get("/news"))
    assert verify(tmp_path, league, gm)[0] == 0


def test_joining_says_whose_host_must_upgrade(harbour, league, laptop, monkeypatch):
    for behind, version, who in ((laptop, 1, "group"), (harbour, 2, "league")):
        with monkeypatch.context() as patch:
            hold_back(patch, behind, version)
            joining = laptop.campaign().request("POST", "/league", {"url": link(league)})
            problem(joining, f"{who}_must_upgrade")


def test_a_group_that_upgrades_first_loses_nothing(harbour, league, laptop, monkeypatch):
    hold_back(monkeypatch, harbour, 2)
    with monkeypatch.context() as earlier:
        hold_back(earlier, laptop, 2)
        gm = laptop.campaign()
        make(gm, "Ash", "Ann")
        join(league, gm)
    gain(gm, "Ash", 5)
    assert sends(gm)["trouble_code"] == "league_must_upgrade"
    monkeypatch.undo()
    sends(gm)
    assert scores(league) == {"Ash": 15}
