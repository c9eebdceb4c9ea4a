"""An outside campaign's place in a league: getting it, keeping it, and leaving."""

import pytest

from infra.app.federation.group import delivering
from infra.proof.signing import create_key, load_signer
from tests.api.http.leagues.harbour import (
    Harbour,
    evening,
    found,
    gain,
    leave,
    make,
    rows,
    scores,
)
from tests.api.http.leagues.laptop import (
    ADDRESS,
    Laptop,
    carrier,
    deliver,
    invented,
    join,
    link,
    play,
    sends,
)
from tests.api.http.leagues.test_cheats import raised
from tests.api.http.leagues.test_closing import verify
from tests.support.programs import ROOT
from tests.support.server import Client, checked, problem, sql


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


def test_a_campaign_from_the_first_release_brings_its_whole_past(harbour, laptop):
    export = (ROOT / "tests/formats/1/dungeon-plungin.zip").read_bytes()
    restored = laptop.host.post("/restore", content=export)
    gm = Client(laptop, restored["token"], f"/campaigns/{restored['id']}")
    league = harbour.league("dungeon-plungin")
    assert join(league, gm).get("/league")["witnessed"] == gm.seq > restored["entries"]
    assert scores(league) == scores(gm)
