"""A sheet's rows become entries: all or none, and each only once."""

import json
from hashlib import sha256
from urllib.parse import parse_qs

import pytest

from infra.spreadsheets.grid import FILE_BYTES
from tests.api.http.exports import check_export
from tests.infra.spreadsheets.sheets import xlsx
from tests.support.programs import shared
from tests.support.server import delvebook, problem

LOG = """date,character,player,loot,renown,note
2026-03-07,Zoë,North,6,,The crypt
2026-03-07,Tom,South,3,,
2026-03-10,Zoë,,1,,
2026-03-10,Zoë,,1,,
2026-03-21,Tom,,,-3,Betrayal
"""
HEADER = LOG.splitlines(keepends=True)[0]
UPDATE, MORE, NEW, TOTALS = ({"as": meaning} for meaning in ("update", "more", "new", "totals"))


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
    [question] = refused(gm, dates, "ambiguous_dates")["reading"]["questions"]
    assert (question["field"], [*question["choices"]]) == ("date_order", ["dmy", "mdy"])
    assert bring(gm, dates, date_order="mdy")["entries"][0]["command"]["played_on"] == "2026-03-04"
    # In the other order, they are the same rows on other days.
    refused(gm, dates, "sheet_differs", date_order="dmy")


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


def test_a_log_may_come_in_parts_each_of_which_may_come_again_or_grow(gm):
    april = f"{HEADER}2026-04-04,Tom,,3,,\n"
    for part in (LOG, april):
        bring(gm, part)
    assert bring(gm, april)["entries"] == bring(gm, LOG)["entries"] == []
    bring(gm, f"{april}2026-04-11,Zoë,,6,,\n")
    assert holdings(gm, "loot") == {"Zoë": (14,), "Tom": (6,)}
    # These could as well be April's rows, edited or cut.
    refused(gm, f"{LOG}2026-04-12,Zoë,,6,,\n", "sheet_differs")
    refused(gm, april, "sheet_differs")


def test_a_row_that_the_first_release_imported_is_known(gm):
    gm.do("import_character", name="Tom", player="South")
    id = f"2026-03-07/{sha256(b'tom').hexdigest()[:12]}/0123456789ab/1"
    gm.do("import_row", character="Tom", changes={"loot": 3}, row=id)
    assert bring(gm, LOG)["skipped"] == 1
    assert holdings(gm, "loot") == {"Tom": (3,), "Zoë": (8,)}


def test_spending_may_be_listed_above_the_gain_of_the_same_date(gm):
    bring(gm, f"{HEADER}2026-03-07,Tom,South,-3,2,\n2026-03-07,Tom,,3,-1,\n")
    assert holdings(gm, "loot", "renown") == {"Tom": (0, 11)}


def test_a_file_that_has_grown_is_one_whole(gm):
    bring(gm, LOG)
    bring(gm, f"{LOG}2026-04-04,Tom,,3,,\n")
    assert (
        "Not in the file: 4 Apr 2026, Tom, +3 LOOT" in refused(gm, LOG, "sheet_differs")["detail"]
    )


@pytest.mark.parametrize(
    "edited",
    [
        "2026-03-21,Tom,,,-4",
        "2026-03-22,Tom,,,-3",
        "2026-03-21,Zoë,,,-3",
        "2026-03-21,Ulf,South,,-3",
    ],
)
def test_an_edited_row_is_not_counted_twice(gm, edited):
    bring(gm, LOG)
    before, text = gm.get("/party")["characters"], LOG.replace("2026-03-21,Tom,,,-3", edited)
    differences = refused(gm, text, "sheet_differs")["reading"]["differences"]
    assert differences[0] == "Not in the file: 21 Mar 2026, Tom, -3 RENOWN."
    assert differences[1].startswith("Row 6 is new")
    [correction] = bring(gm, text, **UPDATE)["entries"]
    assert correction["command"]["type"] == "correct"
    lost = sum(10 - renown for (renown,) in holdings(gm, "renown").values())
    assert (lost, gm.get("/party")["session"]["played_on"]) == (int(edited[-1]), edited[:10])
    assert bring(gm, text)["entries"] == bring(gm, text, **UPDATE)["entries"] == []
    gm.do("undo")
    assert gm.get("/party")["characters"] == before
    assert bring(gm, LOG)["entries"] == []


def test_rows_that_were_voided_by_hand_are_neither_brought_back_nor_passed_over(gm):
    first = "date,character,player,loot\n2026-03-07,Zoë,North,6\n2026-03-14,Zoë,,-3\n"
    rows = [e["seq"] for e in bring(gm, first)["entries"] if e["command"]["type"] == "import_row"]
    gm.correct({seq: [] for seq in rows})
    again = bring(gm, first)
    assert again["entries"] == [] and "Corrected here" in again["reading"]["remarks"][-1]
    edited = first.replace(",6", ",8") + "2026-03-21,Zoë,,1\n"
    refused(gm, edited, "sheet_differs")
    bring(gm, edited, **UPDATE)
    assert holdings(gm, "loot") == {"Zoë": (6,)}


def test_more_rows_are_all_added_and_a_retry_adds_them_once(gm):
    bring(gm, LOG)
    more, key = f"{HEADER}2026-03-10,Zoë,,1,,\n", {"Idempotency-Key": "a"}
    refused(gm, more, "sheet_differs")
    first, again = (bring(gm, more, headers=key, **MORE) for _ in range(2))
    assert first["entries"] == again["entries"]
    assert holdings(gm, "loot")["Zoë"] == (9,)
    assert gm.get("/party")["session"]["played_on"] == "2026-03-21"


def test_a_file_may_drop_its_oldest_rows_and_add_new_ones(gm):
    def choices(text, **params):
        [question] = refused(gm, text, "sheet_differs", **params)["reading"]["questions"]
        return [*question["choices"]]

    bring(gm, LOG)
    latest = f"{HEADER}2026-03-10,Zoë,,1,,\n2026-03-21,Tom,,,-3,\n2026-03-28,Tom,,4,,\n"
    assert choices(latest) == ["update", "dates", "more", "new"]
    assert choices(latest.replace("-3,", "-4,"), **NEW) == ["update", "dates", "more"]
    assert bring(gm, latest, **NEW)["skipped"] == 2
    assert holdings(gm, "loot", "renown") == {"Zoë": (8, 10), "Tom": (7, 7)}
    assert bring(gm, latest, **NEW)["entries"] == []
    assert bring(gm, f"{LOG}2026-03-28,Tom,,4,,\n")["entries"] == []


def test_a_row_stays_with_whoever_played_the_character_then(gm, tmp_path):
    def shares():
        return {row["player"]: row["score"] for row in gm.get("/leaderboard")["rows"]}

    bring(gm, LOG)
    today = gm.do("hand_over", character="Zoë", player="West")["recorded_at"][:10]
    grown = f"{LOG}2026-03-28,Zoë,,,5,\n2026-03-29,Zoë,West,,1,\n{today},Zoë,,,2,\n"
    bring(gm, grown)
    assert shares() == {"North": 15, "South": 7, "West": 3}
    # These go in among the entries from before the hand-over.
    edited = grown.replace("North,6,", "West,6,20").replace("Tom,South,3,", "Zoë,,3,100")
    bring(gm, edited, **UPDATE)
    assert shares() == {"North": 115, "South": 7, "West": 23}
    check_export(gm, tmp_path)


def test_only_what_was_previewed_is_imported(gm):
    totals = "Name,Player,Kind,Loot,Renown\nZoë,North,Elf,20,\n"
    bring(gm, LOG)
    shown = bring(gm, totals, dry_run=True, **TOTALS)
    assert shown["totals"][0]["numbers"][0] == {
        "field": "loot",
        "label": "LOOT",
        "before": 8,
        "after": 20,
    }
    gm.do("adjust", character="Zoë", field="loot", by=1, reason="Found")
    refused(gm, totals, "preview_changed", 409, previewed=shown["preview"], **TOTALS)
    shown = bring(gm, totals, dry_run=True, **TOTALS)
    gm.do("adjust", character="Tom", field="loot", by=1, reason="Found")
    bring(gm, totals, previewed=shown["preview"], **TOTALS)
    assert holdings(gm, "loot", "renown", "kind")["Zoë"] == (20, 10, "Elf")
    assert bring(gm, totals, **TOTALS)["entries"] == []
    refused(gm, f"{totals}Zoë,,,21,\n", "bad_rows", **TOTALS)


def test_undo_takes_back_a_whole_import_which_can_then_be_made_again(gm):
    bring(gm, LOG)
    gm.do("undo")
    assert (holdings(gm), gm.get("/party")["session"]["number"]) == ({}, 0)
    bring(gm, LOG)
    assert holdings(gm, "loot") == {"Zoë": (8,), "Tom": (3,)}


def test_neither_an_import_nor_an_update_touches_play(gm, tmp_path):
    bring(gm, LOG)
    tonight = gm.do("start_session", absent=["Tom"])["events"][0]
    gm.do("enter_dungeon", dungeon="Pit", reward=10)
    grown = f"{LOG}2025-03-07,Zoë,,4,,\n2025-03-07,Ulf,West,1,,\n"
    assert bring(gm, grown)["entries"][0]["command"]["played_on"] == "2025-03-07"
    gm.do("finish_dungeon")
    gm.do("adjust", character="Zoë", field="loot", by=-12, reason="Spent")
    before = gm.get("/party")["characters"]
    edited = grown.replace("North,6", "North,7") + "2026-03-01,Vex,East,2,,\n"
    bring(gm, edited, **UPDATE)
    assert holdings(gm, "loot", "renown", "absent") == {
        "Zoë": (1, 20, False),
        "Tom": (3, 7, True),
        "Ulf": (1, 10, True),
        "Vex": (2, 10, True),
    }
    session = gm.get("/party")["session"]
    assert (session["number"], session["played_on"]) == (4, tonight["played_on"])
    less = edited.replace("North,7", "North,2")
    said = refused(gm, less, "correction_conflicts", 409, **UPDATE)["detail"]
    assert "\u2018By ruling, Zoë lost 12 LOOT\u2019: " in said and "cannot lose 12" in said
    gm.do("undo")
    assert gm.get("/party")["characters"] == before
    check_export(gm, tmp_path)


def test_an_update_may_change_more_entries_than_a_person_can(gm, tmp_path):
    rows = HEADER + "2026-03-07,Zoë,North,1,,A note\n" * 300
    bring(gm, rows)
    [correction] = bring(gm, rows.replace(",1,", ",2,"), **UPDATE)["entries"]
    assert correction["text"].startswith("300 entries were amended.")
    assert gm.statement("Zoë", "loot")["lines"][-1]["note"] == "A note"
    assert holdings(gm, "loot") == {"Zoë": (600,)}
    check_export(gm, tmp_path)


def test_an_update_past_its_limit_is_refused(gm):
    bring(gm, LOG)
    text = HEADER + "2026-03-07,Zoë,North,1,,\n" * 2_600
    assert refused(gm, text, "update_too_large", 413, **UPDATE)["limit"] == 2_500


def test_a_near_miss_is_asked_about_once(gm):
    text = f"{HEADER}2026-03-07,Bram,East,4,,\n2026-03-14,Brma,,3,,\n2026-03-14,Brom,West,1,,\n"
    [question] = refused(gm, text, "near_miss")["reading"]["questions"]
    assert [*question["choices"]] == ["Brma=Bram", "Bram=Brma", "Brma=Brma"]
    apart = bring(gm, text, dry_run=True, character="Brma=Brma", player="Brma=South")
    assert [each["player"] for each in apart["totals"]] == ["East", "South", "West"]
    bring(gm, text, character="Brma=Bram")
    bring(gm, f"{text}2026-03-21,Brma,,1,,\n")
    assert holdings(gm, "loot") == {"Bram": (8,), "Brom": (1,)}


def test_a_name_with_an_aside_is_asked_about(gm):
    text = f"{LOG}2026-03-28,Tom (dead),South,1,,\n"
    refused(gm, text, "near_miss")
    bring(gm, text, character="Tom (dead)=Tom")
    assert holdings(gm, "loot") == {"Zoë": (8,), "Tom": (4,)}


def test_an_update_takes_away_a_character_whom_only_the_sheet_had_named(gm):
    bring(gm, LOG)
    bring(gm, LOG.replace("Tom", "Ulf"), **UPDATE)
    assert holdings(gm, "loot") == {"Zoë": (8,), "Ulf": (3,)}
    gm.do("adjust", character="Ulf", field="exp", by=1, reason="Earned")
    bring(gm, LOG, **UPDATE)
    assert holdings(gm, "loot", "exp") == {"Zoë": (8, 0), "Ulf": (0, 1), "Tom": (3, 0)}


def test_old_rows_stay_with_a_character_who_was_renamed_and_handed_over(gm):
    bring(gm, LOG)
    gm.do("rename", character="Zoë", name="Zed")
    gm.do("hand_over", character="Zed", player="West")
    bring(gm, f"{LOG}2026-03-28,Zoë,North,1,,\n".replace("Zoë", "Zed"))
    assert holdings(gm, "loot") == {"Zed": (9,), "Tom": (3,)}


def test_a_tab_or_a_column_for_each_character(gm):
    lines = [["Date", "Gained", "Spent"], ["2026-03-07", 5, 1]]
    book = xlsx(Ash=lines, Bram=lines, Rules=[["Be kind"]])
    refused(gm, book, "which_number")
    faults = refused(gm, book, "bad_rows", of="loot")["rows"]
    assert faults[0] == {"tab": "Ash", "row": 2, "detail": "Ash is new, so needs a player."}
    bring(gm, book, of="loot", player=["Ash=North", "Bram=East"])
    bring(gm, "Date,Ash,Bram,Total\n2026-03-14,3,,3\n2026-03-21,1,2,3\n", of="loot")
    assert holdings(gm, "loot") == {"Ash": (8,), "Bram": (6,)}


def test_a_first_balance_must_be_accounted_for(gm):
    text = "Date,PC,Player,Renown,Balance\n2026-03-07,Ash,North,5,{}\n"
    assert "had 100 renown before" in refused(gm, text.format(105), "bad_rows")["detail"]
    bring(gm, text.format(15))
    bring(gm, text.format(20).replace("03-07", "03-14"))
    assert holdings(gm, "renown") == {"Ash": (20,)}


def test_a_time_with_a_zone_is_dated_in_the_campaigns(server):
    gm = server.campaign(time_zone="America/Los_Angeles")
    entries = bring(gm, f"{HEADER}2026-04-01T02:30Z,Ash,North,1,,\n")["entries"]
    assert entries[-1]["command"]["played_on"] == "2026-03-31"


def test_the_shared_cases(server):
    for case in map(json.loads, shared("cases", "sheets.jsonl").read_bytes().splitlines()):
        gm = server.campaign(case["game"])
        for step in case["steps"]:
            if "do" in step:
                gm.post("/entries", step["do"])
                continue
            data = shared("cases", "sheets", step["import"]).read_bytes()
            reply = gm.request("POST", "/import", content=data, **parse_qs(step.get("query", "")))
            assert reply.status_code == (422 if step.get("refused") else 201), reply.text
        found = {each["name"]: each for each in gm.get("/party")["characters"]}
        assert found.keys() == case["characters"].keys(), case["name"]
        assert all(want.items() <= found[name].items() for name, want in case["characters"].items())


def test_the_command_line_where_output_lacks_a_letter(gm, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (tmp_path / "log.csv").write_text(f"{HEADER}2026-03-07,Łucja,North,4,,\n", "utf-8")
    ran = delvebook(tmp_path, "import", "log.csv", "--yes", server=gm.server.url, token=gm.token)
    assert ran.returncode == 0, ran.stdout
    assert holdings(gm, "loot") == {"Łucja": (4,)}


def test_every_kind_of_bad_row_is_listed(gm):
    rows = [
        "2999-01-01,Zoë,,1,,",
        "2026-03-21,Zoë,West,1,,",
        "2026-03-21,Ulf,,1,,",
        "soon,Zoë,,1,,",
    ]
    rows += [f"2026-03-21,{'x' * 101},North,,,", f"2026-03-21,Zoë,,,,{'x' * 4001}"]
    faults = refused(gm, LOG + "\n".join(rows), "bad_rows")["rows"]
    causes = ["future", "not played by West", "needs a player", "not a date", "100", "4000"]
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
