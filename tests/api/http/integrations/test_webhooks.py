"""Webhooks for programs, against receivers on loopback."""

import io
import re
import time
import zipfile
from threading import Event

from standardwebhooks import Webhook

from tests.api.http.play import ROLL, award, batch, hero, keyed
from tests.api.web.people import signed_in
from tests.support.receiver import HANG, Receiver
from tests.support.server import Server, checked, delvebook, problem, until, with_constants


def shown(client):
    return client.get("/webhooks")["webhooks"][0]


def card(gm):
    """The state on its card, and whether that offers Try again now."""
    page = signed_in(gm)[0].get(f"{gm.path}/webhooks").text
    return re.search(r'</h2>\s*<span class="chip[^>]*>(.*?)<', page)[1], "Try again now" in page


def seqs(messages):
    return [message["data"]["seq"] for message in messages]


def test_each_new_entry_is_signed_and_sent_as_a_spectator_reads_it(server, gm, receiver, hook):
    spectator = gm.invite("spectator")
    path, secret = hook(gm, receiver)
    assert checked(gm.request("POST", f"{path}/test"), 200)["delivered"]
    gm.post("/entries", award(3, reason="A fine «find»"))
    gm.do("enter_dungeon", dungeon="Crypt", reward=5, goal="Xylophone", secret=True)
    test, *sent = receiver.takes(3)
    assert test["type"] == "webhook.test"
    assert [each["data"] for each in sent] == spectator.entries()[-2:]
    for call in receiver.calls:
        assert Webhook(secret).verify(call.body, call.headers) == call.json
        assert b"Xylophone" not in call.body
    assert until(lambda: shown(spectator)["delivered_at"])
    export = zipfile.ZipFile(io.BytesIO(gm.get("/export")))
    kept = str([gm.get("/webhooks"), *map(export.read, export.namelist()), server.log.read_text()])
    assert "s3cret" not in kept and secret.removeprefix("whsec_") not in kept


def test_a_repeated_request_adds_one_webhook(gm, receiver):
    new = {"url": receiver.url, "format": "json"}
    first, again = (checked(keyed(gm, "k", new, "/webhooks"), 201) for _ in range(2))
    assert first == again
    assert len(gm.get("/webhooks")["webhooks"]) == 1


def test_an_address_that_is_not_public_is_refused_with_the_setting(gm):
    with Receiver(host="127.0.0.2") as receiver:
        for host in ("127.0.0.2", "[::ffff:127.0.0.2]"):
            new = {"url": f"http://{host}:{receiver.port}/", "format": "json"}
            refusal = problem(gm.request("POST", "/webhooks", new), "address_not_public", 422)
            assert "DELVEBOOK_OUTBOUND_ALLOW" in refusal["detail"]
    assert (gm.get("/webhooks"), receiver.calls) == ({"webhooks": []}, [])


def test_a_failure_is_told_and_tried_again_and_a_429_is_obeyed(gm, hook):
    with Receiver((429, {"Retry-After": "2"}, b""), then=404) as receiver:
        path, _ = hook(gm, receiver)
        checked(batch(gm, award(1), award(2)), 201)
        until(lambda: "nothing at that address (404)" in (shown(gm)["failure"] or ""))
        receiver.then = 200
        checked(gm.request("POST", f"{path}/resume"), 204)
        assert seqs(receiver.takes(2)) == [4, 5]
    assert receiver.calls[1].at - receiver.calls[0].at >= 2
    assert len({call.headers["webhook-id"] for call in receiver.calls}) == 2
    assert shown(gm)["failure"] is None


def test_a_test_neither_hides_a_message_that_waits_nor_invents_one(gm, receiver, hook):
    receiver.answers.append(500)
    receiver.then = lambda call: 200 if call.json["type"] == "webhook.test" else 500
    path, _ = hook(gm, receiver)
    for after in ("test failed", "on"):
        gm.request("POST", f"{path}/test")
        assert card(gm) == (after, False) and shown(gm)["next_try"] is None
    gm.post("/entries", award(1))
    until(lambda: shown(gm)["failure"])
    assert checked(gm.request("POST", f"{path}/test"), 200)["delivered"]
    assert card(gm) == ("failing", True)


def test_refused_messages_are_skipped_only_once_a_later_one_is_taken(gm, receiver, hook):
    receiver.then = 400
    path, _ = hook(gm, receiver)
    checked(
        batch(gm, award(1), award(2, reason="Zounds"), award(3, reason="Zounds"), award(4)), 201
    )
    until(lambda: 7 in seqs(call.json for call in receiver.calls))
    assert (shown(gm)["skipped"], card(gm)) == (0, ("failing", True))
    receiver.then = lambda call: 422 if b"Zounds" in call.body else 200
    checked(gm.request("POST", f"{path}/resume"), 204)
    assert seqs(receiver.takes(2)) == [4, 7]
    assert until(lambda: shown(gm)["skipped"]) == 2 and card(gm) == ("on", False)


def test_a_message_that_breaks_its_receiver_is_skipped_but_an_outage_loses_none(gm, receiver, hook):
    # The outage ends between one message and the next that is offered.
    receiver.answers.append(502)
    hook(gm, receiver)
    checked(batch(gm, award(1), award(2)), 201)
    assert (seqs(receiver.takes(3)), shown(gm)["skipped"]) == ([5, 4, 5], 0)

    # The second of these fails only once.
    receiver.then = lambda call: 500 if b"Zounds" in call.body else 200
    receiver.answers.extend([500, 500])
    checked(batch(gm, award(3, reason="Zounds"), award(4), award(5)), 201)
    assert seqs(receiver.takes(6))[3:] == [8, 7, 8]
    assert shown(gm)["skipped"] == 1 and "(500)" in shown(gm)["skipped_for"]


def test_a_test_says_when_a_web_page_answered(gm, receiver, hook):
    html = {"Content-Type": "text/html"}
    receiver.answers.append((200, html, b"ok"))
    receiver.then = 200, html, b"\n<!DOCTYPE html><title>Welcome</title>"
    path, _ = hook(gm, receiver)
    bare, page = (checked(gm.request("POST", f"{path}/test"), 200) for _ in range(2))
    assert (bare["remark"], page["delivered"], "web page" in page["remark"]) == (None, True, True)
    assert "may not have arrived" in signed_in(gm)[0].post(f"{gm.path}{path}/test").text


def test_a_slow_answer_outlasts_a_lease_and_a_clean_stop(tmp_path, database):
    arrived = Event()

    def slowly(_):
        arrived.set()
        time.sleep(1.5)
        return 200

    # A league's server has less time than a webhook.
    brisk = with_constants(
        infra__outbound__caller__CALL_SECONDS=0.5, infra__app__webhooks__sending__LEASE_SECONDS=0.6
    )
    first, second = (
        Server(tmp_path, database, command=brisk, outbound_allow="127.0.0.1") for _ in range(2)
    )
    with Receiver(slowly) as receiver, first:
        gm = first.campaign()
        gm.post("/webhooks", {"url": receiver.url, "format": "json"})
        checked(batch(gm, hero("Ash", "Ana"), award(1)), 201)
        assert arrived.wait(30)
        first.process.terminate()
        if "://" not in database:
            first.process.join()
        with second:
            until(lambda: 3 in seqs(receiver.accepted))
    assert seqs(call.json for call in receiver.calls) == [2, 3]


def test_no_id_is_used_for_another_message_after_going_back_to_a_backup(tmp_path, receiver):
    brisk = with_constants(infra__ledger__notifier__LEAGUE_SECONDS=0.05)
    settings = {"command": brisk, "outbound_allow": "127.0.0.1"}

    def play(gm, *gains):
        for gain in gains:
            sent = len(receiver.accepted)
            gm.post("/entries", award(gain, field="renown"))
            receiver.takes(sent + 2)

    with Server(tmp_path, "ledger.db", **settings) as server:
        gm, league = server.campaign(), server.league()
        gm.post("/entries", hero("Ash", "Ana"))
        gm.post("/league", {"code": league.post("/invitations")["code"]})
        for keeper in (gm, league):
            keeper.post("/webhooks", {"url": receiver.url, "format": "json"})
        assert delvebook(tmp_path, "backup", "friday", "--database", "ledger.db").returncode == 0
        play(gm, 1, 2)
    assert delvebook(tmp_path, "resume-posting", "--database", "friday/ledger.db").returncode == 0
    with Server(tmp_path, "friday/ledger.db", **settings) as server:
        play(gm.via(server), 2, 1)
    assert len({call.headers["webhook-id"] for call in receiver.calls}) == 8


def test_410_ends_it(gm, hook):
    with Receiver(410) as receiver:
        path, _ = hook(gm, receiver)
        checked(batch(gm, award(1), award(2)), 201)
        until(lambda: shown(gm)["state"] == "ended")
        for action in ("resume", "test"):
            problem(gm.request("POST", f"{path}/{action}"), "webhook_ended")
        assert len(receiver.calls) == 1


def test_a_pause_skips_nothing_and_a_hang_delays_nobody(gm, receiver, hook):
    with Receiver(HANG) as hanging, Receiver() as paused:
        hook(gm, hanging), hook(gm, receiver)
        path, _ = hook(gm, paused)
        checked(gm.request("POST", f"{path}/pause"), 204)
        gm.post("/entries", award(1))
        until(lambda: hanging.calls)
        gm.post("/entries", award(1, reason="Xylophone"))
        gm.do("erase_text", entry=5)
        assert seqs(receiver.takes(3)) == [4, 5, 6]
        assert (len(hanging.calls), shown(gm)["failure"], paused.calls) == (1, None, [])
        checked(gm.request("POST", f"{path}/resume"), 204)
        assert seqs(paused.takes(3)) == [4, 5, 6]
        assert "Xylophone" not in str(paused.accepted)


def test_a_departed_gms_webhook_is_plain_and_another_tables_is_out_of_reach(gm, receiver, hook):
    other = gm.invite("gm")
    checked(other.request("POST", "/name", {"name": "Sam"}), 204)
    path, _ = hook(other, receiver)
    problem(gm.server.campaign().request("DELETE", path), "unknown_webhook")
    assert not shown(gm)["maker_left"]
    checked(gm.request("DELETE", "/members/4"), 204)
    assert (shown(gm)["made_by"], shown(gm)["maker_left"]) == ("Sam", True)
    checked(gm.request("DELETE", path), 204)


def test_a_change_of_standings_is_sent(gm, league, receiver, hook):
    hook(league, receiver)
    gm.post("/entries", ROLL)
    gm.post("/entries", award(7, field="renown"))
    [news] = receiver.takes(1)
    assert news["type"] == "standings.changed"
    assert news["data"] == league.get("/leaderboard")


def test_nothing_is_skipped_across_a_kill_or_sent_twice_by_two_servers(tmp_path, database):
    brisk = with_constants(infra__app__webhooks__sending__LEASE_SECONDS=3)
    first, second = (
        Server(tmp_path, database, command=brisk, outbound_allow="127.0.0.1") for _ in range(2)
    )
    with Receiver(200, HANG) as receiver, first:
        gm = first.campaign()
        gm.post("/webhooks", {"url": receiver.url, "format": "json"})
        checked(batch(gm, hero("Ash", "Ana"), award(1), award(2)), 201)
        until(lambda: len(receiver.calls) == 2)
        first.kill()
        with second:
            tables = [gm.via(second)]
            if "://" in database:
                tables.append(gm.via(first.start()))
            for turn in range(20):
                tables[turn % len(tables)].post("/entries", award(1))
            assert seqs(receiver.takes(23)) == [*range(2, 25)]
    assert receiver.calls[1].headers["webhook-id"] == receiver.calls[2].headers["webhook-id"]
