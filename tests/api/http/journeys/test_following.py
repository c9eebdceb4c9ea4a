"""What one write does in several logs: corrections and erasures that follow a traveller."""

from tests.api.http.journeys.club import all_verify, conflicts, send, sending, verdict
from tests.api.http.leagues.harbour import (
    found,
    gain,
    gaining,
    leave,
)
from tests.infra.proof.forging import Export
from tests.support.server import checked, problem, together


def test_two_tables_that_want_one_character_at_once(league, tables):
    east, west = tables
    north = found(league, "North")
    replies = together(
        *(lambda to=to: sending(league, league, "Ash", east, to) for to in (west, north))
    )
    won, lost = sorted(replies, key=lambda reply: reply.status_code)
    checked(won, 201), problem(lost, "character_away")
    assert all_verify(east, west, north).journeys == 1


def test_a_correction_and_its_undo_follow_across_two_tables(league, tables):
    east, west = tables
    north = found(league, "North")
    award = gain(east, "Ash", 9, "loot")
    left = send(league, "Ash", east, west)["departure"]["seq"]
    west.do("give", character="Ash", to="Cora", loot=3)
    send(league, "Ash", west, north)

    seq, less = north.seq, {award: [gaining("Ash", 5, "loot")]}
    checked(east.correct(less, dry_run=True), 200)
    assert north.seq == seq
    checked(east.correct(less), 201)
    assert north.character("Ash")["loot"] == 2
    assert north.entries()[-1]["text"] == "A correction at East followed Ash: −4 LOOT."
    # Three of the nine have been spent.
    for options in {}, {"dry_run": True}:
        assert conflicts(east.correct({award: []}, **options)) == [(left, "below_zero")]
    east.do("undo")
    assert north.character("Ash")["loot"] == 6
    assert conflicts(east.send("undo")) == [(left, "below_zero")]
    gain(north, "Ash", 3, "loot")
    east.do("undo")
    assert (east.character("Ash")["loot"], north.character("Ash")["loot"]) == (0, 0)
    # Nor can the ruling go now, as what followed has used it up.
    assert conflicts(north.send("undo")) == [(north.seq, "below_zero")]

    for gm, seq in (east, left), (north, north.seq):
        problem(gm.correct({seq: []}), "not_correctable")
        assert not gm.entries()[seq - 1]["correctable"]
    assert (
        conflicts(east.correct({3: [], award: [gaining("Bram", 1)]}))[0][1] == "unknown_character"
    )
    assert all_verify(east, west, north).corrections == 3


def test_a_correction_follows_one_who_is_back_and_a_treasure_is_never_doubled(league, tables):
    east, west = tables
    orb = east.do("grant", character="Ash", thing="Orb", permanent=True, reason="Found")["seq"]
    award = gain(east, "Ash", 3)
    left = send(league, "Ash", east, west)["departure"]["seq"]
    gift = west.do("give", character="Ash", to="Cora", treasure="Orb")["seq"]
    send(league, "Ash", west, east)
    checked(east.correct({award: [gaining("Ash", -11)]}), 201)
    assert (east.character("Ash")["renown"], east.character("Ash")["reviled"]) == (-1, True)
    assert conflicts(east.correct({orb: []})) == [(left, "no_longer_held")]
    checked(west.correct({gift: []}), 201)
    assert [t["name"] for t in east.character("Ash")["treasures"]] == ["Orb"]
    checked(east.correct({orb: []}), 201)
    assert east.character("Ash")["treasures"] == west.character("Cora")["treasures"] == []

    send(league, "Ash", east, west)
    leave(west)
    assert conflicts(east.correct({award: []})) == [(left, "not_in_league")]
    problem(sending(league, league, "Ash", west, east), "not_in_league")
    now = league.get("/journeys", campaign=east.id, character="Ash")["now"]
    assert (now["campaign"], now["character"]) == ("West", None)
    all_verify(east, west)


def test_a_changed_spreadsheet_follows_too(league, tables):
    east, west = tables

    def importing(loot, **answers):
        rows = f"date,character,loot\n2025-01-31,Ash,{loot}\n2025-01-31,Bram,1\n"
        return east.request("POST", "/import", content=rows.encode(), **answers)

    checked(importing(8), 201)
    send(league, "Ash", east, west)
    west.do("give", character="Ash", to="Cora", loot=5)
    checked(importing(6, **{"as": "update"}), 201)
    assert west.character("Ash")["loot"] == 1
    assert "At West: Ash has 1 loot left" in importing(2, **{"as": "update"}).text
    east.do("undo")
    assert west.character("Ash")["loot"] == 3
    all_verify(east, west)


def test_erasing_a_text_reaches_each_table_that_it_went_to(league, tables):
    east, west = tables
    north, south = found(league, "North"), found(league, "South")
    send(league, "Ash", east, west), send(league, "Ash", west, north)
    assert north.character("Ash")["gear"] == "A xylophone"
    leave(west), west.do("archive")
    east.do("erase_text", entry=3, field="gear")
    send(league, "Ash", north, south)
    for gm in east, west, north, south:
        assert gm.character("Ash")["gear"] == "[erased]"
        assert b"xylophone" not in Export(export := gm.get("/export")).files["texts.jsonl"]
        assert not verdict(export).lacking
    all_verify(east, west, north, south)


def test_a_batch_with_a_correction_in_it_is_answered_and_undone_as_one(league, tables):
    east, west = tables
    award = gain(east, "Ash", 5)
    send(league, "Ash", east, west), send(league, "Ash", west, east)
    void = {"type": "correct", "reason": "A slip", "changes": [{"entry": award, "replace": []}]}
    body, key = {"commands": [void, gaining("Ash", 2)]}, {"Idempotency-Key": "once"}
    first, again = (
        checked(east.request("POST", "/entries/batch", body, headers=key), 201) for _ in range(2)
    )
    assert first == again
    assert east.character("Ash")["renown"] == 12
    east.do("undo")
    assert east.character("Ash")["renown"] == 15
    all_verify(east, west)
