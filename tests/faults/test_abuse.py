"""One member does their worst. The server keeps within its memory, and other tables play on."""

import re
import resource
from pathlib import Path

import pytest

from api.common import limits
from infra.app.reading.paging import PAGE_BYTES
from infra.ledger.quotas import MEMBER_BYTES
from tests.api.http.play import ROLL, batch, seqs
from tests.faults.abuse import LONGEST, asking, erasures, long_rolls, sent, status
from tests.faults.load import verify
from tests.support.server import (
    DELVEBOOK,
    Client,
    Server,
    checked,
    forked_with,
    problem,
    until,
    with_constants,
)

MEMORY = 500 * 2**20


def is_held_open(server, connection):
    """At the server's end. Its goodbye would reach ours only behind all that is unread."""
    ends = f":{server.port:04X} 0100007F:{connection.getsockname()[1]:04X} 01 "
    return ends in Path("/proc/net/tcp").read_text()


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """With the limits on. Its heap is capped, and it gets the usual 1,024 open files."""
    folder = tmp_path_factory.mktemp("capped")
    with Server(folder, folder / "ledger.db", command=DELVEBOOK, rate_limit="") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (1024, 1024))
        yield server
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
        assert int(peak[1]) * 1024 < MEMORY
        assert '"error"' not in server.log.read_text()


def plays_on(gm):
    gm.post("/entries", ROLL)
    assert gm.get("/entries", newest_first=True, limit=1)["entries"][0]["command"]["dice"]


def test_a_long_dry_run_and_a_flood_behind_it_stop_neither_other_tables_nor_their_own(capped):
    gm, other = capped.campaign(), capped.campaign()
    ana = gm.invite("player", "Ana")
    flood = [erasures(ana, 150), *[asking(ana, "/entries", ROLL)] * 400]
    with sent(capped, flood) as (dry_run, *rolls):
        for table in (other, gm):
            plays_on(table)
        assert {status(roll) for roll in rolls} <= {201, 429}
        assert status(dry_run) == 200


def test_a_members_devices_share_one_limit_on_feeds(capped):
    gm = capped.campaign()
    watcher = gm.invite("spectator")
    devices = [Client(capped, watcher.post("/devices")["token"], gm.path) for _ in range(3)]
    feeds = [asking(device, "/feed") for device in devices] * limits.FEEDS_PER_MEMBER
    with sent(capped, feeds) as opened, gm.feed() as feed:
        answers = [status(each) for each in opened]
        assert (answers.count(200), set(answers)) == (limits.FEEDS_PER_MEMBER, {200, 429})
        assert seqs(feed.take(1)) == [1]


def test_long_texts_fill_a_members_share_and_pages_of_them_stay_small(capped):
    gm, other = capped.campaign(), capped.campaign()
    ana = gm.invite("player", "Ana")
    replies = [long_rolls(ana) for _ in range(MEMBER_BYTES // 10**6 + 2)]
    assert replies[-3].status_code == 201
    problem(replies[-1], "share_used_up", 413)
    ana.do("erase_text", entry=3)
    plays_on(gm)

    page = ana.request("GET", "/entries", limit=1000)
    assert PAGE_BYTES * 0.9 < len(page.content) < PAGE_BYTES * 1.1
    assert seqs(ana.entries()) == list(range(1, gm.seq + 1))
    replay = ana.request("GET", "/replay")
    assert len(replay.content) < PAGE_BYTES * 1.1 and replay.json()["next"]

    with sent(capped, [asking(ana, "/entries?limit=1000")] * 150) as unread:
        answers = [status(each) for each in unread]
        assert 0 < answers.count(200) < 10 and set(answers) == {200, 429}
        for table in (other, gm):
            plays_on(table)
    until(lambda: ana.request("GET", "/party").is_success)
    with sent(capped, [asking(ana, "/entries.csv"), asking(ana, "/export")] * 20) as unread:
        assert [status(each) for each in unread].count(429) >= 30


def test_a_full_log_is_exported_verified_and_restored(tmp_path, new_database):
    command = forked_with(infra__ledger__quotas__STREAM_BYTES=10 * 2**20)
    with Server(tmp_path, new_database(), command=command) as server:
        gm = server.campaign()
        ana = gm.invite("player", "Ana")
        assert [long_rolls(gm).status_code for _ in range(12)] == [201] * 11 + [413]
        ana.refused("log_full", "free_roll", dice="1d6")
        checked(gm.request("DELETE", "/members/2"), 204)
        verify(gm)
        server.stop()
        server.start()
        gm.refused("log_full", "free_roll", dice="1d6")
        export, size = gm.get("/export"), gm.seq
    with Server(tmp_path, new_database()) as elsewhere:
        assert elsewhere.host.post("/restore", content=export)["entries"] == size


def test_whoever_stops_reading_or_sending_is_hung_up_on(tmp_path):
    command = with_constants(
        api__common__limits__READ_SECONDS=2,
        infra__ledger__text_filter__REPLY_TEXT_BYTES=2**20,
        infra__ledger__quotas__WRITE_BYTES=2**20,
    )
    with Server(tmp_path, tmp_path / "ledger.db", command=command) as server:
        gm = server.campaign()
        for _ in range(16):
            checked(long_rolls(gm), 201)
        with sent(server, [asking(gm, "/feed"), asking(gm, f"/feed?after={gm.seq}")]) as feeds:
            behind, idle = feeds
            assert (status(behind), status(idle)) == (200, 200)
            until(lambda: not is_held_open(server, behind))
            # One reading of the table may miss a row while others come and go. None reopens.
            until(lambda: is_held_open(server, idle), 5)
        with sent(server, [asking(gm, "/entries", ROLL)[:-1]] * 2) as silent:
            assert [status(each) for each in silent] == [400, 400]
        plays_on(gm)

        gm.do("create_character", name="Ash", player="Ana", kind="Elf", primary="A", secondary="B")
        award = {"type": "adjust", "character": "Ash", "field": "loot", "by": 1, "reason": LONGEST}
        before = gm.seq
        problem(batch(gm, *[award] * 64), "write_too_large", 413)
        assert gm.seq == before
        texts = [entry["text"] for entry in checked(batch(gm, *[award] * 60), 201)["entries"]]
        assert LONGEST in texts[0] and "[withheld]" in texts[-1]
        checked(batch(gm, *[award] * 60), 201)
        problem(gm.request("GET", "/characters/Ash/statement", of="loot"), "reply_too_large", 413)
