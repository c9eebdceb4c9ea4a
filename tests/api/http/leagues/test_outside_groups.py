"""Play on a group's own server, as its league receives it: scores, texts and appeals."""

import re
from functools import partial
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import httpx
import pytest

from api.demo.stage import Stage
from api.games import GAMES
from infra.app.federation.group import delivering
from infra.app.membership.members import Admitted
from tests.api.http.leagues.harbour import (
    evening,
    found,
    gain,
    leave,
    make,
    march,
    opened,
    rows,
    scores,
    season,
)
from tests.api.http.leagues.laptop import (
    carrier,
    deliver,
    join,
    link,
    play,
    sends,
    stored_texts,
)
from tests.api.http.leagues.test_closing import verify
from tests.support.server import checked, problem


def test_it_is_ranked_beside_hosted_groups_and_says_whose_server_rolled(league, group, tmp_path):
    hosted = found(league)
    make(hosted, "Bryn", "Bo")
    evening(hosted, 3, Bryn=4)
    play(group, 3, Ash=7)

    wanted = [("Ann", 7, "group"), ("Bo", 4, "league")]
    assert rows(league, "player", "score", "rolled_by", season="Spring") == wanted
    ann = group.invite("player", "Ann").at(league)
    assert rows(ann, "player", "you", season="Spring") == [("Ann", True), ("Bo", False)]
    assert opened(league, rows(league)[0])["rolled_by"] == "group"
    problem(group.server.campaign().at(league).request("GET", "/leaderboard"), "not_found")

    sends(group)
    league.server.on(27)
    league.do("close_season", season="Spring")
    for export_by in (group, league.at(group)):
        failed, said = verify(tmp_path, league, hosted, export_by)
        assert not failed, said
        assert "Cellar's standings in Spring follow from its own log" in said
    before = rows(league, season="Spring"), rows(league)
    league.server.rebuild()
    assert (rows(league, season="Spring"), rows(league)) == before


def test_the_copy_is_read_only_and_holds_nothing_sealed(league, group):
    goal = {"secret": True, "goal": "Steal the crown"}
    group.do("enter_dungeon", dungeon="Crypt", reward=5, **goal)
    group.do("journal", text="A wet night")
    sends(group)
    copy, server = league.at(group), league.server
    assert copy.get("/checkpoint") == group.get("/checkpoint")
    assert copy.get("/key") == group.get("/key")
    assert "A wet night" in str(copy.entries())
    # Not even from the GM's own export, which has it.
    checked(deliver(carrier(league, group), group.get("/export")), 200)
    assert "crown" not in stored_texts(league, group)
    assert all(
        b"crown" not in b"".join(_files(call.content)) for call in group.server.network.calls
    )

    problem(copy.send("journal", text="Mine now"), "read_only")
    problem(server.host.at(group).request("POST", "/recovery"), "read_only")
    problem(server.host.request("POST", "/restore", content=group.get("/export")), "is_a_copy")


def _files(body):
    if not body.startswith(b"PK"):
        return [body]
    with ZipFile(BytesIO(body)) as zip:
        return [zip.read(name) for name in zip.namelist()]


def test_a_sealed_text_arrives_once_it_is_revealed(league, group):
    roll = group.do("secret_roll", dice="1d6", label="Ambush")["seq"]
    sends(group)
    assert "[sealed]" in league.at(group).entries()[roll - 1]["text"]
    group.do("reveal_roll", roll=group.get("/party")["secret_rolls"][0]["id"])
    sends(group)
    assert league.at(group).entries()[roll - 1]["text"] == group.entries()[roll - 1]["text"]


def test_lost_replies_and_repeats_record_once(league, laptop, monkeypatch):
    monkeypatch.setattr(delivering, "ENTRIES_AT_ONCE", 2)
    gm, url = laptop.campaign(), link(league)
    make(gm, "Ash", "Ann", 30)
    laptop.network.losing = ["dry_run=False", "/deliveries", "/deliveries"]
    problem(gm.request("POST", "/league", {"url": url}), "league_unreachable")
    gm.post("/league", {"url": url})
    gain(gm, "Ash", 1)
    sends(gm)
    assert sends(gm)["witnessed"] == gm.seq == 5

    before = league.seq
    for call in laptop.network.calls[::-1]:
        assert league.server.http.send(call).is_success
    assert (league.seq, scores(league)) == (before, {"Ash": 31})
    told = [entry["command"]["type"] for entry in league.entries()]
    assert told == ["create_league", "expect_campaign", "note_arrival", "admit_campaign"]


def test_a_deadline_goes_by_the_leagues_clock(league, group, tmp_path):
    [first] = play(group, 3, arrives=27, Ash=1)
    # The group's clock says that this is in time, and so is the correction.
    play(group, 4, arrives=28, Ash=10)
    raised = {"type": "adjust", "character": "Ash", "field": "renown", "by": 100, "reason": "More"}
    checked(group.correct({first: [raised]}), 201)
    sends(group)
    assert scores(league, season="Spring") == {"Ash": 1}
    assert opened(league, rows(league)[0], season="Spring")["waiting"] == 109

    league.do("close_season", season="Spring")
    assert scores(league, season="Spring") == {"Ash": 1}
    league.do("accept_revision", season="Spring", campaign=group.id, reason="Their router broke")
    assert scores(league, season="Spring") == {"Ash": 110}
    assert verify(tmp_path, league, group)[0] == 0


def test_a_fast_clock_loses_nothing_and_wins_no_date_in_advance(league, group):
    league.server.on(4)
    group.server.on(31)
    for day, by in ((4, 1), (15, 10)):
        group.do("start_session", played_on=march(day))
        gain(group, "Ash", by)
    sends(group)
    assert scores(league, season="Spring") == {"Ash": 1}
    [waiting] = league.get("/revisions", season="Spring")["revisions"]
    assert waiting["now"][0]["score"] == 11


def test_a_player_appeals_from_their_own_server_and_the_evidence_is_kept(league, group):
    ann, network = group.invite("player", "Ann"), group.server.network
    [ruling] = evening(group, 3, Ash=50)
    league.server.on(3)
    appealing = {"json": {"entry": ruling, "reason": "Fifty?"}, "headers": {"Idempotency-Key": "k"}}
    network.down = True
    problem(ann.request("POST", "/appeals", **appealing), "league_unreachable", 503)
    network.down, network.losing = False, ["/appeals"]
    problem(ann.request("POST", "/appeals", **appealing), "league_unreachable", 503)
    appeal = checked(ann.request("POST", "/appeals", **appealing), 201)["appeal"]
    assert [(a["seq"], a["reason"]) for a in league.get("")["appeals"]] == [(appeal, "Fifty?")]
    problem(ann.request("POST", "/appeals", {"entry": 2, "reason": "Hm"}), "not_a_ruling")

    group.refused("evidence_kept", "erase_text", entry=ruling)
    problem(group.request("DELETE", f"/appeals/{appeal}/reason"), "not_yours")
    checked(ann.request("DELETE", f"/appeals/{appeal}/reason"), 204)
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="Too much")
    sends(group)
    assert scores(ann.at(league), season="Spring") == {"Ash": 0}
    page = group.server.http.get(f"{ann.path}/entries/{ruling}", headers=_bearing(ann)).text
    assert "Too much" in page
    assert "Fifty?" not in page
    group.server.on(18)
    group.do("erase_text", entry=ruling)


def _bearing(client):
    return {"Authorization": f"Bearer {client.token}"}


def test_the_dispute_of_a_member_who_is_put_out_comes_to_the_organiser(league, group):
    ann = group.invite("player", "Ann")
    seat, ruling = group.seq, gain(group, "Ash", -5)
    ann.do("open_dispute", entry=ruling, reason="Why?")
    checked(group.request("DELETE", f"/members/{seat}"), 204)
    sends(group)
    assert [each["entry"] for each in league.get("")["appeals"]] == [ruling]


def test_erasures_and_renames_reach_the_copy(league, group):
    note = group.do("journal", text="xylophone")["seq"]
    sends(group)
    group.do("erase_text", entry=note)
    group.do("rename_campaign", name="Attic")
    group.do("rename_player", player="Ann", name="Anna")
    sends(group)
    assert "xylophone" not in stored_texts(league, group)
    assert rows(league, "player", "campaign") == [("Anna", "Attic")]


def test_with_no_network_the_gm_carries_exports_by_hand(harbour, league, laptop, monkeypatch):
    monkeypatch.setattr("infra.ledger.extension.PIECE", 1)
    season(league)
    gm, laptop.network.down = laptop.campaign(), True
    make(gm, "Ash", "Ann")
    code = league.post("/invitations")["code"]
    browser = httpx.Client(
        transport=httpx.MockTransport(harbour.http.send),
        base_url="http://harbour.test",
        headers={"Origin": "http://harbour.test", "HX-Request": "true"},
    )

    def upload(path, **fields):
        return browser.post(path, data=fields, files={"file": gm.get("/export", for_league=True)})

    assert "has not joined this league" in upload("/join-league/upload", code=code).text
    page = browser.post("/invitation", data={"code": code}).text
    gm.post("/league", {"url": unescape(re.search(r'value="(http[^"]+)"', page)[1])})
    for _ in range(2):
        assert "witnessed all 3 entries" in upload("/join-league/upload", code=code, key="k").text

    evening(gm, 3, Ash=6)
    harbour.on(4)
    assert "witnessed all 5 entries" in upload(f"{league.path}/upload").text
    assert rows(league, "player", "score", season="Spring") == [("Ann", 6)]
    copy = browser.get(f"/api/v1{gm.path}/export").content
    assert checked(gm.request("POST", "/league/copy", content=copy), 200) == {"entries": 0}
    assert gm.get("/receipt") == league.at(gm).get("/receipt")

    leave(gm)
    gm.do("journal", text="Private again")
    page = laptop.http.get(f"{gm.path}/league", headers=_bearing(gm)).text
    assert "Download the export for the league" in page
    assert "witnessed all 6 entries" in upload(f"{league.path}/upload").text
    assert (rows(league), "Private" in stored_texts(league, gm)) == ([], False)
    league.do("exclude_campaign", campaign=gm.id, reason="Loaded dice")
    assert "Loaded dice" in browser.get(league.path, headers={"HX-Request": ""}).text

    gm.do("erase_text", player="Ann")
    opening = browser.build_request("GET", league.path, headers={"Accept": "text/html"})
    del opening.headers["HX-Request"]
    assert f"{league.path}/erasures" in browser.send(opening).text
    for export in (copy, laptop.campaign().get("/export")):
        refused = browser.post(f"{league.path}/erasures", files={"file": export})
        assert "does not hold all of" in refused.text
    assert harbour.http.post(f"{league.path}/erasures", files={"file": copy}).status_code in (
        401,
        403,
    )
    assert "1 more text erased" in upload(f"{league.path}/erasures").text
    assert "Ann" not in stored_texts(league, gm) and stored_texts(league, gm).strip("\0 ")
    assert laptop.network.calls == []


@pytest.mark.parametrize("game", GAMES)
def test_real_evenings_imports_and_corrections_of_each_game_are_taken(harbour, laptop, game):
    league, demo = harbour.league(game), GAMES[game].demo
    gm = join(league, laptop.campaign(game))
    stage = Stage(laptop.app, Admitted("campaign", gm.id, gm.token), seed=1)
    laptop.call(demo.begin, stage, 0)
    for week in (1, 2):
        laptop.on(7 * week)
        laptop.call(partial(demo.evening, stage, week, finish=True))
    head = f"date,character,player,{GAMES[game].rules.importable[0]},note"
    for amount, how in ((3, "more"), (4, "update")):
        sheet = f"{head}\n2025-03-14,{'Ä' * 100},{'Ö' * 100},{amount},{'é' * 4000}\n"
        gm.post("/import", content=sheet.encode(), **{"as": how})
    gm.do("secret_roll", dice="200d1000")
    gm.do("reveal_roll")
    gm.do("free_roll", dice="1d6")
    gm.do("undo")
    assert sends(gm)["witnessed"] == gm.seq
    assert league.at(gm).entries() == gm.invite("spectator").entries()[:-1]
