"""A character goes to another table, and what belongs to them follows."""

from dataclasses import replace

import pytest

from domain.games.speed_dungeon.versions import VERSIONS
from tests.api.cli.terminal import run
from tests.api.http.journeys.club import all_verify, audited, send, sending, verdict
from tests.api.http.leagues.harbour import (
    Harbour,
    creating,
    evening,
    found,
    gain,
    gaining,
    leave,
    make,
    opened,
    rows,
    season,
)
from tests.api.http.leagues.laptop import Laptop, join
from tests.infra.proof.forging import Export, stranger
from tests.support.server import Client, checked, problem, together

LOCAL = ("id", "seat", "absent", "bonds", "caches", "cached", "traveller", "left_for")


@pytest.fixture
def tables(league):
    east, west = found(league, "East"), found(league, "West")
    east.post("/entries", {**creating("Ash", "Ann"), "gear": "A xylophone"})
    make(east, "Bram", "Bob")
    make(west, "Cora", "Cy")
    return east, west


def sheet(gm, name):
    return {field: value for field, value in gm.character(name).items() if field not in LOCAL}


def conflicts(reply):
    return [(c["entry"], c["code"]) for c in problem(reply, "correction_conflicts")["conflicts"]]


def test_there_and_back_with_the_whole_sheet(league, tables):
    east, west = tables
    gain(east, "Ash", 9, "loot"), gain(east, "Ash", 4, "cached")
    east.do("grant", character="Ash", thing="Orb", permanent=True, reason="Found")
    east.do("describe_bond", character="Ash", description="Old friends", **{"with": "Bram"})
    before = sheet(east, "Ash")
    [orb] = before.pop("treasures")

    made = send(league, "Ash", east, west)
    there = sheet(west, "Ash")
    assert there.pop("treasures") == [{**orb, "id": f"{orb['id']}@{east.id}"}]
    assert there == before
    assert west.character("Ash")["cached"] == 0
    assert west.entries()[-1]["command"]["departure"] == made["departure"]
    assert west.entries()[-1]["text"] == "Ash arrived from East, played by Ann."
    assert east.character("Ash")["left_for"] == {"campaign": west.id, "name": "West"}
    for command in gaining("Ash", -1, "loot"), {"type": "arrive", "character": "Ash"}:
        problem(east.request("POST", "/entries", command), "character_away")
    east.refused("character_away", "give", character="Ash", to="Bram", loot=1)
    east.do("start_session")
    assert east.character("Ash")["absent"]

    west.do("give", character="Ash", to="Cora", loot=2)
    west.do("rename", character="Ash", name="Ashe")
    assert send(league, "Ashe", west, east)["character"] == east.character("Ash")["id"]
    home = east.character("Ashe")
    assert (home["loot"], home["cached"], home["treasures"]) == (7, 4, [orb])
    assert home["bonds"][0]["description"] == "Old friends"
    assert all_verify(league, east, west).journeys == 2


def test_gains_count_once_where_they_were_made_and_arriving_is_no_attendance(league, tables):
    east, west = tables
    season(league), season(league, 21, 28, "Late", min_attendance=1)
    evening(west, 3, Cora=1), evening(east, 4, Ash=20)
    send(league, "Ash", east, west)
    assert [each["gains"] for each in west.get("/sessions")["sessions"][-1]["characters"]][-1] == []
    evening(west, 5, Ash=5)
    board = rows(league, "campaign", "character", "score", season="Spring", board="characters")
    assert [row for row in board if row[1] == "Ash"] == [("East", "Ash", 20), ("West", "Ash", 5)]
    assert west.character("Ash")["renown"] == 35
    assert rows(league, "person", "score", season="Spring", board="people")[0] == ("Ann", 25)

    evening(east, 22, Bram=1)
    send(league, "Ash", west, east)
    assert rows(league, "character", season="Late") == [("Bram",)]


@pytest.mark.parametrize("source", ["rulings", "corrections"])
def test_wealth_that_was_ruled_stays_so_at_every_table(league, tables, source):
    east, west = tables
    north = found(league, "North")
    award = gain(east, "Ash", 10, "loot" if source == "rulings" else "exp")
    send(league, "Ash", east, north)
    if source == "corrections":
        checked(east.correct({award: [gaining("Ash", 10, "loot")]}), 201)
    send(league, "Ash", north, west)
    west.do("enter_dungeon", dungeon="Pit", reward=0), west.do("finish_dungeon")
    west.do("begin_recovery"), west.do("buy_renown", character="Ash", renown=50)
    sources = {
        row["campaign"]: opened(league, row)["not_by_dice_sources"]
        for row in rows(league, board="characters")
        if row["character"] == "Ash"
    }
    assert sources == {"East": {}, "North": {}, "West": {source: 50}}


def test_only_its_person_or_the_organiser_sends_a_character(league, tables):
    east, west = tables
    ann, bob = east.invite(player="Ann"), east.invite(player="Bob")
    namesake = west.invite(player="Ann")
    reading = Client(ann.server, ann.post("/devices", {"scope": "read"})["token"], ann.path)
    for who in east, west, bob, namesake, east.invite("spectator"):
        problem(sending(league, who, "Ash", east, west), "not_yours", 403)
    problem(sending(league, reading, "Ash", east, west), "read_only", 403)
    problem(
        east.send("set_out", character="Ash", destination={"campaign": west.id, "name": "W"}),
        "malformed",
    )

    west.do("start_session")
    key = {"Idempotency-Key": "once"}
    made = checked(sending(league, ann, "Ash", east, west, key), 201)
    seqs = east.seq, west.seq
    assert checked(sending(league, ann, "Ash", east, west, key), 201) == made
    assert (east.seq, west.seq) == seqs
    assert [west.character("Ash")[field] for field in ("player", "absent")] == ["Ann (2)", True]
    namesake.refused("not_yours", "rename", character="Ash", name="Mine")
    # Her seat at the old table speaks for her at the new one.
    checked(sending(league, ann, "Ash", west, east), 201)
    assert ann.do("rename", character="Ash", name="Ashe")
    all_verify(league, east, west)


def test_what_stops_a_journey_writes_nothing(league, tables, harbour, tmp_path, monkeypatch):
    east, west = tables

    def refused(code, name="Ash", old=east, new=west):
        seqs = league.seq, east.seq, west.seq
        problem(sending(league, league, name, old, new), code)
        assert (league.seq, east.seq, west.seq) == seqs

    refused("no_change", new=east)
    refused("unknown_character", "Nobody")
    refused("unknown_campaign", new=harbour.campaign())
    east.do("open_challenge", gm={"dice": 2, "hits": 1})
    refused("challenge_open")
    east.do("undo")
    with monkeypatch.context() as patched:
        small = replace(VERSIONS[3].shared, living_characters=1)
        patched.setitem(VERSIONS, 3, replace(VERSIONS[3], shared=small))
        refused("party_full")
    leave(gone := found(league, "Gone"))
    refused("not_in_league", new=gone)
    (shut := found(league, "Shut")).do("archive")
    refused("archived", new=shut)
    with Laptop(tmp_path / "laptop", harbour) as laptop:
        outside = join(league, laptop.campaign(name="Cellar"))
        refused("on_another_server", new=outside)
        refused("on_another_server", old=outside)
    make(west, "Ash", "Al")
    refused("name_taken")
    assert send(league, "Ash", east, west, name="Ash of the East")["name"] == "Ash of the East"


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


def test_a_dungeon_that_was_given_up_is_refunded_on_coming_back(league, tables):
    east, west = tables
    east.do("enter_dungeon", dungeon="Pit", reward=4), east.do("leave_dungeon")
    east.do("enter_dungeon", dungeon="Den", reward=0), east.do("leave_dungeon")
    send(league, "Ash", east, west)
    east.do("enter_dungeon", dungeon="Pit"), east.do("finish_dungeon")
    assert east.character("Ash")["renown"] == 6
    send(league, "Ash", west, east)
    assert east.character("Ash")["renown"] == 10


def test_a_plunger_takes_their_tables_own_weapon_along(harbour):
    league = harbour.league("dungeon-plungin")
    east, west = (found(league, name, "dungeon-plungin") for name in ("East", "West"))
    east.do("define_weapon", name="Flail", damage=[1, 2, 3, 4, 5, 6, 7])
    east.do("create_character", name="Ash", player="Ann", skills={"Climb": 2})
    east.do("add_item", character="Ash", name="Old Faithful", kind="Flail")
    east.do("enter_dungeon", dungeon="Mint")
    east.do("award_treasure", character="Ash", silver=30, name="Crown")
    problem(sending(league, league, "Ash", east, west), "still_inside")
    east.do("leave_dungeon")
    before = east.character("Ash")
    left = send(league, "Ash", east, west)["departure"]["seq"]
    after = west.character("Ash")
    for field in "ability", "stamina", "luck", "silver", "score", "skills":
        assert after[field] == before[field]
    assert [i["name"] for i in after["items"]] == [i["name"] for i in before["items"]]
    west.refused("in_use", "remove_lore", name="Flail")
    assert conflicts(east.send("undo")) == [(left, "still_inside")]
    send(league, "Ash", west, east)
    assert east.character("Ash")["items"] == before["items"]
    all_verify(east, west)


def test_counters_go_by_their_names(harbour):
    options = {"options": {"counters": ["XP"]}}
    league = harbour.league("freeform")
    east, west = (found(league, name, "freeform", **options) for name in ("East", "West"))
    east.do("add_counter", name="Gold"), east.do("create_character", name="Ash", player="Ann")
    east.do("award", characters=["Ash"], counter="Gold", by=5)
    problem(sending(league, league, "Ash", east, west), "other_options")
    west.do("add_counter", name="Fame"), west.do("add_counter", name="gold")
    send(league, "Ash", east, west)
    assert [west.statement("Ash", of)["balance"] for of in ("Fame", "Gold")] == [0, 5]
    assert len(league.get("/journeys", campaign=east.id, character="Ash", of="Fame")["stays"]) == 2
    east.do("undo")
    assert west.statement("Ash", "Gold")["balance"] == 0
    east.do("rename_counter", counter="XP", name="Wins")
    problem(sending(league, league, "Ash", west, east), "other_options")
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


def test_the_statement_reads_through_for_those_who_may_read_each_part(league, tables):
    east, west = tables
    gain(east, "Ash", 5)
    send(league, "Ash", east, west)
    gain(west, "Ash", 7)
    send(league, "Ash", west, east)
    gain(east, "Ash", 1)

    def balances(reader):
        found = reader.at(league).get("/journeys", campaign=west.id, character="Ash")
        assert found["now"]["campaign"] == "East"
        parts = (stay["part"] for stay in found["stays"])
        return [part and [line["balance"] for line in part["lines"]] for part in parts]

    assert balances(league) == [[10, 15], [15, 22], [22, 23]]
    assert balances(east) == [[10, 15], None, [22, 23]]
    assert balances(west) == [None, [15, 22], None]
    assert [line["elsewhere"] for line in west.statement("Ash", "renown")["lines"]] == [
        east.id,
        None,
    ]

    for _ in range(5):
        send(league, "Ash", east, west), send(league, "Ash", west, east)
    latest = league.get("/journeys", campaign=east.id, character="Ash")
    earlier = league.get("/journeys", **latest["earlier"])
    assert (len(latest["stays"]), len(earlier["stays"]), earlier["earlier"]) == (10, 3, None)


def test_one_log_restores_alone_and_keeps_its_half(league, tables, tmp_path):
    east, west = tables
    award = gain(east, "Ash", 5)
    left = send(league, "Ash", east, west)["departure"]["seq"]
    with Harbour(tmp_path, str(tmp_path / "other.db")) as other:
        again = Client(other, other.restore(east.get("/export")), east.path)
        assert again.character("Ash")["left_for"]["name"] == "West"
        assert conflicts(again.correct({award: []})) == [(left, "journey_broken")]
        there = Client(other, other.restore(west.get("/export")), west.path)
        checked(again.correct({award: []}), 201)
        assert (there.character("Ash")["renown"], there.character("Ash")["gear"]) == (
            10,
            "A xylophone",
        )


def test_verify_holds_the_logs_to_each_other(league, tables, harbour, tmp_path):
    east, west = tables
    award, early = gain(east, "Ash", 5), west.get("/export")
    arrived = send(league, "Ash", east, west)["arrival"]["seq"]
    honest = west.get("/export")

    def verify(*exports, status=0):
        for n, export in enumerate(exports):
            (tmp_path / f"{n}.zip").write_bytes(export)
        files = [tmp_path / f"{n}.zip" for n in range(len(exports))]
        return " ".join(run("verify", *files, status=status).split())

    assert "The other half of a journey: entry 4 of West" in verify(honest)
    assert "The other half of a journey" in verify(east.get("/export"), early)
    assert "In 1 journey between these logs" in verify(
        league.get("/export"), east.get("/export"), honest
    )

    def enrich(entry):
        entry["command"]["sheet"]["loot"] = entry["events"][0]["sheet"]["loot"] = 99

    forged = Export(honest).edit(arrived, enrich).sign(stranger()).zipped()
    assert "another sheet than the one that entry" in verify(east.get("/export"), forged, status=1)

    checked(east.correct({award: []}), 201)
    harbour.on(2)
    west.do("journal", text="Later")

    def dropping(*seqs):
        export = Export(west.get("/export"))
        export.lines = [line for n, line in enumerate(export.lines, 1) if n not in seqs]
        export.edit(len(export.lines), lambda entry: entry.update(seq=len(export.lines)))
        return audited(east.get("/export"), export.sign(stranger()).zipped()).verdict.failures

    assert "changes a sheet that had left, and West has no entry" in dropping(arrived + 1)[0]
    assert "sends off a character, and West has no entry" in dropping(arrived, arrived + 1)[0]
