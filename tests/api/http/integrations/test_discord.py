"""What a Discord channel is sent, as a receiver on loopback sees it."""

import json
import re

import jsonschema_rs
import pytest

from tests.api.http.play import ROLL, award, batch, hero
from tests.support.programs import shared
from tests.support.receiver import Receiver
from tests.support.server import Server, checked, delvebook, until, with_constants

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


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b'{"code": 220001, "message": "No thread"}', r"is a forum.*\?thread_id="),
        (b'{"code": 10003}', "no such thread"),
        (b'{"code": 50035}', r"\(400\)\. Discord's code for why is 50035"),
        (b"[" * 9_000, r"^It refused the message \(400\)\.$"),
    ],
    ids=["forum", "thread", "other", "no answer of Discord's"],
)
def test_discords_refusal_says_what_to_do(gm, receiver, hook, body, words):
    receiver.then = 400, {}, body
    path, _ = hook(gm, receiver, "discord")
    tried = checked(gm.request("POST", f"{path}/test"), 200)
    assert not tried["delivered"] and re.search(words, tried["failure"])
    assert gm.get("/webhooks")["webhooks"][0]["failure"] == tried["failure"]
