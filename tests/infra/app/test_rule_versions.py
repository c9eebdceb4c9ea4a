"""A release that changes a rule, or a limit, leaves the past as it was."""

import pytest

from domain.games.speed_dungeon import bonds
from domain.games.speed_dungeon.game import SpeedDungeon
from domain.games.speed_dungeon.versions import VERSIONS
from tests.api.http.leagues.harbour import Harbour, creating
from tests.infra.proof.forging import Export, stranger
from tests.support.server import checked, problem

LATEST = max(VERSIONS)
NEXT = LATEST + 1


@pytest.fixture
def release(monkeypatch):
    """Adds a version of Speed Dungeon, in which a betrayal costs 5 instead of 3."""
    as_released = SpeedDungeon.decide

    def decide(game, act, command):
        if act.version == NEXT and isinstance(command, bonds.ReportBetrayal):
            who = {"character": command.traitor, "other": command.victim, "teller": command.teller}
            act.emit(bonds.BetrayalReported(**who, renown=5))
        else:
            as_released(game, act, command)

    monkeypatch.setattr(SpeedDungeon, "decide", decide)
    return lambda: monkeypatch.setitem(VERSIONS, NEXT, VERSIONS[LATEST])


@pytest.fixture
def gm(harbour):
    gm = harbour.campaign()
    for name in ("Ash", "Bram", "Cora"):
        gm.post("/entries", creating(name, f"{name}'s player"))
    return gm


def report(traitor, teller="Ash"):
    return {"type": "report_betrayal", "teller": teller, "traitor": traitor, "victim": "Ash"}


def betray(gm, traitor):
    gm.do("break_bond", character=traitor, victim="Ash", description="Old friends")
    return gm.post("/entries", report(traitor))


def renown(gm):
    return {c["name"]: c["renown"] for c in gm.get("/party")["characters"]}


def test_old_entries_load_verify_and_survive_a_correction(gm, release, verify, database, tmp_path):
    old = betray(gm, "Bram")
    release()
    new = betray(gm, "Cora")
    assert (old["rules"], new["rules"]) == (f"speed-dungeon/{LATEST}", f"speed-dungeon/{NEXT}")
    assert renown(gm) == {"Ash": 10, "Bram": 7, "Cora": 5}

    respelt = checked(gm.correct({2: [creating("Asche", "Ash's player")]}), 201)

    assert [event["entry"] for event in respelt["events"]] == [2]
    assert renown(gm) == {"Asche": 10, "Bram": 7, "Cora": 5}
    export = gm.get("/export")
    assert f"In {gm.seq} of them, the outcome follows" in verify(export)
    with Harbour(tmp_path, str(tmp_path / "elsewhere.db")) as elsewhere:
        there = gm.via(elsewhere)
        there.token = elsewhere.restore(export)
        assert renown(there) == renown(gm)


def test_what_replaces_an_old_entry_is_decided_under_its_version(gm, release, verify):
    old = betray(gm, "Bram")
    release()
    checked(gm.correct({old["seq"]: [report("Bram", teller="Cora")]}), 201)
    assert renown(gm)["Bram"] == 7
    gm.do("undo")
    assert renown(gm)["Bram"] == 7
    verify(gm.get("/export"))


def test_an_old_entry_is_still_checked(gm, release, verify):
    old = betray(gm, "Bram")
    release()
    export = Export(gm.get("/export")).edit(old["seq"], lambda e: e["events"][0].update(renown=5))
    said = verify(export.sign(stranger()).zipped(), status=1)
    assert f"Entry {old['seq']} records an outcome that its command and dice do not give" in said


@pytest.mark.parametrize(
    ("rules", "failure"),
    [
        (f"speed-dungeon/{LATEST}", f"The rules cannot go back from speed-dungeon/{NEXT}"),
        ("speed-dungeon/99", "names rules that are no version of speed-dungeon"),
    ],
)
def test_a_version_that_goes_down_or_is_unknown_is_neither_verified_nor_restored(
    gm, harbour, release, verify, rules, failure
):
    release()
    last = betray(gm, "Bram")["seq"]

    def cheaper(entry):
        entry["rules"], entry["events"][0]["renown"] = rules, 3

    forged = Export(gm.get("/export")).edit(last, cheaper).sign(stranger()).zipped()

    assert failure in verify(forged, status=1)
    refused = harbour.host.request("POST", "/restore", content=forged)
    assert failure in problem(refused, "export_fails_proof")["detail"]


def test_an_older_release_reads_newer_play_but_adds_nothing_to_it(gm, release, monkeypatch):
    release()
    betray(gm, "Bram")
    monkeypatch.undo()
    assert renown(gm)["Bram"] == 5
    assert "upgrade" in gm.refused("unknown_rules", "start_session")["detail"]
