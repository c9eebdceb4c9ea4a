"""A sheet's rows become entries: all or none, and each only once."""

import pytest

from infra.spreadsheets.grid import FILE_BYTES
from tests.support.programs import shared
from tests.support.server import problem

LOG = """date,character,player,loot,renown,note
2026-03-07,Zoë,North,6,,The crypt
2026-03-07,Tom,South,3,,
2026-03-10,Zoë,,1,,
2026-03-10,Zoë,,1,,
2026-03-21,Tom,,,-3,Betrayal
"""


def bring(gm, text, **params):
    return gm.post("/import", content=text, **params)


def refused(gm, text, code, status=422, **params):
    before = gm.seq
    found = problem(gm.request("POST", "/import", content=text, **params), code, status)
    assert gm.seq == before
    return found


def holdings(gm, *fields):
    return {c["name"]: tuple(c[field] for field in fields) for c in gm.get("/party")["characters"]}


@pytest.fixture
def gm(server):
    return server.campaign()


@pytest.mark.parametrize("name", ["clean", "excel-german", "title-and-gaps"])
def test_the_samples(gm, name):
    entries = bring(gm, shared("sheets", f"{name}.csv").read_bytes())["entries"]
    assert holdings(gm, "loot", "renown", "exp", "stories", "player") == {
        "Zoë": (2, 35, 2, 0, "North"),
        "Old Tom": (3, 7, 0, 1, "South"),
    }
    assert gm.get("/party")["session"] == {"number": 3, "title": None, "played_on": "2026-03-28"}
    assert {"“Thieves’ den”", "Betrayal\nmade known"} < {e["command"].get("note") for e in entries}
    assert bring(gm, shared("sheets", "clean.csv").read_bytes())["entries"] == []


def test_the_samples_that_are_refused(gm):
    bad = refused(gm, shared("sheets", "refused-bad-rows.csv").read_bytes(), "bad_rows")
    assert [(row["row"], row["detail"]) for row in bad["rows"]] == [
        (3, "loot: 1.5 is not a whole number."),
        (4, "Zoë's loot is 6 and cannot lose 9."),
        (5, "Nobody is new, so needs a player."),
    ]
    dates = shared("sheets", "refused-ambiguous-dates.csv").read_bytes()
    assert "dmy or mdy" in refused(gm, dates, "ambiguous_dates")["detail"]
    assert bring(gm, dates, date_order="mdy")["entries"][0]["command"]["played_on"] == "2026-03-04"
    # In the other order, they are the same rows on other days.
    assert len(refused(gm, dates, "bad_rows", date_order="dmy")["rows"]) == 2


def test_a_preview_writes_nothing_and_a_statement_shows_the_mark(gm):
    preview = bring(gm, LOG, dry_run=True)
    assert gm.seq == 1
    assert {"character": "Zoë", "field": "loot", "label": "LOOT", "after": 8} in preview["changes"]
    assert [e["text"] for e in bring(gm, LOG)["entries"]] == [e["text"] for e in preview["entries"]]
    lines = gm.statement("Zoë", "loot")["lines"]
    assert [(line["mark"], line["session"]) for line in lines] == [
        ("import", 1),
        ("import", 2),
        ("import", 2),
    ]
    assert (lines[0]["text"], lines[0]["note"]) == ("Imported: Zoë gained 6 LOOT.", "The crypt")


def test_only_new_rows_are_added(gm):
    bring(gm, LOG)
    gm.do("rename", character="Zoë", name="Zed")
    gm.do("import_row", character="Tom", changes={"exp": 1}, row="a program's own id")
    header, *rows = LOG.replace("The crypt", "Reworded").splitlines(keepends=True)
    again = bring(gm, "".join([header, *reversed(rows)]))
    assert (again["entries"], again["skipped"]) == ([], 5)
    grown = bring(gm, f"{LOG}2026-03-10,Zoë,,1,,\n2026-03-28,Zoë,,-2,,\n")
    assert [e["command"]["type"] for e in grown["entries"]].count("import_row") == 2
    assert holdings(gm, "loot", "renown") == {"Zed": (7, 10), "Tom": (3, 7)}


def test_a_log_may_come_in_parts_or_lose_its_oldest_rows(gm):
    bring(gm, LOG)
    header = LOG.splitlines(keepends=True)[0]
    bring(gm, f"{header}2026-04-04,Tom,,3,,\n")
    bring(gm, f"{header}2026-04-04,Tom,,3,,\n2026-04-11,Zoë,,6,,\n")
    assert holdings(gm, "loot") == {"Zoë": (14,), "Tom": (6,)}


@pytest.mark.parametrize(
    "edited",
    [
        "2026-03-21,Tom,,,-4",
        "2026-03-22,Tom,,,-3",
        "2026-03-21,Zoë,,,-3",
        "2026-03-21,Tim,South,,-3",
    ],
)
def test_an_edited_row_is_not_counted_twice(gm, edited):
    last = bring(gm, LOG)["entries"][-1]["seq"]
    text = LOG.replace("2026-03-21,Tom,,,-3", edited)
    [fault] = refused(gm, text, "bad_rows")["rows"]
    assert fault["row"] == 6 and f"edit of the row imported as entry {last}" in fault["detail"]
    gm.do("undo")
    assert bring(gm, LOG)["entries"] == []
    bring(gm, text)
    lost = sum(10 - renown for (renown,) in holdings(gm, "renown").values())
    assert lost == int(edited[-1])


def test_every_kind_of_bad_row_is_listed(gm):
    rows = ["2999-01-01,Zoë,,1,,", "2026-03-21,Zoë,West,1,,", "2026-03-21,Zoe,,1,,", ",Zoë,,1,,"]
    rows += [f"2026-03-21,{'x' * 101},North,,,", f"2026-03-21,Zoë,,,,{'x' * 4001}"]
    faults = refused(gm, LOG + "\n".join(rows), "bad_rows")["rows"]
    causes = ["future", "not played by West", "did you mean Zoë", "no date", "100", "4000"]
    assert [fault["row"] for fault in faults] == list(range(7, 13))
    assert all(cause in fault["detail"] for cause, fault in zip(causes, faults, strict=True))


def test_who_may_import_and_how_much(gm):
    refused(gm.invite(player="North"), LOG, "gm_only", 403)
    refused(gm, LOG, "unknown_parameter", dryrun=True)
    refused(gm, LOG.ljust(FILE_BYTES + 1), "body_too_large", 413)
    refused(gm, LOG + "2026-03-21,Tom,,1,,\n" * 10_000, "too_many_rows", 413)


def test_dungeon_plungins_columns(server):
    gm = server.campaign("dungeon-plungin")
    assert "silver, stamina, luck" in refused(gm, LOG, "unknown_columns")["detail"]
    bring(gm, "date,character,player\n2026-03-07,Wick,North\n")
    [(silver, stamina, luck)] = holdings(gm, "silver", "stamina", "luck").values()
    bring(gm, "Date;Character;Silver;Stamina;Luck\n14.03.2026;Wick;+40;-3;-1\n")
    assert holdings(gm, "silver", "stamina", "luck") == {
        "Wick": (silver + 40, stamina - 3, luck - 1)
    }
    assert gm.statement("Wick", "silver")["lines"][-1]["mark"] == "import"
