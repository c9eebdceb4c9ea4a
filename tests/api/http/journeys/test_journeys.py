"""A character goes to another table, and what belongs to them follows."""

from dataclasses import replace

import pytest

from domain.games.speed_dungeon.versions import VERSIONS
from tests.api.http.journeys.club import all_verify, conflicts, send, sending
from tests.api.http.leagues.harbour import (
    bring,
    evening,
    found,
    gain,
    gaining,
    leave,
    make,
    opened,
    page,
    rows,
    season,
)
from tests.api.http.leagues.laptop import Laptop, join
from tests.api.web.people import win_loot
from tests.support.server import Client, checked, problem

LOCAL = ("id", "seat", "absent", "bonds", "caches", "cached", "traveller", "left_for")

pytestmark = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)


def sheet(gm, name):
    return {field: value for field, value in gm.character(name).items() if field not in LOCAL}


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


def test_only_the_league_of_a_journey_vouches_for_the_wealth_that_it_brought(
    league, tables, harbour
):
    east, west = tables
    east.do("enter_dungeon", dungeon="Pit", reward=0)
    win_loot(east, "Ash", 3)
    send(league, "Ash", east, west)

    def not_by_dice(league):
        [row] = (r for r in rows(league) if (r["campaign"], r["character"]) == ("West", "Ash"))
        return opened(league, row)["not_by_dice"]

    assert (west.character("Ash")["loot"], not_by_dice(league)) == (3, 0)
    leave(west), bring(other := harbour.league(), west)
    assert not_by_dice(other) == 15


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


def test_a_plunger_whose_table_ended_its_night_inside_travels_without_its_gm(harbour):
    league = harbour.league("dungeon-plungin")
    east, west = (found(league, name, "dungeon-plungin") for name in ("East", "West"))
    for name, player in (("Ash", "Ann"), ("Bryn", "Bo"), ("Cole", "Cy"), ("Dain", "Di")):
        east.do("create_character", name=name, player=player)
    ann, bo = east.invite(player="Ann"), east.invite(player="Bo")
    east.do("enter_dungeon", dungeon="Mint")
    east.do("award_treasure", character="Ash", silver=30)
    bo.do("roll_escape", character="Bryn", face=4)
    harbour.on(2, hour=1)
    problem(sending(league, ann, "Ash", east, west), "still_inside")
    east.do("depart", character="Cole")
    send(league, "Cole", east, west)

    harbour.on(8)
    problem(sending(league, bo, "Bryn", east, west), "escape_pending")
    bo.do("resolve_escape", character="Bryn", decline=True)
    for who, name in ((bo, "Bryn"), (ann, "Ash")):
        checked(sending(league, who, name, east, west), 201)
    assert "Ash came out with no roll and no new score." in east.entries()[-1]["text"]
    assert [west.character("Ash")[field] for field in ("inside", "score")] == [False, 0]
    assert east.character("Dain")["inside"]

    west.do("enter_dungeon", dungeon="Pit"), west.do("leave_dungeon")
    east.do("leave_dungeon")
    assert "silver brought out silver" in page(
        league, f"/journeys?campaign={west.id}&character=Ash"
    )
    assert (east.character("Ash")["score"], west.character("Ash")["score"]) == (0, 30)
    all_verify(east, west)


def test_after_hours_only_those_with_a_part_in_an_open_challenge_stay(league, tables, harbour):
    east, west = tables
    east.do("open_challenge", gm={"dice": 2, "hits": 1}, rolls={"Bram": {"dice": 3, "hits": 0}})
    harbour.on(8)
    problem(sending(league, league, "Bram", east, west), "in_open_contest")
    assert send(league, "Ash", east, west)["name"] == "Ash"


def test_a_league_of_any_games_keeps_games_and_options_apart(harbour):
    league = harbour.league(None)
    east, west = found(league, "East"), found(league, "West", options={"dice": "server"})
    make(east, "Ash", "Ann")
    for code, other in (
        ("other_game", found(league, "Cellar", "dungeon-plungin")),
        ("other_options", found(league, "Cheap", options={"training_price": 1})),
    ):
        problem(sending(league, league, "Ash", east, other), code)
    send(league, "Ash", east, west)
    assert len(league.get("/journeys", campaign=east.id, character="Ash")["stays"]) == 2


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


def test_a_journey_may_name_its_tables(league, tables):
    east, west = tables
    went = league.post("/journeys", {"campaign": "east", "character": "Ash", "to": "West"})
    assert (went["departure"]["campaign"], went["arrival"]["campaign"]) == (east.id, west.id)
