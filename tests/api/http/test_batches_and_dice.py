"""Batches and dry runs, and that neither is a second try at the server's dice."""

import pytest

from domain import limits
from tests.api.http.play import ROLL, award, batch, gift, hero, seqs
from tests.support.server import checked, problem, sql


def test_a_batch_sees_its_own_earlier_commands(gm):
    done = checked(batch(gm, hero("Cato", "Cy"), award(3, "Cato"), gift(2, "Cato"), ROLL), 201)
    assert seqs(done["entries"]) == [4, 5, 6, 7]
    assert done["entries"] == gm.entries()[3:]
    assert (gm.character("Cato")["loot"], gm.character("Bryn")["loot"]) == (1, 2)


@pytest.mark.parametrize(
    ("bad", "status"), [(gift(99), 409), (gift(1, to="Nobody"), 409), (gift(True), 422), (7, 422)]
)
def test_a_refused_batch_names_the_command_and_leaves_nothing(gm, bad, status):
    texts = f"SELECT count(*) FROM texts WHERE stream = '{gm.id}'"
    before = gm.get("/party"), sql(gm.server.database, texts)
    assert checked(batch(gm, hero("Cato", "Cy"), award(3), bad, award(1)), status)["index"] == 2
    assert (gm.get("/party"), sql(gm.server.database, texts)) == before


def test_a_batch_has_a_least_and_a_greatest_length(gm):
    problem(batch(gm), "malformed", 422)
    problem(batch(gm, *[award(1)] * (limits.BATCH + 1)), "malformed", 422)
    checked(batch(gm, *[award(1)] * limits.BATCH), 201)
    assert gm.character("Ash")["loot"] == limits.BATCH


@pytest.mark.parametrize("dry_run", [False, True])
def test_only_the_last_of_a_batch_may_roll(gm, dry_run):
    refused = problem(batch(gm, award(1), ROLL, gift(99), dry_run=dry_run), "roll_must_be_last")
    assert refused["index"] == 1
    reported = {"type": "free_roll", "dice": "2d6", "faces": [3, 4]}
    assert batch(gm, reported, ROLL, dry_run=dry_run).is_success


def test_a_dry_run_shows_the_outcome_and_writes_nothing(gm):
    shown = gm.post("/entries", award(4, reason="Under the bed"), dry_run=True)
    assert shown["command"]["reason"] == "Under the bed"
    assert [(change["before"], change["after"]) for change in shown["changes"]] == [(0, 4)]
    assert gm.seq == 3
    done = gm.post("/entries", award(4, reason="Under the bed"))
    assert (done["seq"], done["events"], done["text"]) == (4, shown["events"], shown["text"])


def test_a_dry_run_names_the_dice_and_rolls_none(gm):
    gm.do("enter_dungeon", dungeon="Crypt", reward=5)
    challenge = {"type": "open_challenge", "gm": {"dice": 4}, "rolls": {"Ash": {"dice": 3}}}
    alone = gm.post("/entries", challenge, dry_run=True)
    last = checked(batch(gm, award(1), challenge, dry_run=True), 200)["entries"][-1]
    for shown in (alone, last):
        assert [(need["dice"], need["sides"]) for need in shown["needs"]] == [(4, 6), (3, 6)]
        assert (shown["dice"], shown["events"], shown["changes"]) == ({}, [], [])
    assert gm.seq == 4


def test_a_correction_never_rolls_and_a_voided_roll_stays_in_sight(gm):
    rolled = gm.post("/entries", ROLL)
    for dry_run in (False, True):
        assert gm.correct({4: [{**ROLL, "dice": "41d1000"}]}, dry_run=dry_run).status_code == 409
    [revised] = checked(gm.correct({4: [{**ROLL, "label": "Luck"}]}), 201)["events"]
    assert revised["steps"][0]["dice"] == rolled["dice"]
    checked(gm.correct({4: []}), 201)
    voided = gm.entries()[3]
    assert (voided["status"], voided["dice"]) == ("voided", rolled["dice"])


def test_a_typed_roll_cannot_pass_for_the_servers(gm):
    assert gm.do("free_roll", dice="3d7")["dice"]["free"]["source"] == "server"
    assert gm.do("free_roll", dice="1d6", faces=[6])["dice"]["free"]["source"] == "reported"
    gm.refused("malformed", "free_roll", dice="1d6", faces=[6], source="server")
    strict = gm.server.campaign(options={"dice": "server"})
    strict.refused("server_dice_only", "free_roll", dice="1d6", faces=[6])


def test_a_write_never_ignores_a_dry_run(gm):
    problem(gm.request("POST", "/entries", ROLL, dryrun=True), "unknown_parameter", 422)
    problem(batch(gm, ROLL, dryrun=True), "unknown_parameter", 422)
    problem(gm.request("POST", "/entries", ROLL, dry_run="perhaps"), "malformed", 422)
    problem(gm.request("POST", "/devices", dry_run=True), "unknown_parameter", 422)
    new = {"name": "Trial", "game": "speed-dungeon"}
    problem(gm.server.host.request("POST", "/campaigns", new, dry_run=True), "unknown_parameter")
    assert gm.seq == 3
