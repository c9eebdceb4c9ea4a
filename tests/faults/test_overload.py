"""The bounded write queue, one bad entry in a group, and the rate limits."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from tests.api.http.play import ROLL, keyed
from tests.faults.load import Load, campaigns, send
from tests.support.server import (
    Client,
    Server,
    connect,
    forked_with,
    problem,
    sql,
    until,
)

QUEUE = 5


@contextmanager
def writes_held(database):
    with connect(database) as connection:
        postgres = "://" in database
        connection.execute("BEGIN; LOCK entries IN SHARE MODE" if postgres else "BEGIN IMMEDIATE")
        yield
        connection.execute("ROLLBACK")


def refuse_to_store(database, key):
    if "://" in database:
        sql(database, f"ALTER TABLE retries ADD CHECK (1 / (key <> '{key}')::int = 1)")
    else:
        when = f"WHEN new.key = '{key}' BEGIN SELECT zeroblob(2e9); END"
        sql(database, f"CREATE TRIGGER bad BEFORE INSERT ON retries {when}")


def test_a_full_queue_answers_503_and_one_bad_entry_in_it_fails_alone(tmp_path, database):
    command = forked_with(infra__ledger__ledger__PENDING_WRITES=QUEUE)
    with Server(tmp_path, database, command=command) as server, ThreadPoolExecutor(QUEUE) as pool:
        *gms, unlucky, latecomer = campaigns(server, QUEUE + 1)
        load = Load([*gms, unlucky])
        refuse_to_store(database, "bad")

        def send_bad():
            return until(lambda: (reply := send(unlucky, "bad")).status_code != 503 and reply)

        def turned_away():
            reply = latecomer.request("POST", "/entries", ROLL, dry_run=True)
            return reply.status_code == 503 and reply

        with writes_held(database):
            good = [pool.submit(load.write, gm, "good") for gm in gms[:2]]
            bad = pool.submit(send_bad)
            good += [pool.submit(load.write, gm, "good") for gm in gms[2:]]
            busy = until(turned_away)
            assert latecomer.character("Ash")["loot"] == 0
        problem(busy, "busy", 503)
        assert busy.headers["Retry-After"] == "1"
        problem(bad.result(), "internal_error", 500)
        for write in good:
            write.result()
        load.write(unlucky, "good")
        assert len(load.acknowledged) == QUEUE
        load.audit()


@pytest.fixture
def limited(tmp_path):
    command = forked_with(
        # Never a new minute in the middle of a test.
        api__common__limits__WINDOW_SECONDS=10**12,
        api__common__limits__REQUESTS_PER_TOKEN=20,
        api__common__limits__FAILURES_PER_ADDRESS=4,
        api__common__limits__FEEDS_PER_MEMBER=2,
    )
    with Server(tmp_path, tmp_path / "ledger.db", command=command, rate_limit="") as server:
        yield server


def throttled(reply):
    assert problem(reply, "rate_limited", 429)["retry_after"] == int(reply.headers["Retry-After"])
    return True


def test_each_token_has_its_own_limits(limited):
    noisy, quiet = limited.campaign(), limited.campaign()
    for _ in range(20):
        noisy.post("/entries", ROLL)
    assert throttled(keyed(noisy, "one", ROLL))
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(quiet.feed())
        assert throttled(quiet.request("GET", "/feed"))

    def feed_opens():
        url, headers = f"/api/v1{quiet.path}/feed", {"Authorization": f"Bearer {quiet.token}"}
        with limited.http.stream("GET", url, headers=headers) as reply:
            return reply.is_success

    until(feed_opens)


def test_guesses_are_limited_for_each_address_but_members_play_on(limited):
    gm = limited.campaign()
    gm.get("/party")
    guesser, nobody = Client(limited, "guess"), Client(limited, None)
    guesses = [
        lambda: guesser.at(gm).request("GET", "/party"),
        lambda: guesser.request("POST", "/campaigns", {"name": "A", "game": "speed-dungeon"}),
        lambda: nobody.request("POST", "/join", {"code": "guess"}),
        lambda: guesser.request("GET", "/me"),
    ]
    assert [guess().status_code for guess in guesses] == [401, 401, 404, 401]
    assert all(throttled(guess()) for guess in guesses)
    gm.post("/entries", ROLL)
    # What a trusted proxy says of the address counts.
    proxied = {"X-Forwarded-For": "127.0.0.2"}
    problem(guesser.at(gm).request("GET", "/party", headers=proxied), "bad_token", 401)
