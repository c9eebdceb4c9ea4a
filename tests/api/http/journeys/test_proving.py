"""Journeys in exports: verified, restored, and made by campaigns of older rules."""

import pytest

from tests.api.cli.terminal import run
from tests.api.http.journeys.club import all_verify, audited, conflicts, send
from tests.api.http.leagues.harbour import (
    Harbour,
    bring,
    evening,
    found,
    gain,
    gaining,
    leave,
    rows,
    season,
)
from tests.infra.proof.forging import Export, stranger
from tests.support.programs import ROOT
from tests.support.server import Client, checked

pytestmark = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)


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


def test_a_season_with_journeys_closes_verifies_and_is_rebuilt_alike(
    league, tables, harbour, tmp_path
):
    east, west = tables
    season(league)
    [award] = evening(east, 3, Ash=20)
    send(league, "Ash", east, west)
    evening(west, 4, Ash=5)
    checked(east.correct({award: [gaining("Ash", 12)]}), 201)
    harbour.on(28)
    league.do("close_season", season="Spring")

    def boards():
        return [
            rows(league, "person", "score", board="people", season=s)[0] for s in ("Spring", "")
        ]

    assert boards() == [("Ann", 17), ("Ann", 27)]
    harbour.rebuild()
    assert boards() == [("Ann", 17), ("Ann", 27)]
    for keeper in league, east, west:
        (tmp_path / keeper.id).write_bytes(keeper.get("/export"))
    told = " ".join(run("verify", *(tmp_path / each.id for each in (league, east, west))).split())
    assert told.count("follow from its own log") == 2
    assert "1 correction followed a traveller" in told


@pytest.mark.parametrize("game", ["speed-dungeon", "dungeon-plungin"])
def test_a_character_of_the_first_rules_travels_and_old_entries_are_corrected(
    game, tmp_path, new_database
):
    with Harbour(tmp_path, new_database()) as harbour:
        harbour.now = harbour.now.replace(year=2030)
        export = (ROOT / f"tests/formats/1/{game}.zip").read_bytes()
        old = Client(
            harbour, harbour.restore(export), f"/campaigns/{Export(export).entry(1)['stream']}"
        )
        party = old.get("/party")
        if party["league"]:
            leave(old)
        league = harbour.league(game, options=party["options"])
        bring(league, old)
        new = found(league, "New", game, options=party["options"])
        name = next(c["name"] for c in party["characters"] if c["condition"] == "able")
        if game == "speed-dungeon":
            send(league, name, old, new)
            old.do("undo")
        else:
            old.do("leave_dungeon"), send(league, name, old, new)
            tired = new.character(name)["exhaustion"]
            checked(old.correct({101: []}), 201)
            assert new.character(name)["exhaustion"] == tired - 1
        assert all_verify(old, new).journeys == 1
