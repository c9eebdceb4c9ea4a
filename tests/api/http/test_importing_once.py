"""Nothing that is imported counts twice, and honest repeats are not asked about."""

import pytest

from tests.api.http.exports import check_export
from tests.api.http.test_importing import MORE, NEW, TOTALS, UPDATE, bring, holdings, refused
from tests.infra.spreadsheets.sheets import xlsx
from tests.support.server import delvebook

DATES, FILE = {"as": "dates"}, {"as": "file"}
PLAYERS = {"Ivo": "Pia", "Una": "Raf", "Eli": "Sam"}


def sheet(*rows, year=2026):
    """From rows such as `03-03 Ivo 3`, which may end with another player than the usual."""
    cells = (row.split() for row in rows)
    lines = (
        f"{year}-{day},{who},{''.join(by) or PLAYERS[who]},{n}\n" for day, who, n, *by in cells
    )
    return "Date,Character,Player,Loot\n" + "".join(lines)


def loot(gm):
    return {name: held for name, (held,) in holdings(gm, "loot").items()}


def asked(gm, text, code, **params):
    [question] = refused(gm, text, code, **params)["reading"]["questions"]
    return question


@pytest.fixture
def gm(server):
    return server.campaign()


JANUARY = ("01-06 Ivo 3", "01-13 Ivo 5")
FEBRUARY = ("02-03 Ivo 2", "02-10 Ivo 2")
NIGHT = ("03-03 Ivo 3", "03-03 Una 5")


@pytest.mark.parametrize("played", [False, True])
def test_a_file_may_be_the_whole_log_for_its_own_dates(gm, tmp_path, played):
    bring(gm, sheet(*JANUARY))
    bring(gm, sheet(*FEBRUARY))
    if played:
        gm.do("start_session")
    edited = sheet("02-03 Ivo 2", "02-10 Ivo 4")
    assert [*asked(gm, edited, "sheet_differs")["choices"]] == ["update", "dates", "more"]
    after = [bring(gm, edited, dry_run=True, **how)["totals"][0] for how in (UPDATE, MORE)]
    assert [each["numbers"][0]["after"] for each in after] == [6, 18]
    assert bring(gm, edited, **DATES)["reading"]["differences"][0].startswith(
        "Not in the file: 10 Feb 2026, Ivo, +2 LOOT"
    )
    assert loot(gm) == {"Ivo": 14}
    january = sheet(*JANUARY, "01-27 Ivo 1")
    bring(gm, january, **DATES)
    assert bring(gm, edited)["entries"] == bring(gm, january)["entries"] == []
    bring(gm, sheet("03-03 Ivo 5"), **DATES)
    assert loot(gm) == {"Ivo": 20}
    check_export(gm, tmp_path)


def test_what_was_corrected_by_hand_on_other_dates_stays_so(gm):
    entries = bring(gm, sheet(*JANUARY, *FEBRUARY))["entries"]
    first, second, *_ = (e for e in entries if e["command"]["type"] == "import_row")
    amended = {**second["command"], "changes": {"loot": 50}}
    gm.correct({first["seq"]: [], second["seq"]: [amended]})
    february = ("02-03 Ivo 2", "02-10 Ivo 4")
    bring(gm, sheet(*february), **DATES)
    assert bring(gm, sheet(*JANUARY, *february))["entries"] == []
    assert loot(gm) == {"Ivo": 56}


def test_an_earlier_file_may_lose_its_last_date(gm):
    bring(gm, sheet(*JANUARY))
    bring(gm, sheet(*FEBRUARY, "02-24 Ivo 7"))
    moved = sheet(*FEBRUARY, "02-17 Ivo 7")
    choices = asked(gm, moved, "sheet_differs")["choices"]
    assert choices["file"].endswith("replace its rows of 3 Feb 2026 to 24 Feb 2026")
    bring(gm, moved, **FILE)
    assert loot(gm) == {"Ivo": 19}


def test_a_file_for_each_character_may_be_mended_alone(gm):
    bring(gm, sheet(*JANUARY))
    bring(gm, sheet("01-06 Una 1", "01-13 Una 1"), **MORE)
    for amount in (2, 4):
        bring(gm, sheet("01-06 Una 1", f"01-13 Una {amount}"), **FILE)
        bring(gm, sheet("01-06 Ivo 3", f"01-13 Ivo {amount}"), **FILE)
    assert loot(gm) == {"Ivo": 7, "Una": 5}


@pytest.mark.parametrize(
    ("mended", "total"),
    [
        (sheet(*JANUARY, "01-20 Ivo 1"), 9),
        (sheet("01-06 Ivo 3", "01-13 Ivo 6", "01-20 Ivo 1", *FEBRUARY), 14),
        (sheet("06-01 Ivo 3", year=2025), 3),
        (sheet("02-06 Ivo 3", "02-13 Ivo 5", "02-20 Ivo 1", year=2025), 9),
    ],
    ids=["the year", "and more besides", "day for month", "the month"],
)
def test_mended_dates_are_asked_about(gm, mended, total):
    bring(gm, sheet(*JANUARY, "01-20 Ivo 1", year=2025))
    for answer in ({}, DATES, NEW):
        assert "on other dates" in asked(gm, mended, "sheet_differs", **answer)["text"]
    bring(gm, mended, **UPDATE)
    assert loot(gm) == {"Ivo": total}


def test_the_year_of_one_file_among_others_is_mended(gm):
    bring(gm, sheet(*JANUARY, year=2025))
    bring(gm, sheet(*FEBRUARY))
    assert "other dates" in asked(gm, sheet(*JANUARY, *FEBRUARY), "sheet_differs")["text"]
    bring(gm, sheet(*JANUARY), **FILE)
    assert loot(gm) == {"Ivo": 12}
    days = [each["played_on"] for each in gm.get("/sessions")["sessions"][1:]]
    assert days == ["2026-01-06", "2026-01-13", "2026-02-03", "2026-02-10"]


def test_two_files_are_mended_in_turn_and_keep_their_sessions(gm):
    for month in (JANUARY, FEBRUARY):
        bring(gm, sheet(*month, year=2025))
    for month in (JANUARY, FEBRUARY):
        bring(gm, sheet(*month), **FILE)
        assert (loot(gm), gm.get("/party")["session"]["number"]) == ({"Ivo": 12}, 4)
    assert gm.get("/party")["session"]["played_on"] == "2026-02-10"


def test_the_same_shares_may_come_week_after_week(gm):
    for day in ("03-03", "03-10", "03-17"):
        bring(gm, sheet(*(f"{day} {who} 1" for who in PLAYERS)))
    assert loot(gm) == {"Ivo": 3, "Una": 3, "Eli": 3}


@pytest.mark.parametrize(
    ("rows", "once", "twice"),
    [
        ((*NIGHT, "03-10 Ivo 1", *NIGHT), (4, 5), (7, 10)),
        ((*NIGHT, *NIGHT, *NIGHT), (3, 5), (9, 15)),
        (sorted(NIGHT * 2), (3, 5), (6, 10)),
        (("03-03 Ivo 1", "03-03 Una 1") * 2, (1, 1), (2, 2)),
        (("03-03 Ivo 3", *NIGHT) * 2, (6, 5), (12, 10)),
        (sorted(("03-03 Ivo 3", "03-10 Una 5") * 2), (3, 5), (6, 10)),
    ],
)
def test_rows_pasted_twice_are_asked_about(gm, rows, once, twice):
    text = sheet(*rows)
    assert "pasted twice" in asked(gm, text, "rows_repeated", dry_run=True)["text"]
    assert bring(gm, text, repeated="skip")["skipped"] == 0
    assert tuple(loot(gm).values()) == once
    assert bring(gm, text, repeated="skip")["entries"] == []
    bring(gm, text, repeated="add")
    assert tuple(loot(gm).values()) == twice
    assert bring(gm, text + "2026-03-17,Ivo,,1\n")["reading"]["questions"] == []


@pytest.mark.parametrize(
    "text",
    [
        sheet("03-03 Ivo 3", *NIGHT),
        sheet(*NIGHT, "03-03 Ivo 3"),
        sheet("03-03 Ivo 3", "03-03 Ivo 3", "03-03 Ivo 3", "03-03 Ivo 3"),
        sheet(*("03-03 Ivo 1", "03-03 Una 1") * 2, "03-03 Una 4"),
        sheet(*NIGHT, "03-10 Ivo 3", "03-10 Una 5"),
        "Date,PC,Player,Loot,Note\n"
        + "".join(f"2026-03-03,{who},{n}\n" for n in "AB" for who in ("Ivo,Pia,3", "Una,Raf,5")),
    ],
)
def test_honest_repeats_pass_in_silence(gm, text):
    reading = bring(gm, text)["reading"]
    assert (reading["questions"], reading["remarks"][1:]) == ([], [])


def test_one_row_far_from_its_like_is_remarked_on(gm):
    remarks = bring(gm, sheet(*NIGHT, "03-10 Ivo 1", "03-03 Una 5"))["reading"]["remarks"]
    assert (remarks[-1], loot(gm)["Una"]) == ("Row 5 is the same as row 3. Each counts.", 10)


def test_a_copied_tab_is_asked_about(gm):
    lines = [line.split(",") for line in sheet(*JANUARY).splitlines()]
    book = xlsx(Log=lines, Backup=lines)
    assert "Row 2 of Backup is the same as row 2 of Log" in asked(gm, book, "rows_repeated")["text"]
    bring(gm, book, repeated="skip")
    assert loot(gm) == {"Ivo": 8}


def at_the_table(gm, **session):
    for name, player in PLAYERS.items():
        gm.do("import_character", name=name, player=player)
    if session:
        gm.do("start_session", **session)
    return gm.do("adjust", character="Ivo", field="loot", by=3, reason="Found")


def test_an_evening_that_was_played_here_is_asked_about(gm):
    at_the_table(gm, played_on="2026-03-03")
    gm.do("start_session", played_on="2026-03-17")
    text = sheet(*NIGHT, "03-10 Ivo 1", "03-17 Ivo 1")
    question = asked(gm, text, "already_played")
    assert "3 Mar 2026 is already" in question["text"] and "of Ivo in 1 row" in question["text"]
    bring(gm, text, played="skip")
    assert loot(gm) == {"Ivo": 5, "Una": 5, "Eli": 0}
    bring(gm, text, played="add")
    assert bring(gm, text)["entries"] == []
    assert loot(gm)["Ivo"] == 8


def test_play_with_no_session_is_of_the_day_it_was_entered_until_it_is_undone(gm):
    today = at_the_table(gm)["recorded_at"]
    text = sheet(f"{today[5:10]} Ivo 3", year=today[:4])
    refused(gm, text, "already_played")
    gm.do("undo")
    gm.do("adjust", character="Ivo", field="exp", by=1, reason="Another number")
    bring(gm, text)
    assert loot(gm)["Ivo"] == 3


def seats(gm):
    return holdings(gm, "player", "seat")


def test_a_players_name_is_respelt(gm):
    bring(gm, sheet(*NIGHT, "03-03 Eli 1 Pia"))
    text, before = sheet("03-03 Ivo 3 Pya", "03-03 Una 5", "03-03 Eli 1 Pya"), seats(gm)
    question = asked(gm, text, "player_differs")
    assert "Row 2 has Pya as Ivo's player, where the campaign has Pia." in question["text"]
    assert [*question["choices"]] == ["Pya=rename", "Pya=replace", "Pya=keep"]
    assert bring(gm, text + "2026-03-10,Ivo,Pya,1\n", changed_player="Pya=keep")["skipped"] == 3
    assert seats(gm) == before
    text += "2026-03-10,Ivo,Pya,1\n2026-03-10,Kit,Pya,1\n"
    bring(gm, text, changed_player="Pya=rename")
    assert {seats(gm)[who] for who in ("Ivo", "Eli", "Kit")} == {("Pya", before["Ivo"][1])}
    assert bring(gm, text)["entries"] == []


@pytest.mark.parametrize(("amount", "answer"), [(3, {}), (4, UPDATE), (4, TOTALS)])
def test_it_was_another_player_all_along(gm, tmp_path, amount, answer):
    bring(gm, sheet(*NIGHT))
    text, before = sheet(f"03-03 Ivo {amount} Raf", "03-03 Una 5"), seats(gm)
    refused(gm, text, "player_differs", changed_player="Raf=rename", **answer)
    bring(gm, text, changed_player="Raf=replace", **answer)
    assert (seats(gm)["Ivo"], loot(gm)) == (before["Una"], {"Ivo": amount, "Una": 5})
    check_export(gm, tmp_path)
    gm.do("undo")
    assert (seats(gm), loot(gm)) == (before, {"Ivo": 3, "Una": 5})


def test_an_old_row_moves_to_the_player_whom_it_now_names(gm, tmp_path):
    first = sheet(*JANUARY).replace("Loot", "Renown")
    bring(gm, first)
    edited = first.replace("Pia,5", "Raf,5")
    assert "Ivo is not played by Raf" in refused(gm, edited, "bad_rows")["detail"]
    gm.do("hand_over", character="Ivo", player="Raf")
    assert [*asked(gm, edited, "player_differs")["choices"]] == ["Raf=replace", "Raf=keep"]
    assert bring(gm, edited, changed_player="Raf=keep")["entries"] == []
    bring(gm, edited, changed_player="Raf=replace")
    scores = {row["player"]: row["score"] for row in gm.get("/leaderboard")["rows"]}
    assert scores == {"Pia": 13, "Raf": 5}
    assert bring(gm, edited)["entries"] == []
    check_export(gm, tmp_path)


def test_the_command_line_takes_the_answers_that_it_prints(gm, tmp_path):
    def run(*answers):
        server, token = gm.server.url, gm.token
        return delvebook(tmp_path, "import", "log.csv", "-y", *answers, server=server, token=token)

    at_the_table(gm, played_on="2026-03-03")
    (tmp_path / "log.csv").write_text(sheet(*("03-03 Ivo 3", "03-03 Una 5 Ralf") * 2))
    answers, told = ("--changed-player Ralf=rename", "--repeated skip", "--played skip"), run()
    assert all(answer in told.stdout for answer in answers), told.stdout
    assert run(*" ".join(answers).split()).returncode == 0
    assert holdings(gm, "player", "loot")["Una"] == ("Ralf", 5) and loot(gm)["Ivo"] == 3
