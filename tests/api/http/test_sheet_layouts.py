"""Sheets that are not a plain log, by API and at a terminal."""

from datetime import date

from tests.api.cli.terminal import as_member, run
from tests.infra.spreadsheets.sheets import xlsx

NIGHTS = "Name,2026-03-03,2026-03-10,2026-03-17\nIvo,3,,4\nUna,1,5,\n"
NO_HEADINGS = "3/13/2026,41,37\n3/13/2026,28,44\n3/20/2026,35,35\n"
PLAYERS = ["Ivo=Pia", "Una=Raf"]


def holdings(gm, field):
    return {each["name"]: each[field] for each in gm.get("/party")["characters"]}


def test_a_list_beside_a_header_and_a_hidden_copy(server):
    gm, day = server.campaign(), date(2026, 3, 3)
    book = xlsx(
        states={"Old": "hidden"},
        Ivo=[["Date", "Loot"], [day, 30]],
        Una=[["Date", "Loot", None, "Rope", 2], [day, 20]],
        Old=[["Date", "Character", "Loot"], [day, "Ivo", 30], [day, "Una", 20]],
    )
    gm.post("/import", content=book, player=PLAYERS)
    assert holdings(gm, "loot") == {"Ivo": 30, "Una": 20}


def test_a_column_for_each_night_may_grow_be_mended_and_be_undone(server):
    gm = server.campaign()
    gm.post("/import", content=NIGHTS, of="renown", player=PLAYERS)
    assert holdings(gm, "renown") == {"Ivo": 17, "Una": 16}
    grown = NIGHTS.replace("17\n", "17,2026-03-24\n").replace("4\n", "4,2\n")
    assert gm.post("/import", content=grown, of="renown")["skipped"] == 4
    gm.post("/import", content=grown.replace("Una,1", "Una,9"), of="renown", **{"as": "update"})
    assert holdings(gm, "renown") == {"Ivo": 19, "Una": 24}
    gm.post("/entries", {"type": "undo"})
    assert holdings(gm, "renown") == {"Ivo": 19, "Una": 16}


def test_no_headings_at_a_terminal(server, tmp_path):
    gm, file = server.campaign(), tmp_path / "scores.csv"
    file.write_text(NO_HEADINGS)
    printed = run("import", file, status=1, **as_member(gm))
    assert "B (?): 41 | 28 | 35" in printed and "--column COLUMN=WHAT" in printed
    flags = [part for each in ("A=date", "B=Ivo", "C=Una") for part in ("--column", each)]
    flags += [part for each in PLAYERS for part in ("--player", each)]
    printed = run("import", file, "--of", "renown", *flags, "--yes", **as_member(gm))
    assert "column B (Ivo)" in printed
    assert holdings(gm, "renown") == {"Ivo": 114, "Una": 126}
