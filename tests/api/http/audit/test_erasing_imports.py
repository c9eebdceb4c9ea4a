"""Erasing a row's note takes every copy that an import made of it, and no other text, for good."""

import json
from contextlib import contextmanager

import pytest

from api.games import GAMES
from infra.app.transfer.importing import sheet_texts
from tests.api.cli.terminal import run
from tests.api.http.exports import check_export
from tests.api.http.leagues.harbour import Harbour, bring, gain
from tests.infra.proof.forging import Export
from tests.support.server import Client, checked, problem

HEADER = "date,character,player,loot,note\n"
CRYPT, SWORD, SONG = "The crypt", "Sold it to Dave Smith", "Bought a song"
ROWS = [(1, 5, CRYPT), (2, 6, SWORD), (3, 7, SONG)]
MOVED = [ROWS[0], ROWS[2], (4, 6, SWORD)]


@pytest.fixture(scope="module")
def harbour(new_database, tmp_path_factory):
    with Harbour(tmp_path_factory.mktemp("harbour"), new_database()) as harbour:
        yield harbour


@pytest.fixture
def gm(harbour):
    return harbour.campaign()


@contextmanager
def playing(version):
    """The second version of the rules gave every imported note a new reference."""
    with pytest.MonkeyPatch.context() as patch:
        if version == 2:
            patch.delitem(GAMES["speed-dungeon"].rules.versions, 3)
            patch.setattr(sheet_texts, "same_notes", lambda *_: {})
        yield


def send(gm, rows, meaning=None, **answers):
    lines = (f"2025-02-{day:02},Ash,North,{loot},{note}\n" for day, loot, note in rows)
    answers |= {"as": meaning} if meaning else {}
    return gm.request("POST", "/import", content=HEADER + "".join(lines), **answers)


def bring_in(gm, rows, meaning=None, **answers):
    return checked(send(gm, rows, meaning, **answers), 201)["entries"]


def standing(gm):
    """Each of Ash's gains, with its entry and its note."""
    lines = gm.statement("Ash", "loot")["lines"]
    return {line["change"]: (line["seq"], line.get("note")) for line in lines}


def stored(gm):
    lines = Export(gm.get("/export")).files["texts.jsonl"].splitlines()
    return [json.loads(line)["text"] for line in lines]


def left(gm):
    others = "North", "A slip", "Earned", "The spreadsheet was changed"
    return sorted(text for text in stored(gm) if text not in others)


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("where", ["it stands", "it stood"])
def test_a_moved_rows_note_goes_from_everywhere_and_alone(harbour, tmp_path, version, where):
    with playing(version):
        gm = harbour.campaign()
        bring_in(gm, ROWS)
        before, _ = standing(gm)[6]
        bring_in(gm, MOVED, "update")
    assert left(gm).count(SWORD) == (2 if version == 2 else 1)

    gm.do("erase_text", entry=before if where == "it stood" else standing(gm)[6][0], field="note")

    assert left(gm) == [SONG, CRYPT]
    assert gm.get("/entries", q="Dave")["entries"] == []
    assert "Dave" not in repr([gm.entries(), gm.get("/entries.csv")])
    check_export(gm, tmp_path)


def test_rows_that_share_an_entry_are_erased_one_at_a_time(gm, tmp_path):
    bring_in(gm, [ROWS[0], (1, 6, SWORD)])
    bring_in(gm, [ROWS[0], (1, 9, SONG), (1, 6, SWORD)], "update")
    seq = standing(gm)[9][0]
    assert seq == standing(gm)[6][0]
    for fields in ({}, {"field": "note"}):
        asked = gm.refused("which_text", "erase_text", entry=seq, **fields)
        assert [(each["which"], each["text"]) for each in asked["texts"]] == [(1, SWORD), (2, SONG)]
    gm.refused("nothing_to_erase", "erase_text", entry=seq, field="note", which=3)
    gm.refused("malformed", "erase_text", entry=seq, which=1)
    gm.refused("malformed", "erase_text", entry=seq, copies=[])

    gm.do("erase_text", entry=seq, field="note", which=2)

    assert left(gm) == [SWORD, CRYPT]
    gm.refused("which_text", "erase_text", entry=seq)
    check_export(gm, tmp_path)


@pytest.mark.parametrize("version", [2, 3])
def test_rows_with_the_same_words_keep_their_own(harbour, tmp_path, version):
    with playing(version):
        gm = harbour.campaign()
        bring_in(gm, [(1, 5, SONG), (2, 6, SONG), (3, 7, SONG)])
        gm.do("undo")
        bring_in(gm, [(1, 5, SONG), (2, 6, SONG), (3, 7, SONG)])
        bring_in(gm, [(1, 15, SONG), (2, 16, SONG), (3, 7, SONG)], "update")

    erased = gm.do("erase_text", entry=standing(gm)[16][0])

    assert len(erased["events"][0]["texts"]) == (3 if version == 2 else 1)
    assert [note for _, note in standing(gm).values()] == [SONG, "[erased]", SONG]
    check_export(gm, tmp_path)


@pytest.mark.parametrize("edited", [(2, 8, SWORD), (4, 6, SWORD)])
@pytest.mark.parametrize("played", [False, True])
def test_an_erased_note_stays_so_when_its_row_is_edited(gm, edited, played):
    bring_in(gm, ROWS)
    if played:
        gain(gm, "Ash", 1)
    gm.do("erase_text", entry=standing(gm)[6][0])
    bring_in(gm, [ROWS[0], edited, ROWS[2], (5, 1, "New")], "update")
    assert standing(gm)[edited[1]][1] == "[erased]"
    assert left(gm) == [SONG, "New", CRYPT]


@pytest.mark.parametrize(
    ("rows", "meaning"),
    [
        ([(1, 8, SWORD), (1, 5, SONG)], "update"),
        ([(1, 5, SONG), (2, 1, "")], "update"),
        ([(1, 5, CRYPT), (1, 5, SWORD), (1, 5, SONG)], None),
    ],
)
def test_rows_that_differ_only_in_their_notes_keep_them(gm, rows, meaning):
    bring_in(gm, [(1, 5, SWORD), (1, 5, SONG)])
    bring_in(gm, rows, meaning)
    lines = gm.statement("Ash", "loot")["lines"]
    assert sorted((x["change"], x.get("note") or "") for x in lines) == sorted(r[1:] for r in rows)


@pytest.mark.parametrize("gone", ["now", "earlier"])
@pytest.mark.parametrize("note", [SWORD, SWORD.upper()])
def test_an_unlike_row_that_may_have_an_erased_note_is_asked_about(gm, gone, note):
    bring_in(gm, ROWS)
    seq, _ = standing(gm)[6]
    gm.do("erase_text", entry=seq)
    if gone == "earlier":
        bring_in(gm, [ROWS[0], ROWS[2]], "update")
    rows = [ROWS[0], ROWS[2], (4, 8, note), (5, 1, "New")]
    for answers in ({}, {"erased": f"{seq}=5"}):
        asked = problem(send(gm, rows, "update", **answers), "erased_note")
        assert [*asked["reading"]["questions"][-1]["choices"]] == [f"{seq}=4", f"{seq}=none"]
        assert asked["reading"]["questions"][-1]["text"].startswith("The note on the row of ")

    bring_in(gm, rows, "update", erased=f"{seq}={4 if note == SWORD else 'none'}")

    assert standing(gm)[8][1] == ("[erased]" if note == SWORD else note)
    assert len(bring_in(gm, [*rows, (6, 2, "Newer")])) == 2


def test_a_note_that_is_taken_for_an_erased_one_is_named_and_can_be_kept(gm):
    bring_in(gm, ROWS)
    seq, _ = standing(gm)[6]
    gm.do("erase_text", entry=seq)
    rows = [ROWS[0], (2, 8, SWORD.upper()), ROWS[2]]
    reading = checked(send(gm, rows, "update", dry_run=True), 200)["reading"]
    assert reading["remarks"][-1] == "Taken for a note that was erased, and left erased: row 3."
    assert reading["questions"][-1]["answer"] == f"{seq}=3"
    bring_in(gm, rows, "update", erased=f"{seq}=none")
    assert standing(gm)[8][1] == SWORD.upper()


def test_an_erased_note_does_not_slip_past_one_that_takes_its_place(gm):
    bring_in(gm, ROWS)
    seq, _ = standing(gm)[6]
    gm.do("erase_text", entry=seq)
    rows = [ROWS[0], (2, 6, SWORD.upper()), ROWS[2], (2, 8, SWORD)]
    problem(send(gm, rows, "update"), "erased_note")
    bring_in(gm, rows, "update", erased=f"{seq}=5")
    assert standing(gm)[8][1] == "[erased]" and SWORD not in left(gm)


def test_a_log_that_grows_is_not_asked_about_an_erased_note_that_is_in_its_place(gm):
    bring_in(gm, ROWS)
    gm.do("erase_text", entry=standing(gm)[6][0])
    bring_in(gm, [*ROWS, (4, 8, SWORD.upper())])
    bring_in(gm, [(5, 9, SWORD.lower())])
    assert left(gm) == sorted([SONG, CRYPT, SWORD.upper(), SWORD.lower()])


@pytest.mark.parametrize("meaning", [None, "update"])
def test_a_row_that_was_reworded_by_hand_does_not_swallow_its_new_twin(gm, meaning):
    bring_in(gm, [(1, 5, SWORD)])
    [row] = gm.entries(type="import_row")
    checked(gm.correct({row["seq"]: [{**row["command"], "note": CRYPT}]}), 201)
    bring_in(gm, [(1, 5, SONG), (1, 5, SWORD)], meaning)
    assert sorted(line["note"] for line in gm.statement("Ash", "loot")["lines"]) == [SONG, CRYPT]


def test_an_erased_name_does_not_come_back_with_the_players_next_character(gm):
    bring_in(gm, ROWS[:1])
    gm.do("erase_text", player="North")
    rows = "2025-02-01,Ash,North,5,\n2025-02-02,Bram,North,1,\n2025-02-02,Cora,South,1,\n"
    remarks = gm.post("/import", content=HEADER + rows)["reading"]["remarks"]
    assert remarks[-1] == "Taken for a player whose name was erased: that of Bram."
    assert sorted(stored(gm)) == ["South", CRYPT]


def test_an_erased_note_can_be_replaced_by_other_words(gm):
    bring_in(gm, ROWS)
    gm.do("erase_text", entry=standing(gm)[6][0])
    bring_in(gm, [ROWS[0], (2, 8, "Sold it"), ROWS[2]], "update")
    assert standing(gm)[8][1] == "Sold it"


@pytest.mark.parametrize("restored", [False, True])
def test_an_undone_import_brings_no_erased_note_or_name_back(gm, tmp_path, restored):
    bring_in(gm, ROWS)
    gm.do("erase_text", entry=standing(gm)[6][0])
    gm.do("erase_text", player="North")
    gm.do("undo")
    with Harbour(tmp_path, str(tmp_path / "other.db")) as other:
        if restored:
            gm = Client(other, other.restore(gm.get("/export")), gm.path)
        bring_in(gm, ROWS)
        bring_in(gm, [ROWS[0], (2, 8, SWORD), ROWS[2]], "update")
        assert sorted(stored(gm)) == [SONG, CRYPT, "The spreadsheet was changed"]


def test_a_note_for_a_column_of_characters_is_one_text(gm):
    def sheet(*cells):
        content = f"date,Ash,Bram,Cora,note\n2025-02-01,{','.join(cells)},{SWORD}\n"
        answers = {"of": "loot", "player": ["Ash=North", "Bram=North", "Cora=North"]}
        gm.post("/import", content=content + "2025-02-02,9,9,9,\n", **answers, **{"as": "update"})

    sheet("1", "2", "")
    assert left(gm) == [SWORD]
    gm.do("erase_text", entry=standing(gm)[1][0])
    sheet("1", "2", "3")
    assert left(gm) == []


def test_a_note_on_a_sheet_of_totals_is_one_text(gm):
    def totals(loot, note):
        content = f"character,player,loot,note\nAsh,North,{loot},{note}\n"
        return gm.post("/import", content=content, **{"as": "totals"})["entries"][-1]["seq"]

    totals(1, SWORD)
    gm.do("erase_text", entry=totals(2, SWORD))
    totals(3, SWORD)
    assert left(gm) == []
    totals(4, SONG)
    totals(5, SWORD.upper())
    assert left(gm) == [SONG, SWORD.upper()]


@pytest.mark.parametrize("case", ["a dispute", "an appeal"])
def test_evidence_is_not_erased_through_the_row_that_moved(harbour, gm, case):
    bring(harbour.league(), gm)
    bring_in(gm, ROWS)
    before, _ = standing(gm)[6]
    update = bring_in(gm, MOVED, "update")[0]["seq"]
    north = gm.invite(player="North")
    if case == "a dispute":
        north.do("open_dispute", entry=before, reason="It was 7")
    else:
        north.post("/appeals", {"entry": update, "reason": "It was 7"})
    refusal = gm.refused("evidence_kept", "erase_text", entry=standing(gm)[6][0])
    assert f"That entry is evidence in {case}" in refusal["detail"]
    gm.do("erase_text", entry=standing(gm)[5][0])


def test_a_stored_erasure_cannot_call_any_text_a_copy(harbour, gm, tmp_path):
    bring_in(gm, ROWS)
    other = gm.do("start_session", note="Kept")["seq"]
    seq = gm.do("erase_text", entry=standing(gm)[6][0])["seq"]
    export = Export(gm.get("/export"))
    ref = export.entry(other)["command"]["note"]

    def claim(entry):
        entry["command"]["copies"] = [ref]
        entry["events"][0]["texts"] = sorted([*entry["events"][0]["texts"], ref])

    forged = export.edit(seq, claim).sign(harbour.app.ledger.signer)
    (tmp_path / "forged.zip").write_bytes(forged.zipped())
    assert f"Entry {seq} records an outcome" in run("verify", tmp_path / "forged.zip", status=1)


def test_an_amendment_copies_no_text_that_it_leaves_as_it_was(gm):
    session = {"type": "start_session", "title": SONG, "note": SWORD}
    seq = gm.post("/entries", session)["seq"]
    checked(gm.correct({seq: [{**session, "played_on": "2025-02-01"}]}), 201)
    assert left(gm) == [SONG, SWORD]
    gm.do("erase_text", entry=seq, field="note")
    checked(gm.correct({seq: [{**session, "note": "[erased]"}]}), 201)
    assert left(gm) == [SONG]
