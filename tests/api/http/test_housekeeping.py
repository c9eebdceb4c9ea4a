"""Renaming a campaign and its players, the journal, and archiving."""

import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from tests.api.http.leagues.harbour import Harbour, creating, gain, gaining, make
from tests.api.http.leagues.test_closing import verifies
from tests.support.server import Client, checked, ledger_bytes, problem


@pytest.fixture(scope="module")
def harbour(new_database, tmp_path_factory):
    with Harbour(tmp_path_factory.mktemp("housekeeping"), new_database()) as harbour:
        yield harbour


@pytest.fixture
def gm(harbour):
    gm = harbour.campaign(name="Teusdays")
    make(gm, "Ash", "Nroth")
    make(gm, "Bram", "East")
    return gm


def batch(client, *commands):
    return client.request("POST", "/entries/batch", {"commands": commands})


def renaming(player, name):
    return {"type": "rename_player", "player": player, "name": name}


def listed(harbour, gm, **query):
    found = harbour.host.get("/streams", limit=1000, **query)["streams"]
    return [each["name"] for each in found if each["id"] == gm.id]


def test_comings_and_goings(harbour, gm, tmp_path):
    make(gm, "Cora", "South")
    gm.do("rename_player", player="Nroth", name="North")
    gm.do("retire", character="Cora")
    gm.do("start_session")
    gm.do("enter_dungeon", dungeon="Mine", reward=10)
    gm.do("finish_dungeon")
    gm.do("hand_over", character="Bram", player="West")
    assert gm.do("rename_campaign", name="Tuesdays")["text"] == "Teusdays is now called Tuesdays."
    gm.do("journal", text="The ferryman knew our names.")
    party = gm.get("/party")
    assert [(c["player"], c["renown"], c["retired"]) for c in party["characters"]] == [
        ("North", 20, False),
        ("West", 20, False),
        ("South", 10, True),
    ]
    assert [party["name"]] == listed(harbour, gm) == ["Tuesdays"]
    verifies(tmp_path, gm)


def test_a_renamed_player_keeps_their_seat_and_character(gm):
    player = gm.invite(player="Nroth")
    first = player.do("rename_player", player="Nroth", name="North")
    assert first["text"] == "The player Nroth is now called North."
    assert player.do("rename", character="Ash", name="Ashe")["by"]["player"] == "North"
    second = gm.do("rename_player", player="north", name="NORTH")
    assert second["text"] == "The player North is now called NORTH."
    assert [m["name"] for m in gm.get("/members")["members"]] == ["The GM", "NORTH"]
    problem(
        gm.request("POST", "/invitations", {"role": "player", "player": "North"}), "seat_occupied"
    )
    sheet = b"date,character,player,loot\n2025-02-01,Ashe,Nroth,4\n"
    gm.post("/import", content=sheet)
    assert gm.character("Ashe")["loot"] == 4


def test_who_may_take_which_name(gm):
    player, spectator = gm.invite(player="Nroth"), gm.invite("spectator")
    gm.post("/invitations", {"role": "player", "player": "Awaited"})
    gm.do("rename_player", player="East", name="Eve")
    player.refused("not_yours", "rename_player", player="Eve", name="Fool")
    player.refused("gm_only", "rename_campaign", name="Mine")
    player.refused("gm_only", "archive")
    spectator.refused("read_only", "journal", text="Hello")
    for name in ("eve", "Awaited"):
        player.refused("name_taken", "rename_player", player="Nroth", name=name)
    player.refused("reserved_name", "rename_player", player="Nroth", name="[erased]")
    gm.refused("unknown_player", "rename_player", player="Nobody", name="Somebody")
    problem(player.request("POST", "/name", {"name": "Eve"}), "not_yours")
    problem(batch(gm, renaming("Nroth", "Kim"), renaming("Eve", "Kim")), "name_taken")
    made = batch(gm, renaming("Nroth", "North"), creating("Cora", "North"), creating("Dag", "East"))
    checked(made, 201)
    seats = {row["player"]: row["character"] for row in gm.get("/leaderboard")["rows"]}
    assert seats == {"North": "Ash", "Eve": "Bram", "East": "Dag"}


def test_erasing_a_player_erases_every_name_that_they_had(harbour, gm, tmp_path):
    make(gm, "Cora", "Xylophone")
    gm.do("rename_player", player="Xylophone", name="Xenolith")
    gm.do("rename_player", player="Xenolith", name="Xanthic")
    [seat] = [row["seat"] for row in gm.get("/leaderboard")["rows"] if row["character"] == "Cora"]
    gm.do("erase_text", player="Xanthic")
    gm.refused("name_erased", "rename_player", player=seat, name="Xanthic")
    assert gm.character("Cora")["player"] == "[erased]"
    export = zipfile.ZipFile(BytesIO(gm.get("/export")))
    held = [str(gm.entries()).encode(), *map(export.read, export.namelist())]
    if (file := Path(str(harbour.database))).is_file():
        held += [ledger_bytes(file)]
    assert not [n for n in (b"Xylophone", b"Xenolith", b"Xanthic") for each in held if n in each]
    verifies(tmp_path, gm)


def test_undo_passes_over_the_journal_which_its_writer_can_erase(gm):
    player = gm.invite(player="East")
    journal = {"type": "journal", "text": "Between"}
    checked(batch(gm, gaining("Ash", 1), journal, gaining("Ash", 2)), 201)
    note = player.do("journal", text="The ferryman knew our names.")
    assert note["text"] == "Journal: “The ferryman knew our names.”"
    assert gm.character("Ash")["renown"] == 13
    gm.do("undo")
    assert gm.character("Ash")["renown"] == 10
    assert [entry.get("status") for entry in gm.entries(type="journal")] == [None, None]
    player.do("erase_text", entry=note["seq"])
    texts = [entry["text"] for entry in gm.entries(type="journal")]
    assert texts == ["Journal: “Between”", "Journal: “[erased]”"]


def test_an_archived_campaign_is_read_only_and_out_of_the_list(harbour, gm, tmp_path):
    ruling = gain(gm, "Ash", 5)
    gm.do("archive")
    gm.refused("no_change", "archive")
    problem(batch(gm, gaining("Ash", 1)), "archived")
    gm.refused("archived", "undo")
    gm.refused("archived", "journal", text="More")
    problem(gm.correct({ruling: []}), "archived")
    sheet = b"date,character,loot\n2025-02-01,Ash,4\n"
    problem(gm.request("POST", "/import", content=sheet), "archived")
    harbour.rebuild()
    assert (listed(harbour, gm), listed(harbour, gm, archived=True)) == ([], ["Teusdays"])

    gm.do("erase_text", entry=ruling)
    gm.post("/devices")
    assert gm.request("DELETE", f"/devices/{gm.seq}").status_code == 204
    gm = Client(harbour, harbour.host.at(gm).post("/recovery")["token"], gm.path)
    assert gm.get("/party")["archived"]
    verifies(tmp_path, gm)

    gm.do("unarchive")
    gm.do("undo")
    assert (gm.character("Ash")["renown"], listed(harbour, gm)) == (10, ["Teusdays"])


def test_archiving_dodges_no_dispute(gm):
    player, ruling = gm.invite(player="East"), gain(gm, "Ash", 50)
    gm.do("archive")
    dispute = player.do("open_dispute", entry=ruling, reason="Fifty?")["seq"]
    gm.refused("evidence_kept", "erase_text", entry=ruling)
    gm.do("unarchive")
    gm.refused("dispute_open", "archive")
    gm.do("rule_dispute", dispute=dispute, upheld=False, reason="Earned")
    gm.do("archive")
