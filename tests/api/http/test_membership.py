"""Invitations, seats, devices and recovery."""

import re
import time
from contextlib import closing
from datetime import datetime
from functools import partial

from domain import limits
from infra.app.access.tokens import hashed
from tests.api.http.play import RECOVERY, ROLL, award, batch, gift, hero
from tests.api.web.people import signed_in
from tests.support.server import HOST_TOKEN, Client, checked, problem, sql, together


def join(server, code, **fields):
    return Client(server, None).request("POST", "/join", {"code": code, **fields})


def holding(client, token):
    return Client(client.server, token, client.path)


def test_an_invitation_seats_one_person_once(gm):
    invited = gm.post("/invitations", {"role": "player", "player": "ana"})
    assert invited["url"] == f"{gm.server.url}/join#{invited['code']}"
    seated = checked(join(gm.server, invited["code"]), 201)
    assert seated["campaign"] == gm.id
    me = Client(gm.server, seated["token"]).get("/me")
    assert (me["role"], me["player"], me["member"], me["id"]) == ("player", "Ana", 4, gm.id)
    problem(join(gm.server, invited["code"]), "bad_invitation", 404)


def test_a_raced_invitation_has_one_winner(gm):
    code = gm.post("/invitations", {"role": "spectator"})["code"]
    replies = together(*[partial(join, gm.server, code)] * 8)
    assert sorted(reply.status_code for reply in replies) == [201] + [404] * 7
    assert gm.seq == 4


def test_a_shared_invitation_seats_as_many_as_its_uses_and_each_once(gm):
    code = gm.post("/invitations", {"role": "player", "uses": 3})["code"]
    cy = Client(gm.server, checked(join(gm.server, code, player="Cy"), 201)["token"])
    problem(join(gm.server, code, player="CY"), "seat_needs_invitation", 409)
    assert cy.post("/join", {"code": code})["token"] == cy.token
    [listed] = gm.get("/invitations")["invitations"]
    assert (listed["uses"], listed["uses_left"]) == (3, 2)
    replies = together(*[partial(join, gm.server, code, player=name) for name in "DEFGH"])
    assert sorted(reply.status_code for reply in replies) == [201] * 2 + [404] * 3
    assert gm.get("/invitations") == {"invitations": []}
    assert cy.post("/join", {"code": code})["token"] == cy.token
    assert len(gm.get("/members")["members"]) == 4
    checked(gm.request("DELETE", f"/invitations/{listed['id']}"), 204)
    problem(cy.request("POST", "/join", {"code": code}), "bad_invitation", 404)
    for bad in ({"uses": 0}, {"uses": 2, "player": "Di"}):
        assert gm.request("POST", "/invitations", {"role": "player", **bad}).status_code == 422


def test_a_leagues_invitation_made_on_its_page_admits_as_many_campaigns_as_its_uses(server):
    league = server.league()
    with closing(signed_in(league)[0]) as browser:
        terms = {"role": "campaign", "uses": "2", "hours": "12"}
        shown = browser.post(f"{league.path}/invite", data=terms).text
        assert "It works 2 times" in shown
        assert "2 of 2 uses left" in browser.get(f"{league.path}/people").text
        assert browser.post(f"{league.path}/invite", data=terms | {"uses": "x"}).status_code == 422
    [listed] = league.get("/invitations")["invitations"]
    assert datetime.fromisoformat(listed["expires_at"]).timestamp() <= time.time() + 12 * 3600
    guest = Client(server, re.search(r"/join#(\w+)", shown)[1])
    new = [{"name": name, "game": "speed-dungeon"} for name in "ABC"]
    replies = [guest.request("POST", "/campaigns", each) for each in new]
    assert [reply.status_code for reply in replies] == [201, 201, 404]


def test_an_invitation_expires(gm):
    before = time.time()
    invited = gm.post("/invitations", {"role": "spectator", "hours": 2})
    made = datetime.fromisoformat(invited["expires_at"]).timestamp() - 7200
    assert before - 1 <= made <= time.time()
    age = f"UPDATE invitations SET expires_at = expires_at - 7200 WHERE stream = '{gm.id}'"
    sql(gm.server.database, age)
    problem(join(gm.server, invited["code"]), "bad_invitation", 404)
    assert gm.get("/invitations") == {"invitations": []}


def test_an_invitation_can_be_withdrawn(gm):
    invited = gm.post("/invitations", {"role": "gm"})
    [listed] = gm.get("/invitations")["invitations"]
    assert invited["code"] not in str(listed)
    problem(join(gm.server, listed["id"]), "bad_invitation", 404)
    stranger = gm.server.campaign()
    problem(stranger.request("DELETE", f"/invitations/{listed['id']}"), "bad_invitation", 404)
    checked(gm.request("DELETE", f"/invitations/{listed['id']}"), 204)
    problem(join(gm.server, invited["code"]), "bad_invitation", 404)


def test_an_invitation_dies_with_its_issuers_seat(gm):
    code = gm.invite("gm").post("/invitations", {"role": "gm"})["code"]
    checked(gm.request("DELETE", "/members/4"), 204)
    problem(join(gm.server, code), "bad_invitation", 404)


def test_an_occupied_seat_refuses_invitations_until_it_is_left(gm):
    seat = {"role": "player", "player": "Ana"}
    spare = gm.post("/invitations", seat)["code"]
    ana = gm.invite(**seat)
    refused = problem(gm.request("POST", "/invitations", seat), "seat_occupied", 409)
    assert refused["detail"].startswith("Ana already has a seat.")
    problem(join(gm.server, spare), "seat_occupied", 409)
    checked(ana.request("DELETE", "/members/4"), 204)
    checked(join(gm.server, spare), 201)
    types = [entry["command"]["type"] for entry in gm.entries()[3:]]
    assert types == ["take_seat", "remove_member", "take_seat"]


def test_an_open_invitation_makes_a_new_seat_and_takes_nobodys(gm):
    code = gm.post("/invitations", {"role": "player"})["code"]
    problem(join(gm.server, code, player="ANA"), "seat_needs_invitation", 409)
    checked(join(gm.server, code, player="Cy"), 201)
    gm.invite("player")
    assert [m["player"] for m in gm.get("/members")["members"]] == [None, "Cy", "Player 4"]


def test_a_device_is_revoked_alone_and_a_member_with_them_all(gm):
    ana, ben = gm.invite("player", "Ana"), gm.invite("player", "Ben")
    phone, tablet = (holding(ana, ana.post("/devices")["token"]) for _ in range(2))
    assert phone.post("/entries", ROLL)["by"] == {"role": "player", "member": 4, "player": "Ana"}
    problem(ben.request("DELETE", "/devices/6"), "not_yours", 403)
    problem(ben.request("DELETE", "/members/4"), "not_yours", 403)
    checked(ana.request("DELETE", "/devices/6"), 204)
    problem(phone.request("POST", "/entries", ROLL), "bad_token", 401)
    tablet.get("/party")
    checked(gm.request("DELETE", "/members/4"), 204)
    for gone in (ana, tablet):
        problem(gone.request("GET", "/party"), "bad_token", 401)


def test_devices_are_limited(gm):
    for _ in range(limits.DEVICES - 1):
        gm.post("/devices")
    problem(gm.request("POST", "/devices"), "too_many_devices", 409)


def test_somebody_stays_in_charge(gm):
    problem(gm.request("DELETE", "/members/1"), "last_keeper", 409)
    problem(gm.request("DELETE", "/devices/1"), "last_keeper", 409)
    gm.invite("gm")
    checked(gm.request("DELETE", "/members/1"), 204)


def test_a_sole_gm_cannot_revoke_their_only_way_in(gm):
    with closing(signed_in(gm)[0]) as browser:
        assert browser.post(f"{gm.path}/devices").is_success
        problem(gm.request("DELETE", "/devices/1"), "last_keeper", 409)
        bot = holding(gm, gm.post("/devices")["token"])
        page = browser.get(f"{gm.path}/people").text
        assert "/devices/5/revoke" in page and "/devices/1/revoke" not in page
        assert "from your other device" in browser.post(f"{gm.path}/devices/1/revoke").text
    # A program changes its token so.
    checked(gm.request("DELETE", "/devices/1"), 204)
    bot.post("/entries", award(1))


def test_the_host_is_told_which_recovery_cancels_invitations(gm):
    other = gm.invite("gm")
    kept = other.post("/invitations", {"role": "spectator"})["code"]
    lost = [gm.post("/invitations", {"role": "player", "player": name}) for name in ("Cy", "Di")]
    with closing(signed_in(gm.server.host)[0]) as browser:
        asked = browser.get(f"/host/recover/{gm.id}").text
        assert re.findall(r"cancels their (\d) open", asked) == ["2", "1"]
        assert "are cancelled" in browser.post(f"/host/recover/{gm.id}/1").text
    assert "cancelled" in problem(join(gm.server, lost[0]["code"]), "bad_invitation")["detail"]
    checked(join(gm.server, kept), 201)


def test_the_host_recovers_a_lost_token_and_shuts_out_its_finder(gm):
    host, ana = gm.server.host.at(gm), gm.invite("player", "Ana")
    finder = holding(gm, gm.post("/devices")["token"])
    way_back = finder.post("/invitations", {"role": "gm"})["code"]
    problem(host.request("POST", "/recovery", {"member": 4}), "not_a_keeper", 409)
    recovered = holding(gm, host.post("/recovery")["token"])
    assert recovered.post("/entries", award(1))["by"] == {"role": "gm", "member": 1}
    for lost in (gm, finder):
        problem(lost.request("GET", "/party"), "bad_token", 401)
    problem(join(gm.server, way_back), "bad_invitation", 404)
    assert [entry["by"] for entry in ana.entries(type="recover_access")] == [{"role": "host"}]


def test_a_campaign_is_not_found_at_a_leagues_address(gm):
    as_league = Client(gm.server, gm.token, f"/leagues/{gm.id}")
    problem(as_league.request("GET", "/entries"), "not_found", 404)
    problem(gm.server.host.at(as_league).request("POST", "/recovery"), "not_found", 404)


def test_secrets_are_stored_only_as_hashes(gm):
    code = gm.post("/invitations", {"role": "gm"})["code"]
    tables = ("tokens", "invitations", "settings", "texts", "entries", "retries")
    stored = str([sql(gm.server.database, f"SELECT * FROM {table}") for table in tables])
    assert hashed(gm.token) in stored
    assert hashed(code) in stored
    assert not any(secret in stored for secret in (gm.token, code, HOST_TOKEN))


def test_a_cookie_reads_but_never_writes(gm):
    browser, cookie = holding(gm, None), {"Cookie": signed_in(gm)[1].headers["set-cookie"]}
    checked(browser.request("GET", "/party", headers=cookie), 200)
    problem(browser.request("POST", "/entries", ROLL, headers=cookie), "bad_token", 401)


def test_a_player_acts_only_for_their_own_and_awards_nothing(gm):
    ana = gm.invite("player", "Ana")
    gm.post("/entries", award(5, "Bryn"))
    ana.refused("not_yours", "give", character="Bryn", to="Ash", loot=1)
    ana.refused("not_yours", "heal", character="Ash", stat="kind", dice=1, payer="Bryn")
    ana.refused("not_yours", "tell_stories", character="Ash", teller="Bryn")
    ana.refused("not_yours", "report_betrayal", teller="Bryn", traitor="Ash", victim="Bryn")
    ana.refused("gm_only", "undo")
    problem(ana.request("POST", "/entries", award(5)), "gm_only", 403)
    problem(ana.request("POST", "/entries", hero("Cato", "Ben")), "not_yours", 403)


def test_the_payer_and_the_teller_are_the_ones_who_act(gm):
    ben = gm.invite("player", "Ben")
    for command in (award(5, "Bryn"), award(-1, field="kind"), award(2, field="stories")):
        gm.post("/entries", command)
    checked(batch(gm, *RECOVERY), 201)
    ben.do("heal", character="Ash", stat="kind", dice=1, payer="Bryn")
    ben.do("tell_stories", character="Ash", teller="Bryn")
    assert (gm.character("Bryn")["loot"], gm.character("Ash")["stories"]) == (4, 0)


def test_an_entry_shows_when_the_gm_recorded_for_a_player(gm):
    ana = gm.invite("player", "Ana")
    assert "recorded_for" not in gm.post("/entries", award(5))
    assert gm.post("/entries", gift(1))["recorded_for"] == "Ash"
    assert "recorded_for" not in ana.post("/entries", gift(1))


def test_a_spectator_only_reads(gm):
    spectator = gm.invite("spectator")
    assert spectator.get("/party") == gm.get("/party")
    spectator.refused("read_only", "free_roll", dice="1d6")
    spectator.refused("read_only", "open_dispute", entry=2, reason="Hm")
    spectator.refused("not_yours", "erase_text", player="Ana")
