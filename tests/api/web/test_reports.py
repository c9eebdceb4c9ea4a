"""A table that plays any game on paper, and the form on which a night is reported."""

from playwright.sync_api import expect

from tests.api.web.people import crawl, link_for, party


def test_every_page_speaks_in_the_tables_own_counters(server):
    gm = server.campaign("freeform", options={"counters": ["XP", "Gold"]})
    rows = [{"player": "Ana", "changes": {"XP": 3, "Gold": 4}, "found": ["Brass key"]}]
    gm.do("report_session", played_on="2024-02-07", rows=rows)
    gm.do("add_counter", name="Fame")
    gm.do("report_session", rows=[{"player": "Ana", "changes": {"Fame": 1}}, {"player": "Ben"}])

    pages = "".join(crawl(gm).values())
    for words in ("Ana gained 4 Gold", "Brass key", "Add a counter", ">reported"):
        assert words in pages
    assert ">counter-" not in pages and ">score<" not in pages.lower()


def row(phone, name):
    return phone.page.get_by_role("group", name=name, exact=True)


def type_into(phone, name, label, text):
    """A tap on the field, and then its keys."""
    phone.tap(row(phone, name).get_by_label(label))
    phone.page.keyboard.type(text)


def chip(phone, name):
    return phone.find("#who").get_by_label(name, exact=True)


def counters(gm):
    return {c["name"]: [*c["counters"].values()] for c in gm.get("/party")["characters"]}


def test_five_players_are_reported_in_twenty_taps_and_each_answers_in_one(site, person):
    gm = site.campaign("freeform", options={"counters": ["XP", "Gold"]})
    cast = {"Ash": "Ana", "Bree": "Ben", "Cole": "Cy", "Dara": "Di", "Esk": "Eve", "Fen": "Flo"}
    for name, player in cast.items():
        gm.do("create_character", name=name, player=player)
    ana, ben = (person(link_for(gm.invite("player", player))) for player in ("Ana", "Ben"))

    phone = person(link_for(gm))
    phone.tap("Report a night", "#dock")
    for name in ("Bree", "Ash", "Cole", "Dara", "Esk"):
        phone.tap(chip(phone, name))
    type_into(phone, "Bree", "XP", "3")
    phone.tap("Same as the first for all")
    type_into(phone, "Bree", "Gold", "10\n20\n30\n\n5\n")
    phone.tap("Places in order")
    phone.tap(row(phone, "Dara").get_by_label("Died"))
    phone.tap(row(phone, "Ash").get_by_role("button", name="Found…"))
    phone.page.keyboard.type("Brass key")
    phone.page.reload()
    phone.sees("This is the report that you had begun.")
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.tap("Record the report")
    phone.sees("Bree came 1st.", "#latest")
    phone.sees("5 played", ".session")
    assert phone.taps == 13
    assert [*counters(gm).values()] == [[3, 20], [3, 10], [3, 30], [3, 0], [3, 5], [0, 0]]
    report = gm.seq

    ana.sees("Ash: 2nd of 5, +3 XP, +20 Gold, found Brass key", ".reported")
    ana.record("Agree")
    ben.record("Dispute")
    for player in (ana, ben):
        expect(player.find(".reported")).to_have_count(0)
    assert [d["entry"] for d in gm.get("/party")["disputes"]] == [report]
    phone.visit(f"/entries/{report}")
    phone.sees("Ben has not agreedAna agrees", "#agreed")

    phone.tap("Correct this")
    phone.find(f'[name="x/{report}/0/rows/0/changes/score"]').fill("9")
    phone.page.get_by_label("Reason, for everyone").fill("Bree slew the ogre")
    phone.tap("Preview")
    phone.tap("Apply the correction")
    ben.sees("Bree: 1st of 5, +9 XP, +10 Gold", ".reported")
    ana.sees("found Brass key", ".reported")


def test_an_organiser_who_plays_there_pastes_a_slip(site, person):
    gm, league = site.campaign(), site.league()
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    party(gm, "Ash", "Bree")
    gm.do("start_session", played_on="2024-05-01")
    phone = person(link_for(gm.invite("player", "Ash's player")))
    phone.page.goto(link_for(league).replace("127.0.0.1", "table.test"))
    phone.tap("Desk")
    phone.tap("Enter a slip for Tuesdays")
    phone.tap("Record the report")
    phone.sees("Choose who played")

    def paste(text):
        if phone.find("#paste").is_hidden():
            phone.tap("Paste rows")
        phone.find("#paste textarea").fill(text)
        phone.tap("Fill in the rows")

    paste("Ash\t1,5")
    phone.sees("“1,5” is not a plain whole number. Nothing was filled in.")
    paste(
        "Name\tPlayer\tRenown\tLoot\tPlace\tMood\tFound\n"
        'ash\t\t+4\t2\t1st\tfine\t"Crown\n<b>Orb</b>"\nBree\t\t−1\t-3\t2\t\t\nCole\tCy\t1\t\t2\t\t\n'
    )
    phone.sees("3 rows are filled in. New here, so check the spelling: Cole. Left out: Mood.")
    phone.page.get_by_label("Date played").fill("2024-05-01")
    phone.tap("Record the report")
    phone.sees("There is a session of 1 May 2024 already.")
    phone.tap(phone.page.get_by_label("Yes, it is another game"))
    phone.tap("Record the report")
    phone.sees("Bree's loot is 0 and cannot lose 3.")
    row(phone, "Bree").get_by_label("LOOT").fill("")
    before = gm.seq
    phone.lose_a_reply()
    phone.tap("Record the report")
    phone.sees("The server did not answer")
    phone.page.reload()
    phone.tap("Record the report")

    phone.sees("Ash gained 4 RENOWN.")
    phone.sees("<b>Orb</b>")
    phone.sees("The organiser")
    assert gm.seq == before + 1 and gm.entries()[-1]["by"]["role"] == "organiser"
    assert [c["name"] for c in gm.get("/party")["characters"]] == ["Ash", "Bree", "Cole"]

    phone.page.go_back()
    phone.page.reload()
    expect(phone.find("#resumed")).to_be_hidden()
    phone.unfold("#slips")
    phone.tap("Void")
    expect(phone.find("#slips")).to_have_count(0)
    assert gm.entries()[-1]["text"].startswith("The organiser voided")
