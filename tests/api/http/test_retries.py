"""Idempotency keys, `expect`, and writes that arrive at the same moment."""

from functools import partial

from tests.api.http.play import RECOVERY, ROLL, award, batch, gift, keyed
from tests.support.server import Server, checked, problem, sql, together


def test_a_roll_sent_twice_is_one_entry_whether_or_not_the_key_is_quoted(gm):
    first = checked(keyed(gm, "one", ROLL), 201)
    gm.post("/entries", award(1))
    assert checked(keyed(gm, "one", ROLL), 201) == first
    assert checked(keyed(gm, '"one"', ROLL), 201) == first
    assert gm.seq == 5


def test_the_order_and_spacing_of_fields_make_no_new_request(gm):
    first = keyed(gm, "one", ROLL).json()
    again = keyed(gm, "one", None, content=b'{ "dice" : "40d1000",\n"type": "free_roll"}')
    assert checked(again, 201) == first


def test_a_key_is_refused_for_another_request(gm):
    checked(keyed(gm, "one", ROLL), 201)
    problem(keyed(gm, "one", {**ROLL, "note": "Again"}), "key_reused", 422)
    problem(keyed(gm, "one", gift(99)), "key_reused", 422)
    problem(keyed(gm, "one", {"commands": [ROLL]}, "/entries/batch"), "key_reused", 422)
    assert gm.seq == 4


def test_a_key_belongs_to_a_member_on_all_their_devices(gm):
    ana = gm.invite("player", "Ana")
    phone = ana.via(ana.server)
    phone.token = ana.post("/devices")["token"]
    by_gm, by_ana, by_phone = (checked(keyed(each, "one", ROLL), 201) for each in (gm, ana, phone))
    assert by_ana == by_phone
    assert by_ana["seq"] == by_gm["seq"] + 1 == gm.seq


def test_a_repeat_is_answered_though_the_rules_or_expect_would_now_refuse_it(gm):
    gm.post("/entries", award(5))
    first = checked(keyed(gm, "one", gift(5), expect=4), 201)
    assert checked(keyed(gm, "one", gift(5), expect=4), 201) == first
    assert checked(keyed(gm, "one", gift(5)), 201) == first
    assert gm.character("Bryn")["loot"] == 5


def test_neither_a_refusal_nor_a_dry_run_uses_up_a_key(gm):
    assert keyed(gm, "one", gift(5)).status_code == 409
    checked(keyed(gm, "one", award(1), dry_run=True), 200)
    assert checked(keyed(gm, "one", award(5)), 201)["seq"] == 4


def test_a_batch_is_repeated_whole(gm):
    send = partial(keyed, gm, "one", {"commands": [award(2), gift(1), ROLL]}, "/entries/batch")
    assert checked(send(), 201) == checked(send(), 201)
    assert gm.seq == 6


def test_simultaneous_repeats_all_get_the_same_dice(gm):
    first, *rest = together(*[lambda: checked(keyed(gm, "one", ROLL), 201)] * 8)
    assert rest == [first] * 7
    assert gm.seq == 4


def test_a_key_outlives_the_server(tmp_path, database):
    with Server(tmp_path, database) as server:
        gm = server.campaign()
        first = checked(keyed(gm, "one", {**ROLL, "note": "Whispered"}), 201)
        server.kill()
        server.start()
        assert checked(keyed(gm, "one", {**ROLL, "note": "Whispered"}), 201) == first
        problem(keyed(gm, "one", ROLL), "key_reused", 422)
        assert gm.seq == 2
        assert "Whispered" not in str(sql(database, "SELECT * FROM retries"))


def test_a_key_is_short_and_printable(gm):
    checked(keyed(gm, "k" * 255, ROLL), 201)
    for key in ("k" * 256, "", "clé".encode()):
        problem(keyed(gm, key, ROLL), "malformed", 422)


def test_expect_must_be_the_last_entry(gm):
    for wrong in (0, 2, 4):
        stale = problem(gm.request("POST", "/entries", ROLL, expect=wrong), "stale_expect", 409)
        assert stale["seq"] == 3
    send = partial(gm.request, "POST", "/entries", ROLL, expect=3)
    assert sorted(reply.status_code for reply in together(*[send] * 4)) == [201, 409, 409, 409]


def test_ten_loot_buys_fifty_renown_once(gm):
    checked(batch(gm, award(10), *RECOVERY), 201)
    buy = partial(gm.send, "buy_renown", character="Ash", renown=50)
    assert sorted(reply.status_code for reply in together(buy, buy)) == [201, 409]
    assert (gm.character("Ash")["loot"], gm.character("Ash")["renown"]) == (0, 60)
