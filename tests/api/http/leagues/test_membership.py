import io
import zipfile

from tests.api.http.leagues.harbour import (
    Harbour,
    bring,
    code,
    evening,
    found,
    gain,
    gaining,
    leave,
    make,
    rows,
    scores,
    season,
)
from tests.support.server import Client, checked, problem

NEW = {"name": "Fridays", "game": "speed-dungeon"}


def test_an_invitation_creates_or_brings_one_campaign(harbour, league):
    creating, bringing = code(league), code(league)
    made = Client(harbour, creating).post("/campaigns", NEW)
    brought, third = harbour.campaign(), harbour.campaign()
    assert brought.post("/league", {"code": bringing})["league"] == league.id

    for used in (creating, bringing):
        assert Client(harbour, used).request("POST", "/campaigns", NEW).status_code == 401
        problem(third.request("POST", "/league", {"code": used}), "bad_invitation", 404)
    assert [each["id"] for each in league.get("")["campaigns"]] == [made["id"], brought.id]
    problem(brought.request("POST", "/league", {"code": code(league)}), "already_in_league")


def test_invitations_are_not_mistaken_for_each_other(harbour, league):
    gm = harbour.campaign()
    person = league.post("/invitations", {"role": "spectator"})["code"]

    problem(gm.request("POST", "/league", {"code": person}), "not_a_league_invitation")
    problem(harbour.stranger.request("POST", "/join", {"code": code(league)}), "league_invitation")
    player = gm.invite("player", "Ann")
    problem(player.request("POST", "/league", {"code": code(league)}), "gm_only", 403)
    problem(bring(league, gm).at(league).request("POST", "/invitations"), "read_only", 403)
    problem(player.request("DELETE", "/league"), "gm_only", 403)


def test_another_game_or_other_options_are_refused_by_name(harbour):
    league = harbour.league(options={"dice": "server", "pvp": False})
    invitation = code(league)
    for fields, refusal, named in (
        ({"game": "dungeon-plungin"}, "other_game", ["speed-dungeon", "dungeon-plungin"]),
        (
            {"options": {"dice": "any", "pvp": True}},
            "other_options",
            ["dice must be server, not any", "pvp must be false, not true"],
        ),
    ):
        gm = harbour.campaign(**fields)
        for reply in (
            gm.request("POST", "/league", {"code": invitation}),
            Client(harbour, invitation).request("POST", "/campaigns", {**NEW, **fields}),
        ):
            detail = problem(reply, refusal, 409)["detail"]
            assert all(words in detail for words in named), detail
        assert (gm.seq, league.seq) == (1, 1)

    # No refusal used the invitation up, and a new campaign takes the league's options.
    made = Client(harbour, invitation).post("/campaigns", NEW)
    options = Client(harbour, made["token"], f"/campaigns/{made['id']}").get("/party")["options"]
    assert (options["dice"], options["pvp"]) == ("server", False)
    unknown = {**NEW, "options": {"dise": "server"}}
    problem(harbour.host.request("POST", "/leagues", unknown), "bad_option", 422)


def test_exclusion_is_in_both_logs_and_holds_until_lifted(league):
    gm = found(league)
    make(gm, "Ash", "Ann")
    spare = code(league)
    league.do("exclude_campaign", campaign=gm.id, reason="Loaded dice")

    assert rows(league) == []
    last = gm.get("/entries")["entries"][-1]
    assert (last["by"]["role"], last["events"][0]["excluded"]) == ("organiser", True)
    problem(gm.request("POST", "/league", {"code": spare}), "campaign_excluded")
    league.refused("campaign_excluded", "exclude_campaign", campaign=gm.id, reason="Again")
    league.do("lift_exclusion", campaign=gm.id, reason="New dice")
    gm.post("/league", {"code": spare})
    assert scores(league) == {"Ash": 10}

    leave(gm)
    league.do("exclude_campaign", campaign=gm.id, reason="Leaving first does not help")
    problem(gm.request("POST", "/league", {"code": code(league)}), "campaign_excluded")
    for stranger in ("0" * 16, league.id, "no id"):
        league.refused("unknown_campaign", "exclude_campaign", campaign=stranger, reason="?")


def test_the_organiser_reads_a_member_but_no_secret_and_writes_nothing(league):
    gm = found(league)
    make(gm, "Ash", "Ann")
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10, goal="Free the ghost", secret=True)
    guest, before = league.at(gm), gm.seq

    assert guest.character("Ash")["player"] == "Ann"
    for path in ("/party", "/entries", "/replay", "/entries.csv"):
        # A CSV is made to be passed on.
        assert ("ghost" in str(gm.get(path))) == (path != "/entries.csv"), path
        assert "ghost" not in str(guest.get(path)), path
    texts = zipfile.ZipFile(io.BytesIO(guest.get("/export"))).read("texts.jsonl")
    assert b"Ann" in texts
    assert b"ghost" not in texts
    for method, path, body in (
        ("POST", "/entries", gaining("Ash", 1)),
        ("POST", "/entries", {"type": "open_dispute", "entry": 3, "reason": "?"}),
        ("POST", "/entries", {"type": "erase_text", "player": "Ann"}),
        ("POST", "/entries/batch", {"commands": [gaining("Ash", 1)]}),
        ("POST", "/invitations", {"role": "gm"}),
        ("POST", "/devices", None),
        ("POST", "/import", None),
        ("POST", "/appeals", {"entry": 3, "reason": "?"}),
        ("DELETE", "/members/1", None),
        ("DELETE", "/league", None),
    ):
        problem(guest.request(method, path, body), "read_only", 403)
    assert gm.seq == before

    leave(gm)
    for path in ("/party", "/entries", "/export", "/checkpoint"):
        problem(guest.request("GET", path), "not_found", 404)
    problem(gm.at(league).request("GET", "/leaderboard"), "not_found", 404)


def test_nobody_else_in_the_league_reads_a_campaign_or_runs_the_league(league):
    gm, rival = found(league), found(league, "Fridays")
    for other in (rival.at(league), league.invite("spectator")):
        assert other.get("")["name"] == "Harbour League"
        problem(other.at(gm).request("GET", "/party"), "not_found", 404)
        assert other.send("publish").status_code == 403
        assert other.request("GET", "/flags").status_code == 403
        assert other.request("GET", "/revisions", season="Spring").status_code == 403
    assert league.invite("organiser").at(gm).get("/party")["name"] == "Tuesdays"


def test_a_league_is_private_until_published_and_then_shows_only_standings(harbour, league):
    season(league)
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 3, Ash=5)
    league.do("adjust_score", campaign=gm.id, character="Ash", by=-2, reason="Counted twice")
    anyone, outsider = harbour.stranger.at(league), harbour.campaign().at(league)
    public = ("/leaderboard", "/leaderboard.csv", "/notices")

    def statuses(reader):
        return {reader.request("GET", path).status_code for path in public}

    assert (statuses(anyone), statuses(outsider)) == ({401}, {404})
    league.do("publish")
    assert statuses(anyone) == statuses(outsider) == {200}
    assert rows(anyone) == rows(league)
    assert anyone.get("/leaderboard")["seasons"] == ["Spring"]
    assert "Counted twice" in anyone.get("/notices")["notices"][0]["text"]
    asking = {"campaign_id": gm.id, "subject": "party", "season": "Spring"}
    for reader, status in ((anyone, 401), (outsider, 404)):
        for path in ("", "/entries", "/export", "/members", "/breakdown", "/flags", "/revisions"):
            assert reader.request("GET", path, **asking).status_code == status, path
        for path in ("/party", "/leaderboard", "/entries", "/characters/Ash"):
            assert reader.at(gm).request("GET", path).status_code == status, path

    league.refused("no_change", "publish")
    league.do("publish", published=False)
    assert statuses(anyone) == {401}


def test_a_ruling_is_appealed_to_the_organiser(harbour, league):
    gm = found(league)
    make(gm, "Ash", "Ann")
    player = gm.invite("player", "Ann")
    ruling = gain(gm, "Ash", -8)
    dispute = player.do("open_dispute", entry=3, reason="Wrong Kind")["seq"]
    ruled = gm.do("rule_dispute", dispute=dispute, upheld=False, reason="No")["seq"]

    def appeal(who, entry):
        return who.request("POST", "/appeals", {"entry": entry, "reason": "Too harsh"})

    number = checked(appeal(player, ruling), 201)["appeal"]
    problem(appeal(player, ruling), "already_appealed")
    problem(appeal(player, 3), "not_a_ruling")
    problem(appeal(player, 99), "unknown_entry")
    problem(appeal(gm.invite("spectator"), ruled), "read_only", 403)
    problem(appeal(harbour.campaign(), 1), "not_in_league")
    checked(appeal(player, ruled), 201)
    assert [(a["campaign"], a["entry"], a["reason"]) for a in league.get("")["appeals"]] == [
        ("Tuesdays", ruling, "Too harsh"),
        ("Tuesdays", ruled, "Too harsh"),
    ]

    before = gm.seq
    verdict = league.do("rule_appeal", appeal=number, upheld=True, reason="Agreed")
    assert verdict["text"] == "The appeal from Tuesdays was upheld: “Agreed”."
    assert [a["entry"] for a in player.at(league).get("")["appeals"]] == [ruled]
    assert (gm.seq, scores(league)) == (before, {"Ash": 2})
    league.refused("appeal_not_open", "rule_appeal", appeal=number, upheld=False, reason="No")
    league.do("erase_text", entry=number)
    assert league.get("/entries", after=number - 1)["entries"][0]["command"]["reason"] == "[erased]"


def test_two_servers_on_one_database_agree_as_soon_as_a_write_is_answered(cluster, tmp_path):
    database = cluster.new_database()
    with Harbour(tmp_path, database) as one, Harbour(tmp_path, database) as two:
        league, gm = one.league(), one.campaign()
        make(gm, "Ash", "Ann")
        assert rows(league.via(two)) == []

        # Each step finds the other stream in its server's cache as it was before the join.
        bring(league, gm)
        leave(gm.via(two))
        assert league.get("")["campaigns"][0]["status"] == "left"
        bring(league, gm)
        league.via(two).do("exclude_campaign", campaign=gm.id, reason="A test")
        assert gm.get("/party")["league"] is None

        league.do("lift_exclusion", campaign=gm.id, reason="It passed")
        bring(league, gm.via(two))
        season(league.via(two), starts=1)
        for n, (writer, reader) in enumerate([(one, two), (two, one)] * 2, 1):
            entry = gain(gm.via(writer), "Ash", 100)
            assert scores(league.via(reader), season="Spring") == {"Ash": 100 + n - 1}
            checked(gm.via(reader).correct({entry: [gaining("Ash", 1)]}), 201)
            assert scores(league.via(writer)) == {"Ash": 10 + n}
