"""The import page, in a real browser."""

import os

from playwright.sync_api import expect

from tests.api.web.people import link_for, signed_in
from tests.infra.spreadsheets.sheets import xlsx

LOG = "Date,PC,Player,Gold,Adventure\n2026-03-07,Bram,East,6,The Pit\n2026-03-14,Brma,,{},\n"


def opened(site, person, path, data):
    gm = site.campaign()
    phone = person(link_for(gm))
    phone.visit("/import")
    path.write_bytes(data)
    phone.find("[name=file]").set_input_files(path)
    return gm, phone


def test_questions_are_answered_and_a_file_is_mended_on_the_way(site, person, tmp_path):
    path = tmp_path / "log.csv"
    gm, phone = opened(site, person, path, LOG.format("1.5").encode())
    phone.sees("What do the numbers under Gold count?")
    phone.page.get_by_label("The column Gold").select_option("Gold=loot")
    phone.sees("Row 3: loot: 1.5 is not a whole number.")
    path.write_text(LOG.format("-2"))
    os.utime(path, (0, 1e9))
    phone.tap("Preview")
    expect(phone.find("#file-changed")).to_be_visible()
    phone.find("[name=file]").set_input_files(path)
    phone.page.get_by_label("Is that a slip for Bram?").select_option("Brma=Bram")
    expect(phone.find("[data-outcome] td")).to_have_text(["Bram newEast", "4", "10", "0", "0"])
    phone.sees("Joined to the note: Adventure.")
    assert gm.seq == 1 and "--" not in phone.find("main").inner_text()
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert gm.character("Bram")["loot"] == 4


def test_a_lost_reply_and_a_second_phone(site, person, tmp_path):
    lines = [["Date", "Character", "Player", "Loot"], ["2026-03-07", "Ash", "North", 3]]
    book = xlsx(Log=lines, Copy=lines)
    gm, phone = opened(site, person, tmp_path / "log.xlsx", book)
    phone.sees("4 new entries")
    phone.page.get_by_label("Copy", exact=True).uncheck()
    phone.sees("3 new entries")
    gm.post("/import", content="date,character,player,loot\n2026-03-07,Ash,North,5\n")
    phone.tap("Import")
    phone.sees("changed after the preview")
    phone.sees("Not in the file: 7 Mar 2026, Ash, +5 LOOT")
    phone.page.get_by_label("Is it the whole log now").select_option("more")
    phone.sees("was 5")

    def lose_the_reply(route):
        request = route.request
        url = request.url.replace("table.test", "127.0.0.1")
        form = phone.page.evaluate(
            "[...new FormData(document.forms.import)].filter(([n]) => n != 'file')"
        )
        fields = {"previewed": [phone.find("[name=previewed]").get_attribute("value")]}
        for name, value in form:
            fields.setdefault(name, []).append(value)
        sent = signed_in(gm)[0].post(url, data=fields, files={"file": book})
        assert sent.status_code == 303
        route.abort()

    phone.page.route("**/import", lose_the_reply, times=1)
    phone.tap("Import")
    phone.sees("The server did not answer", "body")
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert gm.character("Ash")["loot"] == 8


def test_a_year_and_players_are_typed_in(site, person, tmp_path):
    gm, phone = opened(site, person, tmp_path / "log.csv", b"Date,Ash,Bram\n14 March,4,2\n")
    phone.page.get_by_label("Which number is it?").select_option("loot")
    phone.page.get_by_label("In which year").fill("2025")
    phone.tap("Use these answers")
    for character, player in (("Ash", "North"), ("Bram", "East")):
        phone.page.get_by_label(f"Who plays {character}?").fill(player)
    phone.tap("Use these answers")
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert (gm.character("Bram")["player"], gm.character("Bram")["loot"]) == ("East", 2)
    assert gm.get("/party")["session"]["played_on"] == "2025-03-14"


def test_a_sheet_with_no_headings_is_explained_column_by_column(site, person, tmp_path):
    data = b"3/13/2026,41,37\n3/13/2026,28,44\n3/20/2026,35,35\n"
    gm, phone = opened(site, person, tmp_path / "scores.csv", data)
    gm.post("/import", content="date,character,player\n2026-03-01,Ivo,Pia\n")
    phone.sees("This sheet has no headings.")
    phone.tap("Preview")
    phone.page.get_by_label("The column B").select_option(label="Ivo")
    phone.page.get_by_label("Which number is it?").select_option("renown")
    phone.sees("What is in column C?")
    phone.page.get_by_label("The column C").select_option(label="One character's number")
    phone.page.get_by_label("Whose? column C").fill("Una")
    phone.tap("Use these columns")
    phone.page.get_by_label("Who plays Una?").fill("Raf")
    phone.tap("Use these answers")
    phone.sees("After the import")
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert [gm.character(name)["renown"] for name in ("Ivo", "Una")] == [114, 126]


def test_a_column_for_each_night_on_a_tab_that_is_hidden(site, person, tmp_path):
    nights = [["Name", "Player", "2026-03-03", "2026-03-10", "Final"], ["Ivo", "Pia", 3, None, 4]]
    book = xlsx(states={"Scores": "hidden"}, Cover=[["Tuesdays"]], Scores=nights)
    gm, phone = opened(site, person, tmp_path / "scores.xlsx", book)
    phone.page.get_by_label("Is it on one that is hidden?").select_option("Scores")
    phone.page.get_by_label("Which number is it?").select_option("renown")
    phone.sees("The numbers under Final are no night's.")
    phone.page.get_by_label("The column Final").select_option(label="One night's number")
    phone.page.get_by_label("Which night? Final").fill("2026-03-17")
    phone.tap("Use these columns")
    phone.sees("The rows of Scores are dated 3 Mar 2026 to 17 Mar 2026.")
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert gm.character("Ivo")["renown"] == 17


def test_answers_about_counting_twice_outlast_an_earlier_question(site, person, tmp_path):
    top = "Date,Character,Player,Loot\n"
    february = "2026-02-03,Ivo,Pia,3\n2026-02-10,Ivo,Pia,5\n"
    edited = february.replace(",5", ",6").replace("Pia", "Pya")
    gm, phone = opened(site, person, tmp_path / "log.csv", (top + edited * 2).encode())
    phone.sees("Were these rows pasted twice?")
    for rows in ("2026-01-06,Ivo,Pia,8\n", february):
        gm.post("/import", content=top + rows)
    phone.page.get_by_label("Were these rows pasted twice?").select_option("skip")
    phone.page.get_by_label("Is it the whole log now").select_option("dates")
    phone.page.get_by_label("Which is right?").select_option("Pya=keep")
    phone.sees("After the import")
    expect(phone.find("[name=as] + small")).to_contain_text("to 10 Feb 2026: keep other dates")
    phone.page.get_by_label("The column Loot").select_option(label="One night's number")
    phone.sees("Which number is it?")
    phone.page.get_by_label("The column Loot").select_option("Loot=loot")
    phone.tap("Import")
    phone.page.wait_for_url(phone.home)
    assert gm.character("Ivo")["loot"] == 17
