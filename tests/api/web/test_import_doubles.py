"""The import page's questions about rows that may count twice."""

from tests.api.http.test_importing_once import FEBRUARY, JANUARY, sheet
from tests.api.web.people import link_for


def test_several_questions_are_answered_together(site, person, tmp_path):
    gm, path = site.campaign(), tmp_path / "log.csv"
    for month in (JANUARY, FEBRUARY):
        gm.post("/import", content=sheet(*month))
    gm.do("start_session", played_on="2026-02-17")
    gm.do("adjust", character="Ivo", field="loot", by=1, reason="Found")
    path.write_text(sheet("02-03 Ivo 2 Pya", *("02-10 Ivo 4 Pya", "02-17 Ivo 1 Pya") * 2))
    phone = person(link_for(gm))
    phone.visit("/import")
    phone.find("[name=file]").set_input_files(path)
    phone.sees("where the campaign has Pia")
    for question, answer in (
        ("Which is right?", "Pya=rename"),
        ("pasted twice?", "skip"),
        ("the same play?", "skip"),
        ("the whole log now", "dates"),
    ):
        with phone.page.expect_response("**/import"):
            phone.page.get_by_label(question).select_option(answer)
        phone.page.locator(".asks", has_text=question).wait_for(state="detached")
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert (gm.character("Ivo")["player"], gm.character("Ivo")["loot"]) == ("Pya", 15)


def test_a_players_character_and_an_erased_note_are_asked_about(site, person, tmp_path):
    gm, path = site.campaign(), tmp_path / "log.csv"
    first = "Date,Character,Player,Loot,Note\n2026-02-03,Ivo,Pia,2,Saw Dave\n"
    gm.do("erase_text", entry=gm.post("/import", content=first)["entries"][-1]["seq"])
    gm.do("undo")
    path.write_text("Date,Player,Loot,Note\n2026-02-04,Pia,3,Saw Dave\n2026-02-04,Pia,1,Saw Dora\n")
    phone = person(link_for(gm))
    phone.visit("/import")
    phone.find("[name=file]").set_input_files(path)
    phone.page.get_by_label("names the player Pia").fill("Ivo")
    phone.tap("Use these answers")
    phone.page.get_by_label("Is it in row 2 or row 3?").select_option("4=2")
    phone.sees("left erased: row 2")
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert [line["note"] for line in gm.statement("Ivo", "loot")["lines"]] == [
        "[erased]",
        "Saw Dora",
    ]
