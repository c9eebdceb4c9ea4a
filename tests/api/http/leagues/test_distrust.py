"""A group's server that is run by a cheat, a league's that lies, and the corners of leaving."""

import json
import re
from datetime import UTC, datetime
from itertools import cycle

import httpx
import pytest

from infra.app.federation.group import delivering
from infra.app.membership import removal
from tests.api.http.leagues.harbour import creating, evening, gain, leave, rows, scores
from tests.api.http.leagues.laptop import (
    carrier,
    deliver,
    forged,
    invented,
    join,
    link,
    play,
    sends,
    stored_texts,
)
from tests.api.http.leagues.test_cheats import raised
from tests.api.http.leagues.test_witnessing import richer
from tests.infra.proof.forging import Export
from tests.support.server import checked, problem

WORDS = f"text:{'a' * 64}"


def joining(league, /, **fields):
    terms = {"name": "A league", "time_zone": "UTC", "witness": "A key"}
    return {"type": "join_league", "league": league.id, **terms, **fields}


def page(reader, path=""):
    headers = {"Authorization": f"Bearer {reader.token}"}
    return checked(reader.server.http.get(reader.path + path, headers=headers), 200).decode()


@pytest.mark.parametrize("field", ["league", "name", "time_zone", "witness"])
@pytest.mark.parametrize("odd", ["a\0b", "a" * 101], ids=["control", "long"])
def test_no_string_of_an_entry_is_unchecked(league, group, field, odd):
    other = joining(group, **{field: odd})
    export = invented(group, {"type": "leave_league"}, other)
    assert "cannot be read" in deliver(carrier(league, group), export).json()["detail"]


def test_a_date_at_the_end_of_the_calendar_cannot_blind_the_desk(league, group):
    ruling = gain(group, "Ash", 1)
    group.do("erase_text", entry=group.do("journal", text="Oops")["seq"])
    dispute = group.do("open_dispute", entry=ruling, reason="Why?")["seq"]
    ruled = {"type": "rule_dispute", "dispute": dispute, "upheld": False, "reason": WORDS}
    export = invented(group, ruled, at=datetime(9999, 12, 31, tzinfo=UTC))
    assert "year 9999" in deliver(carrier(league, group), export).json()["detail"]
    assert "A history that the league refused" in page(league, "/desk?season=all")


def test_texts_that_never_come_break_no_page(league, group):
    unnamed = creating("Bryn", f"player:{'b' * 64}")
    checked(deliver(carrier(league, group), invented(group, unnamed, creating("Cy", "Cy"))), 200)
    assert sorted(rows(league, "player")) == [("Ann",), ("[withheld]",), ("[withheld]",)]
    assert "Bryn" in page(league, "?season=all")
    assert "Bryn" in page(league.at(group), "/log")


def test_play_that_was_sent_to_another_league_is_not_thereby_in_time(harbour, league, group):
    cup = harbour.league()
    terms = {"starts": "2025-03-02", "ends": "2025-03-10", "deadline": "2025-03-10"}
    cup.do("create_season", name="Cup", **terms)
    harbour.on(15)
    won = {"type": "adjust", "character": "character-2", "field": "renown", "by": 9}
    export = invented(
        group,
        {"type": "leave_league"},
        joining(cup),
        {**won, "reason": WORDS},
        at=datetime(2025, 3, 5, tzinfo=UTC),
    )
    checked(deliver(carrier(league, group), export), 200)
    checked(group.request("POST", "/league/copy", content=export), 200)

    group.post("/league", {"url": link(cup)})
    sends(group)
    assert (scores(cup), scores(cup, season="Cup")) == ({"Ash": 19}, {})
    [waiting] = cup.get("/revisions", season="Cup")["revisions"]
    assert waiting["now"][0]["score"] == 9


def test_a_return_from_another_league_keeps_what_arrived_in_time(harbour, league, group):
    play(group, 3, Ash=4)
    for to in (harbour.league(), league):
        leave(group)
        sends(group)
        group.post("/league", {"url": link(to)})
        # The receipts of the one league say nothing of the other.
        assert group.get("/league")["witnessed"] == (6 if to == league else 0)
        sends(group)
        harbour.on(30)
    assert scores(league, season="Spring") == {"Ash": 4}


def test_a_copy_of_another_game_cannot_be_enrolled(harbour, league, group):
    leave(group)
    sends(group)
    other = harbour.league("dungeon-plungin")
    problem(group.request("POST", "/league", {"url": link(other)}), "other_game")
    # The league itself refuses it, and does not leave that to the group's server.
    assert harbour.http.send(group.server.network.calls[-1]).json()["code"] == "other_game"


def test_evidence_that_a_groups_own_server_lets_its_gm_erase_raises_a_flag(league, group):
    [ruling] = play(group, 3, Ash=1)
    group.post("/appeals", {"entry": ruling, "reason": "Why?"})
    erasure = invented(group, {"type": "erase_text", "entry": ruling})
    checked(deliver(carrier(league, group), erasure), 200)
    assert "Removals and erasures around a dispute" in raised(league)["Cellar"]


@pytest.mark.parametrize("settled", ["decline_history", "exclude_campaign"])
def test_a_rewrite_does_not_head_the_desk_for_ever(league, group, settled):
    [seq] = play(group, 3, Ash=1)
    problem(deliver(carrier(league, group), forged(group, seq, richer)), "fork")
    assert "sent another history" in page(league, "/desk")
    which = {"refusal": league.seq} if settled == "decline_history" else {}
    league.do(settled, campaign=group.id, reason="No", **which)
    desk = page(league, "/desk")
    assert "sent another history" not in desk
    assert ("Accept the new history…" in desk) == (settled == "decline_history")


def test_putting_members_out_cannot_fill_the_leagues_log(league, group, monkeypatch):
    monkeypatch.setattr(removal, "MOST_OPEN", 2)
    ann, seat = group.invite("player", "Ann"), group.seq
    for by in (1, 2, 3):
        ann.do("open_dispute", entry=gain(group, "Ash", by), reason="Why?")
    checked(group.request("DELETE", f"/members/{seat}"), 204)
    assert sends(group)["trouble"] is None
    assert len(league.get("")["appeals"]) == 2


def test_a_return_that_the_league_hears_with_the_leaving_needs_one_link(league, group, monkeypatch):
    monkeypatch.setattr(delivering, "ENTRIES_AT_ONCE", 2)
    leave(group)
    evening(group, 3, Ash=1)
    assert join(league, group).get("/league")["witnessed"] == group.seq
    assert scores(league) == {"Ash": 11}


def test_nothing_from_after_the_leaving_is_sent_or_carried(league, group):
    group.do("secret_roll", dice="1d6", label="Ambush")
    leave(group)
    size = group.seq
    group.do("reveal_roll")
    sends(group)
    sent = [call.content for call in group.server.network.calls if call.content[:2] == b"PK"]
    carried = Export(group.get("/export", for_league=True))
    assert len(carried.lines) == size
    for export in (carried, *map(Export, sent)):
        assert b"Ambush" not in export.files["texts.jsonl"]


def test_a_league_that_has_forgotten_the_leaving_hears_of_it_and_of_erasures(league, group):
    note, network = group.do("journal", text="xylophone")["seq"], group.server.network
    sends(group)
    leave(group)
    # As if the league had taken it, and then gone back to a backup.
    taken = {"size": group.seq, "ahead": 0, "receipt": None, "witness_key": ""}
    network.instead["deliveries"] = lambda _: httpx.Response(200, json=taken)
    sends(group)
    network.instead.clear()
    group.do("erase_text", entry=note)
    sends(group)
    assert (rows(league), "xylophone" in stored_texts(league, group)) == ([], False)


def test_a_league_that_keeps_losing_entries_holds_no_appeal_for_ever(league, group, monkeypatch):
    monkeypatch.setattr(delivering, "ENTRIES_AT_ONCE", 1)
    ruling, network = evening(group, 3, Ash=1)[0], group.server.network
    lost = httpx.Response(409, json={"code": "entries_missing", "detail": "Again.", "size": 0})
    answers = cycle([lambda _: lost, league.server.http.send])
    network.instead["deliveries"] = lambda request: next(answers)(request)
    problem(group.request("POST", "/appeals", {"entry": ruling, "reason": "Hm"}), "busy")


def test_a_league_cannot_have_a_sealed_text_put_into_its_own_answer(league, group):
    group.do("secret_roll", dice="1d6", label="Ambush")
    sealed = re.search(rb'"label":"(sealed:\w+)', Export(group.get("/export")).lines[-1])[1]
    board = json.dumps({**league.get("/leaderboard"), "next": sealed.decode()})
    lie = httpx.Response(200, content=board.replace("sealed:", r"sealed\u003a"))
    group.server.network.instead["leaderboard"] = lambda _: lie
    assert group.at(league).get("/leaderboard")["next"] == "[withheld]"


def test_a_verdict_at_the_end_of_the_calendar_breaks_no_erasure(league, group):
    ruling = gain(group, "Ash", 1)
    appeal = group.post("/appeals", {"entry": ruling, "reason": "Hm"})["appeal"]
    league.do("rule_appeal", appeal=appeal, upheld=False, reason="It stands")
    news = carrier(league, group).get("/news")
    news["appeals"][0]["ruled_at"] = "9999-12-31T23:00:00Z"
    group.server.network.instead["news"] = lambda _: httpx.Response(200, json=news)
    sends(group)
    group.refused("evidence_kept", "erase_text", entry=ruling)
    assert "It stands" in page(group, f"/entries/{ruling}")
