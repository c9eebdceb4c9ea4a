"""What a Discord channel is sent, as a receiver on loopback sees it."""

import json
import re
import shutil
import time
from datetime import datetime
from urllib.parse import parse_qsl, urlsplit

import jsonschema_rs
import pytest

from infra.app.webhooks.discord_calls import address
from tests.api.http.integrations.test_webhooks import card, shown
from tests.api.http.play import ROLL, award, batch, hero
from tests.support.programs import ROOT, shared
from tests.support.receiver import Receiver
from tests.support.server import (
    Client,
    Server,
    checked,
    delvebook,
    problem,
    sql,
    until,
    with_constants,
)

LONG = {**ROLL, "label": "*🐉* " * 900}


def evening(gm):
    gm.post("/entries", hero("@everyone **Cy**", "https://a.test/x"))
    gm.do("enter_dungeon", dungeon="Crypt", reward=5, goal="Xylophone", secret=True)
    gm.do(
        "open_challenge",
        gm={"dice": 3, "faces": [1, 2, 6]},
        rolls={"Ash": {"dice": 5, "faces": [6, 5, 3, 4, 4]}},
    )
    gm.do("secret_roll", dice="2d1000", faces=[917, 683], label="Xylophone")
    gm.post("/entries", LONG)
    gm.post("/entries", award(7, field="renown"))
    gm.do("start_session")


def test_play_is_posted_with_its_dice_and_names_stay_text(gm, receiver, hook):
    receiver.url += "?thread_id=7"
    hook(gm, receiver, "discord")
    evening(gm)
    channel = receiver.reads("Session 1 began")
    assert "6, 5, 3, 4, 4" in channel and "recap of session 0" in channel
    assert channel.count("🐉") == 900
    for live in ("@everyone", "**Cy", "://", "Xylophone", "917, 683"):
        assert live not in channel
    assert {call.path for call in receiver.calls} == {"/hook/s3cret?thread_id=7&wait=true"}
    for message in receiver.accepted:
        assert message["allowed_mentions"] == {"parse": []}
        assert 0 < len(message["content"].encode("utf-16-le")) <= 4_000


def test_every_message_fits_discords_schema(gm, league, receiver, hook):
    schema = json.loads(shared("vectors", "discord", "webhook-message.schema.json").read_text())
    receiver.then = Forum()
    hook(league, receiver, "discord")
    path, _ = hook(gm, receiver, "discord")
    gm.request("POST", f"{path}/test")
    evening(gm)
    receiver.reads("Session 1 began"), receiver.reads("a change at the top")
    for message in receiver.accepted:
        jsonschema_rs.validate(schema, message)


def test_a_burst_is_joined_and_a_429_within_it_repeats_nothing(gm, hook):
    with Receiver(200, (429, {}, b'{"retry_after": 1.5}')) as receiver:
        hook(gm, receiver, "discord", posts=["play"])
        checked(batch(gm, *[award(1)] * 40, LONG), 201)
        channel = receiver.reads("by the server")
    assert [channel.count(f"`{seq}` ") for seq in range(4, 44)] == [1] * 40
    assert channel.count("🐉") == 900
    assert len(receiver.accepted) <= 7
    assert receiver.calls[2].at - receiver.calls[1].at >= 1.5


def test_404_ends_it(gm, hook):
    with Receiver(404) as receiver:
        hook(gm, receiver, "discord")
        gm.post("/entries", LONG)
        until(lambda: gm.get("/webhooks")["webhooks"][0]["state"] == "ended")
        assert len(receiver.calls) == 1


def test_only_turning_points(gm, receiver, hook):
    hook(gm, receiver, "discord", posts=["turning_points"])
    checked(batch(gm, award(1), award(50, "Bryn", "renown")), 201)
    assert receiver.reads("lead").startswith("`5` Bryn took the lead")


def test_a_quiet_table_gets_its_recap_and_a_checkpoint_that_verifies_as_copied(tmp_path, receiver):
    brisk = with_constants(
        infra__app__webhooks__discord__QUIET_SECONDS=0.5,
        infra__app__webhooks__discord__GATHER_SECONDS=0,
        infra__app__webhooks__sending__LOOK_AGAIN_SECONDS=0.1,
    )
    with Server(tmp_path, "ledger.db", command=brisk, outbound_allow="127.0.0.1") as server:
        gm = server.campaign()
        gm.post("/webhooks", {"url": receiver.url, "format": "discord", "posts": ["recaps"]})
        checked(batch(gm, hero("Ash", "Ana"), award(7, field="renown")), 201)
        channel = receiver.reads("signed checkpoint")
        assert "Ana, with Ash" in channel and gm.get("/checkpoint").decode() in channel
        (tmp_path / "export.zip").write_bytes(gm.get("/export"))
    copied = "Delvebook APP — 21:40\n" + channel.replace("\n\n", "\n").replace("\n", " \r\n> ")
    (tmp_path / "chat.txt").write_text(copied)
    verified = delvebook(tmp_path, "verify", "export.zip", "--checkpoint", "chat.txt")
    assert "The first 3 are unchanged" in verified.stdout


def test_a_league_posts_its_top_its_notices_and_its_results(gm, league, receiver, hook):
    hook(league, receiver, "discord")
    gm.post("/entries", award(7, "Bryn", "renown"))
    assert "`1` Ben, with Bryn of Tuesdays" in receiver.reads("a change at the top")
    league.do("adjust_score", campaign=gm.id, character="Ash", by=1, reason="For *snacks*")
    assert r"For \*snacks\*" in receiver.reads("📣")
    league.do("add_person", name="Benedict")
    league.do("link_seat", person="Benedict", campaign=gm.id, player="Ben")
    assert "`1` Benedict: 17 RENOWN" in receiver.reads("Benedict")
    league.do("create_season", name="Spring", starts="2020-01-01", ends="2020-02-01")
    league.do("close_season", season="Spring")
    receiver.reads("Harbour League, Spring: final results")


def test_an_import_of_many_dates_is_one_line(gm, receiver, hook):
    hook(gm, receiver, "discord", posts=["play"])
    rows = "".join(f"2025-01-{day:02},Cy,Cal,1\n" for day in range(1, 21))
    gm.post("/import", content=f"date,character,player,loot\n{rows}".encode())
    gm.do("start_session")
    imported, began = receiver.reads(f"`{gm.seq}` ").splitlines()
    assert "imported a spreadsheet" in imported and "began" in began


def refusal(code, status=400):
    return status, {}, json.dumps({"code": code, "message": "No"}).encode()


class Forum:
    def __init__(self):
        self.posts, self.deleted = {}, set()

    def __call__(self, call):
        thread = dict(parse_qsl(urlsplit(call.path).query)).get("thread_id")
        title = call.json.get("thread_name")
        if bool(thread) == bool(title):
            return refusal(220002 if thread else 220001)
        if thread in self.deleted:
            return refusal(10003)
        thread = thread or str(70 + len(self.posts))
        self.posts.setdefault(thread, [title]).append(call.json["content"])
        return 200, {}, json.dumps({"id": "9", "channel_id": thread}).encode()


def test_a_forum_gets_one_post_and_another_if_that_is_deleted(gm, receiver, hook):
    receiver.then = forum = Forum()
    path, _ = hook(gm, receiver, "discord", posts=["play"])
    assert checked(gm.request("POST", f"{path}/test"), 200)["delivered"]
    receiver.reads(f"`{gm.post('/entries', award(1))['seq']}` ")
    forum.deleted.add("70")
    for _ in range(2):
        receiver.reads(f"`{gm.post('/entries', award(1))['seq']}` ")
    assert {id: [line[:3] for line in post] for id, post in forum.posts.items()} == {
        "70": ["Tue", "Thi", "`4`"],
        "71": ["Tue", "`5`", "`6`"],
    }
    assert len(receiver.calls) == 7


def test_a_wait_is_asked_for_in_seconds_and_try_again_now_ends_it(gm, receiver, hook):
    def limited(call):
        wait = 43 if call.path == "/api/v10/webhooks/1/t0ken?wait=true" else 43_000
        return 429, {}, json.dumps({"retry_after": wait}).encode()

    receiver.answers.append(limited)
    receiver.url = receiver.url.replace("hook/s3cret", "api/webhooks/1/t0ken")
    path, _ = hook(gm, receiver, "discord")
    gm.post("/entries", award(1))
    until(lambda: shown(gm)["failure"])
    failed, again = (datetime.fromisoformat(shown(gm)[at]) for at in ("failed_at", "next_try"))
    assert 42 <= (again - failed).total_seconds() <= 44
    assert card(gm) == ("waiting", True)
    checked(gm.request("POST", f"{path}/resume"), 204)
    until(lambda: card(gm) == ("on", False), 20)
    assert len(receiver.accepted) == 1
    assert re.fullmatch(
        r"DiscordBot \(https://\S+, [\d.]+\)", receiver.calls[0].headers["user-agent"]
    )


@pytest.mark.parametrize(("code", "why"), [(200000, "AutoMod"), (50035, "50035")])
def test_only_the_line_that_is_refused_is_left_out(gm, receiver, hook, code, why):
    receiver.then = lambda call: refusal(code) if b"Zounds" in call.body else 200
    hook(gm, receiver, "discord", posts=["play"])
    checked(batch(gm, award(1), award(2, reason="Zounds"), award(3)), 201)
    assert re.findall(r"`(\d)` ", receiver.reads("`6` ")) == ["4", "6"]
    assert until(lambda: shown(gm)["skipped"]) == 1 and why in shown(gm)["skipped_for"]
    assert card(gm) == ("on", False)


def test_a_web_page_is_no_delivery_and_what_is_no_longer_wanted_stops_failing(gm, receiver, hook):
    receiver.then = 200, {"Content-Type": "text/html"}, b"<!doctype html><title>Discord</title>"
    path, _ = hook(gm, receiver, "discord", posts=["play"])
    gm.post("/entries", award(1))
    assert "no message was posted" in until(lambda: shown(gm)["failure"])
    assert shown(gm)["delivered_at"] is None
    checked(gm.request("POST", f"{path}/posts", {"posts": ["recaps"]}), 204)
    until(lambda: card(gm) == ("on", False))


def test_one_channel_is_added_once_however_it_is_spelt(gm, receiver, hook):
    origin = receiver.url.removesuffix("/hook/s3cret")
    for path in ("/api/webhooks/1/t0ken", "/api/webhooks/1/t0ken?thread_id=7"):
        receiver.url = origin + path
        hook(gm, receiver, "discord")
    for path in ("/api/webhooks/1/t0ken#x", "/api/v9/webhooks/1/t0ken/?wait=false&thread_id=7"):
        for format in ("discord", "json"):
            new = {"url": origin.upper() + path, "format": format}
            problem(gm.request("POST", "/webhooks", new), "duplicate_webhook", 409)
    assert address("https://ptb.discordapp.com/api/webhooks/1/t") == (
        "https://discord.com/api/v10/webhooks/1/t?wait=true"
    )


def test_a_hook_that_release_2_stored_goes_on_as_v10(tmp_path, receiver):
    stored = ROOT / "tests/formats/2"
    ledger = shutil.copy(stored / "ledger.db", tmp_path / "ledger.db")
    [(stream, cursor)] = sql(ledger, "SELECT stream, cursor FROM subscriptions WHERE format='json'")
    # As it stood after reading 43 seconds as 12 hours.
    sql(
        ledger,
        f"""UPDATE subscriptions SET format = 'discord', topics = 'play', state = 'active',
        url = 'http://127.0.0.1:{receiver.port}/api/webhooks/1/t0ken', failures = 1,
        cursor = '{{"seq": {json.loads(cursor)["seq"]}}}', not_before = {time.time() + 43_000}
        WHERE format = 'json'""",
    )
    sql(ledger, "UPDATE subscriptions SET state = 'paused' WHERE format = 'league'")
    assert delvebook(tmp_path, "new-key", "--database", ledger).returncode == 0
    kept = json.loads((stored / "kept.json").read_text()).values()
    [seat] = (each for each in kept if each["path"].endswith(stream))
    with Server(tmp_path, ledger, outbound_allow="127.0.0.1") as server:
        gm = Client(server, seat["token"], seat["path"])
        gm.do("free_roll", dice="d6", label="Upgraded")
        receiver.reads("Upgraded")
    assert {call.path for call in receiver.calls} == {"/api/v10/webhooks/1/t0ken?wait=true"}


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (refusal(10003), r"no such thread.*\?thread_id="),
        (refusal(40067), r"wants a tag.*\?thread_id="),
        (refusal(50013, 403), r"\(403\)\. Discord's code for why is 50013"),
        ((400, {}, b"[" * 9_000), r"^It refused the message \(400\)\.$"),
    ],
    ids=["thread", "tag", "other", "no answer of Discord's"],
)
def test_discords_refusal_says_what_to_do(gm, receiver, hook, answer, words):
    receiver.then = answer
    path, _ = hook(gm, receiver, "discord")
    tried = checked(gm.request("POST", f"{path}/test"), 200)
    assert not tried["delivered"] and re.search(words, tried["failure"])
    assert shown(gm)["failure"] == tried["failure"]
