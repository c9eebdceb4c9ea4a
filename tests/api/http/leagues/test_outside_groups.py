"""A campaign on a server of its own: joining, scoring, appealing, erasing and leaving."""

import re
from functools import partial
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import httpx
import pytest

from api.demo.stage import Stage
from api.games import GAMES
from infra.app.linked import delivering
from infra.app.members import Admitted
from infra.proof.signing import create_key, load_signer
from tests.api.http.leagues.harbour import (
    Harbour,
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
    ADDRESS,
    Laptop,
    carrier,
    deliver,
    invented,
    join,
    link,
    sends,
)
from tests.api.http.leagues.test_cheats import raised
from tests.api.http.leagues.test_closing import verify
from tests.support.programs import ROOT
from tests.support.server import Client, checked, problem, sql


def play(gm, day, arrives=None, **gains):
    seqs = evening(gm, day, **gains)
    gm.server.network.harbour.on(arrives or day)
    sends(gm)
    return seqs


def stored_texts(league, gm):
    found = sql(league.server.database, f"SELECT body FROM texts WHERE stream = '{gm.id}'")
    return b" ".join(body for (body,) in found).decode()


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


def test_the_credential_is_for_that_campaign_alone(league, group, laptop):
    hosted, other, own = found(league), join(league, laptop.campaign()), carrier(league, group)
    problem(deliver(own, other.get("/export")), "not_yours")
    for campaign in (hosted, other):
        problem(own.at(campaign).request("GET", "/entries"), "not_found")
    problem(own.send("publish"), "read_only")
    problem(own.request("GET", "/flags"), "read_only")
    for home in (league, group):
        problem(own.at(home).request("POST", "/devices"), "read_only")
    problem(deliver(league, group.get("/export")), "not_yours")
    problem(own.at(league.server.league()).request("GET", "/news"), "not_found")


def test_an_invitation_does_not_win_another_groups_place(harbour, league, group, tmp_path):
    hosted = found(league)
    with Laptop(tmp_path / "thief", harbour) as thief:
        for victim, refusal in ((group, "unproved_campaign"), (hosted, "campaign_hosted")):
            gm = Client(thief, thief.restore(victim.get("/export")), victim.path)
            leave(gm)
            problem(gm.request("POST", "/league", {"url": link(league)}), refusal)
    assert sends(group)["trouble"] is None


def test_a_new_laptop_takes_a_link_that_is_made_for_its_campaign(harbour, league, group, tmp_path):
    with Laptop(tmp_path / "new", harbour) as new:
        gm = Client(new, new.restore(group.get("/export")), group.path)
        named = link(league, campaign=group.id)
        problem(new.campaign().request("POST", "/league", {"url": named}), "not_yours")
        gm.post("/league", {"url": named})
        sends(gm)
        play(gm, 3, Ash=5)
        assert league.at(gm).get("/key") == gm.get("/key") != group.get("/key")
    assert scores(league, season="Spring") == {"Ash": 5}
    assert sends(group)["trouble_code"] == "league_not_linked"


def test_a_campaign_that_was_once_restored_at_the_club_becomes_its_copy(harbour, league, laptop):
    gm = laptop.campaign()
    make(gm, "Ash", "Ann")
    restored = Client(harbour, harbour.restore(gm.get("/export")), gm.path)
    gain(join(league, gm), "Ash", 5)
    sends(gm)
    assert scores(league) == {"Ash": 15}
    problem(restored.send("journal", text="Here too"), "read_only")


def test_a_second_process_does_not_write_to_what_has_become_a_copy(harbour, league, laptop):
    if not harbour.app.ledger.database.shared:
        pytest.skip("One process serves a SQLite ledger.")
    gm = laptop.campaign()
    with Harbour(harbour.folder, harbour.database) as second:
        restored = Client(second, second.restore(gm.get("/export")), gm.path)
        assert restored.seq == 1
        gm.post("/league", {"url": link(league)})
        problem(restored.send("journal", text="Here too"), "read_only")
    assert sends(gm)["trouble"] is None


def test_a_return_that_the_league_never_invited_is_flagged(league, group):
    play(group, 3, Ash=5)
    assert "Left and came back" not in raised(league).get("Cellar", {})
    tie = group.entries(type="join_league")[0]["command"]
    checked(deliver(carrier(league, group), invented(group, {"type": "leave_league"}, tie)), 200)
    assert "Left and came back" in raised(league)["Cellar"]


def test_what_cannot_join_is_refused_and_the_invitation_stays_unused(harbour, league, laptop):
    url, strict = link(league), harbour.league(options={"dice": "server"})
    for gm, to, refusal in (
        (laptop.campaign("dungeon-plungin"), url, "other_game"),
        (laptop.campaign(options={"starting_renown": 50}), url, "other_options"),
        (laptop.campaign(options={"dice": "server"}), link(strict), "hosted_groups_only"),
        (laptop.campaign(), link(league, role="spectator"), "not_a_league_invitation"),
        (laptop.campaign(), f"{ADDRESS}/join#{'0' * 48}", "bad_invitation"),
        (laptop.campaign(), f"{ADDRESS}/leagues/{league.id}", "bad_link"),
    ):
        problem(gm.request("POST", "/league", {"url": to}), refusal)
        assert gm.seq == 1
    laptop.network.down = True
    problem(laptop.campaign().request("POST", "/league", {"url": url}), "league_unreachable", 503)
    laptop.network.down = False
    assert len(laptop.campaign().post("/league", {"url": url})["shared"]) == 4
    problem(laptop.campaign().request("POST", "/league", {"url": url}), "bad_invitation")
    # A link is as good on the league's own server, which then calls nobody.
    assert len(harbour.campaign().post("/league", {"url": link(league)})["shared"]) == 2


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


@pytest.mark.parametrize("how", ["leaves", "is excluded"])
def test_once_it_has_gone_only_its_erasures_are_shared(league, group, how):
    play(group, 3, Ash=5)
    league.server.on(27)
    league.do("close_season", season="Spring")
    own, size = carrier(league, group), group.seq + (how == "leaves")
    if how == "leaves":
        leave(group)
    else:
        league.do("exclude_campaign", campaign=group.id, reason="Loaded dice")
    group.do("journal", text="Private again")
    assert not sends(group)["is_member"]
    assert how == "leaves" or "Loaded dice" in group.entries()[-1]["text"]
    assert rows(league) == []
    refusal = "campaign_left" if how == "leaves" else "campaign_excluded"
    problem(deliver(own, group.get("/export")), refusal, 401)
    problem(own.request("GET", "/leaderboard"), refusal, 401)
    problem(own.at(group).request("GET", "/export"), refusal, 401)

    group.do("erase_text", player="Ann")
    sends(group)
    assert rows(league, "player", "score", season="Spring") == [("[erased]", 5)]
    held = sql(
        league.server.database, f"SELECT count(*) FROM entries WHERE originator_id='{group.id}'"
    )
    assert held == [(size,)]

    if how == "is excluded":
        refused = problem(group.request("POST", "/league", {"url": link(league)}), refusal, 409)
        assert "Loaded dice" in refused["detail"]
        league.do("lift_exclusion", campaign=group.id, reason="Fair after all")
    join(league, group)
    assert scores(league) == {"Ash": 15}


def test_either_server_can_change_its_signing_key(league, group, tmp_path, monkeypatch):
    monkeypatch.setattr(delivering, "ENTRIES_AT_ONCE", 2)
    first_key = league.get("/witness-key").decode().strip()
    evening(group, 3, Ash=1), evening(group, 4, Ash=1)
    for n, server in enumerate((group.server, league.server)):
        create_key(tmp_path / f"key-{n}")
        monkeypatch.setattr(server.app.ledger, "signer", load_signer(tmp_path / f"key-{n}"))
    league.server.on(4)
    link = sends(group)
    assert (link["witnessed"], link["trouble"], link["same_key"]) == (group.seq, None, False)
    assert link["witness_key"] == league.get("/witness-key").decode().strip() != first_key
    assert scores(league, season="Spring") == {"Ash": 2}
    assert verify(tmp_path, league.at(group))[0] == 0


def test_with_no_network_the_gm_carries_exports_by_hand(harbour, league, laptop, monkeypatch):
    monkeypatch.setattr("infra.app.witnessing.copying.SECONDS_AT_ONCE", 0)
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


def test_a_campaign_from_the_first_release_brings_its_whole_past(harbour, laptop):
    export = (ROOT / "tests/formats/1/dungeon-plungin.zip").read_bytes()
    restored = laptop.host.post("/restore", content=export)
    gm = Client(laptop, restored["token"], f"/campaigns/{restored['id']}")
    league = harbour.league("dungeon-plungin")
    assert join(league, gm).get("/league")["witnessed"] == gm.seq > restored["entries"]
    assert scores(league) == scores(gm)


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
