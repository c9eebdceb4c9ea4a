"""Bad input: an RFC 9457 problem, and nothing written."""

import http.client
import json
from contextlib import closing
from http import HTTPStatus

import pytest

from api.common.limits import BODY_BYTES, BODY_VALUES, CORRECTION_BYTES, CORRECTION_VALUES
from domain import limits
from tests.api.http.play import RECOVERY, ROLL, award, batch, gift, hero
from tests.support.server import Client, checked, problem

ADJUST = {"type": "adjust", "field": "loot", "by": 1, "reason": "Found"}


def test_every_kind_of_error_is_a_problem(gm):
    nobody = Client(gm.server, None, gm.path)
    for reply, code, status in [
        (nobody.request("GET", "/party"), "bad_token", 401),
        (gm.server.host.at(gm).request("GET", "/party"), "not_a_member", 403),
        (gm.request("GET", "/nowhere"), "not_found", 404),
        (gm.request("PUT", "/entries"), "method_not_allowed", 405),
        (gm.send("arrive", character="Ash"), "not_absent", 409),
        (gm.request("POST", "/entries", content=bytes(BODY_BYTES + 1)), "body_too_large", 413),
        (gm.request("GET", "/party", at="soon"), "malformed", 422),
    ]:
        found = problem(reply, code, status)
        assert (found["type"], found["title"]) == ("about:blank", HTTPStatus(status).phrase)
        assert found["detail"]
        assert reply.headers["cache-control"] == "no-store"
    assert nobody.request("GET", "/party").headers["www-authenticate"] == "Bearer"


def test_only_what_is_held_can_be_given_or_cached(gm):
    gm.post("/entries", award(5))
    checked(batch(gm, *RECOVERY), 201)
    for command in (gift(5), {"type": "cache_loot", "character": "Ash", "place": "Well"}):
        gm.post("/entries", {**command, "loot": 5}, dry_run=True)
        assert (
            "has 5"
            in checked(gm.request("POST", "/entries", {**command, "loot": 6}), 409)["detail"]
        )
        for loot in (-1, 1.5, True, "3", 10**30):
            found = problem(gm.request("POST", "/entries", {**command, "loot": loot}), "malformed")
            assert found["errors"][0]["field"].endswith("loot")
    assert gm.seq == 7


BODIES = {
    "empty": b"",
    "no JSON": b"type=undo",
    "no UTF-8": b'{"type": "\xff"}',
    "half a character": b'{"type": "undo", "note": "\\ud83d"}',
    "a NUL": b'{"type": "undo", "note": "\\u0000"}',
    "no object": b"[]",
    "no type": b"{}",
    "a type that is no string": b'{"type": {"a": 1}}',
    "an unknown field": b'{"type": "undo", "by": "gm"}',
    "a membership command": b'{"type": "take_seat", "role": "gm"}',
    "NaN": b'{"type": "erase_text", "entry": NaN}',
    "a huge number": b'{"type": "erase_text", "entry": %s}' % (b"9" * 100_000),
    "deep lists": b"[" * 500_000,
    "deep objects": b'{"type": "undo", "note": ' + b'{"a":' * 100_000 + b"1" + b"}" * 100_001,
    "many fields": json.dumps({"type": "undo", **dict.fromkeys(range(10_000))}).encode(),
    "many faults": json.dumps({"type": "start_session", "absent": [0] * 10_000}).encode(),
    "many commands": json.dumps({"commands": [0] * 10_000}).encode(),
}


@pytest.mark.parametrize("kind", BODIES)
def test_a_bad_body_gets_a_short_answer(gm, kind):
    for path in ("/entries", "/entries/batch", "/invitations"):
        reply = gm.request("POST", path, content=BODIES[kind])
        problem(reply, "malformed", 422)
        assert len(reply.content) < 4_000
    assert gm.seq == 3


def test_a_body_of_very_many_values_is_refused_but_commas_in_text_are_no_values(gm):
    many = {"type": "correct", "reason": 'A " and a \\', "changes": [{}] * CORRECTION_VALUES}
    problem(gm.request("POST", "/entries", many), "too_many_values", 413)
    many["changes"] = [{}] * BODY_VALUES
    problem(gm.invite().request("POST", "/entries", many), "too_many_values", 413)
    assert len(problem(gm.request("POST", "/entries", many), "malformed", 422)["detail"]) < 100
    checked(batch(gm, *[award(1, reason='",,,\\' * 800)] * 10), 201)


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("role", "most"), [("player", BODY_BYTES), ("gm", CORRECTION_BYTES)])
def test_an_oversized_body_is_refused_before_it_has_all_been_sent(gm, chunked, role, most):
    size = {"Transfer-Encoding": "chunked"} if chunked else {"Content-Length": str(10**12)}
    with closing(http.client.HTTPConnection("127.0.0.1", gm.server.port, timeout=120)) as raw:
        headers = {"Authorization": f"Bearer {gm.invite(role).token}", **size}
        raw.request("POST", f"/api/v1{gm.path}/entries", headers=headers)
        if chunked:
            raw.send(b"%x\r\n%s\r\n" % (most + 1, b" " * (most + 1)))
        reply = raw.getresponse()
        assert (reply.status, json.load(reply)["limit"]) == (413, most)


def test_a_correction_at_both_of_its_limits_is_taken_and_nothing_else_so_large(gm):
    rolls = checked(batch(gm, *[{**ROLL, "dice": "1d6", "faces": [1]}] * limits.CHANGES), 201)
    awards = [award(1, reason="For the long road " * 3)] * limits.REPLACEMENTS
    reply = gm.correct({entry["seq"]: awards for entry in rolls["entries"]})
    assert len(reply.request.content) > BODY_BYTES
    checked(reply, 201)
    assert gm.character("Ash")["loot"] == limits.CHANGES * limits.REPLACEMENTS
    problem(batch(gm, *[award(1, reason="x" * limits.TEXT)] * 300), "body_too_large", 413)


def test_dice_text_and_the_party_have_limits(gm):
    gm.do("free_roll", dice=f"{limits.DICE}d{limits.SIDES}", note="x" * limits.TEXT)
    gm.refused("too_many_dice", "free_roll", dice="9999999d6")
    gm.refused("impossible_die", "free_roll", dice="1d0")
    gm.refused("malformed", "open_challenge", gm={"dice": 9_999_999})
    gm.refused("malformed", "open_challenge", gm={"dice": 1, "sides": 0})
    problem(gm.request("POST", "/entries", {**ROLL, "note": "x" * (limits.TEXT + 1)}), "malformed")
    crowd = [hero(f"Hero {n}", "Cy") for n in range(limits.LIVING_CHARACTERS - 1)]
    assert problem(batch(gm, *crowd), "party_full", 409)["index"] == len(crowd) - 1


@pytest.mark.parametrize(
    ("body", "field", "detail"),
    [
        (
            {"type": "correct", "reason": "A slip", "changes": [{"entry": 2, "replace": [ADJUST]}]},
            "correct.changes.0.replace.0.adjust.character",
            "`character` is needed (adjust, in change 1).",
        ),
        (
            {"type": "change_option", "option": "dice", "value": []},
            "change_option.value",
            "`value` must be text, true, false or a whole number.",
        ),
        (
            {"type": "free_roll", "dice": "2d6", "faces": [1, "two"]},
            "free_roll.faces.1",
            "Item 2 of `faces` must be a whole number.",
        ),
        ({"type": "erase_text"}, "erase_text", "Name either an entry or a player."),
        ({"type": "undo", "by": "gm"}, "undo.by", "`by` is not a field here."),
    ],
)
def test_a_fault_is_told_in_words_and_its_field_by_a_path(gm, body, field, detail):
    found = problem(gm.request("POST", "/entries", body), "malformed", 422)
    assert ([each["field"] for each in found["errors"]], found["detail"]) == ([field], detail)


def test_a_refusal_names_no_id(gm):
    made = gm.post("/entries", hero("Cora", "Cy"))["seq"]
    gm.do("undo")
    found = gm.refused("unknown_character", "arrive", character=f"character-{made}")
    assert found["detail"].startswith("There is no character called Cora.")
    found = gm.refused("unknown_character", "arrive", character="character-99")
    assert found["detail"].startswith("There is no such character.")
