"""Several processes on one PostgreSQL give the same answers as one."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from tests.api.http.journeys.club import all_verify, sending
from tests.api.http.leagues.harbour import found, gain, gaining, make
from tests.api.http.play import RECOVERY, ROLL, award, batch, keyed, seqs
from tests.faults.load import Load, campaigns, verify
from tests.support.server import DELVEBOOK, Client, Server, checked, problem, sql, together, until


@pytest.fixture(scope="module")
def four(cluster, tmp_path_factory):
    """Started at once, on an empty database and with no key file yet."""
    folder, url = tmp_path_factory.mktemp("four"), cluster.new_database()
    servers = [Server(folder, url) for _ in range(4)]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.push(server)
        for server in servers:
            until(server.is_serving, 180)
        yield servers


@pytest.fixture
def twins(four):
    """One GM, at two servers that both have the campaign in their caches."""
    [here] = campaigns(four[0], 1)
    there = here.via(four[1])
    there.get("/party")
    return here, there


def test_journeys_and_corrections_that_cross_between_servers(four):
    league = four[0].league()
    tables = [found(league, name) for name in "ABC"]
    make(tables[0], "Ash", "Ann")
    award = gain(tables[0], "Ash", 1, "loot")

    def travel(server, n):
        for turn in range(4):
            old, new = tables[(n + turn) % 3], tables[(n + turn + 1) % 3]
            assert sending(league, league.via(server), "Ash", old, new).status_code in (201, 409)

    def correct():
        for loot in range(2, 6):
            checked(tables[0].via(four[3]).correct({award: [gaining("Ash", loot, "loot")]}), 201)

    together(correct, *(partial(travel, four[n], n) for n in range(3)))
    everyone = (c for table in tables for c in table.get("/party")["characters"])
    assert [c["loot"] for c in everyone if not c.get("left_for")] == [5]
    assert all_verify(*tables).journeys


def test_four_that_start_at_once_share_one_schema_and_one_key(four):
    [gm] = campaigns(four[0], 1)
    everywhere = [gm.via(server) for server in four]
    assert len({each.get("/checkpoint") for each in everywhere}) == 1
    with Load(everywhere) as load:
        load.advance()


def test_two_racing_on_one_campaign_with_a_feed_on_each(twins):
    with twins[0].feed() as here, twins[1].feed() as there:
        with Load(list(twins) * 3) as load:
            load.advance(60)
        stored = twins[0].entries()
        assert here.take(len(stored)) == there.take(len(stored)) == stored


def test_a_long_correction_and_two_plain_writers_all_get_their_turn(twins):
    here, there = twins
    for _ in range(2):
        checked(batch(here, *[award(1)] * 500), 201)
    corrected = Event()

    def roll(gm):
        answers = []
        while len(answers) < 2_000 and (len(answers) < 30 or not corrected.is_set()):
            answers.append(gm.request("POST", "/entries", ROLL).status_code)
        return set(answers)

    def correct():
        try:
            return {here.correct({3: [award(2)]}).status_code}
        finally:
            corrected.set()

    assert together(partial(roll, here), partial(roll, there), correct) == [{201}] * 3
    assert there.character("Ash")["loot"] == 1001


def test_a_decision_is_never_made_on_a_stale_head(twins):
    here, there = twins
    here.post("/entries", award(5))
    there.post("/entries", award(-5))
    problem(here.request("POST", "/entries", award(-1)), "below_zero", 409)
    there.post("/entries", award(1))
    assert here.post("/entries", award(1), dry_run=True)["seq"] == 6
    there.post("/entries", award(1))
    problem(here.request("POST", "/entries", ROLL, expect=5), "stale_expect", 409)
    there.post("/entries", award(1))
    assert here.character("Ash")["loot"] == 3


def test_a_purchase_a_key_and_an_invitation_raced_across_servers_count_once(twins):
    gm = twins[0]
    checked(batch(gm, award(10), *RECOVERY), 201)
    buy = [partial(each.send, "buy_renown", character="Ash", renown=50) for each in twins]
    assert sorted(reply.status_code for reply in together(*buy)) == [201, 409]
    first, second = together(*(partial(keyed, each, "one", ROLL) for each in twins))
    assert checked(first, 201) == checked(second, 201)
    code = {"code": gm.post("/invitations", {"role": "spectator"})["code"]}
    join = [partial(Client(each.server, None).request, "POST", "/join", code) for each in twins]
    assert sorted(reply.status_code for reply in together(*join * 2)) == [201, 404, 404, 404]
    assert gm.seq == 9
    verify(gm)


@pytest.mark.parametrize("asked", ["read", "write", "dry run", "repeat"])
def test_a_revocation_holds_on_the_other_server_at_once(twins, asked):
    ana = twins[0].invite("player", "Ana").via(twins[1].server)
    checked(keyed(ana, "one", ROLL), 201)
    checked(twins[0].request("DELETE", "/members/3"), 204)
    reply = {
        "read": lambda: ana.request("GET", "/party"),
        "write": lambda: ana.request("POST", "/entries", ROLL),
        "dry run": lambda: ana.request("POST", "/entries", ROLL, dry_run=True),
        "repeat": lambda: keyed(ana, "one", ROLL),
    }[asked]()
    problem(reply, "bad_token", 401)
    assert twins[0].seq == 5


def test_an_erased_text_is_not_shown_from_the_other_servers_cache(twins):
    here, there = twins
    there.post("/entries", award(1, reason="xylophone"))
    [(ref,)] = sql(
        here.server.database, f"SELECT ref FROM texts WHERE stream = '{here.id}' AND ref > 'text'"
    )
    here.do("erase_text", entry=3)
    assert "[erased]" in problem(there.send(ref), "malformed")["detail"]
    assert there.entries()[2]["command"]["reason"] == "[erased]"


def test_a_revoked_device_is_shown_no_text_from_the_other_servers_cache(twins):
    here, there = twins
    lost = Client(there.server, here.post("/devices")["token"], here.path)
    lost.get("/party")
    checked(here.request("DELETE", "/devices/3"), 204)
    here.do("enter_dungeon", dungeon="Cellar", reward=1, goal="xylophone", secret=True)
    [(ref,)] = sql(
        here.server.database,
        f"SELECT ref FROM texts WHERE stream = '{here.id}' AND ref LIKE 'sealed:%'",
    )
    assert "no command [withheld] here" in problem(lost.send(ref), "malformed")["detail"]


def test_a_revoked_guest_is_turned_away_by_the_other_server(twins):
    here, there = twins
    organiser = here.server.league()
    here.post("/league", {"code": organiser.post("/invitations")["code"]})
    lost = Client(there.server, organiser.post("/devices")["token"], here.path)
    lost.get("/party")
    checked(organiser.request("DELETE", "/devices/3"), 204)
    problem(lost.request("POST", "/entries", ROLL), "bad_token", 401)


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [int(c) for c in children if b"spawn_main" in Path(f"/proc/{c}/cmdline").read_bytes()]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def test_two_workers_and_the_death_of_their_parent(tmp_path, cluster):
    with Server(tmp_path, cluster.new_database(), "--workers", "2", command=DELVEBOOK) as server:
        until(lambda: server.log.read_text().count('"serving"') == 2)
        [gm] = campaigns(server, 1)
        load = Load([gm] * 4)
        # A connection for each request, so that either worker may take it.
        server.http.headers["Connection"] = "close"
        with ExitStack() as stack:
            feeds = [stack.enter_context(gm.feed()) for _ in range(6)]
            for loot in range(1, 21):
                load.write(gm, f"own-{loot}")
                assert gm.character("Ash")["loot"] == loot
            assert all(seqs(feed.take(42)) == list(range(1, 43)) for feed in feeds)

        workers = workers_of(server)
        assert len(workers) == 2
        with load:
            load.advance()
            server.kill()
            until(lambda: all(map(has_ended, workers)))
            server.start()
            load.advance()
        workers = workers_of(server)
        assert server.stop() == 0
        assert all(map(has_ended, workers))
