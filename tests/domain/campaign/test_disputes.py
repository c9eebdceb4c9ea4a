from datetime import timedelta

from domain import limits
from domain.campaign import disputes
from tests.support.table import NOW


def dispute(table, entry=2):
    return table.do("open_dispute", sender="East", entry=entry, reason="That was mine")["seq"]


def test_a_player_opens_a_dispute_members_speak_and_the_gm_rules(table):
    seq = dispute(table)
    table.do("add_statement", sender="North", dispute=seq, text="It was not")
    [shown] = table.party["disputes"]
    assert (shown["entry"], shown["by"], shown["reason"]) == (2, "East", "That was mine")
    assert [(s["by"], s["text"]) for s in shown["statements"]] == [("North", "It was not")]
    assert [(each["id"], each["who"]) for each in table.open("dispute")] == [(str(seq), ["GM"])]
    table.refused("gm_only", "rule_dispute", sender="East", dispute=seq, upheld=True, reason="Me")
    ruled = table.do("rule_dispute", dispute=seq, upheld=False, reason="The notes agree")
    assert ruled["text"].startswith("The GM dismissed the dispute of")
    assert "Ash" in ruled["text"] and ruled["text"].endswith(": “The notes agree”.")
    assert (table.party["disputes"], table.party["open"]) == ([], [])


def test_upholding_a_dispute_changes_no_number_and_closes_it_for_good(table):
    seq, story = dispute(table), table.story
    table.do("rule_dispute", dispute=seq, upheld=True, reason="Quite right")
    assert table.story == story
    table.refused("dispute_not_open", "add_statement", dispute=seq, text="And also")
    table.refused("dispute_not_open", "rule_dispute", dispute=seq, upheld=False, reason="No")


def test_a_dispute_is_about_an_entry_that_exists(table):
    table.refused("unknown_entry", "open_dispute", entry=5, reason="I foresee trouble")


def test_a_dispute_outlives_the_voiding_of_its_entry(table):
    dispute(table, entry=4)
    table.correct({4: []})
    assert [each["entry"] for each in table.party["disputes"]] == [4]
    assert table.replayed() == table.campaign


def test_disputes_stay_legal_after_the_end(table):
    table.do("end_campaign")
    seq = dispute(table)
    table.do("add_statement", dispute=seq, text="I saw it too")
    assert [each["kind"] for each in table.party["open"]] == ["dispute"]
    table.do("rule_dispute", dispute=seq, upheld=True, reason="Quite right")
    assert table.party["open"] == []


def test_open_disputes_and_their_statements_are_limited(table):
    for _ in range(limits.OPEN_DISPUTES):
        seq = dispute(table)
    table.refused("too_many_disputes", "open_dispute", entry=2, reason="One more")
    for _ in range(limits.DISPUTE_STATEMENTS):
        table.do("add_statement", dispute=seq, text="Again")
    table.refused("too_many_statements", "add_statement", dispute=seq, text="Again")


def test_the_state_and_the_party_view_hold_only_the_latest_statements(table):
    first, second = dispute(table), dispute(table, entry=3)
    for n in range(80):
        table.do("add_statement", dispute=first if n < 70 else second, text=f"Point {n}")

    shown = table.party["disputes"]
    assert [each["statement_count"] for each in shown] == [70, 10]
    said = [statement["text"] for each in shown for statement in each["statements"]]
    assert said == [f"Point {n}" for n in range(80 - disputes.STATEMENTS_HELD, 80)]
    assert table.replayed() == table.campaign


def test_disputes_in_a_fortnight_are_limited(table, monkeypatch):
    monkeypatch.setattr(disputes, "IN_QUESTION", 2)
    for _ in range(2):
        table.do("rule_dispute", dispute=dispute(table), upheld=True, reason="Yes")
    table.refused("too_many_disputes", "open_dispute", entry=2, reason="One more")
    monkeypatch.setattr("tests.support.table.NOW", NOW + timedelta(days=14))
    table.do("rule_dispute", dispute=dispute(table), upheld=True, reason="Yes")
    assert len(table.campaign.ruled_disputes) == 1


def test_disputing_a_correction_keeps_the_texts_that_it_carried(table):
    ruling = {"character": "Ash", "field": "loot", "by": 1}
    seq = table.do("adjust", **ruling, reason="Found")["seq"]
    correction = table.correct({seq: [{"type": "adjust", **ruling, "by": 90, "reason": "Mine"}]})
    dispute(table, entry=correction["seq"])
    for entry in (seq, correction["seq"]):
        table.refused("evidence_kept", "erase_text", entry=entry)
